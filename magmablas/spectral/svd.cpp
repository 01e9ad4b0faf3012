// docs/internals/svd.md explains the steps. Every size in this file is part of the results' bits.
#include <limits>
#include <utility>

#include "magmablas/dense/factorisations.hpp"
#include "magmablas/dense/products.hpp"
#include "magmablas/spectral/divide_and_conquer.hpp"
#include "magmablas/spectral/normal_form.hpp"
#include "magmablas/spectral/ops/bidiagonal.hpp"
#include "magmablas/spectral/solvers.hpp"

namespace pumice::spectral {
namespace {

// A matrix with this many rows for each column is factored by QR first. It is LAPACK's crossover.
constexpr double kLeastTallness = 1.6;

// C = op(Q) C
template <class T>
void reflect(const Executor& executor, MatrixIn<T> v, const T* tau, Matrix<T> c,
             magma_trans_t trans = MagmaNoTrans) {
  if (!v.empty() && !c.empty()) dense::Qr<T>::multiply(executor, MagmaLeft, trans, v, tau, c);
}

template <class T>
void bidiagonalise(const Executor& executor, Reduction<T> reduction) {
  for (; !reduction.is_finished(); reduction.advance()) {
    if constexpr (kWithCuda) {
      if (executor.on_gpu() && reduction.terms() == 0 && finish_in_one_block(executor, reduction)) return;
    }
    const Matrix<T> below = reduction.below();
    dense::gemv<T>(executor, from_real<T>(1), below.transposed(), below.some_columns(0, 1).conjugates(), T{},
                   column_major(reduction.products, below.columns, 1, below.columns));
    const BidiagonalStep<T> step = reduction.step();
    executor.run(step);
    if (step.right.rows < Reduction<T>::kPanelTerms) continue;
    const Matrix<T> rest = step.a.block(1, 1, step.a.rows - 1, step.a.columns - 1);
    dense::update<T>(executor, dense::Accumulation::kSubtract, step.left.some_rows(1, rest.rows),
                     step.right.some_columns(1, rest.columns), rest);
  }
}

// `to` gets the band's vectors of falling values in its corner, and is the identity elsewhere.
template <class T>
void start_vectors(const Executor& executor, const DivideAndConquer<RealOf<T>>& band, std::int64_t order,
                   bool left, Matrix<T> to) {
  using R = RealOf<T>;
  Scratch scratch(executor);
  const Matrix<R> vectors = scratch.take_matrix<R>(order + 1, order);
  band.write_vectors(executor, left, {1, order + 1}, vectors);
  dense::scale(executor, T{}, to.some_columns(0, order));
  dense::copy<R>(executor, vectors.some_rows(0, order).columns_reversed(),
                 real_parts(to.block(0, 0, order, order)));
  dense::set_identity(executor, to.some_columns(order, to.columns - order), order);
}

template <class T>
void copy_scaled(const Executor& executor, MatrixIn<T> from, int exponent, Matrix<T> to) {
  dense::copy<T>(executor, from, to);
  dense::scale(executor, from_real<T>(power_of_two<RealOf<T>>(exponent)), to);
}

template <class T>
void copy_upper(const Executor& executor, MatrixIn<T> from, Matrix<T> to) {
  executor.run(dense::Expansion<T>{
      {from.transposed(), dense::Diagonal::kStored}, dense::Above::kZeros, to.transposed()});
}

template <class T>
magma_int_t give_nans(const Executor& executor, RealOf<T>* values, std::int64_t count,
                      std::initializer_list<Matrix<T>> results) {
  std::fill_n(values, count, quiet_nan<RealOf<T>>());
  for (const Matrix<T>& result : results)
    dense::scale(executor, from_real<T>(quiet_nan<RealOf<T>>()), result);
  return 1;
}

// A has no more columns than rows, and no view is conjugated.
template <class T>
magma_int_t factor_large(const Executor& executor, Matrix<T> a, RealOf<T>* values, Matrix<T> left,
                         Matrix<T> right, bool left_sets_phases) {
  using R = RealOf<T>;
  constexpr int kPanelTerms = Reduction<T>::kPanelTerms;
  const std::int64_t order = a.columns;
  const std::optional<int> exponent = largest_exponent<T>(executor, a.row_step == 1 ? a : a.transposed());
  if (!exponent) return give_nans<T>(executor, values, order, {left, right});
  Scratch scratch(executor);
  const bool is_tall = static_cast<double>(a.rows) >= kLeastTallness * static_cast<double>(order);
  const Matrix<T> room =
      scratch.take_matrix<T>((is_tall ? order : a.rows) + kPanelTerms, order + kPanelTerms);
  const Matrix<T> reduced = room.block(0, 0, room.rows - kPanelTerms, order);
  const Matrix<T> qr = scratch.take_matrix<T>(a.rows, is_tall ? order : 0);
  T* tau = scratch.take<T>(3 * order);
  copy_scaled<T>(executor, a, -*exponent, is_tall ? qr : reduced);
  if (is_tall) {
    dense::Qr<T>::factor(executor, qr, tau + (2 * order));
    copy_upper<T>(executor, qr.some_rows(0, order), reduced);
  }
  const Matrix<double> both = column_major(scratch.take<double>(2 * (order + 1)), order + 1, 2, order + 1);
  const Diagonals band{both.at(0, 0), both.at(0, 1)};
  dense::scale(executor, 0.0, both);
  bidiagonalise<T>(executor, {room, band, tau, scratch.take<T>(room.rows), order});

  // The side that sets the phases is needed even if it is not wanted.
  Matrix<T>& leader = left_sets_phases ? left : right;
  const Matrix<T> partner = left_sets_phases ? right : left;
  if (leader.empty() && !partner.empty())
    leader = scratch.take_matrix<T>(left_sets_phases ? a.rows : order, order);
  const DivideAndConquer<R> svd(executor, scratch, Band::kBidiagonal, band, order + 1, !right.empty(),
                                !left.empty());
  if (!right.empty()) {
    start_vectors(executor, svd, order, false, right);
    reflect(executor, reduced.block(0, 1, order - 1, order - 1).transposed(), tau + order,
            right.some_rows(1, order - 1));
  }
  const Matrix<T> top = left.block(0, 0, reduced.rows, std::min(left.columns, reduced.rows));
  if (!left.empty()) start_vectors(executor, svd, order, true, left);
  reflect(executor, reduced, tau, top);
  if (!left_sets_phases && !right.empty()) fix_signs(executor, right, top.conjugates());
  reflect(executor, qr, tau + (2 * order), left);
  if (left_sets_phases && !left.empty()) fix_signs(executor, left, right.conjugates());
  if (!left_sets_phases && left.columns > order)
    fix_signs(executor, left.some_columns(order, left.columns - order));

  std::vector<double> rising(order);
  vendor::transfer(executor, svd.values() + 1, rising.data(), order);
  std::transform(rising.rbegin(), rising.rend(), values,
                 [&](double value) { return static_cast<R>(value * power_of_two<double>(*exponent)); });
  return 0;
}

// Row i takes the factor factor_of(i).
template <class T, class Factor>
void scale_rows(const Executor& executor, Matrix<T> a, const Factor& factor_of) {
  if (a.empty()) return;
  std::vector<T> factors(a.rows);
  for (std::int64_t i = 0; i < a.rows; ++i) factors[i] = from_real<T>(factor_of(i));
  const auto reached = vendor::within_reach(executor, factors.data(), a.rows);
  executor.run(dense::WeightedSum<T>{a, a, 1, 0, reached.matrix()});
}

// A and each column of B are brought near 1, so nothing overflows unless the solution does.
template <class T>
magma_int_t solve_least_squares(const Executor& executor, Matrix<const T> given, Matrix<T> b,
                                RealOf<T>* values, RealOf<T> rcond, magma_int_t* rank) {
  using R = RealOf<T>;
  const std::int64_t order = std::min(given.rows, given.columns);
  const Matrix<T> solution = b.some_rows(0, given.columns);
  const Matrix<T> right_sides = b.some_rows(0, given.rows);
  const std::optional<int> exponent = largest_exponent<T>(executor, given);
  if (!exponent) return give_nans<T>(executor, values, order, {b});
  Scratch scratch(executor);
  const std::vector<int> fields = column_fields<T>(executor, right_sides);
  const auto exponent_of = [&](std::int64_t j) { return normal_exponent<R>(fields[j]); };
  scale_rows(executor, right_sides.transposed(),
             [&](std::int64_t j) { return power_of_two<R>(-exponent_of(j)); });

  Matrix<T> a = scratch.take_matrix<T>(given.rows, given.columns);
  copy_scaled<T>(executor, given, -*exponent, a);
  if (a.rows > order) {
    T* tau = scratch.take<T>(order);
    dense::Qr<T>::factor(executor, a, tau);
    reflect(executor, a, tau, b, MagmaConjTrans);
    a.rows = order;
    copy_upper<T>(executor, a, a);
    scale_rows(executor, b.some_rows(order, b.rows - order).transposed(),
               [&](std::int64_t j) { return power_of_two<R>(exponent_of(j)); });
  }
  const Matrix<T> left = scratch.take_matrix<T>(order, b.empty() ? 0 : order);
  const Matrix<T> right = a.transposed().some_columns(0, left.columns);
  const magma_int_t info = Svd<T>::factor(executor, a, values, left, right);
  const R least = std::max(values[0] * (rcond < 0 ? std::numeric_limits<R>::epsilon() : rcond),
                           std::numeric_limits<R>::min());
  *rank =
      static_cast<magma_int_t>(std::count_if(values, values + order, [&](R value) { return value > least; }));
  if (!b.empty()) {
    const Matrix<T> parts = scratch.take_matrix<T>(*rank, b.columns);
    dense::multiply<T>(executor, from_real<T>(1), left.some_columns(0, *rank).adjoint(),
                       b.some_rows(0, order), T{}, parts);
    scale_rows(executor, parts, [&](std::int64_t i) { return 1 / values[i]; });
    dense::multiply<T>(executor, from_real<T>(1), right.some_columns(0, *rank).conjugates(), parts, T{},
                       solution);
  }
  for (const bool is_first : {true, false}) {
    scale_rows(executor, solution.transposed(), [&](std::int64_t j) {
      const int shift = exponent_of(j) - *exponent;
      return power_of_two<R>(is_first ? shift / 2 : shift - (shift / 2));
    });
  }
  std::for_each(values, values + order, [&](R& value) { value *= power_of_two<R>(*exponent); });
  return info;
}

}  // namespace

template <class T>
magma_int_t Svd<T>::factor(const Executor& executor, Matrix<T> a, R* values, Matrix<T> left,
                           Matrix<T> right) {
  const std::int64_t order = std::min(a.rows, a.columns);
  if (is_small(a.rows, a.columns)) {
    return solve_alone<R>(executor, values, order, [&](Members<R> found, magma_int_t* info) {
      Batches<T>::svd(executor, {1, {a}, {left}, {right}, found, info});
    });
  }
  const bool conjugates = std::exchange(right.conjugated, false);
  magma_int_t info = 0;
  cpu::in_default_float_mode([&] {
    info = a.rows >= a.columns ? factor_large(executor, a, values, left, right, false)
                               : factor_large(executor, a.transposed(), values, right, left, true);
  });
  if (conjugates) dense::copy<T>(executor, right.conjugates(), right);
  return info;
}

template <class T>
magma_int_t Svd<T>::least_squares(const Executor& executor, Matrix<const T> a, Matrix<T> b, R* values,
                                  R rcond, magma_int_t* rank) {
  magma_int_t info = 0;
  if (a.empty()) dense::scale(executor, T{}, b);
  if (!a.empty())
    cpu::in_default_float_mode([&] { info = solve_least_squares(executor, a, b, values, rcond, rank); });
  return info;
}

PUMICE_INSTANTIATE_CLASS(Svd);

}  // namespace pumice::spectral
