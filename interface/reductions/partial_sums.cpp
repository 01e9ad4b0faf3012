#include "pumice_partial_sums.h"

#include <cstring>
#include <vector>

#include "control/memory/transfer.hpp"
#include "interface/edge.hpp"
#include "interface/reductions/element_type.hpp"
#include "interface/reductions/run.hpp"
#include "interface/reductions/vector_requests.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/reductions/ops/list.hpp"

using namespace pumice;

namespace {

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
      if (sum.kind == PumiceNrm2) return in_simplest_form(vector_request(Nrm2<T>{}, x), use);
      if (sum.kind == PumiceAsum) return in_simplest_form(vector_request(Asum<T>{}, x), use);
      if (sum.kind == PumiceSum) return use(vector_request(Sum<T>{}, x));
      if (sum.kind == PumiceNrm2Diff) return in_simplest_form(pair_request(Nrm2Diff<T>{}, x, y, 4), use);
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

template <class Inner, class Outer>
Inner unwrapped(const Outer& outer) {
  static_assert(sizeof(Inner) <= sizeof(Outer));
  Inner inner;
  std::memcpy(&inner, &outer, sizeof inner);
  return inner;
}

template <class Outer, class Inner>
Outer wrapped(const Inner& inner) {
  static_assert(sizeof(Inner) <= sizeof(Outer));
  Outer outer{};
  std::memcpy(&outer, &inner, sizeof inner);
  return outer;
}

template <class Op>
PartialOf<Op> fast_partial(const char* routine, const Request<Op>& request, magma_queue_t queue) {
  PartialOf<Op> partial{};
  if (request.is_empty()) return partial;
  ReductionCall call(routine, request, queue);
  if (call.on_gpu()) {
    call.queue().require_not_capturing();
    partial = gpu::Unrounded<Op>::wait_for_fast(call.queue(), request.op, call.lines());
    call.mark_finished();
  } else {
    partial = cpu::Unrounded<Op>::fast(request.op, call.lines(), call.threads());
  }
  return request.op.tightened(partial);
}

template <class Op>
std::vector<PartialOf<Op>> fast_partials(const char* routine, const Request<Op>& request,
                                         magma_queue_t queue) {
  std::vector<PartialOf<Op>> partials(request.lines.count());
  if (request.is_empty()) return partials;
  ReductionCall call(routine, request, queue);
  if (call.on_gpu()) {
    call.queue().require_not_capturing();
    // A slice leaves most of the queue's own workspace to the engine.
    constexpr std::int64_t kSlice = (256 << 10) / sizeof(PartialOf<Op>);
    Scratch scope(call);
    auto* on_device = scope.take<PartialOf<Op>>(kSlice);
    for (std::int64_t first = 0; first < request.lines.count(); first += kSlice) {
      const Range slice{first, lesser(first + kSlice, request.lines.count())};
      gpu::UnroundedLines<Op>::enqueue_fast(call.queue(), request.op, call.lines().slice(slice), on_device);
      call.fetch(&partials[first], on_device, slice.size() * sizeof *on_device);
    }
  } else {
    cpu::UnroundedLines<Op>::fast(request.op, call.lines(), partials.data(), call.threads());
  }
  return partials;
}

template <class Op>
ExactSumOf<Op> exact_partial(const char* routine, const Request<Op>& request, magma_queue_t queue) {
  ExactSumOf<Op> sum{};
  if (request.is_empty()) return sum;
  ReductionCall call(routine, request, queue);
  if (call.on_gpu()) {
    call.queue().require_not_capturing();
    Scratch scope(call);
    auto* on_device = scope.take<ExactSumOf<Op>>(1);
    gpu::Unrounded<Op>::enqueue_exact(call.queue(), request.op, call.lines(), on_device);
    call.fetch(&sum, on_device, sizeof sum);
  } else {
    sum = cpu::Unrounded<Op>::exact(request.op, call.lines(), call.threads());
  }
  sum.pass_carries();
  return sum;
}

}  // namespace

magma_int_t pumice_v1_fast_partial(const char* routine, pumice_sum_t sum, const pumice_operands_t* operands,
                                   pumice_fast_partial_t* partial, magma_queue_t queue) {
  return with_request(sum, *operands, [&](const auto& request) {
    *partial = wrapped<pumice_fast_partial_t>(fast_partial(routine, request, queue));
  });
}

magma_int_t pumice_v1_exact_partial(const char* routine, pumice_sum_t sum, const pumice_operands_t* operands,
                                    pumice_exact_partial_t* partial, magma_queue_t queue) {
  return with_request(sum, *operands, [&](const auto& request) {
    *partial = wrapped<pumice_exact_partial_t>(exact_partial(routine, request, queue));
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
      for (const auto& partial : fast_partials(routine, request, queue))
        *partials++ = wrapped<pumice_fast_partial_t>(request.op.tightened(partial));
    });
  });
}

magma_int_t pumice_v1_merge_fast(pumice_sum_t sum, pumice_fast_partial_t* into,
                                 const pumice_fast_partial_t* other) {
  return with_operation(sum, [&](auto op) {
    using Partial = PartialOf<decltype(op)>;
    auto merged = unwrapped<Partial>(*into);
    merged.merge(unwrapped<Partial>(*other));
    *into = wrapped<pumice_fast_partial_t>(merged);
  });
}

magma_int_t pumice_v1_finish_fast(pumice_sum_t sum, const pumice_fast_partial_t* partial, int* settled,
                                  void* result, magma_queue_t queue) {
  return with_operation(sum, [&](auto op) {
    using Op = decltype(op);
    const auto bracket = op.bracket(unwrapped<PartialOf<Op>>(*partial), 0);
    *settled = is_settled(bracket) ? 1 : 0;
    if (*settled != 0) store(bracket.low, result, queue);
  });
}

magma_int_t pumice_v1_finish_exact(pumice_sum_t sum, const pumice_exact_partial_t* partial, void* result,
                                   magma_queue_t queue) {
  return with_operation(sum, [&](auto op) {
    using Op = decltype(op);
    store(op.round(unwrapped<ExactSumOf<Op>>(*partial), 0), result, queue);
  });
}

magma_int_t pumice_v1_deliver(void* results, const void* values, size_t bytes, magma_queue_t queue) {
  return status_of([&] { deliver_from_host(queue, results, values, bytes); });
}

magma_int_t pumice_v1_fail(magma_int_t code, const char* cause) {
  return status_of([&] { throw Error(code, 0, cause); });
}
