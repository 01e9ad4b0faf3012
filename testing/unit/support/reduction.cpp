#include "testing/unit/support/reduction.hpp"

#include <cmath>
#include <cstring>
#include <sstream>

#include "interface/edge.hpp"
#include "testing/oracle/oracle.hpp"
#include "testing/unit/support/routine_table.hpp"

namespace pumice::test {
namespace {

Value widen(double real) { return {real}; }

template <class R>
Value widen(Complex<R> z) {
  return {z.re, z.im};
}

template <class T, class R>
Value call_blocking(const RoutineTable<T, R>& table, const Reduction& call, Operands operands,
                    magma_queue_t queue) {
  const auto* x = reinterpret_cast<const T*>(operands.x);
  const auto* y = reinterpret_cast<const T*>(operands.y);
  const auto m = static_cast<magma_int_t>(call.m);
  const auto n = static_cast<magma_int_t>(call.n);
  const auto lda = static_cast<magma_int_t>(call.lda);
  const auto incx = static_cast<magma_int_t>(call.incx);
  const auto incy = static_cast<magma_int_t>(call.incy);
  switch (call.op) {
    case Op::kNrm2:
    case Op::kAsum:
      return {(call.op == Op::kNrm2 ? table.nrm2 : table.asum).blocking(n, x, incx, queue)};
    case Op::kIamax:
    case Op::kIamin:
      return {static_cast<double>(
          (call.op == Op::kIamax ? table.iamax : table.iamin).blocking(n, x, incx, queue))};
    case Op::kDotu:
    case Op::kDotc:
      return widen(
          inner((call.op == Op::kDotu ? table.dotu : table.dotc).blocking(n, x, incx, y, incy, queue)));
    case Op::kLange:
      return {table.lange.blocking(call.norm, m, n, x, lda, nullptr, 0, queue)};
    case Op::kLantr:
      return {table.lantr.blocking(call.norm, call.uplo, call.diag, m, n, x, lda, nullptr, 0, queue)};
    default:
      return {(call.op == Op::kLansy ? table.lansy : table.lanhe)
                  .blocking(call.norm, call.uplo, n, x, lda, nullptr, 0, queue)};
  }
}

template <class T, class R>
magma_int_t call_status_form(const RoutineTable<T, R>& table, const Reduction& call, Operands operands,
                             std::byte* results, magma_queue_t queue) {
  const auto* x = reinterpret_cast<const T*>(operands.x);
  const auto* y = reinterpret_cast<const T*>(operands.y);
  auto* reals = reinterpret_cast<R*>(results);
  auto* elements = reinterpret_cast<T*>(results);
  const auto& norm = call.op == Op::kNrm2 ? table.nrm2 : table.asum;
  const auto& dot = call.op == Op::kDotu ? table.dotu : table.dotc;
  if (call.batch) {
    const auto [count, stridex, stridey] = *call.batch;
    return is_dot(call.op)
               ? dot.batched(call.n, x, call.incx, stridex, y, call.incy, stridey, elements, count, queue)
               : norm.batched(call.n, x, call.incx, stridex, reals, count, queue);
  }
  switch (call.op) {
    case Op::kNrm2:
    case Op::kAsum:
      return norm.async(call.n, x, call.incx, reals, queue);
    case Op::kIamax:
    case Op::kIamin:
      return (call.op == Op::kIamax ? table.iamax : table.iamin)
          .async(call.n, x, call.incx, reinterpret_cast<int64_t*>(results), queue);
    case Op::kDotu:
    case Op::kDotc:
      return dot.async(call.n, x, call.incx, y, call.incy, elements, queue);
    case Op::kLange:
      return table.lange.async(call.norm, call.m, call.n, x, call.lda, reals, queue);
    case Op::kLantr:
      return table.lantr.async(call.norm, call.uplo, call.diag, call.m, call.n, x, call.lda, reals, queue);
    default:
      return (call.op == Op::kLansy ? table.lansy : table.lanhe)
          .async(call.norm, call.uplo, call.n, x, call.lda, reals, queue);
  }
}

template <class T, class R>
void call_columns(const RoutineTable<T, R>& table, int64_t m, Batch batch, Operands operands,
                  std::byte* results, magma_queue_t queue) {
  table.nrm2_cols(static_cast<magma_int_t>(m), static_cast<magma_int_t>(batch.count),
                  reinterpret_cast<const T*>(operands.x), static_cast<magma_int_t>(batch.stridex),
                  reinterpret_cast<R*>(results), queue);
}

template <class T, class R>
Value ask_oracle(const RoutineTable<T, R>& /*table*/, const Reduction& call, Operands operands, int64_t k) {
  const Batch batch = call.batch.value_or(Batch{});
  const auto* x = reinterpret_cast<const Inner<T>*>(operands.x) + (k * batch.stridex);
  switch (call.op) {
    case Op::kNrm2:
      return {oracle::nrm2(call.n, x, call.incx)};
    case Op::kAsum:
      return {oracle::asum(call.n, x, call.incx)};
    case Op::kIamax:
      return {static_cast<double>(oracle::iamax(call.n, x, call.incx))};
    case Op::kIamin:
      return {static_cast<double>(oracle::iamin(call.n, x, call.incx))};
    case Op::kLange:
      return {oracle::lange(call.norm, call.m, call.n, x, call.lda)};
    case Op::kLansy:
      return {oracle::lansy(call.norm, call.uplo, call.n, x, call.lda)};
    case Op::kLanhe:
      return {oracle::lanhe(call.norm, call.uplo, call.n, x, call.lda)};
    case Op::kLantr:
      return {oracle::lantr(call.norm, call.uplo, call.diag, call.m, call.n, x, call.lda)};
    default:
      return widen(oracle::dot(
          call.op == Op::kDotc ? oracle::Conjugate::kYes : oracle::Conjugate::kNo, call.n, x, call.incx,
          reinterpret_cast<const Inner<T>*>(operands.y) + (k * batch.stridey), call.incy));
  }
}

// The library's own conversions would report the illegal values that some tests pass.
char letter_of(magma_norm_t norm) {
  for (size_t i = 0; i < kNorms.size(); ++i) {
    if (kNorms.at(i) == norm) return "M1IF"[i];
  }
  return '?';
}

}  // namespace

Reduction matrix_norm(Op op, magma_norm_t norm, int64_t m, int64_t n, int64_t lda, magma_uplo_t uplo,
                      magma_diag_t diag) {
  return {op, n, 1, 1, std::nullopt, m, lda, norm, uplo, diag};
}

bool same(Value a, Value b) {
  return oracle::ulp_distance(a.re, b.re) == 0 && oracle::ulp_distance(a.im, b.im) == 0;
}

Value Caller::blocking(Operands operands, magma_queue_t queue) const {
  return visit_routines(precision_.element,
                        [&](const auto& table) { return call_blocking(table, call_, operands, queue); });
}

magma_int_t Caller::status_form(Operands operands, std::byte* results, magma_queue_t queue) const {
  return visit_routines(precision_.element, [&](const auto& table) {
    return call_status_form(table, call_, operands, results, queue);
  });
}

void Caller::columns(Operands operands, std::byte* results, magma_queue_t queue) const {
  const Batch batch = call_.batch.value_or(Batch{});
  visit_routines(precision_.element,
                 [&](const auto& table) { call_columns(table, call_.n, batch, operands, results, queue); });
}

Value Caller::expected(Operands operands, int64_t k) const {
  return visit_routines(precision_.element,
                        [&](const auto& table) { return ask_oracle(table, call_, operands, k); });
}

int64_t Caller::result_bytes() const {
  if (is_index(call_.op)) return sizeof(int64_t);
  return int64_t{precision_.real_bytes} * (is_dot(call_.op) ? precision_.parts : 1);
}

Value Caller::decode(const std::byte* result) const {
  if (is_index(call_.op)) {
    int64_t index = 0;
    std::memcpy(&index, result, sizeof index);
    return {static_cast<double>(index)};
  }
  const bool two_parts = is_dot(call_.op) && precision_.is_complex();
  return {precision_.decode(result), two_parts ? precision_.decode(result + precision_.real_bytes) : 0};
}

std::string Caller::describe() const {
  constexpr std::array kNames{"nrm2", "asum",  "iamax", "iamin", "dotu",
                              "dotc", "lange", "lansy", "lanhe", "lantr"};
  std::ostringstream text;
  text << precision_.letter << '.' << kNames.at(static_cast<size_t>(call_.op));
  if (is_matrix(call_.op)) {
    text << " norm=" << letter_of(call_.norm) << " m=" << call_.m << " n=" << call_.n << " lda=" << call_.lda;
    if (call_.op != Op::kLange) text << (call_.uplo == MagmaUpper ? " upper" : " lower");
    if (call_.diag == MagmaUnit) text << " unit";
    return text.str();
  }
  text << " n=" << call_.n << " incx=" << call_.incx;
  if (is_dot(call_.op)) text << " incy=" << call_.incy;
  if (call_.batch) {
    text << " count=" << call_.batch->count << " stridex=" << call_.batch->stridex;
    if (is_dot(call_.op)) text << " stridey=" << call_.batch->stridey;
  }
  return text.str();
}

std::string hex(Value value) {
  std::ostringstream text;
  const auto plain = [](double part) { return std::isnan(part) ? kNan : part; };
  text << std::hexfloat << plain(value.re);
  if (!same({value.im}, {0})) text << ':' << plain(value.im);
  return text.str();
}

}  // namespace pumice::test
