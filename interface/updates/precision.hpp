// lag2 and lat2: copies into another precision.
#pragma once

#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/updates/dispatch.hpp"

namespace pumice::updates {

// Returns the info: 1 if an entry was out of range.
template <class From, class To>
magma_int_t convert(Caller caller, magma_uplo_t uplo, int64_t m, int64_t n, const From* src, int64_t ldsrc,
                    To* dst, int64_t lddst, const magma_int_t* info, int info_argument) {
  const Region region{m, n, part_of(uplo)};
  require_ld(ldsrc, m, 4);
  require_ld(lddst, m, 6);
  require_pointer(info, info_argument);
  if (m == 0 || n == 0) return 0;
  require_apart(footprint_of(column_major(src, m, n, ldsrc), uplo),
                footprint_of(column_major(dst, m, n, lddst), uplo), 5);
  const Call call = stream_through<From>(
      caller, {matrix_operand(src, region, ldsrc, 3), matrix_operand(dst, region, lddst, 5)}, m * n);
  return call.run(Conversion<From, To>{matrix_sweep(region, src, ldsrc, dst, lddst)}) ? 1 : 0;
}

template <class From, class To>
magma_int_t lag2(Caller caller, int info_argument, int64_t m, int64_t n, const From* src, int64_t ldsrc,
                 To* dst, int64_t lddst, const magma_int_t* info) {
  require_size(m, 1);
  require_size(n, 2);
  return convert(caller, MagmaFull, m, n, src, ldsrc, dst, lddst, info, info_argument);
}

inline void hlag2s(Caller caller, int64_t m, int64_t n, const Half* src, int64_t ldsrc, float* dst,
                   int64_t lddst) {
  const magma_int_t no_info = 0;
  lag2(caller, 0, m, n, src, ldsrc, dst, lddst, &no_info);
}

template <class From, class To>
magma_int_t lat2(Caller caller, magma_uplo_t uplo, int64_t n, const From* src, int64_t ldsrc, To* dst,
                 int64_t lddst, const magma_int_t* info) {
  require_uplo(uplo, 1);
  require_size(n, 2);
  return convert(caller, uplo, n, n, src, ldsrc, dst, lddst, info, 8);
}

}  // namespace pumice::updates
