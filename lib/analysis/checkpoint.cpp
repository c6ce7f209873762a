#include "analysis/checkpoint.hpp"

#include <algorithm>

#include "analysis/digest.hpp"
#include "analysis/node_json.hpp"
#include "analysis/replay.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"

namespace motus {
namespace {

using exact::Standing;
using Value = StoredJson::Value;

constexpr std::string_view kCheckpointFormat = "motus-checkpoint";
constexpr std::string_view kStandingsField = R"("standings":)";

std::string search_digest(const Lexicon& lexicon, const PlanRequest& request) {
  const std::string tries =
      request.controls.fewest_tries ? "fewest" : std::to_string(request.settings.tries);
  return digest_of(digest_of(lexicon, request.settings, request.classes) + " " + tries + " " +
                   request.opener.value_or(Word()).str());
}

// Bounds cannot be checked as a tree can, so a checksum guards them. Line endings do not count.
std::string checksum_of(std::string_view text) {
  std::string body(text.substr(std::min(text.find(kStandingsField), text.size())));
  std::erase_if(body, [](char c) { return c == '\n' || c == '\r'; });
  return digest_of(body);
}

void append_standing(std::string& out, const Standing& standing) {
  std::vector<exact::Cost> floors;
  std::vector<std::size_t> exact_openers;
  for (const Standing::Opener& opener : standing.openers) {
    if (opener.exact) exact_openers.push_back(floors.size());
    floors.push_back(opener.floor);
  }
  out += Value{{"tries", standing.tries},
               {"floor", standing.floor},
               {"finished", standing.finished},
               {"solved_branches", standing.solved_branches},
               {"floors", floors},
               {"exact", exact_openers}}
             .dump();
  out.back() = ',';
  append_class_fields(out, standing.key);
  out += ',';
  append_tree_field(out, standing.tree);
  out += '}';
}

std::vector<std::int64_t> numbers_below(const StoredJson& file, const Value& entry,
                                        const char* field, std::int64_t end) {
  std::vector<std::int64_t> numbers;
  for (const Value& number : file.array(entry, field)) {
    if (!number.is_number_integer()) file.refuse(field);
    numbers.push_back(number.get<std::int64_t>());
    if (numbers.back() < 0 || numbers.back() >= end) file.refuse(field);
  }
  return numbers;
}

Node read_standing_tree(const StoredJson& file, const Value& entry, ClassKey key,
                        const Lexicon& lexicon, const PlanRequest& request) {
  Replay replay(lexicon, request.settings.rules, request.settings.hard);
  try {
    file.read_games(entry, [&](auto rows, std::size_t line) { replay.add(rows, line); });
    Node tree = replay.take(key);
    if (request.opener.value_or(tree.guess) == tree.guess) return tree;
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::no_answer) throw;
  }
  file.refuse("tree");
}

Standing read_standing(const StoredJson& file, const Value& entry, const Lexicon& lexicon,
                       const PlanRequest& request) {
  Standing standing{file.class_key(entry),
                    static_cast<int>(file.integer(entry, "tries", 1, limits::kTries))};
  if (std::ranges::count(request.classes, standing.key) == 0) file.refuse("length");
  standing.tree = read_standing_tree(file, entry, standing.key, lexicon, request);
  const exact::Cost cost = exact::cost_of(standing.tree, standing.tries);
  standing.floor = file.integer(entry, "floor", 0, cost);
  standing.finished = file.boolean(entry, "finished");
  if (standing.finished && standing.floor < std::min(cost, exact::kLoss)) file.refuse("finished");

  for (const auto branch :
       numbers_below(file, entry, "solved_branches", std::ssize(standing.tree.children))) {
    standing.solved_branches.push_back(static_cast<std::uint32_t>(branch));
  }
  for (const exact::Cost floor : numbers_below(file, entry, "floors", exact::kAnyCost)) {
    standing.openers.push_back({floor});
  }
  for (const auto word : numbers_below(file, entry, "exact", std::ssize(standing.openers))) {
    standing.openers[word].exact = true;
    if (standing.openers[word].floor < cost) file.refuse("exact");
  }
  return standing;
}

Ledger read_ledger(const StoredJson& file, const std::string& name, const Lexicon& lexicon,
                   const PlanRequest& request) {
  if (file.text(file.root(), "digest") != search_digest(lexicon, request)) {
    throw Error("tree.other_search", name);
  }
  Ledger ledger;
  for (const Value& entry : file.array(file.root(), "standings")) {
    ledger.push_back(read_standing(file, entry, lexicon, request));
  }
  return ledger;
}

}  // namespace

std::string write_checkpoint(const Ledger& ledger, const Lexicon& lexicon,
                             const PlanRequest& request) {
  std::string body = std::string(kStandingsField) + "[";
  for (const Standing& standing : ledger) {
    body += &standing == ledger.data() ? "\n" : ",\n";
    append_standing(body, standing);
  }
  body += "]}\n";
  std::string head = nlohmann::ordered_json{{"format", kCheckpointFormat},
                                            {"version", kStoredVersion},
                                            {"digest", search_digest(lexicon, request)},
                                            {"checksum", checksum_of(body)}}
                         .dump();
  head.back() = ',';
  return head + body;
}

Ledger read_checkpoint(std::string bytes, const std::string& name, const Lexicon& lexicon,
                       const PlanRequest& request) {
  const std::string text = decode_text(std::move(bytes));
  const StoredJson file(text, name, kCheckpointFormat);
  if (file.text(file.root(), "checksum") != checksum_of(text)) file.refuse("checksum");
  return read_ledger(file, name, lexicon, request);
}

Ledger parse_checkpoint(std::string_view text, const std::string& name, const Lexicon& lexicon,
                        const PlanRequest& request) {
  return read_ledger(StoredJson(text, name, kCheckpointFormat), name, lexicon, request);
}

}  // namespace motus
