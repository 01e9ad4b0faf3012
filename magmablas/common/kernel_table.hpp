// The choice of CPU kernels by instruction set. A family declares a table, a struct of function pointers, and
// calls through active_table<Table>(). Its *_simd.cpp fills the table, as simd_table.hpp shows.
#pragma once

#include "control/threads/isa.hpp"

namespace pumice::cpu {

namespace generic {
template <class Table>
struct Compiled {
  static const Table kTable;
};
}  // namespace generic
namespace avx2 {
template <class Table>
struct Compiled {
  static const Table kTable;
};
}  // namespace avx2
namespace avx512 {
template <class Table>
struct Compiled {
  static const Table kTable;
};
}  // namespace avx512

// Other files instantiate the tables, which clang cannot know.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wundefined-var-template"
#endif
template <class Table>
const Table& active_table() {
#ifdef __x86_64__
  const Isa isa = active_isa();
  if (isa == Isa::kAvx512) return avx512::Compiled<Table>::kTable;
  if (isa == Isa::kAvx2) return avx2::Compiled<Table>::kTable;
#endif
  return generic::Compiled<Table>::kTable;
}
#ifdef __clang__
#pragma clang diagnostic pop
#endif

}  // namespace pumice::cpu
