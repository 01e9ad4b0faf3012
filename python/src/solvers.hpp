// LU, Cholesky, the solves and determinants. Each returns its results and then the first member's info that
// is not 0.
#pragma once

#include <algorithm>
#include <vector>

#include "magmablas/common/float_mode.hpp"
#include "python/src/elementary.hpp"
#include "python/src/stack.hpp"

namespace pumice::python {

// A stack of matrices, as most calls begin.
struct Matrices {
  Matrices(nb::handle where, nb::handle object) : place(where, object), a(checked(place.view(object))) {}

  static Array checked(Array array) {
    require(array.rank() >= 2 && array.kind <= Kind::kComplexDouble);
    return array;
  }
  [[nodiscard]] Shape batch() const { return a.shape.without_last(2); }
  [[nodiscard]] int64_t order() const {
    require(m == n);
    return n;
  }
  // A real symmetric routine gives the same bits from the other triangle of the transpose, which on the host
  // is a plain copy of a row-major array. A complex one would change the signs of zeros.
  [[nodiscard]] bool prefers_transpose() const {
    return place.on_host() && !is_complex(kind) && a.strides[-1] == 1;
  }

  Place place;
  Array a;
  Kind kind = a.kind;
  int64_t m = a.shape[-2];
  int64_t n = a.shape[-1];
};

// Square matrices and their right-hand sides, which are one vector or a stack of matrices.
struct Systems : Matrices {
  Systems(nb::handle where, nb::handle matrices, nb::handle sides)
      : Matrices(where, matrices), b(place.view(sides)) {
    require(b.rank() >= 1 && b.kind == kind && b.shape[-rank] == order());
  }

  [[nodiscard]] Shape systems() const { return broadcast(batch(), b.shape.without_last(rank)); }

  Array b;
  int rank = std::min(b.rank(), 2);
};

inline magma_uplo_t triangle(bool lower) { return lower ? MagmaLower : MagmaUpper; }

// 0, 1 or 2, as in SciPy.
inline magma_trans_t operation(int trans) {
  return std::array{MagmaNoTrans, MagmaTrans, MagmaConjTrans}.at(trans);
}

inline void factor_lu(const Stack& stack, const Chunk& chunk, const Slot& a, const Slot& pivots) {
  if (stack.is_one_large_matrix()) {
    *chunk.info = call(a.kind, c_api::getrf, a.rows, a.columns, chunk.data(a), a.ld, chunk.data(pivots));
  } else {
    call(a.kind, c_api::getrf_batched, a.rows, a.columns, chunk.list(a), a.ld, chunk.list(pivots), chunk.info,
         chunk.count, chunk.queue);
  }
}

// The transposes of the factors, and pivots that count from 1.
inline nb::tuple lu_factor(nb::handle where, nb::handle matrices) {
  Matrices in(where, matrices);
  Stack stack(in.place, in.batch());
  const Slot& a = stack.keep_packed(stack.copy_of(in.a));
  const Slot& pivots = stack.keep(stack.scratch(kIndex, {std::min(in.m, in.n)}));
  const magma_int_t info = stack.run(true, [&](const Chunk& chunk) { factor_lu(stack, chunk, a, pivots); });
  return nb::make_tuple(a.whole.object, stack.result(pivots), info);
}

inline nb::object lu_solve(nb::handle where, nb::handle factors, nb::handle pivot_rows, nb::handle sides,
                           int trans) {
  Systems in(where, factors, sides);
  const Array swaps = in.place.view(pivot_rows);
  require(swaps.kind == kIndex && swaps.rank() >= 1 && swaps.shape[-1] == in.n);
  Stack stack(in.place, broadcast(in.systems(), swaps.shape.without_last(1)));
  const Slot& a = stack.reading(in.a);
  const Slot& pivots = stack.reading(swaps, 1);
  const Slot& x = stack.keep(stack.copy_of(in.b, in.rank));
  stack.run(false, [&, op = operation(trans)](const Chunk& chunk) {
    if (stack.is_one_large_matrix()) {
      call(in.kind, c_api::getrs_gpu, op, in.n, x.columns, chunk.data(a), a.ld, chunk.data(pivots),
           chunk.data(x), x.ld);
    } else {
      call(in.kind, c_api::getrs_batched, op, in.n, x.columns, chunk.list(a), a.ld, chunk.list(pivots),
           chunk.list(x), x.ld, chunk.count, chunk.queue);
    }
  });
  return stack.result(x);
}

inline nb::tuple solve(nb::handle where, nb::handle matrices, nb::handle sides) {
  Systems in(where, matrices, sides);
  Stack stack(in.place, in.systems());
  const Slot& a = stack.copy_of(in.a);
  const Slot& pivots = stack.scratch(kIndex, {in.n});
  const Slot& x = stack.keep(stack.copy_of(in.b, in.rank));
  const magma_int_t info = stack.run(true, [&](const Chunk& chunk) {
    if (stack.is_one_large_matrix()) {
      *chunk.info = call(in.kind, c_api::gesv, in.n, x.columns, chunk.data(a), a.ld, chunk.data(pivots),
                         chunk.data(x), x.ld);
    } else {
      call(in.kind, c_api::gesv_batched, in.n, x.columns, chunk.list(a), a.ld, chunk.list(pivots),
           chunk.list(x), x.ld, chunk.info, chunk.count, chunk.queue);
    }
  });
  return nb::make_tuple(stack.result(x), info);
}

// Sets the chunk's info from a function of the member, which runs on the host.
template <class InfoOf>
void set_info(const Chunk& chunk, const InfoOf& info_of) {
  std::vector<magma_int_t> info(chunk.count);
  for (int64_t k = 0; k < chunk.count; ++k) info[k] = info_of(k);
  if (chunk.is_on_host()) {
    std::copy(info.begin(), info.end(), chunk.info);
  } else {
    transfer(kIndex, chunk.count, info.data(), chunk.info, chunk.queue);
  }
}

inline nb::tuple solve_accurate(nb::handle where, nb::handle matrices, nb::handle sides) {
  Systems in(where, matrices, sides);
  Stack stack(in.place, in.systems());
  const Slot& a = stack.reading(in.a);
  const Slot& x = stack.keep(stack.copy_of(in.b, in.rank));
  const magma_int_t info = stack.run(true, [&](const Chunk& chunk) {
    set_info(chunk, [&](int64_t k) {
      return call(in.kind, c_api::gesv_accurate, in.n, x.columns, chunk.data(a, k), a.ld, chunk.data(x, k),
                  x.ld, chunk.data(x, k), x.ld, nullptr, stack.is_one_large_matrix() ? nullptr : chunk.queue);
    });
  });
  return nb::make_tuple(stack.result(x), info);
}

// A workspace that the library checks for its size, and uses only to report the least size in.
struct UnusedWorkspace {
  static constexpr magma_int_t kSize = std::numeric_limits<magma_int_t>::max();
  magmaDoubleComplex first{};
  void* data() { return &first; }
};

inline nb::tuple inv(nb::handle where, nb::handle matrices) {
  Matrices in(where, matrices);
  Stack stack(in.place, in.batch());
  Slot& a = stack.copy_of(in.a);
  const Slot& pivots = stack.scratch(kIndex, {in.order()});
  const Slot& x = stack.keep(stack.is_one_large_matrix() ? a : stack.scratch(in.kind, {in.n, in.n}));
  const magma_int_t info = stack.run(true, [&](const Chunk& chunk) {
    factor_lu(stack, chunk, a, pivots);
    if (stack.is_one_large_matrix()) {
      UnusedWorkspace work;
      *chunk.info = call(in.kind, c_api::getri_gpu, in.n, chunk.data(a), a.ld, chunk.data(pivots),
                         work.data(), work.kSize);
    } else {
      call(in.kind, c_api::getri_outofplace_batched, in.n, chunk.list(a), a.ld, chunk.list(pivots),
           chunk.list(x), x.ld, chunk.info, chunk.count, chunk.queue);
    }
  });
  return nb::make_tuple(stack.result(x), info);
}

// With `packed`, the transposes of the factors, whose other triangles are those of the input.
inline nb::tuple cholesky(nb::handle where, nb::handle matrices, bool lower, bool packed) {
  Matrices in(where, matrices);
  Stack stack(in.place, in.batch());
  const bool in_result = !packed && in.prefers_transpose();
  const magma_uplo_t uplo = triangle(lower != in_result);
  const Array source = in_result ? in.a.transposed() : in.a;
  Slot& a = stack.copy_of(source);
  if (in_result) a.source_part = uplo;
  packed || in_result ? stack.keep_packed(a) : stack.keep(a, uplo);
  const magma_int_t info = stack.run(true, [&, n = in.order()](const Chunk& chunk) {
    if (stack.is_one_large_matrix()) {
      *chunk.info = call(in.kind, c_api::potrf, uplo, n, chunk.data(a), a.ld);
    } else {
      call(in.kind, c_api::potrf_batched, uplo, n, chunk.list(a), a.ld, chunk.info, chunk.count, chunk.queue);
    }
  });
  return nb::make_tuple(packed || in_result ? a.whole.object : stack.result(a), info);
}

inline nb::object cho_solve(nb::handle where, nb::handle factors, nb::handle sides, bool lower) {
  Systems in(where, factors, sides);
  Stack stack(in.place, in.systems());
  const Slot& a = stack.reading(in.a);
  const Slot& x = stack.keep(stack.copy_of(in.b, in.rank));
  stack.run(false, [&, uplo = triangle(lower)](const Chunk& chunk) {
    if (stack.is_one_large_matrix()) {
      call(in.kind, c_api::potrs_gpu, uplo, in.n, x.columns, chunk.data(a), a.ld, chunk.data(x), x.ld);
    } else {
      call(in.kind, c_api::potrs_batched, uplo, in.n, x.columns, chunk.list(a), a.ld, chunk.list(x), x.ld,
           chunk.count, chunk.queue);
    }
  });
  return stack.result(x);
}

// The diagonals of a chunk of square matrices, for the host to read.
class Diagonals {
 public:
  // On a GPU they are gathered in `gathered`, a slot of vectors, and then fetched in one piece.
  Diagonals(const Chunk& chunk, const Slot& a, const Slot& gathered) : kind_(a.kind) {
    const int64_t n = a.rows;
    if (chunk.is_on_host()) {
      data_ = chunk.data(a);
      step_ = n + 1;
      member_step_ = n * n;
      return;
    }
    const auto at = [&](const Slot& slot, int64_t i) -> void* {
      return chunk.starts[slot.index] + (i * bytes_of(kind_));
    };
    for (int64_t i = 0; i < std::min(n, chunk.count); ++i) {
      if (n < chunk.count) {
        call(kind_, c_api::copy, chunk.count, at(a, i * (n + 1)), n * n, at(gathered, i), n, chunk.queue);
      } else {
        call(kind_, c_api::copy, n, chunk.data(a, i), n + 1, chunk.data(gathered, i), 1, chunk.queue);
      }
    }
    data_ = chunk.on_host(gathered, fetched_);
    member_step_ = n;
  }

  // The real and imaginary parts of entry (i, i).
  [[nodiscard]] std::array<double, 2> at(int64_t member, int64_t i) const {
    const int64_t offset = (member * member_step_) + (i * step_);
    const auto parts = [&](const auto* reals) -> std::array<double, 2> {
      if (is_complex(kind_)) return {reals[2 * offset], reals[(2 * offset) + 1]};
      return {reals[offset], 0};
    };
    return real_kind(kind_) == Kind::kFloat ? parts(static_cast<const float*>(data_))
                                            : parts(static_cast<const double*>(data_));
  }

 private:
  Kind kind_;
  std::vector<std::byte> fetched_;
  const void* data_ = nullptr;
  int64_t step_ = 1;
  int64_t member_step_ = 0;
};

// The info is the first zero on a diagonal, counted from 1.
inline nb::tuple solve_triangular(nb::handle where, nb::handle matrices, nb::handle sides, int trans,
                                  bool lower, bool unit) {
  Systems in(where, matrices, sides);
  Stack stack(in.place, in.systems());
  const Slot& a = stack.reading(in.a);
  const Slot& x = stack.keep(stack.copy_of(in.b, in.rank));
  const Slot& gathered = stack.scratch(in.kind, {in.n});
  const magma_diag_t diag = unit ? MagmaUnit : MagmaNonUnit;
  const magma_int_t info =
      stack.run(!unit, [&, op = operation(trans), uplo = triangle(lower)](const Chunk& chunk) {
        if (stack.is_one_large_matrix()) {
          call(in.kind, c_api::trsm, MagmaLeft, uplo, op, diag, in.n, x.columns, 1, chunk.data(a), a.ld,
               chunk.data(x), x.ld, nullptr);
        } else {
          call(in.kind, c_api::trsm_batched, MagmaLeft, uplo, op, diag, in.n, x.columns, 1, chunk.list(a),
               a.ld, chunk.list(x), x.ld, chunk.count, chunk.queue);
        }
        if (unit) return;
        const Diagonals diagonals(chunk, a, gathered);
        cpu::in_default_float_mode([&] {
          set_info(chunk, [&](int64_t k) {
            int64_t i = 0;
            while (i < in.n && diagonals.at(k, i) != std::array<double, 2>{}) ++i;
            return i < in.n ? static_cast<magma_int_t>(i + 1) : 0;
          });
        });
      });
  return nb::make_tuple(stack.result(x), info);
}

inline void store(const Array& array, int64_t index, double re, double im = 0) {
  const auto put = [&](auto* parts) {
    using Real = std::remove_pointer_t<decltype(parts)>;
    parts[0] = stored<Real>(re);
    if (is_complex(array.kind)) parts[1] = stored<Real>(im);
  };
  real_kind(array.kind) == Kind::kFloat ? put(static_cast<float*>(array.at(index)))
                                        : put(static_cast<double*>(array.at(index)));
}

// The determinants, or with `logarithmic` their signs and the logarithms of their moduli. They are in host
// memory.
inline nb::object determinant(nb::handle where, nb::handle matrices, bool logarithmic) {
  Matrices in(where, matrices);
  Stack stack(in.place, in.batch());
  const Slot& a = stack.copy_of(in.a);
  const Slot& pivots = stack.scratch(kIndex, {in.order()});
  const Slot& gathered = stack.scratch(in.kind, {in.n});
  const Array values = host_empty(in.batch(), in.kind);
  const Array logarithms = logarithmic ? host_empty(in.batch(), real_kind(in.kind)) : Array();
  stack.run(false, [&](const Chunk& chunk) {
    factor_lu(stack, chunk, a, pivots);
    const Diagonals diagonals(chunk, a, gathered);
    std::vector<std::byte> spare;
    const auto* swaps = static_cast<const magma_int_t*>(chunk.on_host(pivots, spare));
    cpu::in_default_float_mode([&] {
      for (int64_t k = 0; k < chunk.count; ++k) {
        Product product;
        for (int64_t i = 0; i < in.n; ++i) {
          const auto [re, im] = diagonals.at(k, i);
          is_complex(in.kind) ? product.multiply(re, im) : product.multiply(re);
          if (swaps[(k * in.n) + i] != i + 1) product.negate();
        }
        if (logarithmic) {
          store(values, chunk.first + k, product.real_sign(), product.imag_sign());
          store(logarithms, chunk.first + k, product.log_modulus());
        } else {
          store(values, chunk.first + k, product.real(), product.imag());
        }
      }
    });
  });
  return logarithmic ? nb::make_tuple(returned(values), returned(logarithms)) : returned(values);
}

}  // namespace pumice::python
