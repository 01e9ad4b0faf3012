#include "testing/oracle/solve.hpp"

#include <deque>

#include "testing/oracle/big_float.hpp"

namespace pumice::oracle {

std::vector<double> solution_errors(int64_t n, const std::vector<double>& a, const std::vector<double>& b,
                                    const std::vector<double>& x) {
  constexpr mpfr_prec_t kBits = 1024;
  std::deque<BigFloat> both;
  for (const double entry : a) both.emplace_back(kBits, entry);
  for (const double entry : b) both.emplace_back(kBits, entry);
  const int64_t columns = static_cast<int64_t>(both.size()) / n;
  const auto at = [&](int64_t i, int64_t j) { return both[i + (j * n)].get(); };
  BigFloat product(kBits);

  // Gauss-Jordan, with partial pivoting.
  for (int64_t k = 0; k < n; ++k) {
    int64_t pivot = k;
    for (int64_t i = k + 1; i < n; ++i) pivot = mpfr_cmpabs(at(i, k), at(pivot, k)) > 0 ? i : pivot;
    if (mpfr_sgn(at(pivot, k)) == 0) return {};
    for (int64_t j = k; j < columns; ++j) mpfr_swap(at(k, j), at(pivot, j));
    for (int64_t j = k + 1; j < columns; ++j) {
      mpfr_div(at(k, j), at(k, j), at(k, k), MPFR_RNDN);
      for (int64_t i = 0; i < n; ++i) {
        if (i == k) continue;
        mpfr_mul(product.get(), at(i, k), at(k, j), MPFR_RNDN);
        mpfr_sub(at(i, j), at(i, j), product.get(), MPFR_RNDN);
      }
    }
  }
  std::vector<double> errors;
  for (const double entry : x) {
    mpfr_sub_d(product.get(), both[a.size() + errors.size()].get(), entry, MPFR_RNDN);
    errors.push_back(product.rounded<double>());
  }
  return errors;
}

}  // namespace pumice::oracle
