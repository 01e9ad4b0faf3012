// Printing a matrix, from memory of any kind.
#pragma once

#include <cstdio>
#include <vector>

#include "interface/runtime/copies.hpp"
#include "magmablas/common/arithmetic.hpp"

namespace pumice {

template <class T>
void print(Caller caller, std::int64_t m, std::int64_t n, const T* a, std::int64_t lda) {
  require_size(m, 1);
  require_size(n, 2);
  require_ld(lda, m, 4);
  const auto rows = static_cast<std::size_t>(n > 0 ? m : 0);
  const auto columns = static_cast<std::size_t>(n);
  const std::size_t pitch = copies::checked_pitch<const T>({1, m}, n, sizeof(T), {3, a, lda});
  std::vector<T> entries(rows * columns);
  copy(caller.routine, m * n, entries.data(), a, {rows * sizeof(T), columns, rows * sizeof(T), pitch},
       caller.queue, Completion::kFinished);
  std::puts("[");
  for (std::size_t i = 0; i < rows; ++i) {
    for (std::size_t k = i; k < entries.size(); k += rows) {
      std::printf(" %8.4f", real_part(entries[k]));
      // No space inside an entry, where MATLAB would read two.
      if (kIsComplex<T>) std::printf("%+.4fi", imag_part(entries[k]));
    }
    std::putchar('\n');
  }
  std::puts("];");
}

}  // namespace pumice
