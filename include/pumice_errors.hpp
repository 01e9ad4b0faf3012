// The exceptions. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "magma_v2.h"

namespace pumice {
// Keeps these names apart from the library's own when it is linked statically.
inline namespace v2 {

class Error : public std::runtime_error {
 public:
  Error(magma_int_t code, const std::string& cause) : std::runtime_error(cause), code_(code) {}
  // One of the MAGMA_ERR_ codes, or LAPACK's positive info in a NumericalError.
  [[nodiscard]] magma_int_t code() const noexcept { return code_; }

 private:
  magma_int_t code_;
};

// The call was sound, but its data was not.
class NumericalError : public Error {
 public:
  using Error::Error;
};

// code() is the pivot, counted from 1, that is exactly zero.
class SingularMatrix : public NumericalError {
 public:
  explicit SingularMatrix(magma_int_t pivot)
      : NumericalError(pivot, "the matrix is singular: pivot " + std::to_string(pivot) + " is zero") {}
};

// code() is the order of the first leading minor that is not positive.
class IndefiniteMatrix : public NumericalError {
 public:
  explicit IndefiniteMatrix(magma_int_t order)
      : NumericalError(order, "the leading minor of order " + std::to_string(order) + " is not positive") {}
};

class NoConvergence : public NumericalError {
 public:
  explicit NoConvergence(magma_int_t info, const std::string& cause =
                                               "the iteration did not converge, or the matrix is not finite")
      : NumericalError(info, cause) {}
};

// Some members of a batch are singular or indefinite, and the others are done. code() is the first one's
// info.
class BadMembers : public NumericalError {
 public:
  BadMembers(size_t first, std::vector<magma_int_t> info)
      : NumericalError(info.at(first), "member " + std::to_string(first) +
                                           " of the batch is singular, indefinite or not finite"),
        info_(std::make_shared<const std::vector<magma_int_t>>(std::move(info))) {}
  // LAPACK's info for each member, which is 0 for a good one.
  [[nodiscard]] const std::vector<magma_int_t>& info() const noexcept { return *info_; }

 private:
  std::shared_ptr<const std::vector<magma_int_t>> info_;  // so that a copy cannot throw
};

namespace detail {

inline void require(bool condition, const char* cause) {
  if (!condition) throw Error(MAGMA_ERR_ILLEGAL_VALUE, cause);
}

inline void require_supported(bool condition, const char* cause) {
  if (!condition) throw Error(MAGMA_ERR_NOT_SUPPORTED, cause);
}

inline void require_equal(int64_t a, int64_t b, const char* sizes) {
  if (a == b) return;
  throw Error(MAGMA_ERR_ILLEGAL_VALUE,
              std::string(sizes) + " differ: " + std::to_string(a) + " and " + std::to_string(b));
}

}  // namespace detail
}  // namespace v2
}  // namespace pumice
