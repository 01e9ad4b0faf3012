#include "testing/routines/reductions/lapack_call.hpp"

#include <algorithm>
#include <vector>

namespace pumice::tester {

// Declared here because the libraries' headers differ in name and in their integer type. Vectors go through
// CBLAS, since Fortran compilers disagree on how to return a complex number.
using Int = magma_int_t;
using Text = const char*;  // each has its length as a hidden last argument
template <class R>
using BlasNorm = R(Int, const R*, Int);
template <class R>
using BlasIndex = size_t(Int, const R*, Int);
template <class R>
using BlasDot = R(Int, const R*, Int, const R*, Int);
template <class R>
using BlasComplexDot = void(Int, const Complex<R>*, Int, const Complex<R>*, Int, Complex<R>*);
template <class R>
using Lange = R(Text, const Int*, const Int*, const R*, const Int*, R*, size_t);
template <class R>
using Lansy = R(Text, Text, const Int*, const R*, const Int*, R*, size_t, size_t);
template <class R>
using Lantr = R(Text, Text, Text, const Int*, const Int*, const R*, const Int*, R*, size_t, size_t, size_t);

extern "C" {
BlasNorm<float> cblas_snrm2, cblas_scnrm2, cblas_sasum, cblas_scasum;
BlasNorm<double> cblas_dnrm2, cblas_dznrm2, cblas_dasum, cblas_dzasum;
BlasIndex<float> cblas_isamax, cblas_icamax;
BlasIndex<double> cblas_idamax, cblas_izamax;
BlasDot<float> cblas_sdot;
BlasDot<double> cblas_ddot;
BlasComplexDot<float> cblas_cdotc_sub, cblas_cdotu_sub;
BlasComplexDot<double> cblas_zdotc_sub, cblas_zdotu_sub;
Lange<float> slange_, clange_;
Lange<double> dlange_, zlange_;
Lansy<float> slansy_, clansy_, clanhe_;
Lansy<double> dlansy_, zlansy_, zlanhe_;
Lantr<float> slantr_, clantr_;
Lantr<double> dlantr_, zlantr_;
}

namespace {

template <class R>
auto returning_result(BlasComplexDot<R>* dot) {
  return [dot](Int n, const Complex<R>* x, Int incx, const Complex<R>* y, Int incy) {
    Complex<R> result{};
    dot(n, x, incx, y, incy, &result);
    return result;
  };
}

}  // namespace

Value lapack(const VectorCall& call) {
  const auto n = static_cast<Int>(call.n);
  const auto incx = static_cast<Int>(call.incx);
  const auto incy = static_cast<Int>(call.incy);
  const auto one = [&](auto f) { return to_value(f(n, Typed(call.x), incx)); };
  const auto two = [&](auto f) { return to_value(f(n, Typed(call.x), incx, Typed(call.y), incy)); };
  const auto [op, p] = call.routine;
  if (op == VectorOp::kNrm2) return dispatch(p, one, cblas_snrm2, cblas_dnrm2, cblas_scnrm2, cblas_dznrm2);
  if (op == VectorOp::kAsum) return dispatch(p, one, cblas_sasum, cblas_dasum, cblas_scasum, cblas_dzasum);
  if (call.routine.is_index()) {
    const Value from_zero = dispatch(p, one, cblas_isamax, cblas_idamax, cblas_icamax, cblas_izamax);
    return to_value(n > 0 ? from_zero.re + 1 : 0);
  }
  const bool conjugate = op == VectorOp::kDotc;
  return dispatch(p, two, cblas_sdot, cblas_ddot,
                  returning_result(conjugate ? cblas_cdotc_sub : cblas_cdotu_sub),
                  returning_result(conjugate ? cblas_zdotc_sub : cblas_zdotu_sub));
}

Value lapack(const MatrixCall& call) {
  // Kept between calls, as a program would keep it.
  static std::vector<double> row_sums;
  row_sums.resize(std::max({row_sums.size(), static_cast<size_t>(call.m), static_cast<size_t>(call.n)}));
  const Typed work(reinterpret_cast<std::byte*>(row_sums.data()));

  const auto m = static_cast<Int>(call.m);
  const auto n = static_cast<Int>(call.n);
  const auto lda = static_cast<Int>(call.lda);
  const Typed a(call.a);
  const Text norm = lapack_norm_const(call.norm);
  const Text uplo = lapack_uplo_const(call.uplo);
  const Text diag = lapack_diag_const(call.diag);
  const auto general = [&](auto f) { return to_value(f(norm, &m, &n, a, &lda, work, 1)); };
  const auto mirrored = [&](auto f) { return to_value(f(norm, uplo, &n, a, &lda, work, 1, 1)); };
  const auto triangular = [&](auto f) {
    return to_value(f(norm, uplo, diag, &m, &n, a, &lda, work, 1, 1, 1));
  };
  const auto [op, p] = call.routine;
  if (op == MatrixOp::kLange) return dispatch(p, general, slange_, dlange_, clange_, zlange_);
  if (op == MatrixOp::kLansy) return dispatch(p, mirrored, slansy_, dlansy_, clansy_, zlansy_);
  if (op == MatrixOp::kLanhe) return dispatch(p, mirrored, slansy_, dlansy_, clanhe_, zlanhe_);
  return dispatch(p, triangular, slantr_, dlantr_, clantr_, zlantr_);
}

}  // namespace pumice::tester
