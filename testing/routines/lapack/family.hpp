// What the factorisations' descriptions share. A solve takes its order and its right-hand sides from m and n.
#pragma once

#include <algorithm>
#include <cmath>

#include "testing/routines/routine.hpp"

namespace pumice::test {

inline Family factorisations() {
  // The large sizes pass the block sizes of LAPACK and of getri on the host.
  Family family{{0, 1, 2, 5, 17, 34}, {{131, 70, 9}, {66, 133, 66}}, "256:4096:x2"};
  family.counts_flops = family.whole_elements = family.spoils_input = true;
  family.obeys_forced_route = family.poisons = true;
  family.has_queue = false;
  family.small_cases = 24;
  return family;
}

// Of a routine that does that many multiply-adds on an m x n matrix.
inline Cost dense_cost(double m, double n, double multiply_adds) { return {m * n, 1, multiply_adds}; }
inline Cost cubic_cost(double n, double share) { return dense_cost(n, n, share * n * n * n); }

inline auto wide_lapack(FortranRoutine* z) { return lapack(Precision::kZ, nullptr, nullptr, nullptr, z); }

// Enough workspace for LAPACK's blocked algorithms on that many columns.
inline magma_int_t blocked(magma_int_t columns) { return 64 * (columns + 65); }

// The triangle a.uplo of a square matrix.
inline Shape triangle(const Arguments& a, magma_int_t order, Content content) {
  return square(a, order, content).only(a.uplo);
}

// The norm of a difference that would be 0 without rounding, in unit roundoffs of `scale` times its larger
// side.
inline double scaled(const Arguments& a, const WideMatrix& difference, double scale) {
  const double norm = difference.norm();
  if (norm == 0 || std::isinf(norm)) return norm;
  const auto side = static_cast<double>(std::max(difference.rows(), difference.columns()));
  return std::ldexp(norm / (scale * side), a.precision.digits);
}

// ||A - B|| / ||A||, scaled.
inline double departure(const Arguments& a, const WideMatrix& wanted, const WideMatrix& got) {
  return scaled(a, wanted - got, wanted.norm());
}

// ||B - A X|| / (||A|| ||X||), scaled.
inline double solve_residual(const Arguments& a, const WideMatrix& left, const WideMatrix& x,
                             const WideMatrix& b) {
  return scaled(a, b - (left * x), left.norm() * x.norm());
}

// The same for X A = I.
inline double inverse_residual(const Arguments& a, const WideMatrix& original, const WideMatrix& inverse) {
  return solve_residual(a, inverse, original, WideMatrix::identity(original.rows()));
}

inline double cholesky_residual(const Arguments& a, const WideMatrix& before, const WideMatrix& after) {
  return departure(a, before.hermitian(a.uplo), from_cholesky(after, a.uplo));
}

}  // namespace pumice::test
