#pragma once

#include <string>
#include <string_view>

namespace motus::test {

/// A temporary folder, removed with all that it holds.
class Workspace {
 public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  const std::string& folder() const { return folder_; }
  std::string path(std::string_view name) const { return folder_ + "/" + std::string(name); }

  /// Makes the file, and its folders. Returns its path.
  std::string write(std::string_view name, std::string_view content) const;
  std::string read(std::string_view name) const;

 private:
  std::string folder_;
};

}  // namespace motus::test
