#include <cmath>
#include <limits>

#include "magmablas/dense/factorisations.hpp"
#include "magmablas/dense/hegst.hpp"
#include "magmablas/dense/products.hpp"
#include "magmablas/spectral/divide_and_conquer.hpp"
#include "magmablas/spectral/normal_form.hpp"
#include "magmablas/spectral/ops/tridiagonal_panel.hpp"
#include "magmablas/spectral/solvers.hpp"

namespace pumice::spectral {
namespace {

// A = Q T Q^H, on a padded copy of A's triangle.
template <class T>
class TridiagonalForm {
 public:
  TridiagonalForm(const Executor& executor, Scratch& scratch, MatrixIn<T> lower) {
    constexpr std::int64_t kColumnGap = 32;  // keeps neighbouring columns out of one set of the cache
    constexpr std::int64_t kPanelColumns = std::int64_t{3} * kPanelSteps;
    const std::int64_t n = lower.rows;
    const std::int64_t tiles = (n / kTile) + 1;
    const std::int64_t order = tiles * kTile;
    const std::int64_t ld = order + kColumnGap;
    const Matrix<T> all =
        column_major(scratch.take<T>(ld * (order + kPanelColumns)), order, order + kPanelColumns, ld);
    job_ = {all.some_columns(0, order),
            all.some_columns(order, kPanelColumns),
            column_major(scratch.take<T>((ld + kTile) * (tiles + 1)), order + kTile, tiles + 1, ld + kTile),
            scratch.take<RealOf<T>>(tiles * tiles),
            scratch.take<int>(2 * order),
            scratch.take<T>(order),
            {scratch.take<double>(n), scratch.take<double>(n)},
            static_cast<int>(order - n),
            {}};
    dense::scale(executor, T{}, all);
    executor.run(dense::Expansion<T>{{lower, dense::Diagonal::kReal}, dense::Above::kUnchanged, matrix()});
  }

  // With zeros above the diagonal.
  [[nodiscard]] Matrix<T> matrix() const { return trailing(job_.first_head); }

  Diagonals reduce(const Executor& executor) {
    for (std::int64_t head = job_.first_head; head < job_.order(); head = job_.heads.end) {
      job_.heads = {head, head - (head % kPanelSteps) + kPanelSteps};
      executor.run(job_);
      const Matrix<T> rest = trailing(job_.heads.end);
      const Matrix<T> panel = job_.panel.some_rows(job_.heads.end, rest.rows);
      dense::update<T>(executor, dense::Accumulation::kSubtract, panel.some_columns(0, kTile),
                       panel.some_columns(kPanelSteps, kTile).adjoint(), rest, Part::kLower, true);
    }
    return job_.result;
  }

  // Z = Q Z
  void transform_back(const Executor& executor, Matrix<T> z) const {
    const std::int64_t count = z.rows - 1;
    if (count > 0)
      dense::Qr<T>::multiply(executor, MagmaLeft, MagmaNoTrans, matrix().block(1, 0, count, count),
                             job_.tau + job_.first_head + 1, z.some_rows(1, count));
  }

 private:
  [[nodiscard]] Matrix<T> trailing(std::int64_t first) const {
    const std::int64_t order = job_.order() - first;
    return order > 0 ? job_.a.block(first, first, order, order) : job_.a.block(0, 0, 0, 0);
  }

  TridiagonalPanel<T> job_{};
};

// Copies the wanted ones of all n values to w, and returns their places.
template <class R>
Range select(const Selection& selection, const std::vector<R>& values, R* w) {
  const auto count_up_to = [&](double bound) {
    return std::upper_bound(values.begin(), values.end(), bound) - values.begin();
  };
  const Range places = selection.by_value ? Range{count_up_to(selection.above), count_up_to(selection.up_to)}
                                          : selection.places;
  std::copy(values.begin() + places.begin, values.begin() + places.end, w);
  return places;
}

template <class R>
Found not_finite(const Selection& selection, R* w) {
  std::fill_n(w, selection.places.size(), quiet_nan<R>());
  return {1, 0};
}

// The vendors' solvers take all pairs.
template <class T>
Found solve_by_vendor(const Executor& executor, magma_vec_t jobz, magma_uplo_t uplo, Matrix<T> a,
                      RealOf<T>* w) {
  using R = RealOf<T>;
  // The imaginary parts are not to be read, but a solver that rescales A reads them.
  updates::make_diagonal_real(executor, a);
  std::optional<int> exponent;
  {
    Scratch scratch(executor);
    const Matrix<T> copy = scratch.take_matrix<T>(a.rows, a.rows);
    executor.run(dense::Expansion<T>{
        {uplo == MagmaLower ? a : a.transposed(), dense::Diagonal::kReal}, dense::Above::kZeros, copy});
    exponent = largest_exponent<T>(executor, copy);
  }
  if (!exponent) return not_finite({{0, a.rows}}, w);
  if (executor.on_gpu()) {
    // cuSOLVER loses accuracy on entries whose squares underflow. Dropping these moves no eigenvalue by more
    // than a rounding of the largest entry does.
    const R negligible =
        power_of_two<R>(*exponent) * (std::numeric_limits<R>::epsilon() / static_cast<R>(a.rows));
    updates::run<T>(executor, updates::ZeroBelow<T>{{}, negligible},
                    updates::matrix_sweep(updates::part_of(uplo), a, a));
  }
  const magma_int_t info = vendor::LapackLibrary<T>::of(executor).heevd(executor, jobz, uplo, a, w);
  if (info == 0 && jobz == MagmaVec) fix_signs(executor, a);
  return {info, info == 0 ? a.rows : 0};
}

// As a batch of one. The vectors go straight to A unless only some are wanted.
template <class T>
Found solve_small(const Executor& executor, magma_vec_t jobz, Matrix<T> lower, Matrix<T> a,
                  const Selection& selection, RealOf<T>* w) {
  using R = RealOf<T>;
  const std::int64_t n = a.rows;
  const bool picks = jobz == MagmaVec && (selection.by_value || selection.places.size() < n);
  Scratch scratch(executor);
  const Matrix<T> z = picks ? scratch.take_matrix<T>(n, n) : a.some_columns(0, jobz == MagmaVec ? n : 0);
  std::vector<R> values(n);
  const auto solve = [&](Members<R> found, magma_int_t* info) {
    executor.run(EigenBatch<T>{1, {lower}, {z}, found, info});
  };
  if (solve_alone(executor, values.data(), n, solve) != 0) return not_finite(selection, w);
  const Range places = select(selection, values, w);
  if (picks)
    dense::copy<T>(executor, z.some_columns(places.begin, places.size()), a.some_columns(0, places.size()));
  return {0, places.size()};
}

// `lower` is a view of A whose lower triangle is the stored one.
template <class T>
Found solve_repeatably(const Executor& executor, magma_vec_t jobz, Matrix<T> lower, Matrix<T> a,
                       const Selection& selection, RealOf<T>* w) {
  using R = RealOf<T>;
  const std::int64_t n = a.rows;
  if (is_small(n, n)) return solve_small(executor, jobz, lower, a, selection, w);
  Scratch scratch(executor);
  TridiagonalForm<T> form(executor, scratch, lower);
  const std::optional<int> exponent = largest_exponent<T>(executor, form.matrix());
  if (!exponent) return not_finite(selection, w);
  // Nothing squares the matrix's scale. So it moves only as far as sums of n^2 entries need, and small
  // entries survive.
  const int shift = std::clamp(*exponent, -Format<R>::kPrecision / 2, Format<R>::kBias - 48) - *exponent;
  dense::scale(executor, from_real<T>(power_of_two<R>(shift)), form.matrix());
  const DivideAndConquer<R> eigen(executor, scratch, Band::kTridiagonal, form.reduce(executor), n,
                                  jobz == MagmaVec);

  const auto read_values = [&] {
    std::vector<double> scaled(n);
    vendor::transfer(executor, eigen.values(), scaled.data(), n);
    std::vector<R> values(n);
    std::transform(scaled.begin(), scaled.end(), values.begin(),
                   [&](double x) { return canonical(static_cast<R>(x * power_of_two<double>(-shift))); });
    return select(selection, values, w);
  };
  const Range places = selection.by_value ? read_values() : selection.places;
  if (jobz == MagmaVec && places.size() > 0) {
    const Matrix<T> z = a.some_columns(0, places.size());
    if constexpr (kIsComplex<T>) dense::scale(executor, T{}, z);
    eigen.write_vectors(executor, false, places, real_parts(z));
    form.transform_back(executor, z);
    fix_signs(executor, z);
  }
  if (!selection.by_value) read_values();
  return {0, places.size()};
}

}  // namespace

template <class T>
Found Hermitian<T>::solve(const Executor& executor, magma_vec_t jobz, magma_uplo_t uplo, Matrix<T> a,
                          const Selection& selection, RealOf<T>* w, bool may_use_vendor) {
  Found found{};
  cpu::in_default_float_mode([&] {
    const bool by_vendor = may_use_vendor && executor.uses_vendor() && !selection.by_value &&
                           selection.places.size() == a.rows && vendor::takes<T>(executor, {a});
    if (by_vendor && vendor::accepted([&] { found = solve_by_vendor(executor, jobz, uplo, a, w); })) return;
    found = solve_repeatably(executor, jobz, uplo == MagmaLower ? a : a.adjoint(), a, selection, w);
  });
  return found;
}

template <class T>
Found Hermitian<T>::solve_generalised(const Executor& executor, magma_int_t itype, magma_vec_t jobz,
                                      magma_uplo_t uplo, Matrix<T> a, Matrix<T> b, const Selection& selection,
                                      RealOf<T>* w) {
  const auto n = static_cast<magma_int_t>(a.rows);
  magma_int_t minor = dense::Lapack<T>::potrf(executor, uplo, b);
  // potrf takes an infinite pivot for a positive one.
  if (minor == 0)
    minor = vendor::find_on_diagonal<T>(executor, b, [](T pivot) { return std::isinf(real_part(pivot)); });
  if (minor != 0) return {n + minor, 0};
  dense::hegst<T>(executor, itype, uplo, a, b);
  const Found found = solve(executor, jobz, uplo, a, selection, w);
  if (found.info == 0 && jobz == MagmaVec && found.count > 0) {
    dense::transform_back<T>(executor, itype, uplo, b, a.some_columns(0, found.count));
    fix_signs(executor, a.some_columns(0, found.count));
  }
  return {std::min(found.info, n), found.count};
}

PUMICE_INSTANTIATE_CLASS(Hermitian);

}  // namespace pumice::spectral
