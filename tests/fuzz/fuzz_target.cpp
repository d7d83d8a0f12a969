// libFuzzer's entry point. The build says which parser's properties it checks.

#include <cstdint>

#include "tests/fuzz/properties/properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tickring::testing::TICKRING_PROPERTIES({reinterpret_cast<const char*>(data), size});
  return 0;
}
