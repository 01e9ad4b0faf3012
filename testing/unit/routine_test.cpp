// Every described routine: against the host's BLAS or LAPACK over whole arrays with their padding, under its
// other names, on the vendors' arithmetic, and with each argument illegal.
#include <gtest/gtest.h>

#include <array>
#include <numeric>
#include <string>
#include <tuple>

#include "testing/routines/placed_trial.hpp"
#include "testing/unit/support/error_log.hpp"
#include "testing/unit/support/math_setting.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

// Pinned and managed memory run the same kernels as host and device memory, far more slowly. They, the forced
// routes and the older instruction sets get one case in this many.
constexpr int kShareOnEveryRoute = 7;

// The options count through all their combinations, and the rest is drawn.
Arguments small_case(const Routine& routine, Precision precision, int index, Random& random) {
  const std::vector<OptionValues> options = routine.option_values();
  const std::array scalars{Scalar(0),        Scalar(1),          Scalar(-0.8),
                           Scalar(0.3, 1.2), Scalar(-1.3, -0.4), Scalar(0.6, 0.7)};
  Arguments a{options[index % options.size()], precision};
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

class RoutineReference : public RouteTest, public ::testing::WithParamInterface<std::tuple<size_t, Side>> {
 protected:
  [[nodiscard]] Side side() const override { return std::get<1>(GetParam()); }

  Arrays run(const Trial& trial, const Arrays& inputs, Memory where) {
    return PlacedTrial(trial, inputs, where, queue(), &random_).run();
  }

  // The sizes differ, so that a leading dimension is checked against the right one.
  static void for_each_tiny_trial(const std::function<void(const Trial&)>& body) {
    for (const Precision precision : kPrecisions) {
      for (const OptionValues& options : routine().option_values()) {
        if (routine().name(precision) == nullptr || HasFailure()) continue;
        Arguments a{options, precision, 3, 2, 4};
        a.batch = 2;
        const Trial trial(routine(), a);
        SCOPED_TRACE(trial.text());
        body(trial);
      }
    }
  }

  void expect_refusals(const Form& form, const Trial& trial, const PlacedTrial& placed) const {
    const ErrorLog log;
    for (size_t i = 0; i < trial.actuals().size(); ++i) {
      Actuals actuals = trial.actuals();
      const Actual legal = actuals[i];
      if (!legal.illegal) continue;
      const auto position = static_cast<magma_int_t>(i + 1);
      SCOPED_TRACE(form.symbol + " argument " + std::to_string(position));
      actuals[i] = {legal.is_pointer() ? Actual::Kind::kPointer : Actual::Kind::kInteger, *legal.illegal};
      // A routine for triangles must refuse even the option that others take.
      if (legal.kind == Actual::Kind::kOption && legal.integer == MagmaUpper && !routine().takes("full"))
        actuals[i].integer = MagmaFull;
      EXPECT_EQ(form(actuals, placed.places, queue()), form.gives_info(actuals) ? -position : 0);
      EXPECT_EQ(magma_get_last_error(), legal.is_pointer() ? MAGMA_ERR_INVALID_PTR : MAGMA_ERR_ILLEGAL_VALUE);
      EXPECT_EQ(ErrorLog::reports().size(), 1U);
      const ErrorLog::Report report = ErrorLog::take_last();
      EXPECT_EQ(report.routine, form.symbol);
      EXPECT_EQ(report.argument, position);
    }
  }

  void check(const Trial& trial, bool on_every_route) {
    SCOPED_TRACE(trial.text());
    const Arrays inputs = trial.make_arrays(random_.bits());
    const Arrays standard = trial.standard(inputs);
    const Arrays on_host = trial.promises_same_bits() ? run(trial, inputs, Memory::kHost) : Arrays{};

    for (const Route& route : routes(side())) {
      if (!on_every_route && (route.memory == Memory::kPinned || route.memory == Memory::kManaged ||
                              route.forced != MagmaRouteAuto || route.isa != best_isa()))
        continue;
      if (route.forced != MagmaRouteAuto && !routine().family.obeys_forced_route) continue;
      if (route.isa != best_isa() && (route.threads > 1 || !routine().family.counts_flops)) continue;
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
};

TEST_P(RoutineReference, Agrees) {
  for (const Precision precision : kPrecisions) {
    if (routine().name(precision) == nullptr) continue;
    int index = 0;
    for (; index < routine().family.small_cases && !HasFailure(); ++index) {
      check({routine(), small_case(routine(), precision, index, random_)}, index % kShareOnEveryRoute == 0);
    }
    for (const auto& [m, n, k] : routine().family.large_sizes) {
      Arguments a = small_case(routine(), precision, index + precision.element, random_);
      std::tie(a.m, a.n, a.k, a.alpha) = std::tuple(m, n, k, Arguments().alpha);
      a.batch = 3;
      check({routine(), a}, index++ == routine().family.small_cases);
    }
  }
}

using RoutineOtherName = RoutineReference;

TEST_P(RoutineOtherName, GivesTheSameBits) {
  for_each_tiny_trial([&](const Trial& trial) {
    const Arrays inputs = trial.make_arrays(1);
    const PlacedTrial placed(trial, inputs, memory(), queue());
    EXPECT_EQ(routine().other_names[trial.arguments().precision](trial.actuals(), placed.places, queue()), 0);
    EXPECT_TRUE(placed.read() == PlacedTrial(trial, inputs, memory(), queue()).run());
  });
}

using RoutineOnVendor = RoutineReference;

TEST_P(RoutineOnVendor, AgreesForEveryOption) {
  const ScopedMath math(MagmaMathVendor, queue());
  for_each_tiny_trial([&](const Trial& trial) {
    const Arrays inputs = trial.make_arrays(1);
    EXPECT_LE(trial.error(run(trial, inputs, memory()), trial.standard(inputs)), trial.tolerance());
  });
}

using RoutineErrors = RoutineReference;

TEST_P(RoutineErrors, EachIllegalArgumentIsNamedAndNothingIsWritten) {
  for_each_tiny_trial([&](const Trial& trial) {
    const Arrays inputs = trial.make_arrays(1);
    const PlacedTrial placed(trial, inputs, memory(), queue());
    for (const Forms* forms : {&routine().forms, &routine().other_names}) {
      if (const Form& form = (*forms)[trial.arguments().precision]) expect_refusals(form, trial, placed);
    }
    EXPECT_TRUE(placed.read() == inputs);
  });
}

std::string name_by_routine(const ::testing::TestParamInfo<RoutineReference::ParamType>& info) {
  return std::string(Registry<Routine>::all()[std::get<0>(info.param)].key()) + "_" +
         side_name(std::get<1>(info.param));
}

auto routines_where(bool (*wanted)(const Routine&)) {
  std::vector<size_t> numbers;
  for (size_t i = 0; i < Registry<Routine>::all().size(); ++i) {
    if (wanted(Registry<Routine>::all()[i])) numbers.push_back(i);
  }
  return ::testing::Combine(::testing::ValuesIn(numbers), both_sides());
}

// A build of some families only may hold no such routine.
#define FOR_ROUTINES(Suite, condition)                                                                     \
  INSTANTIATE_TEST_SUITE_P(, Suite,                                                                        \
                           routines_where([]([[maybe_unused]] const Routine& each) { return condition; }), \
                           name_by_routine);                                                               \
  GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(Suite)

FOR_ROUTINES(RoutineReference, true);
FOR_ROUTINES(RoutineOtherName, static_cast<bool>(each.other_names[Precision::kZ]));
FOR_ROUTINES(RoutineOnVendor, each.family.counts_flops);
FOR_ROUTINES(RoutineErrors, !each.family.returns_status);

}  // namespace
}  // namespace pumice::test
