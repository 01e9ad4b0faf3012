// Any element seen as a complex number.
#pragma once

#include "magmablas/common/scalar.hpp"

namespace pumice::oracle {

template <class T>
Complex<RealOf<T>> parts(T element) {
  if constexpr (kIsComplex<T>) {
    return element;
  } else {
    return {element, 0};
  }
}

}  // namespace pumice::oracle
