#include "common/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section solve() { return {}; }

}  // namespace motus::tools::catalogue
