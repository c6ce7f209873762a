// Apart from the other tests, so that only this file depends on where the checkout is.

#include <string>
#include <string_view>

namespace motus::test {

std::string source_path(std::string_view relative) {
  return MOTUS_SOURCE_DIR "/" + std::string(relative);
}

std::string program_path(std::string_view name) { return MOTUS_BIN_DIR "/" + std::string(name); }

}  // namespace motus::test
