// lag2 and lat2: copies into another precision.
#pragma once

#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/updates/dispatch.hpp"

namespace pumice::updates {

// Returns the info: 1 if an entry was out of range.
template <class From, class To>
magma_int_t convert(Caller caller, Region region, const From* src, int64_t ldsrc, To* dst, int64_t lddst,
                    const magma_int_t* info, int info_argument) {
  require_ld(ldsrc, region.m, 4);
  require_ld(lddst, region.m, 6);
  require_pointer(info, info_argument);
  if (region.m == 0 || region.n == 0) return 0;
  const Call call = stream_through<From>(
      caller, {matrix_operand(src, region, ldsrc, 3), matrix_operand(dst, region, lddst, 5)},
      region.m * region.n);
  return call.run(Conversion<From, To>{matrix_sweep(region, src, ldsrc, dst, lddst)}) ? 1 : 0;
}

template <class From, class To>
magma_int_t lag2(Caller caller, int info_argument, int64_t m, int64_t n, const From* src, int64_t ldsrc,
                 To* dst, int64_t lddst, const magma_int_t* info) {
  require_size(m, 1);
  require_size(n, 2);
  return convert(caller, {m, n, Part::kFull}, src, ldsrc, dst, lddst, info, info_argument);
}

inline void hlag2s(Caller caller, int64_t m, int64_t n, const Half* src, int64_t ldsrc, float* dst,
                   int64_t lddst) {
  const magma_int_t no_info = 0;
  lag2(caller, 0, m, n, src, ldsrc, dst, lddst, &no_info);
}

template <class From, class To>
magma_int_t lat2(Caller caller, magma_uplo_t uplo, int64_t n, const From* src, int64_t ldsrc, To* dst,
                 int64_t lddst, const magma_int_t* info) {
  const Part part = require_triangle(uplo, 1);
  require_size(n, 2);
  return convert(caller, {n, n, part}, src, ldsrc, dst, lddst, info, 8);
}

}  // namespace pumice::updates
