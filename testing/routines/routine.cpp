#include "testing/routines/routine.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>

#include "testing/support/text.hpp"

namespace pumice::test {

WideMatrix::Entry Widened::entry(size_t array, int64_t i, int64_t j) const {
  const Shape& shape = shapes[array];
  const int64_t place = i + ((shape.ld < 0 ? j + 1 - shape.columns : j) * shape.ld);
  const magma_int_t* integers = places[array];
  if (shape.content == Content::kIntegers) return static_cast<double>(integers[place]);
  const auto [re, im] = shape.precision.load(places[array].data, place);
  return {re, im};
}

WideMatrix Widened::operator[](size_t array) const {
  return {static_cast<magma_int_t>(shapes[array].rows), static_cast<magma_int_t>(shapes[array].columns),
          [&](int64_t i, int64_t j) { return entry(array, i, j); }};
}

const char* Routine::name(const Precision& precision) const {
  const Form& form = forms[precision];
  return form ? &form.symbol[form.symbol.find('_') + 1] : nullptr;
}

std::string_view Routine::key() const {
  return name(*std::find_if(kPrecisions.rbegin(), kPrecisions.rend(),
                            [this](const Precision& each) { return name(each) != nullptr; }));
}

bool Routine::takes(std::string_view flag) const { return has_word(flags, flag); }

std::vector<OptionValues> Routine::option_values() const {
  std::vector<OptionValues> all(1);
  for (const Option& option : all_options()) {
    std::vector<OptionValues> more;
    for (const Option::Choice& choice : option.choices) {
      if (!takes(choice.flag != nullptr ? choice.flag : option.name)) continue;
      for (const OptionValues& values : all) option.set(more.emplace_back(values), choice.value);
    }
    if (!more.empty()) all = more;
  }
  return all;
}

const Routine& routine_named(std::string_view key) {
  for (const Routine& routine : Registry<Routine>::all()) {
    if (routine.key() == key) return routine;
  }
  throw std::invalid_argument("no routine is described as " + std::string(key));
}

Trial::Trial(const Routine& routine, const Arguments& arguments)
    : routine_(&routine),
      given_(arguments),
      arguments_(arguments),
      description_(routine.describe(arguments_)) {
  if (!routine.takes("batch")) arguments_.batch = 1;
  for (const Parameter& parameter : description_.parameters) {
    for (Actual actual : parameter.actuals) {
      actual.array = shapes_.size();
      if (actual.for_us) ours_.push_back(actual);
      if (actual.for_lapack) lapacks_.push_back(actual);
    }
    if (!parameter.array) continue;
    Shape& shape = shapes_.emplace_back(*parameter.array);
    shape.count = arguments_.batch;
    // Integers have no gaps, since an array of infos has no stride.
    shape.stride = shape.content == Content::kIntegers
                       ? shape.entries()
                       : (std::max<int64_t>(shape.columns, 0) * std::abs(shape.ld)) + arguments_.pad;
  }
}

std::string Trial::text() const {
  const Arguments& a = arguments_;
  std::ostringstream text;
  text << routine_->name(a.precision) << " m " << a.m << " n " << a.n << " k " << a.k << " inc " << a.incx
       << "," << a.incy << " pad " << a.pad << " batch " << a.batch << " alpha " << double{a.alpha}
       << " beta " << double{a.beta};
  for (const Option& option : all_options())
    text << " " << option.name << " " << lapack_letter(option.get(a));
  return text.str();
}

Arrays Trial::make_arrays(uint64_t seed) const {
  constexpr uint64_t kSeedSpacing = 8;
  Arrays arrays;
  for (const Shape& shape : shapes_)
    arrays.push_back(make_array(shape, (seed * kSeedSpacing) + arrays.size()));
  Places places;
  for (int64_t k = 0; k < arguments_.batch; ++k) {
    member(arrays, k, places);
    if (description_.initialise) description_.initialise(places);
    for (size_t i = 0; i < places.size() && routine_->family.poisons; ++i) poison(shapes_[i], places[i].data);
  }
  return arrays;
}

Place Trial::place(size_t i, std::byte* data) const {
  return {data, shapes_[i].ld, static_cast<magma_int_t>(shapes_[i].stride)};
}

std::vector<std::byte*> Trial::members(size_t i, std::byte* data) const {
  std::vector<std::byte*> addresses(arguments_.batch);
  for (int64_t k = 0; k < arguments_.batch; ++k)
    addresses[k] = data + (k * shapes_[i].stride * shapes_[i].entry_bytes());
  return addresses;
}

const Places& Trial::member(Arrays& arrays, int64_t k, Places& places) const {
  places.resize(shapes_.size());
  for (size_t i = 0; i < shapes_.size(); ++i)
    places[i] = place(i, arrays[i].data() + (k * shapes_[i].stride * shapes_[i].entry_bytes()));
  return places;
}

void Trial::call_reference(const Places& member) const {
  const Reference& reference = routine_->reference;
  const Precision& precision = arguments_.precision;
  if (reference.function != nullptr) return reference.function(arguments_, member);
  call_fortran(reference.forms.at(precision.element), precision, lapacks_, member,
               routine_->forms[precision].takes_info(ours_));
}

void Trial::run_reference(Arrays& arrays) const {
  Places places;
  for (int64_t k = 0; k < arguments_.batch; ++k) call_reference(member(arrays, k, places));
}

Arrays Trial::standard(Arrays inputs) const {
  if (!description_.residual) run_reference(inputs);
  return inputs;
}

double Trial::error(Arrays got, Arrays standard) const {
  double largest = 0;
  for (size_t i = 0; i < shapes_.size(); ++i) {
    if (!same_outside(shapes_[i], got[i], standard[i])) return kInf;
    if (!description_.residual) largest = std::max(largest, distance(shapes_[i], got[i], standard[i]));
  }
  Places places;
  for (int64_t k = 0; k < arguments_.batch && description_.residual; ++k) {
    const Widened before{shapes_, member(standard, k, places)};
    const double residual = description_.residual(before, {shapes_, member(got, k, places)});
    largest = std::isnan(residual) ? kInf : std::max(largest, residual);
  }
  return largest;
}

// A residual has the threshold of LAPACK's tests. Rounding errors in a sum of random terms grow like the root
// of their number, and the factor covers complex products, scalars above 1 and the reference's own error.
double Trial::tolerance() const {
  return description_.residual ? 30 : 10 * std::sqrt(description_.cost.terms);
}

bool Trial::same_bits(const Arrays& a, const Arrays& b) const {
  for (size_t i = 0; i < shapes_.size(); ++i) {
    if (shapes_[i].content != Content::kWorkspace && a[i] != b[i]) return false;
  }
  return true;
}

}  // namespace pumice::test
