#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/lexicon.hpp"
#include "motus/teach/assignment/notation.hpp"
#include "motus/teach/assignment/submission.hpp"

/// An assignment is its rules, its functions, their points, and the cases that each must pass.
/// docs/sujets.md describes the fields, which are the keys of an assignment's file.
namespace motus::teach {

/// That of the built-in assignments.
inline constexpr std::string_view kWordFile = "liste_francais_modifiee.txt";

/// What a function that is graded by the key may be held to. Each is a key of the catalogue, and
/// ends in the rule's name.
inline constexpr auto kKeyRules = std::to_array<std::string_view>(
    {"rule.plain", "rule.win", "rule.loss", "rule.last_try", "rule.repeat", "rule.other_case",
     "rule.wrong_length", "rule.wrong_sign", "rule.unlisted", "rule.first_letter", "rule.empty",
     "rule.whole_word", "rule.command", "rule.replay", "rule.display", "rule.secret", "rule.ending",
     "rule.numbers", "rule.result"});

enum class Spelling { upper, lower, capitalised };

/// A line that is typed when the function asks.
struct Turn {
  std::string typed;
  std::string refused;  ///< The check that must refuse it, if any.
  Strings shows;        ///< What must then be on the screen; any one of them will do.
  std::string topic;    ///< In a session, the question that it answers: again, save or name.
};

struct Case {
  std::string function;
  Value arguments = Value::array();
  std::string code;  ///< An example that is not a plain call.
  std::optional<Value> returns;
  Strings prints;
  int draws = 0;  ///< Above 0, it is called that often and must return different words.

  std::vector<Turn> turns;
  std::string secret;  ///< The word that the game draws, or is given.
  bool lost = false;
  std::shared_ptr<const Case> before;  ///< A round that is played first, in the same program.

  std::vector<int> rounds;  ///< For a session: the scores of its rounds.
  Strings mentions;         ///< The names that are shown at the end.

  /// The key of a remark. Failing such a case brings that remark and costs no point.
  std::string_view advice;

  /// Where letter case is free, a function need only pass the cases of one variant.
  std::optional<int> variant;

  Value details = Value::object();  ///< What judge.py alone reads.

  Strings inputs() const;
  std::string call() const;  ///< As Python.

  /// The word drawn, the lines typed and so on, to be worded one after the other.
  std::vector<Remark> circumstances() const;
};

struct Task {
  std::string function;
  std::string role;
  Strings parameters;
  double points = 0;  ///< None for a function that the pupils were given.
  bool partial = false;

  Notation notation;  ///< Of the verdicts and masks that it takes or returns.
  Notation display;   ///< Of those that it prints.
  std::string letters = "list";
  bool prints = false;
  bool negated = false;
  bool in_place = false;
  bool fill = false;
  bool short_grid = false;
  Strings sentences;
  Strings counts;

  Strings checks;
  std::string explains = "no";
  bool any_case = false;
  bool advises = false;

  std::string shows;
  bool opening = false;
  bool reveals = true;
  bool asks_secret = false;
  bool tells_misses = false;
  std::optional<Value> won;  ///< One result, or one for each number of tries or of misses.
  std::optional<Value> lost;

  std::vector<Case> examples;  ///< The teacher's own.
  std::vector<Case> cases;     ///< Those of its role, the smallest first; then the examples.
  std::vector<Case> table;     ///< What its stand-in answers to the calls that other cases lead to.

  /// Where the key is the reference: the rules that count, each with its weight. Null for all.
  Value rules;
  Value inputs = Value::array();    ///< More cases, which the key answers.
  Value details = Value::object();  ///< What the key's runner found, for the judge.

  std::map<std::string, double> rulings;  ///< The points of each behaviour that was ruled on.

  bool is_given() const { return points == 0; }
  bool takes(std::string_view parameter) const;
  bool checks_for(std::string_view check) const;
};

/// What the teacher marks.
struct TeacherItem {
  std::string name;   ///< Its column in the CSV.
  std::string label;  ///< For people.
  double points = 1;
};

struct Assignment {
  std::string name;
  std::string source;  ///< The text of its file, from `choose_assignment`.
  std::string game;    ///< motus, wordle or pendu.
  int length = 0;      ///< 0 for any.
  int tries = 0;       ///< 0 for as many as there are letters. In hangman, the misses.
  std::string letter_case;
  bool counts_copies = true;

  /// The teacher's program. With it, the cases come from what it does, and not from roles.
  std::optional<PupilFile> key;
  Value key_details;     ///< For the judge: what stands in for a pupil's faulty function.
  Strings public_files;  ///< Those of `files` that hold no part of the key.

  std::optional<Lexicon> words;
  std::vector<PupilFile> files;  ///< Put beside each program.
  std::string word_file;         ///< The name that programs open the list by.
  std::string score_file;

  std::map<std::string, int> constants;  ///< To be used, and not their values.
  std::string file_end;                  ///< After NOM_Prenom; with it comes the name comment.
  bool docstrings = false;

  std::vector<Task> tasks;
  std::vector<TeacherItem> teacher_items;

  double out_of() const;  ///< Without the teacher's items.
  double whole() const;   ///< With them.
  bool is_hangman() const { return game == "pendu"; }
  bool gives_first_letter() const { return game == "motus"; }
  int tries_for(std::size_t letters) const { return tries > 0 ? tries : static_cast<int>(letters); }

  /// Null if it has none.
  const Task* with_role(std::string_view role) const;
  const Task* named(std::string_view function) const;

  /// `files`, and the list under the name of `word_file`: the assignment's, or else `fallback`.
  std::vector<PupilFile> files_with_list(const Lexicon& fallback) const;
};

}  // namespace motus::teach
