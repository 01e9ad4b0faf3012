// Batches of matrices of unequal sizes. An operand is a sequence, such as a std::vector, of what the single
// function takes. Each function waits. More are in pumice_forms.hpp. This is a part of pumice.hpp, which is
// the one to include.
#pragma once

#include <map>

#include "pumice_batched.hpp"

namespace pumice {
inline namespace v2 {
namespace detail {

template <class Sequence>
using MemberOf = decltype(std::declval<Sequence&>()[0]);

// The arguments of the single C routine for each member. `bind` makes them from that member's operands.
template <class Bind, class First, class... Rest>
auto calls_for(const Bind& bind, First& first, Rest&... rest) {
  const auto count = static_cast<int64_t>(std::size(first));
  (require_equal(count, static_cast<int64_t>(std::size(rest)), "the batches' counts"), ...);
  std::vector<decltype(bind(first[0], rest[0]...))> calls;
  calls.reserve(count);
  for (int64_t k = 0; k < count; ++k) calls.push_back(bind(first[k], rest[k]...));
  return calls;
}

// How many of `sorted`, which ascend by their first address, start within a's range and overlap it.
inline int64_t count_overlaps(const Footprint& a, const std::vector<Footprint>& sorted) {
  auto b =
      std::partition_point(sorted.begin(), sorted.end(), [&](auto& each) { return each.first < a.first; });
  int64_t count = 0;
  for (; b != sorted.end() && b->first < a.end(); ++b) count += overlap(a, *b) ? 1 : 0;
  return count;
}

// Checks that the output of each call, its last operand, is apart from every other operand, and that one
// processor reaches them all. Returns an address in their kind of memory.
template <class Call>
const void* checked_memory(const std::vector<Call>& calls) {
  const void* beside = nullptr;
  std::vector<Footprint> inputs;
  std::vector<Footprint> outputs;
  const auto note = [&](const auto& value) {
    if constexpr (kIsValid<Data, Bare<decltype(value)>>) {
      inputs.push_back(footprint(matrix_span(value)));
      if (value.size() == 0) return;
      if (beside == nullptr) beside = value.data();
      if (magma_is_devptr(value.data()) != magma_is_devptr(beside))
        throw Error(MAGMA_ERR_INVALID_PTR, "some members are in device memory and others are not");
    }
  };
  initialize();
  for (const Call& call : calls) {
    std::apply([&](const auto&... values) { (note(values), ...); }, call);
    outputs.push_back(inputs.back());
    inputs.pop_back();
  }
  for (std::vector<Footprint>* list : {&inputs, &outputs})
    std::sort(list->begin(), list->end(), [](auto& a, auto& b) { return a.first < b.first; });
  for (const Footprint& input : inputs) require(count_overlaps(input, outputs) == 0, kOutputOverlaps);
  for (const Footprint& output : outputs) {
    require(count_overlaps(output, outputs) <= 1, "the members of a batch overlap");
    require(count_overlaps(output, inputs) == 0, kOutputOverlaps);
  }
  return beside;
}

template <class Call>
auto arguments_for(const Call& call) {
  return expanded<1>([](auto... arguments) { return std::tuple(arguments...); }, call);
}

// Sizes and pointers become arrays. Options and scalars hold for a whole call.
template <class Value>
inline constexpr bool kIsPerMember = std::is_pointer_v<Value> || std::is_same_v<Value, int64_t>;

template <size_t kPlace, class Call>
auto gathered_argument(const std::vector<Call>& calls, const void* beside, magma_queue_t queue) {
  using Value = std::tuple_element_t<kPlace, decltype(arguments_for(calls[0]))>;
  if constexpr (kIsPerMember<Value>) {
    using Stored = std::conditional_t<std::is_pointer_v<Value>, CElement<Target<Value>>*, magma_int_t>;
    std::vector<Stored> entries(calls.size() + 1);  // the C routines leave a maximum after the sizes
    for (size_t k = 0; k < calls.size(); ++k)
      entries[k] = to_parameter<Stored>(std::get<kPlace>(arguments_for(calls[k])));
    return OwnedVector(entries, beside, queue);
  } else {
    return std::get<kPlace>(arguments_for(calls[0]));
  }
}

// The arguments of the _vbatched routine that makes all these calls.
template <class Call, size_t... kPlaces>
auto gathered(const std::vector<Call>& calls, const void* beside, magma_queue_t queue,
              std::index_sequence<kPlaces...> /*so far*/ = {}) {
  constexpr size_t kCount = std::tuple_size_v<decltype(arguments_for(calls[0]))>;
  if constexpr (sizeof...(kPlaces) < kCount)
    return gathered(calls, beside, queue, std::make_index_sequence<kCount>());
  else
    return std::tuple(gathered_argument<kPlaces>(calls, beside, queue)...);
}

// Members in different orders of storage need different options, so each set of options takes one call.
template <class Routine, class Call>
void vbatched(Routine routine, const std::vector<Call>& calls, magma_queue_t queue) {
  const void* beside = checked_memory(calls);
  std::map<std::string, std::vector<Call>> groups;
  for (const Call& call : calls) {
    std::string options;
    const auto append = [&](auto value) {
      if (!kIsPerMember<decltype(value)>)
        options.append(reinterpret_cast<const char*>(&value), sizeof(decltype(value)));
    };
    expanded<1>([&](auto... arguments) { (append(arguments), ...); }, call);
    groups[options].push_back(call);
  }
  for (const auto& [options, group] : groups)
    batched(queue, group.size(), routine, gathered(group, beside, queue));
}

template <class Matrix>
auto factorisation(Matrix&& matrix) {
  const auto a = column_major_member(writable(matrix_span(matrix)));
  return std::tuple(a.rows(), a.cols(), a);
}

}  // namespace detail

// y = alpha a x + beta y, for each member.
template <class Matrices, class Xs, class Ys>
void gemv_vbatched(detail::EntryOf<detail::MemberOf<Ys>> alpha, const Matrices& a, const Xs& x,
                   detail::EntryOf<detail::MemberOf<Ys>> beta, Ys&& y, magma_queue_t queue = nullptr) {
  const auto bind = [&](const auto& matrix, const auto& v, auto&& w) {
    return detail::matrix_vector(alpha, matrix, v, beta, w);
  };
  const auto calls = detail::calls_for(bind, a, x, y);
  detail::vbatched(c_api::gemv_vbatched, calls, queue);
  // Without columns, BLAS has not scaled y.
  for (size_t k = 0; k < calls.size(); ++k) {
    if (vector_span(x[k]).size() == 0) c_api::gemv_exact(calls[k], queue);
  }
  detail::wait_on(queue);
}

// a = P L U in place, for each member. The factors serve getrs and getri. Throws BadMembers.
template <class Matrices, class T = detail::EntryOf<detail::MemberOf<Matrices>>>
std::vector<LuFactors<T>> getrf_vbatched(Matrices&& matrices, magma_queue_t queue = nullptr) {
  const auto calls = detail::calls_for([](auto&& a) { return detail::factorisation(a); }, matrices);
  const void* beside = detail::checked_memory(calls);
  std::vector<int64_t> starts{0};
  for (const auto& [m, n, a] : calls) starts.push_back(starts.back() + std::min(m, n));
  OwnedVector<magma_int_t> pivots(starts.back(), beside, queue);
  std::vector<magma_int_t*> pointers(calls.size());
  for (size_t k = 0; k < calls.size(); ++k) pointers[k] = pivots.data() + starts[k];
  detail::with_info(queue, calls.size(), beside, c_api::getrf_vbatched,
                    detail::gathered(calls, beside, queue), OwnedVector(pointers, beside, queue));
  const std::vector<magma_int_t> all = pivots.to_host(queue);
  std::vector<LuFactors<T>> factors;
  factors.reserve(calls.size());
  for (size_t k = 0; k < calls.size(); ++k)
    factors.push_back({std::get<2>(calls[k]), {all.begin() + starts[k], all.begin() + starts[k + 1]}});
  return factors;
}

}  // namespace v2
}  // namespace pumice
