// Highway's own header, plus overloads that use WebAssembly's shuffle. Its version 1.0.3, which
// Debian 12 has, looks bytes up in a scalar loop, and proofs then take several times as long.

#include_next <hwy/ops/wasm_128-inl.h>

namespace hwy::HWY_NAMESPACE {

// The instruction gives zero for any index above 15, so it serves for both.
HWY_API Vec128<uint8_t> TableLookupBytes(Vec128<uint8_t> bytes, Vec128<uint8_t> indices) {
  return {wasm_i8x16_swizzle(bytes.raw, indices.raw)};
}

HWY_API Vec128<uint8_t> TableLookupBytesOr0(Vec128<uint8_t> bytes, Vec128<uint8_t> indices) {
  return TableLookupBytes(bytes, indices);
}

}  // namespace hwy::HWY_NAMESPACE
