// The Call of a BLAS 2 or 3 routine that runs where its data is.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>

#include "control/routing/size_rule.hpp"
#include "interface/blas/operands.hpp"
#include "magmablas/vendor/blas.hpp"

namespace pumice::blas {

using vendor::Symmetry;

// What a routine does with a triangular matrix.
enum class Apply : std::uint8_t { kMultiply, kSolve };

// Whether alpha * (a product) + beta * y is just beta * y. Our own kernels then compute it, so that no
// library's habits decide what is read: OpenBLAS takes a beta of NaN for 0.
template <class T>
bool only_scales(T alpha, T beta) {
  return is_zero(alpha) || std::isnan(real_part(beta)) || std::isnan(imag_part(beta));
}

// A Call whose processor's BLAS can take the operands.
class BlasCall : public Call {
 public:
  // BLAS 2, whose work is to stream its operands.
  template <class... Arguments>
  BlasCall(Caller caller, std::int64_t size, const Arguments&... arguments)
      : BlasCall(caller, Extent{size, (arguments.work() + ...)}, arguments...) {}

  template <class T, class... Arguments>
  BlasCall(Caller caller, const DenseWork& work, const MatrixArgument<T>& first, const Arguments&... more)
      : BlasCall(caller, Extent{work.m * work.n, work_of(work, sizeof(T))}, first, more...) {}

 private:
  struct Extent {
    std::int64_t size;
    std::int64_t work;
  };

  template <class... Arguments>
  BlasCall(Caller caller, const Extent& extent, const Arguments&... arguments)
      : Call(caller.routine, caller.queue, Work::kBlas, {arguments.operand()...}, extent.size, extent.work) {
    (require_takeable(arguments), ...);
  }

  template <class T>
  void require_aligned(T* data, int argument) const {
    if (on_gpu() && !is_aligned(data, sizeof(T)))
      fail_argument(MAGMA_ERR_INVALID_PTR, argument, "cuBLAS needs an array aligned to the size of an entry");
  }

  template <class T>
  void require_takeable(const MatrixArgument<T>& a) const {
    require_aligned(a.data, a.argument);
  }

  template <class T>
  void require_takeable(const VectorArgument<T>& x) const {
    require_aligned(x.data, x.argument);
    // A BLAS may index a vector in its own integers.
    const std::int64_t last = x.length - 1;
    if (last > 0 && std::abs(x.inc) > (std::numeric_limits<magma_int_t>::max() - 1) / last) {
      fail_argument(MAGMA_ERR_NOT_SUPPORTED, x.argument + 1,
                    "the vector spans more entries than the BLAS can index");
    }
  }
};

}  // namespace pumice::blas
