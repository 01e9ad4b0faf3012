// The norm of a difference.
#include <algorithm>

#include "testing/oracle/exact_sum.hpp"
#include "testing/routines/fortran.hpp"
#include "testing/routines/reductions/forms.hpp"

namespace pumice::test {

extern "C" FortranRoutine scopy_, dcopy_, ccopy_, zcopy_, saxpy_, daxpy_, caxpy_, zaxpy_;

namespace {

Value exact_distance(const Caller& caller, Operands operands) {
  const Reduction& c = caller.call;
  oracle::ExactSum& sum = oracle::cleared_sum();
  for (int64_t i = 0; i < c.n; ++i) {
    const auto element = [&](const std::byte* vector, int64_t inc) {
      return caller.precision.load(vector, (inc < 0 ? i - (c.n - 1) : i) * inc);
    };
    const Value x = element(operands.x, c.incx);
    const Value y = element(operands.y, c.incy);
    sum.add_squared_difference(x.re, y.re);
    sum.add_squared_difference(x.im, y.im);
  }
  return {caller.precision.is_single() ? sum.root().rounded<float>() : sum.root().rounded<double>()};
}

Value copy_subtract_and_norm(const Caller& caller, Operands operands) {
  static Bytes difference;
  const Precision& precision = caller.precision;
  const auto n = static_cast<magma_int_t>(caller.call.n);
  difference.resize(std::max<size_t>(difference.size(), n * precision.element_bytes()));
  const Place work{difference.data()};
  fortran(precision, scopy_, dcopy_, ccopy_, zcopy_)(
      n, Typed(operands.x), static_cast<magma_int_t>(caller.call.incx), work, kUnitStride);
  fortran(precision, saxpy_, daxpy_, caxpy_, zaxpy_)(
      n, Scalar(-1), Typed(operands.y), static_cast<magma_int_t>(caller.call.incy), work, kUnitStride);
  return Caller(precision, {kNrm2, n}).lapack({work.data});
}

constexpr Reducer kNrm2Diff{
    {"snrm2_diff", "dnrm2_diff", "scnrm2_diff", "dznrm2_diff"},
    Signature::kTwoVectors,
    Returns::kReal,
    Term::kSquaredDifference,
    exact_distance,
    copy_subtract_and_norm,
    TwoVectors::blocking<magma_snrm2_diff, magma_dnrm2_diff, magma_scnrm2_diff, magma_dznrm2_diff>,
    TwoVectors::async<magma_snrm2_diff_async, magma_dnrm2_diff_async, magma_scnrm2_diff_async,
                      magma_dznrm2_diff_async>};

const Registry<Op> kRegistered([] { return std::vector{&kNrm2Diff}; });

}  // namespace
}  // namespace pumice::test
