#include <cstddef>
#include <cstdint>

#include "fuzz.hpp"

namespace motus::fuzz {
MOTUS_FUZZ(MOTUS_FUZZ_TARGET);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  motus::fuzz::MOTUS_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  return 0;
}
