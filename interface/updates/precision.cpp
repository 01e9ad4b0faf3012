// lag2 and lat2: copies into another precision.
#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/edge.hpp"
#include "interface/updates/dispatch.hpp"

namespace pumice::updates {
namespace {

// Returns whether an entry was out of range.
template <class From, class To>
bool run_conversion(const Call& call, const Sweep<From, To>& sweep) {
  if (!call.on_gpu()) return CpuConversion<From, To>::convert(sweep, call.threads());
  Queue& queue = call.queue();
  if constexpr (Convert<From, To>::kChecksRange) {
    queue.require_not_capturing();
    // The mailbox's last word, which the reductions do not use.
    int* out_of_range = reinterpret_cast<int*>(queue.mapped() + kMappedBytes) - 1;
    *out_of_range = 0;
    GpuConversion<From, To>::convert(sweep, out_of_range, queue.stream());
    queue.synchronize();
    return *out_of_range != 0;
  } else {
    GpuConversion<From, To>::convert(sweep, nullptr, queue.stream());
    return false;
  }
}

// The routines differ in the first two arguments, which check_region looks at, and in the place of info.
template <class From, class To, class CheckRegion>
void convert(Caller caller, CheckRegion check_region, const From* src, int64_t ldsrc, To* dst, int64_t lddst,
             magma_int_t* info, int info_argument) noexcept {
  bool out_of_range = false;
  const magma_int_t status = reporting(caller.routine, [&] {
    const Region region = check_region();
    require_ld(ldsrc, region.m, 4);
    require_ld(lddst, region.m, 6);
    require_pointer(info, info_argument);
    if (region.m == 0 || region.n == 0) return;
    const Call call = stream_through<From>(
        caller, {matrix_operand(src, region, ldsrc, 3), matrix_operand(dst, region, lddst, 5)},
        region.m * region.n);
    out_of_range = run_conversion(call, matrix_sweep(region, src, ldsrc, dst, lddst));
  });
  if (info != nullptr) *info = out_of_range ? 1 : status;
}

template <class From, class To>
void lag2(Caller caller, int64_t m, int64_t n, const From* src, int64_t ldsrc, To* dst, int64_t lddst,
          magma_int_t* info, int info_argument = 8) noexcept {
  const auto check_region = [=] {
    require_size(m, 1);
    require_size(n, 2);
    return Region{m, n, Part::kFull};
  };
  convert(caller, check_region, src, ldsrc, dst, lddst, info, info_argument);
}

template <class From, class To>
void lat2(Caller caller, magma_uplo_t uplo, int64_t n, const From* src, int64_t ldsrc, To* dst, int64_t lddst,
          magma_int_t* info) noexcept {
  const auto check_region = [=] {
    const Part part = require_triangle(uplo, 1);
    require_size(n, 2);
    return Region{n, n, part};
  };
  convert(caller, check_region, src, ldsrc, dst, lddst, info, 8);
}

}  // namespace
}  // namespace pumice::updates

namespace updates = pumice::updates;
using pumice::inner;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_LAG2(name, T, Other)                                                               \
  extern "C" void name(magma_int_t m, magma_int_t n, const T* src, magma_int_t ldsrc, Other* dst, \
                       magma_int_t lddst, magma_queue_t queue, magma_int_t* info) {               \
    updates::lag2({#name, queue}, m, n, inner(src), ldsrc, inner(dst), lddst, info);              \
  }
PUMICE_LAG2(magmablas_dlag2s, double, float)
PUMICE_LAG2(magmablas_slag2d, float, double)
PUMICE_LAG2(magmablas_zlag2c, magmaDoubleComplex, magmaFloatComplex)
PUMICE_LAG2(magmablas_clag2z, magmaFloatComplex, magmaDoubleComplex)

#define PUMICE_LAT2(name, T, Other)                                                                   \
  extern "C" void name(magma_uplo_t uplo, magma_int_t n, const T* src, magma_int_t ldsrc, Other* dst, \
                       magma_int_t lddst, magma_queue_t queue, magma_int_t* info) {                   \
    updates::lat2({#name, queue}, uplo, n, inner(src), ldsrc, inner(dst), lddst, info);               \
  }
PUMICE_LAT2(magmablas_dlat2s, double, float)
PUMICE_LAT2(magmablas_slat2d, float, double)
PUMICE_LAT2(magmablas_zlat2c, magmaDoubleComplex, magmaFloatComplex)
PUMICE_LAT2(magmablas_clat2z, magmaFloatComplex, magmaDoubleComplex)
// NOLINTEND(bugprone-macro-parentheses)

void magmablas_hlag2s(magma_int_t m, magma_int_t n, magmaHalf_const_ptr src, magma_int_t ldsrc, float* dst,
                      magma_int_t lddst, magma_queue_t queue) {
  magma_int_t info = 0;
  updates::lag2({__func__, queue}, m, n, reinterpret_cast<const pumice::Half*>(src), ldsrc, dst, lddst,
                &info);
}

void magmablas_slag2h(magma_int_t m, magma_int_t n, const float* src, magma_int_t ldsrc, magmaHalf_ptr dst,
                      magma_int_t lddst, magma_int_t* info, magma_queue_t queue) {
  updates::lag2({__func__, queue}, m, n, src, ldsrc, reinterpret_cast<pumice::Half*>(dst), lddst, info, 7);
}
