#include "common/catalogue/catalogue.hpp"

namespace motus::tools::catalogue {

Section play() { return {}; }

}  // namespace motus::tools::catalogue
