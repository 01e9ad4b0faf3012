// The choice of CPU kernels by instruction set. A family declares a table, a struct of function pointers, and
// calls through active_table<Table>(). Its *_simd.cpp fills the table, as simd_table.hpp shows.
#pragma once

#include "control/routing/routing.hpp"

namespace pumice::cpu {

namespace generic {
template <class Table>
struct Compiled {
  static const Table& table();
};
}  // namespace generic
namespace avx2 {
template <class Table>
struct Compiled {
  static const Table& table();
};
}  // namespace avx2
namespace avx512 {
template <class Table>
struct Compiled {
  static const Table& table();
};
}  // namespace avx512

// The table need not exist for an instruction set above kWidest.
template <class Table, Isa kWidest = Isa::kAvx512>
const Table& active_table() {
#ifdef __x86_64__
  const Isa isa = active_isa();
  if constexpr (kWidest == Isa::kAvx512) {
    if (isa == Isa::kAvx512) return avx512::Compiled<Table>::table();
  }
  if (isa >= Isa::kAvx2) return avx2::Compiled<Table>::table();
#endif
  return generic::Compiled<Table>::table();
}

}  // namespace pumice::cpu
