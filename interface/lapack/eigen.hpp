// Hermitian eigenproblems, standard and generalised.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "interface/lapack/driver.hpp"
#include "interface/lapack/spectral_work.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/dense/hegst.hpp"
#include "magmablas/spectral/hermitian.hpp"

namespace pumice::lapack {

inline void require_job(magma_vec_t jobz, int argument) {
  require(jobz == MagmaVec || jobz == MagmaNoVec, argument, "it is neither MagmaVec nor MagmaNoVec");
}

inline void require_type(magma_int_t itype, int argument) {
  require(1 <= itype && itype <= 3, argument, "itype is none of 1, 2 and 3");
}

// A driver's last arguments. The real forms have no rwork.
template <class T>
struct Workspaces {
  T* work;
  magma_int_t lwork;
  RealOf<T>* rwork;
  magma_int_t lrwork;
  magma_int_t* iwork;
  magma_int_t liwork;

  [[nodiscard]] bool is_query() const { return lwork == kQuery || lrwork == kQuery || liwork == kQuery; }

  // Checks them, from `argument` on, and returns what body() does unless there is nothing to solve.
  template <class Body>
  magma_int_t around(magma_vec_t jobz, magma_int_t n, int argument, const Body& body) const {
    const bool query = is_query();
    const vendor::EigenWorkspaces least = vendor::least_eigen_workspaces<T>(jobz, n);
    const WorkArgument entries(work, least.work, lwork, query, argument);
    std::optional<WorkArgument<RealOf<T>>> reals;
    if (kIsComplex<T>) reals.emplace(rwork, least.rwork, lrwork, query, argument + 2);
    const WorkArgument integers(iwork, least.iwork, liwork, query, argument + (kIsComplex<T> ? 4 : 2));
    const magma_int_t info = query || n == 0 ? 0 : body();
    entries.tell_size();
    if (reals) reals->tell_size();
    integers.tell_size();
    return info;
  }
};

template <class T, class... Rest>
Workspaces<T> workspaces_of(T* work, magma_int_t lwork, Rest... rest) {
  if constexpr (kIsComplex<T>) {
    return {work, lwork, rest...};
  } else {
    return {work, lwork, nullptr, 0, rest...};
  }
}

// The arguments that only the x forms have.
struct RangeArguments {
  magma_range_t range;
  double vl;
  double vu;
  magma_int_t il;
  magma_int_t iu;
  magma_int_t* count;

  // `argument` is vl's number.
  [[nodiscard]] spectral::Selection checked(magma_int_t n, int argument) const {
    if (range == MagmaRangeI) {
      require(1 <= il && il <= std::max<magma_int_t>(n, 1), argument + 2, "il is not between 1 and n");
      require(std::min(n, il) <= iu && iu <= n, argument + 3, "iu is not between il and n");
    }
    if (range == MagmaRangeV && n > 0) {
      bool is_interval = false;
      cpu::in_default_float_mode([&] { is_interval = vl < vu; });
      require(is_interval, argument + 1, "vu is not above vl");
    }
    require_host_array(count, argument + 4);
    return {range == MagmaRangeI ? Range{il - 1, iu} : Range{0, n}, range == MagmaRangeV, vl, vu};
  }
};

// Every form's arguments. Those that it has come in the order in which solve() checks them.
template <class T>
struct Eigenproblem {
  magma_vec_t jobz;
  magma_uplo_t uplo;
  magma_int_t n;
  T* a;
  magma_int_t lda;
  RealOf<T>* w;
  Workspaces<T> workspaces;
  std::optional<magma_int_t> gpus{};
  std::optional<RangeArguments> wanted{};
  std::optional<magma_int_t> itype{};  // with B
  T* b = nullptr;
  magma_int_t ldb = 0;
  std::optional<magma_int_t> ldwa{};

  [[nodiscard]] magma_int_t solve(Caller caller) const {
    int numbered = 0;
    const auto next = [&](int count = 1) { return std::exchange(numbered, numbered + count) + 1; };
    if (gpus) require_size(*gpus, next());
    if (itype) require_type(*itype, next());
    require_job(jobz, next());
    if (wanted)
      require(MagmaRangeAll <= wanted->range && wanted->range <= MagmaRangeI, next(), "it is no MagmaRange");
    require_uplo(uplo, next());
    require_size(n, next());
    const auto left = checked_matrix(a, n, n, lda, next(2));
    const auto right = itype ? checked_matrix(b, n, n, ldb, next(2)) : left;
    const spectral::Selection selection = wanted ? wanted->checked(n, next(5)) : spectral::Selection{{0, n}};
    const int of_w = next();
    if (ldwa) require_ld(*ldwa, n, next(2) + 1);
    spectral::Found found{};
    const auto standard = [&](const Executor& executor, Matrix<T> z) {
      return (found = spectral::Hermitian<T>::solve(executor, jobz, uplo, z, selection, w)).info;
    };
    const auto generalised = [&](const Executor& executor, Matrix<T> z, Matrix<T> l) {
      return (found =
                  spectral::Hermitian<T>::solve_generalised(executor, *itype, jobz, uplo, z, l, selection, w))
          .info;
    };
    const magma_int_t info = workspaces.around(jobz, n, next(), [&] {
      require_host_array(w, of_w);
      // With the vectors all of A is read, since it comes back even after a failure.
      const magma_uplo_t written = jobz == MagmaVec ? MagmaFull : uplo;
      const DenseWork work = spectral_work(caller, n, n);
      return itype ? run_hybrid(caller, work, generalised, updating(left, written), updating(right, uplo))
                   : run_hybrid(caller, work, standard,
                                jobz == MagmaVec ? updating(left) : reading(left, uplo));
    });
    if (wanted && !workspaces.is_query()) *wanted->count = static_cast<magma_int_t>(found.count);
    return info;
  }
};

template <class T, class... Work>
magma_int_t heevd_m(Caller caller, std::optional<magma_int_t> gpus, magma_vec_t jobz, magma_uplo_t uplo,
                    magma_int_t n, T* a, magma_int_t lda, RealOf<T>* w, Work... work) {
  return Eigenproblem<T>{jobz, uplo, n, a, lda, w, workspaces_of<T>(work...), gpus}.solve(caller);
}
template <class... Arguments>
magma_int_t heevd(Caller caller, Arguments... arguments) {
  return heevd_m(caller, std::nullopt, arguments...);
}

template <class T, class... Work>
magma_int_t heevdx_m(Caller caller, std::optional<magma_int_t> gpus, magma_vec_t jobz, magma_range_t range,
                     magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda, double vl, double vu,
                     magma_int_t il, magma_int_t iu, magma_int_t* count, RealOf<T>* w, Work... work) {
  return Eigenproblem<T>{
      jobz, uplo, n, a, lda, w, workspaces_of<T>(work...), gpus, RangeArguments{range, vl, vu, il, iu, count}}
      .solve(caller);
}
template <class... Arguments>
magma_int_t heevdx(Caller caller, Arguments... arguments) {
  return heevdx_m(caller, std::nullopt, arguments...);
}

template <class T, class... Work>
magma_int_t hegvd_m(Caller caller, std::optional<magma_int_t> gpus, magma_int_t itype, magma_vec_t jobz,
                    magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda, T* b, magma_int_t ldb,
                    RealOf<T>* w, Work... work) {
  return Eigenproblem<T>{jobz, uplo, n, a, lda, w, workspaces_of<T>(work...), gpus, {}, itype, b, ldb}.solve(
      caller);
}
template <class... Arguments>
magma_int_t hegvd(Caller caller, Arguments... arguments) {
  return hegvd_m(caller, std::nullopt, arguments...);
}

template <class T, class... Work>
magma_int_t hegvdx_m(Caller caller, std::optional<magma_int_t> gpus, magma_int_t itype, magma_vec_t jobz,
                     magma_range_t range, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda, T* b,
                     magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
                     magma_int_t* count, RealOf<T>* w, Work... work) {
  return Eigenproblem<T>{jobz,
                         uplo,
                         n,
                         a,
                         lda,
                         w,
                         workspaces_of<T>(work...),
                         gpus,
                         RangeArguments{range, vl, vu, il, iu, count},
                         itype,
                         b,
                         ldb}
      .solve(caller);
}
template <class... Arguments>
magma_int_t hegvdx(Caller caller, Arguments... arguments) {
  return hegvdx_m(caller, std::nullopt, arguments...);
}

template <class T, class... Work>
magma_int_t heevd_gpu(Caller caller, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, T* a,
                      magma_int_t lda, RealOf<T>* w, T* /*wa*/, magma_int_t ldwa, Work... work) {
  return Eigenproblem<T>{jobz, uplo, n, a, lda, w, workspaces_of<T>(work...), {}, {}, {}, nullptr, 0, ldwa}
      .solve(caller);
}

template <class T, class... Work>
magma_int_t heevdx_gpu(Caller caller, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                       T* a, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu,
                       magma_int_t* count, RealOf<T>* w, T* /*wa*/, magma_int_t ldwa, Work... work) {
  return Eigenproblem<T>{jobz,
                         uplo,
                         n,
                         a,
                         lda,
                         w,
                         workspaces_of<T>(work...),
                         {},
                         RangeArguments{range, vl, vu, il, iu, count},
                         {},
                         nullptr,
                         0,
                         ldwa}
      .solve(caller);
}

// `rest` is the places for rwork's size, if there is one, and iwork's.
template <class T, class... Places>
void eigen_workspaces(Caller /*caller*/, magma_int_t n, magma_int_t /*threads*/, magma_int_t with_vectors,
                      magma_int_t* lwork, Places... rest) {
  require_size(n, 1);
  const vendor::EigenWorkspaces least =
      vendor::least_eigen_workspaces<T>(with_vectors != 0 ? MagmaVec : MagmaNoVec, n);
  const std::array places{lwork, rest...};
  const std::array sizes{least.work, kIsComplex<T> ? least.rwork : least.iwork, least.iwork};
  for (std::size_t i = 0; i < places.size(); ++i) require_host_array(places[i], 4 + static_cast<int>(i));
  for (std::size_t i = 0; i < places.size(); ++i)
    WorkArgument<magma_int_t>(places[i], sizes[i], 0, true, 0).tell_size();
}

template <class T>
magma_int_t hegst(Caller caller, magma_int_t itype, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda,
                  const T* b, magma_int_t ldb) {
  require_type(itype, 1);
  require_uplo(uplo, 2);
  require_size(n, 3);
  const auto matrix = checked_matrix(a, n, n, lda, 4);
  const auto factor = checked_matrix(b, n, n, ldb, 6);
  if (n == 0) return 0;
  const auto body = [&](const Executor& executor, Matrix<T> c, Matrix<T> l) {
    dense::hegst<T>(executor, itype, uplo, c, l);
  };
  return run_hybrid(caller, {Dense::kProduct, n, n, n}, body, updating(matrix, uplo), reading(factor, uplo));
}

}  // namespace pumice::lapack
