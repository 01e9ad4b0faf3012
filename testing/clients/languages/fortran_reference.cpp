// The C results that fortran_test.F90 compares with.
#include <string_view>

#include "testing/routines/reductions/reduction.hpp"

using namespace pumice::test;

// The value of the named routine on the shapes that the Fortran test uses.
extern "C" void c_result(magma_element_t element, const char* routine, magma_norm_t norm, const void* x,
                         const void* y, double* parts) {
  const std::array<std::pair<std::string_view, Reduction>, 10> calls{{
      {"nrm2", {kNrm2, 17, 2}},
      {"asum", {kAsum, 17, 2}},
      {"iamax", {kIamax, 17, 2}},
      {"iamin", {kIamin, 17, 2}},
      {"dotu", {kDotu, 17, 2, -1}},
      {"dotc", {kDotc, 17, 2, -1}},
      {"lange", matrix_norm(kLange, norm, 6, 5, 7)},
      {"lansy", matrix_norm(kLansy, norm, 5, 5, 7, MagmaUpper)},
      {"lanhe", matrix_norm(kLanhe, norm, 5, 5, 7, MagmaUpper)},
      {"lantr", matrix_norm(kLantr, norm, 6, 5, 7, MagmaLower, MagmaUnit)},
  }};
  Value value{kNan, kNan};
  for (const auto& [name, call] : calls) {
    if (name != routine) continue;
    value = Caller(kPrecisions.at(element), call)
                .blocking({static_cast<const std::byte*>(x), static_cast<const std::byte*>(y)}, nullptr);
  }
  parts[0] = value.re;
  parts[1] = value.im;
}
