// QR, Hermitian eigenproblems, the SVD and least squares.
#pragma once

#include <algorithm>

#include "python/src/solvers.hpp"

namespace pumice::python {

enum class QrMode { kReduced, kComplete, kR, kRaw };

// (Q, R), (None, R), or for kRaw the transposes of LAPACK's factors and tau.
inline nb::tuple qr(nb::handle where, nb::handle matrices, int mode_index) {
  const auto mode = static_cast<QrMode>(mode_index);
  Matrices in(where, matrices);
  Stack stack(in.place, in.batch());
  const int64_t reflectors = std::min(in.m, in.n);
  const int64_t q_columns = mode == QrMode::kComplete ? in.m : reflectors;
  const bool has_q = mode == QrMode::kReduced || mode == QrMode::kComplete;
  Slot& a = stack.copy_of(in.a);
  Slot& tau = stack.scratch(in.kind, {reflectors});
  const Slot* q = has_q ? &stack.keep(stack.scratch(in.kind, {in.m, q_columns})) : nullptr;
  if (mode == QrMode::kRaw) {
    stack.keep_packed(a);
    stack.keep_packed(tau);
  } else {
    stack.keep(a, MagmaUpper, q_columns);
  }
  stack.run(false, [&](const Chunk& chunk) {
    if (stack.is_one_large_matrix()) {
      call(in.kind, c_api::geqrf2_gpu, in.m, in.n, chunk.data(a), a.ld, chunk.data(tau));
    } else {
      call(in.kind, c_api::geqrf_batched, in.m, in.n, chunk.list(a), a.ld, chunk.list(tau), chunk.info,
           chunk.count, chunk.queue);
    }
    if (q == nullptr) return;
    if (chunk.count == 1) {
      call(in.kind, c_api::lacpy, MagmaFull, in.m, reflectors, chunk.data(a), a.ld, chunk.data(*q), q->ld,
           chunk.queue);
    } else if (reflectors > 0) {
      // Each member's reflectors are contiguous, so they are one column of this copy.
      call(in.kind, c_api::lacpy, MagmaFull, in.m * reflectors, chunk.count, chunk.data(a), a.entries(),
           chunk.data(*q), q->entries(), chunk.queue);
    }
    if (stack.is_one_large_matrix()) {
      call(in.kind, c_api::ungqr2, in.m, q_columns, reflectors, chunk.data(*q), q->ld, chunk.data(tau));
    } else {
      call(in.kind, c_api::ungqr_batched, in.m, q_columns, reflectors, chunk.list(*q), q->ld, chunk.list(tau),
           chunk.info, chunk.count, chunk.queue);
    }
  });
  if (mode == QrMode::kRaw) return nb::make_tuple(a.whole.object, tau.whole.object);
  return nb::make_tuple(has_q ? stack.result(*q) : nb::none(), stack.result(a));
}

// (values, vectors or None, info).
inline nb::tuple eigh(nb::handle where, nb::handle matrices, bool lower, bool vectors) {
  Matrices in(where, matrices);
  Stack stack(in.place, in.batch());
  const bool transposes = in.prefers_transpose();
  const Array source = transposes ? in.a.transposed() : in.a;
  Slot& a = stack.copy_of(source);
  const Slot& w = stack.keep(stack.scratch(real_kind(in.kind), {in.order()}));
  if (vectors) stack.keep(a);
  const magma_vec_t job = vectors ? MagmaVec : MagmaNoVec;
  const magma_int_t info = stack.run(true, [&, uplo = triangle(lower != transposes)](const Chunk& chunk) {
    UnusedWorkspace work;
    if (!stack.is_one_large_matrix()) {
      call(in.kind, c_api::heevd_batched, job, uplo, in.n, chunk.list(a), a.ld, chunk.list(w), chunk.info,
           chunk.count, chunk.queue);
    } else if (is_complex(in.kind)) {
      *chunk.info =
          call_either<true>(in.kind, c_api::heevd, job, uplo, in.n, chunk.data(a), a.ld, chunk.data(w),
                            work.data(), work.kSize, work.data(), work.kSize, work.data(), work.kSize);
    } else {
      *chunk.info = call_either<false>(in.kind, c_api::heevd, job, uplo, in.n, chunk.data(a), a.ld,
                                       chunk.data(w), work.data(), work.kSize, work.data(), work.kSize);
    }
  });
  return nb::make_tuple(stack.result(w), vectors ? stack.result(a) : nb::none(), info);
}

// Negates each imaginary part y as y - 2 y, which keeps a zero +0, as it is in gesvd's V^H.
inline void conjugate(const Chunk& chunk, const Slot& slot) {
  const Kind real = real_kind(slot.kind);
  constexpr int64_t kPiece = int64_t{1} << 29;  // fits magma_int_t
  const int64_t entries = is_complex(slot.kind) ? chunk.count * slot.entries() : 0;
  for (int64_t done = 0; done < entries; done += kPiece) {
    void* imaginary = chunk.starts[slot.index] + (((2 * done) + 1) * bytes_of(real));
    call(real, c_api::axpy, std::min(kPiece, entries - done), -2, imaginary, 2, imaginary, 2, chunk.queue);
  }
}

// (U, S, V^H, info), of which U and V^H are None without `vectors`. The matrices are not empty.
inline nb::tuple svd(nb::handle where, nb::handle matrices, bool vectors, bool full) {
  Matrices in(where, matrices);
  Stack stack(in.place, in.batch());
  const int64_t k = std::min(in.m, in.n);
  const magma_vec_t job = !vectors ? MagmaNoVec : full ? MagmaAllVec : MagmaSomeVec;
  const Slot& a = stack.copy_of(in.a);
  const Slot& s = stack.keep(stack.scratch(real_kind(in.kind), {k}));
  Slot& u = stack.scratch(in.kind, {in.m, !vectors ? 0 : full ? in.m : k});
  // Conjugated, a packed V is a row-major V^H.
  Slot& v = stack.scratch(in.kind, {in.n, !vectors ? 0 : full ? in.n : k});
  const Slot* vh = stack.is_one_large_matrix() ? &stack.scratch(in.kind, {v.columns, in.n}) : nullptr;
  if (vectors) {
    stack.keep(u);
    stack.keep_packed(v);
  }
  const magma_int_t info = stack.run(true, [&](const Chunk& chunk) {
    if (vh == nullptr) {
      call(in.kind, c_api::gesvj_batched, job, job, in.m, in.n, chunk.list(a), a.ld, chunk.list(s),
           chunk.list(u), u.ld, chunk.list(v), v.ld, chunk.info, chunk.count, chunk.queue);
      return conjugate(chunk, v);
    }
    UnusedWorkspace work;
    const auto gesvd = [&](auto complex, auto... rwork) {
      return call_either<complex()>(in.kind, c_api::gesvd, job, job, in.m, in.n, chunk.data(a), a.ld,
                                    chunk.data(s), chunk.data(u), u.ld, chunk.data(*vh), vh->ld, work.data(),
                                    work.kSize, rwork...);
    };
    *chunk.info = is_complex(in.kind) ? gesvd(std::true_type(), work.data()) : gesvd(std::false_type());
    call(in.kind, c_api::transpose, vh->rows, in.n, chunk.data(*vh), vh->ld, chunk.data(v), v.ld,
         chunk.queue);
  });
  if (!vectors) return nb::make_tuple(nb::none(), stack.result(s), nb::none(), info);
  return nb::make_tuple(stack.result(u), stack.result(s), v.whole.object, info);
}

// (X, S in host memory, rank, info), for one matrix. B has max(m, n) rows.
inline nb::tuple lstsq(nb::handle where, nb::handle matrix, nb::handle sides, double rcond) {
  Matrices in(where, matrix);
  const Array b = in.place.view(sides);
  require(in.a.rank() == 2 && b.rank() == 2 && b.kind == in.kind && b.shape[0] == std::max(in.m, in.n));
  Stack stack(in.place, {});
  const Slot& a = stack.copy_of(in.a);
  const Slot& x = stack.keep(stack.copy_of(b), MagmaFull, in.n);
  const Array s = host_empty({std::min(in.m, in.n)}, real_kind(in.kind));
  magma_int_t rank = 0;
  magma_int_t info = 0;
  stack.run(false, [&](const Chunk& chunk) {
    // gelsd has no queue, so it is not ordered after the copies on this one.
    wait_for(chunk.queue);
    default_queues();
    info = call(in.kind, c_api::gelsd, in.m, in.n, x.columns, chunk.data(a), a.ld, chunk.data(x), x.ld,
                s.at(0), rcond, &rank);
  });
  return nb::make_tuple(stack.result(x), s.object, rank, info);
}

}  // namespace pumice::python
