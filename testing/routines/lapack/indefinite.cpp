// The factorisations without pivots, Bunch and Kaufman's, and the inertia. Array 0 is A.
#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, getrf_), SDCZ(, getrs_), SD_CZ(, sytrf_, hetrf_), SD_CZ(, sytrs_, hetrs_),
    SD_CZ(, sysv_, hesv_), zheev_;

namespace {

// Gives A a dominant diagonal of both signs, so that it needs no pivots.
auto dominate(const Arguments& a, magma_int_t rows, magma_int_t columns) {
  return [=](const Places& p) {
    for (int64_t i = 0; i < std::min(rows, columns); ++i) {
      const Place entry = p[0].at(i * (p[0].ld + 1), a.precision);
      const double value = (i % 3 == 1 ? -1.5 : 1.5) * static_cast<double>(std::max(rows, columns));
      if (a.precision.is_single()) {
        *static_cast<float*>(entry) = static_cast<float>(value);
      } else {
        *static_cast<double*>(entry) = value;
      }
    }
  };
}

// A solve needs no more of its factors than triangles that are well conditioned.
Shape factors(const Arguments& a) {
  return square(a, a.m, Content::kTriangular).with(&Shape::diag, MagmaNonUnit).input();
}

WideMatrix from_plain_lu(const WideMatrix& stored) {
  const magma_int_t steps = std::min(stored.rows(), stored.columns());
  return stored.corner(stored.rows(), steps).triangle(MagmaLower, MagmaUnit) *
         stored.corner(steps, stored.columns()).triangle(MagmaUpper);
}

WideMatrix from_ldl(const WideMatrix& stored, magma_uplo_t uplo) {
  const WideMatrix l = (uplo == MagmaLower ? stored : stored.adjoint()).triangle(MagmaLower, MagmaUnit);
  const WideMatrix ld(l.rows(), l.rows(),
                      [&](int64_t i, int64_t j) { return l(i, j) * stored(j, j).real(); });
  return ld * l.adjoint();
}

// Undoes hetrf's steps from the last. With its rows and columns reversed, the upper form is the lower one.
WideMatrix from_bunch_kaufman(const WideMatrix& stored, const WideMatrix& pivots, magma_uplo_t uplo) {
  const magma_int_t n = stored.rows();
  const auto place = [&](int64_t i) { return uplo == MagmaLower ? i : n - 1 - i; };
  WideMatrix full = stored.hermitian(uplo);
  const auto at = [&](int64_t i, int64_t j) -> WideMatrix::Entry& { return full(place(i), place(j)); };
  for (int64_t end = n; end > 0;) {
    const auto pivot = static_cast<int64_t>(pivots(0, place(end - 1)).real());
    const int64_t first = end - (pivot < 0 ? 2 : 1);
    if (first < 0 || pivot == 0 || std::abs(pivot) > n) return {n, n};
    // The columns below the block hold V, and the rows beside it V^H, which become V D and its adjoint.
    for (int64_t i = end; i < n; ++i) {
      std::array<WideMatrix::Entry, 2> vd{};
      for (int64_t k = first; k < end; ++k) {
        for (int64_t l = first; l < end; ++l) vd.at(k - first) += at(i, l) * at(l, k);
      }
      for (int64_t k = first; k < end; ++k) {
        at(i, k) = vd.at(k - first);
        for (int64_t j = end; j < n; ++j) at(i, j) += at(i, k) * at(k, j);
      }
    }
    for (int64_t k = first; k < end; ++k) {
      for (int64_t j = end; j < n; ++j) at(k, j) = std::conj(at(j, k));
    }
    const int64_t other = place(std::abs(pivot) - 1);
    for (int64_t j = first; j < n; ++j) std::swap(at(end - 1, j), at(other, j));
    for (int64_t i = first; i < n; ++i) std::swap(at(i, end - 1), at(i, other));
    end = first;
  }
  return full;
}

Description getrf_nopiv(const Arguments& a) {
  const magma_int_t steps = std::min(a.m, a.n);
  return {{a.m, a.n, matrix(a, a.m, a.n)},
          dense_cost(a.m, a.n, 1.0 * steps * steps * ((std::max(a.m, a.n) / 2.0) - (steps / 6.0))),
          [a](const Widened& before, const Widened& after) {
            return departure(a, before[0], from_plain_lu(after[0]));
          },
          dominate(a, a.m, a.n),
          true};
}

Description getrs_nopiv(const Arguments& a) {
  return {{a.transa, a.m, a.n, factors(a), matrix(a, a.m, a.n)},
          dense_cost(a.m, a.n, 1.0 * a.m * a.m * a.n),
          [a](const Widened& before, const Widened& after) {
            return solve_residual(a, from_plain_lu(before[0]).op(a.transa), after[1], before[1]);
          },
          {},
          true};
}

Description gesv_nopiv(const Arguments& a) {
  return {{a.m, a.n, square(a, a.m), matrix(a, a.m, a.n)},
          dense_cost(a.m, a.m, ((a.m / 3.0) + a.n) * a.m * a.m),
          [a](const Widened& before, const Widened& after) {
            return std::max(departure(a, before[0], a.n == 0 ? after[0] : from_plain_lu(after[0])),
                            solve_residual(a, before[0], after[1], before[1]));
          },
          dominate(a, a.m, a.m),
          true};
}

Description hetrf_nopiv(const Arguments& a) {
  return {{a.uplo, a.n, triangle(a, a.n, Content::kHermitian)},
          cubic_cost(a.n, 1.0 / 6),
          [a](const Widened& before, const Widened& after) {
            return departure(a, before[0].hermitian(a.uplo), from_ldl(after[0], a.uplo));
          },
          dominate(a, a.n, a.n),
          true};
}

Description hetrs_nopiv(const Arguments& a) {
  return {{a.uplo, a.m, a.n, factors(a).only(a.uplo), matrix(a, a.m, a.n)},
          dense_cost(a.m, a.n, 1.0 * a.m * a.m * a.n),
          [a](const Widened& before, const Widened& after) {
            return solve_residual(a, from_ldl(before[0], a.uplo), after[1], before[1]);
          },
          dominate(a, a.m, a.m),
          true};
}

Description hesv_nopiv(const Arguments& a) {
  return {{a.uplo, a.m, a.n, triangle(a, a.m, Content::kHermitian), matrix(a, a.m, a.n)},
          dense_cost(a.m, a.m, ((a.m / 6.0) + a.n) * a.m * a.m),
          [a](const Widened& before, const Widened& after) {
            return solve_residual(a, before[0].hermitian(a.uplo), after[1], before[1]);
          },
          dominate(a, a.m, a.m),
          true};
}

// LAPACK has no forms without pivots, so the testers time those with them.
std::vector<magma_int_t> no_swaps(magma_int_t count) {
  std::vector<magma_int_t> pivots(count + 1);
  for (magma_int_t k = 0; k < count; ++k) pivots[k] = k + 1;
  return pivots;
}

void lapack_getrf(const Arguments& a, const Places& p) {
  lapack(a.precision, SDCZ(, getrf_))(a.m, a.n, p[0], p[0].ld, no_swaps(a.m).data());
}

void lapack_getrs(const Arguments& a, const Places& p) {
  lapack(a.precision, SDCZ(, getrs_))(a.transa, a.m, a.n, p[0], p[0].ld, no_swaps(a.m).data(), p[1], p[1].ld);
}

void lapack_gesv(const Arguments& a, const Places& p) {
  lapack(a.precision, SDCZ(, getrf_))(a.m, a.m, p[0], p[0].ld, no_swaps(a.m).data());
  lapack_getrs(a, p);
}

void factor(const Arguments& a, magma_int_t order, const Place& matrix, magma_int_t* pivots) {
  const WideMatrix work(blocked(order), 2);
  lapack(a.precision, SD_CZ(, sytrf_, hetrf_))(a.uplo, order, matrix, matrix.ld, pivots, work.place(),
                                               work.rows());
}

void lapack_hetrf(const Arguments& a, const Places& p) { factor(a, a.n, p[0], no_swaps(a.n).data()); }

void lapack_hetrs(const Arguments& a, const Places& p) {
  lapack(a.precision, SD_CZ(, sytrs_, hetrs_))(a.uplo, a.m, a.n, p[0], p[0].ld, no_swaps(a.m).data(), p[1],
                                               p[1].ld);
}

void lapack_hesv(const Arguments& a, const Places& p) {
  factor(a, a.m, p[0], no_swaps(a.m).data());
  lapack_hetrs(a, p);
}

Shape pivots(const Arguments& a, magma_int_t count) { return packed(a, count, Content::kIntegers).host(); }

Description hetrf(const Arguments& a) {
  return {{a.uplo, a.n, triangle(a, a.n, Content::kHermitian), bare(pivots(a, a.n)),
           for_lapack(workspace(0, blocked(a.n)))},
          cubic_cost(a.n, 1.0 / 6),
          [a](const Widened& before, const Widened& after) {
            return departure(a, before[0].hermitian(a.uplo), from_bunch_kaufman(after[0], after[1], a.uplo));
          },
          {},
          false};
}

// hetrf leaves a real diagonal, and LAPACK counts on that, so its imaginary parts are not poisoned.
Description hetrs(const Arguments& a) {
  return {{a.uplo, a.m, a.n, triangle(a, a.m, Content::kRandom).input(), bare(pivots(a, a.m).input()),
           matrix(a, a.m, a.n)},
          dense_cost(a.m, a.n, 1.0 * a.m * a.m * a.n),
          [a](const Widened& before, const Widened& after) {
            return solve_residual(a, from_bunch_kaufman(before[0], before[1], a.uplo), after[2], before[2]);
          },
          [a](const Places& p) { factor(a, a.m, p[0], p[1]); },
          false};
}

Description hesv(const Arguments& a) {
  return {{a.uplo, a.m, a.n, triangle(a, a.m, Content::kHermitian), bare(pivots(a, a.m)), matrix(a, a.m, a.n),
           for_lapack(workspace(0, blocked(a.m)))},
          dense_cost(a.m, a.m, ((a.m / 6.0) + a.n) * a.m * a.m),
          [a](const Widened& before, const Widened& after) {
            return solve_residual(a, before[0].hermitian(a.uplo), after[2], before[2]);
          },
          {},
          false};
}

// Three of C's int, whatever magma_int_t is. Floats have the same size.
Parameter three_counts(const Arguments& a) { return bare(packed(a, 3).as(Precision::kS)); }

// 0 if the last array has the numbers of positive, negative and zero values.
double counts_residual(const std::vector<double>& values, const Widened& after) {
  std::array<int, 3> wanted{};
  for (const double value : values) ++wanted.at(value > 0 ? 0 : value < 0 ? 1 : 2);
  const int* counts = after.places.back();
  return std::equal(wanted.begin(), wanted.end(), counts) ? 0 : kInf;
}

Description diinertia(const Arguments& a) {
  return {{a.n, square(a, a.n).input(), three_counts(a)},
          {1.0 * a.n, 0},
          [a](const Widened& before, const Widened& after) {
            std::vector<double> diagonal(a.n);
            for (int64_t i = 0; i < a.n; ++i) diagonal[i] = before.entry(0, i, i).real();
            return counts_residual(diagonal, after);
          },
          [a](const Places& p) {
            for (int64_t i = 3; i < a.n; i += 7) a.precision.store(p[0].data, i * (p[0].ld + 1), {0, 1});
          }};
}

// Against the eigenvalues of the matrix that the factors stand for, in double precision.
Description heinertia(const Arguments& a) {
  return {{a.uplo, a.n, triangle(a, a.n, Content::kRandom).input(),
           bare(packed(a, a.n, Content::kIntegers).input()), three_counts(a)},
          {2.0 * a.n, 0},
          [a](const Widened& before, const Widened& after) {
            const WideMatrix whole = from_bunch_kaufman(before[0], before[1], a.uplo);
            std::vector<double> values(a.n);
            const WideMatrix work(blocked(a.n), 1);
            const WideMatrix rwork(2 * a.n, 1);
            wide_lapack(zheev_)(MagmaNoVec, MagmaLower, a.n, whole.place(), whole.place().ld, values.data(),
                                work.place(), work.rows(), rwork.place());
            return counts_residual(values, after);
          },
          [a](const Places& p) { factor(a, a.n, p[0], p[1]); }};
}

// LAPACK has no inertia, so the testers time a loop over the diagonal.
void count_diagonal(const Arguments& a, const Places& p) {
  int* counts = p.back();
  std::fill_n(counts, 3, 0);
  for (int64_t i = 0; i < a.n; ++i) ++counts[a.precision.load(p[0].data, i * (p[0].ld + 1)).re > 0 ? 0 : 1];
}

Family inertias() {
  Family family = factorisations();
  family.has_queue = true;
  family.counts_flops = family.spoils_input = false;
  family.tester_sizes = "256:1024:x2";
  return family;
}

Family with_queue() {
  Family family = factorisations();
  family.has_queue = true;
  return family;
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magma_, getrf_nopiv_gpu)), factorisations(), 2, "pad", getrf_nopiv, lapack_getrf,
     NAMED(SDCZ(magma_, getrf_nopiv))},
    {NAMED(SDCZ(magma_, getf2_nopiv)), factorisations(), 2, "pad", getrf_nopiv, lapack_getrf},
    {NAMED(SDCZ(magma_, getrs_nopiv_gpu)), factorisations(), 2, "transa pad", getrs_nopiv, lapack_getrs},
    {NAMED(SDCZ(magma_, gesv_nopiv_gpu)), factorisations(), 2, "pad", gesv_nopiv, lapack_gesv},
    {NAMED(SD_CZ(magma_, sytrf_nopiv_gpu, hetrf_nopiv_gpu)), factorisations(), 1, "lower upper pad", hetrf_nopiv,
     lapack_hetrf, NAMED(SD_CZ(magma_, sytrf_nopiv, hetrf_nopiv))},
    {NAMED(SD_CZ(magma_, sytrs_nopiv_gpu, hetrs_nopiv_gpu)), factorisations(), 2, "lower upper pad", hetrs_nopiv,
     lapack_hetrs},
    {NAMED(SD_CZ(magma_, sysv_nopiv_gpu, hesv_nopiv_gpu)), factorisations(), 2, "lower upper pad", hesv_nopiv,
     lapack_hesv},
    {NAMED(SD_CZ(magma_, sytrf_gpu, hetrf_gpu)), factorisations(), 1, "lower upper pad", hetrf,
     {SD_CZ(, sytrf_, hetrf_)}, NAMED(SD_CZ(magma_, sytrf, hetrf))},
    {NAMED(SD_CZ(magma_, sytrs_gpu, hetrs_gpu)), with_queue(), 2, "lower upper pad", hetrs,
     {SD_CZ(, sytrs_, hetrs_)}},
    {NAMED(SD_CZ(magma_, sysv, hesv)), factorisations(), 2, "lower upper pad", hesv, {SD_CZ(, sysv_, hesv_)}},
    {NAMED(SDCZ(magmablas_, diinertia)), inertias(), 1, "pad", diinertia, count_diagonal},
    {NAMED(SD_CZ(magmablas_, siinertia, heinertia)), inertias(), 1, "lower upper pad", heinertia, count_diagonal}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
