#pragma once

#include <array>
#include <span>

#include "motus/messages.hpp"

/// The messages of the programs, in a file for each area. Those that the library gives, or shares
/// with them, are in lib/messages. The code of a `motus::Error` is the key of its message.
namespace motus::tools::catalogue {

using Section = std::span<const Message>;

Section analysis();
Section assignments();
Section bench();
Section classroom();
Section common();
Section eval();
Section grading();
Section lists();
Section play();
Section solve();
Section teach();

inline auto sections() {
  return std::array{common(), solve(), eval(),    lists(),     play(),       analysis(),
                    bench(),  teach(), grading(), classroom(), assignments()};
}

}  // namespace motus::tools::catalogue
