// The shapes of the benchmark's matrices.
#pragma once

#include <cmath>
#include <string>

#include "testing/bench/rig.hpp"

namespace pumice::test {

// A side of 0 is "huge": as long as it takes to reach the size wanted. Two of them make a square.
struct MatrixShape {
  int64_t m = 0;
  int64_t n = 0;
  bool odd = false;  // huge sides are odd

  // "4xN", "NxN", "Nx7 odd"
  [[nodiscard]] std::string label() const {
    const auto side = [](int64_t length) { return length == 0 ? "N" : std::to_string(length); };
    return side(m) + "x" + side(n) + (odd ? " odd" : "");
  }

  [[nodiscard]] Case call(const Precision& precision, Op op, magma_norm_t norm, int64_t bytes) const {
    // An even square's columns are aligned to 128 bytes.
    constexpr int64_t kSquareStep = 32;
    const int64_t entries = bytes / precision.element_bytes();
    const auto root = static_cast<int64_t>(std::ceil(std::sqrt(static_cast<double>(entries)) / kSquareStep));
    const int64_t huge = (m + n == 0 ? root * kSquareStep : (entries + m + n - 1) / (m + n)) | (odd ? 1 : 0);
    const int64_t rows = m == 0 ? huge : m;
    return {precision, matrix_norm(op, norm, rows, n == 0 ? huge : n, rows)};
  }
};

inline Measurement of_matrix(const Case& c, Measurement measurement) {
  measurement.m = c.call.m;
  measurement.n = c.call.n;
  return measurement;
}

// "d:fro"
inline std::string norm_label(Precision precision, magma_norm_t norm) {
  return std::string{precision.letter, ':'} + name(norm);
}

}  // namespace pumice::test
