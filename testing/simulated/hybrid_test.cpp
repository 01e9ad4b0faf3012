// The size rule, and the copies that it makes. The host's BLAS stands in for cuBLAS.
#include <array>
#include <vector>

#include "control/memory/scratch.hpp"
#include "control/routing/routing.hpp"
#include "interface/blas/hybrid.hpp"
#include "magmablas/vendor/blas.hpp"
#include "testing/simulated/fixture.hpp"

namespace pumice::vendor {

template <class T>
void BlasLibrary<T>::on_gpu(const Executor& executor, Routine routine, Arguments<T> arguments) {
  run(executor.host(), routine, arguments);
}

PUMICE_INSTANTIATE_MEMBER(BlasLibrary, on_gpu);

}  // namespace pumice::vendor

namespace pumice::test {
namespace {

constexpr DenseWork kLarge{Dense::kLu, 1 << 20, 1 << 20, 1 << 20};
constexpr DenseWork kSmall{Dense::kLu, 1, 1, 1};

TEST(SizeRule, GoesByTheHarmonicMeanOfTheSizes) {
  for (const Dense kind : {Dense::kProduct, Dense::kLu, Dense::kCholesky, Dense::kQr, Dense::kEigen}) {
    const int64_t n = gpu_min_order(kind);
    if (n < 16) continue;
    EXPECT_TRUE(worth_offloading({kind, n, n, n}, false));
    EXPECT_FALSE(worth_offloading({kind, n - 1, n - 1, n - 1}, false));
    EXPECT_TRUE(worth_offloading({kind, 3 * n / 4, 3 * n / 4, 3 * n / 4}, true));
    EXPECT_TRUE(worth_offloading({kind, 100 * n, 100 * n, n / 2}, false));
    EXPECT_FALSE(worth_offloading({kind, int64_t{1} << 31, int64_t{1} << 31, 1}, true));
  }
}

class SimulatedHybrid : public SimulatedTest {
 protected:
  // More than the queue's own workspace holds, and three strips.
  static constexpr magma_int_t kOrder = 1030;
  static constexpr magma_int_t kLd = kOrder + 1;

  // Adds 1 to every entry of what it gets, as the GPU's stream comes to it.
  static void add_one(const Executor& executor, Matrix<double> a) {
    const auto work = [a] {
      for (magma_int_t j = 0; j < a.columns; ++j) {
        for (double* entry = a.at(0, j); entry != a.at(a.rows, j); ++entry) *entry += 1;
      }
    };
    executor.on_gpu() ? enqueue(executor.stream(), work) : work();
  }

  template <class Body>
  void run(const DenseWork& work, const Body& body, magma_uplo_t part = MagmaFull) {
    blas::run_hybrid({"routine", queue}, work, body,
                     Output<double>(1, matrix.data(), kLd).sized(kOrder, kOrder, part));
  }

  // Whether that part holds `value`, and all the rest 0.
  [[nodiscard]] bool holds(double value, magma_uplo_t part = MagmaFull) const {
    const double* entry = matrix.data();
    for (magma_int_t j = 0; j < kOrder; ++j) {
      for (magma_int_t i = 0; i < kLd; ++i) {
        const bool inside = i < kOrder && (part == MagmaFull || (part == MagmaUpper ? i <= j : i >= j));
        if (*entry++ != (inside ? value : 0)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] magma_route_t route() const { return queue->last_route(); }

  std::vector<double> matrix = std::vector<double>(size_t{kLd} * kOrder);
};

TEST_F(SimulatedHybrid, LargeWorkMovesAndSmallWorkStays) {
  run(kSmall, add_one);
  EXPECT_EQ(route(), MagmaRouteCPU);
  run(kLarge, add_one);
  EXPECT_EQ(route(), MagmaRouteGPU);
  EXPECT_TRUE(holds(2));
}

TEST_F(SimulatedHybrid, WorkWhoseLibraryIsMissingStaysOnTheCpu) {
  magma_queue_set_math(queue, MagmaMathVendor);
  simulation().has_cusolver = false;
  run(kLarge, add_one);
  simulation().has_cusolver = true;
  EXPECT_EQ(route(), MagmaRouteCPU);
  EXPECT_TRUE(holds(1));
}

TEST_F(SimulatedHybrid, OnlyTheTriangleComesBack) {
  for (const magma_uplo_t part : {MagmaLower, MagmaUpper}) {
    matrix.assign(matrix.size(), 0);
    run(kLarge, add_one, part);
    run(kLarge, add_one, part);
    EXPECT_TRUE(holds(2, part));
  }
}

TEST_F(SimulatedHybrid, AForcedRouteWinsAndDeviceDataOtherwiseStays) {
  magma_queue_set_route(queue, MagmaRouteGPU);
  run(kSmall, add_one);
  EXPECT_EQ(route(), MagmaRouteGPU);
  pretend(matrix.data(), matrix.size() * sizeof(double), {Residency::kDevice, 0});
  for (const magma_route_t forced : {MagmaRouteCPU, MagmaRouteAuto}) {
    magma_queue_set_route(queue, forced);
    run(kSmall, [&](const Executor& executor, Matrix<double> a) {
      EXPECT_EQ(executor.on_gpu(), forced == MagmaRouteAuto);
      EXPECT_EQ(a.data == matrix.data(), executor.on_gpu());
      add_one(executor, a);
    });
  }
  forget(matrix.data());
  EXPECT_TRUE(holds(3));
}

TEST_F(SimulatedHybrid, ARoutineOfOneProcessorRunsThere) {
  magma_queue_set_route(queue, MagmaRouteGPU);
  run({Dense::kLu, kOrder, kOrder, kOrder, MagmaRouteCPU}, add_one);
  EXPECT_EQ(route(), MagmaRouteCPU);
  magma_queue_set_route(queue, MagmaRouteAuto);
  run({Dense::kLu, 1, 1, 1, MagmaRouteGPU}, add_one);
  EXPECT_EQ(route(), MagmaRouteGPU);
  EXPECT_TRUE(holds(2));
}

TEST_F(SimulatedHybrid, AnyNumberOfOperandsOfAnyTypesTravel) {
  std::array<float, 5> terms{1, 2, 3, 4, 5};
  Complex<double> sum{0, 1};
  const auto term = [&](int k) { return Input<float>(k + 2, &terms[k]).sized(1, 1); };
  const auto add = [](const Executor& executor, Matrix<Complex<double>> into, auto... each) {
    EXPECT_EQ((magma_is_devptr(each.data) + ...), 5);
    enqueue(executor.stream(), [=] { into.data->re = (*each.data + ...); });
    return 7;
  };
  EXPECT_EQ(blas::run_hybrid({"routine", queue}, kLarge, add, Output<Complex<double>>(1, &sum).sized(1, 1),
                             term(0), term(1), term(2), term(3), term(4)),
            7);
  EXPECT_EQ(std::pair(sum.re, sum.im), std::pair(15.0, 1.0));
}

TEST_F(SimulatedHybrid, ARepeatedCallAllocatesNothing) {
  run(kLarge, add_one, MagmaLower);
  const int allocations = simulation().allocations;
  run(kLarge, add_one, MagmaLower);
  EXPECT_EQ(simulation().allocations, allocations);
}

TEST_F(SimulatedHybrid, WorkThatTheGpuHasNoRoomForStartsAfreshOnTheCpu) {
  const auto greedy = [](const Executor& executor, Matrix<double> a) {
    add_one(executor, a);
    if (executor.on_gpu()) Scratch(executor).take_matrix<double>(1 << 15, 1 << 15);
  };
  run(kLarge, greedy);
  EXPECT_EQ(route(), MagmaRouteCPU);
  EXPECT_TRUE(holds(1));

  magma_queue_set_route(queue, MagmaRouteGPU);
  EXPECT_EQ(thrown_by([&] { run(kLarge, greedy); }).code(), MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_TRUE(holds(1));
}

TEST_F(SimulatedHybrid, AVendorThatFailsBesideALargeCopyLeavesTheWorkToTheCpu) {
  simulation().full = true;
  run(kLarge, [](const Executor& executor, Matrix<double> a) {
    if (executor.on_gpu()) fail(MAGMA_ERR_UNKNOWN, "no room to load a kernel");
    add_one(executor, a);
  });
  EXPECT_FALSE(simulation().full.exchange(false)) << "the copy was too large to keep";
  EXPECT_TRUE(holds(1));
}

TEST_F(SimulatedHybrid, OnceCudaHasShutDownLargeWorkStaysOnTheCpu) {
  simulation().shut_down = true;
  const Error error = thrown_by([&] { run(kLarge, add_one); });
  simulation().shut_down = false;
  EXPECT_EQ(error.code(), MAGMA_SUCCESS) << error.what();
  EXPECT_TRUE(holds(1));
}

TEST_F(SimulatedHybrid, AMatrixThatTheGpuHasNoRoomForStaysOnTheCpu) {
  // Its entries are never touched.
  constexpr magma_int_t kVast = 1 << 15;
  const auto is_in_place = [&](const Executor& executor, Matrix<double> a) {
    EXPECT_TRUE(!executor.on_gpu() && a.data == matrix.data());
  };
  blas::run_hybrid({"routine", queue}, kLarge, is_in_place,
                   Output<double>(1, matrix.data(), kVast).sized(kVast, kVast));
  EXPECT_EQ(route(), MagmaRouteCPU);
}

TEST_F(SimulatedHybrid, WhicheverAllocationFailsTheMatrixIsWholeOrDone) {
  double done = 0;
  for (int allocation = 0; allocation < 8; ++allocation) {
    simulation().allocations_until_failure = allocation;
    const Error error = thrown_by([&] { run(kLarge, add_one); });
    simulation().allocations_until_failure = -1;
    if (error.code() == MAGMA_SUCCESS) ++done;
    EXPECT_TRUE(holds(done)) << error.what();
  }
}

TEST_F(SimulatedHybrid, AFailedGpuLeavesTheMatrixWhole) {
  const auto breaking = [](const Executor& executor, Matrix<double> a) {
    add_one(executor, a);
    simulation().broken = true;
  };
  EXPECT_EQ(thrown_by([&] { run(kLarge, breaking); }).code(), MAGMA_ERR_UNKNOWN);
  EXPECT_EQ(thrown_by([&] { run(kLarge, add_one); }).code(), MAGMA_ERR_UNKNOWN);
  EXPECT_TRUE(holds(0));
}

TEST_F(SimulatedHybrid, BlasThreeObeysAForcedRouteExceptInACapture) {
  const auto square = [&](float* a, float* c) {
    magma_sgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 1, a, 1, a, 1, 1, c, 1, queue);
  };
  float sum = 1;
  magma_queue_set_math(queue, MagmaMathVendor);
  magma_queue_set_route(queue, MagmaRouteGPU);
  square(&host, &sum);
  EXPECT_EQ(std::pair(route(), sum), std::pair(MagmaRouteGPU, 10.0F));
  magma_queue_set_route(queue, MagmaRouteCPU);
  square(pinned, device);
  EXPECT_EQ(std::pair(route(), *device), std::pair(MagmaRouteCPU, 5.0F));
  simulation().capturing = magma_queue_get_cuda_stream(queue);
  square(pinned, device);
  EXPECT_EQ(route(), MagmaRouteGPU);
}

}  // namespace
}  // namespace pumice::test
