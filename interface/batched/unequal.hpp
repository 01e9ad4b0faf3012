// The start of a _vbatched call: its route, and its arrays of sizes, checked and within the processor's
// reach.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "control/memory/scratch.hpp"
#include "interface/batched/route.hpp"
#include "magmablas/batched/ops/sizes.hpp"

namespace pumice::batched {

// By the end of a routine's name: none, _nocheck, _max and _max_nocheck. All but the last scan the sizes, and
// wait for the scan.
enum class Form : std::uint8_t { kPlain, kNoCheck, kMax, kMaxNoCheck };

struct SizeArray {
  enum class Kind : std::uint8_t { kSize, kLd, kStep };

  magma_int_t* each;
  int argument;
  Kind kind;
  std::int64_t given_most;  // of a size, in the form that trusts it
  int rows;                 // of a leading dimension: the place of their array in the list
};

inline SizeArray sizes(magma_int_t* each, int argument, std::int64_t given_most) {
  return {each, argument, SizeArray::Kind::kSize, given_most, 0};
}
inline SizeArray lds(magma_int_t* each, int argument, int rows) {
  return {each, argument, SizeArray::Kind::kLd, 0, rows};
}
inline SizeArray steps(magma_int_t* each, int argument) {
  return {each, argument, SizeArray::Kind::kStep, 0, 0};
}

class UnequalCall {
 public:
  // The count is positive. The output's rows are the first array, and its columns the one at `columns`.
  UnequalCall(Caller caller, Form form, const Lists& lists, std::int64_t count,
              std::initializer_list<SizeArray> arrays, int columns = 1);

  [[nodiscard]] const Call& executor() const { return call_; }
  // Where all members turn out to be alike, these have no arrays.
  [[nodiscard]] Size operator[](int place) const { return sizes_[place]; }
  [[nodiscard]] Census census() const {
    return {count_, sizes_[0], sizes_[columns_], form_ == Form::kMaxNoCheck ? nullptr : found_.by_level};
  }
  [[nodiscard]] bool is_empty() const { return sizes_[0].most <= 0 || sizes_[columns_].most <= 0; }

  template <class T>
  [[nodiscard]] Members<T> listed(T* const* pointers, int ld) const {
    return {{pointers}, nullptr, sizes_[ld]};
  }
  // The `count` entries of an input, or a copy where the processor cannot read them.
  template <class T>
  const T* reach(const T* array) {
    return static_cast<const T*>(reach(array, count_ * sizeof(T)));
  }

  // As MAGMA's BLAS does when it is given no maxima, leaves each after the last member's size.
  void append_maxima();

 private:
  const void* reach(const void* array, std::size_t bytes);
  void survey();

  Call call_;
  Scratch scratch_{call_};
  Form form_;
  std::int64_t count_;
  int columns_;
  std::array<SizeArray, Survey::kMostArrays> arrays_{};
  std::array<Size, Survey::kMostArrays> sizes_{};
  Survey::Findings found_{};
  const Survey::Findings* on_executor_ = nullptr;
};

}  // namespace pumice::batched
