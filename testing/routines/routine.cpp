#include "testing/routines/routine.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pumice::tester::described {

const std::vector<Routine>& all_routines() {
  static const std::vector<Routine> routines = [] {
    std::vector<Routine> all;
    for (const auto make :
         {vector_routines, matrix_routines, reordering_routines, blas2_routines, blas3_routines}) {
      for (const Routine& routine : make()) all.push_back(routine);
    }
    return all;
  }();
  return routines;
}

Problem::Problem(const Routine& routine, Arguments arguments)
    : routine_(&routine), arguments_(std::move(arguments)) {
  routine.prepare(arguments_);
  shapes_ = routine.shapes(arguments_);
}

std::vector<Bytes> Problem::make_arrays(uint64_t seed) const {
  std::vector<Bytes> arrays;
  arrays.reserve(shapes_.size());
  for (const Shape& shape : shapes_)
    arrays.push_back(make_array(shape, (seed * Places{}.size()) + arrays.size()));
  return arrays;
}

Places Problem::places_of(std::vector<Bytes>& arrays) const {
  Places places;
  for (size_t i = 0; i < shapes_.size(); ++i) places.at(i) = {arrays[i].data(), shapes_[i].ld};
  return places;
}

double Problem::error(const std::vector<Bytes>& got, const std::vector<Bytes>& want) const {
  double largest = 0;
  for (size_t i = 0; i < shapes_.size(); ++i)
    largest = std::max(largest, distance(shapes_[i].precision, got[i], want[i]));
  return largest;
}

// Rounding errors in a sum of random terms grow like the root of their number. The factor covers complex
// products, scalars above 1 and the reference's own error.
double Problem::tolerance() const { return 10 * std::sqrt(routine_->cost(arguments_).terms); }

}  // namespace pumice::tester::described
