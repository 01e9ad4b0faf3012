// How a block's threads hold a tile of C in registers, and add the terms of one step to it. A tile also lays
// out its operands in shared memory: A, and B's transpose, each as `rows` rows by some k.
#pragma once

#include "magmablas/dense/cuda/copies.cuh"
#include "magmablas/dense/cuda/members.cuh"

namespace pumice::dense {

// A block computes kRows x kColumns entries from kStages buffers of kDepth terms. kBlocks fit a
// multiprocessor.
template <int kTileRows, int kTileColumns, int kStageDepth, int kStageCount, int kResident>
struct TileShape {
  static constexpr int kRows = kTileRows;
  static constexpr int kColumns = kTileColumns;
  static constexpr int kDepth = kStageDepth;
  static constexpr int kStages = kStageCount;
  static constexpr int kBlocks = kResident;
};

// With a multiplication the flip would take the time of an FMA.
__device__ __forceinline__ double flipped(double value, int sign) {
  return __hiloint2double(__double2hiint(value) ^ sign, __double2loint(value));
}
__device__ __forceinline__ float flipped(float value, int sign) {
  return __int_as_float(__float_as_int(value) ^ sign);
}
template <class R>
__device__ __forceinline__ Complex<R> flipped(Complex<R> value, int sign) {
  return {flipped(value.re, sign), flipped(value.im, sign)};
}
__device__ __forceinline__ int sign_if(bool negative) { return negative ? INT_MIN : 0; }

// Plain FMA. Each thread has kHeight x kWidth entries, in runs of 16 bytes, and a warp is 8 x 4 threads.
template <class T, class Shape, int kThreadRows, int kThreadColumns>
class FmaTile : public Shape {
  static constexpr int kRun =
      kPackBytes / sizeof(T) < kThreadColumns ? kPackBytes / sizeof(T) : kThreadColumns;
  static constexpr int kWarpsDown = Shape::kRows / (8 * kThreadRows);
  using Run = Pack<T, kRun>;

 public:
  static constexpr int kHeight = kThreadRows;
  static constexpr int kWidth = kThreadColumns;
  static constexpr int kThreads = Shape::kRows / kHeight * (Shape::kColumns / kWidth);
  static constexpr int kStep = 1;

  static constexpr bool kIsRealMma = false;
  // A sign flip among the FMAs would cost a tenth of the speed, so each stage is conjugated as it arrives.
  static constexpr bool kNeedsConjugates = kIsComplex<T>;
  static constexpr int kSquare = 1;

  // The padding spreads a copy along k over the banks.
  static constexpr __host__ __device__ int place(int row, int k, int rows, bool /*along_k*/ = false) {
    return row + (k * (rows + static_cast<int>(kPackBytes / sizeof(T))));
  }
  static constexpr __host__ __device__ int size_of_strip(int rows) { return place(0, Shape::kDepth, rows); }

  struct Terms {
    Run a[kHeight / kRun];
    Run b[kWidth / kRun];
  };

  __device__ __forceinline__ FmaTile(const Matrix<const T>& /*a*/, const Matrix<const T>& /*b*/) {}

  static __device__ __forceinline__ int row(int i) {
    const int warp = threadIdx.x / kWarpThreads;
    return (warp % kWarpsDown * 8 * kHeight) + (threadIdx.x % kWarpThreads / 4 * kRun) +
           (i / kRun * 8 * kRun) + (i % kRun);
  }
  static __device__ __forceinline__ int column(int j) {
    const int warp = threadIdx.x / kWarpThreads;
    return (warp / kWarpsDown * 4 * kWidth) + (threadIdx.x % 4 * kRun) + (j / kRun * 4 * kRun) + (j % kRun);
  }

  __device__ __forceinline__ void read(Terms& terms, const T* a, const T* b, int k) const {
#pragma unroll
    for (int i = 0; i < kHeight; i += kRun)
      terms.a[i / kRun] = *reinterpret_cast<const Run*>(a + row(0) + place(8 * i, k, Shape::kRows));
#pragma unroll
    for (int j = 0; j < kWidth; j += kRun)
      terms.b[j / kRun] = *reinterpret_cast<const Run*>(b + column(0) + place(4 * j, k, Shape::kColumns));
  }

  __device__ __forceinline__ void add(const Terms& terms) {
#pragma unroll
    for (int j = 0; j < kWidth; ++j) {
      const T b = terms.b[j / kRun].entries[j % kRun];
#pragma unroll
      for (int n = 0; n < kHeight; ++n) {
        // Back and forth, so that each FMA reuses an operand of the last.
        const int i = j % 2 == 0 ? n : kHeight - 1 - n;
        sums[i][j] = plus_product(sums[i][j], terms.a[i / kRun].entries[i % kRun], b);
      }
    }
  }

  T sums[kHeight][kWidth];
};

// Double mma, which is a chain of FMAs in rising k on compute capability 8.0 and 9.0. A warp has kWarpRows x
// kWarpColumns entries. A complex entry's two parts are rows g and g + 8 of one instruction, and a complex
// term is two real ones: (re, im) += (a.re, a.im) * b.re, then (-a.im, a.re) * b.im.
template <class T, class Shape, int kWarpRows, int kWarpColumns>
class MmaTile : public Shape {
  static constexpr int kWarpsDown = Shape::kRows / kWarpRows;

 public:
  static constexpr int kHeight = kWarpRows / 8;
  static constexpr int kWidth = kWarpColumns / 4;
  static constexpr int kThreads = kWarpsDown * (Shape::kColumns / kWarpColumns) * kWarpThreads;
  static constexpr int kStep = 4 / kParts<T>;

  static constexpr bool kIsRealMma = !kIsComplex<T>;
  static constexpr bool kNeedsConjugates = false;
  static constexpr int kSquare = kCacheLineBytes / sizeof(T);
  static_assert(Shape::kDepth == kSquare);

  // Entries lie in squares whose lines run along the operand's own contiguous direction. So a cache line
  // arrives in one piece, 16 bytes to a thread, and one code reads either direction. The permutation within a
  // line keeps reads free of bank conflicts.
  static constexpr __host__ __device__ int place(int row, int k, int /*rows*/ = 0, bool along_k = false) {
    const int line = along_k ? row % kSquare : k;
    const int permutation = (line % 2 * (kSquare / 2)) + (line / 2 % 2 * (kSquare / 4));
    return (((row / kSquare * kSquare) + line) * kSquare) + ((along_k ? k : row % kSquare) ^ permutation);
  }
  static constexpr __host__ __device__ int size_of_strip(int rows) { return rows * kSquare; }

  struct Terms {
    double a[kHeight * kParts<T>];
    double b[kWidth / 2];
  };

  __device__ __forceinline__ MmaTile(const Matrix<const T>& a, const Matrix<const T>& b)
      : a_(row(0), runs_along_rows(a)),
        b_(first_column() + group(), runs_along_rows(b.transposed())),
        real_sign_(sign_if(part() == 1 && a.conjugated == b.conjugated)),
        imaginary_sign_(sign_if(part() == 1 ? b.conjugated : a.conjugated)) {}

  static __device__ __forceinline__ int row(int i) {
    return (threadIdx.x / kWarpThreads % kWarpsDown * kWarpRows) + group() + (8 * i);
  }
  static __device__ __forceinline__ int column(int j) {
    return first_column() + (threadIdx.x % 4 * 2) + (j / 2 * 8) + (j % 2);
  }

  __device__ __forceinline__ void read(Terms& terms, const T* a, const T* b, int k) const {
    const auto* from_a = reinterpret_cast<const double*>(a);
    const auto* from_b = reinterpret_cast<const double*>(b);
#pragma unroll
    for (int i = 0; i < kHeight; ++i) {
      terms.a[i * kParts<T>] = from_a[a_.plus(8 * i, k)];
      if constexpr (kIsComplex<T>) terms.a[(2 * i) + 1] = from_a[a_.plus(8 * i, k, 1)];
    }
#pragma unroll
    for (int j = 0; j < kWidth / 2; ++j) terms.b[j] = from_b[b_.plus(8 * j, k)];
  }

  __device__ __forceinline__ void add(const Terms& terms) {
#pragma unroll
    for (int i = 0; i < kHeight * kParts<T>; i += 2) {
      const double a[2] = {kIsComplex<T> ? flipped(terms.a[i], real_sign_) : terms.a[i],
                           kIsComplex<T> ? flipped(terms.a[i + 1], imaginary_sign_) : terms.a[i + 1]};
#pragma unroll
      for (int j = 0; j < kWidth; j += 2) {
        const double b = terms.b[j / 2];
        if constexpr (kIsComplex<T>) {
          mma(sums[i / 2][j].re, sums[i / 2][j + 1].re, sums[i / 2][j].im, sums[i / 2][j + 1].im, a, b);
        } else {
          mma(sums[i][j], sums[i][j + 1], sums[i + 1][j], sums[i + 1][j + 1], a, b);
        }
      }
    }
  }

  T sums[kHeight][kWidth];

 private:
  // The place of a thread's first term in a strip.
  struct Origin {
    __device__ __forceinline__ Origin(int row, bool direction)
        : own((place(row, threadIdx.x % 4 / kParts<T>, 0, direction) * kParts<T>)+part()),
          along_k(direction) {}

    // In doubles. `other` picks the other part of a complex entry.
    [[nodiscard]] __device__ __forceinline__ int plus(int row, int k, int other = 0) const {
      return (own ^ ((kParts<T> * place(row % kSquare, k, 0, along_k)) + other)) +
             (kParts<T> * place(row / kSquare * kSquare, 0));
    }

    int own;
    bool along_k;
  };

  static __device__ __forceinline__ int group() { return threadIdx.x % kWarpThreads / 4; }
  static __device__ __forceinline__ int part() { return kIsComplex<T> ? threadIdx.x % 2 : 0; }
  static __device__ __forceinline__ int first_column() {
    return threadIdx.x / kWarpThreads / kWarpsDown * kWarpColumns;
  }

  static __device__ __forceinline__ void mma(double& c0, double& c1, double& c2, double& c3,
                                             const double (&a)[2], double b) {
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3},{%4,%5},{%6},{%0,%1,%2,%3};"
        : "+d"(c0), "+d"(c1), "+d"(c2), "+d"(c3)
        : "d"(a[0]), "d"(a[1]), "d"(b));
#elif __CUDA_ARCH__ >= 800
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1},{%2},{%3},{%0,%1};"
        : "+d"(c0), "+d"(c1)
        : "d"(a[0]), "d"(b));
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1},{%2},{%3},{%0,%1};"
        : "+d"(c2), "+d"(c3)
        : "d"(a[1]), "d"(b));
#endif
  }

  Origin a_;
  Origin b_;
  int real_sign_;
  int imaginary_sign_;
};

}  // namespace pumice::dense
