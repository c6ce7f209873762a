#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/class_limits.hpp"
#include "motus/teach/classroom/class_files.hpp"

/// Archives, in memory. All use of libarchive is here.
namespace motus::teach {

/// What may still be unpacked. An archive shares it with those inside it.
struct Allowance {
  std::size_t bytes = limits::kArchiveBytes;
  std::size_t entries = limits::kArchiveEntries;  ///< Those that are left out do not count.
};

/// By its extension: zip, 7z, rar, or tar with any usual compression.
bool is_archive_name(std::string_view path);

/// `size_limit` gives the most bytes to read of an entry, or 0 to leave it out. Throws `Error`,
/// which names `name`, if the archive cannot be read or goes over the allowance.
std::vector<ClassFile> read_archive(const std::string& name, std::string_view bytes,
                                    const std::function<std::size_t(std::string_view)>& size_limit,
                                    Allowance& allowance);

/// The same files give the same bytes.
std::string write_zip(const std::vector<PupilFile>& files);

}  // namespace motus::teach
