// From an element type that is known only at run time to a template argument.
#pragma once

#include "control/errors/error.hpp"
#include "magmablas/common/scalar.hpp"

namespace pumice {

// Calls use(T{}).
template <class Use>
void with_element_type(magma_element_t type, int argument, const Use& use) {
  switch (type) {
    case MagmaRealFloat:
      return use(float{});
    case MagmaRealDouble:
      return use(double{});
    case MagmaComplexFloat:
      return use(Complex<float>{});
    case MagmaComplexDouble:
      return use(Complex<double>{});
  }
  fail_argument(MAGMA_ERR_ILLEGAL_VALUE, argument, "it is not an element type");
}

}  // namespace pumice
