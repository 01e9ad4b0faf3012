// One member of each small job, from its load to its store. docs/internals/svd.md explains the steps.
#pragma once

#include <cstddef>

#include "magmablas/spectral/ops/signs.hpp"
#include "magmablas/spectral/ops/small.hpp"
#include "magmablas/spectral/ops/small_rotations.hpp"

namespace pumice::spectral {

// Hands out a member's workspace. With no memory, it only counts the bytes.
struct Workspace {
  std::byte* memory;
  int column_unit;  // in bytes
  int bytes = 0;

  template <class T>
  PUMICE_HD T* take(std::int64_t count) {
    const int first = bytes;
    bytes += static_cast<int>(count * sizeof(T));
    return reinterpret_cast<T*>(reinterpret_cast<std::uintptr_t>(memory) + first);
  }
  // An odd number of units spreads a row over the banks of shared memory, or the sets of a cache.
  template <class T>
  PUMICE_HD Tile<T> take_tile(std::int64_t rows, std::int64_t columns) {
    const std::int64_t unit = ceil_div(column_unit, sizeof(T));
    const std::int64_t ld = (ceil_div(rows, unit) | 1) * unit;
    return {take<T>(ld * columns), static_cast<int>(rows), static_cast<int>(columns), static_cast<int>(ld)};
  }
};

// What the eigenproblem and the SVD share: scaling, the iteration, the order of the values, and their store.
template <class T, Band kBand>
struct Spectrum {
  using R = RealOf<T>;
  using Iteration = QrIteration<R, kBand>;

  Iteration band;
  int* ranks;  // where each value goes; before that, each row's exponent field
  R scale = 1;
  bool is_finite = true;

  PUMICE_HD Spectrum(Workspace& workspace, int rows, int order)
      : band{order, workspace.take<R>(order), workspace.take<R>(order),
             workspace.take<Rotation<R>>(kBand == Band::kBidiagonal ? 2 * order : order),
             workspace.take<typename Iteration::Span>(1)},
        ranks(workspace.take<int>(rows + (rows % 2))) {}

  // A matrix that is not finite becomes 0, so that its group reaches the same barriers as the others.
  template <class Group>
  PUMICE_HD void normalise(const Group& group, Tile<T> a) {
    group.share(a.rows, [&](int i) {
      ranks[i] = largest_of(OneLane{}, a.columns, [&](int j) { return exponent_field(a(i, j)); });
    });
    group.sync();
    const int field = largest_of(OneLane{}, a.rows, [this](int i) { return ranks[i]; });
    is_finite = field < Format<R>::kNonFiniteExponent;
    scale = power_of_two<R>(-normal_exponent<R>(field));
    group.share_entries(a.rows, a.columns,
                        [&](int i, int j) { a(i, j) = is_finite ? times(scale, a(i, j)) : T{}; });
    group.sync();
  }

  // Eigenvalues rise and singular values fall. Equal ones keep their order.
  template <class Group>
  PUMICE_HD void store_values(const Group& group, Matrix<R> values, magma_int_t* info, int unfound) const {
    const auto key = [&](int j) { return kBand == Band::kBidiagonal ? -magnitude(band.d[j]) : band.d[j]; };
    group.share(band.order, [&](int j) {
      const auto precedes = [&](int k) {
        return static_cast<int>(k < j ? key(k) <= key(j) : key(k) < key(j));
      };
      const int rank = ranks[j] = sum_of(OneLane{}, band.order, precedes);
      const R value = (kBand == Band::kBidiagonal ? -key(j) : key(j)) * (1 / scale);
      if (group.stores()) *values.at(rank, 0) = is_finite ? canonical(value) : quiet_nan<R>();
    });
    if (group.leads() && group.stores()) *info = is_finite ? unfound : 1;
  }

  template <class Group>
  PUMICE_HD void store_vectors(const Group& group, Tile<T> from, Matrix<T> to) const {
    group.share_entries(from.rows, group.stores() ? static_cast<int>(to.columns) : 0, [&](int i, int j) {
      const T entry = is_finite ? conjugate_if(to.conjugated, from(i, j)) : times(quiet_nan<R>(), T{});
      *to.at(i, j < band.order ? ranks[j] : j) = canonical(entry);
    });
  }
};

template <class Job>
class Solver;

template <class T>
class Solver<EigenBatch<T>> {
 public:
  PUMICE_HD Solver(const EigenBatch<T>& job, Workspace& workspace)
      : z_(workspace.take_tile<T>(job.a.shape.rows, job.a.shape.rows + 1)),
        tau_(workspace.take<T>(z_.rows)),
        w_(workspace.take<T>(z_.rows)),
        spectrum_(workspace, z_.rows, z_.rows) {}

  template <class Group>
  PUMICE_HD void run(const Group& group, const EigenBatch<T>& job, std::int64_t member) {
    // A lies one column to the right of Z, which puts each reflector where generate() wants it.
    const Tile<T> a = z_.from(0, 1);
    const Matrix<T> given = job.a.of(member);
    group.share_entries(a.rows, a.rows, [&](int i, int j) {
      const T entry = given.value(greater(i, j), lesser(i, j));
      a(i, j) = i == j ? from_real<T>(real_part(entry)) : conjugate_if(i < j, entry);
    });
    spectrum_.normalise(group, a);
    reduce(group, a);
    const Tile<T> z{z_.data, job.vectors.shape.columns > 0 ? a.rows : 0, a.rows, z_.ld};
    if (z.rows > 0) generate(group, z, 1, z.columns, tau_, w_);
    const int unfound = spectrum_.band.run(group, z, z);
    spectrum_.store_values(group, job.values.of(member), job.info + member, unfound);
    group.share(z.rows, [&](int j) { FixSigns<T>{z.view(), {}}(OneLane{}, j); });
    group.sync();
    if (spectrum_.is_finite) spectrum_.store_vectors(group, z, job.vectors.of(member));
  }

 private:
  // Both triangles are kept, so that every step runs along rows.
  template <class Group>
  PUMICE_HD void reduce(const Group& group, Tile<T> a) const {
    T* w = w_;
    for (int k = 0; k + 1 < a.rows; ++k) {
      const Tile<T> rest = a.from(k + 1, k + 1);
      T* v = &a(k + 1, k);
      const Householder<T> reflector = make_reflector(group, v, rest.rows);
      if (group.leads()) spectrum_.band.e[k] = reflector.beta;
      if (group.leads()) tau_[k + 1] = reflector.tau;
      multiply_rows(group, rest, v, reflector.tau, w);
      group.sync();
      const T dot = OneLane::fold(
          rest.rows, T{}, [=](int i) { return Term<T>{w[i], v[i]}; },
          [](T sum, Term<T> term) { return plus_product(sum, conjugate(term.factor), term.entry); });
      const T half = from_real<T>(real_part(fused_times(conjugate(reflector.tau), dot)) / 2);
      group.sync();
      group.share(rest.rows, [&](int i) { w[i] = minus_product(w[i], half, v[i]); });
      group.sync();
      struct Row {
        T of_v;
        T of_w;
      };
      const auto row = [=](int i) { return Row{v[i], w[i]}; };
      const auto step = [=](int i, int j, Row own, Term<T, Row> term) {
        rest(i, j) = minus_product(minus_product(term.entry, own.of_w, conjugate(term.factor.of_v)), own.of_v,
                                   conjugate(term.factor.of_w));
        return own;
      };
      group.along_rows(
          rest.rows, rest.rows, row, [=](int i, int j) { return Term<T, Row>{rest(i, j), row(j)}; }, step,
          [](int, Row) {});
      group.sync();
    }
    group.share(a.rows, [&](int k) { spectrum_.band.d[k] = real_part(a(k, k)); });
    group.sync();
  }

  Tile<T> z_;
  T* tau_;
  T* w_;
  Spectrum<T, Band::kTridiagonal> spectrum_;
};

template <class T>
class Solver<SvdBatch<T>> {
 public:
  PUMICE_HD Solver(const SvdBatch<T>& job, Workspace& workspace)
      : left_(workspace.take_tile<T>(job.a.shape.rows, greater(job.a.shape.columns, job.left.shape.columns))),
        right_(workspace.take_tile<T>(job.a.shape.columns, has_vectors(job) ? job.a.shape.columns : 1)),
        tau_(workspace.take<T>(2 * right_.rows)),
        w_(workspace.take<T>(left_.rows)),
        spectrum_(workspace, left_.rows, right_.rows) {
    if (!has_vectors(job)) right_.ld = 0;
  }

  template <class Group>
  PUMICE_HD void run(const Group& group, const SvdBatch<T>& job, std::int64_t member) {
    const int order = right_.rows;
    const Tile<T> a{left_.data, left_.rows, order, left_.ld};
    const Matrix<T> given = job.a.of(member);
    group.share_entries(a.rows, order, [&](int i, int j) { a(i, j) = *given.at(i, j); });
    spectrum_.normalise(group, a);
    reduce(group, a);
    // The side that sets the phases is needed even if it is not wanted.
    if (job.left.shape.columns == 0 && !(job.left_sets_phases && has_vectors(job))) left_.rows = 0;
    if (job.right.shape.columns == 0 && !(!job.left_sets_phases && has_vectors(job))) right_.rows = 0;
    PUMICE_NO_UNROLL
    for (int side = 0; side < 2; ++side) {
      const Tile<T> q = side == 0 ? left_ : right_;
      if (q.rows > 0) generate(group, q, side, order, tau_ + (side * order), w_);
    }
    const int unfound = spectrum_.band.run(group, right_, left_);
    spectrum_.store_values(group, job.values.of(member), job.info + member, unfound);
    const Tile<T> leader = job.left_sets_phases ? left_ : right_;
    const Tile<T> partner = job.left_sets_phases ? right_ : left_;
    group.share((has_vectors(job) ? left_.columns : 0), [&](int j) {
      const bool is_paired = j < order;
      OneLane::for_each(is_paired && spectrum_.band.d[j] < 0 ? partner.rows : 0,
                        [&](int i) { partner(i, j) = minus(T{}, partner(i, j)); });
      FixSigns<T>{(is_paired ? leader : left_).view(), partner.view().some_columns(0, order).conjugates()}(
          OneLane{}, j);
    });
    group.sync();
    spectrum_.store_vectors(group, left_, job.left.of(member));
    spectrum_.store_vectors(group, right_, job.right.of(member));
  }

 private:
  static PUMICE_HD bool has_vectors(const SvdBatch<T>& job) {
    return job.left.shape.columns + job.right.shape.columns > 0;
  }

  // A row's reflector is that of the transpose's column, so it acts through its conjugate.
  template <class Group>
  PUMICE_HD void reduce(const Group& group, Tile<T> a) const {
    for (int k = 0; k < a.columns; ++k) {
      const Householder<T> of_column = make_reflector(group, &a(k, k), a.rows - k);
      if (group.leads()) spectrum_.band.d[k] = of_column.beta;
      if (group.leads()) tau_[k] = of_column.tau;
      const Tile<T> rest = a.from(k + 1, k + 1);
      if (rest.columns == 0) break;
      reflect_columns(group, a.from(k, k + 1), &a(k, k), conjugate(of_column.tau), w_);
      T* v = &right_(k + 1, k + 1);
      group.share(rest.columns, [&](int j) { v[j] = conjugate(a(k, k + 1 + j)); });
      group.sync();
      const Householder<T> of_row = make_reflector(group, v, rest.columns);
      if (group.leads()) spectrum_.band.e[k] = of_row.beta;
      if (group.leads()) tau_[a.columns + k + 1] = conjugate(of_row.tau);
      multiply_rows(group, rest, v, of_row.tau, w_);
      subtract_outer(group, rest, w_, v);
      group.sync();
      if (kIsComplex<T>) group.share(rest.columns, [&](int j) { v[j] = conjugate(v[j]); });
    }
    group.sync();
  }

  Tile<T> left_;
  Tile<T> right_;
  T* tau_;
  T* w_;
  Spectrum<T, Band::kBidiagonal> spectrum_;
};

template <class T>
class Solver<QrBatch<T>> {
 public:
  PUMICE_HD Solver(const QrBatch<T>& job, Workspace& workspace)
      : a_(workspace.take_tile<T>(job.a.shape.rows, job.a.shape.columns)),
        tau_(workspace.take<T>(a_.columns)),
        w_(workspace.take<T>(a_.columns)),
        backs_(workspace.take<R>(a_.columns)) {}

  template <class Group>
  PUMICE_HD void run(const Group& group, const QrBatch<T>& job, std::int64_t member) {
    const Tile<T> a = a_;
    const Matrix<T> given = job.a.of(member);
    const Matrix<T> tau = job.tau.of(member);
    const bool factors = job.task == QrTask::kFactor;
    const int reflectors = static_cast<int>(tau.rows);
    group.share_entries(a.rows, factors ? a.columns : reflectors, [&](int i, int j) {
      a(i, j) = factors || i > j ? *given.at(i, j) : from_real<T>(1);
    });
    if (!factors) group.share(reflectors, [&](int k) { tau_[k] = *tau.at(k, 0); });
    group.sync();
    factors ? factor(group, reflectors) : generate(group, a, 0, reflectors, tau_, w_);
    if (!group.stores()) return;
    group.share_entries(a.rows, a.columns, [&](int i, int j) {
      *given.at(i, j) = canonical(factors && i <= j ? times(backs_[j], a(i, j)) : a(i, j));
    });
    if (factors) group.share(reflectors, [&](int k) { *tau.at(k, 0) = canonical(tau_[k]); });
    if (group.leads() && job.info != nullptr) job.info[member] = 0;
  }

 private:
  using R = RealOf<T>;

  template <class Group>
  PUMICE_HD void factor(const Group& group, int reflectors) const {
    const Tile<T> a = a_;
    group.share(a.columns, [&](int j) {
      const int shift = dense::shift_to_safety<R>(largest_field(&a(0, j), a.rows));
      backs_[j] = power_of_two<R>(-shift);
      OneLane::for_each(shift != 0 ? a.rows : 0,
                        [&](int i) { a(i, j) = times(power_of_two<R>(shift), a(i, j)); });
    });
    group.sync();
    for (int k = 0; k < reflectors; ++k) {
      const Householder<T> reflector = make_reflector(group, &a(k, k), a.rows - k);
      reflect_columns(group, a.from(k, k + 1), &a(k, k), conjugate(reflector.tau), w_);
      if (group.leads()) a(k, k) = from_real<T>(reflector.beta);
      if (group.leads()) tau_[k] = reflector.tau;
    }
    group.sync();
  }

  Tile<T> a_;
  T* tau_;
  T* w_;
  R* backs_;  // undo each column's shift to safety
};

template <class Job>
int workspace_bytes(const Job& job, int column_unit) {
  Workspace counted{nullptr, column_unit};
  const Solver<Job> solver(job, counted);
  return counted.bytes;
}

}  // namespace pumice::spectral
