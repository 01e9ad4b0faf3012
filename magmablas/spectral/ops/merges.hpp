// What divide and conquer does before and after the secular equations of a level, for a real symmetric
// tridiagonal matrix or a bidiagonal one. A level's vectors are stored with each node's rows in their places,
// and its columns from 0. docs/internals/svd.md derives the bidiagonal case.
#pragma once

#include "magmablas/spectral/ops/secular.hpp"

namespace pumice::spectral {

// A node of a bidiagonal matrix has its indices' columns, and their rows but the last. Its first value is 0,
// with a null vector on the right and that last row on the left. A merge takes in the first child's last row.
template <class R>
struct MergesOf : Merges {
  Diagonals matrix;
  Matrix<const R> children{};  // their right vectors; empty at the lowest level, where each is (1)

  // A tridiagonal leaf's entry is reduced by the coupling to its neighbour on each side.
  [[nodiscard]] PUMICE_HD double child_value(int i) const {
    if (!children.empty()) return values[i];
    if (squared) return 0;
    return matrix.diagonal[i] - (i > 0 ? magnitude(matrix.beside[i]) : 0) -
           (i + 1 < level.order ? magnitude(matrix.beside[i + 1]) : 0);
  }
  [[nodiscard]] PUMICE_HD double join_of(Node node) const {
    return node.joins() ? matrix.beside[node.middle] : 0;
  }
  // Of a child's vector.
  [[nodiscard]] PUMICE_HD double part_at_join(Node node, int i) const {
    if (children.empty()) return 1;
    return i < node.middle ? *children.at(node.middle - 1, i - node.begin)
                           : *children.at(node.middle, i - node.middle);
  }

  // A bidiagonal merge's new row, times a child's vector.
  [[nodiscard]] PUMICE_HD double z_of(Node node, int i, double scale) const {
    return scale * (i < node.middle ? matrix.diagonal[node.middle - 1] : matrix.beside[node.middle]) *
           part_at_join(node, i);
  }

  // A rotation of the children's null vectors leaves one with this length as its z, and one null.
  struct Nulls {
    double length;
    double cosine;
    double sine;
  };
  [[nodiscard]] PUMICE_HD Nulls nulls_of(Node node, double scale) const {
    const double first = z_of(node, node.begin, scale);
    const double second = z_of(node, node.middle, scale);
    const double larger = greater(magnitude(first), magnitude(second));
    if (larger == 0) return {0, 1, 0};
    const double root =
        root_of(((first / larger) * (first / larger)) + ((second / larger) * (second / larger)));
    return {larger * root, first / larger / root, second / larger / root};
  }
};

// For each tridiagonal node: its unit. Only the pairs that reach the join count, so each unreduced block has
// its own scale.
template <class R>
struct ScaleNodes : MergesOf<R> {
  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int place) const {
    constexpr int kHeadroom = 1000;  // the other values must stay finite
    const Node node = this->level.node(place);
    if (node.size() == 0) return;
    const double join = this->join_of(node);
    const int largest = largest_of(lanes, node.size(), [&](int i) {
      return greater(0, exponent_field(this->child_value(node.begin + i)) -
                            (this->part_at_join(node, node.begin + i) != 0 ? 0 : kHeadroom));
    });
    const int exponent = normal_exponent<double>(greater(largest, exponent_field(join)));
    this->states[node.begin].unit = join != 0 ? power_of_two<double>(exponent) : 1;
  }
};

// For each index of a tridiagonal matrix: its entry, in its place among those of both children.
template <class R>
struct GatherPoles : MergesOf<R> {
  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& /*lanes*/, int index) const {
    const Node node = this->level.node_of(index);
    const int place = node.merged_place(index, [&](int i) { return this->child_value(i); });
    const double per_unit = 1 / this->states[node.begin].unit;
    const double join = this->join_of(node) * per_unit;
    const double part = this->part_at_join(node, index);
    const double z = magnitude(join * part) > this->tolerance
                         ? root_of(magnitude(join)) * (index < node.middle || join > 0 ? part : -part)
                         : 0;
    this->entries[node.begin + place] = {this->child_value(index) * per_unit, z, index - node.begin};
  }
};

// For each index of a bidiagonal matrix: its entry. The null vector comes first, and then the pole 0.
template <class R>
struct GatherSingularValues : MergesOf<R> {
  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int index) const {
    const Node node = this->level.node_of(index);
    const double value = this->child_value(index);
    const int row = index - node.begin;
    Entry* all = this->entries + node.begin;
    if (!node.joins()) {
      all[row] = {value, 0, row};
      this->states[node.begin].unit = 1;
      return;
    }
    const double largest =
        greater(greater(this->child_value(node.middle - 1), this->child_value(node.end - 1)),
                greater(magnitude(this->matrix.diagonal[node.middle - 1]), magnitude(this->join_of(node))));
    const int exponent = normal_exponent<double>(exponent_field(largest));
    const double scale = power_of_two<double>(-exponent);
    const auto is_null = [&](int i) { return i == node.begin || i == node.middle; };
    const auto matters = [&](int i) { return magnitude(this->z_of(node, i, scale)) > this->tolerance; };
    if (index == node.middle) {
      all[0] = {0, 0, row};
    } else if (index == node.begin) {
      const double z = this->nulls_of(node, scale).length;
      const auto is_coupled = [&](int i) { return !is_null(index + i) && matters(index + i) ? 1 : 0; };
      const bool is_alone = largest_of(lanes, node.size(), is_coupled) == 0;
      all[1] = is_alone ? Entry{z, 0, row} : Entry{0, greater(z, this->tolerance), row};
      this->states[index].unit = power_of_two<double>(exponent);
    } else {
      all[node.merged_place(index, [&](int i) { return is_null(i) ? -1 : this->child_value(i); })] =
          matters(index) ? Entry{greater(value * scale, this->tolerance), this->z_of(node, index, scale), row}
                         : Entry{value * scale, 0, row};
    }
  }
};

// For each entry whose place is wanted: its vector on one side, in the basis of the children's. A node that
// is too small for a batch of products takes its product here.
template <class R>
struct WriteVectors : MergesOf<R> {
  bool left;
  Range wanted;
  Matrix<const R> of_children;  // on that side
  Matrix<R> coefficients;
  Matrix<R> vectors;

  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int index) const {
    const Node node = this->level.node_of(index);
    if (!wanted.contains(this->entries[index].place)) return;
    const std::int64_t j = this->entries[index].place - wanted.begin;
    R* column = coefficients.at(0, j);
    this->write_vector(lanes, node, index, left, column + node.begin);
    lanes.for_each(this->squared && !left && node.joins() ? 1 : 0, [&](int /*only*/) {
      const auto nulls = this->nulls_of(node, 1 / this->states[node.begin].unit);
      const double joined = column[node.begin];
      const double null = column[node.middle];
      column[node.begin] = static_cast<R>((nulls.cosine * joined) - (nulls.sine * null));
      column[node.middle] = static_cast<R>((nulls.sine * joined) + (nulls.cosine * null));
    });
    lanes.for_each(this->level.is_regular() ? 0 : node.size(), [&](int i) {
      const int row = node.begin + i;
      const Range child = row < node.middle ? Range{node.begin, node.middle} : Range{node.middle, node.end};
      double sum = 0;
      for (int k = 0; k < child.size(); ++k)
        sum += (of_children.empty() ? 1.0 : *of_children.at(row, k)) * column[child.begin + k];
      *vectors.at(row, j) = static_cast<R>(sum);
    });
  }
};

}  // namespace pumice::spectral

// Instantiates run_on_cpu or run_on_gpu for each step of a level.
#define PUMICE_INSTANTIATE_MERGE_STEPS(run)                \
  PUMICE_ONE_JOB(Deflate, run, Each);                      \
  PUMICE_ONE_JOB(FindRoots, run, Each);                    \
  PUMICE_ONE_JOB(FitWeights, run, Each);                   \
  PUMICE_ONE_JOB(ScaleNodes<float>, run, Each);            \
  PUMICE_ONE_JOB(ScaleNodes<double>, run, Each);           \
  PUMICE_ONE_JOB(GatherPoles<float>, run, Each);           \
  PUMICE_ONE_JOB(GatherPoles<double>, run, Each);          \
  PUMICE_ONE_JOB(GatherSingularValues<float>, run, Each);  \
  PUMICE_ONE_JOB(GatherSingularValues<double>, run, Each); \
  PUMICE_ONE_JOB(WriteVectors<float>, run, Each);          \
  PUMICE_ONE_JOB(WriteVectors<double>, run, Each)
