// Every routine of the updates and the BLAS against the host's BLAS or LAPACK, over whole arrays with their
// padding.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <deque>
#include <string>
#include <tuple>

#include "testing/routines/routine.hpp"
#include "testing/support/random.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

namespace described = tester::described;
using described::Arguments;
using described::Family;
using described::Problem;
using described::Routine;
using described::Scalar;
using Arrays = std::vector<described::Bytes>;

// Enough for each of trsm's 24 sets of options to come up three times.
constexpr int kSmallCases = 72;
// Pinned and managed memory run the same kernels as host and device memory, far more slowly.
constexpr int kShareOnSlowMemory = 7;

// Around the borders of packs, tiles, blocks and runs of row swaps.
magma_int_t draw_size(const Routine& routine, Random& random) {
  if (routine.family == Family::kVector || routine.key() == "zlarfg") {
    return random.pick(
        std::array{0, 1, 2, 3, 4, 5, 7, 33, 511, 512, 513, 1023, 1025, 2047, 2048, 2081, 4099});
  }
  if (routine.is_blas()) return random.pick(std::array{0, 1, 2, 5, 17, 33, 40});
  return random.pick(std::array{0, 1, 2, 3, 4, 8, 9, 16, 17, 31, 32, 33, 63, 64, 65, 129});
}

// The options count through all their combinations, and the rest is drawn.
Arguments small_case(const Routine& routine, tester::Precision precision, int index, Random& random) {
  const auto next = [&index](bool taken, auto choices) {
    if (!taken) return choices[0];
    const auto choice = choices[index % choices.size()];
    index /= static_cast<int>(choices.size());
    return choice;
  };
  constexpr std::array kTransposes{MagmaNoTrans, MagmaTrans, MagmaConjTrans};
  const std::array scalars{Scalar(0),        Scalar(1),          Scalar(-0.8),
                           Scalar(0.3, 1.2), Scalar(-1.3, -0.4), Scalar(0.6, 0.7)};
  Arguments a;
  a.precision = precision;
  a.uplo = routine.takes("full") ? next(true, std::array{MagmaFull, MagmaUpper, MagmaLower})
                                 : next(routine.takes("upper"), std::array{MagmaLower, MagmaUpper});
  a.side = next(routine.takes("side"), std::array{MagmaLeft, MagmaRight});
  a.diag = next(routine.takes("diag"), std::array{MagmaNonUnit, MagmaUnit});
  a.transa = next(routine.takes("transa"), kTransposes);
  a.transb = next(routine.takes("transb"), kTransposes);
  a.m = draw_size(routine, random);
  a.n = draw_size(routine, random);
  a.k = draw_size(routine, random);
  a.incx = random.pick(std::array{1, 1, 1, 1, -1, 2, -3});
  a.incy = random.pick(std::array{a.incx, a.incx, magma_int_t{1}, magma_int_t{-1}, magma_int_t{3}});
  a.pad = random.pick(std::array{0, 0, 1, 3, 4});
  a.alpha = random.pick(scalars);
  a.beta = random.pick(scalars);
  return a;
}

// Large enough for threads, long columns, many blocks, and more than 65,535 rows or columns.
std::vector<std::array<magma_int_t, 3>> large_sizes(const Routine& routine) {
  if (routine.is_blas()) return {{130, 97, 75}};
  if (routine.family == Family::kVector || routine.key() == "zlarfg") return {{0, 70001, 0}, {0, 66000, 0}};
  if (routine.dimensions == 1) return {{0, 257, 0}, {0, 320, 0}};
  if (routine.dimensions == 3) return {{400, 131, 300}, {3, 66001, 3}};
  return {{2, 66001, 0}, {66001, 2, 0}, {2101, 37, 0}, {13, 2600, 0}, {300, 261, 0}};
}

std::string describe(const Problem& problem) {
  const Arguments& a = problem.arguments();
  const magmaDoubleComplex alpha = a.alpha;
  const magmaDoubleComplex beta = a.beta;
  return (::testing::Message() << problem.routine().name(a.precision) << " m " << a.m << " n " << a.n << " k "
                               << a.k << " inc " << a.incx << "," << a.incy << " pad " << a.pad << " options "
                               << a.uplo << "," << a.side << "," << a.diag << "," << a.transa << ","
                               << a.transb << " alpha " << alpha.x << " beta " << beta.x)
      .GetString();
}

class RoutineReference : public RouteTest, public ::testing::WithParamInterface<std::tuple<size_t, Side>> {
 protected:
  [[nodiscard]] Side side() const override { return std::get<1>(GetParam()); }

  // Runs our routine on copies of the arrays, each at a random alignment between two guard zones.
  Arrays run(const Problem& problem, const Arrays& inputs, Memory memory) {
    constexpr std::byte kGuard{0x5a};
    constexpr size_t kGuardBytes = 256;
    std::deque<Buffer<std::byte>> buffers;
    std::vector<size_t> starts;
    described::Places places;
    for (size_t i = 0; i < inputs.size(); ++i) {
      const tester::Precision precision = problem.shapes()[i].precision;
      // Only cuBLAS needs a complex number aligned to more than its real type.
      const int64_t unit = problem.routine().is_blas() ? element_bytes(precision) : real_bytes(precision);
      starts.push_back(kGuardBytes + (unit * random_.pick(std::array{0, 0, 0, 1, 2, 3, 4, 6})));
      described::Bytes framed(starts[i] + inputs[i].size() + kGuardBytes, kGuard);
      std::copy(inputs[i].begin(), inputs[i].end(), framed.data() + starts[i]);
      places.at(i) = {buffers.emplace_back(memory, framed, queue()).data() + starts[i],
                      problem.shapes()[i].ld};
    }
    EXPECT_EQ(problem.routine().ours(problem.arguments(), places, queue()), 0);
    EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS) << magma_get_last_error_message();

    Arrays results;
    for (size_t i = 0; i < inputs.size(); ++i) {
      const described::Bytes framed = buffers[i].read();
      const std::byte* first = framed.data() + starts[i];
      const std::byte* last = first + inputs[i].size();
      results.emplace_back(first, last);
      EXPECT_EQ(std::count(first - kGuardBytes, first, kGuard) + std::count(last, last + kGuardBytes, kGuard),
                2 * kGuardBytes)
          << "wrote outside array " << i;
    }
    return results;
  }

  void check(const Problem& problem, bool on_slow_memory) {
    SCOPED_TRACE(describe(problem));
    const Arrays inputs = problem.make_arrays(random_.bits());
    Arrays want = inputs;
    problem.routine().reference(problem.arguments(), problem.places_of(want));
    Arrays on_host = inputs;
    if (!problem.routine().is_blas())
      problem.routine().ours(problem.arguments(), problem.places_of(on_host), queue());

    for (const Route& route : routes_) {
      if (!on_slow_memory && (route.memory == Memory::kPinned || route.memory == Memory::kManaged)) continue;
      const ScopedRoute scope(route, queue());
      const Arrays got = run(problem, inputs, route.memory);
      EXPECT_LE(problem.error(got, want), problem.tolerance()) << route.name;
      EXPECT_TRUE(problem.routine().is_blas() || problem.error(got, on_host) == 0)
          << route.name << " differs from the host";
    }
  }

  Random random_{std::get<0>(GetParam())};
  std::vector<Route> routes_ = update_routes(std::get<1>(GetParam()));
};

TEST_P(RoutineReference, Agrees) {
  const Routine& routine = described::all_routines()[std::get<0>(GetParam())];
  magma_get_last_error();
  for (const tester::Precision precision : tester::kPrecisions) {
    if (routine.name(precision) == nullptr) continue;
    int index = 0;
    for (; index < kSmallCases && !HasFailure(); ++index) {
      check({routine, small_case(routine, precision, index, random_)}, index % kShareOnSlowMemory == 0);
    }
    for (const auto& [m, n, k] : large_sizes(routine)) {
      Arguments a = small_case(routine, precision, index + static_cast<int>(precision), random_);
      std::tie(a.m, a.n, a.k, a.alpha) = std::tuple(m, n, k, Arguments().alpha);
      check({routine, a}, index++ == kSmallCases);
    }
  }
}

std::string name_by_routine(const ::testing::TestParamInfo<RoutineReference::ParamType>& info) {
  return std::string(described::all_routines()[std::get<0>(info.param)].key()) + "_" +
         side_name(std::get<1>(info.param));
}

INSTANTIATE_TEST_SUITE_P(, RoutineReference,
                         ::testing::Combine(::testing::Range(size_t{0}, described::all_routines().size()),
                                            both_sides()),
                         name_by_routine);

}  // namespace
}  // namespace pumice::test
