// A panel of the reduction to tridiagonal form, and its order of operations. docs/internals/spectral.md
// derives it.
//
// The step with head h reflects column h - 1 onto row h. Let y be that column below row h, times a power of
// two that brings it near 1, and L the lower triangle with half the diagonal, so that A = L + L^H. The step
// has two phases, since each phase costs a barrier across the GPU:
//
//   Tiles  Each tile of L leaves its parts of L y, L^H y and y^H L y. Each tile of the panel (V W) leaves its
//          part of (V W)^H y, with y itself in place of the last column.
//          A row's sum is a chain over each strip of kStrip columns, and then adds the strips in order.
//          A column's sum is a chain over rows i and i + kChains, and then adds those by halves.
//   Rows   The functions below turn those parts into the reflector, W's column and the next column of A.
#pragma once

#include "magmablas/spectral/ops/steps.hpp"

namespace pumice::spectral {

// All are part of the bits.
inline constexpr int kTile = 64;
inline constexpr int kStrip = 8;
inline constexpr int kRowChains = kTile / kStrip;  // of a row's sum over tiles, or over the panel's columns
inline constexpr int kPanelSteps = kTile / 2;
inline constexpr int kFormGroups = 16;  // y^H L y has kChains chains in each

// What all rows of a step share.
template <class T>
struct Reflection {
  T tau;
  T from_y;           // v = from_y y, with a 1 in the head's row
  RealOf<T> along_v;  // w = tau A v - along_v v
  T w_of_head;
  RealOf<T> beta;
  RealOf<T> diagonal;  // of the head's row
};

// The matrix starts with rows and columns of zeros, at least one, that make its order a multiple of kTile.
template <class T>
struct TridiagonalPanel {
  using R = RealOf<T>;

  Matrix<T> a;      // 0 above the diagonal. Column h - 1 becomes the reflector, below row h.
  Matrix<T> panel;  // V, W and V again, with A's column_step. Finite, and 0 where no step has written.
  Matrix<T> sums;   // a row for each row of A and column of (V W); a column more than there are tiles
  R* forms;         // each tile's part of y^H L y
  int* counters;    // two for each row, which only the GPU uses
  T* tau;           // at each head
  Diagonals result;
  int first_head;
  Range heads;  // within one multiple of kPanelSteps and the next

  [[nodiscard]] PUMICE_HD int order() const { return static_cast<int>(a.rows); }
  [[nodiscard]] PUMICE_HD int tiles() const { return order() / kTile; }
  [[nodiscard]] PUMICE_HD int first_tile() const { return static_cast<int>(heads.begin) / kTile; }
  // Tiles are numbered down each column, from the last column on. This many lie in the columns from `first`
  // on.
  [[nodiscard]] PUMICE_HD int tiles_from(int first) const {
    return (tiles() - first) * (tiles() - first + 1) / 2;
  }
  // Tile (i, j) leaves its rows' sums in column j of `sums`, and its columns' in column i + 1.
  [[nodiscard]] PUMICE_HD int first_sum(int head, int row) const {
    return (head / kTile) + (row < order() ? 0 : 1);
  }

  static PUMICE_HD T halved(T on_diagonal) { return from_real<T>(real_part(on_diagonal) / 2); }
  static PUMICE_HD R scale_of_y(int field) { return power_of_two<R>(Format<R>::kBias - field); }
  static PUMICE_HD R real_product(T conjugated, T other) {
    return real_part(fused_times(conjugate(conjugated), other));
  }

  template <class Lanes>
  [[nodiscard]] PUMICE_HD R form_of_group(const Lanes& lanes, int head, int group) const {
    const int count = tiles_from(head / kTile);
    const auto length = static_cast<int>(ceil_div(count, std::int64_t{kFormGroups} * kChains) * kChains);
    return sum_of(lanes, lesser(length, count - (group * length)),
                  [&](int i) { return forms[(group * length) + i]; });
  }

  // One chain of a row of `sums`. `load` gives a Value from a pointer: one entry, or those of some rows.
  template <class Value, class Load>
  PUMICE_HD Value chain_of_sums(int head, int row, int chain, const Load& load) const {
    Value sum{};
    for (int j = first_sum(head, row) + chain; j <= tiles(); j += kRowChains)
      sum = plus(sum, load(sums.data + row + (j * sums.column_step)));
    return sum;
  }

  // sum - (V W^H + W V^H) x, for one chain of the panel's columns. `dots` is (V W)^H x. entry(n, 0) and
  // entry(n, 1) are the row's entries of V and W in the chain's nth column.
  template <class Value, class Entry, class Spread>
  static PUMICE_HD Value minus_panel(Value sum, int head, int chain, const T* dots, const Entry& entry,
                                     const Spread& spread) {
    for (int n = 0; n < kPanelSteps / kRowChains; ++n) {
      const int c = chain + (n * kRowChains);
      if (c < head % kPanelSteps)
        sum = minus_product(minus_product(sum, entry(n, 0), spread(dots[kPanelSteps + c])), entry(n, 1),
                            spread(dots[c]));
    }
    return sum;
  }

  // What the panel takes from the head's entries of A y and of A's diagonal (half of it), and half of y^H A y
  // after it.
  struct Terms {
    T product;
    R diagonal;
    R form;
  };

  // `dots` is (V W)^H y, and `of_head` the conjugate of the head's row of (V W).
  template <class Lanes>
  static PUMICE_HD Terms terms_of_panel(const Lanes& lanes, int head, const T* dots, const T* of_head,
                                        const R* group_forms) {
    const auto term = [&](int c) {
      Terms one{T{}, 0, c < kFormGroups ? group_forms[c] : 0};
      if (c >= head % kPanelSteps) return one;
      const int w = kPanelSteps + c;
      return Terms{plus_product(fused_times(conjugate(of_head[c]), dots[w]), conjugate(of_head[w]), dots[c]),
                   real_product(of_head[c], of_head[w]), one.form - real_product(dots[c], dots[w])};
    };
    return lanes.fold(kPanelSteps, Terms{}, term, [](Terms x, Terms y) {
      return Terms{plus(x.product, y.product), x.diagonal + y.diagonal, x.form + y.form};
    });
  }

  // From the head's entries of A y and of A's diagonal, before the panel's updates.
  static PUMICE_HD Reflection<T> reflection(const Householder<T>& householder, const Terms& all,
                                            T old_product, R old_diagonal) {
    const T from_y = times(householder.from_sums, householder.reciprocal);
    const T product = fused_times(from_y, minus(old_product, all.product));
    const R diagonal = old_diagonal - (2 * all.diagonal);
    const R half_form = (real_product(from_y, from_y) * all.form) + real_part(product) + (diagonal / 2);
    const R along_v = real_product(householder.tau, householder.tau) * half_form;
    const T w = plus_product(from_real<T>(-along_v), householder.tau, plus(product, from_real<T>(diagonal)));
    return {householder.tau, from_y, along_v, w, householder.beta, diagonal - (2 * real_part(w))};
  }

  PUMICE_HD void finish_head(int head, const Reflection<T>& step) const {
    tau[head] = step.tau;
    result.diagonal[head - first_head] = step.diagonal;
    result.beside[head - first_head] = step.beta;
  }

  // For a row below the head, from its entries of A y and of A's column `head`, both with the panel's
  // updates. Returns the new entry of that column.
  PUMICE_HD T finish_row(int head, int row, const Reflection<T>& step, T y, T product, T column) const {
    const T v = fused_times(step.from_y, y);
    const T w = plus_product(times(-step.along_v, v), step.tau, plus_product(column, step.from_y, product));
    const T next = minus_product(minus(column, w), v, conjugate(step.w_of_head));
    T* in_panel = panel.data + row + ((head % kPanelSteps) * a.column_step);
    in_panel[0] = v;
    in_panel[kPanelSteps * a.column_step] = w;
    in_panel[kTile * a.column_step] = v;
    T* in_a = a.data + row + (head * a.column_step);
    in_a[-a.column_step] = v;
    in_a[0] = next;
    return next;
  }
};
PUMICE_DECLARE_JOB(TridiagonalPanel);

}  // namespace pumice::spectral
