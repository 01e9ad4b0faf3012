// Householder reflectors on a small matrix, by a group of lanes. Each sum is one lane's chain with a rising
// index, so the group's size changes no bit. A Group has:
//
//   leads()          whether the caller is the first lane
//   stores()         whether its member is a real one
//   share(count, visit), share_entries(rows, columns, visit)
//                    visit(i) or visit(i, j). Index or row i goes to the same lane in these and in along_rows
//   sync(), any(condition)
//                    a barrier, and one that votes. Several members' groups may share them, so every
//                    member must reach each
//   along_rows(count, steps, start, load, step, finish)
//                    for each row i: held = start(i), then held = step(i, k, held, load(i, k)) with k
//                    rising, then finish(i, held). Loads may run ahead of the steps' stores
//   along_columns    the same for each column, where the steps store nothing
#pragma once

#include "magmablas/spectral/ops/steps.hpp"

namespace pumice::spectral {

// A column-major matrix in a group's workspace.
template <class T>
struct Tile {
  T* data;
  int rows;
  int columns;
  int ld;

  PUMICE_HD T& operator()(int i, int j) const { return data[i + (j * ld)]; }
  [[nodiscard]] PUMICE_HD Tile from(int i, int j) const {
    return {data + i + (j * ld), rows - i, columns - j, ld};
  }
  [[nodiscard]] PUMICE_HD Matrix<T> view() const { return column_major(data, rows, columns, ld); }
};

// What a step loads: an entry of a tile, and what all lanes combine it with.
template <class T, class Factor = T>
struct Term {
  T entry;
  Factor factor;
};

template <class T>
PUMICE_HD int largest_field(const T* x, int count) {
  return largest_of(OneLane{}, count, [=](int i) { return exponent_field(x[i]); });
}

// Replaces x by v, with its leading one.
template <class Group, class T>
PUMICE_HD Householder<T> make_reflector(const Group& group, T* x, int length) {
  using R = RealOf<T>;
  const int field = dense::invertible_field<R>(largest_field(x + 1, length - 1));
  const R scale = power_of_two<R>(Format<R>::kBias - field);
  const R squares = OneLane::fold(
      length - 1, R{0}, [=](int i) { return times(scale, x[i + 1]); },
      [](R sum, T y) { return real_part(plus_product(from_real<T>(sum), conjugate(y), y)); });
  const auto reflector = Householder<T>::of(x[0], squares, field);
  group.sync();
  group.share(length, [&](int i) { x[i] = i == 0 ? from_real<T>(1) : reflector.entry_of_v(x[i]); });
  group.sync();
  return reflector;
}

// w = tau A v
template <class Group, class T>
PUMICE_HD void multiply_rows(const Group& group, Tile<T> a, const T* v, T tau, T* w) {
  group.along_rows(
      a.rows, a.columns, [](int) { return T{}; }, [=](int i, int k) { return Term<T>{a(i, k), v[k]}; },
      [](int, int, T sum, Term<T> term) { return plus_product(sum, term.entry, term.factor); },
      [=](int i, T sum) { w[i] = fused_times(tau, sum); });
}

// A -= x y^H. A row reads only its own entry of x.
template <class Group, class T>
PUMICE_HD void subtract_outer(const Group& group, Tile<T> a, const T* x, const T* y) {
  const auto step = [=](int i, int k, T own, Term<T> term) {
    a(i, k) = minus_product(term.entry, own, conjugate(term.factor));
    return own;
  };
  group.along_rows(
      a.rows, a.columns, [=](int i) { return x[i]; }, [=](int i, int k) { return Term<T>{a(i, k), y[k]}; },
      step, [](int, T) {});
}

// A = (I - tau v v^H) A, with w as scratch.
template <class Group, class T>
PUMICE_HD void reflect_columns(const Group& group, Tile<T> a, const T* v, T tau, T* w) {
  group.along_columns(
      a.columns, a.rows, [](int) { return T{}; }, [=](int j, int k) { return Term<T>{a(k, j), v[k]}; },
      [](int, int, T sum, Term<T> term) { return plus_product(sum, conjugate(term.factor), term.entry); },
      [=](int j, T sum) { w[j] = conjugate(fused_times(tau, sum)); });
  group.sync();
  subtract_outer(group, a, v, w);
  group.sync();
}

// Q's first columns replace the reflectors, which are in columns first ... end - 1 from the diagonal down.
template <class Group, class T>
PUMICE_HD void generate(const Group& group, Tile<T> q, int first, int end, const T* tau, T* w) {
  for (int j = q.columns - 1; j >= 0; --j) {
    const bool reflects = first <= j && j < end;
    if (reflects) reflect_columns(group, q.from(j, j + 1), &q(j, j), tau[j], w);
    group.share(q.rows, [&](int i) {
      const T identity = from_real<T>(i == j ? 1 : 0);
      q(i, j) = reflects && i >= j ? minus_product(identity, tau[j], i == j ? identity : q(i, j)) : identity;
    });
    group.sync();
  }
}

}  // namespace pumice::spectral
