// Products too small to be worth packing, a member at a time, with lanes down the columns of A. Only for
// *_simd.cpp.
//
// Complex numbers stay as they are stored. A term is then a * b.re followed by (i a) * b.im.
#pragma once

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
    Simd::Mask masks[kVectors];
    for (int v = 0; v < kVectors; ++v) masks[v] = first_lanes<T>(kParts<T> * (rows - (v * kVectorRows)));
    const T* factors[kColumns];
    for (int s = 0; s < kColumns; ++s) factors[s] = b + ((j + lesser(s, columns - 1)) * job.b.column_step);

    const Vector signs = job.b.conjugated ? alternating<T>(1, -1) : alternating<T>(-1, 1);
    Vector sums[kColumns][kVectors] = {};
    for (std::int64_t left = job.depth(), k = 0; left > 0; --left, k += job.b.row_step, a += lda) {
      for (int v = 0; v < kVectors; ++v) {
        const Vector entries = Simd::load(reinterpret_cast<const R*>(a) + (v * kLanes<T>), masks[v]);
        for (int s = 0; s < kColumns; ++s) {
          sums[s][v] = plus_product(sums[s][v], entries, in_every_lane(real_part(factors[s][k])));
          if constexpr (kIsComplex<T>)
            sums[s][v] =
                plus_product(sums[s][v], signs * exchanged<1>(entries), in_every_lane(factors[s][k].im));
        }
      }
    }

    const T alpha = job.alpha;
    const T beta = job.beta;
    const std::int64_t ldc = job.c.column_step;
#pragma GCC unroll 4
    for (int s = 0; s < kColumns; ++s) {
      if (s >= columns) break;
#pragma GCC unroll 2
      for (int v = 0; v < kVectors; ++v) {
        R* to = reinterpret_cast<R*>(c + i + (v * kVectorRows) + ((j + s) * ldc));
        const Vector old = equals_zero(beta) ? Vector{} : Simd::load(to, masks[v]);
        Simd::store(to, masks[v], canonical_lanes<R>(result(alpha, sums[s][v], beta, old)));
      }
    }
  }

  // scaled and plus_scaled, in each lane.
  static PUMICE_HD Vector result(T alpha, Vector sums, T beta, Vector old) {
    Vector entries = real_part(beta) * old;
    if constexpr (kIsComplex<T>) {
      if (beta.im != 0) entries += alternating<T>(-beta.im, beta.im) * exchanged<1>(old);
      if (alpha.im != 0) {
        const Vector re = shuffled(sums, sums, [](int lane) { return lane & ~1; });
        const Vector im = shuffled(sums, sums, [](int lane) { return lane | 1; });
        entries = plus_product(entries, alternating<T>(alpha.re, alpha.im), re);
        return plus_product(entries, alternating<T>(-alpha.im, alpha.re), im);
      }
    }
    return plus_product(entries, in_every_lane(real_part(alpha)), sums);
  }
};

template <class T>
void small_products(const Product<T>& job, Range members) {
  if (job.c.columns == 1) return SmallProduct<T, 2, 1>::run(job, members);
  if (job.c.rows * kParts<T> <= kLanes<T>) return SmallProduct<T, 1, 4>::run(job, members);
  SmallProduct<T, 2, 4>::run(job, members);
}

}  // namespace pumice::dense::PUMICE_ISA
