#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "motus/list_reader.hpp"

namespace motus {

/// What the entries of a list say of its alphabet.
class LetterCensus {
 public:
  explicit LetterCensus(const Alphabet& asked);

  /// Under "auto", until its symbols are known: entries are then only counted here, not read.
  bool is_open() const { return is_open_; }

  /// Entries of A to Z and French accents may be left out, unless it is open.
  void add(std::string_view entry, std::size_t line);

  /// For one that is open. Throws `Error` for too many symbols.
  Alphabet alphabet() const;

  /// Under the default alphabet, whether the `entries` of `text` are plainly in another.
  std::optional<ListDoubt> doubt(std::string_view text, std::size_t entries) const;

 private:
  bool is_open_;
  bool is_default_;
  std::string words_;
  std::size_t foreign_ = 0;
  ListDoubt first_foreign_{};
};

}  // namespace motus
