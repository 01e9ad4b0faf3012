// Inputs on which OpenBLAS, called directly, hangs, crashes or gives a wrong answer.
#include <omp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <deque>
#include <thread>
#include <vector>

#include "magmablas/vendor/argument.hpp"
#include "testing/routines/placed_trial.hpp"
#include "testing/unit/support/mapping.hpp"
#include "testing/unit/support/math_setting.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

TEST(HostBlas, AForkedChildGetsTheProductAndTheFactors) {
  static constexpr magma_int_t kOrder = 200;
  const Library library;
  const auto is_right = [&] {
    const std::vector<double> ones(size_t{kOrder} * kOrder, 1);
    std::vector<double> c(ones.size());
    magma_dgemm(MagmaNoTrans, MagmaNoTrans, kOrder, kOrder, kOrder, 1, ones.data(), kOrder, ones.data(),
                kOrder, 0, c.data(), kOrder, library.queue());
    const bool multiplied = std::all_of(c.begin(), c.end(), [](double entry) { return entry == kOrder; });
    for (size_t i = 0; i < c.size(); i += kOrder + 1) c[i] = 256;
    const bool factored = magma_dpotrf(MagmaLower, kOrder, c.data(), kOrder, nullptr) == 0 && c[0] == 16;
    return magma_dnrm2(kOrder * kOrder, ones.data(), 1, library.queue()) == kOrder && multiplied &&
           factored && omp_get_max_threads() == 2;
  };
  const int threads = omp_get_max_threads();
  omp_set_num_threads(2);
  const auto both_are_right = [&] {
    return std::all_of(kMathSettings.begin(), kMathSettings.end(), [&](magma_math_t math) {
      const ScopedMath scope(math, library.queue());
      return is_right();
    });
  };
  EXPECT_TRUE(both_are_right());  // starts the threads that the child will lack
  const pid_t child = fork();
  if (child == 0) {
    alarm(30);
    _exit(both_are_right() ? 0 : 1);
  }
  omp_set_num_threads(threads);
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
}

TEST(HostBlas, OnlySoManyThreadsAreInsideItAtOnce) {
  std::atomic<int> inside{0};
  std::vector<std::thread> threads(size_t{2} * vendor::HostTurn::kMostHolders);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      const vendor::HostTurn turn;
      EXPECT_LE(++inside, vendor::HostTurn::kMostHolders);
      const vendor::HostTurn nested;
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      --inside;
    });
  }
  for (std::thread& thread : threads) thread.join();
}

TEST(HostBlasHuge, ABatchMayHaveMoreThreadsThanTheLibraryHasBuffers) {
  const Library library;
  const ScopedMath math(MagmaMathVendor, library.queue());
  Arguments a;
  a.m = a.n = 200;
  a.batch = 256;
  const Trial trial(routine_named("zgetrf_batched"), a);
  Arrays inputs = trial.make_arrays(0);
  const Arrays want = PlacedTrial(trial, inputs, Memory::kHost, library.queue()).run();
  const int threads = omp_get_max_threads();
  omp_set_num_threads(128);
  const Arrays got = PlacedTrial(trial, inputs, Memory::kHost, library.queue()).run();
  omp_set_num_threads(threads);
  EXPECT_TRUE(got[1] == want[1]) << "the pivots";
}

TEST(HostBlas, AnOperandWithNoRowsMayHaveALeadingDimensionOfZero) {
  const Library library;
  magma_get_last_error();
  double c = 3;
  magmablas_dgemm(MagmaTrans, MagmaNoTrans, 1, 1, 0, 1, nullptr, 0, nullptr, 0, 2, &c, 1, library.queue());
  magmablas_dsyrk(MagmaLower, MagmaTrans, 1, 0, 1, nullptr, 0, 2, &c, 1, library.queue());
  magmablas_dgemv(MagmaNoTrans, 0, 1, 1, nullptr, 0, &c, 1, 2, nullptr, 1, library.queue());
  EXPECT_EQ(magma_dgemv_exact(MagmaTrans, 0, 1, 1, nullptr, 0, nullptr, 1, 2, &c, 1, library.queue()), 0);
  EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS);
  EXPECT_EQ(c, 24);
}

TEST(HostBlasHuge, AStridedVectorMayBeLongerThanTheLibrarysBuffer) {
  constexpr int64_t kLength = 17825792;
  const Library library;
  const ScopedMath math(MagmaMathVendor, library.queue());
  const Mapping x_memory(2 * kLength * sizeof(double));
  const Mapping a_memory(kLength * sizeof(double));
  auto* x = reinterpret_cast<double*>(x_memory.data());
  auto* a = reinterpret_cast<double*>(a_memory.data());
  x[0] = 1;
  x[2 * (kLength - 1)] = 2;
  const double y = 3;
  magma_dger(kLength, 1, 1, x, 2, &y, 1, a, kLength, library.queue());
  EXPECT_EQ(a[0], 3);
  EXPECT_EQ(a[kLength - 1], 6);
  EXPECT_EQ(std::count(a, a + kLength, 0), kLength - 2);

  // The same memory holds half as many complex entries, of which only the first in x is not 0.
  const magmaDoubleComplex i = MAGMA_Z_MAKE(0, 1);
  magma_zgeru(kLength / 2, 1, MAGMA_Z_ONE, reinterpret_cast<magmaDoubleComplex*>(x), 2, &i, 1,
              reinterpret_cast<magmaDoubleComplex*>(a), kLength / 2, library.queue());
  EXPECT_EQ(a[1], 1);
  EXPECT_EQ(std::count(a, a + kLength, 0), kLength - 3);
}

// Each array ends where unreadable pages begin.
void run_against_guard_pages(const Trial& trial, magma_queue_t queue) {
  constexpr size_t kMappedBytes = size_t{1} << 16;
  static std::deque<Mapping> mappings;
  const Arrays inputs = trial.make_arrays(1);
  Places places;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (i == mappings.size()) mappings.emplace_back(kMappedBytes);
    places.push_back(trial.place(i, mappings[i].data() + kMappedBytes - inputs[i].size()));
    std::copy(inputs[i].begin(), inputs[i].end(), places.at(i).data);
  }
  ASSERT_EQ(trial.call(places, queue), 0);
  Arrays got;
  for (size_t i = 0; i < inputs.size(); ++i)
    got.emplace_back(places.at(i).data, places.at(i).data + inputs[i].size());
  // The reference is the library at fault, and gets room to read on.
  Arrays roomy = inputs;
  for (Bytes& array : roomy) array.reserve(2 * kMappedBytes);
  EXPECT_LE(trial.error(got, trial.standard(std::move(roomy))), trial.tolerance())
      << trial.routine().name(trial.arguments().precision);
}

TEST(HostBlas, NothingIsReadPastAnArray) {
  const Library library;
  for (const Routine& routine : Registry<Routine>::all()) {
    if (!routine.family.counts_flops || routine.takes("batch")) continue;
    for (const Precision& precision : kPrecisions) {
      for (int options = 0; options < 8 && routine.name(precision) != nullptr; ++options) {
        Arguments a;
        a.precision = precision;
        // OpenBLAS's gemv reads too far where the rows leave 2 over from a multiple of 4.
        a.m = options % 4 == 0 ? 6 : 34;
        a.n = a.k = options % 4 == 0 ? 3 : 34;
        a.uplo = options % 2 == 0 ? MagmaLower : MagmaUpper;
        a.side = options % 4 < 2 ? MagmaLeft : MagmaRight;
        a.transa = options < 4 ? MagmaNoTrans : MagmaConjTrans;
        a.incx = a.incy = options % 2 == 0 ? 1 : 2;
        for (const magma_math_t math : kMathSettings) {
          const ScopedMath scope(math, library.queue());
          run_against_guard_pages({routine, a}, library.queue());
        }
      }
    }
  }
}

TEST(HostBlas, CholeskyNamesANanPivotThatReachesNoLaterOne) {
  const ScopedMath math(MagmaMathVendor, nullptr);
  for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
    for (const float last : {4.0F, -4.0F}) {
      std::array<float, 9> a{4, 1, 1, 1, NAN, 1, 1, 1, last};
      EXPECT_EQ(magma_spotrf(uplo, 3, a.data(), 3, nullptr), 2) << uplo << " " << last;
    }
  }
}

using VendorBlas = UpdateTest;

TEST_P(VendorBlas, ABetaOfNanGivesNan) {
  const ScopedMath math(MagmaMathVendor, queue());
  for (const char* key :
       {"zgemv", "zhemv", "zgemm", "zsymm", "zhemm", "zsyrk", "zherk", "zsyr2k", "zher2k"}) {
    for (const Precision& precision : kPrecisions) {
      if (routine_named(key).name(precision) == nullptr) continue;
      Arguments a;
      a.precision = precision;
      a.m = a.n = a.k = 9;
      a.beta = Scalar(kNan, 0);
      const Trial trial(routine_named(key), a);
      const Bytes result = PlacedTrial(trial, trial.make_arrays(1), memory(), queue()).run().back();
      for (int64_t i = 0; i < a.m; ++i)
        EXPECT_TRUE(std::isnan(precision.load(result.data(), i).re)) << trial.routine().name(precision);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, VendorBlas, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test
