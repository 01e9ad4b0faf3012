// Least squares with several right-hand sides, by block conjugate gradients on the normal equations. The
// residuals are kept as a QR factorisation, so that the method goes on where they become dependent (Dubrulle,
// 2001).
#pragma once

#include <stdexcept>
#include <vector>

#include "examples/support.hpp"

namespace example {

// A complex matrix on the device.
struct Block {
  Block(magma_int_t height, magma_int_t width)
      : rows(height), columns(width), data(size_t{1} * height * width) {}

  magma_int_t rows;
  magma_int_t columns;
  Array<magmaDoubleComplex> data;
};

// C = alpha op(A) B + beta C
inline void multiply(double alpha, magma_trans_t trans, const Block& a, const Block& b, double beta,
                     const Block& c, magma_queue_t queue) {
  magma_zgemm(trans, MagmaNoTrans, c.rows, c.columns, b.rows, MAGMA_Z_MAKE(alpha, 0), a.data, a.rows, b.data,
              b.rows, MAGMA_Z_MAKE(beta, 0), c.data, c.rows, queue);
}

class BlockCg {
 public:
  // For an A of full column rank, and no more right-hand sides than it has columns.
  BlockCg(const Block& a, magma_int_t sides, magma_queue_t queue)
      : a_(a),
        queue_(queue),
        basis_(a.columns, sides),
        directions_(a.columns, sides),
        images_(a.rows, sides),
        gram_(sides, sides),
        triangle_(sides, sides),
        coordinates_(sides, sides),
        step_(sides, sides),
        tau_(sides) {}

  // X minimises |A X - B|, until A^H (B - A X) has fallen by `tolerance`. Returns the number of iterations.
  int solve(const Block& b, const Block& x, double tolerance) {
    constexpr int kMostIterations = 1000;
    set_to_zero(x);
    multiply(1, MagmaConjTrans, a_, b, 0, basis_, queue_);
    orthonormalise();
    copy(triangle_, coordinates_);
    copy(basis_, directions_);
    const double bound = tolerance * residual();
    for (int iterations = 0; iterations < kMostIterations; ++iterations) {
      if (residual() <= bound) return iterations;
      iterate(x);
    }
    throw std::runtime_error("the iteration did not converge");
  }

 private:
  // The residuals are basis_ * coordinates_.
  [[nodiscard]] double residual() const {
    const double norm = magma_dznrm2(coordinates_.rows * coordinates_.columns, coordinates_.data, 1, queue_);
    check(magma_get_last_error());
    return norm;
  }

  void iterate(const Block& x) {
    const magma_int_t sides = gram_.rows;
    multiply(1, MagmaNoTrans, a_, directions_, 0, images_, queue_);
    magma_zherk(MagmaUpper, MagmaConjTrans, sides, images_.rows, 1, images_.data, images_.rows, 0, gram_.data,
                sides, queue_);
    magma_int_t info = 0;
    magma_queue_sync(queue_);
    if (magma_zpotrf_gpu(MagmaUpper, sides, gram_.data, sides, &info) != 0)
      throw std::runtime_error("the matrix has dependent columns");

    copy(coordinates_, step_);
    divide(MagmaLeft, MagmaConjTrans, step_);
    divide(MagmaLeft, MagmaNoTrans, step_);
    multiply(1, MagmaNoTrans, directions_, step_, 1, x, queue_);

    divide(MagmaRight, MagmaNoTrans, images_);
    divide(MagmaRight, MagmaConjTrans, images_);
    multiply(-1, MagmaConjTrans, a_, images_, 1, basis_, queue_);
    orthonormalise();

    times_triangle(MagmaLeft, MagmaNoTrans, coordinates_);
    times_triangle(MagmaRight, MagmaConjTrans, directions_);
    magma_zaxpy(basis_.rows * sides, MAGMA_Z_ONE, basis_.data, 1, directions_.data, 1, queue_);
  }

  // basis_ becomes its Q, and triangle_ its R.
  void orthonormalise() {
    const magma_int_t n = basis_.rows;
    const magma_int_t sides = basis_.columns;
    magma_int_t info = 0;
    set_to_zero(triangle_);
    magma_queue_sync(queue_);
    check(magma_zgeqrf2_gpu(n, sides, basis_.data, n, tau_.data(), &info));
    magmablas_zlacpy(MagmaUpper, sides, sides, basis_.data, n, triangle_.data, sides, queue_);
    magma_queue_sync(queue_);
    check(magma_zungqr2(n, sides, sides, basis_.data, n, tau_.data(), &info));
  }

  // By the Cholesky factor in gram_.
  void divide(magma_side_t side, magma_trans_t trans, const Block& b) const {
    magma_ztrsm(side, MagmaUpper, trans, MagmaNonUnit, b.rows, b.columns, MAGMA_Z_ONE, gram_.data, gram_.rows,
                b.data, b.rows, queue_);
  }
  void times_triangle(magma_side_t side, magma_trans_t trans, const Block& b) const {
    magma_ztrmm(side, MagmaUpper, trans, MagmaNonUnit, b.rows, b.columns, MAGMA_Z_ONE, triangle_.data,
                triangle_.rows, b.data, b.rows, queue_);
  }
  void copy(const Block& from, const Block& to) const {
    magmablas_zlacpy(MagmaFull, to.rows, to.columns, from.data, from.rows, to.data, to.rows, queue_);
  }
  void set_to_zero(const Block& b) const {
    magmablas_zlaset(MagmaFull, b.rows, b.columns, MAGMA_Z_ZERO, MAGMA_Z_ZERO, b.data, b.rows, queue_);
  }

  const Block& a_;
  magma_queue_t queue_;
  Block basis_;
  Block directions_;
  Block images_;  // of the directions under A
  Block gram_;
  Block triangle_;
  Block coordinates_;
  Block step_;
  std::vector<magmaDoubleComplex> tau_;
};

}  // namespace example
