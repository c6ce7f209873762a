#include "motus/teach/classroom/similarity.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <unordered_map>
#include <unordered_set>

#include "classroom/paths.hpp"
#include "classroom/python_tokens.hpp"
#include "motus/text.hpp"

// A program is cut into overlapping runs of tokens. In each run the pupil's names are numbered in
// order of appearance, so that renaming changes nothing. A token is shared if it lies in a run that
// the other program has too.
namespace motus::teach {
namespace {

constexpr std::size_t kRunLength = 12;
constexpr std::size_t kFewestTokens = 120;

using Hash = std::uint64_t;
using Hashes = std::unordered_set<Hash>;

// A function, or the top-level code between two functions.
struct Block {
  std::string_view function;
  std::vector<Token> tokens;
};

bool is_pythons_own(std::string_view name) {
  static const std::vector<std::string_view> kWords = split_on_spaces(
      "False None True and as assert break class continue def del elif else except finally for "
      "from global if import in is lambda nonlocal not or pass raise return try while with yield "
      "all any bool dict enumerate input int len list map max min open print range set sorted str "
      "sum tuple zip");
  static const std::set<std::string_view> kSet(kWords.begin(), kWords.end());
  return kSet.contains(name);
}

void append_token(std::vector<Token>& tokens, Token token) {
  const bool follows_dot = !tokens.empty() && tokens.back().text == ".";
  if (token.kind == Token::Kind::name && (follows_dot || is_pythons_own(token.text))) {
    token.kind = Token::Kind::symbol;
  }
  if (token.kind == Token::Kind::string) {
    token.text = "\"";
    // A list of words, which the handout may give, counts as one.
    const std::size_t size = tokens.size();
    if (size >= 2 && tokens[size - 1].text == "," && tokens[size - 2].text == "\"") {
      tokens.pop_back();
      return;
    }
  }
  tokens.push_back(token);
}

void add_blocks(std::string_view source, std::vector<Block>& blocks) {
  blocks.emplace_back();
  for (const CodeLine& line : code_lines(source)) {
    if (line.is_docstring() || line[0] == "import" || line[0] == "from") continue;
    const bool was_function = !blocks.back().function.empty();
    if (!line.defined_function().empty() || (line.indent == 0 && was_function)) {
      blocks.push_back({line.defined_function()});
    }
    for (const Token& token : line.tokens) append_token(blocks.back().tokens, token);
  }
}

Hash hash_of(std::span<const Token> tokens) {
  std::vector<std::string_view> names;
  Hash hash = 0;
  for (const Token& token : tokens) {
    Hash own = std::hash<std::string_view>()(token.text);
    if (token.kind == Token::Kind::name) {
      const auto known = std::ranges::find(names, token.text);
      own = known - names.begin() + 1;
      if (known == names.end() && names.size() < 64) names.push_back(token.text);
    }
    hash = (hash ^ own) * 0x9E3779B97F4A7C15 + (hash >> 29);
  }
  return hash;
}

struct Run {
  Hash hash;
  std::size_t start;
  std::size_t end;
};

// A block shorter than a run is one run. Returns the number of tokens.
std::size_t add_runs(const Block& block, std::size_t offset, std::vector<Run>& runs) {
  const std::span<const Token> tokens = block.tokens;
  const std::size_t length = std::min(kRunLength, tokens.size());
  for (std::size_t at = 0; length > 0 && at + length <= tokens.size(); ++at) {
    runs.push_back({hash_of(tokens.subspan(at, length)), offset + at, offset + at + length});
  }
  return tokens.size();
}

// Each run lists the programs that have it, so a program only meets those that share some of it.
class RunIndex {
 public:
  RunIndex(const std::vector<std::vector<Block>>& programs, const Hashes& given) {
    for (const std::vector<Block>& blocks : programs) {
      const std::size_t program = runs_.size();
      std::vector<Run>& runs = runs_.emplace_back();
      std::size_t size = 0;
      for (const Block& block : blocks) size += add_runs(block, size, runs);
      std::erase_if(runs, [&](const Run& run) { return given.contains(run.hash); });
      for (const Run& run : runs) {
        std::vector<std::size_t>& holders = holders_[run.hash];
        if (holders.empty() || holders.back() != program) holders.push_back(program);
      }
    }
  }

  // How many of its tokens each program has. It has them all itself.
  std::vector<std::size_t> tokens_shared_by(std::size_t program) const {
    std::vector<std::size_t> counts(runs_.size());
    std::vector<std::size_t> reached(runs_.size());
    for (const auto [hash, start, end] : runs_[program]) {
      for (const std::size_t other : holders_.at(hash)) {
        counts[other] += end - std::max(start, reached[other]);
        reached[other] = end;
      }
    }
    return counts;
  }

 private:
  std::vector<std::vector<Run>> runs_;
  std::unordered_map<Hash, std::vector<std::size_t>> holders_;
};

// The main program, and the modules whose name it has.
std::vector<Block> blocks_of(const Submission& submission, std::vector<std::string>& modules) {
  std::vector<Block> blocks;
  add_blocks(submission.program.content, blocks);
  std::set<std::string_view> imported;
  for (const CodeLine& line : code_lines(submission.program.content)) {
    if (line[0] != "import" && line[0] != "from") continue;
    for (const Token& token : line.tokens) imported.insert(token.text);
  }
  for (const PupilFile& file : submission.others) {
    if (file.name.ends_with(".py") &&
        imported.contains(without_extension(file_name_of(file.name)))) {
      modules.push_back(decode_text(file.content));
    }
  }
  for (const std::string& module : modules) add_blocks(module, blocks);
  return blocks;
}

// A function whose body is no more than `pass`, `...` or `return None`.
bool is_stub(const Block& block) {
  const auto colon =
      std::ranges::find(block.tokens.rbegin(), block.tokens.rend(), ":", &Token::text);
  return !block.function.empty() && colon - block.tokens.rbegin() <= 3 &&
         block.tokens.size() < 2 * kRunLength;
}

// The skeleton may not be at hand, so code that most of the class has counts as given. Not so where
// it is most of a pupil's graded functions: then most of the class has one program.
void drop_given_blocks(std::vector<std::vector<Block>>& programs, const Assignment& assignment) {
  std::map<std::string_view, bool> is_graded;
  for (const Task& task : assignment.tasks) is_graded[task.function] = !task.is_given();
  const auto graded =
      std::ranges::count_if(is_graded, [](const auto& task) { return task.second; });

  std::map<Hash, std::size_t> holders;
  std::size_t pupils = 0;
  for (std::vector<Block>& blocks : programs) {
    std::erase_if(blocks, [&](const Block& block) {
      const bool is_given = is_graded.contains(block.function) && !is_graded.at(block.function);
      return block.tokens.empty() || is_given || is_stub(block);
    });
    Hashes own;
    for (const Block& block : blocks) own.insert(hash_of(block.tokens));
    for (const Hash hash : own) ++holders[hash];
    pupils += own.empty() ? 0 : 1;
  }
  const auto is_common = [&](const Block& block) {
    const std::size_t count = holders.at(hash_of(block.tokens));
    return count >= 3 && 2 * count > pupils;
  };
  for (std::vector<Block>& blocks : programs) {
    const auto is_common_answer = [&](const Block& block) {
      return is_graded.contains(block.function) && is_common(block);
    };
    const bool is_the_class_copy = 2 * std::ranges::count_if(blocks, is_common_answer) > graded;
    std::erase_if(blocks, [&](const Block& block) {
      return is_common(block) && !(is_the_class_copy && is_graded.contains(block.function));
    });
  }
}

}  // namespace

std::vector<Resemblance> find_resemblances(const std::vector<Submission>& submissions,
                                           const Assignment& assignment, std::string_view skeleton,
                                           int least_percent) {
  std::vector<Block> given_blocks;
  add_blocks(skeleton, given_blocks);
  std::vector<Run> given_runs;
  for (const Block& block : given_blocks) add_runs(block, 0, given_runs);
  Hashes given;
  for (const Run& run : given_runs) given.insert(run.hash);

  std::vector<std::vector<std::string>> modules(submissions.size());  // The tokens point into them.
  std::vector<std::vector<Block>> programs;
  programs.reserve(submissions.size());
  for (const Submission& submission : submissions) {
    programs.push_back(blocks_of(submission, modules[programs.size()]));
  }
  drop_given_blocks(programs, assignment);
  const RunIndex index(programs, given);

  std::vector<Resemblance> found;  // How much of the first is in the second.
  for (std::size_t a = 0; a < programs.size(); ++a) {
    const std::vector<std::size_t> shared = index.tokens_shared_by(a);
    for (std::size_t b = 0; b < programs.size() && shared[a] >= kFewestTokens; ++b) {
      const auto percent = static_cast<int>(100 * shared[b] / shared[a]);
      // The members of a group share one submission.
      if (percent >= least_percent && submissions[a].name != submissions[b].name)
        found.push_back({a, b, percent});
    }
  }
  std::vector<Resemblance> mutual;
  const auto pupils = [](const Resemblance& pair) { return std::pair(pair.first, pair.second); };
  for (const auto [a, b, percent] : found) {
    for (const Resemblance& back : std::ranges::equal_range(found, std::pair(b, a), {}, pupils))
      mutual.push_back({a, b, std::min(percent, back.percent)});
  }
  return mutual;
}

}  // namespace motus::teach
