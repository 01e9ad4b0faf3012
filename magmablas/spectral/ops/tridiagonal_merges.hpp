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

  // A leaf has given up a part of its entry for the join on each side.
  [[nodiscard]] PUMICE_HD double child_value(int i) const {
    if (!children.empty()) return values[i];
    return matrix.diagonal[i] - (i > 0 ? magnitude(matrix.beside[i]) : 0) -
           (i + 1 < level.order ? magnitude(matrix.beside[i + 1]) : 0);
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
    const int column = index - (is_first ? node.begin : node.middle);
    const int place = node.merged_place(index, [&](int i) { return this->child_value(i); });

    const double join =
        node.begin < node.middle && node.middle < node.end ? this->matrix.beside[node.middle] : 0;
    int exponent = 0;
    double z = 0;
    if (join != 0) {
      const auto field = [&](int i) { return dense::exponent_field(this->child_value(i)); };
      const int largest = greater(greater(field(node.begin), field(node.middle - 1)),
                                  greater(field(node.middle), field(node.end - 1)));
      exponent = dense::invertible_field<double>(greater(largest, dense::exponent_field(join))) -
                 Format<double>::kBias;
      const double coupling = magnitude(join) * dense::power_of_two<double>(-exponent);
      const double part =
          this->children.empty() ? 1 : *this->children.at(is_first ? node.middle - 1 : node.middle, column);
      if (coupling * magnitude(part) > this->tolerance)
        z = root_of(coupling) * (is_first || join > 0 ? part : -part);
    }
    this->entries[node.begin + place] = {
        value * dense::power_of_two<double>(-exponent), z, index - node.begin, 0, 0, 0};
    if (index == node.begin) this->states[index].unit = dense::power_of_two<double>(exponent);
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
