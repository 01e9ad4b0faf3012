#include "testing/oracle/gemv.hpp"

#include <limits>

#include "testing/oracle/exact_sum.hpp"

namespace pumice::oracle {

GemvEntry::GemvEntry(const GemvRow& given) {
  const bool reads = given.length > 0 && (given.alpha.re != 0 || given.alpha.im != 0);
  for (int part = 0; part < given.parts; ++part) {
    BigFloat y(std::numeric_limits<double>::digits, part == 0 ? given.y.re : given.y.im);
    add(given.beta, part == 1, y);
    if (!reads) continue;
    ExactSum& sum = cleared_sum();
    for (int64_t i = 0; i < given.length * given.parts; i += given.parts) {
      sum.add_product(given.row[i], given.x[i + part]);
      if (given.parts == 2) sum.add_product(given.row[i + 1], part == 0 ? -given.x[i + 1] : given.x[i]);
    }
    add(given.alpha, part == 1, sum.value());
  }
}

void GemvEntry::add(Complex<double> scalar, bool imaginary, BigFloat& value) {
  const std::array factors{imaginary ? -scalar.im : scalar.re, imaginary ? scalar.re : scalar.im};
  BigFloat product(mpfr_get_prec(value.get()) + std::numeric_limits<double>::digits);
  for (int into = 0; into < 2; ++into) {
    if (factors.at(into) == 0) continue;
    mpfr_mul_d(product.get(), value.get(), factors.at(into), MPFR_RNDN);
    mpfr_add(part(into).get(), part(into).get(), product.get(), MPFR_RNDN);
  }
}

}  // namespace pumice::oracle
