#include "testing/routines/reductions/vector_call.hpp"

#include <array>

#include "testing/support/library.hpp"
#include "testing/support/text.hpp"

namespace pumice::tester {

int64_t VectorRoutine::flops(int64_t n) const {
  const int64_t reals = n * parts(precision);
  if (is_dot()) return 2 * reals * parts(precision);
  return op == VectorOp::kNrm2 ? 2 * reals : reals;
}

Value VectorRoutine::load_result(const std::byte* results, int64_t i) const {
  if (is_index()) return to_value(reinterpret_cast<const int64_t*>(results)[i]);
  return load(results, i, result_precision());
}

std::string VectorRoutine::name() const {
  static constexpr std::array kStems{"nrm2", "asum", "dotc", "dotu", "amax", "amin"};
  const char* stem = kStems.at(static_cast<size_t>(op));
  if (is_index()) return format("i%c%s", letter(precision), stem);
  if (!is_complex(precision)) return format("%c%s", letter(precision), is_dot() ? "dot" : stem);
  if (is_dot()) return format("%c%s", letter(precision), stem);
  return format("%c%c%s", letter(real_of(precision)), letter(precision), stem);
}

std::string name(const VectorRoutine& routine, BatchForm form) {
  return routine.name() + (form == BatchForm::kColumns ? "_cols" : "_batched_strided");
}

Value pumice_blocking(const VectorCall& call, magma_queue_t queue) {
  const auto n = static_cast<magma_int_t>(call.n);
  const auto incx = static_cast<magma_int_t>(call.incx);
  const auto incy = static_cast<magma_int_t>(call.incy);
  const auto one = [&](auto f) { return to_value(f(n, Typed(call.x), incx, queue)); };
  const auto two = [&](auto f) { return to_value(f(n, Typed(call.x), incx, Typed(call.y), incy, queue)); };
  const Precision p = call.routine.precision;
  switch (call.routine.op) {
    case VectorOp::kNrm2:
      return dispatch(p, one, magma_snrm2, magma_dnrm2, magma_scnrm2, magma_dznrm2);
    case VectorOp::kAsum:
      return dispatch(p, one, magma_sasum, magma_dasum, magma_scasum, magma_dzasum);
    case VectorOp::kDotc:
      return dispatch(p, two, magma_sdot, magma_ddot, magma_cdotc, magma_zdotc);
    case VectorOp::kDotu:
      return dispatch(p, two, magma_sdot, magma_ddot, magma_cdotu, magma_zdotu);
    case VectorOp::kIamax:
      return dispatch(p, one, magma_isamax, magma_idamax, magma_icamax, magma_izamax);
    default:
      return dispatch(p, one, magma_isamin, magma_idamin, magma_icamin, magma_izamin);
  }
}

void pumice_async(const VectorCall& call, std::byte* result, magma_queue_t queue) {
  const auto one = [&](auto f) {
    check_status(f(call.n, Typed(call.x), call.incx, Typed(result), queue), "the status form");
  };
  const auto two = [&](auto f) {
    check_status(f(call.n, Typed(call.x), call.incx, Typed(call.y), call.incy, Typed(result), queue),
                 "the status form");
  };
  const Precision p = call.routine.precision;
  switch (call.routine.op) {
    case VectorOp::kNrm2:
      dispatch(p, one, magma_snrm2_async, magma_dnrm2_async, magma_scnrm2_async, magma_dznrm2_async);
      break;
    case VectorOp::kAsum:
      dispatch(p, one, magma_sasum_async, magma_dasum_async, magma_scasum_async, magma_dzasum_async);
      break;
    case VectorOp::kDotc:
      dispatch(p, two, magma_sdot_async, magma_ddot_async, magma_cdotc_async, magma_zdotc_async);
      break;
    case VectorOp::kDotu:
      dispatch(p, two, magma_sdot_async, magma_ddot_async, magma_cdotu_async, magma_zdotu_async);
      break;
    case VectorOp::kIamax:
      dispatch(p, one, magma_isamax_async, magma_idamax_async, magma_icamax_async, magma_izamax_async);
      break;
    case VectorOp::kIamin:
      dispatch(p, one, magma_isamin_async, magma_idamin_async, magma_icamin_async, magma_izamin_async);
      break;
  }
}

void pumice_batched(const VectorCall& call, BatchForm form, const Batch& batch, std::byte* results,
                    magma_queue_t queue) {
  const auto columns = [&](auto f) {
    f(static_cast<magma_int_t>(call.n), static_cast<magma_int_t>(batch.count), Typed(call.x),
      static_cast<magma_int_t>(batch.stride), Typed(results), queue);
  };
  const auto one = [&](auto f) {
    check_status(f(call.n, Typed(call.x), call.incx, batch.stride, Typed(results), batch.count, queue),
                 "the batched form");
  };
  const auto two = [&](auto f) {
    check_status(f(call.n, Typed(call.x), call.incx, batch.stride, Typed(call.y), call.incy, batch.stride,
                   Typed(results), batch.count, queue),
                 "the batched form");
  };
  const auto [op, p] = call.routine;
  if (form == BatchForm::kColumns) {
    dispatch(p, columns, magmablas_snrm2_cols, magmablas_dnrm2_cols, magmablas_scnrm2_cols,
             magmablas_dznrm2_cols);
  } else if (op == VectorOp::kNrm2) {
    dispatch(p, one, magma_snrm2_batched_strided, magma_dnrm2_batched_strided, magma_scnrm2_batched_strided,
             magma_dznrm2_batched_strided);
  } else if (op == VectorOp::kAsum) {
    dispatch(p, one, magma_sasum_batched_strided, magma_dasum_batched_strided, magma_scasum_batched_strided,
             magma_dzasum_batched_strided);
  } else {
    const bool conjugate = op == VectorOp::kDotc;
    dispatch(p, two, magma_sdot_batched_strided, magma_ddot_batched_strided,
             conjugate ? magma_cdotc_batched_strided : magma_cdotu_batched_strided,
             conjugate ? magma_zdotc_batched_strided : magma_zdotu_batched_strided);
  }
}

}  // namespace pumice::tester
