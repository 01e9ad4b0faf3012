// The reduction to bidiagonal form, and what divide and conquer does around its merges for that form.
// docs/internals/svd.md derives both.
#pragma once

#include "magmablas/common/elements.hpp"
#include "magmablas/common/lane.hpp"
#include "magmablas/dense/ops/householder.hpp"
#include "magmablas/spectral/ops/secular.hpp"

namespace pumice::spectral {

// Row i holds diagonal[i] and, to its right, beside[i].
struct Bidiagonal {
  double* diagonal;
  double* beside;
};

// Reflects column 0 of the matrix A - L R onto its first entry, and finds the rest of that row. The next step
// does the same to the transpose. Each step adds a column to L and a row to R.
template <class T>
struct BidiagonalStep {
  using R = RealOf<T>;

  Matrix<T> a;        // column 0 is up to date. It becomes the reflector, and row 0 is brought up to date
  Matrix<T> left;     // L, with the new column
  Matrix<T> right;    // R, with the new row
  const T* products;  // x^H (A L), where x is column 0; all without row 0
  T* tau;
  double* length;

  // The matrix is scaled to about 1, so a column whose squares might underflow is negligible.
  [[nodiscard]] PUMICE_HD bool is_negligible() const {
    return real_part(products[0]) < dense::power_of_two<R>(Format<R>::kPrecision - Format<R>::kBias);
  }
  [[nodiscard]] PUMICE_HD dense::Householder<T> reflector() const {
    if (is_negligible()) return dense::Householder<T>::of(*a.data, 0, 1);
    return dense::Householder<T>::of(*a.data, real_part(products[0]), Format<R>::kBias);
  }

  [[nodiscard]] PUMICE_HD std::int64_t indices() const { return greater(a.rows, a.columns); }

  // That row and that column, where they exist. Indices are independent.
  PUMICE_HD void finish(const dense::Householder<T>& h, std::int64_t index) const {
    const auto terms = static_cast<int>(right.rows - 1);
    if (index == 0) {
      *tau = h.tau;
      *length = h.beta;
      return;
    }
    if (index < a.columns) {
      T top = *a.at(0, index);
      T product = products[index];
      PUMICE_UNROLL
      for (int term = 0; term < terms; ++term) {
        const T factor = *right.at(term, index);
        top = minus_product(top, *left.at(0, term), factor);
        product = minus_product(product, products[a.columns + term], factor);
      }
      const T multiple = *right.at(terms, index) = h.multiple(top, is_negligible() ? T{} : product);
      *a.at(0, index) = minus(top, multiple);
    }
    if (index < a.rows)
      *left.at(index, terms) = *a.at(index, 0) = is_negligible() ? T{} : h.entry_of_v(*a.at(index, 0));
  }
};
PUMICE_DECLARE_JOB(BidiagonalStep);

// Where the reduction stands. `room` is the rest of A with margins for a panel: L to its right and R below.
// So one gemv passes over A and L together.
template <class T>
struct Reduction {
  // Steps between updates of A, which then cost a sixteenth of the steps' own traffic. It is part of the
  // bits.
  static constexpr int kPanelTerms = 32;

  Matrix<T> room;
  Bidiagonal band;
  T* tau;       // `order` for the columns, and then those for the rows
  T* products;  // as many as the room has rows
  std::int64_t order;
  std::int64_t done = 0;

  [[nodiscard]] PUMICE_HD bool is_finished() const { return done + 1 == 2 * order; }
  [[nodiscard]] PUMICE_HD int terms() const { return static_cast<int>(done % kPanelTerms); }
  // Its adjoint times its first column is the conjugate of the step's products.
  [[nodiscard]] PUMICE_HD Matrix<T> below() const {
    return room.block(1, 0, room.rows - kPanelTerms - 1, room.columns - kPanelTerms + terms());
  }
  [[nodiscard]] PUMICE_HD BidiagonalStep<T> step() const {
    const Matrix<T> a = room.block(0, 0, room.rows - kPanelTerms, room.columns - kPanelTerms);
    return {a,
            room.block(0, a.columns, a.rows, terms() + 1),
            room.block(a.rows, 0, terms() + 1, a.columns),
            products,
            tau + (done % 2 * order) + (done / 2),
            (done % 2 == 0 ? band.diagonal : band.beside) + (done / 2)};
  }
  PUMICE_HD void advance() {
    room = room.some_columns(1, room.columns - 1).transposed();
    ++done;
  }
};

// Between panels, on the GPU: takes all the remaining steps in one kernel, with the same bits, if the room
// fits in shared memory. Returns whether it did.
template <class T>
bool finish_in_one_block(const Executor& executor, const Reduction<T>& reduction);

// A node has its indices' columns, and their rows but the last. Its first value is 0, with a null vector on
// the right and that last row on the left. A merge takes in the first child's last row.
template <class R>
struct BidiagonalMerges : Merges {
  Bidiagonal matrix;
  Matrix<const R> children;  // their right vectors; empty at the lowest level, where each is (1)

  [[nodiscard]] static PUMICE_HD bool joins(Node node) {
    return node.begin < node.middle && node.middle < node.end;
  }
  [[nodiscard]] PUMICE_HD double child_value(int index) const { return children.empty() ? 0 : values[index]; }

  // The new row times a child's vector.
  [[nodiscard]] PUMICE_HD double z_of(Node node, int index, double scale) const {
    const bool is_first = index < node.middle;
    const double entry = scale * (is_first ? matrix.diagonal : matrix.beside)[node.middle - 1];
    if (children.empty()) return entry;
    return entry * (is_first ? *children.at(node.middle - 1, index - node.begin)
                             : *children.at(node.middle, index - node.middle));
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

// For each index: its entry. The null vector comes first, and then the pole 0.
template <class R>
struct GatherSingularValues : BidiagonalMerges<R> {
  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int index) const {
    const Node node = this->level.node_of(index);
    const double value = this->child_value(index);
    const int row = index - node.begin;
    Entry* all = this->entries + node.begin;
    if (!this->joins(node)) {
      all[row] = {value, 0, row, 0, 0, 0};
      this->states[node.begin].unit = 1;
      return;
    }
    const double largest =
        greater(greater(this->child_value(node.middle - 1), this->child_value(node.end - 1)),
                greater(magnitude(this->matrix.diagonal[node.middle - 1]),
                        magnitude(this->matrix.beside[node.middle - 1])));
    const int exponent =
        dense::invertible_field<double>(dense::exponent_field(largest)) - Format<double>::kBias;
    const double scale = dense::power_of_two<double>(-exponent);
    const auto matters = [&](int i) { return magnitude(this->z_of(node, i, scale)) > this->tolerance; };
    if (index == node.middle) {
      all[0] = {0, 0, row, 0, 0, 0};
    } else if (index == node.begin) {
      const double z = this->nulls_of(node, scale).length;
      const auto is_coupled = [&](int i) {
        return i > 0 && node.begin + i != node.middle && matters(node.begin + i) ? 1 : 0;
      };
      const bool is_alone = largest_of(lanes, node.size(), is_coupled) == 0;
      all[1] = {is_alone ? z : 0, is_alone ? 0 : greater(z, this->tolerance), row, 0, 0, 0};
      this->states[index].unit = dense::power_of_two<double>(exponent);
    } else {
      const int place = node.merged_place(
          index, [&](int i) { return i == node.begin || i == node.middle ? -1 : this->child_value(i); });
      all[place] =
          matters(index)
              ? Entry{greater(value * scale, this->tolerance), this->z_of(node, index, scale), row, 0, 0, 0}
              : Entry{value * scale, 0, row, 0, 0, 0};
    }
  }
};

// For each entry: its vector on one side, in the basis of the children's. A small node takes its product
// here.
template <class R>
struct WriteSingularVectors : BidiagonalMerges<R> {
  bool left;
  Matrix<const R> of_children;  // on that side
  Matrix<R> coefficients;
  Matrix<R> vectors;

  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int index) const {
    const Node node = this->level.node_of(index);
    const int place = this->entries[index].place;
    R* column = coefficients.at(0, place);
    this->write_vector(lanes, node, index, left,
                       [&](int row, double x) { column[node.begin + row] = static_cast<R>(x); });
    lanes.for_each(!left && this->joins(node) ? 1 : 0, [&](int /*only*/) {
      const auto nulls = this->nulls_of(node, 1 / this->states[node.begin].unit);
      const double joined = column[node.begin];
      const double null = column[node.middle];
      column[node.begin] = static_cast<R>((nulls.cosine * joined) - (nulls.sine * null));
      column[node.middle] = static_cast<R>((nulls.sine * joined) + (nulls.cosine * null));
    });
    if (!this->level.is_regular())
      node.multiply_children(lanes, of_children, column, vectors.some_columns(place, 1));
  }
};

}  // namespace pumice::spectral

#define PUMICE_FINISH_IN_ONE_BLOCK(T, unused) \
  template bool finish_in_one_block(const Executor&, const Reduction<T>&)
#define PUMICE_SVD_STEPS_ON_GPU                          \
  PUMICE_FOR_EACH_ELEMENT(PUMICE_FINISH_IN_ONE_BLOCK, ); \
  PUMICE_STEP_ON_GPU(GatherSingularValues<float>);       \
  PUMICE_STEP_ON_GPU(GatherSingularValues<double>);      \
  PUMICE_STEP_ON_GPU(WriteSingularVectors<float>);       \
  PUMICE_STEP_ON_GPU(WriteSingularVectors<double>)
