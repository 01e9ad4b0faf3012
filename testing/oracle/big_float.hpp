// An MPFR number that frees itself.
#pragma once

#include <mpfr.h>

#include <type_traits>

namespace pumice::oracle {

class BigFloat {
 public:
  // Holds any sum of products of doubles exactly.
  static constexpr mpfr_prec_t kWholeRange = 4400;

  explicit BigFloat(mpfr_prec_t bits = kWholeRange, double value = 0) {
    mpfr_init2(&number_, bits);
    mpfr_set_d(&number_, value, MPFR_RNDN);
  }
  ~BigFloat() { mpfr_clear(&number_); }
  BigFloat(const BigFloat&) = delete;
  BigFloat& operator=(const BigFloat&) = delete;
  BigFloat(BigFloat&&) = delete;
  BigFloat& operator=(BigFloat&&) = delete;

  mpfr_ptr get() { return &number_; }

  // To nearest, with gradual underflow.
  template <class R>
  [[nodiscard]] R rounded() const {
    if constexpr (std::is_same_v<R, float>) {
      return mpfr_get_flt(&number_, MPFR_RNDN);
    } else {
      return mpfr_get_d(&number_, MPFR_RNDN);
    }
  }

 private:
  std::remove_pointer_t<mpfr_ptr> number_{};
};

}  // namespace pumice::oracle
