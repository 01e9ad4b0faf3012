// Without CUDA no call is routed to the GPU, but the entry points still name its engines.
#include "control/errors/error.hpp"
#include "magmablas/reductions/cuda/engines.hpp"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice::gpu {
namespace {

[[noreturn]] void absent() { fail(MAGMA_ERR_NOT_SUPPORTED, "this build has no GPU kernels"); }

}  // namespace

template <class Op>
void Whole<Op, true>::enqueue(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/,
                              typename Op::Result* /*result*/) {
  absent();
}

template <class Op>
typename Op::Result Whole<Op, true>::wait(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/) {
  absent();
}

template <class Op>
void EachLine<Op, true>::enqueue(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/,
                                 typename Op::Result* /*results*/) {
  absent();
}

template <class Op>
PartialOf<Op> Unrounded<Op, true>::wait_for_fast(Queue& /*queue*/, const Op& /*op*/,
                                                 const LinesOf<Op>& /*lines*/) {
  absent();
}

template <class Op>
void Unrounded<Op, true>::enqueue_exact(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/,
                                        ExactSumOf<Op>* /*sum*/) {
  absent();
}

template <class Op>
void UnroundedLines<Op, true>::enqueue_fast(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/,
                                            PartialOf<Op>* /*sums*/) {
  absent();
}

template <class Op>
void LargestLine<Op, true>::enqueue(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/,
                                    typename Op::Result* /*result*/) {
  absent();
}

template <class Op>
typename Op::Result LargestLine<Op, true>::wait(Queue& /*queue*/, const Op& /*op*/,
                                                const LinesOf<Op>& /*lines*/) {
  absent();
}

PUMICE_FOR_EACH_REDUCTION(PUMICE_INSTANTIATE_ENGINES)

}  // namespace pumice::gpu
