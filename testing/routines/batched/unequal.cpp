// Batches of unequal sizes. A member is the top left corner of a matrix of the given sizes, and its own sizes
// are drawn from 0 up to those. The first arrays hold them, and each matrix is followed by its leading
// dimension.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "testing/routines/batched/family.hpp"
#include "testing/support/random.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, gemm_), SDCZ(, gemv_), SDCZ(, trsm_), SDCZ(, syrk_), cherk_, zherk_,
    SDCZ(, syr2k_), cher2k_, zher2k_, SDCZ(, getrf_);

namespace {

magma_int_t& integer(const Place& place) { return *static_cast<magma_int_t*>(place); }

Parameter for_each_member(const Arguments& a) { return bare(packed(a, 1, Content::kIntegers).input()); }
Parameter most(magma_int_t size) { return for_us(unchecked(size)); }

// Gives each matrix among the parameters its array of leading dimensions.
Description unequal(const Arguments& a, const std::vector<magma_int_t>& sizes,
                    const std::vector<Parameter>& parameters, Cost largest) {
  Description description{{}, largest};
  description.cost.entries /= 4;
  description.cost.multiply_adds /= 8;
  Shapes matrices;
  for (const Parameter& parameter : parameters) {
    const bool is_matrix = parameter.array && parameter.array->content != Content::kIntegers;
    description.parameters.push_back(is_matrix ? listed(bare(*parameter.array)) : parameter);
    if (!is_matrix) continue;
    description.parameters.push_back(for_each_member(a));
    matrices.push_back(*parameter.array);
  }
  description.initialise = [=](const Places& p) {
    // A member's first entry is random, and seeds its sizes.
    uint32_t seed = 0;
    for (size_t i = 0; i < matrices.size(); ++i) {
      if (matrices[i].entries() > 0) std::memcpy(&seed, p[sizes.size() + (2 * i)].data, sizeof seed);
      integer(p[sizes.size() + (2 * i) + 1]) = matrices[i].ld;
    }
    Random random(seed);
    for (size_t i = 0; i < sizes.size(); ++i)
      integer(p[i]) = static_cast<magma_int_t>(random.bits() % (sizes[i] + 1));
  };
  return description;
}

Cost product_cost(double outputs, double inputs, double k) {
  return {(2 * outputs) + inputs, 1 + k, outputs * k};
}

Description gemm(const Arguments& a) {
  const Parameter size = for_each_member(a);
  return unequal(a, {a.m, a.n, a.k},
                 {a.transa, a.transb, size, size, size, a.alpha, matrix(a, a.transa, a.m, a.k).input(),
                  matrix(a, a.transb, a.k, a.n).input(), a.beta, matrix(a, a.m, a.n), for_us(a.batch),
                  most(a.m), most(a.n), most(a.k)},
                 product_cost(1.0 * a.m * a.n, 1.0 * a.k * (a.m + a.n), a.k));
}

Description gemv(const Arguments& a) {
  const Parameter size = for_each_member(a);
  const bool plain = a.transa == MagmaNoTrans;
  return unequal(
      a, {a.m, a.n},
      {a.transa, size, size, a.alpha, matrix(a, a.m, a.n).input(), x_vector(a, plain ? a.n : a.m).input(),
       a.beta, y_vector(a, plain ? a.m : a.n), for_us(a.batch), most(a.m), most(a.n)},
      {1.0 * a.m * a.n, 1.0 + a.m + a.n, 2.0 * a.m * a.n});
}

Description trsm(const Arguments& a) {
  const Parameter size = for_each_member(a);
  const magma_int_t order = a.side == MagmaLeft ? a.m : a.n;
  return unequal(a, {a.m, a.n},
                 {a.side, a.uplo, a.transa, a.diag, most(a.m), most(a.n), size, size, a.alpha,
                  square(a, order, Content::kTriangular).input(), matrix(a, a.m, a.n), for_us(a.batch)},
                 product_cost(1.0 * a.m * a.n, 0.5 * order * order, 0.5 * order));
}

template <Content kContent, int kInputs>
Description rank_update(Arguments& a) {
  if (a.precision.is_complex() && a.transa != MagmaNoTrans)
    a.transa = kContent == Content::kHermitian ? MagmaConjTrans : MagmaTrans;
  const Parameter size = for_each_member(a);
  const Shape input = matrix(a, a.transa, a.m, a.n).input();
  return unequal(a, {a.m, a.n},
                 {a.uplo, a.transa, size, size, a.alpha, input, kInputs == 2 ? input : Parameter(), a.beta,
                  square(a, a.m, kContent).only(a.uplo), for_us(a.batch), most(a.m), most(a.n)},
                 product_cost(0.5 * a.m * a.m, 1.0 * kInputs * a.m * a.n, 1.0 * kInputs * a.n));
}

// The arrays are m, n, A, its leading dimension, the pivots and info. A dominant diagonal needs no exchanges.
template <bool kPivots>
Description getrf(const Arguments& a) {
  const Parameter size = for_each_member(a);
  const magma_int_t steps = std::min(a.m, a.n);
  const Shape pivots = packed(a, kPivots ? steps : 0, Content::kIntegers);
  Description description = unequal(
      a, {a.m, a.n},
      {size, size, matrix(a, a.m, a.n, kPivots ? Content::kRandom : Content::kPositiveDefinite),
       kPivots ? listed(bare(pivots)) : omitted(pivots), bare(packed(a, 1, Content::kIntegers)), a.batch},
      {2.0 * a.m * a.n, 1.0 * steps, 1.0 * a.m * a.n * steps / 3});
  if (!kPivots) return description;
  description.residual = [a](const Widened& before, const Widened& after) {
    const magma_int_t m = integer(before.places[0]);
    const magma_int_t n = integer(before.places[1]);
    if (integer(after.places[5]) != 0) return kInf;
    if (std::min(m, n) == 0) return 0.0;
    const double largest = std::sqrt(a.precision.parts * (1 + std::ldexp(16, -a.precision.digits)));
    const WideMatrix given = before[2].corner(m, n);
    return (from_lu(after[2].corner(m, n), after[4].corner(1, std::min(m, n)), largest) - given)
               .frobenius_norm() /
           std::ldexp(std::sqrt(std::max(m, n)) * given.frobenius_norm(), -a.precision.digits);
  };
  return description;
}

void lapack_getrf(const Arguments& a, const Places& p) {
  std::vector<magma_int_t> pivots(std::min(a.m, a.n));
  integer(p[5]) =
      lapack(a.precision, SDCZ(, getrf_))(integer(p[0]), integer(p[1]), p[2], p[2].ld, pivots.data());
}

const Registry<Routine> kRegistered([] {
  Family family = batch_family({{130, 97, 75}});
  family.tester_sizes = "8:256:x2";
  family.small_cases = 12;
  Family deep = family;
  deep.large_sizes.push_back({5, 3, 9000});
  Family in_place = family;
  in_place.spoils_input = true;
  in_place.small_cases = 24;
  const char* const ranks = "lower upper transa pad batch";
  // clang-format off
  return std::vector<Routine>{
      {NAMED(SDCZ(magmablas_, gemm_vbatched_max_nocheck)), deep, 3, "transa transb pad batch", gemm,
       {SDCZ(, gemm_)}},
      {NAMED(SDCZ(magmablas_, gemv_vbatched_max_nocheck)), family, 2, "transa incx incy pad batch", gemv,
       {SDCZ(, gemv_)}},
      {NAMED(SDCZ(magmablas_, trsm_vbatched_max_nocheck)), in_place, 2, "side lower upper transa diag pad batch",
       trsm, {SDCZ(, trsm_)}},
      {NAMED(SDCZ(magmablas_, syrk_vbatched_max_nocheck)), family, 2, ranks, rank_update<Content::kRandom, 1>,
       {SDCZ(, syrk_)}},
      {NAMED(CZ(magmablas_, herk_vbatched_max_nocheck)), family, 2, ranks, rank_update<Content::kHermitian, 1>,
       {CZ(, herk_)}},
      {NAMED(SDCZ(magmablas_, syr2k_vbatched_max_nocheck)), family, 2, ranks, rank_update<Content::kRandom, 2>,
       {SDCZ(, syr2k_)}},
      {NAMED(CZ(magmablas_, her2k_vbatched_max_nocheck)), family, 2, ranks, rank_update<Content::kHermitian, 2>,
       {CZ(, her2k_)}},
      {NAMED(SDCZ(magma_, getrf_vbatched)), in_place, 2, "pad batch", getrf<true>, lapack_getrf},
      {NAMED(SDCZ(magma_, getrf_nopiv_vbatched)), in_place, 2, "pad batch", getrf<false>, lapack_getrf}};
  // clang-format on
});

}  // namespace
}  // namespace pumice::test
