// The QR panel, with chains of rows in the lanes. Only for *_simd.cpp.
#pragma once

#include "magmablas/dense/cpu/kernels.hpp"

namespace pumice::dense::PUMICE_ISA {

// Column -= multiple * v, and then chains += y * column.
template <class T>
PUMICE_HD void update_and_sum(T* __restrict column, int rows, const T* v, T multiple, const T* y,
                              T* __restrict chains) {
  const auto group = [&](int first, int count) {
#pragma omp simd
    for (int i = 0; i < count; ++i) {
      const T entry = minus_product(column[first + i], v[first + i], multiple);
      column[first + i] = entry;
      chains[i] = plus_product(chains[i], y[first + i], entry);
    }
  };
  int first = 0;
  for (; first + kRowChains <= rows; first += kRowChains) group(first, kRowChains);
  group(first, rows - first);
}

template <class T>
void advance_qr_slice(QrStep<T>& step, int slice) {
  using R = RealOf<T>;
  const Matrix<T> a = step.panel.a;
  const int k = step.k;
  const int next = k + 1;
  const std::int64_t begin = slice * step.panel.slice_rows();
  const std::int64_t end = lesser(a.rows, begin + step.panel.slice_rows());
  alignas(64) T chains[kMostQrPanelWidth][kRowChains];
  alignas(64) T v[kChunkRows];
  alignas(64) T y[kChunkRows];
  int field = 1;
  for (std::int64_t first = begin; first < end; first += kChunkRows) {
    const int rows = static_cast<int>(lesser<std::int64_t>(end - first, kChunkRows));
    if (k < 0) {
      for (int i = 0; i < rows; ++i) v[i] = T{};
    } else {
      T* x = a.at(first, k);
      const Householder<T> reflector = step.reflector;
#pragma omp simd
      for (int i = 0; i < rows; ++i) x[i] = v[i] = canonical(reflector.entry_of_v(x[i]));
      for (int i = 0; i <= k && first == 0; ++i) x[i] = from_real<T>(i == k ? 1 : 0);
    }
    if (next == a.columns) continue;
    for (int j = next; j < a.columns && first == 0; ++j) {
      step.tops[j] = minus_product(*a.at(next, j), v[next], step.multiples[j]);
      *a.at(next, j) = T{};
    }
    if (first == 0) v[next] = T{};

    T* x = a.at(first, next);
    const T multiple = step.multiples[next];
    int largest = field;
#pragma omp simd reduction(max : largest)
    for (int i = 0; i < rows; ++i) {
      x[i] = minus_product(x[i], v[i], multiple);
      largest = greater(largest, exponent_field(x[i]));
    }
    largest = invertible_field<R>(largest);
    const R scale = power_of_two<R>(Format<R>::kBias - largest);
    alignas(64) T scaled_x[kChunkRows];
#pragma omp simd
    for (int i = 0; i < rows; ++i) {
      scaled_x[i] = times(scale, x[i]);
      y[i] = conjugate(scaled_x[i]);
    }
    for (int j = next; j < a.columns; ++j) {
      const R factor = rescaling<R>(field, largest, j == next);
      if (first == begin) {
        for (T& chain : chains[j]) chain = T{};
      } else if (largest != field) {
        for (T& chain : chains[j]) chain = times(factor, chain);
      }
      update_and_sum(j == next ? scaled_x : a.at(first, j), rows, v, j == next ? T{} : step.multiples[j], y,
                     chains[j]);
    }
    field = largest;
  }
  for (int j = next; j < a.columns; ++j) {
#pragma GCC unroll 5
    for (int half = kRowChains / 2; half > 0; half /= 2) {
#pragma omp simd
      for (int i = 0; i < half; ++i) chains[j][i] = plus(chains[j][i], chains[j][i + half]);
    }
    step.panel.sums[(slice * a.columns) + j] = chains[j][0];
  }
  step.fields[slice] = field;
}

template <class T>
void make_reflector(QrStep<T>& step) {
  using R = RealOf<T>;
  const QrPanel<T>& panel = step.panel;
  const int k = ++step.k;
  const int width = static_cast<int>(panel.a.columns);
  const int slices = panel.slices();
  const int used = lesser(slices, kSliceChains);
  T chains[kSliceChains][kMostQrPanelWidth];
  for (int chain = 0; chain < used; ++chain) {
    for (T& sum : chains[chain]) sum = T{};
  }
  int field = 1;
  for (int first = 0; first < slices; first += kSliceGroup) {
    const int end = lesser(slices, first + kSliceGroup);
    int largest = field;
    for (int slice = first; slice < end; ++slice) largest = greater(largest, step.fields[slice]);
    for (int chain = 0; chain < used && first > 0; ++chain) {
      for (int j = k; j < width; ++j)
        chains[chain][j] = times(rescaling<R>(field, largest, j == k), chains[chain][j]);
    }
    field = largest;
    for (int slice = first; slice < end; ++slice) {
      T* sums = chains[slice % kSliceChains];
      for (int j = k; j < width; ++j)
        sums[j] = plus(
            sums[j], times(rescaling<R>(step.fields[slice], field, j == k), panel.sums[(slice * width) + j]));
    }
  }
  for (int half = kSliceChains / 2; half > 0; half /= 2) {
    for (int chain = 0; chain < half && chain + half < used; ++chain) {
      for (int j = k; j < width; ++j) chains[chain][j] = plus(chains[chain][j], chains[chain + half][j]);
    }
  }
  step.reflector = Householder<T>::of(step.tops[k], real_part(chains[0][k]), field);
  panel.tau[k] = canonical(step.reflector.tau);
  *panel.r.at(k, k) = from_real<T>(canonical(step.reflector.beta));
  for (int j = k + 1; j < width; ++j) {
    step.multiples[j] = step.reflector.multiple(step.tops[j], chains[0][j]);
    *panel.r.at(k, j) = canonical(minus(step.tops[j], step.multiples[j]));
  }
}

}  // namespace pumice::dense::PUMICE_ISA
