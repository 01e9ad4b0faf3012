// Every described routine against the host's BLAS or LAPACK, over whole arrays with their padding.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <deque>
#include <numeric>
#include <string>
#include <tuple>

#include "testing/routines/routine.hpp"
#include "testing/support/random.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

// Pinned and managed memory run the same kernels as host and device memory, far more slowly.
constexpr int kShareOnSlowMemory = 7;

// The options count through all their combinations, and the rest is drawn.
Arguments small_case(const Routine& routine, Precision precision, int index, Random& random) {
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
  a.jobz = next(routine.takes("jobz"), std::array{MagmaVec, MagmaNoVec});
  a.itype = next(routine.takes("itype"), std::array{1, 2, 3});
  a.m = random.pick(routine.family.small_sizes);
  a.n = random.pick(routine.family.small_sizes);
  a.k = random.pick(routine.family.small_sizes);
  a.incx = random.pick(std::array{1, 1, 1, 1, -1, 2, -3});
  a.incy = random.pick(std::array{a.incx, a.incx, magma_int_t{1}, magma_int_t{-1}, magma_int_t{3}});
  a.pad = random.pick(std::array{0, 0, 1, 3, 4});
  a.alpha = random.pick(scalars);
  a.beta = random.pick(scalars);
  a.batch = random.pick(std::array{0, 1, 2, 5, 33});
  return a;
}

std::string describe(const Trial& trial) {
  const Arguments& a = trial.arguments();
  const magmaDoubleComplex alpha = a.alpha;
  const magmaDoubleComplex beta = a.beta;
  return (::testing::Message() << trial.routine().name(a.precision) << " m " << a.m << " n " << a.n << " k "
                               << a.k << " inc " << a.incx << "," << a.incy << " pad " << a.pad << " batch "
                               << a.batch << " options " << a.uplo << "," << a.side << "," << a.diag << ","
                               << a.transa << "," << a.transb << "," << a.jobz << "," << a.itype << " alpha "
                               << alpha.x << " beta " << beta.x)
      .GetString();
}

class RoutineReference : public RouteTest, public ::testing::WithParamInterface<std::tuple<size_t, Side>> {
 protected:
  [[nodiscard]] Side side() const override { return std::get<1>(GetParam()); }

  // Runs our routine on copies of the arrays, each at a random alignment between two guard zones.
  Arrays run(const Trial& trial, const Arrays& inputs, Memory memory) {
    constexpr std::byte kGuard{0x5a};
    constexpr size_t kGuardBytes = 256;
    std::deque<Buffer<std::byte>> buffers;
    std::deque<Buffer<std::byte*>> pointers;
    std::vector<size_t> starts;
    Places places;
    for (size_t i = 0; i < inputs.size(); ++i) {
      const Shape& shape = trial.shapes()[i];
      const bool whole = trial.routine().family.whole_elements || shape.content == Content::kIntegers;
      const int64_t unit = whole ? shape.entry_bytes() : shape.precision.real_bytes;
      starts.push_back(kGuardBytes + (unit * random_.pick(std::array{0, 0, 0, 1, 2, 3, 4, 6})));
      Bytes framed(starts[i] + inputs[i].size() + kGuardBytes, kGuard);
      std::copy(inputs[i].begin(), inputs[i].end(), framed.data() + starts[i]);
      std::byte* data =
          buffers.emplace_back(shape.on_host ? Memory::kHost : memory, framed, queue()).data() + starts[i];
      places.at(i) = trial.place(i, data);
      if (!trial.routine().takes("batch")) continue;
      places.at(i).pointers = Typed(reinterpret_cast<std::byte*>(
          pointers.emplace_back(memory, trial.members(i, data), queue()).data()));
    }
    EXPECT_EQ(trial.routine().ours(trial.arguments(), places, queue()), 0);
    EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS) << magma_get_last_error_message();

    Arrays results;
    for (size_t i = 0; i < inputs.size(); ++i) {
      const Bytes framed = buffers[i].read();
      const std::byte* first = framed.data() + starts[i];
      const std::byte* last = first + inputs[i].size();
      results.emplace_back(first, last);
      EXPECT_EQ(std::count(first - kGuardBytes, first, kGuard) + std::count(last, last + kGuardBytes, kGuard),
                2 * kGuardBytes)
          << "wrote outside array " << i;
    }
    return results;
  }

  void check(const Trial& trial, bool on_slow_memory) {
    SCOPED_TRACE(describe(trial));
    const Arrays inputs = trial.make_arrays(random_.bits());
    const Arrays standard = trial.standard(inputs);
    const Arrays on_host = trial.promises_same_bits() ? run(trial, inputs, Memory::kHost) : Arrays{};

    for (const Route& route : routes_) {
      if (!on_slow_memory && (route.memory == Memory::kPinned || route.memory == Memory::kManaged ||
                              route.forced != MagmaRouteAuto))
        continue;
      const ScopedRoute scope(route, queue());
      const Arrays got = run(trial, inputs, route.memory);
      EXPECT_LE(trial.error(got, standard), trial.tolerance()) << route.name;
      EXPECT_TRUE(!trial.promises_same_bits() || trial.same_bits(got, on_host))
          << route.name << " differs from the host";
    }
  }

  static const Routine& routine() { return Registry<Routine>::all()[std::get<0>(GetParam())]; }

  // Not by its position, which other families would change.
  Random random_{std::accumulate(routine().key().begin(), routine().key().end(), uint64_t{0})};
  std::vector<Route> routes_ = update_routes(std::get<1>(GetParam()), routine().family.obeys_forced_route);
};

TEST_P(RoutineReference, Agrees) {
  magma_get_last_error();
  for (const Precision precision : kPrecisions) {
    if (routine().name(precision) == nullptr) continue;
    int index = 0;
    for (; index < routine().family.small_cases && !HasFailure(); ++index) {
      check({routine(), small_case(routine(), precision, index, random_)}, index % kShareOnSlowMemory == 0);
    }
    for (const auto& [m, n, k] : routine().family.large_sizes) {
      Arguments a = small_case(routine(), precision, index + precision.element, random_);
      std::tie(a.m, a.n, a.k, a.alpha) = std::tuple(m, n, k, Arguments().alpha);
      a.batch = 3;
      check({routine(), a}, index++ == routine().family.small_cases);
    }
  }
}

std::string name_by_routine(const ::testing::TestParamInfo<RoutineReference::ParamType>& info) {
  return std::string(Registry<Routine>::all()[std::get<0>(info.param)].key()) + "_" +
         side_name(std::get<1>(info.param));
}

INSTANTIATE_TEST_SUITE_P(, RoutineReference,
                         ::testing::Combine(::testing::Range(size_t{0}, Registry<Routine>::all().size()),
                                            both_sides()),
                         name_by_routine);
// A build of some families only may hold no routine.
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(RoutineReference);

}  // namespace
}  // namespace pumice::test
