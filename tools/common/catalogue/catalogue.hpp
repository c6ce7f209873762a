#pragma once

#include <array>
#include <span>
#include <string_view>

/// Every message of every tool, in both languages, in a file for each area. The code of a
/// `motus::Error` is the key of its message.
///
/// `{0}` is the first value. `{0:word|words}` picks the singular or the plural that fits it. An
/// error is one line that names the cause, then the remedy.
namespace motus::tools::catalogue {

struct Message {
  std::string_view key;
  std::string_view english;
  std::string_view french;
};

using Section = std::span<const Message>;

Section analysis();
Section bench();
Section common();
Section eval();
Section grading();
Section lists();
Section play();
Section solve();
Section teach();

inline auto sections() {
  return std::array{common(),   solve(), eval(),  lists(),  play(),
                    analysis(), bench(), teach(), grading()};
}

}  // namespace motus::tools::catalogue
