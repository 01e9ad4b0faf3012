// Eigenproblems: Hermitian ones, standard and generalised, and those of a general matrix.
#pragma once

#include <any>
#include <array>
#include <vector>

#include "interface/lapack/driver.hpp"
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

// Reads and numbers the arguments of a routine whose forms each have only some of them.
class ArgumentReader {
 public:
  ArgumentReader(std::initializer_list<std::any> values) : values_(values) {}

  // The number, from 1, of the last one that was read.
  [[nodiscard]] int place() const { return place_; }
  [[nodiscard]] int remaining() const { return static_cast<int>(values_.size()) - place_; }
  // NULL if the one that many past the next has another type.
  template <class Value>
  [[nodiscard]] const Value* peek(int ahead = 0) const {
    return std::any_cast<Value>(values_.begin() + place_ + ahead);
  }

  template <class Value>
  Value next() {
    return std::any_cast<Value>(values_.begin()[place_++]);
  }
  template <class Value, class Check>
  Value next(const Check& check) {
    const auto value = next<Value>();
    check(value, place_);
    return value;
  }
  template <class T>
  blas::MatrixArgument<T> next_square(magma_int_t order) {
    T* data = next<T*>();
    const auto ld = next<magma_int_t>();
    return checked_matrix(data, order, order, ld, place_ - 1);
  }
  template <class T>
  Workspace<T> next_workspace(double least, bool is_query) {
    T* work = next<T*>();
    const auto size = next<magma_int_t>();
    return {work, least, is_query ? kQuery : size, place_ - 1};
  }

 private:
  std::initializer_list<std::any> values_;
  int place_ = 0;
};

// Reads vl, vu, il and iu.
template <class R>
spectral::Selection next_selection(ArgumentReader& arguments, magma_range_t range, magma_int_t n) {
  const R vl = arguments.next<R>();
  const R vu = arguments.next<R>();
  const auto il = arguments.next<magma_int_t>();
  const auto iu = arguments.next<magma_int_t>();
  const int of_iu = arguments.place();
  if (range == MagmaRangeI) {
    require(1 <= il && il <= std::max<magma_int_t>(n, 1), of_iu - 1, "il is not between 1 and n");
    require(std::min(n, il) <= iu && iu <= n, of_iu, "iu is not between il and n");
  }
  bool is_interval = false;
  cpu::in_default_float_mode([&] { is_interval = vl < vu; });
  require(range != MagmaRangeV || n == 0 || is_interval, of_iu - 2, "vu is not above vl");
  return {range == MagmaRangeI ? Range{il - 1, iu} : Range{0, n}, range == MagmaRangeV, vl, vu};
}

// Every form of heevd and hegvd:
//   [ngpu] [itype] jobz [range] uplo n A lda [B ldb] [vl vu il iu mout] w [wA ldwa]
//   work lwork [rwork lrwork] iwork liwork
template <class T>
magma_int_t solve_hermitian(Caller caller, bool has_b, ArgumentReader arguments) {
  using R = RealOf<T>;
  if (arguments.peek<magma_int_t>(has_b ? 1 : 0) != nullptr) arguments.next<magma_int_t>(require_size);
  const magma_int_t itype = has_b ? arguments.next<magma_int_t>(require_type) : 0;
  const auto jobz = arguments.next<magma_vec_t>(require_job);
  const bool selects = arguments.peek<magma_range_t>() != nullptr;
  const magma_range_t range = selects ? arguments.next<magma_range_t>() : MagmaRangeAll;
  require(MagmaRangeAll <= range && range <= MagmaRangeI, arguments.place(), "it is no MagmaRange");
  const auto uplo = arguments.next<magma_uplo_t>(require_uplo);
  const auto n = arguments.next<magma_int_t>(require_size);
  const auto a = arguments.next_square<T>(n);
  const auto b = has_b ? arguments.next_square<T>(n) : a;
  const auto selection = selects ? next_selection<R>(arguments, range, n) : spectral::Selection{{0, n}};
  magma_int_t* count = selects ? arguments.next<magma_int_t*>(require_host_array) : nullptr;
  R* w = arguments.next<R*>();
  const int of_w = arguments.place();
  constexpr int kOfWork = kIsComplex<T> ? 6 : 4;
  if (arguments.remaining() > kOfWork) arguments.next_square<T>(n);

  bool is_query = false;
  for (int k = 1; k < kOfWork; k += 2) is_query = is_query || *arguments.peek<magma_int_t>(k) == kQuery;
  const vendor::EigenWorkspaces least = vendor::least_eigen_workspaces<T>(jobz, n);
  const auto work = arguments.next_workspace<T>(least.work, is_query);
  const auto rwork =
      kIsComplex<T> ? std::optional(arguments.next_workspace<R>(least.rwork, is_query)) : std::nullopt;
  const auto iwork = arguments.next_workspace<magma_int_t>(least.iwork, is_query);

  spectral::Found found{};
  const auto standard = [&](const Executor& executor, Matrix<T> z) {
    found = spectral::Hermitian<T>::solve(executor, jobz, uplo, z, selection, w);
  };
  const auto generalised = [&](const Executor& executor, Matrix<T> z, Matrix<T> l) {
    found = spectral::Hermitian<T>::solve_generalised(executor, itype, jobz, uplo, z, l, selection, w);
  };
  if (!is_query && n > 0) {
    require_host_array(w, of_w);
    // With the vectors all of A is read, since it comes back even after a failure.
    const magma_uplo_t part = jobz == MagmaVec ? MagmaFull : uplo;
    const DenseWork size = spectral_work(caller, n, n);
    has_b ? run_hybrid(caller, size, generalised, updating(a, part), updating(b, uplo))
          : run_hybrid(caller, size, standard, jobz == MagmaVec ? updating(a) : reading(a, uplo));
  }
  work.tell_size();
  if (rwork) rwork->tell_size();
  iwork.tell_size();
  if (selects && !is_query) *count = static_cast<magma_int_t>(found.count);
  return found.info;
}

template <class T, class... Arguments>
magma_int_t heevd(Caller caller, Arguments... arguments) {
  return solve_hermitian<T>(caller, /*has_b=*/false, {arguments...});
}

template <class T, class... Arguments>
magma_int_t hegvd(Caller caller, Arguments... arguments) {
  return solve_hermitian<T>(caller, /*has_b=*/true, {arguments...});
}

// `rest` is the places for rwork's size, if there is one, and iwork's.
template <class T, class... Places>
void eigen_workspaces(Caller /*caller*/, magma_int_t n, magma_int_t /*threads*/, magma_int_t with_vectors,
                      magma_int_t* lwork, Places... rest) {
  require_first(n);
  const auto least = vendor::least_eigen_workspaces<T>(with_vectors != 0 ? MagmaVec : MagmaNoVec, n);
  const std::array places{lwork, rest...};
  const std::array sizes{least.work, kIsComplex<T> ? least.rwork : least.iwork, least.iwork};
  for (std::size_t i = 0; i < places.size(); ++i) require_host_array(places[i], 4 + static_cast<int>(i));
  for (std::size_t i = 0; i < places.size(); ++i) Workspace(places[i], sizes[i], kQuery, 0).tell_size();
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

// Only a real problem has wi, and only a complex one rwork.
template <class T, class... Arguments>
magma_int_t geev(Caller caller, Arguments... given) {
  const std::initializer_list<std::any> list{given...};
  ArgumentReader arguments(list);
  const auto jobvl = arguments.next<magma_vec_t>(require_job);
  const auto jobvr = arguments.next<magma_vec_t>(require_job);
  const auto n = arguments.next<magma_int_t>(require_size);
  const auto matrix = arguments.next_square<T>(n);
  T* w = arguments.next<T*>();
  T* wi = kIsComplex<T> ? nullptr : arguments.next<T*>();
  const auto left = arguments.next_square<T>(jobvl == MagmaVec ? n : 0);
  const auto right = arguments.next_square<T>(jobvr == MagmaVec ? n : 0);
  return arguments.next_workspace<T>(1, /*is_query=*/false).around([&]() -> magma_int_t {
    if (n == 0) return 0;
    require_host_array(w, 6);
    if (!kIsComplex<T>) require_host_array(wi, 7);
    std::vector<T> values((kIsComplex<T> ? 1 : 2) * static_cast<std::size_t>(n));
    const auto body = [&](const Executor& executor, Matrix<T> its_a, Matrix<T> its_left,
                          Matrix<T> its_right) {
      return ThinDrivers<T>::geev(executor, its_a, values.data(), its_left, its_right);
    };
    // cuSOLVER has no left vectors. It overtakes the host at an order this many times the symmetric
    // solver's threshold, on an H100 beside 16 threads.
    constexpr std::int64_t kLaterOffload = 3;
    const std::int64_t order = ceil_div(n, kLaterOffload);
    const DenseWork size{Dense::kEigen, order, order, order,
                         jobvl == MagmaVec ? std::optional(Processor::kCpu) : std::nullopt};
    const magma_int_t info = run_hybrid(caller, size, body, reading(matrix), updating(left), updating(right));
    std::copy_n(values.begin(), n, w);
    std::copy(values.begin() + n, values.end(), wi);
    return info;
  });
}

}  // namespace pumice::lapack
