#include "pumice_partial_sums.h"

#include <cstring>
#include <vector>

#include "control/memory/transfer.hpp"
#include "interface/edge.hpp"
#include "interface/reductions/vector_forms.hpp"
#include "magmablas/common/float_mode.hpp"

using namespace pumice;

namespace {

static_assert(sizeof(PartialOf<Dot<Complex<double>>>) == sizeof(pumice_fast_partial_t));
static_assert(sizeof(ExactSum<Complex<double>>) == sizeof(pumice_exact_partial_t));

Conjugate conjugate_of(pumice_sum_t sum) {
  require(sum.kind == PumiceDotu || sum.kind == PumiceDotc, 1, "it is not a kind of sum");
  return sum.kind == PumiceDotc ? Conjugate::kX : Conjugate::kNone;
}

// Calls use(op), in the default floating-point mode.
template <class Use>
magma_int_t with_operation(pumice_sum_t sum, const Use& use) noexcept {
  return status_of([&] {
    cpu::in_default_float_mode([&] {
      with_element_type(sum.type, 1, [&](auto element) {
        using T = decltype(element);
        if (sum.kind == PumiceNrm2) return use(Nrm2<T>{});
        if (sum.kind == PumiceAsum) return use(Asum<T>{});
        if (sum.kind == PumiceSum) return use(Sum<T>{});
        if (sum.kind == PumiceNrm2Diff) return use(Nrm2Diff<T>{});
        use(Dot<T>(conjugate_of(sum)));
      });
    });
  });
}

// Of one vector or pair, or of a batch. `y_argument` is y's place among the routine's arguments.
template <class Op, class T = typename Op::Item>
Request<Op> request_of(const Op& op, const pumice_operands_t& operands, pumice_batch_t batch = {0, 0, 1},
                       int y_argument = 4) {
  const auto x =
      as_rows(static_cast<const T*>(operands.x), operands.n, operands.incx, batch.count, batch.stridex);
  const auto y =
      as_rows(static_cast<const T*>(operands.y), operands.n, operands.incy, batch.count, batch.stridey);
  return Op::kOperands == 1 ? vector_request(op, x) : pair_request(op, x, y, y_argument);
}

template <class Result>
void store(const Result& value, void* result, magma_queue_t queue) {
  if (queue != nullptr) return deliver_from_host(queue, result, &value, sizeof value);
  std::memcpy(result, &value, sizeof value);
}

// Between a partial and the C struct that holds it, padded with zeros.
template <class To, class From>
To copied_as(const From& from) {
  To to{};
  std::memcpy(static_cast<void*>(&to), &from, lesser(sizeof to, sizeof from));
  return to;
}

// One output for each line, in ordinary host memory. Those of empty lines stay as they are.
template <Scope kScope, class Op, class Output>
void store_unrounded(Caller caller, const Request<Op>& request, Goal goal, Output* outputs) {
  if (request.lines.x.empty()) return;
  ReductionCall<typename Op::Item> call(caller, request);
  call.template store_each<kScope>(request.op, goal, outputs);
  call.finish();
}

}  // namespace

magma_int_t pumice_v1_fast_partial(const char* routine, pumice_sum_t sum, const pumice_operands_t* operands,
                                   pumice_fast_partial_t* partial, magma_queue_t queue) {
  return with_operation(sum, [&](auto op) {
    using Op = decltype(op);
    const Request<Op> request = request_of(op, *operands);
    PartialOf<Op> own{};
    if (!request.lines.x.empty())
      ReductionCall<typename Op::Item>({routine, queue}, request)
          .template wait_for<Scope::kWhole>(request.op, Goal::kFastPartial, &own);
    *partial = copied_as<pumice_fast_partial_t>(request.op.tightened(own));
  });
}

magma_int_t pumice_v1_exact_partial(const char* routine, pumice_sum_t sum, const pumice_operands_t* operands,
                                    pumice_exact_partial_t* partial, magma_queue_t queue) {
  return with_operation(sum, [&](auto op) {
    ExactSumOf<decltype(op)> own{};
    store_unrounded<Scope::kWhole>({routine, queue}, request_of(op, *operands), Goal::kExactSum, &own);
    own.pass_carries();
    *partial = copied_as<pumice_exact_partial_t>(own);
  });
}

magma_int_t pumice_v1_fast_dot_partials(const char* routine, pumice_sum_t sum,
                                        const pumice_operands_t* operands, const pumice_batch_t* batch,
                                        pumice_fast_partial_t* partials, magma_queue_t queue) {
  return status_of([&] {
    with_element_type(sum.type, 1, [&](auto element) {
      using T = decltype(element);
      const auto request = request_of(Dot<T>(conjugate_of(sum)), *operands, *batch, 5);
      std::vector<PartialOf<Dot<T>>> own(batch->count);
      store_unrounded<Scope::kLines>({routine, queue}, request, Goal::kFastPartial, own.data());
      for (const auto& partial : own)
        *partials++ = copied_as<pumice_fast_partial_t>(request.op.tightened(partial));
    });
  });
}

magma_int_t pumice_v1_merge_fast(pumice_sum_t sum, pumice_fast_partial_t* into,
                                 const pumice_fast_partial_t* other) {
  return with_operation(sum, [&](auto op) {
    using Partial = PartialOf<decltype(op)>;
    auto merged = copied_as<Partial>(*into);
    merged.merge(copied_as<Partial>(*other));
    *into = copied_as<pumice_fast_partial_t>(merged);
  });
}

magma_int_t pumice_v1_finish_fast(pumice_sum_t sum, const pumice_fast_partial_t* partial, int* settled,
                                  void* result, magma_queue_t queue) {
  return with_operation(sum, [&](auto op) {
    using Op = decltype(op);
    const auto bracket = op.bracket(copied_as<PartialOf<Op>>(*partial), 0);
    *settled = is_settled(bracket) ? 1 : 0;
    if (*settled != 0) store(bracket.low, result, queue);
  });
}

magma_int_t pumice_v1_finish_exact(pumice_sum_t sum, const pumice_exact_partial_t* partial, void* result,
                                   magma_queue_t queue) {
  return with_operation(sum, [&](auto op) {
    store(op.round(copied_as<ExactSumOf<decltype(op)>>(*partial), 0), result, queue);
  });
}

magma_int_t pumice_v1_deliver(void* results, const void* values, size_t bytes, magma_queue_t queue) {
  return status_of([&] { deliver_from_host(queue, results, values, bytes); });
}

magma_int_t pumice_v1_fail(magma_int_t code, const char* cause) {
  return status_of([&] { throw Error(code, 0, cause); });
}
