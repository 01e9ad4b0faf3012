// pumice.hpp after the macros that C and Fortran programmers bring along.
#include <cstdio>

// NOLINTBEGIN(bugprone-macro-parentheses): as careless as the real ones
#define min(a, b) (a < b ? a : b)
#define max(a, b) (a > b ? a : b)
#define abs(a) (a < 0 ? -a : a)
#define imag(z) (z.y)
#define real(z) (z.x)
#define conj(z) (z)
#define sum(a, b) (a + b)
#define copy(a, b) (b = a)
#define Matrix double**
#define Vector double*
#define dot(a, b) (a[0] * b[0] + a[1] * b[1])
#define norm(a) dot(a, a)
#define check(status) std::printf("%d\n", status)
#define A(i, j) (a + (i) + (j) * lda)
#define Real double
#define Complex 0  // as in X11
#define T float
// NOLINTEND(bugprone-macro-parentheses)

#include "pumice.hpp"

namespace {

// The macros are the client's again.
double norm_beside_macros() {
  const Real x[] = {3, 4};
  return pumice::norm_2(x) + (pumice::dot)(x, x) + min(max(x[0], x[1]), norm(x));
}

}  // namespace

#undef min
#undef max
#undef abs
#undef imag
#undef real
#undef conj
#undef sum
#undef copy
#undef Matrix
#undef Vector
#undef norm
#undef T
#include <gtest/gtest.h>

TEST(CppMacros, AreKeptOutOfTheHeaderAndComeBack) { EXPECT_EQ(norm_beside_macros(), 5 + 25 + 4); }
