// Matrix products. The operands are read in place wherever BLAS can describe their strides.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "python/src/place.hpp"

namespace pumice::python {

// A stack of matrices as gemm reads their transposes.
struct Factor {
  magma_trans_t trans;
  int64_t ld;
};

// A vector is a row on the left of a product, and a column on the right.
inline std::optional<Factor> transposed_factor(const Array& x, bool is_left) {
  const bool is_vector = x.rank() == 1;
  const int64_t rows = is_vector ? (is_left ? 1 : x.shape[0]) : x.shape[-2];
  const int64_t columns = is_vector && !is_left ? 1 : x.shape[-1];
  const int64_t row_step = x.strides[is_vector ? -1 : -2];
  const int64_t column_step = x.strides[-1];
  const auto as = [](magma_trans_t trans, int64_t length, int64_t step, int64_t lines, int64_t ld) {
    if (lines <= 1 || length == 0) ld = std::max<int64_t>(length, 1);
    const bool is_legal = (length <= 1 || lines == 0 || step == 1) && ld >= length && fits(ld);
    return is_legal ? std::optional(Factor{trans, ld}) : std::nullopt;
  };
  const auto plain = as(MagmaNoTrans, columns, column_step, rows, row_step);
  return plain ? plain : as(MagmaTrans, rows, row_step, columns, column_step);
}

inline Factor make_factor(Place& place, Array& x, bool is_left) {
  if (const auto factor = transposed_factor(x, is_left)) return *factor;
  x = place.copy(x, x.shape, axes_in_order(x.rank()));
  if (const auto factor = transposed_factor(x, is_left)) return *factor;
  throw std::overflow_error("a matrix is too large for 32-bit sizes");
}

// NumPy's matmul, unless both operands are vectors. The result is row-major, so gemm computes its transpose.
// A matrix times a vector is gemm too: gemv's order of summation would depend on the matrix's layout.
inline nb::object multiply(Place& place, Array& a, Array& b) {
  const int a_core = std::min(a.rank(), 2);
  const int b_core = std::min(b.rank(), 2);
  const int64_t k = a.shape[-1];
  const int64_t m = a_core == 2 ? a.shape[-2] : 1;
  const int64_t n = b_core == 2 ? b.shape[-1] : 1;
  const Shape batch = broadcast(a.shape.without_last(a_core), b.shape.without_last(b_core));
  Shape shape = batch;
  if (a_core == 2) shape.push(m);
  if (b_core == 2) shape.push(n);
  const Array c = place.empty(shape, a.kind);
  const int64_t count = batch.product();
  if (count * m * n == 0) return c.object;

  const Factor left = make_factor(place, a, true);
  const Factor right = make_factor(place, b, false);
  const int64_t entries = count * std::max(m * n, k);
  if (count == 1) {
    // Far below the size at which the library moves a product to a GPU.
    constexpr double kFewOperations = 0x1p22;
    const bool may_move =
        place.on_host() && static_cast<double>(m * n) * static_cast<double>(k) > kFewOperations;
    place.run(entries, [&] {
      call(c.kind, c_api::gemm, right.trans, left.trans, n, m, k, 1, b.at(0), right.ld, a.at(0), left.ld, 0,
           c.at(0), n, may_move ? default_queues() : place.queue());
    });
    return c.object;
  }
  const Walk a_members = a.members(batch, a_core);
  const Walk b_members = b.members(batch, b_core);
  if (a_members.is_even() && b_members.is_even() && fits(a_members.stride()) && fits(b_members.stride()) &&
      fits(m * n)) {
    place.run(entries, [&] {
      call(c.kind, c_api::gemm_batched_strided, right.trans, left.trans, n, m, k, 1, b.at(0), right.ld,
           b_members.stride(), a.at(0), left.ld, a_members.stride(), 0, c.at(0), n, m * n, count,
           place.queue());
    });
    return c.object;
  }
  // Arrays of pointers describe any broadcast without a copy. Each pointer takes two entries.
  const Array lists = place.empty({3 * count * 2}, Kind::kInt32);
  place.run(entries, [&] {
    std::vector<void*> staged(place.on_host() ? 0 : 3 * count);
    void** pointers = place.on_host() ? static_cast<void**>(lists.at(0)) : staged.data();
    for (int64_t i = 0; i < count; ++i) {
      pointers[i] = b.at(b_members.offset(i));
      pointers[count + i] = a.at(a_members.offset(i));
      pointers[(2 * count) + i] = c.at(i * m * n);
    }
    if (!place.on_host())
      transfer(Kind::kInt64, 3 * count, static_cast<void*>(pointers), lists.at(0), place.queue());
    call(c.kind, c_api::gemm_batched, right.trans, left.trans, n, m, k, 1, lists.at(0), right.ld,
         lists.at(2 * count), left.ld, 0, lists.at(4 * count), n, count, place.queue());
  });
  return c.object;
}

}  // namespace pumice::python
