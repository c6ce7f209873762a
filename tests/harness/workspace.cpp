#include "harness/workspace.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "base/limits.hpp"

namespace motus::test {

Workspace::Workspace() : folder_(std::filesystem::temp_directory_path() / "motus-test-XXXXXX") {
  if (::mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Workspace::write(std::string_view name, std::string_view content) const {
  const std::filesystem::path file = path(name);
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

std::string Workspace::read(std::string_view name) const {
  return read_file(path(name), limits::kListBytes);
}

}  // namespace motus::test
