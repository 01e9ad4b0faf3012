// What the solves and factorisations share. Each runs after the queue's earlier work, and waits. Matrices may
// be in any memory and in either order. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <array>
#include <optional>

#include "pumice_arguments.hpp"

namespace pumice {
inline namespace v1 {

// a x = w b x, a b x = w x, or b a x = w x.
enum class Pencil { kAxBx = 1, kABx = 2, kBAx = 3 };

// How many eigenvalues have each sign. A NaN counts as zero.
struct Inertia {
  int positive;
  int negative;
  int zero;
};

// Both refer to the matrix that was factored in place, which must outlive them.
template <class T>
struct LuFactors {
  MatrixSpan<T> matrix;
  std::vector<magma_int_t> pivots;  // counted from 1
};

template <class T>
struct QrFactors {
  MatrixSpan<T> matrix;
  std::vector<T> tau;
};

namespace detail {

// A matrix as LAPACK takes it: itself, or a transposed copy beside it, which costs little next to a
// factorisation.
template <class T>
class ColumnMajor {
 public:
  ColumnMajor(MatrixSpan<T> a, magma_queue_t queue) : original_(a) {
    if (is_in_order(a, MagmaColMajor)) return;
    copy_.emplace(a.size(), a.data(), queue);
    c_api::transpose(a.cols(), a.rows(), a, *copy_, a.rows(), queue);
  }

  [[nodiscard]] const T* data() const { return copy_ ? copy_->data() : original_.data(); }
  [[nodiscard]] int64_t ld() const {
    return copy_ ? original_.rows() : in_order(original_, MagmaColMajor).ld();
  }
  void write_back(magma_queue_t queue) const {
    if (std::is_const_v<T> || !copy_) return;
    c_api::transpose(original_.rows(), original_.cols(), *this, original_, queue);
    wait_on(queue);
  }

 private:
  MatrixSpan<T> original_;
  std::optional<OwnedVector<std::remove_const_t<T>>> copy_;
};

template <class T>
ColumnMajor<T> staged(const MatrixSpan<T>& a, magma_queue_t queue) {
  return {a, queue};
}

template <class Value>
const Value& staged(const Value& value, magma_queue_t /*queue*/) {
  return value;  // NOLINT(bugprone-return-const-ref-from-parameter): lapack() holds the values
}

// Calls the routine with its matrices in column-major form. It returns LAPACK's info, or throws a positive
// one as a Failure.
template <class Failure = void, class Routine, class... Values>
magma_int_t lapack(magma_queue_t queue, const Routine& routine, const Values&... values) {
  const auto write_back = [&](const auto& argument) {
    if constexpr (kIsA<ColumnMajor, Bare<decltype(argument)>>) argument.write_back(queue);
  };
  return [&](const auto&... arguments) {
    wait_on(queue);
    const magma_int_t info = routine(arguments...);
    (write_back(arguments), ...);
    if constexpr (!std::is_void_v<Failure>) {
      if (info > 0) throw Failure(info);
    }
    return info;
  }(staged(values, queue)...);
}

}  // namespace detail
}  // namespace v1
}  // namespace pumice
