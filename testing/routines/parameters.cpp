#include "testing/routines/parameters.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <tuple>

#include "testing/support/text.hpp"

namespace pumice::test {
namespace {

using Kind = Actual::Kind;

void require_fit(bool fits) {
  if (!fits) throw std::logic_error("a description's parameters do not fit its function");
}

}  // namespace

const magma_int_t& Actual::integer_in(const Places& places) const {
  if (kind == Kind::kLd) return places[array].ld;
  if (kind == Kind::kStride) return places[array].stride;
  require_fit(kind == Kind::kInteger || kind == Kind::kOption);
  return integer;
}

void* Actual::pointer_in(const Places& places) const {
  if (kind == Kind::kData) return places[array].data;
  if (kind == Kind::kPointers) return places[array].pointers;
  require_fit(kind == Kind::kPointer);
  return pointer.get();
}

const Scalar& Actual::checked_scalar() const {
  require_fit(kind == Kind::kScalar);
  return scalar;
}

Parameter::Parameter(const Shape& shape)
    : actuals{{Kind::kData, 0, 0}, {Kind::kLd, 0, shape.ld - 1}}, array(shape) {}

Parameter bare(const Shape& shape) {
  Parameter parameter(shape);
  parameter.actuals.pop_back();
  return parameter;
}

Parameter omitted(const Shape& shape) {
  Parameter parameter;
  parameter.array = shape;
  return parameter;
}

Parameter listed(Parameter array) {
  if (!array.actuals.empty()) array.actuals[0].kind = Kind::kPointers;
  return array;
}

Parameter strided(const Shape& shape) {
  Parameter parameter(shape);
  Actual& stride = parameter.actuals.emplace_back(Actual{Kind::kStride});
  stride.for_lapack = false;
  if (shape.writes != Writes::kNothing) stride.illegal = 0;
  return parameter;
}

Parameter workspace(int64_t least, int64_t for_lapack) {
  const auto size = [](int64_t entries) { return static_cast<magma_int_t>(std::max<int64_t>(entries, 1)); };
  // OpenBLAS reads a little past some of its arrays.
  const std::shared_ptr<void> memory(
      std::malloc(((2 * std::max(least, for_lapack)) + 1) * sizeof(magmaDoubleComplex)), std::free);
  if (!memory) throw std::bad_alloc();
  Parameter parameter;
  parameter.actuals = {{Kind::kPointer, 0, 0, {}, memory},
                       {Kind::kInteger, size(least), size(least) - 1},
                       {Kind::kInteger, size(for_lapack)}};
  parameter.actuals[1].for_lapack = parameter.actuals[2].for_us = false;
  return parameter;
}

Parameter unchecked(Parameter parameter) {
  parameter.actuals.back().illegal.reset();
  return parameter;
}

Parameter for_us(Parameter parameter) {
  for (Actual& actual : parameter.actuals) actual.for_lapack = false;
  return parameter;
}

Parameter for_lapack(Parameter parameter) {
  for (Actual& actual : parameter.actuals) actual.for_us = false;
  return parameter;
}

magma_int_t Form::operator()(const Actuals& actuals, const Places& places, magma_queue_t queue) const {
  require_fit(count_ == actuals.size() || count_ == actuals.size() + 1);
  magma_int_t info = MAGMA_ERR;
  const magma_int_t returned = invoke_(function_, {actuals, places, queue, &info});
  if (!takes_info(actuals)) return returned;
  return !returns_ || returned == info ? info : MAGMA_ERR;
}

Forms::Forms(std::string_view symbols, const Form& s, const Form& d, const Form& c, const Form& z)
    : forms{s, d, c, z} {
  const std::vector<std::string_view> each = split(symbols, ',');
  for (size_t i = 0; i < forms.size(); ++i) forms[i].symbol = split(each.at(i), ' ').back();
}

void call_fortran(FortranRoutine* routine, const Precision& precision, const Actuals& actuals,
                  const Places& places, bool takes_info) {
  // What the addresses leave of these stands for the lengths of the character arguments.
  std::array<uintptr_t, 24> words;
  words.fill(1);
  size_t count = 0;
  const auto pass = [&](const void* address) { words.at(count++) = reinterpret_cast<uintptr_t>(address); };
  for (const Actual& actual : actuals) {
    if (actual.kind == Kind::kOption) {
      pass(&lapack_letter(static_cast<int>(actual.integer)));
    } else if (actual.kind == Kind::kScalar) {
      pass(actual.scalar.address(precision));
    } else if (actual.is_pointer()) {
      pass(actual.kind == Kind::kPointer ? actual.pointer.get() : places[actual.array].data);
    } else {
      pass(&actual.integer_in(places));
    }
  }
  magma_int_t info = 0;
  if (takes_info) pass(&info);
  std::apply([routine](auto... each) { reinterpret_cast<void (*)(decltype(each)...)>(routine)(each...); },
             words);
}

}  // namespace pumice::test
