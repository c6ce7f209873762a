#include <iostream>
#include <motus/error.hpp>
#include <motus/solver.hpp>

int main() try {
  const motus::Word guess("bravos");
  const motus::Verdict verdict = motus::verdict(guess, motus::Word("banane"));
  const motus::Lexicon french;
  const motus::Advice advice = motus::advise(french, {}, {6, 'B'}, {{guess, verdict}});
  std::cout << motus::to_letters(guess, verdict) << ' ' << advice.suggestions.at(0).word.view()
            << ' ' << motus::evaluate(french, {}, {6, 'B'}).total_guesses << '\n';
} catch (const motus::Error& error) {
  std::cerr << error.code() << '\n';
  return 1;
}
