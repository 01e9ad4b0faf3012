// What the factorisations' own tests share.
#pragma once

#include <cmath>
#include <cstring>
#include <functional>
#include <vector>

#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {

// A square matrix in double precision, with no padding.
struct Square {
  // Symmetric and positive definite: 1 / (1 + |i - j|), plus the order on the diagonal.
  explicit Square(magma_int_t order) : n(order), entries(int64_t{order} * order) {
    for (int64_t j = 0; j < n; ++j) {
      for (int64_t i = 0; i < n; ++i)
        (*this)(i, j) = (1.0 / static_cast<double>(1 + std::abs(i - j))) + (i == j ? n : 0);
    }
  }

  double& operator()(int64_t i, int64_t j) { return entries[i + (j * n)]; }

  magma_int_t n;
  std::vector<double> entries;
};

inline bool has_bits_of(const Buffer<double>& buffer, const std::vector<double>& values) {
  return std::memcmp(buffer.read().data(), values.data(), buffer.bytes()) == 0;
}

class FactorisationTest : public UpdateTest {
 protected:
  void on_every_route(const std::function<void()>& body) {
    for (const Route& route : update_routes(side(), true)) {
      SCOPED_TRACE(route.name);
      const ScopedRoute scope(route, queue());
      memory_ = route.memory;
      body();
    }
  }

  // In the current route's memory.
  template <class T>
  [[nodiscard]] Buffer<T> hold(const std::vector<T>& values) const {
    return {memory_, values, queue()};
  }

  magma_int_t info = MAGMA_ERR;

 private:
  Memory memory_ = Memory::kHost;
};

}  // namespace pumice::test
