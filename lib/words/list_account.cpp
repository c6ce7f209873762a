// What the reader of a list did, in words.

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "motus/list_reader.hpp"
#include "motus/messages.hpp"

namespace motus {
namespace {

std::string reason_text(SkipReason reason, Language language) {
  // In the order of SkipReason.
  static constexpr std::array<std::string_view, kSkipReasons> kKeys{
      "list.reason.hyphen", "list.reason.apostrophe", "list.reason.phrase", "list.reason.digit",
      "list.reason.script", "list.reason.damaged",    "list.reason.symbol", "list.reason.length"};
  return translate(language, kKeys.at(static_cast<std::size_t>(reason)), kMinLength, kMaxLength);
}

Verbatim counts_by_reason(const ListAccount& account, Language language) {
  std::vector<std::string> parts;
  for (std::size_t reason = 0; reason < kSkipReasons; ++reason) {
    if (const std::size_t count = account.skipped_by_reason[reason]; count > 0) {
      parts.push_back(translate(language, "list.reason.count",
                                reason_text(static_cast<SkipReason>(reason), language), count));
    }
  }
  return {join(parts, ", ")};
}

const ListHeading* first_guessed_heading(const ListAccount& account) {
  for (const auto* headings : {&account.titles, &account.headers}) {
    for (const ListHeading& heading : *headings) {
      if (heading.guessed) return &heading;
    }
  }
  return nullptr;
}

void add_remarks(std::vector<std::string>& lines, const ListAccount& account, Language language) {
  if (const UnreadWeights& unread = account.unread_weights; unread.count > 0) {
    lines.push_back(
        translate(language, "list.note.weights", unread.count, unread.text, unread.line));
  }
  if (account.unused > 0)
    lines.push_back(translate(language, "list.note.unused", account.unused, account.used_column));
  if (const auto& odd = account.odd_text)
    lines.push_back(translate(language, "list.note.windows_1252", odd->text, odd->line));
}

std::size_t other_entries(const ListAccount& account) {
  std::size_t entries = 0;
  for (const OtherList& list : account.other_lists) entries += list.entries;
  return entries;
}

// In the order of the file.
std::multimap<std::size_t, std::string> lines_left_out(const ListAccount& account,
                                                       Language language) {
  std::multimap<std::size_t, std::string> lines;
  for (const ListHeading& title : account.titles) {
    lines.emplace(title.line, translate(language, "list.full.line", title.line, title.text,
                                        translate(language, "list.full.title")));
  }
  for (const ListHeading& row : account.headers) {
    lines.emplace(row.line, translate(language, "list.full.line", row.line, row.text,
                                      translate(language, "list.full.header")));
  }
  for (const OtherList& list : account.other_lists) {
    lines.emplace(list.line,
                  translate(language, "list.full.other", list.line, list.name, list.entries));
  }
  std::array<std::string, kSkipReasons> reasons;  // A dictionary skips thousands of entries.
  for (std::size_t i = 0; i < kSkipReasons; ++i) reasons[i] = reason_text(SkipReason(i), language);
  for (const SkippedEntry& entry : account.skipped) {
    lines.emplace(entry.line, translate(language, "list.full.line", entry.line, entry.text,
                                        reasons.at(static_cast<std::size_t>(entry.reason))));
  }
  return lines;
}

}  // namespace

std::size_t ListAccount::skipped_count() const {
  return std::accumulate(skipped_by_reason.begin(), skipped_by_reason.end(), std::size_t{0});
}

std::string short_account(const std::string& name, const ListAccount& account, Language language) {
  std::vector<std::string> parts;
  if (const ListHeading* heading = first_guessed_heading(account)) {
    const char* key = account.guessed_headings > 1 ? "list.note.headings" : "list.note.heading";
    parts.push_back(
        translate(language, key, heading->line, heading->text, account.guessed_headings));
  }
  if (!account.other_lists.empty()) {
    const auto longest = std::ranges::max_element(account.other_lists, {}, &OtherList::entries);
    parts.push_back(translate(language, "list.note.others", other_entries(account), longest->name,
                              longest->line));
  }
  if (!account.skipped.empty()) {
    const SkippedEntry& first = account.skipped.front();
    parts.push_back(translate(language, "list.note.skipped", account.skipped_count(),
                              counts_by_reason(account, language), first.text, first.line));
  }
  add_remarks(parts, account, language);
  if (parts.empty()) return {};
  return translate(language, "list.note", name,
                   Verbatim{join(parts, translate(language, "list.note.and"))});
}

std::vector<std::string> full_account(const std::string& name, const ListReading& reading,
                                      Language language) {
  const ListAccount& account = reading.account;
  std::vector<std::string> lines;
  for (auto& [number, text] : lines_left_out(account, language)) lines.push_back(std::move(text));
  const std::size_t skipped = account.skipped_count();
  if (skipped > account.skipped.size()) {
    lines.push_back(translate(language, "list.full.more", skipped - account.skipped.size()));
  }
  if (!account.word_column.empty())
    lines.push_back(translate(language, "list.full.words", account.word_column));
  if (!reading.list.weights.empty())
    lines.push_back(translate(language, "list.full.weights", account.weight_column));
  add_remarks(lines, account, language);
  if (lines.empty() && account.duplicates == 0) return {};

  // Last, where it stays in sight after a long account.
  lines.push_back(translate(language, "list.full.summary", name, reading.list.words.size(),
                            account.duplicates, skipped));
  if (skipped > 0) lines.back() += " (" + counts_by_reason(account, language).text + ")";
  if (const std::size_t others = other_entries(account); others > 0) {
    lines.back() += translate(language, "list.full.others", others);
  }
  return lines;
}

}  // namespace motus
