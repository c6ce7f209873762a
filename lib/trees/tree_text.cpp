#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "trees/tree_file.hpp"

namespace motus {
namespace {

// Selby's BYGBB2: a verdict in colour initials, English or French, and the number of its guess.
struct NumberedVerdict {
  Verdict tiles;
  std::size_t number = 0;
};

std::optional<NumberedVerdict> read_numbered_verdict(std::string_view token) {
  const std::size_t length = token.find_first_not_of("BYGJRbygjr");
  if (length < kMinLength || length > kMaxLength) return std::nullopt;
  const std::optional<std::size_t> number = read_number<std::size_t>(token.substr(length));
  if (!number) return std::nullopt;
  NumberedVerdict result{Verdict(static_cast<int>(length)), *number};
  const std::string colors = fold(token);
  for (int i = 0; i < result.tiles.size(); ++i) {
    if (colors[i] == 'Y' || colors[i] == 'J') result.tiles.set(i, Tile::misplaced);
    if (colors[i] == 'G' || colors[i] == 'R') result.tiles.set(i, Tile::placed);
  }
  return result;
}

// Both text formats are exchanged in lower case, and neither has a way to quote.
std::string token_of(const Word& word, const Alphabet& alphabet) {
  std::string token = alphabet.spell_in_lower_case(word.view());
  if (!alphabet.is_a_to_z() &&
      (token.find_first_of(",;\"#{") != token.npos || read_numbered_verdict(token))) {
    throw Error("tree.needs_json", alphabet.spell(word));
  }
  return token;
}

std::string selby_colors(const Verdict& tiles) {
  std::string text;
  for (int i = 0; i < tiles.size(); ++i) text += "BYG"[static_cast<int>(tiles[i])];
  return text;
}

// `column` is where the node's verdicts start; each line after the first is blank up to there.
void append_selby_node(std::string& out, const Node& node, int depth, std::size_t column,
                       const Alphabet& alphabet) {
  const std::string number = std::to_string(depth);
  out += token_of(node.guess, alphabet) + ' ';
  column += node.guess.size() + 1;

  std::vector<std::pair<std::string, const Node*>> branches;
  branches.reserve(node.children.size() + 1);
  for (const Node& child : node.children)
    branches.emplace_back(selby_colors(child.reached_by), &child);
  if (node.wins) branches.emplace_back(std::string(node.guess.size(), 'G'), nullptr);
  std::sort(branches.begin(), branches.end());
  for (const auto& [colors, child] : branches) {
    if (out.back() == '\n') out.append(column, ' ');
    out += colors + number + (child == nullptr ? '\n' : ' ');
    if (child == nullptr) continue;
    append_selby_node(out, *child, depth + 1, column + colors.size() + number.size() + 1, alphabet);
  }
}

void append_lines(std::string& out, const Node& root, const Alphabet& alphabet) {
  for (const GamePath& game : games_of(root)) {
    for (const Word& guess : game) out += token_of(guess, alphabet) + ',';
    out.back() = '\n';
  }
}

// A line is a game. In Selby's format it keeps the start of the game before, up to its first
// number.
class TextTreeReader {
 public:
  TextTreeReader(const std::string& name, const Alphabet& alphabet, const GameSink& on_game)
      : name_(name), alphabet_(alphabet), on_game_(on_game) {}

  void read_line(std::string_view line) {
    ++line_;
    std::string cells(line.substr(0, line.find('#')));
    std::ranges::replace_if(cells, [](char c) { return c == ',' || c == ';' || c == '"'; }, ' ');
    const std::vector<std::string_view> tokens = split_on_spaces(cells);
    if (tokens.empty() || (line_ == 1 && line.starts_with("sep="))) return;

    const bool starts_with_verdict = read_numbered_verdict(tokens[0]).has_value();
    const std::size_t first_verdict = starts_with_verdict ? 0 : 1;
    const auto numbered =
        first_verdict < tokens.size() ? read_numbered_verdict(tokens[first_verdict]) : std::nullopt;
    const std::size_t kept = numbered ? numbered->number - first_verdict : 0;
    if (kept > rows_.size()) refuse(tokens[first_verdict]);
    rows_.resize(kept);
    for (const std::string_view token : tokens) read_token(token);
    on_game_(rows_, line_);
  }

 private:
  void read_token(std::string_view token) {
    if (const std::optional<NumberedVerdict> numbered = read_numbered_verdict(token)) {
      if (rows_.empty() || numbered->number != rows_.size() ||
          numbered->tiles.size() != rows_.back().guess.size()) {
        refuse(token);
      }
      rows_.back().verdict = numbered->tiles;
      return;
    }
    const std::optional<Word> guess = alphabet_.parse(token);
    if (!guess) refuse(token);
    if (std::ssize(rows_) == limits::kTreeDepth)
      throw Error("tree.too_deep", name_, limits::kTreeDepth);
    rows_.push_back({*guess});
  }

  [[noreturn]] void refuse(std::string_view token) const {
    throw Error("tree.bad_token", name_, line_, shorten(token));
  }

  const std::string& name_;
  const Alphabet& alphabet_;
  const GameSink& on_game_;
  std::vector<ClaimedRow> rows_;
  std::size_t line_ = 0;
};

}  // namespace

std::string write_tree(const Evaluation& evaluation, TreeFormat format) {
  if (format == TreeFormat::json) return write_json_tree(evaluation);
  std::string out;
  for (const Plan& plan : evaluation.classes) {
    if (format == TreeFormat::selby) {
      append_selby_node(out, plan.root, 1, 0, evaluation.lexicon.alphabet());
    } else {
      append_lines(out, plan.root, evaluation.lexicon.alphabet());
    }
  }
  return out;
}

void read_text_tree(std::string_view text, const std::string& name, const Alphabet& alphabet,
                    const GameSink& on_game) {
  TextTreeReader reader(name, alphabet, on_game);
  for (const std::string_view line : split_lines(text)) reader.read_line(line);
}

}  // namespace motus
