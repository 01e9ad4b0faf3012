// Every vector reduction on finite input, against the oracle.
#include <algorithm>
#include <cmath>

#include "control/routing/routing.hpp"
#include "testing/unit/support/checker.hpp"

namespace pumice::test {
namespace {

using VectorReduction = ReductionTest;
INSTANTIATE_TEST_SUITE_P(, VectorReduction, precisions_and_sides(), name_of_parameters);

// Just enough elements for the CPU to use threads.
int64_t threaded_length(const Precision& precision, Op op) {
  return threaded_elements(precision) / (has_y(op) ? 2 : 1);
}

TEST_P(VectorReduction, EveryShortLengthAndAlignment) {
  for (const Op op : vector_ops()) {
    for (int64_t n = 0; n <= 270; ++n) {
      for (int offset = 0; offset < (n <= 70 ? 4 : 1); ++offset) {
        // Only uniform input is sure to show an element that is dropped or counted twice.
        const Kind kind = random().below(3) == 0 ? random().pick(kinds(op->term)) : kind_named("uniform");
        const int x = n <= 70 ? offset + (4 * random().between(0, 3)) : random().between(0, 15);
        check(random_vector_problem(precision(), {op, n}, kind, random(), {x, random().between(0, 3)}));
      }
    }
  }
}

TEST_P(VectorReduction, EveryKindOfInputInEveryLayout) {
  for (const Op op : vector_ops()) {
    for (const Kind& kind : kinds(op->term)) {
      if (is_index(op) && kind.is_steered()) continue;
      for (const Layout layout : kLayouts) {
        for (const int longest : {3, 8, 40, 300, 3000}) {
          check(random_vector_problem(precision(), op, random().between(longest / 3, longest), layout, kind,
                                      random()));
        }
      }
    }
  }
}

TEST_P(VectorReduction, EveryKindOfInputOnManyThreadsOrBlocks) {
  std::vector<Recipe> recipes;
  for (const Op op : without(kDotu, vector_ops())) {
    for (const Kind& kind : kinds(op->term)) {
      if (is_index(op) && kind.is_steered()) continue;
      recipes.emplace_back([op, kind](Random& seeded) {
        const Layout layout = seeded.pick(kLayouts);
        return random_vector_problem(precision(), op, threaded_length(precision(), op) + seeded.below(999),
                                     layout, kind, seeded);
      });
    }
  }
  check(recipes);
}

TEST_P(VectorReduction, LengthsAroundPowersOfTwo) {
  std::vector<Recipe> recipes;
  for (const Op op : vector_ops()) {
    for (int power = 9; power <= (side() == Side::kGpu ? 19 : 15); ++power) {
      for (const int step : {-1, 0, 1}) {
        recipes.emplace_back([op, n = (int64_t{1} << power) + step](Random& seeded) {
          const Layout layout = seeded.pick(kLayouts);
          return random_vector_problem(precision(), op, n, layout,
                                       kind_named(seeded.below(3) == 0 ? "below" : "uniform"), seeded);
        });
      }
    }
  }
  check(recipes);
}

// On the GPU, every thread of a full grid goes round its loop several times.
TEST_P(VectorReduction, LongVectors) {
  const bool gpu = side() == Side::kGpu;
  const int64_t n = (gpu ? 16000000 : 1000000) / precision().element_bytes();
  std::vector<Recipe> recipes;
  for (const Op op : without(kDotc, vector_ops())) {
    size_t turn = 0;
    for (const Kind& kind : core_kinds(op->term)) {
      const std::string name = kind.name;
      const bool in_every_layout = name == "uniform" || name == "wide-below";
      if ((is_index(op) && name != "uniform") || (!gpu && !in_every_layout)) continue;
      for (size_t k = 0; k < (gpu && in_every_layout ? kLayouts.size() : 1); ++k) {
        recipes.emplace_back([op, n, kind, layout = kLayouts.at(turn++ % kLayouts.size())](Random& seeded) {
          return random_vector_problem(precision(), op, n + seeded.below(999), layout, kind, seeded);
        });
      }
    }
  }
  check(recipes);
}

TEST_P(VectorReduction, EveryScale) {
  const int step = precision().is_single() ? 2 : 13;
  for (const Op op : without(kDotc, sum_ops())) {
    for (int exponent = precision().min_exponent; exponent <= precision().max_exponent;
         exponent += random().between(1, step)) {
      const Kind kind = kind_named(random().pick(std::array{"uniform", "tie", "above", "below"}));
      Vectors vectors = make_vectors(precision(), kind, op->term, random().between(20, 90), random());
      for (double& real : vectors.x) real = precision().round(std::ldexp(real, exponent));
      for (double& real : vectors.y)
        real = op == kDotu ? real : precision().round(std::ldexp(real, exponent));
      check(vector_problem(precision(), op, random().pick(kLayouts),
                           kind.name + (" * 2^" + std::to_string(exponent)), vectors, random()));
    }
  }
}

// A scale chosen from the first elements, or from one thread's share, is wrong for the outlier.
TEST_P(VectorReduction, OneElementOfAnotherScale) {
  for (const Op op : without(kDotc, sum_ops())) {
    for (const int64_t n : {int64_t{50}, int64_t{5000}, threaded_length(precision(), op)}) {
      for (const char* background : {"zeros", "tiny", "uniform"}) {
        for (const double outlier : {precision().smallest(), 1.0, precision().largest() / 4}) {
          Vectors vectors = make_vectors(precision(), kind_named(background), op->term, n, random());
          vectors.x[random().pick(border_positions(n, 8, random())) * precision().parts] = outlier;
          check(vector_problem(precision(), op, random().pick(kLayouts),
                               std::string("outlier in ") + background, vectors, random()));
        }
      }
    }
  }
}

TEST_P(VectorReduction, EveryPairOfStrides) {
  for (const Op op : sum_ops()) {
    if (!has_y(op)) continue;
    for (const int64_t incx : {-3, -1, 0, 1, 2}) {
      for (const int64_t incy : {-2, -1, 0, 1, 3}) {
        for (const int64_t n : {int64_t{1}, int64_t{37}, int64_t{2051}, threaded_length(precision(), op)}) {
          if (n > 2051 && (op == kDotu || std::min(incx, incy) > 0)) continue;
          const Kind kind = kind_named(random().below(2) == 0 ? "uniform" : "wide-below");
          check(random_vector_problem(precision(), {op, n, incx, incy}, kind, random()));
        }
      }
    }
  }
}

TEST_P(VectorReduction, ADotOfAVectorWithItself) {
  for (const char* name : {"uniform", "wide-above", "integers"}) {
    const Reals x = make_vectors(precision(), kind_named(name), Term::kSquare, 3001, random()).x;
    const Problem problem = vector_problem(precision(), {kDotu, 3001}, name, {x, x});
    for (const Op op : {kDotu, kDotc}) {
      const Reduction call{op, 3001};
      const Value wanted = Caller(precision(), call).expected({problem.on_host().x, problem.on_host().x});
      on_main_routes(problem, [&](const Placed& placed) {
        check_placed(call, {placed.operands().x, placed.operands().x}, {wanted}, name);
      });
    }
  }
}

TEST_P(VectorReduction, ShufflingKeepsTheBits) {
  const int64_t parts = precision().parts;
  for (const Op op : sum_ops()) {
    for (const Kind& kind : core_kinds(op->term)) {
      constexpr int64_t kLength = 1500;
      Vectors vectors = make_vectors(precision(), kind, op->term, kLength, random());
      const Value before = vector_problem(precision(), {op, kLength}, kind.name, vectors).wanted[0][0];
      for (int64_t i = 1; i < kLength; ++i) {
        const int64_t j = random().below(i + 1);
        for (int64_t part = 0; part < parts; ++part) {
          std::swap(vectors.x[(i * parts) + part], vectors.x[(j * parts) + part]);
          if (has_y(op)) std::swap(vectors.y[(i * parts) + part], vectors.y[(j * parts) + part]);
        }
      }
      check_is(vector_problem(precision(), {op, kLength}, kind.name, vectors), before);
    }
  }
}

// The rounding test is only as good as its error bound. These sums miss a midpoint by every distance from an
// ulp downward, so some fall between the true error of the fast pass and any bound that understates it.
TEST_P(VectorReduction, MissesOfEverySize) {
  for (const Op op : without(kDotc, sum_ops())) {
    for (int miss_bits = precision().digits; miss_bits < 230; ++miss_bits) {
      for (const Aim aim : {Aim::kAbove, Aim::kBelow}) {
        const Kind kind{"graded miss",
                        random().below(2) == 0 ? InputKind::kUniform : InputKind::kScattered,
                        Scale::kUnit,
                        {aim, 0, miss_bits}};
        check(random_vector_problem(precision(), op, random().between(40, 400), random().pick(kLayouts), kind,
                                    random()));
      }
    }
  }
}

class Passes : public ReductionTest {
 protected:
  void expect_pass(const char* kind, Pass pass) {
    for (const Op op : sum_ops()) {
      for (const int64_t n : {int64_t{400}, threaded_length(precision(), op)}) {
        const Problem problem = random_vector_problem(precision(), {op, n}, kind_named(kind), random());
        const Caller caller(precision(), problem.calls[0]);
        on_main_routes(problem, [&](const Placed& placed) {
          expect_same(caller.blocking(placed.operands(), queue()), problem.wanted[0][0],
                      [&] { return caller.describe() + " [" + kind + "] on " + route(); });
          if (last_pass != pass)
            fail(caller.describe() + " [" + kind + "] on " + route() + " took the other pass");
        });
      }
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, Passes, precisions_and_sides(), name_of_parameters);

TEST_P(Passes, OrdinaryInputStaysOnTheFastPass) {
  for (const char* kind : {"zeros", "uniform", "integers"}) expect_pass(kind, Pass::kFast);
}

TEST_P(Passes, NearMidpointsReachTheExactPass) {
  for (const char* kind : {"huge-above", "huge-below"}) expect_pass(kind, Pass::kExact);
  if (precision().is_single()) return;
  for (const char* kind : {"wide-above", "wide-below"}) expect_pass(kind, Pass::kExact);
}

}  // namespace
}  // namespace pumice::test
