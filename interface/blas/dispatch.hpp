// The Call of a BLAS 2 or 3 routine that runs where its data is.
#pragma once

#include <cstdint>

#include "control/routing/size_rule.hpp"
#include "interface/blas/operands.hpp"
#include "magmablas/dense/dispatch.hpp"
#include "magmablas/dense/level2.hpp"
#include "magmablas/dense/options.hpp"

namespace pumice::blas {

using dense::Apply;
using dense::Blas;
using dense::dispatch;
using vendor::Symmetry;

class BlasCall : public Call {
 public:
  // BLAS 2, whose work is to stream its operands. The last is the output.
  template <class... Arguments>
  BlasCall(Caller caller, std::int64_t size, const Arguments&... arguments)
      : BlasCall(caller, Extent{size, (arguments.work() + ...)}, arguments...) {
    const Footprint all[] = {arguments.footprint()...};
    const int places[] = {arguments.argument...};
    constexpr std::size_t kLast = sizeof...(Arguments) - 1;
    for (std::size_t k = 0; k < kLast; ++k) require_apart(all[k], all[kLast], places[kLast]);
  }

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
      : Call(caller.routine, caller.queue, Work::kBlas, {arguments.operand()...}, extent.size, extent.work) {}
};

}  // namespace pumice::blas
