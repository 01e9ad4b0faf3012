// nrm2, asum, iamax, iamin and the dots.
#include "testing/oracle/oracle.hpp"
#include "testing/routines/reductions/forms.hpp"

namespace pumice::test {

// Declared here because the libraries' headers differ in name and in their integer type. These go through
// CBLAS, since Fortran compilers disagree on how to return a complex number.
using Int = magma_int_t;
template <class Result, class R>
using BlasNorm = Result(Int, const R*, Int);
template <class R>
using BlasDot = R(Int, const R*, Int, const R*, Int);
template <class T>
using BlasComplexDot = void(Int, const T*, Int, const T*, Int, T*);

extern "C" {
BlasNorm<float, float> cblas_snrm2, cblas_scnrm2, cblas_sasum, cblas_scasum;
BlasNorm<double, double> cblas_dnrm2, cblas_dznrm2, cblas_dasum, cblas_dzasum;
BlasNorm<size_t, float> cblas_isamax, cblas_icamax;
BlasNorm<size_t, double> cblas_idamax, cblas_izamax;
BlasDot<float> cblas_sdot;
BlasDot<double> cblas_ddot;
BlasComplexDot<ComplexFloat> cblas_cdotc_sub, cblas_cdotu_sub;
BlasComplexDot<ComplexDouble> cblas_zdotc_sub, cblas_zdotu_sub;
}

namespace {

template <class T, BlasComplexDot<T>* kDot>
T blas_dot(Int n, const T* x, Int incx, const T* y, Int incy) {
  T result{};
  kDot(n, x, incx, y, incy, &result);
  return result;
}

// BLAS has no iamin, so that is timed beside this too, which is as much work.
Value blas_iamax(const Caller& caller, Operands operands) {
  const Value from_zero =
      OneVector::host<cblas_isamax, cblas_idamax, cblas_icamax, cblas_izamax>(caller, operands);
  return {caller.call.n > 0 ? from_zero.re + 1 : 0};
}

template <oracle::Conjugate kConjugate>
Value exact_dot(const Caller& caller, Operands operands) {
  const Reduction& c = caller.call;
  const auto call = [&](auto dot) {
    return to_value(dot(kConjugate, c.n, Typed(operands.x), c.incx, Typed(operands.y), c.incy));
  };
  return dispatch(caller.precision, call, oracle::dot<float>, oracle::dot<double>, oracle::dot<ComplexFloat>,
                  oracle::dot<ComplexDouble>);
}

magma_int_t nrm2_cols(const Caller& caller, Operands operands, std::byte* results, magma_queue_t queue) {
  const auto call = [&, batch = caller.call.batch.value()](auto form) {
    form(static_cast<Int>(caller.call.n), static_cast<Int>(batch.count), Typed(operands.x),
         static_cast<Int>(batch.stridex), Typed(results), queue);
  };
  dispatch(caller.precision, call, magmablas_snrm2_cols, magmablas_dnrm2_cols, magmablas_scnrm2_cols,
           magmablas_dznrm2_cols);
  return MAGMA_SUCCESS;
}

constexpr Reducer kNrm2Reducer{
    {"snrm2", "dnrm2", "scnrm2", "dznrm2"},
    Signature::kOneVector,
    Returns::kReal,
    Term::kSquare,
    OneVector::host<oracle::nrm2<float>, oracle::nrm2<double>, oracle::nrm2<ComplexFloat>,
                    oracle::nrm2<ComplexDouble>>,
    OneVector::host<cblas_snrm2, cblas_dnrm2, cblas_scnrm2, cblas_dznrm2>,
    OneVector::blocking<magma_snrm2, magma_dnrm2, magma_scnrm2, magma_dznrm2>,
    OneVector::async<magma_snrm2_async, magma_dnrm2_async, magma_scnrm2_async, magma_dznrm2_async>,
    OneVector::batched<magma_snrm2_batched_strided, magma_dnrm2_batched_strided, magma_scnrm2_batched_strided,
                       magma_dznrm2_batched_strided>,
    nrm2_cols};

constexpr Reducer kAsumReducer{
    {"sasum", "dasum", "scasum", "dzasum"},
    Signature::kOneVector,
    Returns::kReal,
    Term::kAbsolute,
    OneVector::host<oracle::asum<float>, oracle::asum<double>, oracle::asum<ComplexFloat>,
                    oracle::asum<ComplexDouble>>,
    OneVector::host<cblas_sasum, cblas_dasum, cblas_scasum, cblas_dzasum>,
    OneVector::blocking<magma_sasum, magma_dasum, magma_scasum, magma_dzasum>,
    OneVector::async<magma_sasum_async, magma_dasum_async, magma_scasum_async, magma_dzasum_async>,
    OneVector::batched<magma_sasum_batched_strided, magma_dasum_batched_strided, magma_scasum_batched_strided,
                       magma_dzasum_batched_strided>};

constexpr Reducer kIamaxReducer{
    {"isamax", "idamax", "icamax", "izamax"},
    Signature::kOneVector,
    Returns::kIndex,
    Term::kAbsolute,
    OneVector::host<oracle::iamax<float>, oracle::iamax<double>, oracle::iamax<ComplexFloat>,
                    oracle::iamax<ComplexDouble>>,
    blas_iamax,
    OneVector::blocking<magma_isamax, magma_idamax, magma_icamax, magma_izamax>,
    OneVector::async<magma_isamax_async, magma_idamax_async, magma_icamax_async, magma_izamax_async>};

constexpr Reducer kIaminReducer{
    {"isamin", "idamin", "icamin", "izamin"},
    Signature::kOneVector,
    Returns::kIndex,
    Term::kAbsolute,
    OneVector::host<oracle::iamin<float>, oracle::iamin<double>, oracle::iamin<ComplexFloat>,
                    oracle::iamin<ComplexDouble>>,
    blas_iamax,
    OneVector::blocking<magma_isamin, magma_idamin, magma_icamin, magma_izamin>,
    OneVector::async<magma_isamin_async, magma_idamin_async, magma_icamin_async, magma_izamin_async>};

constexpr Reducer kDotuReducer{
    {"sdot", "ddot", "cdotu", "zdotu"},
    Signature::kTwoVectors,
    Returns::kElement,
    Term::kProduct,
    exact_dot<oracle::Conjugate::kNo>,
    TwoVectors::host<cblas_sdot, cblas_ddot, blas_dot<ComplexFloat, cblas_cdotu_sub>,
                     blas_dot<ComplexDouble, cblas_zdotu_sub>>,
    TwoVectors::blocking<magma_sdot, magma_ddot, magma_cdotu, magma_zdotu>,
    TwoVectors::async<magma_sdot_async, magma_ddot_async, magma_cdotu_async, magma_zdotu_async>,
    TwoVectors::batched<magma_sdot_batched_strided, magma_ddot_batched_strided, magma_cdotu_batched_strided,
                        magma_zdotu_batched_strided>};

constexpr Reducer kDotcReducer{
    {"sdot", "ddot", "cdotc", "zdotc"},
    Signature::kTwoVectors,
    Returns::kElement,
    Term::kProduct,
    exact_dot<oracle::Conjugate::kYes>,
    TwoVectors::host<cblas_sdot, cblas_ddot, blas_dot<ComplexFloat, cblas_cdotc_sub>,
                     blas_dot<ComplexDouble, cblas_zdotc_sub>>,
    TwoVectors::blocking<magma_sdot, magma_ddot, magma_cdotc, magma_zdotc>,
    TwoVectors::async<magma_sdot_async, magma_ddot_async, magma_cdotc_async, magma_zdotc_async>,
    TwoVectors::batched<magma_sdot_batched_strided, magma_ddot_batched_strided, magma_cdotc_batched_strided,
                        magma_zdotc_batched_strided>};

const Registry<Op> kRegistered([] { return std::vector{kNrm2, kAsum, kIamax, kIamin, kDotu, kDotc}; });

}  // namespace

const Op kNrm2 = &kNrm2Reducer;
const Op kAsum = &kAsumReducer;
const Op kIamax = &kIamaxReducer;
const Op kIamin = &kIaminReducer;
const Op kDotu = &kDotuReducer;
const Op kDotc = &kDotcReducer;

}  // namespace pumice::test
