#pragma once

#include <array>
#include <span>

#include "motus/messages.hpp"

/// Every sentence of the library, in a file for each area. The code of an `Error` is the key of its
/// message, which is one line that names the cause, then the remedy.
namespace motus::catalogue {

std::span<const Message> inputs();
std::span<const Message> lists();
std::span<const Message> games();
std::span<const Message> solver();
std::span<const Message> reports();

inline auto sections() { return std::array{reports(), solver(), games(), inputs(), lists()}; }

}  // namespace motus::catalogue
