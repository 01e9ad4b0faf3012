// Cholesky, what follows from it, and the triangular inverse.
#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, potrf_), SDCZ(, potrs_), SDCZ(, posv_), SDCZ(, potri_), SDCZ(, trtri_);

namespace {

Description potrf(const Arguments& a) {
  return {
      {a.uplo, a.n, triangle(a, a.n, Content::kPositiveDefinite)},
      cubic_cost(a.n, 1.0 / 6),
      [a](const Widened& before, const Widened& after) { return cholesky_residual(a, before[0], after[0]); }};
}

Description potrs(const Arguments& a) {
  return {{a.uplo, a.m, a.n, triangle(a, a.m, Content::kCholeskyFactor).input(), matrix(a, a.m, a.n)},
          dense_cost(a.m, a.n, 1.0 * a.m * a.m * a.n),
          [a](const Widened& before, const Widened& after) {
            return solve_residual(a, from_cholesky(before[0], a.uplo), after[1], before[1]);
          }};
}

Description posv(const Arguments& a) {
  return {{a.uplo, a.m, a.n, triangle(a, a.m, Content::kPositiveDefinite), matrix(a, a.m, a.n)},
          dense_cost(a.m, a.m, ((a.m / 6.0) + a.n) * a.m * a.m),
          [a](const Widened& before, const Widened& after) {
            if (a.n == 0) return departure(a, before[0].hermitian(a.uplo), after[0].hermitian(a.uplo));
            return std::max(cholesky_residual(a, before[0], after[0]),
                            solve_residual(a, before[0].hermitian(a.uplo), after[1], before[1]));
          }};
}

Description potri(const Arguments& a) {
  return {{a.uplo, a.n, triangle(a, a.n, Content::kCholeskyFactor)},
          cubic_cost(a.n, 1.0 / 3),
          [a](const Widened& before, const Widened& after) {
            return inverse_residual(a, from_cholesky(before[0], a.uplo), after[0].hermitian(a.uplo));
          }};
}

Description trtri(const Arguments& a) {
  return {{a.uplo, a.diag, a.n, triangle(a, a.n, Content::kTriangular).with(&Shape::diag, a.diag)},
          cubic_cost(a.n, 1.0 / 6),
          [a](const Widened& before, const Widened& after) {
            return inverse_residual(a, before[0].triangle(a.uplo, a.diag), after[0].triangle(a.uplo, a.diag));
          }};
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magma_, potrf)), factorisations(), 1, "lower upper pad", potrf, {SDCZ(, potrf_)}},
    {NAMED(SDCZ(magma_, potrf_gpu)), factorisations(), 1, "lower upper pad", potrf, {SDCZ(, potrf_)}},
    {NAMED(SDCZ(magma_, potrf_native)), factorisations(), 1, "lower upper pad", potrf, {SDCZ(, potrf_)}},
    {NAMED(SDCZ(magma_, potrs_gpu)), factorisations(), 2, "lower upper pad", potrs, {SDCZ(, potrs_)}},
    {NAMED(SDCZ(magma_, posv)), factorisations(), 2, "lower upper pad", posv, {SDCZ(, posv_)}},
    {NAMED(SDCZ(magma_, posv_gpu)), factorisations(), 2, "lower upper pad", posv, {SDCZ(, posv_)}},
    {NAMED(SDCZ(magma_, potri)), factorisations(), 1, "lower upper pad", potri, {SDCZ(, potri_)}},
    {NAMED(SDCZ(magma_, potri_gpu)), factorisations(), 1, "lower upper pad", potri, {SDCZ(, potri_)}},
    {NAMED(SDCZ(magma_, trtri)), factorisations(), 1, "lower upper diag pad", trtri, {SDCZ(, trtri_)}},
    {NAMED(SDCZ(magma_, trtri_gpu)), factorisations(), 1, "lower upper diag pad", trtri, {SDCZ(, trtri_)}}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
