// The signed sum.
#include <cstdlib>

#include "testing/oracle/exact_sum.hpp"
#include "testing/routines/reductions/forms.hpp"

namespace pumice::test {
namespace {

Value exact_sum(const Caller& caller, Operands operands) {
  const Reduction& c = caller.call;
  const auto total = [&](double Value::* part) -> double {
    oracle::ExactSum& sum = oracle::cleared_sum();
    for (int64_t i = 0; i < c.n; ++i) sum.add(caller.precision.load(operands.x, i * std::abs(c.incx)).*part);
    return caller.precision.is_single() ? sum.value().rounded<float>() : sum.value().rounded<double>();
  };
  return {total(&Value::re), caller.precision.is_complex() ? total(&Value::im) : 0};
}

// BLAS has no sum, so a program takes a dot with ones.
Value dot_with_ones(const Caller& caller, Operands operands) {
  static std::array<Bytes, 4> all_ones;
  const Precision& precision = caller.precision;
  Bytes& ones = all_ones.at(precision.element);
  for (auto i = static_cast<int64_t>(ones.size()) / precision.element_bytes(); i < caller.call.n; ++i) {
    ones.resize(caller.call.n * precision.element_bytes());
    precision.store(ones.data(), i, {1});
  }
  return Caller(precision, {kDotu, caller.call.n, caller.call.incx}).lapack({operands.x, ones.data()});
}

constexpr Reducer kSum{
    {"ssum", "dsum", "csum", "zsum"},
    Signature::kOneVector,
    Returns::kElement,
    Term::kSigned,
    exact_sum,
    dot_with_ones,
    OneVector::blocking<magma_ssum, magma_dsum, magma_csum, magma_zsum>,
    OneVector::async<magma_ssum_async, magma_dsum_async, magma_csum_async, magma_zsum_async>,
    OneVector::batched<magma_ssum_batched_strided, magma_dsum_batched_strided, magma_csum_batched_strided,
                       magma_zsum_batched_strided>};

const Registry<Op> kRegistered([] { return std::vector{&kSum}; });

}  // namespace
}  // namespace pumice::test
