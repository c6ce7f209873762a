#include "common/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section teach() { return {}; }

}  // namespace motus::tools::catalogue
