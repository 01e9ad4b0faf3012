// Without CUDA no call is routed to the GPU, but the entry points still name its engines.
#include "control/error.hpp"
#include "magmablas/reductions/cuda/engines.hpp"

namespace pumice::gpu {
namespace {

[[noreturn]] void absent() { fail(MAGMA_ERR_NOT_SUPPORTED, "this build has no GPU kernels"); }

}  // namespace

template <class Op>
void Whole<Op>::enqueue(Queue& /*queue*/, const Op& /*op*/, const Input& /*lines*/,
                        typename Op::Result* /*result*/) {
  absent();
}

template <class Op>
typename Op::Result Whole<Op>::wait(Queue& /*queue*/, const Op& /*op*/, const Input& /*lines*/) {
  absent();
}

template <class Op>
void Sums<Op>::enqueue_each(Queue& /*queue*/, const Op& /*op*/, const Input& /*lines*/,
                            typename Op::Result* /*results*/) {
  absent();
}

template <class Op>
PartialOf<Op> Sums<Op>::wait_for_fast_pass(Queue& /*queue*/, const Op& /*op*/, const Input& /*lines*/) {
  absent();
}

template <class Op>
void Sums<Op>::enqueue_exact_pass(Queue& /*queue*/, const Op& /*op*/, const Input& /*lines*/,
                                  ExactSum<typename Op::Result>* /*sum*/) {
  absent();
}

template <class Op>
void LargestLine<Op>::enqueue(Queue& /*queue*/, const Op& /*op*/, const Input& /*lines*/,
                              typename Op::Result* /*result*/) {
  absent();
}

template <class Op>
typename Op::Result LargestLine<Op>::wait(Queue& /*queue*/, const Op& /*op*/, const Input& /*lines*/) {
  absent();
}

PUMICE_INSTANTIATE(Whole, Nrm2);
PUMICE_INSTANTIATE(Whole, Asum);
PUMICE_INSTANTIATE(Whole, Dot);
PUMICE_INSTANTIATE(Whole, IndexOfExtreme);
PUMICE_INSTANTIATE(Whole, MaxModulus);
PUMICE_INSTANTIATE(Sums, Nrm2);
PUMICE_INSTANTIATE(Sums, Asum);
PUMICE_INSTANTIATE(Sums, Dot);
PUMICE_INSTANTIATE(LargestLine, LineSum);

}  // namespace pumice::gpu
