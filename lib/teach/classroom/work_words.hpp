#pragma once

#include <string_view>

#include "classroom/work_file.hpp"

/// The words of a file's name that tell what it is for, and not whose it is. All are in capitals.
namespace motus::teach {

/// Those that name a whole work.
inline bool names_a_work(std::string_view word) {
  static const Names kWords{"DEVOIR",    "ELEVE",     "GAME",   "HANGMAN", "JEU",
                            "MAIN",      "MOTUS",     "PENDU",  "PROJET",  "PROG",
                            "PRINCIPAL", "PROGRAMME", "SIMPLE", "WORDLE",  "PROJECT"};
  return kWords.contains(word);
}

/// Those that name the lesson, the language or the version.
inline bool names_the_lesson(std::string_view word) {
  static const Names kWords{"CODE", "COPIE",  "DEFI",  "DM",  "FINAL", "FINALE", "NSI",
                            "PY",   "PYTHON", "RENDU", "SNT", "TP",    "VERSION"};
  return kWords.contains(word);
}

}  // namespace motus::teach
