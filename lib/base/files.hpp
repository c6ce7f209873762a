#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>

#include "motus/files.hpp"

namespace motus {

/// The file that a symbolic link leads to, or else `path` itself.
std::string follow_links(const std::string& path);

/// The folder of that file.
std::string real_folder_of(const std::string& path);

std::optional<struct stat> status_of(const std::string& path);

/// A device or a pipe, which holds nothing to read back or to protect.
bool is_stream(const std::string& path);

}  // namespace motus
