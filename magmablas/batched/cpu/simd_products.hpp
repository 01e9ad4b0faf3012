// Small products, a member at a time, with lanes down the columns of A. Only for *_simd.cpp.
//
// A complex A is taken as a real matrix of twice the rows, and multiplied by each part of B in turn.
#pragma once

#include <cstdint>

#include "magmablas/batched/cpu/kernels.hpp"
#include "magmablas/dense/cpu/simd_bundle.hpp"

namespace pumice::batched::PUMICE_ISA {

// A patch of C is kVectors high and kColumns wide, and its sums stay in registers.
template <class T, int kVectors, int kColumns>
class ProductWorker {
  using R = RealOf<T>;
  using Vector = VectorOf<R>;
  static constexpr int kVectorRows = kLanes<T> / kParts<T>;

 public:
  static void run(const Products<T>& shared, Range members) {
    const Products<T> job = shared;  // which no store to C can change
    const int rows = static_cast<int>(job.rows);
    const int depth = static_cast<int>(job.depth);
    T copy[kMostProductOrder * kMostProductOrder];
    for (std::int64_t member = members.begin; member < members.end; ++member) {
      const T* a = job.a[member];
      std::int64_t lda = job.a.ld;
      if (job.a.view != View::kPlain) {
        for (int i = 0; i < rows; ++i) {
          for (int k = 0; k < depth; ++k)
            copy[i + (k * kMostProductOrder)] = conjugate_if(job.a.view == View::kAdjoint, a[k + (i * lda)]);
        }
        a = copy;
        lda = kMostProductOrder;
      }
      const Matrix<const T> b = job.b_of(member);
      const Matrix<T> c = job.c_of(member);
      for (int i = 0; i < rows; i += kVectors * kVectorRows) {
        for (int j = 0; j < (kColumns == 1 ? 1 : job.columns); j += kColumns)
          patch(job, a + i, lda, b, c, i, j);
      }
    }
  }

 private:
  // Past the last column, a patch repeats it and does not store it.
  static PUMICE_HD void patch(const Products<T>& job, const T* a, std::int64_t lda, const Matrix<const T>& b,
                              const Matrix<T>& c, int i, int j) {
    const int rows = static_cast<int>(job.rows) - i;
    const int columns = static_cast<int>(job.columns) - j;
    FirstLanes<R> lanes[kVectors];
    for (int v = 0; v < kVectors; ++v)
      lanes[v] = FirstLanes<R>(greater(0, (rows * kParts<T>)-(v * kLanes<T>)));
    const T* factors[kColumns];
    for (int s = 0; s < kColumns; ++s) factors[s] = b.at(0, j + lesser(s, columns - 1));

    Vector sums[kColumns][kParts<T>][kVectors] = {};
    for (std::int64_t left = job.depth, k = 0; left > 0; --left, k += b.row_step, a += lda) {
      for (int v = 0; v < kVectors; ++v) {
        const Vector entries = lanes[v].load(reinterpret_cast<const R*>(a) + (v * kLanes<T>));
        for (int s = 0; s < kColumns; ++s) {
          for (int part = 0; part < kParts<T>; ++part) {
            const R factor = reinterpret_cast<const R*>(factors[s] + k)[part];
            sums[s][part][v] = minus_product(sums[s][part][v], entries, in_every_lane(factor));
          }
        }
      }
    }

#pragma GCC unroll 4
    for (int s = 0; s < kColumns; ++s) {
      if (s >= columns) break;
#pragma GCC unroll 2
      for (int v = 0; v < kVectors; ++v) {
        const Vector sum = joined(sums[s][0][v], sums[s][kParts<T> - 1][v], b.conjugated);
        T* to = c.at(i + (v * kVectorRows), j + s);
        if (kColumns == 1 && c.row_step != 1) {
          finish_spaced(job, to, c.row_step, lesser(kVectorRows, rows - (v * kVectorRows)), sum);
          continue;
        }
        Vector old{};
        if (job.reads_c) {
          old = lanes[v].load(reinterpret_cast<const R*>(to));
          if (!job.keeps_c()) old = scaled(job.beta, old);
        }
        lanes[v].store(reinterpret_cast<R*>(to), old - scaled(job.alpha, sum));
      }
    }
  }

  // by_real + i by_imaginary, or with -i. Real data has only the first.
  static PUMICE_HD Vector joined(Vector by_real, Vector by_imaginary, bool conjugated) {
    if constexpr (!kIsComplex<T>) return by_real;
    Vector signs{};
    for (int lane = 0; lane < kLanes<T>; ++lane) signs[lane] = lane % 2 == 0 ? -1 : 1;
    Vector turned{};
    for (int lane = 0; lane < kLanes<T>; ++lane) turned[lane] = by_imaginary[lane ^ 1];
    return by_real + ((conjugated ? -signs : signs) * turned);
  }

  static PUMICE_HD Vector scaled(T factor, Vector entries) {
    return joined(real_part(factor) * entries, imag_part(factor) * entries, false);
  }

  [[gnu::noinline]] static void finish_spaced(const Products<T>& job, T* to, std::int64_t step, int rows,
                                              Vector sum) {
    T sums[kVectorRows];
    std::memcpy(sums, &sum, sizeof sum);
    for (int i = 0; i < rows; ++i) job.finish(to + (i * step), sums[i]);
  }
};

template <class T>
void products(const Products<T>& job, Range members) {
  constexpr int kColumns = 4 / kParts<T>;
  if (job.columns == 1) return ProductWorker<T, 2, 1>::run(job, members);
  if (job.rows * kParts<T> <= kLanes<T>) return ProductWorker<T, 1, kColumns>::run(job, members);
  ProductWorker<T, 2, kColumns>::run(job, members);
}

}  // namespace pumice::batched::PUMICE_ISA
