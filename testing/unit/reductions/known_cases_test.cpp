// Inputs of kinds that numerical libraries have got wrong, each with its answer worked out beforehand.
#include <algorithm>
#include <cmath>

#include "testing/unit/support/checker.hpp"
#include "testing/unit/support/matrix_problem.hpp"

namespace pumice::test {
namespace {

struct Case {
  const char* pitfall;
  Op op;
  Reals x;
  double answer;
  Reals y = {};
};

// Cases whose numbers follow from the format.
std::vector<Case> cases_of_any_precision(const Precision& precision) {
  const double most = precision.largest();
  const double least = precision.smallest();
  const double big = std::ldexp(1.0, precision.max_exponent - 27);
  const double small = std::ldexp(1.0, precision.min_exponent + 49);
  const double whole = std::ldexp(1.0, precision.digits);  // where the spacing becomes 2
  const double half_ulp = precision.ulp(most) / 2;
  const Op sum = op_named("zsum");
  const Op distance = op_named("dznrm2_diff");
  return {
      {"squares overflow", kNrm2, {3 * big, 4 * big}, 5 * big},
      {"squares underflow", kNrm2, {3 * small, 4 * small}, 5 * small},
      {"subnormal input", kNrm2, {0x3p19 * least, 0x4p19 * least}, 0x5p19 * least},
      {"the reciprocal of the largest entry overflows", kNrm2, {3 * least, 4 * least}, 5 * least},
      {"the result is the largest finite number", kNrm2, Reals(4, most / 2), most},
      {"the true result overflows", kNrm2, {most, most}, kInf},
      {"three scales in one vector", kNrm2, {big, 1, 1 / big}, big},
      {"scaling divides Inf by Inf", kNrm2, {kInf, -kInf}, kInf},
      {"NaN beside Inf", kNrm2, {kInf, kNan}, kNan},
      {"NaN only in the second place", kNrm2, {1, kNan}, kNan},
      {"a tie goes down to even", kAsum, {whole, 1}, whole},
      {"a tie goes up to even", kAsum, {whole, 3}, whole + 4},
      {"the smallest number breaks a tie", kAsum, {whole, 1, least}, whole + 2},
      {"the parts are added; this is not the modulus", kAsum, {3, 4}, 7},
      {"a tie at the top overflows", kAsum, {most, half_ulp}, kInf},
      {"just short of overflow", kAsum, {most, half_ulp - precision.ulp(half_ulp / 2)}, most},
      {"cancellation", kDotu, {2 * whole, 1, -2 * whole}, 1, {1, 1, 1}},
      {"a partial sum overflows and the result does not", kDotu, {most, most, -most}, most, {1, 1, 1}},
      {"the smallest product averts overflow", kDotu, {most, half_ulp, least}, most, {1, 1, -least}},
      {"the products overflow and cancel", kDotu, {big, big}, 0, {big, -big}},
      {"an exact zero is positive", kDotu, {-1, 0}, 0, {0, -1}},
      {"a negative result underflows", kDotu, {-least}, -0.0, {0.5}},
      {"the smallest product breaks a tie at 0", kDotu, {least, least}, least, {0.5, least}},
      {"each product underflows and the sum does not", kDotu, Reals(1024, 0x1p30 * least), 16 * least,
       Reals(1024, 0x1p-36)},
      {"cancellation", sum, {2 * whole, 1, -2 * whole}, 1},
      {"a negative tie goes to even", sum, {-whole, -3}, -whole - 4},
      {"the smallest number breaks a tie", sum, {whole, 3, -least}, whole + 2},
      {"a partial sum overflows and the result does not", sum, {most, most, -most}, most},
      {"partial sums overflow around the smallest number", sum, {most, most, least, -most, -most}, least},
      {"a tie at the top overflows", sum, {-most, -half_ulp}, -kInf},
      {"the smallest number averts overflow", sum, {most, half_ulp, -least}, most},
      {"an exact zero is positive", sum, {-1, 1}, 0},
      {"a sum of negative zeros is positive", sum, {-0.0, -0.0}, 0},
      {"an Inf beats an overflow of the other sign", sum, {most, most, -kInf}, -kInf},
      {"Infs of both signs", sum, {kInf, -kInf}, kNan},
      {"a NaN stays in its part", sum, {1, kNan}, kNan},
      {"the difference overflows", distance, {most}, kInf, {-most}},
      {"the difference ties at the top", distance, {most}, kInf, {-half_ulp}},
      {"the difference is just short of overflow", distance, {most}, most, {-half_ulp / 2}},
      {"squares of the operands overflow", distance, {most, 3, 0}, 5, {most, 0, 4}},
      {"the largest numbers hide the smallest", distance, {most, least}, least, {most, 0}},
      {"squares of the differences overflow", distance, {big, -2 * big}, 5 * big, {-2 * big, 2 * big}},
      {"subnormal differences", distance, {whole * least, 0}, 5 * least, {(whole - 3) * least, 4 * least}},
      {"a difference on a midpoint goes to even", distance, {whole}, whole, {-1}},
      {"a rounded difference loses the tie", distance, {whole, least}, whole + 2, {-1, 0}},
      {"equal vectors", distance, {1, -most, least}, 0, {1, -most, least}},
      {"an Inf meets an equal Inf", distance, {1, kInf}, kNan, {2, kInf}},
      {"an Inf meets its opposite", distance, {kInf}, kInf, {-kInf}},
      {"Infs in different places", distance, {kInf, 1}, kInf, {1, kInf}},
      {"a NaN in y beside an Inf", distance, {kInf, 1}, kNan, {1, kNan}},
      {"a NaN is skipped", kIamax, {1, kNan, 5}, 2},
      {"a NaN after an Inf", kIamax, {1, kInf, kNan}, 3},
      {"a later tie is chosen", kIamax, {1, -6, 2, 6, 6, 0, -6, 3}, 2},
      {"a minimum late in the vector",
       kIamin,
       {5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 0, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5},
       12},
  };
}

std::vector<Case> cases_of(const Precision& precision) {
  std::vector<Case> cases = cases_of_any_precision(precision);
  if (precision.is_single()) {
    cases.insert(cases.end(),
                 {{"the root lies exactly between two floats", kNrm2, {15726591, 8396800}, 17827840},
                  {"the smallest float breaks that tie", kNrm2, {15726591, 8396800, 0x1p-149}, 17827842}});
  } else {
    cases.insert(cases.end(),
                 {{"the root lies exactly between two doubles",
                   kNrm2,
                   {3503999877999999.0, 10370000170000000.0},
                   10946000122000000.0},
                  {"the smallest double breaks that tie",
                   kNrm2,
                   {3503999877999999.0, 10370000170000000.0, 0x1p-1074},
                   10946000122000002.0},
                  {"three far scales", kNrm2, {0x1p600, 1, 0x1p-600}, 0x1p600},
                  {"huge products cancel", kDotu, {0x1p900, 0x1p900}, 0, {0x1p900, -0x1p900}},
                  {"small factors", kDotu, Reals(1024, 0x1p-540), 0x1p-1070, Reals(1024, 0x1p-540)}});
  }
  return cases;
}

class KnownCases : public ReductionTest {
 protected:
  // Spreads the case's numbers, in order, over n elements that otherwise change nothing.
  void check_spread(const Case& known, int64_t n, Layout layout) {
    const int64_t parts = precision().parts;
    const auto count = static_cast<int64_t>(known.x.size());
    const bool fills_parts = !has_y(known.op) && known.op->returns == Returns::kReal;
    std::vector<int64_t> places = distinct_positions(count, fills_parts ? n * parts : n, random());
    std::sort(places.begin(), places.end());
    Vectors vectors{Reals(n * parts, known.op == kIamin ? 9 : 0), Reals(n * parts)};
    for (int64_t k = 0; k < count; ++k) {
      if (fills_parts) {
        vectors.x[places[k]] = known.x[k];
        continue;
      }
      std::fill_n(&vectors.x[places[k] * parts], parts, 0);
      vectors.x[(places[k] * parts) + (is_index(known.op) ? random().below(parts) : 0)] = known.x[k];
      if (has_y(known.op)) vectors.y[places[k] * parts] = known.y[k];
    }
    const double answer = is_index(known.op)
                              ? static_cast<double>(places[static_cast<size_t>(known.answer) - 1] + 1)
                              : known.answer;
    check_is(vector_problem(precision(), known.op, layout, known.pitfall, vectors, random()), {answer});
  }

  void check_matrix(const char* pitfall, const Reduction& shape, const Reals& entries, double answer) {
    Matrix matrix(precision(), shape);
    matrix.fill({0});
    for (int64_t k = 0; k < shape.m * shape.n; ++k) {
      if (matrix.used_parts(k % shape.m, k / shape.m) > 0) matrix.at(k % shape.m, k / shape.m) = entries[k];
    }
    check_is(matrix.problem(pitfall), {answer});
  }
};
INSTANTIATE_TEST_SUITE_P(, KnownCases, precisions_and_sides(), name_of_parameters);

TEST_P(KnownCases, VectorsAtAnyPositionAndStride) {
  for (const Case& known : cases_of(precision())) {
    const auto count = static_cast<int64_t>(known.x.size());
    for (const Layout layout : kLayouts) {
      for (const int64_t extra : {0, 1, 6, 30, 300, 3000}) check_spread(known, count + extra, layout);
    }
    check_spread(known, threaded_elements(precision()), random().pick(kLayouts));
  }
}

TEST_P(KnownCases, Matrices) {
  const auto general = [](magma_norm_t norm, int64_t m, int64_t n) {
    return matrix_norm(kLange, norm, m, n, m);
  };
  const Reduction frobenius = general(MagmaFrobeniusNorm, 2, 2);
  const double normal = std::ldexp(precision().smallest(), precision().digits - 1);
  const double small = precision().is_single() ? 0x1p-100 : 0x1p-700;
  for (const double big : {0x1p70, precision().is_single() ? 0x1p52 : 0x1p486, precision().largest() / 2}) {
    check_matrix("squares overflow, or their sum crosses a scaling threshold", frobenius, Reals(4, big),
                 2 * big);
  }
  check_matrix("a zero column wipes out a tiny norm", general(MagmaFrobeniusNorm, 1, 2), {normal, 0}, normal);
  for (const magma_norm_t norm : kNorms) {
    check_matrix("two Infs", general(norm, 2, 2), {kInf, 1, 1, kInf}, kInf);
    check_matrix("a comparison drops a NaN", general(norm, 2, 2), {kNan, 1, 2, 3}, kNan);
    check_matrix("a later Inf hides a NaN", general(norm, 2, 2), {kNan, 1, 2, kInf}, kNan);
    check_matrix("a unit diagonal counts", matrix_norm(kLantr, norm, 1, 1, 1, MagmaUpper, MagmaUnit), {7}, 1);
  }
  for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
    for (const Op op : {kLansy, kLanhe, kLantr}) {
      check_matrix("a small diagonal is squared unscaled", matrix_norm(op, MagmaFrobeniusNorm, 2, 2, 2, uplo),
                   {3 * small, 0, 0, 4 * small}, 5 * small);
    }
    check_matrix("a mirrored entry counts twice", matrix_norm(kLansy, MagmaFrobeniusNorm, 2, 2, 2, uplo),
                 {1, 2, 2, 0}, 3);
  }
  check_matrix("columns", general(MagmaOneNorm, 2, 3), {1, -2, 3, 4, -5, 6}, 11);
  check_matrix("rows", general(MagmaInfNorm, 2, 3), {1, -2, 3, 4, -5, 6}, 12);
}

using KnownComplexCases = ReductionTest;
INSTANTIATE_TEST_SUITE_P(, KnownComplexCases,
                         ::testing::Combine(::testing::Values(2, 3),
                                            ::testing::Values(Side::kCpu, Side::kGpu)),
                         name_of_parameters);

TEST_P(KnownComplexCases, OnlyDotcConjugatesItsFirstArgument) {
  Storage x = Storage::spanning(precision(), 0, 0, 0);
  Storage y = x;
  std::copy_n(std::array{1, 2}.begin(), 2, &x.reals[x.origin]);
  std::copy_n(std::array{3, 4}.begin(), 2, &y.reals[y.origin]);
  check_is(make_problem(precision(), {{kDotc, 1}}, "(1 + 2i, 3 + 4i)", x, y), {11, -2});
  check_is(make_problem(precision(), {{kDotu, 1}}, "(1 + 2i, 3 + 4i)", x, y), {-5, 10});
}

TEST_P(KnownComplexCases, IndicesCompareTheRoundedSumOfTheParts) {
  const double most = precision().largest();
  const double less = precision().round(0.6 * most);
  const double more = precision().round(0.9 * most);
  const double speck = precision().ulp(1) / 4;
  for (const Case& known : std::vector<Case>{
           {"both magnitudes overflow", kIamax, {less, less, more, more}, 2},
           {"both magnitudes overflow", kIamin, {more, more, less, less}, 2},
           {"an Inf beats an overflowing sum", kIamax, {most, most, kInf, 0}, 2},
           {"an overflowing sum is less than Inf", kIamin, {kInf, 0, most, most}, 2},
           {"overflowing sums that round alike tie", kIamax, {most, most / 2, most / 2, most}, 1},
           {"sums that round alike tie", kIamax, {1, 0, 1, speck}, 1},
           {"sums that round alike tie", kIamin, {1, speck, 1, 0}, 1},
           {"the sum of the parts, not the modulus", kIamax, {5, 0, 3, 3}, 2},
           {"halving would lose the smallest number", kIamax, {0, 0, 0, precision().smallest()}, 2}}) {
    // Whatever follows repeats the pair, so the answer stays.
    for (const int64_t n : {2, 100, 40000}) {
      check_is(vector_problem(precision(), {known.op, n}, known.pitfall, {known.x, {}}), {known.answer});
    }
  }
}

TEST_P(KnownComplexCases, InfAndNanInOneEntry) {
  for (const Reduction& shape :
       {matrix_norm(kLange, MagmaOneNorm, 1, 1, 1), matrix_norm(kLansy, MagmaOneNorm, 1, 1, 1)}) {
    for (const Reals& entry : {Reals{kInf, kNan}, Reals{kNan, kInf}}) {
      Matrix matrix(precision(), shape);
      matrix.fill(entry);
      check_is(matrix.problem_of_all_norms("Inf and NaN in one entry"), {kNan});
    }
  }
}

}  // namespace
}  // namespace pumice::test
