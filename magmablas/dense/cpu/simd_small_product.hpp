// Products too small to be worth packing, a member at a time, with lanes down the columns of A. Only for
// *_simd.cpp.
//
// Complex numbers stay as they are stored. A term is then a * b.re followed by (i a) * b.im.
#pragma once

#include <cstdint>
#include <cstring>

#include "magmablas/dense/cpu/kernels.hpp"
#include "magmablas/dense/cpu/simd_bundle.hpp"

namespace pumice::dense::PUMICE_ISA {

// A patch of C is kVectors high and kColumns wide, and its sums stay in registers.
template <class T, int kVectors, int kColumns>
class SmallProduct {
  using R = RealOf<T>;
  using Vector = VectorOf<R>;
  static constexpr int kVectorRows = kLanes<T> / kParts<T>;

 public:
  static void run(const Product<T>& job, Range members) {
    const int rows = static_cast<int>(job.c.rows);
    const bool copies = job.a.row_step != 1 || job.a.conjugated;
    T copy[kMostSmallOrder * kMostSmallOrder];
    for (std::int64_t member = members.begin; member < members.end; ++member) {
      const T* a = job.batch.a.of(member, job.a.data);
      for (int i = 0; i < rows && copies; ++i) {
        for (int k = 0; k < job.depth(); ++k)
          copy[i + (k * kMostSmallOrder)] =
              conjugate_if(job.a.conjugated, a[(i * job.a.row_step) + (k * job.a.column_step)]);
      }
      const T* b = job.batch.b.of(member, job.b.data);
      T* c = job.batch.c.of(member, job.c.data);
      for (int i = 0; i < rows; i += kVectors * kVectorRows) {
        for (int j = 0; j < (kColumns == 1 ? 1 : job.c.columns); j += kColumns)
          patch(job, (copies ? copy : a) + i, copies ? kMostSmallOrder : job.a.column_step, b, c, i, j);
      }
    }
  }

 private:
  // Past the last column, a patch repeats it and does not store it.
  static PUMICE_HD void patch(const Product<T>& job, const T* a, std::int64_t lda, const T* b, T* c, int i,
                              int j) {
    const int rows = static_cast<int>(job.c.rows) - i;
    const int columns = static_cast<int>(job.c.columns) - j;
    FirstLanes<R> lanes[kVectors];
    for (int v = 0; v < kVectors; ++v)
      lanes[v] = FirstLanes<R>(greater(0, (rows * kParts<T>)-(v * kLanes<T>)));
    const T* factors[kColumns];
    for (int s = 0; s < kColumns; ++s) factors[s] = b + ((j + lesser(s, columns - 1)) * job.b.column_step);

    const Vector signs = job.b.conjugated ? alternating(1, -1) : alternating(-1, 1);
    Vector sums[kColumns][kVectors] = {};
    for (std::int64_t left = job.depth(), k = 0; left > 0; --left, k += job.b.row_step, a += lda) {
      for (int v = 0; v < kVectors; ++v) {
        const Vector entries = lanes[v].load(reinterpret_cast<const R*>(a) + (v * kLanes<T>));
        for (int s = 0; s < kColumns; ++s) {
          sums[s][v] = plus_product(sums[s][v], entries, in_every_lane(real_part(factors[s][k])));
          if constexpr (kIsComplex<T>)
            sums[s][v] =
                plus_product(sums[s][v], signs * parts<1, 0>(entries), in_every_lane(factors[s][k].im));
        }
      }
    }

    const T alpha = job.alpha;
    const T beta = job.beta;
    const std::int64_t step = job.c.row_step;
    const std::int64_t ldc = job.c.column_step;
#pragma GCC unroll 4
    for (int s = 0; s < kColumns; ++s) {
      if (s >= columns) break;
#pragma GCC unroll 2
      for (int v = 0; v < kVectors; ++v) {
        T* to = c + ((i + (v * kVectorRows)) * step) + ((j + s) * ldc);
        if (kColumns == 1 && step != 1) {
          finish_spaced(job, to, lesser(kVectorRows, rows - (v * kVectorRows)), sums[s][v]);
        } else {
          const Vector old = equals_zero(beta) ? Vector{} : lanes[v].load(reinterpret_cast<const R*>(to));
          lanes[v].store(reinterpret_cast<R*>(to), result(alpha, sums[s][v], beta, old));
        }
      }
    }
  }

  static PUMICE_HD Vector alternating(R even, R odd) {
    Vector lanes{};
    for (int lane = 0; lane < kLanes<T>; ++lane) lanes[lane] = lane % 2 == 0 ? even : odd;
    return lanes;
  }

  // Each complex number becomes these two of its parts.
  template <int kFirst, int kSecond>
  static PUMICE_HD Vector parts(Vector numbers) {
    Vector picked{};
#pragma GCC unroll 16
    for (int lane = 0; lane < kLanes<T>; ++lane)
      picked[lane] = numbers[(lane & ~1) + (lane % 2 == 0 ? kFirst : kSecond)];
    return picked;
  }

  // scaled, plus_scaled and canonical, in each lane.
  static PUMICE_HD Vector result(T alpha, Vector sums, T beta, Vector old) {
    Vector entries = real_part(beta) * old;
    if constexpr (kIsComplex<T>) {
      if (beta.im != 0) entries += alternating(-beta.im, beta.im) * parts<1, 0>(old);
      if (alpha.im != 0) {
        entries = plus_product(entries, alternating(alpha.re, alpha.im), parts<0, 0>(sums));
        return canonical_lanes<R>(plus_product(entries, alternating(-alpha.im, alpha.re), parts<1, 1>(sums)));
      }
    }
    return canonical_lanes<R>(plus_product(entries, in_every_lane(real_part(alpha)), sums));
  }

  [[gnu::noinline]] static void finish_spaced(const Product<T>& job, T* to, int rows, Vector sums) {
    T entries[kVectorRows] = {};
    for (int i = 0; i < rows && !equals_zero(job.beta); ++i) entries[i] = to[i * job.c.row_step];
    const Vector results = result(job.alpha, sums, job.beta, bit_cast<Vector>(entries));
    std::memcpy(entries, &results, sizeof results);
    for (int i = 0; i < rows; ++i) to[i * job.c.row_step] = entries[i];
  }
};

template <class T>
void small_products(const Product<T>& job, Range members) {
  if (job.c.columns == 1) return SmallProduct<T, 2, 1>::run(job, members);
  if (job.c.rows * kParts<T> <= kLanes<T>) return SmallProduct<T, 1, 4>::run(job, members);
  SmallProduct<T, 2, 4>::run(job, members);
}

}  // namespace pumice::dense::PUMICE_ISA
