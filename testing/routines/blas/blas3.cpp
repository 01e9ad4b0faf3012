// BLAS 3. The rank updates take their n and k from the two parts of a size, m and n.
#include "testing/routines/blas/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, gemm_), SDCZ(, symm_), chemm_, zhemm_, SDCZ(, syrk_), cherk_, zherk_,
    SDCZ(, syr2k_), cher2k_, zher2k_, SDCZ(, trmm_), SDCZ(, trsm_);

namespace {

constexpr Content kSymmetric = Content::kRandom;
constexpr Content kHermitian = Content::kHermitian;

magma_int_t order(const Arguments& a) { return a.side == MagmaLeft ? a.m : a.n; }

// Of `outputs` entries with k terms each.
Cost product_cost(double outputs, double k) { return {2 * outputs, 1 + k, outputs * k}; }

Description gemm(const Arguments& a) {
  return {{a.transa, a.transb, a.m, a.n, a.k, a.alpha, matrix(a, a.transa, a.m, a.k),
           matrix(a, a.transb, a.k, a.n), a.beta, matrix(a, a.m, a.n)},
          product_cost(1.0 * a.m * a.n, a.k)};
}

template <Content kContent>
Description symm(const Arguments& a) {
  const Shape b = matrix(a, a.m, a.n);
  return {{a.side, a.uplo, a.m, a.n, a.alpha, square(a, order(a), kContent), b, a.beta, b},
          product_cost(1.0 * a.m * a.n, order(a))};
}

template <Content kContent, int kInputs>
Description rank_update(Arguments& a) {
  // A complex update is legal with only one of the two transposes.
  if (a.precision.is_complex() && a.transa != MagmaNoTrans)
    a.transa = kContent == kHermitian ? MagmaConjTrans : MagmaTrans;
  const Shape input = matrix(a, a.transa, a.m, a.n);
  return {{a.uplo, a.transa, a.m, a.n, a.alpha, input, kInputs == 2 ? input : Parameter(), a.beta,
           square(a, a.m, kContent)},
          product_cost(0.5 * a.m * a.m, 1.0 * kInputs * a.n)};
}

Description trmm(const Arguments& a) {
  return {{a.side, a.uplo, a.transa, a.diag, a.m, a.n, a.alpha, square(a, order(a), Content::kTriangular),
           matrix(a, a.m, a.n)},
          product_cost(1.0 * a.m * a.n, 0.5 * order(a))};
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magma_, gemm)), level_3(), 3, "transa transb pad", gemm, {SDCZ(, gemm_)},
     NAMED(SDCZ(magmablas_, gemm))},
    {NAMED(SDCZ(magma_, symm)), level_3(), 2, "side lower upper pad", symm<kSymmetric>, {SDCZ(, symm_)},
     NAMED(SDCZ(magmablas_, symm))},
    {NAMED(CZ(magma_, hemm)), level_3(), 2, "side lower upper pad", symm<kHermitian>, {CZ(, hemm_)},
     NAMED(CZ(magmablas_, hemm))},
    {NAMED(SDCZ(magma_, syrk)), level_3(), 2, "lower upper transa pad", rank_update<kSymmetric, 1>,
     {SDCZ(, syrk_)}, NAMED(SDCZ(magmablas_, syrk))},
    {NAMED(CZ(magma_, herk)), level_3(), 2, "lower upper transa pad", rank_update<kHermitian, 1>,
     {CZ(, herk_)}, NAMED(CZ(magmablas_, herk))},
    {NAMED(SDCZ(magma_, syr2k)), level_3(), 2, "lower upper transa pad", rank_update<kSymmetric, 2>,
     {SDCZ(, syr2k_)}, NAMED(SDCZ(magmablas_, syr2k))},
    {NAMED(CZ(magma_, her2k)), level_3(), 2, "lower upper transa pad", rank_update<kHermitian, 2>,
     {CZ(, her2k_)}, NAMED(CZ(magmablas_, her2k))},
    {NAMED(SDCZ(magma_, trmm)), level_3(), 2, "side lower upper transa diag pad", trmm, {SDCZ(, trmm_)},
     NAMED(SDCZ(magmablas_, trmm))},
    {NAMED(SDCZ(magma_, trsm)), level_3(), 2, "side lower upper transa diag pad", trmm, {SDCZ(, trsm_)},
     NAMED(SDCZ(magmablas_, trsm))}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
