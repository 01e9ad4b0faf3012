// Input that programs meet every day and that defeats a plain fast pass: parts that cancel exactly, a lone
// NaN or Inf, and tails that underflow.
#include <cmath>

#include "testing/support/inputs.hpp"
#include "testing/unit/support/checker.hpp"

namespace pumice::test {
namespace {

class OrdinaryHardInput : public ReductionTest {
 protected:
  // The data that the benchmark times.
  Vectors of_kind(InputKind kind, int64_t n) {
    const uint64_t seed = random().bits();
    return {InputFormula(kind, Role::kX, precision(), {n}, seed).values(),
            InputFormula(kind, Role::kY, precision(), {n}, seed).values()};
  }

  // vector_problem conjugates a dotc's x, which this undoes.
  static Vectors for_op(Op op, Vectors vectors) {
    for (size_t i = 1; i < vectors.x.size() && op == kDotc && precision().is_complex(); i += 2)
      vectors.x[i] *= -1;
    return vectors;
  }

  static std::array<int64_t, 4> lengths() { return {8, 131, 3000, threaded_elements(precision())}; }
};
INSTANTIATE_TEST_SUITE_P(, OrdinaryHardInput, precisions_and_sides(), name_of_parameters);

TEST_P(OrdinaryHardInput, TheBenchmarksVectors) {
  for (const Op op : sum_ops()) {
    for (const InputKind kind :
         {InputKind::kEqual, InputKind::kNearlyEqual, InputKind::kEvenAndOdd, InputKind::kCancel,
          InputKind::kOneNan, InputKind::kOneInf, InputKind::kGaussian}) {
      if (!has_y(op) && kind < InputKind::kOneNan) continue;
      for (const int64_t n : lengths()) {
        check(vector_problem(precision(), op, random().pick(kLayouts), name(kind),
                             for_op(op, of_kind(kind, n)), random()));
      }
    }
  }
}

TEST_P(OrdinaryHardInput, AnEvenFunctionIsOrthogonalToAnOddOne) {
  for (const int64_t n : lengths()) {
    check_is(vector_problem(precision(), {kDotu, n}, "even and odd", of_kind(InputKind::kEvenAndOdd, n)),
             {0});
  }
}

TEST_P(OrdinaryHardInput, DotcOfAVectorWithItselfIsReal) {
  for (const int64_t n : lengths()) {
    const Problem problem =
        vector_problem(precision(), {kDotc, n}, "equal", for_op(kDotc, of_kind(InputKind::kEqual, n)));
    EXPECT_EQ(hex({problem.wanted[0][0].im}), hex({0}));
    on_main_routes(problem, [&](const Placed& placed) {
      check_placed(problem.calls[0], {placed.operands().x, placed.operands().x}, problem.wanted[0],
                   "x and x");
    });
  }
}

TEST_P(OrdinaryHardInput, ANanOrInfInOnePartOfOneElement) {
  for (const Op op : sum_ops()) {
    for (const double special : {kNan, kInf, -kInf}) {
      for (int part = 0; part < precision().parts; ++part) {
        const int64_t n = random().pick(lengths());
        Vectors vectors = of_kind(InputKind::kUniform, n);
        Reals& operand = has_y(op) && random().below(2) == 0 ? vectors.y : vectors.x;
        operand[(random().pick(border_positions(n, 8, random())) * precision().parts) + part] = special;
        check(vector_problem(precision(), op, random().pick(kLayouts), "one " + hex({special}), vectors,
                             random()));
      }
    }
  }
}

// Along a batch the results pass from ordinary numbers through the subnormal ones to zeros of either sign.
TEST_P(OrdinaryHardInput, ShortVectorsWhoseTermsUnderflow) {
  constexpr int64_t kCount = 150;
  for (const Op op : batched_ops()) {
    for (int64_t n = 1; n <= 64; n += n < 10 ? 1 : 9) {
      const Reduction call{op, n, 1, 1, Batch{kCount, n, n}};
      if (n == 8)
        check(vector_problem(precision(), call, "gaussian",
                             for_op(op, of_kind(InputKind::kGaussian, n * kCount))));
      Vectors vectors = of_kind(random().below(2) == 0 ? InputKind::kEqual : InputKind::kUniform, n * kCount);
      for (size_t i = 0; i < vectors.x.size(); ++i) {
        const int exponent = precision().min_exponent + 130 - static_cast<int>(i * kCount / vectors.x.size());
        const int of_y = has_y(op) ? exponent / 2 : 0;
        vectors.x[i] = precision().round(std::ldexp(vectors.x[i], exponent - of_y));
        vectors.y[i] = precision().round(std::ldexp(vectors.y[i], of_y));
      }
      check(vector_problem(precision(), call, "fading", for_op(op, vectors)));
    }
  }
}

}  // namespace
}  // namespace pumice::test
