// Jobs that pass once over a matrix. Most do the same to each entry of a matrix `to`, through write(i, j).
#pragma once

#include "magmablas/dense/ops/householder.hpp"
#include "magmablas/dense/ops/product.hpp"
#include "magmablas/updates/ops/rescale.hpp"

namespace pumice::dense {

// fields[j] = the largest exponent_field in column j.
template <class T>
struct ColumnFields {
  Matrix<const T> a;
  int* fields;
};
PUMICE_DECLARE_JOB(ColumnFields);

// Scales columns into the safe range, or back. The rows of a solution take the shifts of its matrix's
// columns.
template <class T>
struct Shift {
  Matrix<T> to;
  const int* fields;
  bool back = false;
  Part part = Part::kFull;  // or kUpper
  const int* row_fields = nullptr;

  PUMICE_HD void write(std::int64_t i, std::int64_t j) const {
    if (part == Part::kUpper && i > j) return;
    const int shift =
        (back ? -of(fields[j]) : of(fields[j])) + (row_fields != nullptr ? of(row_fields[i]) : 0);
    *to.at(i, j) = canonical(times(power_of_two<RealOf<T>>(shift), *to.at(i, j)));
  }
  static PUMICE_HD int of(int field) { return shift_to_safety<RealOf<T>>(field); }
};

// Row i of `to` = weights(i) times the sum, in order, of row i of `count` matrices that lie `stride` entries
// apart. The first may be `to` itself.
template <class T>
struct WeightedSum {
  Matrix<T> to;
  Matrix<const T> first;
  std::int64_t count;
  std::int64_t stride;
  Matrix<const T> weights;

  PUMICE_HD void write(std::int64_t i, std::int64_t j) const {
    const T* terms = first.at(i, j);
    T sum = terms[0];
#ifdef __CUDA_ARCH__
#pragma unroll 16
#endif
    for (std::int64_t term = 1; term < count; ++term) sum = plus(sum, terms[term * stride]);
    *to.at(i, j) = canonical(scaled(weights.value(i, 0), sum));
  }
};

// While a block of reflectors is in use, R's entries in its diagonal block wait in `to`, and A has V's zeros
// there. `a` starts at a diagonal block. Panels set their own triangles aside; all come back at once.
template <class T>
struct SetAside {
  Matrix<T> to;  // as high as a block is wide
  Matrix<T> a;
  std::int64_t panel_width;
  bool back = false;

  PUMICE_HD void write(std::int64_t i, std::int64_t j) const {
    const std::int64_t in_block = j % to.rows;
    if (back) {
      if (i <= in_block) *a.at(j - in_block + i, j) = *to.at(i, j);
    } else if (i < in_block - (in_block % panel_width)) {
      *to.at(i, j) = *a.at(j - in_block + i, j);
      *a.at(j - in_block + i, j) = T{};
    }
  }
};

// to = D from, or D^-1 from, where D is the real part of the diagonal of `factors`. `to` may be `from`.
template <class T>
struct PivotScaling {
  Matrix<const T> factors;
  bool divides;
  Matrix<const T> from;
  Matrix<T> to;

  PUMICE_HD void write(std::int64_t i, std::int64_t j) const {
    using R = RealOf<T>;
    const R pivot = real_part(*factors.at(i, i));
    const T entry = *from.at(i, j);
    *to.at(i, j) = canonical(divides ? Divisor<R>::of(pivot).divide(entry) : times(pivot, entry));
  }
};

// Scales by a power of two for each row, and then one for each column.
template <class T>
struct Rescaling {
  Matrix<const T> from;
  const int* exponents;
  Matrix<T> to;

  PUMICE_HD void write(std::int64_t i, std::int64_t j) const {
    *to.at(i, j) = updates::times_two_to(exponents[i] + exponents[to.rows + j], *from.at(i, j));
  }
};

// One engine on each processor runs all jobs that have write(i, j).
template <template <class> class Job, class T, class = decltype(&Job<T>::write)>
void run_on_cpu(const Executor& executor, const Job<T>& job);
template <template <class> class Job, class T, class = decltype(&Job<T>::write)>
void run_on_gpu(const Executor& executor, const Job<T>& job);

// The engines walk `to` as it is stored, except for a Shift, which skips most columns.
template <template <class> class Job, class T>
PUMICE_HD bool walks_rows(const Job<T>& job) {
  return job.to.row_step != 1 && !std::is_same_v<Job<T>, Shift<T>>;
}
template <template <class> class Job, class T>
PUMICE_HD bool skips_column(const Job<T>& job, std::int64_t j) {
  if constexpr (std::is_same_v<Job<T>, Shift<T>>) {
    return job.row_fields == nullptr && job.of(job.fields[j]) == 0;
  } else {
    return false;
  }
}

}  // namespace pumice::dense
