// How far a vector is from the solution of a linear system, by elimination in MPFR.
#pragma once

#include <cstdint>
#include <vector>

namespace pumice::oracle {

// Returns A^-1 B - X, rounded; or nothing if elimination meets a column of zeros. The matrices are real and
// column-major with n rows and no padding. It works in 1,024 bits, which serves conditions to 2^900.
std::vector<double> solution_errors(int64_t n, const std::vector<double>& a, const std::vector<double>& b,
                                    const std::vector<double>& x);

}  // namespace pumice::oracle
