// Without CUDA no call is routed to the GPU, but the entry points still name its engines.
#include "magmablas/common/no_gpu.hpp"
#include "magmablas/reductions/cuda/engines.hpp"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice::gpu {

template <class Op>
void Whole<Op, true>::enqueue(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/,
                              typename Op::Result* /*result*/) {
  fail_without_cuda();
}

template <class Op>
typename Op::Result Whole<Op, true>::wait(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/) {
  fail_without_cuda();
}

template <class Op>
void EachLine<Op, true>::enqueue(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/,
                                 typename Op::Result* /*results*/) {
  fail_without_cuda();
}

template <class Op>
PartialOf<Op> Unrounded<Op, true>::wait_for_fast(Queue& /*queue*/, const Op& /*op*/,
                                                 const LinesOf<Op>& /*lines*/) {
  fail_without_cuda();
}

template <class Op>
void Unrounded<Op, true>::enqueue_exact(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/,
                                        ExactSumOf<Op>* /*sum*/) {
  fail_without_cuda();
}

template <class Op>
void UnroundedLines<Op, true>::enqueue_fast(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/,
                                            PartialOf<Op>* /*sums*/) {
  fail_without_cuda();
}

template <class Op>
void LargestLine<Op, true>::enqueue(Queue& /*queue*/, const Op& /*op*/, const LinesOf<Op>& /*lines*/,
                                    typename Op::Result* /*result*/) {
  fail_without_cuda();
}

template <class Op>
typename Op::Result LargestLine<Op, true>::wait(Queue& /*queue*/, const Op& /*op*/,
                                                const LinesOf<Op>& /*lines*/) {
  fail_without_cuda();
}

PUMICE_FOR_EACH_REDUCTION(PUMICE_INSTANTIATE_ENGINES)

}  // namespace pumice::gpu
