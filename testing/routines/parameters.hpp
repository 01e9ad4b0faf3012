// A routine's parameters as run-time values, from which any function that takes them can be called: ours, the
// host library's or a vendor's.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "testing/routines/arrays.hpp"
#include "testing/routines/fortran.hpp"

// A routine's s, d, c and z forms with their names. nullptr stands for one that it lacks.
#define NAMED(...) Forms(PUMICE_TEXT_OF(__VA_ARGS__), __VA_ARGS__)
#define PUMICE_TEXT_OF(...) #__VA_ARGS__

namespace pumice::test {

// One value that a function is passed.
struct Actual {
  // The last four are members of an array's Place.
  enum class Kind : uint8_t { kInteger, kOption, kScalar, kPointer, kData, kPointers, kLd, kStride };

  Kind kind;
  magma_int_t integer = 0;
  std::optional<magma_int_t> illegal{};  // a value that our routine must refuse here; 0 for a pointer
  Scalar scalar{};
  std::shared_ptr<void> pointer{};
  size_t array = 0;
  bool for_us = true;
  bool for_lapack = true;

  [[nodiscard]] bool is_pointer() const { return kind >= Kind::kPointer && kind <= Kind::kPointers; }
  // Each throws if the value is of another kind.
  [[nodiscard]] const magma_int_t& integer_in(const Places& places) const;
  [[nodiscard]] void* pointer_in(const Places& places) const;
  [[nodiscard]] const Scalar& checked_scalar() const;
};

using Actuals = std::vector<Actual>;

// What stands for one operand in a call. By default, an integer must be refused if it is -1, an option if it
// is 0, an array if it is NULL, and its leading dimension or stride if it is one less.
struct Parameter {
  Parameter() = default;
  Parameter(magma_int_t value, magma_int_t illegal = -1)
      : actuals{{Actual::Kind::kInteger, value, illegal}} {}
  template <class Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0>
  Parameter(Enum option) : actuals{{Actual::Kind::kOption, option, 0}} {}
  Parameter(const Scalar& scalar) : actuals{{Actual::Kind::kScalar, 0, {}, scalar}} {}
  Parameter(std::nullptr_t) : actuals{{Actual::Kind::kPointer}} {}
  // Its address, and its leading dimension or stride.
  Parameter(const Shape& shape);

  Actuals actuals;
  std::optional<Shape> array;
};

// The array's address alone.
Parameter bare(const Shape& shape);
// Nothing is passed, but the array keeps its number.
Parameter omitted(const Shape& shape);
// A batch, as an array of pointers or with a stride.
Parameter listed(Parameter array);
Parameter strided(const Shape& shape);
// A workspace in host memory and its size, which is the least that we take. LAPACK gets `for_lapack` entries.
Parameter workspace(int64_t least, int64_t for_lapack);
// Its last value is never illegal: the integer, the stride, or a bare address.
Parameter unchecked(Parameter parameter);
Parameter for_us(Parameter parameter);
Parameter for_lapack(Parameter parameter);

// A C function. After the actuals it may take a queue and an `info`, in either order.
class Form {
 public:
  Form(std::nullptr_t = nullptr) {}
  template <class Result, class... Types>
  Form(Result (*function)(Types...))
      : function_(reinterpret_cast<void (*)()>(function)),
        invoke_([](void (*erased)(), const Source& source) {
          return invoke(reinterpret_cast<Result (*)(Types...)>(erased), source,
                        std::index_sequence_for<Types...>());
        }),
        count_((size_t{!std::is_same_v<Types, magma_queue_t>} + ...)),
        returns_(!std::is_void_v<Result>) {}

  explicit operator bool() const { return function_ != nullptr; }
  [[nodiscard]] bool takes_info(const Actuals& actuals) const { return count_ > actuals.size(); }
  [[nodiscard]] bool gives_info(const Actuals& actuals) const { return returns_ || takes_info(actuals); }
  // Returns the function's result or `info`, or 0 if it has neither, or MAGMA_ERR if the two differ.
  magma_int_t operator()(const Actuals& actuals, const Places& places, magma_queue_t queue) const;

  std::string symbol;

 private:
  struct Source {
    const Actuals& actuals;
    const Places& places;
    magma_queue_t queue;
    magma_int_t* info;

    template <class T>
    [[nodiscard]] T get(size_t i) const {
      if constexpr (std::is_same_v<T, magma_queue_t>) {
        return queue;
      } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        return static_cast<T>(actuals.at(i).integer_in(places));
      } else if constexpr (std::is_pointer_v<T>) {
        if constexpr (std::is_same_v<T, magma_int_t*>) {
          if (i >= actuals.size()) return info;
        } else if constexpr (std::is_convertible_v<Scalar, T>) {
          if (actuals.at(i).kind == Actual::Kind::kScalar) return actuals[i].scalar;
        }
        return static_cast<T>(actuals.at(i).pointer_in(places));
      } else {
        return actuals.at(i).checked_scalar();
      }
    }
  };

  template <class Result, class... Types, size_t... kPlaces>
  static magma_int_t invoke(Result (*function)(Types...), const Source& source,
                            std::index_sequence<kPlaces...> /*places*/) {
    if constexpr (std::is_void_v<Result>) {
      function(source.get<Types>(kPlaces)...);
      return 0;
    } else {
      return function(source.get<Types>(kPlaces)...);
    }
  }

  void (*function_)() = nullptr;
  magma_int_t (*invoke_)(void (*)(), const Source&) = nullptr;
  size_t count_ = 0;
  bool returns_ = false;
};

struct Forms {
  Forms() = default;
  Forms(std::string_view symbols, const Form& s, const Form& d, const Form& c, const Form& z);
  const Form& operator[](const Precision& precision) const { return forms.at(precision.element); }

  std::array<Form, 4> forms;
};

// Calls a routine of the host's BLAS or LAPACK on one member of a batch.
void call_fortran(FortranRoutine* routine, const Precision& precision, const Actuals& actuals,
                  const Places& places, bool takes_info);

}  // namespace pumice::test
