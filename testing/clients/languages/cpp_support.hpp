// What the tests of pumice.hpp share: plain matrices to work out the right answers with, and their copies in
// the precision, memory and order under test.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <complex>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "pumice.hpp"

namespace cpp_test {

using Complex = std::complex<double>;

struct Plain {
  int rows;
  int cols;
  std::vector<Complex> entries = std::vector<Complex>(static_cast<size_t>(rows) * cols);

  Complex& operator()(int i, int j) { return entries[i + (static_cast<size_t>(j) * rows)]; }
  Complex operator()(int i, int j) const { return entries[i + (static_cast<size_t>(j) * rows)]; }
};

Plain generate(int rows, int cols, const std::function<Complex(int, int)>& entry);
Plain identity(int n);
Plain operator*(const Plain& a, const Plain& b);
Plain operator*(Complex alpha, const Plain& a);
Plain operator+(const Plain& a, const Plain& b);
Plain transposed(const Plain& a);
Plain adjoint(const Plain& a);
Plain part(const Plain& a, int first_row, int first_col, int rows, int cols);
// That triangle of `inside`, and the rest of `outside`.
Plain merged(magma_uplo_t uplo, const Plain& inside, const Plain& outside);
Plain triangular(magma_uplo_t uplo, const Plain& a, magma_diag_t diag = MagmaNonUnit);

// A failed expectation if they differ by more than `tolerance` times the largest entry.
::testing::AssertionResult close(const Plain& got, const Plain& wanted, double tolerance);
magma_int_t code_thrown_by(const std::function<void()>& body);

// One choice of a memory, of an order for each of three matrices, and of a triangle.
struct Setting {
  bool on_device;
  std::array<magma_order_t, 3> orders;
  magma_uplo_t uplo;

  [[nodiscard]] bool by_rows(int matrix) const { return orders.at(matrix) == MagmaRowMajor; }
};
void in_every_setting(const std::function<void(const Setting&)>& body);

// Runs `body`, unless it should be refused as not supported: then it must be, and the answer is false.
bool served_unless(bool refused, const std::function<void()>& body);

// A matrix with padding, which must stay as it is.
template <class T>
class Held {
 public:
  Held(const Plain& a, bool on_device, magma_order_t order)
      : shape_(nullptr, a.rows, a.cols, (order == MagmaColMajor ? a.rows : a.cols) + 2, order),
        host_(shape_.ld() * (order == MagmaColMajor ? a.cols : a.rows), kPadding) {
    for (int j = 0; j < a.cols; ++j) {
      for (int i = 0; i < a.rows; ++i) host_[place(i, j)] = from(a(i, j));
    }
    if (on_device) device_.emplace(host_);
  }

  static T from(Complex value) {
    if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(value.real());
    } else {
      return T(value);
    }
  }

  pumice::MatrixSpan<T> operator*() {
    return {device_ ? device_->data() : host_.data(), shape_.rows(), shape_.cols(), shape_.ld(),
            shape_.order()};
  }
  pumice::VectorSpan<T> vector() { return pumice::column(**this, 0); }

  [[nodiscard]] Plain read() const {
    std::vector<T> all = device_ ? device_->to_host() : host_;
    Plain a = generate(shape_.rows(), shape_.cols(),
                       [&](int i, int j) { return std::exchange(all[place(i, j)], kPadding); });
    if (all != std::vector<T>(all.size(), kPadding)) ADD_FAILURE() << "the padding was written";
    return a;
  }

 private:
  static constexpr T kPadding = 777;
  [[nodiscard]] size_t place(int i, int j) const { return (i * shape_.stride(0)) + (j * shape_.stride(1)); }

  pumice::MatrixSpan<T> shape_;
  std::vector<T> host_;
  std::optional<pumice::DeviceBuffer<T>> device_;
};

// Makes test data, with small integers in every part that the precision has.
class Data : public ::testing::Test {
 protected:
  Data(bool is_complex, double epsilon) : is_complex_(is_complex), tolerance_(200 * epsilon) {}
  void SetUp() override;

  Plain random(int rows, int cols);
  Plain well_conditioned(int n);
  Plain positive_definite(int n);
  [[nodiscard]] Complex scalar(double re, double im) const { return {re, is_complex_ ? im : 0}; }
  [[nodiscard]] bool is_complex() const { return is_complex_; }
  void expect(const char* what, const Plain& got, const Plain& wanted) const;

 private:
  bool is_complex_;
  double tolerance_;
  unsigned seed_ = 1;
};

template <class T>
class Typed : public Data {
 protected:
  Typed() : Data(!std::is_floating_point_v<T>, std::numeric_limits<pumice::Real<T>>::epsilon()) {}
  static Held<T> hold(const Plain& a, const Setting& setting, int matrix) {
    return {a, setting.on_device, setting.orders.at(matrix)};
  }
  template <class Matrix>
  static auto triangle(const Setting& setting, const Matrix& a) {
    return setting.uplo == MagmaLower ? pumice::lower(a) : pumice::upper(a);
  }
};

using Elements = ::testing::Types<float, double, std::complex<float>, Complex>;

}  // namespace cpp_test
