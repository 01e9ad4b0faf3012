// Generated from interface/routines/ and tools/generate/cpp_reductions.py by `make generate`. Do not edit.
#pragma once

namespace pumice {
inline namespace v2 {

// The C routines under their double complex names, less the prefix and the precision. For internal use.
namespace c_api {

inline constexpr detail::Typed<magma_snrm2_mpi, magma_dnrm2_mpi, magma_scnrm2_mpi, magma_dznrm2_mpi> nrm2_mpi;
inline constexpr detail::Typed<magma_sasum_mpi, magma_dasum_mpi, magma_scasum_mpi, magma_dzasum_mpi> asum_mpi;
inline constexpr detail::Typed<magma_ssum_mpi, magma_dsum_mpi, magma_csum_mpi, magma_zsum_mpi> sum_mpi;
inline constexpr detail::Typed<magma_snrm2_diff_mpi, magma_dnrm2_diff_mpi, magma_scnrm2_diff_mpi,
                               magma_dznrm2_diff_mpi>
    nrm2_diff_mpi;
inline constexpr detail::Typed<magma_sdot_mpi, magma_ddot_mpi, magma_cdotu_mpi, magma_zdotu_mpi> dotu_mpi;
inline constexpr detail::Typed<magma_sdot_mpi, magma_ddot_mpi, magma_cdotc_mpi, magma_zdotc_mpi> dotc_mpi;
inline constexpr detail::Typed<magma_sdot_batched_strided_mpi, magma_ddot_batched_strided_mpi,
                               magma_cdotu_batched_strided_mpi, magma_zdotu_batched_strided_mpi>
    dotu_batched_strided_mpi;
inline constexpr detail::Typed<magma_sdot_batched_strided_mpi, magma_ddot_batched_strided_mpi,
                               magma_cdotc_batched_strided_mpi, magma_zdotc_batched_strided_mpi>
    dotc_batched_strided_mpi;

}  // namespace c_api

namespace mpi {

// The Euclidean norm.
template <class X>
Real<detail::EntryOf<X>> norm_2(const X& x, MPI_Comm comm, magma_queue_t queue = nullptr) {
  const auto arguments = detail::bound_or_failed(comm, [&] {
    const auto v = detail::layout_of(x).entries;
    return std::tuple(v.size(), v);
  });
  Real<detail::EntryOf<X>> result{};
  c_api::nrm2_mpi(arguments, &result, comm, queue);
  return result;
}

// That of x - y, which is not rounded.
template <class X, class Y>
Real<detail::EntryOf<X>> norm_2_diff(const X& x, const Y& y, MPI_Comm comm, magma_queue_t queue = nullptr) {
  const auto arguments = detail::bound_or_failed(comm, [&] {
    const auto [v, w] = detail::paired(x, y);
    return std::tuple(v.size(), v, w);
  });
  Real<detail::EntryOf<X>> result{};
  c_api::nrm2_diff_mpi(arguments, &result, comm, queue);
  return result;
}

// The sum of abs(re) + abs(im).
template <class X>
Real<detail::EntryOf<X>> asum(const X& x, MPI_Comm comm, magma_queue_t queue = nullptr) {
  const auto arguments = detail::bound_or_failed(comm, [&] {
    const auto v = detail::layout_of(x).entries;
    return std::tuple(v.size(), v);
  });
  Real<detail::EntryOf<X>> result{};
  c_api::asum_mpi(arguments, &result, comm, queue);
  return result;
}

// The signed sum.
template <class X>
detail::EntryOf<X> sum(const X& x, MPI_Comm comm, magma_queue_t queue = nullptr) {
  const auto arguments = detail::bound_or_failed(comm, [&] {
    const auto v = detail::layout_of(x).entries;
    return std::tuple(v.size(), v);
  });
  detail::EntryOf<X> result{};
  c_api::sum_mpi(arguments, &result, comm, queue);
  return result;
}

// The sum of conj(x) y.
template <class X, class Y>
detail::EntryOf<X> dot(const X& x, const Y& y, MPI_Comm comm, magma_queue_t queue = nullptr) {
  const auto arguments = detail::bound_or_failed(comm, [&] {
    const auto [v, w] = detail::paired(x, y);
    return std::tuple(v.size(), v, w);
  });
  detail::EntryOf<X> result{};
  c_api::dotc_mpi(arguments, &result, comm, queue);
  return result;
}

// A dot for each column, in one collective.
template <class X, class Y, class Results>
void dot_cols(const X& x, const Y& y, Results&& results, MPI_Comm comm, magma_queue_t queue = nullptr) {
  const auto arguments = detail::bound_or_failed(comm, [&] {
    const auto a = matrix_span(x);
    return std::tuple(a.rows(), a.data(), a.stride(0), a.stride(1), detail::columns_beside(a, matrix_span(y)),
                      detail::results_for(a.cols(), results), a.cols());
  });
  c_api::dotc_batched_strided_mpi(arguments, comm, queue);
}

// The sum of x y.
template <class X, class Y>
detail::EntryOf<X> dotu(const X& x, const Y& y, MPI_Comm comm, magma_queue_t queue = nullptr) {
  const auto arguments = detail::bound_or_failed(comm, [&] {
    const auto [v, w] = detail::paired(x, y);
    return std::tuple(v.size(), v, w);
  });
  detail::EntryOf<X> result{};
  c_api::dotu_mpi(arguments, &result, comm, queue);
  return result;
}

// A dot for each column, in one collective.
template <class X, class Y, class Results>
void dotu_cols(const X& x, const Y& y, Results&& results, MPI_Comm comm, magma_queue_t queue = nullptr) {
  const auto arguments = detail::bound_or_failed(comm, [&] {
    const auto a = matrix_span(x);
    return std::tuple(a.rows(), a.data(), a.stride(0), a.stride(1), detail::columns_beside(a, matrix_span(y)),
                      detail::results_for(a.cols(), results), a.cols());
  });
  c_api::dotu_batched_strided_mpi(arguments, comm, queue);
}

}  // namespace mpi

}  // namespace v2
}  // namespace pumice
