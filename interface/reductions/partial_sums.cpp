#include "pumice_partial_sums.h"

#include <cstring>
#include <vector>

#include "control/memory/transfer.hpp"
#include "interface/edge.hpp"
#include "interface/reductions/element_type.hpp"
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

// Calls use(request).
template <class Use>
magma_int_t with_request(pumice_sum_t sum, const pumice_operands_t& operands, const Use& use) noexcept {
  return status_of([&] {
    with_element_type(sum.type, 1, [&](auto element) {
      using T = decltype(element);
      const auto x = as_rows(static_cast<const T*>(operands.x), operands.n, operands.incx);
      const auto y = as_rows(static_cast<const T*>(operands.y), operands.n, operands.incy);
      if (sum.kind == PumiceNrm2) return use(vector_request(Nrm2<T>{}, x));
      if (sum.kind == PumiceAsum) return use(vector_request(Asum<T>{}, x));
      if (sum.kind == PumiceSum) return use(vector_request(Sum<T>{}, x));
      if (sum.kind == PumiceNrm2Diff) return use(pair_request(Nrm2Diff<T>{}, x, y, 4));
      use(pair_request(Dot<T>(conjugate_of(sum)), x, y, 4));
    });
  });
}

// Calls use(op), in the default floating-point mode.
template <class Use>
magma_int_t with_operation(pumice_sum_t sum, const Use& use) noexcept {
  return with_request(sum, {},
                      [&](const auto& request) { cpu::in_default_float_mode([&] { use(request.op); }); });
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
  with_call<kScope>(caller, request, goal, [&](Call& call, const auto& job) {
    store_each(call, job, outputs);
    call.finish();
  });
}

}  // namespace

magma_int_t pumice_v1_fast_partial(const char* routine, pumice_sum_t sum, const pumice_operands_t* operands,
                                   pumice_fast_partial_t* partial, magma_queue_t queue) {
  return with_request(sum, *operands, [&](const auto& request) {
    PartialOf<decltype(request.op)> own{};
    if (!request.lines.x.empty())
      with_call<Scope::kWhole>({routine, queue}, request, Goal::kFastPartial,
                               [&](Call& call, auto& job) { wait_for(call, job, &own); });
    *partial = copied_as<pumice_fast_partial_t>(request.op.tightened(own));
  });
}

magma_int_t pumice_v1_exact_partial(const char* routine, pumice_sum_t sum, const pumice_operands_t* operands,
                                    pumice_exact_partial_t* partial, magma_queue_t queue) {
  return with_request(sum, *operands, [&](const auto& request) {
    ExactSumOf<decltype(request.op)> own{};
    store_unrounded<Scope::kWhole>({routine, queue}, request, Goal::kExactSum, &own);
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
      const auto members = [&](const void* first, std::int64_t inc, std::int64_t stride) {
        return as_rows(static_cast<const T*>(first), operands->n, inc, batch->count, stride);
      };
      const auto request =
          pair_request(Dot<T>(conjugate_of(sum)), members(operands->x, operands->incx, batch->stridex),
                       members(operands->y, operands->incy, batch->stridey), 5);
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
    using Op = decltype(op);
    store(op.round(copied_as<ExactSumOf<Op>>(*partial), 0), result, queue);
  });
}

magma_int_t pumice_v1_deliver(void* results, const void* values, size_t bytes, magma_queue_t queue) {
  return status_of([&] { deliver_from_host(queue, results, values, bytes); });
}

magma_int_t pumice_v1_fail(magma_int_t code, const char* cause) {
  return status_of([&] { throw Error(code, 0, cause); });
}
