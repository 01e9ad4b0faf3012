#include "testing/routines/routine.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace pumice::test {

std::string_view Routine::key() const {
  return *std::find_if(names.rbegin(), names.rend(), [](const char* each) { return each != nullptr; });
}

const Routine& routine_named(std::string_view key) {
  for (const Routine& routine : Registry<Routine>::all()) {
    if (routine.key() == key) return routine;
  }
  throw std::invalid_argument("no routine is described as " + std::string(key));
}

Trial::Trial(const Routine& routine, Arguments arguments)
    : routine_(&routine), arguments_(std::move(arguments)) {
  if (!routine.takes("batch")) arguments_.batch = 1;
  if (routine.prepare) routine.prepare(arguments_);
  shapes_ = routine.shapes(arguments_);
  for (Shape& shape : shapes_) {
    shape.count = arguments_.batch;
    // Integers have no gaps, since an array of infos has no stride.
    if (shape.content == Content::kIntegers) {
      shape.stride = shape.entries();
    } else {
      shape.stride = (std::max<int64_t>(shape.columns, 0) * std::abs(shape.ld)) + arguments_.pad;
    }
  }
}

Arrays Trial::make_arrays(uint64_t seed) const {
  Arrays arrays;
  for (const Shape& shape : shapes_)
    arrays.push_back(make_array(shape, (seed * Places{}.size()) + arrays.size()));
  for (int64_t k = 0; k < arguments_.batch && routine_->initialise; ++k)
    routine_->initialise(arguments_, member(arrays, k));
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

Places Trial::member(Arrays& arrays, int64_t k) const {
  Places places;
  for (size_t i = 0; i < shapes_.size(); ++i) {
    places.at(i) = place(i, arrays[i].data() + (k * shapes_[i].stride * shapes_[i].entry_bytes()));
  }
  return places;
}

void Trial::run_reference(Arrays& arrays) const {
  for (int64_t k = 0; k < arguments_.batch; ++k) routine_->reference(arguments_, member(arrays, k));
}

Arrays Trial::standard(Arrays inputs) const {
  if (!routine_->residual) run_reference(inputs);
  return inputs;
}

double Trial::error(Arrays got, Arrays standard) const {
  double largest = 0;
  for (size_t i = 0; i < shapes_.size(); ++i) {
    if (!same_padding(shapes_[i], got[i], standard[i])) return kInf;
    if (!routine_->residual) largest = std::max(largest, distance(shapes_[i], got[i], standard[i]));
  }
  for (int64_t k = 0; k < arguments_.batch && routine_->residual; ++k) {
    const double residual = routine_->residual(arguments_, member(standard, k), member(got, k));
    largest = std::isnan(residual) ? kInf : std::max(largest, residual);
  }
  return largest;
}

// A residual has the threshold of LAPACK's tests. Rounding errors in a sum of random terms grow like the root
// of their number, and the factor covers complex products, scalars above 1 and the reference's own error.
double Trial::tolerance() const {
  return routine_->residual ? 30 : 10 * std::sqrt(routine_->cost(arguments_).terms);
}

bool Trial::promises_same_bits() const {
  return routine_->same_bits ? routine_->same_bits(arguments_) : !routine_->family.counts_flops;
}

bool Trial::same_bits(const Arrays& a, const Arrays& b) const {
  for (size_t i = 0; i < shapes_.size(); ++i) {
    if (shapes_[i].content != Content::kWorkspace && a[i] != b[i]) return false;
  }
  return true;
}

}  // namespace pumice::test
