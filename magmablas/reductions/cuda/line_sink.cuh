// What becomes of the lines' sums: each is stored, or only the largest is kept. A line that the fast pass
// leaves undecided goes on a list for exact_lines_kernel, or stays with its thread if the block finishes it.
#pragma once

#include "magmablas/reductions/cuda/task.cuh"
#include "magmablas/reductions/ops/extremes.hpp"
#include "magmablas/reductions/ops/steps.hpp"

namespace pumice::gpu {

// The most undecided lines that the fast pass lists.
inline constexpr std::int64_t kListedLines = 32768;
inline constexpr int kMarksInWord = 32;

// Whether the kernels of the fast pass are compiled with an exact pass of their own.
template <class Op>
inline constexpr bool kMayFinishInBlock = Op::kSharesY && !kIsComplex<typename Op::Item>;

template <class Op>
struct LineTask : Task<Op, Scope::kLines> {
  using Task<Op, Scope::kLines>::Task;

  // Unless `slots` is 1, the fast pass leaves that many partials for each line, to be merged by slots_kernel.
  int slots = 1;
  PartialOf<Op>* partials = nullptr;
  std::int64_t* undecided = nullptr;
  // A bit for each line that is undecided, where their list could overflow and no line may be finished twice.
  unsigned* marks = nullptr;
  // Each block takes one group of lines, and no exact_lines_kernel follows.
  bool finishes_in_block = false;
};

// One for each thread.
template <class Op>
class LineSink {
 public:
  using Result = typename Op::Result;
  using Real = RealOf<Result>;

  __device__ explicit LineSink(const LineTask<Op>& task) : task_(task) {}

  __device__ __forceinline__ void take_result(std::int64_t line, const Result& result) {
    if (keeps_largest()) return largest_.merge({magnitude_bits(real_part(result))});
    static_cast<Result*>(task_.output)[task_.op.place_of(line)] = result;
  }

  __device__ __forceinline__ void take_partial(std::int64_t line, const PartialOf<Op>& sum) {
    if (Op::kAnswersWhole && task_.goal == Goal::kFastPartial) {
      static_cast<PartialOf<Op>*>(task_.output)[line] = sum;
      return;
    }
    const Bracket<Result> bracket = bracket_of_line(task_.op, sum, task_.lines, line);
    if (is_settled(bracket)) return take_result(line, bracket.low);
    if (keeps_largest() && real_part(bracket.high) <= bit_cast<Real>(largest_.rank)) return;
    if (kMayFinishInBlock<Op> && task_.finishes_in_block) {
      kept_line_ = static_cast<int>(line);
      return;
    }
    const AtomicWord place = atomicAdd(&task_.counters->lines.undecided, 1);
    if (place < kListedLines) task_.undecided[place] = line;
    if (task_.marks != nullptr) atomicOr(&task_.marks[line / kMarksInWord], 1U << line % kMarksInWord);
  }

  // Negative if there is none.
  [[nodiscard]] __device__ int kept_line() const { return kept_line_; }

  // `sum` covers the line's body.
  __device__ __forceinline__ void take_body(std::int64_t line, PartialOf<Op> sum) {
    if (line < task_.lines.diagonal_length()) add_diagonal_item(task_.op, task_.lines, line, sum);
    take_partial(line, sum);
  }

  // The whole block calls it when its part of a pass is done. If lines are left undecided after the fast
  // pass, a waiting host gets a result that asks for the exact one.
  __device__ __forceinline__ void close(Pass pass) {
    if (!keeps_largest() && pass == Pass::kFast) return;
    LineCounters& counters = task_.counters->lines;
    if (keeps_largest()) {
      merge_threads(largest_, kBlockThreads);
      if (threadIdx.x == 0 && largest_.rank != 0) atomicMax(&counters.largest, AtomicWord{largest_.rank});
    }
    if (!arrives_last(&counters.blocks_done, 1, gridDim.x * gridDim.y) || threadIdx.x != 0) return;

    const auto largest = bit_cast<Real>(static_cast<BitsOf<Real>>(__ldcg(&counters.largest)));
    if (pass == Pass::kFast && __ldcg(&counters.undecided) != 0) {
      if (task_.waits) task_.deliver(largest, Pass::kExact);
      return;
    }
    counters.undecided = 0;
    counters.largest = 0;
    if (keeps_largest()) task_.deliver(largest, pass);
  }

 private:
  [[nodiscard]] __device__ bool keeps_largest() const {
    return Op::kAnswersLargestLine && task_.goal == Goal::kLargest;
  }

  const LineTask<Op>& task_;
  HighestRank<BitsOf<Real>> largest_{};
  int kept_line_ = -1;
};

}  // namespace pumice::gpu
