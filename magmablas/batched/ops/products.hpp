// Batches of the BLAS, with the bits of dense/ops/product.hpp, level2.hpp and triangles.hpp.
#pragma once

#include "magmablas/batched/ops/sizes.hpp"
#include "magmablas/dense/ops/triangles.hpp"

namespace pumice::batched {

// C = alpha op(A) op(B) + beta C. No size of C is 0. If alpha or the depth is, A and B are not read.
template <class T>
struct Products {
  Census members;
  magma_trans_t trans_a;
  magma_trans_t trans_b;
  T alpha;
  T beta;
  // As they are stored. In gemv, B and C are rows, and both are transposed.
  Each<const T> a;
  Each<const T> b;
  Each<T> c;
  bool of_vectors;
  bool may_use_vendor;
};

// The same with op() applied, for the GPU's kernel of small members.
template <class T>
struct SmallProducts {
  std::int64_t count;
  T alpha;
  T beta;
  Each<const T> a;
  Each<const T> b;
  Each<T> c;

  [[nodiscard]] std::int64_t depth() const { return a.view.columns; }
  [[nodiscard]] std::int64_t order() const { return greater(greater(c.view.rows, c.view.columns), depth()); }
};
PUMICE_DECLARE_OFFER(SmallProducts);

// B = A^-1 (alpha B), for the GPU's kernel of small triangles. Alpha is not 0.
template <class T>
struct SmallTriangles {
  std::int64_t count;
  T alpha;
  Each<const T> a;
  Part part;
  dense::Diagonal diagonal;
  Each<T> b;
};
PUMICE_DECLARE_OFFER(SmallTriangles);

}  // namespace pumice::batched
