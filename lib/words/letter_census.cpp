#include "words/letter_census.hpp"

#include "words/alphabet.hpp"

namespace motus {

LetterCensus::LetterCensus(const Alphabet& asked)
    : is_open_(motus::is_open(asked)), is_default_(asked.name().empty()) {}

void LetterCensus::add(std::string_view entry, std::size_t line) {
  if (is_open_ && is_run_of_symbols(entry)) words_.append(entry) += ' ';
  if (is_default_ && has_other_letter(entry) && foreign_++ == 0) {
    first_foreign_ = {ListDoubt::ReadAs::a_to_z, line, shorten(entry)};
  }
}

// Without a word any alphabet will do, to tell what is wrong with the entries.
Alphabet LetterCensus::alphabet() const { return Alphabet::of(words_.empty() ? "A" : words_); }

// French borrows a few words such as "cañon", but it has far more with an é.
std::optional<ListDoubt> LetterCensus::doubt(std::string_view text, std::size_t entries) const {
  constexpr std::size_t kRare = 50;
  if (foreign_ == 0 || kRare * foreign_ < entries) return std::nullopt;
  std::size_t french = 0;
  for (const std::string_view mark : {"é", "É", "e\u0301"}) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != text.npos; ++at) ++french;
  }
  return foreign_ > french ? std::optional(first_foreign_) : std::nullopt;
}

}  // namespace motus
