#include "cli/session_file.hpp"

#include "motus/error.hpp"
#include "motus/files.hpp"

namespace motus::tools {

void check_session_file(const Arguments& arguments, std::string_view option,
                        const std::string& path,
                        const std::function<bool(std::string_view bytes)>& is_own_kind) {
  OutputRule rule{arguments.files({option}), arguments.has("force")};
  rule.inputs.emplace_back("-");
  try {
    require_replaceable(path, rule, is_own_kind);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::output_failed) throw;
  }
}

}  // namespace motus::tools
