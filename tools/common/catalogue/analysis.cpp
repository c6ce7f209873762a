#include "common/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section analysis() { return {}; }

}  // namespace motus::tools::catalogue
