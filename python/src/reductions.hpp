// Sums, norms and dots over any axes. They are correctly rounded, so the entries may be taken in any order.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "magmablas/common/float_mode.hpp"
#include "python/src/elementary.hpp"
#include "python/src/place.hpp"

namespace pumice::python {

enum class Reduction { kSum, kAsum, kNrm2, kLargest, kDotu, kDotc };

// A bit for each axis.
using Axes = uint64_t;

// `count` vectors of one operand. The pointer is the first vector's lowest address, as BLAS wants it.
struct Vectors {
  void* data;
  int64_t inc;
  int64_t stride;
};

// Integers wrap around, as NumPy's do.
inline void reduce_integers(bool is_dot, int64_t n, Vectors x, Vectors y, void* results, int64_t count) {
  for (int64_t k = 0; k < count; ++k) {
    const auto first = [&](Vectors v) {
      return static_cast<const uint64_t*>(v.data) + (k * v.stride) + (v.inc < 0 ? (1 - n) * v.inc : 0);
    };
    uint64_t total = 0;
    for (int64_t i = 0; i < n; ++i) total += first(x)[i * x.inc] * (is_dot ? first(y)[i * y.inc] : 1);
    static_cast<uint64_t*>(results)[k] = total;
  }
}

inline void reduce_vectors(Reduction what, Kind kind, int64_t n, Vectors x, Vectors y, void* results,
                           int64_t count, magma_queue_t queue) {
  const auto of_one = [&](auto single, auto batched) {
    if (count == 1) return call(kind, single, n, x.data, x.inc, results, queue);
    return call(kind, batched, n, x.data, x.inc, x.stride, results, count, queue);
  };
  const auto of_two = [&](auto single, auto batched) {
    if (count == 1) return call(kind, single, n, x.data, x.inc, y.data, y.inc, results, queue);
    return call(kind, batched, n, x.data, x.inc, x.stride, y.data, y.inc, y.stride, results, count, queue);
  };
  if (kind == Kind::kInt64)
    return reduce_integers(what == Reduction::kDotu || what == Reduction::kDotc, n, x, y, results, count);
  if (what == Reduction::kSum) of_one(c_api::sum_async, c_api::sum_batched_strided);
  if (what == Reduction::kAsum) of_one(c_api::asum_async, c_api::asum_batched_strided);
  if (what == Reduction::kNrm2) of_one(c_api::nrm2_async, c_api::nrm2_batched_strided);
  if (what == Reduction::kDotu) of_two(c_api::dotu_async, c_api::dotu_batched_strided);
  if (what == Reduction::kDotc) of_two(c_api::dotc_async, c_api::dotc_batched_strided);
  if (what == Reduction::kLargest) {
    const bool is_column = x.inc == 1 && n > 0;
    call(kind, c_api::lange_async, MagmaMaxNorm, is_column ? n : 1, is_column ? 1 : n, x.data,
         is_column ? n : x.inc, results, queue);
  }
}

// One operand of a reduction: the axes that index the results, and those that are reduced.
struct Operand {
  Walk kept;
  Walk reduced;
  int64_t origin = 0;

  void add_reduced(int64_t extent, int64_t stride, bool reverse) {
    if (reverse) origin += (extent - 1) * stride;
    reduced.add(extent, reverse ? -stride : stride);
  }
  [[nodiscard]] Vectors from(const Array& array, int64_t result, int64_t n) const {
    if (n == 0) return {array.data, 1, 0};
    const int64_t inc = reduced.stride();
    return {array.at(origin + kept.offset(result) + (inc < 0 ? (n - 1) * inc : 0)), inc, kept.stride()};
  }
};

// Reduces x, or x and y, which broadcast to `shape`. kLargest gives only one result.
inline nb::object reduce(Place& place, Reduction what, const Shape& shape, Axes axes, const Array& x,
                         const Array& y) {
  const bool is_dot = what == Reduction::kDotu || what == Reduction::kDotc;
  const bool is_norm = !is_dot && what != Reduction::kSum;
  require(x.kind == y.kind &&
          (x.kind <= Kind::kComplexDouble || (x.kind == Kind::kInt64 && place.on_host() && !is_norm)));
  const auto stride = [&](const Array& array, int64_t axis) {
    const auto own = static_cast<int>(axis) - (shape.size() - array.rank());
    return own < 0 || array.shape[own] == 1 ? 0 : array.strides[own];
  };
  Shape kept;
  Shape reduced;
  Shape result_shape;
  Operand u;
  Operand v;
  int64_t n = 1;
  for (int axis = 0; axis < shape.size(); ++axis) {
    if ((axes >> axis & 1) != 0) {
      n *= shape[axis];
      // In order of falling stride.
      reduced.push(axis);
      for (int i = reduced.size() - 1;
           i > 0 && std::abs(stride(x, reduced[i - 1])) < std::abs(stride(x, axis)); --i)
        std::swap(reduced[i - 1], reduced[i]);
    } else {
      kept.push(axis);
      result_shape.push(shape[axis]);
      u.kept.add(shape[axis], stride(x, axis));
      v.kept.add(shape[axis], stride(y, axis));
    }
  }
  for (const int64_t axis : reduced) {
    const bool reverse = stride(x, axis) < 0;
    u.add_reduced(shape[static_cast<int>(axis)], stride(x, axis), reverse);
    v.add_reduced(shape[static_cast<int>(axis)], stride(y, axis), reverse);
  }
  const int64_t count = result_shape.product();
  require(what != Reduction::kLargest || count == 1);
  const int64_t run = std::max<int64_t>(std::gcd(u.kept.run(), v.kept.run()), 1);

  // Below this many entries for each call, one call on a copy is faster than a call for each run of results.
  const int64_t least_entries = place.on_host() ? int64_t{1} << 8 : int64_t{1} << 20;
  const bool has_many_calls = count > 4 * run && run * n < least_entries;
  const bool is_uneven = !u.reduced.is_even() || !v.reduced.is_even() || (is_norm && u.reduced.stride() == 0);
  if (count * n > 0 && (is_uneven || has_many_calls)) {
    const Array first = place.copy(x, shape, kept + reduced);
    Axes last = 0;
    for (int axis = kept.size(); axis < shape.size(); ++axis) last |= Axes{1} << axis;
    return reduce(place, what, first.shape, last, first,
                  is_dot ? place.copy(y, shape, kept + reduced) : first);
  }

  const Array results = place.empty(result_shape, is_norm ? real_kind(x.kind) : x.kind);
  place.run(count * n, [&] {
    const int64_t step = n == 0 ? count : run;
    for (int64_t first = 0; first < count; first += step)
      reduce_vectors(what, x.kind, n, u.from(x, first, n), v.from(y, first, n), results.at(first), step,
                     place.queue());
  });
  return returned(results);
}

// The p-norm of each row of a row-major host matrix of moduli, in double precision. The terms are scaled by
// the one that dominates, and summed exactly.
inline nb::object p_norms(nb::handle rows, double p) {
  const Place place(nb::none(), rows);
  const Array x = host_view(rows);
  require(x.kind == Kind::kDouble && x.rank() == 2);
  const int64_t n = x.shape[1];
  const Array results = host_empty({x.shape[0]}, Kind::kDouble);
  place.run(x.shape.product(), [&] {
    std::vector<double> terms(n);
    cpu::in_default_float_mode([&] {
      for (int64_t k = 0; k < x.shape[0]; ++k) {
        double scale = p > 0 ? 0 : kInfinity;
        for (int64_t i = 0; i < n; ++i) {
          const double term = terms[i] =
              *static_cast<const double*>(x.at((k * x.strides[0]) + (i * x.strides[1])));
          if (std::isnan(term) || (p > 0 ? term > scale : term < scale)) scale = term;
        }
        if (std::isfinite(scale) && scale > 0) {
          for (double& term : terms) term = power_of_ratio(term, scale, p);
          double total = 0;
          invoke(magma_dsum_async, n, terms.data(), 1, &total, place.queue());
          scale = times_exponential(scale, logarithm(total) / p);
        }
        *static_cast<double*>(results.at(k)) = stored<double>(scale);
      }
    });
  });
  return results.object;
}

}  // namespace pumice::python
