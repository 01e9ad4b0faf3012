// What the factorisations' descriptions share. A solve takes its order and its right-hand sides from m and n.
#pragma once

#include <array>
#include <initializer_list>

#include "testing/routines/fortran.hpp"
#include "testing/routines/lapack/wide_matrix.hpp"
#include "testing/routines/routine.hpp"

namespace pumice::test {

using Names = std::array<const char*, 4>;

// With the given number of sizes, and flags.
Routine factorisation(const Names& names, int dimensions, const char* flags);

// Of a routine that does that many multiply-adds on an m x n matrix.
inline Cost dense_cost(double m, double n, double multiply_adds) { return {m * n, 1, multiply_adds}; }

// Calls the form with that precision, with `info` added, which must also be what it returns.
template <class S, class D, class C, class Z>
auto driver(const Precision& precision, S s, D d, C c, Z z) {
  return [=](const auto&... arguments) -> magma_int_t {
    magma_int_t info = MAGMA_ERR;
    const magma_int_t returned = form(precision, s, d, c, z)(arguments..., &info);
    return returned == info ? info : MAGMA_ERR;
  };
}

// The same for the host's LAPACK, whose info is not looked at.
inline auto lapack(const Precision& precision, FortranRoutine* s, FortranRoutine* d, FortranRoutine* c,
                   FortranRoutine* z) {
  return [=](const auto&... arguments) {
    magma_int_t info = 0;
    fortran(precision, s, d, c, z)(arguments..., &info);
  };
}

inline auto wide_lapack(FortranRoutine* z) { return lapack(Precision::kZ, nullptr, nullptr, nullptr, z); }

// Host memory for that many entries of any precision, which lasts until the thread's next call with that
// slot. Its ld is the count.
Place scratch(int64_t entries, size_t slot = 0);
// Enough for LAPACK's blocked algorithms on that many columns.
inline Place blocked_work(int64_t columns) { return scratch(64 * (columns + 65)); }

// Puts NaN in what a routine may neither read nor write: the padding, and all that is outside `part`.
void poison(const Arguments& a, const Place& matrix, magma_int_t rows, magma_int_t columns,
            magma_uplo_t part = MagmaFull);
// And in the imaginary parts on the diagonal, which are not read.
void poison_hermitian(const Arguments& a, const Place& matrix, magma_int_t order);

// The next three are residuals. This one is 0 if the matrix has kept its bits, and otherwise Inf.
double if_changed(const Arguments& a, const Place& before, const Place& after, magma_int_t rows,
                  magma_int_t columns);
// The same for what is outside the triangle a.uplo.
double if_other_triangle_changed(const Arguments& a, const Place& before, const Place& after,
                                 magma_int_t order);
// The norm of a difference that would be 0 without rounding, in unit roundoffs of `scale` times its larger
// side.
double scaled(const Arguments& a, const WideMatrix& difference, double scale);

// ||B - A X|| / (||A|| ||X||), scaled.
double solve_residual(const Arguments& a, const WideMatrix& matrix, const WideMatrix& x, const WideMatrix& b);
// The same for X A = I.
inline double inverse_residual(const Arguments& a, const WideMatrix& matrix, const WideMatrix& inverse) {
  return solve_residual(a, inverse, matrix, WideMatrix::identity(matrix.rows()));
}

// L, from potrf's result.
WideMatrix cholesky_factor(const Arguments& a, const Place& factor, magma_int_t order);
// Of potrf, with the other triangle checked.
double cholesky_residual(const Arguments& a, const Place& before, const Place& after, magma_int_t order);
// Factors a positive definite matrix by the host's LAPACK, and poisons the rest.
void make_cholesky_factor(const Arguments& a, const Place& matrix, magma_int_t order);

}  // namespace pumice::test
