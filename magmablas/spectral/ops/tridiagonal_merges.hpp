// What divide and conquer does around its merges, for a real symmetric tridiagonal matrix. A level's vectors
// are stored with each node's rows in their places, and its columns from 0.
#pragma once

#include "magmablas/dense/ops/householder.hpp"
#include "magmablas/spectral/ops/secular.hpp"

namespace pumice::spectral {

// beside[i] joins rows i - 1 and i. Only doubles, since the merges work on those.
struct Tridiagonal {
  double* diagonal;
  double* beside;
};

template <class R>
struct TridiagonalMerges : Merges {
  Tridiagonal matrix;
  Matrix<const R> children;  // their vectors; empty at the lowest level, where each is (1)

  // A leaf's entry is reduced by the coupling to its neighbour on each side.
  [[nodiscard]] PUMICE_HD double child_value(int i) const {
    if (!children.empty()) return values[i];
    return matrix.diagonal[i] - (i > 0 ? magnitude(matrix.beside[i]) : 0) -
           (i + 1 < level.order ? magnitude(matrix.beside[i + 1]) : 0);
  }
  [[nodiscard]] PUMICE_HD double join_of(Node node) const {
    return node.begin < node.middle && node.middle < node.end ? matrix.beside[node.middle] : 0;
  }
  // Of a child's vector.
  [[nodiscard]] PUMICE_HD double part_at_join(Node node, int i) const {
    if (children.empty()) return 1;
    return i < node.middle ? *children.at(node.middle - 1, i - node.begin)
                           : *children.at(node.middle, i - node.middle);
  }
};

// For each node: its unit. Only the pairs that reach the join count, so each unreduced block has its own
// scale.
template <class R>
struct ScaleNodes : TridiagonalMerges<R> {
  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int place) const {
    constexpr int kHeadroom = 1000;  // the other values must stay finite
    const Node node = this->level.node(place);
    if (node.size() == 0) return;
    const double join = this->join_of(node);
    const int largest = largest_of(lanes, node.size(), [&](int i) {
      return greater(0, dense::exponent_field(this->child_value(node.begin + i)) -
                            (this->part_at_join(node, node.begin + i) != 0 ? 0 : kHeadroom));
    });
    const int field = dense::invertible_field<double>(greater(largest, dense::exponent_field(join)));
    this->states[node.begin].unit =
        join != 0 ? dense::power_of_two<double>(field - Format<double>::kBias) : 1;
  }
};

// For each index: its entry, in its place among those of both children.
template <class R>
struct GatherPoles : TridiagonalMerges<R> {
  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& /*lanes*/, int index) const {
    const Node node = this->level.node_of(index);
    const bool is_first = index < node.middle;
    const double value = this->child_value(index);
    const int place = node.merged_place(index, [&](int i) { return this->child_value(i); });

    const double per_unit = 1 / this->states[node.begin].unit;
    const double join = this->join_of(node) * per_unit;
    const double part = this->part_at_join(node, index);
    const double z = magnitude(join * part) > this->tolerance
                         ? root_of(magnitude(join)) * (is_first || join > 0 ? part : -part)
                         : 0;
    this->entries[node.begin + place] = {value * per_unit, z, index - node.begin, 0, 0, 0};
  }
};

// For each entry whose place is wanted: its vector, in the basis of the children's. A node that is too small
// for a batch of products takes its product here.
template <class R>
struct WriteVectors : TridiagonalMerges<R> {
  Range wanted;
  Matrix<R> coefficients;
  Matrix<R> vectors;

  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int index) const {
    const Node node = this->level.node_of(index);
    if (!wanted.contains(this->entries[index].place)) return;
    const std::int64_t j = this->entries[index].place - wanted.begin;
    R* column = coefficients.at(0, j);
    this->write_vector(lanes, node, index, false,
                       [&](int row, double x) { column[node.begin + row] = static_cast<R>(x); });
    if (!this->level.is_regular())
      node.multiply_children(lanes, this->children, column, vectors.some_columns(j, 1));
  }
};

}  // namespace pumice::spectral
