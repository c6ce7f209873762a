#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>
#include <utility>

#include "motus/files.hpp"

namespace motus {

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) noexcept : number_(number) {}
  Descriptor(Descriptor&& other) noexcept;
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  int get() const noexcept { return number_; }
  int release() noexcept { return std::exchange(number_, -1); }
  explicit operator bool() const noexcept { return number_ >= 0; }

 private:
  int number_;
};

/// The file that a symbolic link leads to, or else `path` itself.
std::string follow_links(const std::string& path);

/// The folder of that file.
std::string real_folder_of(const std::string& path);

std::optional<struct stat> status_of(const std::string& path);

/// A device or a pipe, which holds nothing to read back or to protect.
bool is_stream(const std::string& path);

/// Throws the `output_failed` error that fits an `errno`.
[[noreturn]] void throw_write_error(const std::string& path, int error_number);

}  // namespace motus
