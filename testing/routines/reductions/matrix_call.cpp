#include "testing/routines/reductions/matrix_call.hpp"

#include <algorithm>
#include <array>

#include "testing/support/library.hpp"
#include "testing/support/sizes.hpp"
#include "testing/support/text.hpp"

namespace pumice::tester {

std::string MatrixRoutine::name() const {
  static constexpr std::array kStems{"lange", "lansy", "lanhe", "lantr"};
  return format("%c%s", letter(precision), kStems.at(static_cast<size_t>(op)));
}

int64_t MatrixCall::entries() const {
  return static_cast<int64_t>(entries_in(routine.op == MatrixOp::kLange ? MagmaFull : uplo, m, n));
}

Value pumice_blocking(const MatrixCall& call, magma_queue_t queue) {
  const auto m = static_cast<magma_int_t>(call.m);
  const auto n = static_cast<magma_int_t>(call.n);
  const auto with = [&](auto... shape) {
    return [&call, queue, shape...](auto f) {
      return to_value(
          f(call.norm, shape..., Typed(call.a), static_cast<magma_int_t>(call.lda), nullptr, 0, queue));
    };
  };
  const Precision p = call.routine.precision;
  switch (call.routine.op) {
    case MatrixOp::kLange:
      return dispatch(p, with(m, n), magmablas_slange, magmablas_dlange, magmablas_clange, magmablas_zlange);
    case MatrixOp::kLansy:
      return dispatch(p, with(call.uplo, n), magmablas_slansy, magmablas_dlansy, magmablas_clansy,
                      magmablas_zlansy);
    case MatrixOp::kLanhe:
      return dispatch(p, with(call.uplo, n), magmablas_slansy, magmablas_dlansy, magmablas_clanhe,
                      magmablas_zlanhe);
    default:
      return dispatch(p, with(call.uplo, call.diag, m, n), magmablas_slantr, magmablas_dlantr,
                      magmablas_clantr, magmablas_zlantr);
  }
}

void pumice_async(const MatrixCall& call, std::byte* result, magma_queue_t queue) {
  const auto with = [&](auto... shape) {
    return [&call, result, queue, shape...](auto f) {
      check_status(f(call.norm, shape..., Typed(call.a), call.lda, Typed(result), queue), "the status form");
    };
  };
  const Precision p = call.routine.precision;
  switch (call.routine.op) {
    case MatrixOp::kLange:
      dispatch(p, with(call.m, call.n), magmablas_slange_async, magmablas_dlange_async,
               magmablas_clange_async, magmablas_zlange_async);
      break;
    case MatrixOp::kLansy:
      dispatch(p, with(call.uplo, call.n), magmablas_slansy_async, magmablas_dlansy_async,
               magmablas_clansy_async, magmablas_zlansy_async);
      break;
    case MatrixOp::kLanhe:
      dispatch(p, with(call.uplo, call.n), magmablas_slansy_async, magmablas_dlansy_async,
               magmablas_clanhe_async, magmablas_zlanhe_async);
      break;
    case MatrixOp::kLantr:
      dispatch(p, with(call.uplo, call.diag, call.m, call.n), magmablas_slantr_async, magmablas_dlantr_async,
               magmablas_clantr_async, magmablas_zlantr_async);
      break;
  }
}

}  // namespace pumice::tester
