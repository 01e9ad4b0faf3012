// The kernel of the QR panel, for each instruction set.
#pragma once

#include "magmablas/common/views.hpp"
#include "magmablas/dense/ops/householder.hpp"

namespace pumice::dense {

// What passes between the slices and the thread that makes the reflectors. The sums are in the panel's
// scratch memory, a row of them for each slice.
template <class T>
struct QrStep {
  QrPanel<T> panel;
  int k = -1;
  Householder<T> reflector{};
  T multiples[kMostQrPanelWidth]{};
  T tops[kMostQrPanelWidth]{};
  int fields[kMostSlices]{};
};

template <class T>
struct QrKernels {
  // Applies reflector k to some slices, and starts the reduction for the next.
  void (*advance)(QrStep<T>& step, Range slices);
  // Finishes that reduction, and makes that reflector.
  void (*gather)(QrStep<T>& step);
};

}  // namespace pumice::dense
