#include "testing/clients/languages/cpp_support.hpp"

#include <cstdlib>

namespace cpp_test {

Plain generate(int rows, int cols, const std::function<Complex(int, int)>& entry) {
  Plain a{rows, cols};
  for (int j = 0; j < cols; ++j) {
    for (int i = 0; i < rows; ++i) a(i, j) = entry(i, j);
  }
  return a;
}

Plain identity(int n) {
  return generate(n, n, [](int i, int j) { return i == j ? 1 : 0; });
}

Plain operator*(const Plain& a, const Plain& b) {
  return generate(a.rows, b.cols, [&](int i, int j) {
    Complex sum = 0;
    for (int k = 0; k < a.cols; ++k) sum += a(i, k) * b(k, j);
    return sum;
  });
}

Plain operator*(Complex alpha, const Plain& a) {
  return generate(a.rows, a.cols, [&](int i, int j) { return alpha * a(i, j); });
}

Plain operator+(const Plain& a, const Plain& b) {
  return generate(a.rows, a.cols, [&](int i, int j) { return a(i, j) + b(i, j); });
}

Plain transposed(const Plain& a) {
  return generate(a.cols, a.rows, [&](int i, int j) { return a(j, i); });
}

Plain adjoint(const Plain& a) {
  return generate(a.cols, a.rows, [&](int i, int j) { return std::conj(a(j, i)); });
}

Plain part(const Plain& a, int first_row, int first_col, int rows, int cols) {
  return generate(rows, cols, [&](int i, int j) { return a(first_row + i, first_col + j); });
}

Plain merged(magma_uplo_t uplo, const Plain& inside, const Plain& outside) {
  return generate(inside.rows, inside.cols, [&](int i, int j) {
    return (uplo == MagmaLower ? i >= j : i <= j) ? inside(i, j) : outside(i, j);
  });
}

Plain triangular(magma_uplo_t uplo, const Plain& a, magma_diag_t diag) {
  Plain result = merged(uplo, a, {a.rows, a.cols});
  for (int i = 0; diag == MagmaUnit && i < std::min(a.rows, a.cols); ++i) result(i, i) = 1;
  return result;
}

::testing::AssertionResult close(const Plain& got, const Plain& wanted, double tolerance) {
  if (got.rows != wanted.rows || got.cols != wanted.cols)
    return ::testing::AssertionFailure() << "the shapes differ";
  double largest = 0;
  for (const Complex entry : wanted.entries) largest = std::max(largest, std::abs(entry));
  for (size_t k = 0; k < got.entries.size(); ++k) {
    if (std::abs(got.entries[k] - wanted.entries[k]) <= tolerance * largest) continue;
    return ::testing::AssertionFailure()
           << "entry " << k << " is " << got.entries[k] << ", not " << wanted.entries[k];
  }
  return ::testing::AssertionSuccess();
}

magma_int_t code_thrown_by(const std::function<void()>& body) {
  try {
    body();
  } catch (const pumice::Error& error) {
    EXPECT_STRNE(error.what(), "");
    return error.code();
  }
  return MAGMA_SUCCESS;
}

void in_every_setting(const std::function<void(const Setting&)>& body) {
  for (int bits = 0; bits < 32; ++bits) {
    const auto order = [bits](int bit) { return (bits & bit) != 0 ? MagmaRowMajor : MagmaColMajor; };
    const Setting setting{
        (bits & 1) != 0, {order(2), order(4), order(8)}, (bits & 16) != 0 ? MagmaUpper : MagmaLower};
    SCOPED_TRACE(::testing::Message()
                 << (setting.on_device ? "device, " : "host, ") << lapack_uplo_const(setting.uplo)
                 << ", by rows: " << setting.by_rows(0) << setting.by_rows(1) << setting.by_rows(2));
    body(setting);
  }
}

bool served_unless(bool refused, const std::function<void()>& body) {
  if (refused) {
    EXPECT_EQ(code_thrown_by(body), MAGMA_ERR_NOT_SUPPORTED);
  } else {
    body();
  }
  return !refused;
}

void Data::SetUp() {
  const pumice::Queue queue;
  if (std::getenv("PUMICE_REQUIRE_GPU") != nullptr) {
    ASSERT_NE(magma_getdevice_arch(), 0) << "no GPU";
  }
}

Plain Data::random(int rows, int cols) {
  const auto next = [this] {
    seed_ = (seed_ * 1664525) + 1013904223;
    return static_cast<int>((seed_ >> 16) % 9) - 4;
  };
  return generate(rows, cols, [&](int /*i*/, int /*j*/) {
    const int re = next();
    return scalar(re, next());
  });
}

Plain Data::well_conditioned(int n) { return random(n, n) + Complex(8 * n) * identity(n); }

Plain Data::positive_definite(int n) {
  const Plain a = well_conditioned(n);
  return a * adjoint(a);
}

void Data::expect(const char* what, const Plain& got, const Plain& wanted) const {
  EXPECT_TRUE(close(got, wanted, tolerance_)) << what;
}

}  // namespace cpp_test
