// Reductions under a caller's floating-point modes and threads, and on operands that end where memory does.
#include <omp.h>

#include <algorithm>
#include <cfenv>
#include <memory>
#include <thread>

#include "testing/unit/support/catalogue.hpp"
#include "testing/unit/support/checker.hpp"
#include "testing/unit/support/float_mode.hpp"
#include "testing/unit/support/mapping.hpp"

namespace pumice::test {
namespace {

// Sets a mode on the calling thread and on OpenMP's workers, which keep theirs from one region to the next.
class ModeOfTheTeam {
 public:
  explicit ModeOfTheTeam(FloatMode mode) : mode_(mode) { set_everywhere(mode); }
  ~ModeOfTheTeam() { set_everywhere({}); }
  ModeOfTheTeam(const ModeOfTheTeam&) = delete;
  ModeOfTheTeam& operator=(const ModeOfTheTeam&) = delete;

  [[nodiscard]] bool is_still_set() const {
    bool kept = true;
#pragma omp parallel reduction(&& : kept)
    kept = current_float_mode() == mode_;
    return kept;
  }

 private:
  static void set_everywhere(FloatMode mode) {
#pragma omp parallel
    set_float_mode(mode);
    set_float_mode(mode);  // LLVM's OpenMP gives the caller its old mode back after a region
  }

  FloatMode mode_;
};

class CallersEnvironment : public ReductionTest {
 protected:
  void check_in_mode(const Problem& problem, const Placed& placed, FloatMode mode) {
    const Reduction& call = problem.calls[0];
    const Caller caller(precision(), call);
    const Results results(caller, call.results(), Memory::kHost, queue());
    const auto describe = [&] {
      return caller.describe() + " [" + problem.label + "] on " + route() + ", rounding " +
             std::to_string(mode.rounding) + (mode.flushes ? ", flushing" : "");
    };
    // Here the test's own widening of a subnormal float would flush it.
    const bool blocking = !call.batch && !(mode.flushes && precision().is_single());
    Value returned{};
    double widened = 0;
    bool kept = false;
    {
      const ModeOfTheTeam team(mode);
      if (blocking) returned = caller.blocking(placed.operands(), queue());
      caller.status_form(placed.operands(), results.data(), queue());
      if (call.op == kLange) {
        magma_lange_ex(precision().element, MagmaColMajor, call.norm, call.m, call.n, placed.operands().x,
                       call.lda, &widened, queue());
      }
      kept = team.is_still_set();
    }
    if (!kept) fail(describe() + ": the mode has changed");
    if (blocking) expect_same(returned, problem.wanted[0][0], describe);
    if (call.op == kLange) expect_same({widened}, problem.wanted[0][0], [&] { return describe() + ", ex"; });
    const std::vector<Value> got = results.read();
    for (size_t k = 0; k < got.size(); ++k) expect_same(got[k], problem.wanted[0][k], describe);
  }

  // Problems of each reduction, ordinary and hard, placed for this side.
  struct Workload {
    std::vector<Problem> problems;
    std::vector<std::unique_ptr<Placed>> placed;
  };

  Workload workload(int64_t elements) {
    Workload work;
    for (const Reduction& call : every_reduction(elements)) {
      work.problems.push_back(random_problem(
          precision(), call, kind_named(random().below(2) == 0 ? "uniform" : "wide-below"), random()));
    }
    for (const Problem& problem : work.problems) {
      work.placed.push_back(std::make_unique<Placed>(problem, routes(side())[0].memory, queue()));
    }
    return work;
  }

  // Safe on any thread. Starts at a different problem for each seed.
  static void run_workload(const Workload& work, magma_queue_t on, Memory result_memory, size_t seed,
                           size_t calls) {
    for (size_t turn = 0; turn < calls; ++turn) {
      const size_t k = (turn + (seed * 7)) % work.problems.size();
      const Problem& problem = work.problems[k];
      const Reduction& call = problem.calls[0];
      const Caller caller(precision(), call);
      const Results results(caller, call.results(), result_memory, on);
      ASSERT_EQ(caller.status_form(work.placed[k]->operands(), results.data(), on), MAGMA_SUCCESS)
          << caller.describe();
      if (!call.batch) {
        ASSERT_EQ(hex(caller.blocking(work.placed[k]->operands(), on)), hex(problem.wanted[0][0]))
            << caller.describe();
      }
      const std::vector<Value> got = results.read();
      ASSERT_TRUE(std::equal(got.begin(), got.end(), problem.wanted[0].begin(), same))
          << caller.describe() << " [" << problem.label << "]: first got " << hex(got[0]) << ", want "
          << hex(problem.wanted[0][0]);
    }
  }

  void run_on_16_threads(bool share_the_queue) {
    const Workload work = workload(side() == Side::kGpu ? 50000 : 3000);
    std::vector<std::thread> threads(16);
    for (size_t t = 0; t < threads.size(); ++t) {
      threads[t] = std::thread([&, t] {
        const Library own;
        run_workload(work, share_the_queue ? queue() : own.queue(),
                     side() == Side::kGpu ? Memory::kPinned : Memory::kHost, t, work.problems.size());
      });
    }
    for (std::thread& thread : threads) thread.join();
  }
};
INSTANTIATE_TEST_SUITE_P(, CallersEnvironment, precisions_and_sides(), name_of_parameters);

constexpr std::array<FloatMode, 5> kModes{{{FE_TONEAREST, true},
                                           {FE_UPWARD, false},
                                           {FE_DOWNWARD, false},
                                           {FE_TOWARDZERO, false},
                                           {FE_UPWARD, true}}};

TEST_P(CallersEnvironment, FloatingPointModesChangeNothingAndAreKept) {
  for (const Reduction& call : every_reduction(200)) {
    for (const char* kind : {"uniform", "subnormal", "tie", "tiny-above", "wide-below"}) {
      const Problem problem = random_problem(precision(), call, kind_named(kind), random());
      on_main_routes(problem, [&](const Placed& placed) {
        for (const FloatMode mode : kModes) check_in_mode(problem, placed, mode);
      });
    }
  }
}

TEST_P(CallersEnvironment, FloatingPointModesOfWorkerThreadsChangeNothingAndAreKept) {
  for (const Reduction& call : every_reduction(threaded_elements(precision()))) {
    const bool subnormal = random().below(3) == 0;
    const Problem problem =
        random_problem(precision(), call, kind_named(subnormal ? "subnormal" : "tie"), random());
    on_main_routes(problem, [&](const Placed& placed) {
      if (omp_get_max_threads() > 1) check_in_mode(problem, placed, kModes.back());
    });
  }
}

TEST_P(CallersEnvironment, CallsInsideAnOpenMpRegion) {
  const Workload work = workload(threaded_elements(precision()));
#pragma omp parallel num_threads(4)
  run_workload(work, queue(), Memory::kHost, omp_get_thread_num(), 7);
  // One member of a team calls, while the others wait.
#pragma omp parallel num_threads(2)
#pragma omp single
  run_workload(work, queue(), Memory::kHost, 0, work.problems.size());
}

TEST_P(CallersEnvironment, SixteenThreadsOnOneQueue) { run_on_16_threads(true); }

TEST_P(CallersEnvironment, SixteenThreadsOnTheirOwnQueues) { run_on_16_threads(false); }

using GuardPages = ReductionTest;
INSTANTIATE_TEST_SUITE_P(, GuardPages, precisions_on({Side::kCpu}), name_of_parameters);

// The bytes from the pointer to the end of the last element.
int64_t extent(const Precision& precision, const Reduction& call, int64_t inc) {
  int64_t elements = 1 + ((call.n - 1) * inc);
  if (call.batch) elements += (call.batch->count - 1) * call.batch->stridex;
  if (is_matrix(call.op)) elements = ((call.n - 1) * call.lda) + call.m;
  return elements * precision.element_bytes();
}

TEST_P(GuardPages, NothingIsReadBeyondEitherEndOfAnOperand) {
  constexpr int64_t kRoom = int64_t{1} << 20;
  const Mapping x(kRoom);
  const Mapping y(kRoom);
  for (const int64_t elements : {1, 2, 3, 5, 7, 9, 15, 17, 31, 33, 63, 67, 129, 259, 1100, 17001}) {
    for (Reduction call : every_reduction(elements)) {
      if (!call.batch && !is_matrix(call.op)) call.incx = random().pick(std::array{1, 1, 2});
      const Problem problem = random_problem(
          precision(), call, kind_named(random().below(3) == 0 ? "wide-below" : "uniform"), random());
      on_main_routes(problem, [&](const Placed& placed) {
        for (const bool at_end : {false, true}) {
          const auto copy = [&](const Mapping& mapping, const std::byte* source, int64_t bytes) {
            std::byte* start = mapping.data() + (at_end ? kRoom - bytes : 0);
            std::copy_n(source, bytes, start);
            return start;
          };
          const Operands guarded{
              copy(x, placed.operands().x, extent(precision(), call, call.incx)),
              has_y(call.op) ? copy(y, placed.operands().y, extent(precision(), call, 1)) : nullptr};
          check_placed(call, guarded, problem.wanted[0], problem.label);
        }
      });
    }
  }
}

}  // namespace
}  // namespace pumice::test
