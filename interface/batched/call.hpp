// The start of a batched routine: the checks of its sizes, and its route. One body serves a _batched routine
// and its _vbatched forms.
#pragma once

#include <array>
#include <optional>
#include <utility>

#include "control/memory/scratch.hpp"
#include "interface/blas/operands.hpp"
#include "magmablas/batched/ops/sizes.hpp"

namespace pumice::batched {

// A _batched routine, and then the _vbatched ones by the ends of their names.
enum class Form : std::uint8_t {
  kEqual,
  kPlain,    // scans the sizes, refuses bad ones, and stores each maximum after the last member's size
  kNoCheck,  // refuses none
  kMax,      // stores no maxima
  kMaxNoCheck,
};

// An array with a pointer for each member. Its place is 0 if the call does not use it.
using List = Placed<const void*>;

// A size, a leading dimension or a step.
struct SizeArgument : Size {
  int place;
  magma_int_t* given = nullptr;  // the caller's array, of which `each` may become a copy

  SizeArgument(int at = 0, std::int64_t value = 0) : Size{value}, place(at) {}
  SizeArgument(int at, magma_int_t* array, std::int64_t given_most = 0)
      : Size{greater<std::int64_t>(given_most, 0), array}, place(at), given(array) {}
};

// BatchCall::matrices() or vectors() fills in the sizes.
struct Layout {
  int place = 0;
  SizeArgument ld;
  const Size* rows = nullptr;
  const Size* columns = nullptr;
  bool of_vectors = false;
};

// One operand of every member: an array of pointers, or members that are a stride apart.
template <class T>
struct Stack : Layout {
  dense::Starts<T> starts;
  T* first = nullptr;
  bool is_strided = false;

  Stack() = default;
  template <class Ld = std::int64_t>
  [[gnu::noinline]] Stack(int at, T* const* pointers, Ld given_ld = 0)
      : Layout{at, {at + 1, given_ld}}, starts{pointers} {}
  Stack(int at, T* data, std::int64_t given_ld, std::int64_t stride)
      : Layout{at, {at + 1, given_ld}}, starts{nullptr, stride}, first(data), is_strided(true) {}

  [[nodiscard]] List list(bool is_used = true) const {
    return is_used ? List{place, static_cast<const void*>(starts.listed)} : List{};
  }

  [[nodiscard, gnu::noinline]] Each<T> each() const {
    const std::int64_t height = of_vectors ? 1 : rows->most;
    Each<T> all{column_major(first, height, columns->most, ld.each != nullptr ? height + 2 : ld.most),
                starts,
                {rows->each, columns->each, ld.each}};
    // A vector with a negative step starts at its far end.
    if (all.view.column_step >= 0 || all.view.empty()) return all;
    const std::int64_t far_end = (1 - columns->most) * ld.most;
    if (starts.listed != nullptr) all.starts.offset += far_end;
    if (first != nullptr) all.view.data += far_end;
    return all;
  }
};

// The sizes of a stored matrix, from those of op() of it, or the other way round.
inline std::pair<const Size&, const Size&> stored_order(magma_trans_t trans, const Size& rows,
                                                        const Size& columns) {
  return {trans == MagmaNoTrans ? rows : columns, trans == MagmaNoTrans ? columns : rows};
}

// A single size is checked as soon as it is declared. Arrays are checked by start(), which also gives their
// arguments the maxima, and drops the arrays if all the members turn out to be alike.
class BatchCall {
 public:
  // There is nothing to compute for a member with no rows or no columns.
  BatchCall(Caller caller, Form form, Integer count, SizeArgument& rows, SizeArgument& columns);

  void size(SizeArgument& size);
  void matrices(Layout& operand, const Size& rows, const Size& columns, bool ld_may_be_0 = false);
  // They are rows. In gemv, a member whose `other` size is 0 has no vectors.
  void vectors(Layout& operand, const Size& length, const Size& other);

  [[nodiscard]] bool is_equal() const { return form_ == Form::kEqual; }
  [[nodiscard]] bool is_empty() const { return rows_.most <= 0 || columns_.most <= 0; }
  [[nodiscard]] std::int64_t count() const { return count_.value; }
  // Both check the count. The second is also false if the members are known to be empty.
  [[nodiscard]] bool has_members() const;
  [[nodiscard]] bool has_work() const { return has_members() && !(is_equal() && is_empty()); }
  // In place of start().
  void clear(Integers info) const;

  // Lists in device or managed memory go to the GPU. For those on the host, the first members that are not
  // NULL decide. `work` is the size that the host's threads are chosen by, as bytes.
  void start(const std::array<List, 4>& lists, Integers info, std::int64_t work);
  // The same, routed by these operands alone.
  void start_on(std::initializer_list<Operand> operands, std::int64_t work);

  [[nodiscard]] const Call& executor() const { return *call_; }
  [[nodiscard]] Census census() const {
    return {count(), rows_, columns_, is_surveyed_ ? found_.by_level : nullptr};
  }
  // An input with an entry for each member, or a copy where the processor cannot read it.
  template <class T>
  const T* reach(const T* array) {
    return static_cast<const T*>(reach(array, count() * sizeof(T)));
  }

 private:
  struct Array {
    SizeArgument* argument;
    const Size* least;  // of a leading dimension
    bool is_step;
  };

  void route(const std::array<List, 4>& lists, Operand info, std::int64_t work);
  const void* reach(const void* array, std::size_t bytes);
  void survey();

  Caller caller_;
  Form form_;
  Integer count_;
  const Size& rows_;
  const Size& columns_;
  std::array<Array, Survey::kMostArrays> arrays_{};
  int array_count_ = 0;
  std::optional<Call> call_;
  std::optional<Scratch> scratch_;
  Survey::Findings found_{};
  bool is_surveyed_ = false;
};

// The array's own memory picks the processor that writes it. `input` has entries of that many bytes.
void set_pointer(Caller caller, std::size_t entry_bytes, void* array, void* input, std::int64_t lda,
                 std::int64_t row, std::int64_t column, std::int64_t offset, std::int64_t count);
template <class T, class... Integers>
void set_pointer(Caller caller, T** array, T* input, Integers... integers) {
  set_pointer(caller, sizeof(T), static_cast<void*>(array), input, integers...);
}

}  // namespace pumice::batched
