// Which instruction set the CPU kernels use.
#pragma once

#include <cstdint>

namespace pumice {

// kAvx2 includes FMA; kAvx512 is F, DQ, VL and BW. Off x86-64 there is only kGeneric.
enum class Isa : std::uint8_t { kGeneric, kAvx2, kAvx512 };

// The best that this processor has.
Isa best_isa();
// best_isa() under the cap. One atomic load, so it can index a kernel table on every call.
Isa active_isa();
// The first magma_init sets the cap from MAGMA_ISA; tests set it to visit each kernel.
void cap_isa(Isa cap);

const char* name_of(Isa isa);

}  // namespace pumice
