// The refusal of an output that overlaps another operand. This is a part of pumice.hpp, which is the one to
// include.
#pragma once

#include "pumice_footprint.hpp"
#include "pumice_views.hpp"

namespace pumice {
inline namespace v1 {
namespace detail {

inline Footprint footprint(const Footprint& itself) { return itself; }

template <class T>
Footprint footprint(VectorSpan<T> x) {
  return x.stride() == 1 ? Footprint::of(x.data(), x.size(), 1, 0)
                         : Footprint::of(x.data(), 1, x.size(), x.stride());
}

template <class T>
Footprint footprint(MatrixSpan<T> a) {
  const MatrixSpan<T> s = stored(a);
  return Footprint::of(s.data(), s.rows(), s.cols(), s.ld());
}

template <class T>
Footprint footprint(const Factor<T>& a) {
  return footprint(a.matrix);
}

template <class Matrix>
Footprint footprint(const Triangle<Matrix>& a) {
  const auto whole = factor(a.matrix).matrix;
  Footprint part = footprint(whole);
  part.uplo = whole.order() == MagmaColMajor ? a.uplo : flipped(a.uplo);
  part.diag = a.diag;
  return part;
}

template <class Input, class Output>
void require_apart(const Input& input, const Output& output) {
  require(!overlap(footprint(input), footprint(output)), "an output overlaps another operand");
}

template <class Output, class... Inputs>
void require_output_apart(const Output& output, const Inputs&... inputs) {
  (require_apart(inputs, output), ...);
}

// For work entry by entry, on operands of one shape and order.
template <class Input, class Output>
void require_same_or_apart(const Input& input, const Output& output) {
  if (!coincide(footprint(input), footprint(output))) require_apart(input, output);
}

// The entries of two containers, of which the second is written.
template <class X, class Y>
auto paired_for_update(X& x, Y& y) {
  const auto spans = paired(x, y);
  require_same_or_apart(spans.first, spans.second);
  return spans;
}

}  // namespace detail
}  // namespace v1
}  // namespace pumice
