#include "testing/routines/reductions/reduction.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>

#include "testing/oracle/oracle.hpp"
#include "testing/support/registry.hpp"
#include "testing/support/sizes.hpp"

namespace pumice::test {
namespace {

std::vector<Op> ops_where(bool (*wanted)(Op)) {
  std::vector<Op> ops;
  for (const Op op : Registry<Op>::all()) {
    if (wanted(op)) ops.push_back(op);
  }
  return ops;
}

}  // namespace

Op op_named(std::string_view name) {
  for (const Op op : Registry<Op>::all()) {
    if (op->names.back() == name) return op;
  }
  throw std::invalid_argument("no such reduction");
}

std::vector<Op> vector_ops() {
  return ops_where([](Op op) { return !is_matrix(op); });
}
std::vector<Op> sum_ops() {
  return ops_where([](Op op) { return !is_matrix(op) && !is_index(op); });
}
std::vector<Op> batched_ops() {
  return ops_where([](Op op) { return op->batched != nullptr; });
}
std::vector<Op> matrix_ops() { return ops_where(is_matrix); }

std::vector<Op> without(Op op, std::vector<Op> ops) {
  ops.erase(std::remove(ops.begin(), ops.end(), op), ops.end());
  return ops;
}

Reduction matrix_norm(Op op, magma_norm_t norm, int64_t m, int64_t n, int64_t lda, magma_uplo_t uplo,
                      magma_diag_t diag) {
  return {op, n, 1, 1, std::nullopt, m, lda, norm, uplo, diag};
}

Operands Caller::member(Operands operands, int64_t k) const {
  if (!call.batch || call.n <= 0) return operands;
  const int64_t step = k * precision.element_bytes();
  return {operands.x + (step * call.batch->stridex),
          has_y(call.op) ? operands.y + (step * call.batch->stridey) : nullptr};
}

int64_t Caller::elements() const {
  if (!is_matrix(call.op)) return call.results() * call.n * (has_y(call.op) ? 2 : 1);
  return static_cast<int64_t>(entries_in(call.op == kLange ? MagmaFull : call.uplo, call.m, call.n));
}

int64_t Caller::bytes() const {
  return (elements() * precision.element_bytes()) + (call.batch ? call.results() * result_bytes() : 0);
}

int64_t Caller::flops() const {
  const int64_t reals = elements() * precision.parts;
  if (call.op->term == Term::kProduct) return reals * precision.parts;
  if (call.op->term == Term::kSquaredDifference) return 3 * reals / 2;
  const bool squares = is_matrix(call.op) ? call.norm == MagmaFrobeniusNorm : call.op->term == Term::kSquare;
  return squares ? 2 * reals : reals;
}

int64_t Caller::result_bytes() const {
  if (is_index(call.op)) return sizeof(int64_t);
  return call.op->returns == Returns::kElement ? precision.element_bytes() : precision.real_bytes;
}

Value Caller::decode(const std::byte* results, int64_t k) const {
  if (is_index(call.op)) return to_value(reinterpret_cast<const int64_t*>(results)[k]);
  return (call.op->returns == Returns::kElement ? precision : precision.real()).load(results, k);
}

double Caller::error(Value got, Value want) const {
  if (is_index(call.op)) return std::abs(got.re - want.re);
  const auto apart = [&](double a, double b) {
    return precision.is_single() ? oracle::ulp_distance(static_cast<float>(a), static_cast<float>(b))
                                 : oracle::ulp_distance(a, b);
  };
  return std::max(apart(got.re, want.re), apart(got.im, want.im));
}

std::string Caller::describe() const {
  std::ostringstream text;
  text << name();
  if (is_matrix(call.op)) {
    text << " norm=" << call.norm << " m=" << call.m << " n=" << call.n << " lda=" << call.lda;
    if (call.op != kLange) text << (call.uplo == MagmaUpper ? " upper" : " lower");
    if (call.diag == MagmaUnit) text << " unit";
    return text.str();
  }
  text << " n=" << call.n << " incx=" << call.incx;
  if (has_y(call.op)) text << " incy=" << call.incy;
  if (call.batch) {
    text << " count=" << call.batch->count << " stridex=" << call.batch->stridex;
    if (has_y(call.op)) text << " stridey=" << call.batch->stridey;
  }
  return text.str();
}

bool same(Value a, Value b) {
  return oracle::ulp_distance(a.re, b.re) == 0 && oracle::ulp_distance(a.im, b.im) == 0;
}

std::string hex(Value value) {
  std::ostringstream text;
  const auto plain = [](double part) { return std::isnan(part) ? kNan : part; };
  text << std::hexfloat << plain(value.re);
  if (!same({value.im}, {0})) text << ':' << plain(value.im);
  return text.str();
}

}  // namespace pumice::test
