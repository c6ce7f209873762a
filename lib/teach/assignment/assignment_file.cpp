#include "motus/teach/assignment/assignment_file.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <set>

#include "assignment/roles.hpp"
#include "assignment/toml_table.hpp"
#include "motus/files.hpp"
#include "motus/list_reader.hpp"
#include "motus/rounds.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

constexpr std::string_view kMotusFile =
#include "assignment_motus.inc"
    ;
constexpr std::string_view kPenduFile =
#include "assignment_pendu.inc"
    ;
constexpr std::string_view kSimpleFile =
#include "assignment_simple.inc"
    ;

constexpr int kShortestWord = 3;
constexpr int kLongestWord = 12;
constexpr int kMostWordTries = 20;
constexpr int kMostMisses = 15;  // A word of the cases lacks at least that many letters.

Strings words_in(std::string_view text) {
  const std::vector<std::string_view> parts = split_on_spaces(text);
  return {parts.begin(), parts.end()};
}

Notation read_notation(TomlTable& owner, const std::string& key, Notation notation) {
  std::optional<TomlTable> table = owner.table(key);
  if (!table) return notation;
  notation = {.placed = table->value("placed").value_or(""),
              .absent = table->value("absent").value_or("")};
  notation.misplaced = table->value("misplaced").value_or(notation.absent);
  const bool is_text = notation.placed.is_string() && notation.absent.is_string();
  notation.form = table->text("form", is_text ? "text" : "list", {"text", "list", "tuple"});
  notation.separator = table->text("separator");
  table->refuse_other_keys();
  table->require("placed");
  table->require("absent");
  return notation;
}

// Only the key can answer for a method, whose name has a dot.
std::string read_identifier(TomlTable& table, const Assignment& assignment) {
  table.require("name");
  std::string name = table.text("name");
  if (assignment.named(name) != nullptr)
    throw table.error("assignment.named_twice", "name", {name});
  const bool is_plain = std::ranges::all_of(name, [&](unsigned char character) {
    return std::isalnum(character) != 0 || character == '_' || character >= 0x80 ||
           (character == '.' && assignment.key);
  });
  if (is_plain && !name.empty() && (name[0] < '0' || name[0] > '9')) return name;
  throw table.error("assignment.bad_name", "name", {shorten(name)});
}

Case read_example(TomlTable& table) {
  Case item{.arguments = table.value("arguments").value_or(Value::array()),
            .code = table.text("code"),
            .returns = table.value("result")};
  for (const std::string& text : table.texts("prints")) {
    for (const std::string_view line : split_lines(text)) item.prints.emplace_back(line);
  }
  for (const std::string& typed : table.texts("typed")) item.turns.push_back({typed});
  table.refuse_other_keys();
  if (!item.arguments.is_array()) throw table.error("assignment.bad_arguments", "arguments");
  if (!item.returns && item.prints.empty()) throw table.error("assignment.empty_example", "");
  return item;
}

// A key is asked for only if the role has it, so that any other is refused.
void read_options(TomlTable& table, const Role& role, const Assignment& assignment, Task& task) {
  const Strings keys = words_in(role.keys);
  const auto has = [&](const char* key) { return std::ranges::count(keys, key) > 0; };
  if (has("notation")) task.notation = read_notation(table, "notation", task.notation);
  if (has("display")) task.display = read_notation(table, "display", task.display);
  for (const auto& [key, flag] : {std::pair{"prints", &task.prints},
                                  {"negated", &task.negated},
                                  {"in_place", &task.in_place},
                                  {"fill", &task.fill},
                                  {"short_grid", &task.short_grid},
                                  {"any_case", &task.any_case},
                                  {"advises", &task.advises},
                                  {"opening", &task.opening},
                                  {"reveals", &task.reveals},
                                  {"asks_secret", &task.asks_secret},
                                  {"tells_misses", &task.tells_misses}}) {
    if (has(key)) *flag = table.flag(key, *flag);
  }
  if (has("letters")) task.letters = table.text("letters", "list", {"list", "text", "set"});
  if (has("sentences")) task.sentences = table.texts("sentences");
  if (has("counts")) task.counts = table.texts("counts", {"placed", "misplaced"});
  if (has("checks")) {
    task.checks = table.texts(
        "checks", words_in(assignment.is_hangman() ? "length letters empty repeated"
                                                   : "length letters empty first_letter listed"));
  }
  if (has("explains")) task.explains = table.text("explains", "no", {"no", "yes", "which"});
  if (has("shows")) {
    task.shows = assignment.is_hangman()
                     ? table.text("shows", "mask", {"mask", "nothing"})
                     : table.text("shows", "row", {"row", "grid", "mask", "nothing"});
  }
  if (has("won")) task.won = table.value("won");
  if (has("won")) task.lost = table.value("lost");
}

void check_task(const TomlTable& table, const Role& role, const Assignment& assignment,
                const Task& task) {
  for (std::string need : words_in(role.needs)) {
    std::ranges::replace(need, '|', ' ');
    const Strings any = words_in(need);
    if (std::ranges::none_of(any, [&](const std::string& kind) { return task.takes(kind); })) {
      throw table.error("assignment.lacks_parameter", "parameters", {task.role, join(any, " / ")});
    }
  }
  if (task.role == "score") table.require("won");
  if (task.role == "count" && task.counts.empty())
    throw table.error("assignment.missing_key", "counts", {"counts"});
  if (task.role == "valid" && task.checks.empty())
    throw table.error("assignment.missing_key", "checks", {"checks"});
  if (task.role == "examples" && task.examples.empty())
    throw table.error("assignment.no_role", "name", {task.function});
  if (task.in_place && (task.notation.form != "list" || !task.takes("mask"))) {
    throw table.error("assignment.bad_in_place", "in_place");
  }
  const bool has_results = task.won && task.won->is_array();
  if ((has_results || task.role == "score") &&
      (!has_results || std::ssize(*task.won) != assignment.tries)) {
    throw table.error("assignment.bad_results", "won", {std::to_string(assignment.tries)});
  }
  const std::size_t sentences = task.role == "mask" ? 1 : 3;
  if (!task.sentences.empty() && task.sentences.size() != sentences) {
    throw table.error("assignment.bad_sentences", "sentences", {std::to_string(sentences)});
  }
  if (task.checks_for("listed") && !task.takes("words") && !assignment.words &&
      assignment.word_file.empty()) {
    throw table.error("assignment.no_words", "checks");
  }
  const bool keeps_scores = task.role == "session" || task.role.find("_score") != std::string::npos;
  if (keeps_scores && (assignment.score_file.empty() ||
                       (task.role == "session" && assignment.with_role("round") == nullptr))) {
    throw table.error("assignment.no_scores", "role", {task.role});
  }
}

Task read_task(TomlTable& table, const Assignment& assignment, const Notation& notation,
               const std::optional<Notation>& display) {
  Task task{.function = read_identifier(table, assignment), .notation = notation};
  task.role = table.text("role", "examples", role_names(assignment.is_hangman()));
  const Role& role = find_role(task.role, assignment.is_hangman());
  std::string kinds = std::string(role.needs) + " " + std::string(role.may_take);
  std::ranges::replace(kinds, '|', ' ');
  if (!words_in(kinds).empty()) task.parameters = table.texts("parameters", words_in(kinds));
  task.points = table.points(1);
  task.partial = table.flag("partial");
  if (display) task.display = *display;
  read_options(table, role, assignment, task);
  if (!display && !table.has("display")) task.display = task.notation;
  for (TomlTable& example : table.tables("example")) task.examples.push_back(read_example(example));
  table.refuse_other_keys();
  check_task(table, role, assignment, task);
  return task;
}

std::filesystem::path locate(const TomlTable& table, const std::string& key,
                             const std::string& name, const std::string& path) {
  std::error_code ignored;
  for (const auto& found :
       {std::filesystem::path(path).parent_path() / name, std::filesystem::path(name)}) {
    if (std::filesystem::is_regular_file(found, ignored)) return found;
  }
  throw table.error("assignment.no_file", key, {name});
}

// A program that keeps accents would not find ELEVES in a list that has élèves.
WordList written_plainly(const WordList& list, const std::string& text) {
  std::string spaced = in_lower_case(text);
  std::ranges::replace_if(
      spaced, [](unsigned char c) { return c < 0x80 && std::isalpha(c) == 0; }, ' ');
  const std::vector<std::string_view> parts = split_on_spaces(spaced);
  const std::set<std::string_view> written(parts.begin(), parts.end());
  WordList kept;
  for (const Word& word : list.words) {
    if (written.contains(in_lower_case(word.view()))) kept.words.push_back(word);
  }
  return kept.words.size() < 2 ? list : kept;
}

void read_files(TomlTable& table, const std::string& path, Assignment& assignment) {
  const auto add_file = [&](const std::string& key, const std::string& name) {
    std::filesystem::path file = locate(table, key, name, path);
    assignment.files.push_back({file.filename(), read_file(file, kGivenFileBytes)});
    return file;
  };
  const std::optional<Value> words = table.value("words");
  assignment.word_file = table.text("word_file");
  if (words && words->is_string()) {
    const std::filesystem::path file = add_file("words", *words);
    if (assignment.word_file.empty()) assignment.word_file = file.filename();
    assignment.files.back().name = assignment.word_file;
    // The pupils' programs read this file as it is, so there is nothing to ask about it.
    const ListOptions as_it_is{
        .alphabet = Alphabet::named("fr"), .weights_column = "none", .is_doubtful_title = false};
    assignment.words = Lexicon(written_plainly(read_list(file, as_it_is).list,
                                               decode_text(assignment.files.back().content)));
  } else if (words) {
    WordList list;
    for (const std::string& text : table.texts("words")) {
      try {
        list.words.emplace_back(text);
      } catch (const Error&) {
        throw table.error("assignment.bad_word", "words", {shorten(text)});
      }
    }
    if (!list.words.empty()) assignment.words = Lexicon(std::move(list));
  }
  for (const std::string& name : table.texts("files")) add_file("files", name);
  assignment.score_file = table.text("score_file");
  for (const auto& [key, name] :
       {std::pair{"word_file", assignment.word_file}, {"score_file", assignment.score_file}}) {
    if (name.find_first_of("/\\") != name.npos || name.starts_with('.')) {
      throw table.error("assignment.bad_file_name", key, {key});
    }
  }
}

// A list, or a table of weights. Returns the sum of the weights.
double read_rules(TomlTable& table, Task& task) {
  Strings names;
  for (const std::string_view rule : kKeyRules) names.emplace_back(rule.substr(rule.find('.') + 1));
  if (!table.has_table("rules")) {
    if (table.has("rules")) task.rules = Value::object();
    for (const std::string& name : table.texts("rules", names)) task.rules[name] = 0;
    return 0;
  }
  TomlTable weights = table.table("rules").value();
  double sum = 0;
  task.rules = Value::object();
  for (const std::string& name : names) {
    const double weight = weights.points(0, name);
    if (weights.has(name)) task.rules[name] = weight;
    sum += weight;
  }
  weights.refuse_other_keys();
  return sum;
}

Task read_key_task(TomlTable& table, const Assignment& assignment) {
  Task task{.function = read_identifier(table, assignment), .role = "key"};
  const double weights = read_rules(table, task);
  task.points = table.points(weights > 0 ? weights : 1);
  task.partial = table.flag("partial");
  for (TomlTable& item : table.tables("case")) {
    task.inputs.push_back({{"arguments", item.value("arguments").value_or(Value::array())},
                           {"setup", item.text("setup")},
                           {"secret", item.text("secret")},
                           {"typed", item.texts("typed")},
                           {"rule", item.text("rule")}});
    item.refuse_other_keys();
    if (!task.inputs.back()["arguments"].is_array())
      throw item.error("assignment.bad_arguments", "arguments");
  }
  table.refuse_other_keys();
  return task;
}

// Each file is a text, or a list of lines.
void read_key_table(TomlTable table, Assignment& assignment) {
  assignment.key = {table.text("name", "corrige.py"), table.text("source")};
  std::optional<TomlTable> files = table.table("files");
  table.refuse_other_keys();
  table.require("source");
  for (const std::string& name : files ? files->keys() : Strings()) {
    if (name.empty() || name.starts_with('/') || name.find("..") != name.npos) {
      throw files->error("assignment.bad_file_name", name, {shorten(name)});
    }
    assignment.files.push_back({name, join(files->texts(name), "\n")});
    if (assignment.word_file.empty() && name.ends_with(".txt")) assignment.word_file = name;
  }
}

void read_rulings(std::vector<TomlTable>& tables, Assignment& assignment) {
  Strings functions;
  for (const Task& task : assignment.tasks) functions.push_back(task.function);
  for (TomlTable& table : tables) {
    const std::string function = table.text("function", "", functions);
    const std::string behaviour = table.text("behaviour");
    const double points = table.points(0);
    table.refuse_other_keys();
    for (const char* key : {"function", "behaviour", "points"}) table.require(key);
    std::ranges::find(assignment.tasks, function, &Task::function)->rulings[behaviour] = points;
  }
}

// Returns what reads a function's table under those rules.
std::function<Task(TomlTable&)> read_game(TomlTable& table, const std::string& path,
                                          Assignment& assignment) {
  assignment.game = table.text("game", "", {"motus", "wordle", "pendu"});
  const bool is_hangman = assignment.is_hangman();
  assignment.length = table.integer("length", kShortestWord, kLongestWord);
  assignment.tries = table.integer("tries", 2, is_hangman ? kMostMisses : kMostWordTries,
                                   is_hangman ? kHangmanMisses : 0);
  assignment.letter_case = table.text("case", "upper", {"upper", "lower", "any"});
  assignment.counts_copies = table.text("repeats", "counted", {"counted", "anywhere"}) == "counted";
  read_files(table, path, assignment);
  const Notation notation =
      read_notation(table, "notation", is_hangman ? Notation{"{letter}", "_", "_"} : Notation());
  std::optional<Notation> display = read_notation(table, "display", notation);
  if (!table.has("display")) display.reset();
  return [&assignment, notation, display](TomlTable& function) {
    return read_task(function, assignment, notation, display);
  };
}

}  // namespace

Assignment parse_assignment(const std::string& text, const std::string& path) {
  TomlTable table = TomlTable::parse(text, path);
  Assignment assignment{.name = table.text("name", std::filesystem::path(path).stem())};
  std::function<Task(TomlTable&)> task_of = [&](TomlTable& function) {
    return read_key_task(function, assignment);
  };
  if (table.has("key")) {
    read_key_table(table.table("key").value(), assignment);
  } else {
    task_of = read_game(table, path, assignment);
  }
  assignment.file_end = table.text("file_end");
  assignment.docstrings = table.flag("docstrings");
  if (std::optional<TomlTable> constants = table.table("constants")) {
    for (const std::string& name : constants->keys()) {
      assignment.constants[name] = constants->integer(name, 0, 99);
    }
  }
  std::vector<TomlTable> functions = table.tables("function");
  std::vector<TomlTable> items = table.tables("teacher");
  std::vector<TomlTable> rulings = table.tables("ruling");
  table.refuse_other_keys();
  if (!assignment.key) table.require("game");
  for (TomlTable& function : functions) assignment.tasks.push_back(task_of(function));
  read_rulings(rulings, assignment);
  for (TomlTable& item : items) {
    const std::string name = item.text("name");
    assignment.teacher_items.push_back({name, item.text("label", name), item.points(1)});
    item.refuse_other_keys();
    item.require("name");
  }
  if (assignment.out_of() == 0) throw table.error("assignment.no_function", "");
  return assignment;
}

Assignment choose_assignment(const std::optional<std::string>& path, const std::string& game,
                             bool has_list) {
  const std::string text = path ? read_source(*path) : std::string(built_in_assignment(game));
  Assignment assignment = parse_assignment(text, path.value_or(game));
  if (assignment.key && has_list) throw Error("assignment.has_key", path.value_or(game));
  if (assignment.words && has_list) throw Error("assignment.has_words", path.value_or(game));
  assignment.source = text;
  return assignment;
}

std::string read_source(const std::string& path) {
  return decode_text(read_file(path, kProgramBytes));
}

std::string_view built_in_assignment(std::string_view name) {
  if (name == "simple") return kSimpleFile;
  return name == "pendu" ? kPenduFile : kMotusFile;
}

}  // namespace motus::teach
