#include "common/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section eval() { return {}; }

}  // namespace motus::tools::catalogue
