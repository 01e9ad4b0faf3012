// Eigenproblems, the singular value decomposition, and least squares on it.
#pragma once

#include <vector>

#include "interface/lapack/driver.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/dense/hegst.hpp"
#include "magmablas/spectral/ops/small.hpp"
#include "magmablas/spectral/solvers.hpp"

namespace pumice::lapack {

// The work of a single eigenproblem or SVD. A small one is a long chain of rotations, which the host runs
// several times faster than a GPU's thread. So it comes to the host even from device memory, unless the queue
// asks for a route or for the vendor.
inline DenseWork spectral_work(Caller caller, std::int64_t m, std::int64_t n) {
  const Queue& queue = resolve_queue(caller.queue);
  const bool is_free = queue.forced_route() == MagmaRouteAuto && queue.math() == MagmaMathRepeatable;
  return {Dense::kEigen, m, n, std::min(m, n),
          is_free && spectral::is_small(m, n) ? MagmaRouteCPU : MagmaRouteAuto};
}

inline void require_job(magma_vec_t jobz, int argument) {
  require(jobz == MagmaVec || jobz == MagmaNoVec, argument, "it is neither MagmaVec nor MagmaNoVec");
}

inline void require_type(Integer itype) {
  require(1 <= itype && itype <= 3, itype.place, "itype is none of 1, 2 and 3");
}

// The arguments of the routines that find only some eigenvalues.
template <class R>
struct Wanted {
  R vl;
  R vu;
  Integer il;
  Integer iu;
  Integers count;

  [[nodiscard]] spectral::Selection checked(magma_range_t range, std::int64_t n) const {
    if (range == MagmaRangeI) {
      require(1 <= il && il <= std::max<std::int64_t>(n, 1), il.place, "il is not between 1 and n");
      require(std::min(n, il.value) <= iu && iu <= n, iu.place, "iu is not between il and n");
    }
    bool is_interval = false;
    cpu::in_default_float_mode([&] { is_interval = vl < vu; });
    require(range != MagmaRangeV || n == 0 || is_interval, il.place - 1, "vu is not above vl");
    require_host_array(count, count.place);
    return {range == MagmaRangeI ? Range{il - 1, iu} : Range{0, n}, range == MagmaRangeV, vl, vu};
  }
};

// Every form of heevd, and with a B, of hegvd.
template <class T>
magma_int_t heevd(Caller caller, Integer ngpu, Integer itype, magma_vec_t jobz,
                  std::optional<magma_range_t> range, magma_uplo_t uplo, Integer n, Output<T>&& a,
                  Output<T>&& b, const Wanted<RealOf<T>>& wanted, Placed<RealOf<T>*> w,
                  Output<T>&& unused_copy, Workspace<T> work, Workspace<RealOf<T>> rwork,
                  Workspace<magma_int_t> iwork) {
  const bool has_b = b.place != 0;
  require_legal(ngpu);
  if (has_b) require_type(itype);
  require_job(jobz, n.place - (range ? 3 : 2));
  require(!range || (MagmaRangeAll <= *range && *range <= MagmaRangeI), n.place - 2, "it is no MagmaRange");
  require_uplo(uplo, n.place - 1);
  // With the vectors all of A is read, since it comes back even after a failure.
  require_legal(n, a.sized(n, n, jobz == MagmaVec ? MagmaFull : uplo), b.sized(n, has_b ? n.value : 0, uplo));
  a.is_written = has_b || jobz == MagmaVec;
  const spectral::Selection selection = wanted.checked(range.value_or(MagmaRangeAll), n);
  require_legal(unused_copy.sized(n, n));

  const bool is_query = work.is_query() || rwork.is_query() || iwork.is_query();
  const vendor::EigenWorkspaces least = vendor::least_eigen_workspaces<T>(jobz, n);
  work.require_room(least.work, is_query);
  rwork.require_room(least.rwork, is_query);
  iwork.require_room(least.iwork, is_query);

  spectral::Found found{};
  const auto body = [&](const Executor& executor, Matrix<T> z, Matrix<T> l) {
    found = has_b ? spectral::Hermitian<T>::solve_generalised(executor, itype, jobz, uplo, z, l, selection, w)
                  : spectral::Hermitian<T>::solve(executor, jobz, uplo, z, selection, w);
  };
  if (!is_query && n > 0) {
    require_host_array(w, w.place);
    run_hybrid(caller, spectral_work(caller, n, n), body, a, b);
  }
  work.tell_size(least.work);
  rwork.tell_size(least.rwork);
  iwork.tell_size(least.iwork);
  if (range && !is_query) *wanted.count.value = static_cast<magma_int_t>(found.count);
  return found.info;
}

template <class T>
void eigen_workspaces(Caller /*caller*/, Integer n, Integer with_vectors, Workspace<magma_int_t> lwork,
                      Workspace<magma_int_t> lrwork, Workspace<magma_int_t> liwork) {
  require_legal(n);
  for (const auto& result : {lwork, lrwork, liwork}) require_host_array(result.data, result.place);
  const auto least = vendor::least_eigen_workspaces<T>(with_vectors != 0 ? MagmaVec : MagmaNoVec, n);
  lwork.tell_size(least.work);
  lrwork.tell_size(least.rwork);
  liwork.tell_size(least.iwork);
}

template <class T>
magma_int_t hegst(Caller caller, Integer itype, magma_uplo_t uplo, Integer n, Output<T>&& a, Input<T>&& b) {
  require_type(itype);
  require_uplo(uplo, 2);
  require_legal(n, a.sized(n, n, uplo), b.sized(n, n, uplo));
  const auto body = [&](const Executor& executor, Matrix<T> c, MatrixIn<T> l) {
    dense::hegst<T>(executor, itype, uplo, c, l);
  };
  return n == 0 ? 0 : run_hybrid(caller, {Dense::kProduct, n, n, n}, body, a, b);
}

// Only a real problem has wi.
template <class T>
magma_int_t geev(Caller caller, magma_vec_t jobvl, magma_vec_t jobvr, Integer n, Output<T>&& a, Placed<T*> w,
                 Placed<T*> wi, Output<T>&& left, Output<T>&& right, Workspace<T> work) {
  require_job(jobvl, 1);
  require_job(jobvr, 2);
  const auto order_of = [n](magma_vec_t job) { return job == MagmaVec ? n.value : 0; };
  require_legal(n, a.sized(n, n), left.sized(order_of(jobvl), order_of(jobvl)),
                right.sized(order_of(jobvr), order_of(jobvr)));
  a.is_written = false;
  return work.around(1, [&]() -> magma_int_t {
    if (n == 0) return 0;
    require_host_array(w, w.place);
    require_host_array(wi, wi.place);
    std::vector<T> values((kIsComplex<T> ? 1 : 2) * n);
    const auto body = [&](const Executor& executor, Matrix<T> its_a, Matrix<T> its_left,
                          Matrix<T> its_right) {
      return Lapack<T>::geev(executor, its_a, values.data(), its_left, its_right);
    };
    // cuSOLVER has no left vectors. It overtakes the host at an order this many times the symmetric
    // solver's threshold, on an H100 beside 16 threads.
    constexpr std::int64_t kLaterOffload = 3;
    const std::int64_t order = ceil_div(n, kLaterOffload);
    const DenseWork size{Dense::kEigen, order, order, order,
                         jobvl == MagmaVec ? MagmaRouteCPU : MagmaRouteAuto};
    const magma_int_t info = run_hybrid(caller, size, body, a, left, right);
    std::copy_n(values.begin(), n.value, w.value);
    std::copy(values.begin() + n.value, values.end(), wi.value);
    return info;
  });
}

inline void require_svd_job(magma_vec_t job, int argument) {
  require(job == MagmaAllVec || job == MagmaSomeVec || job == MagmaOverwriteVec || job == MagmaNoVec,
          argument, "it is none of MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec and MagmaNoVec");
}

// gesvd, or with one job for both sides, gesdd. Any workspace will do.
template <class T>
magma_int_t gesvd(Caller caller, magma_vec_t first_job, std::optional<magma_vec_t> second_job, Integer m,
                  Integer n, Output<T>&& a, Placed<RealOf<T>*> s, Output<T>&& u, Output<T>&& vt,
                  Workspace<T> work) {
  magma_vec_t jobu = first_job;
  magma_vec_t jobvt = second_job.value_or(first_job);
  require_svd_job(jobu, 1);
  require_svd_job(jobvt, 2);
  if (jobu == MagmaOverwriteVec && jobvt == MagmaOverwriteVec) {
    require(!second_job, 2, "only one of U and VT can overwrite A");
    (m >= n ? jobvt : jobu) = MagmaAllVec;
  }
  const std::int64_t order = std::min(m.value, n.value);
  const auto stored = [order](magma_vec_t job, std::int64_t all) {
    return job == MagmaAllVec ? all : job == MagmaSomeVec ? order : 0;
  };
  require_legal(m, n, a.sized(m, n), u.sized(stored(jobu, 1) > 0 ? m.value : 0, stored(jobu, m)),
                vt.sized(stored(jobvt, n), stored(jobvt, 1) > 0 ? n.value : 0));
  a.is_written = jobu == MagmaOverwriteVec || jobvt == MagmaOverwriteVec;
  u.is_read = vt.is_read = false;
  const auto body = [&](const Executor& executor, Matrix<T> given, Matrix<T> left, Matrix<T> right) {
    return spectral::Svd<T>::factor(
        executor, given, s, jobu == MagmaOverwriteVec ? given.some_columns(0, order) : left,
        (jobvt == MagmaOverwriteVec ? given.some_rows(0, order) : right).transposed());
  };
  return work.around(1, [&]() -> magma_int_t {
    if (order == 0) return 0;
    require_host_array(s, s.place);
    return run_hybrid(caller, spectral_work(caller, m, n), body, a, u, vt);
  });
}

template <class T>
magma_int_t gelsd(Caller caller, Integer m, Integer n, Integer nrhs, Input<T>&& a, Output<T>&& b,
                  Placed<RealOf<T>*> s, RealOf<T> rcond, Integers rank) {
  require_legal(m, n, nrhs, a.sized(m, m > 0 ? n.value : 0), b.sized(std::max(m, n), n > 0 ? nrhs.value : 0));
  if (!a.empty()) require_host_array(s, s.place);
  require(!std::isnan(rcond), s.place + 1, "rcond is NaN");
  require_host_array(rank, rank.place);
  magma_int_t found = 0;
  const auto body = [&](const Executor& executor, MatrixIn<T> given, Matrix<T> x) {
    return spectral::Svd<T>::least_squares(executor, given, x, s, rcond, &found);
  };
  const magma_int_t info =
      a.empty() && b.empty()
          ? 0
          : run_hybrid(caller, spectral_work(caller, std::max<std::int64_t>(m, 1), std::max(n, nrhs)), body,
                       a, b);
  *rank.value = found;
  return info;
}

}  // namespace pumice::lapack
