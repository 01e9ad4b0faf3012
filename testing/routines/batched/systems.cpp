// Batched factorisations and solves. A solve's size is its order and its number of right-hand sides.
#include "testing/routines/batched/systems.hpp"

#include <algorithm>
#include <cmath>

#include "testing/routines/batched/dense.hpp"
#include "testing/routines/batched/family.hpp"
#include "testing/routines/fortran.hpp"

namespace pumice::test {

extern "C" FortranRoutine sgetrf_, dgetrf_, cgetrf_, zgetrf_, sgetrs_, dgetrs_, cgetrs_, zgetrs_, sgetri_,
    dgetri_, cgetri_, zgetri_, spotrf_, dpotrf_, cpotrf_, zpotrf_, spotrs_, dpotrs_, cpotrs_, zpotrs_,
    slacpy_, dlacpy_, clacpy_, zlacpy_;

namespace batched {
namespace {

constexpr magma_int_t kSameBitsOrder = 64;

enum class Method : uint8_t { kLu, kCholesky };

// After `prepare`, A is m by k and B is m by n.
struct Kind {
  Method method;
  bool factors;
  bool solves;
  bool inverts = false;

  [[nodiscard]] bool has_info() const { return factors || inverts; }
};

magma_int_t steps(const Arguments& a) { return std::min(a.m, a.k); }

magma_int_t factor_by_lapack(Method method, const Arguments& a, const Places& p) {
  magma_int_t info = 0;
  if (method == Method::kLu) {
    fortran(a.precision, sgetrf_, dgetrf_, cgetrf_, zgetrf_)(a.m, a.k, p[kA], p[kA].ld, p[kPivots], info);
  } else {
    fortran(a.precision, spotrf_, dpotrf_, cpotrf_, zpotrf_)(a.uplo, a.m, p[kA], p[kA].ld, info);
  }
  return info;
}

void run_lapack(Kind kind, const Arguments& a, const Places& p) {
  magma_int_t info = kind.factors ? factor_by_lapack(kind.method, a, p) : 0;
  if (kind.inverts && a.m > 0) {
    thread_local Bytes work;
    const magma_int_t entries = 64 * a.m;
    work.resize(entries * a.precision.element_bytes());
    fortran(a.precision, slacpy_, dlacpy_, clacpy_, zlacpy_)(MagmaFull, a.m, a.m, p[kA], p[kA].ld, p[kB],
                                                             p[kB].ld);
    fortran(a.precision, sgetri_, dgetri_, cgetri_, zgetri_)(a.m, p[kB], p[kB].ld, p[kPivots],
                                                             Place{work.data()}, entries, info);
  } else if (kind.solves && info == 0 && kind.method == Method::kLu) {
    fortran(a.precision, sgetrs_, dgetrs_, cgetrs_, zgetrs_)(a.transa, a.m, a.n, p[kA], p[kA].ld, p[kPivots],
                                                             p[kB], p[kB].ld, info);
  } else if (kind.solves && info == 0) {
    fortran(a.precision, spotrs_, dpotrs_, cpotrs_, zpotrs_)(a.uplo, a.m, a.n, p[kA], p[kA].ld, p[kB],
                                                             p[kB].ld, info);
  }
  if (kind.has_info()) *static_cast<magma_int_t*>(p[kInfo]) = info;
}

bool on_or_below(magma_int_t i, magma_int_t j) { return i >= j; }
bool on_or_above(magma_int_t i, magma_int_t j) { return i <= j; }
bool below(magma_int_t i, magma_int_t j) { return i > j; }
bool above(magma_int_t i, magma_int_t j) { return i < j; }

// P L U. It has a NaN if a pivot is illegal, or is not the largest in its column.
Dense from_lu(const Arguments& a, const Places& p) {
  Dense lower = Dense::of(a, p[kA], a.m, steps(a), below);
  const double most = (a.precision.is_complex() ? 2 : 1) * (1 + std::ldexp(16, -a.precision.digits));
  for (magma_int_t k = steps(a) - 1; k >= 0; --k) {
    const magma_int_t other = static_cast<const magma_int_t*>(p[kPivots])[k] - 1;
    bool legal = other >= k && other < a.m;
    for (magma_int_t i = k + 1; i < a.m; ++i) {
      const auto [re, im] = a.precision.load(p[kA].data, i + (int64_t{k} * p[kA].ld));
      legal = legal && (re * re) + (im * im) <= most;
    }
    lower(k, k) = {legal ? 1 : kNan};
    for (magma_int_t j = 0; j < steps(a) && legal; ++j) std::swap(lower(k, j), lower(other, j));
  }
  return lower.times(Dense::of(a, p[kA], steps(a), a.k, on_or_above));
}

Dense from_factors(Method method, const Arguments& a, const Places& p) {
  if (method == Method::kLu) return from_lu(a, p);
  const bool lower = a.uplo == MagmaLower;
  const Dense factor = Dense::of(a, p[kA], a.m, a.m, lower ? on_or_below : on_or_above);
  return factor.times(factor, lower ? MagmaNoTrans : MagmaConjTrans, lower ? MagmaConjTrans : MagmaNoTrans);
}

Dense unfactored(Method method, const Arguments& a, const Place& place) {
  Dense matrix = Dense::of(a, place, a.m, a.k);
  for (magma_int_t j = 0; j < a.m && method == Method::kCholesky; ++j) {
    for (magma_int_t i = 0; i < a.m; ++i) {
      if (a.uplo == MagmaLower ? i < j : i > j) matrix(i, j) = {matrix(j, i).re, -matrix(j, i).im};
    }
  }
  return matrix;
}

double residual(Kind kind, const Arguments& a, const Places& before, const Places& after) {
  if (kind.has_info() && *static_cast<const magma_int_t*>(after[kInfo]) != 0) return kInf;
  if (steps(a) == 0) return 0;
  const auto untouched = !kind.factors ? nullptr : (a.uplo == MagmaLower ? above : below);
  if ((!kind.factors || kind.method == Method::kCholesky) &&
      Dense::of(a, before[kA], a.m, a.k, untouched).distance(Dense::of(a, after[kA], a.m, a.k, untouched)) !=
          0) {
    return kInf;
  }
  const Dense product = from_factors(kind.method, a, after);
  const Dense matrix = kind.factors ? unfactored(kind.method, a, before[kA]) : product;
  // A Frobenius norm of errors that are about as large as LAPACK's grows like the root of the order.
  const double unit = std::ldexp(std::sqrt(std::max(a.m, a.k)) * matrix.norm(), -a.precision.digits);
  double error = product.distance(matrix) / unit;
  if (a.n > 0) {
    const Dense x = Dense::of(a, after[kB], a.m, a.n);
    const Dense b = kind.inverts ? Dense::identity(a.m) : Dense::of(a, before[kB], a.m, a.n);
    error += matrix.times(x, a.transa).distance(b) / (unit * x.norm());
  }
  return error;
}

Routine described(Kind kind, const std::array<const char*, 4>& names, const char* flags) {
  const bool is_lu = kind.method == Method::kLu;
  const bool is_getrf = is_lu && !kind.solves && !kind.inverts;
  Routine routine{names, batch_family({{99, 99}}), kind.solves || is_getrf ? 2 : 1, flags};
  routine.family.spoils_input = !kind.inverts;
  if (is_getrf) routine.family.large_sizes = {{99, 99}, {300, 19}, {19, 300}};
  if (kind.solves) {
    routine.family.large_sizes = {{99, 3}, {140, 1}};
    routine.family.tester_sizes = "2:64:x2,1";
  }
  routine.prepare = [=](Arguments& a) {
    if (!kind.solves && !is_getrf) a.m = a.n;
    a.k = is_getrf ? a.n : a.m;
    if (!kind.solves && !kind.inverts) a.n = 0;
  };
  routine.shapes = [=](const Arguments& a) {
    return Shapes{matrix_shape(a, a.m, a.k, is_lu ? Content::kRandom : Content::kPositiveDefinite),
                  integer_shape(a, is_lu ? steps(a) : 0), matrix_shape(a, a.m, a.n),
                  integer_shape(a, kind.has_info() ? 1 : 0)};
  };
  routine.cost = [=](const Arguments& a) {
    const double entries = is_lu ? 1.0 * a.m * a.k : 0.5 * a.m * (a.m + 1);
    const double to_factor =
        (is_lu ? 1 : 0.5) * steps(a) * steps(a) * (std::max(a.m, a.k) - (steps(a) / 3.0)) / 2;
    return Cost{((kind.factors ? 2 : 1) * entries) + ((kind.inverts ? 1.0 : 2.0) * a.m * a.n), 1.0 * a.m,
                (kind.factors ? to_factor : 0) + (1.0 * a.m * a.m * a.n)};
  };
  if (!kind.factors)
    routine.initialise = [=](const Arguments& a, const Places& p) { factor_by_lapack(kind.method, a, p); };
  routine.reference = [=](const Arguments& a, const Places& p) { run_lapack(kind, a, p); };
  routine.residual = [=](const Arguments& a, const Places& before, const Places& after) {
    return residual(kind, a, before, after);
  };
  routine.same_bits = [](const Arguments& a) { return std::max(a.m, a.k) <= kSameBitsOrder; };
  return routine;
}

Routine getrf() {
  Routine routine =
      described({Method::kLu, true, false},
                {"sgetrf_batched", "dgetrf_batched", "cgetrf_batched", "zgetrf_batched"}, "pad batch");
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sgetrf_batched, magma_dgetrf_batched, magma_cgetrf_batched,
                magma_zgetrf_batched)(a.m, a.k, p[kA].pointers, p[kA].ld, p[kPivots].pointers, p[kInfo],
                                      a.batch, queue);
  };
  return routine;
}

Routine getrs() {
  Routine routine =
      described({Method::kLu, false, true},
                {"sgetrs_batched", "dgetrs_batched", "cgetrs_batched", "zgetrs_batched"}, "transa pad batch");
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sgetrs_batched, magma_dgetrs_batched, magma_cgetrs_batched,
                magma_zgetrs_batched)(a.transa, a.m, a.n, p[kA].pointers, p[kA].ld, p[kPivots].pointers,
                                      p[kB].pointers, p[kB].ld, a.batch, queue);
  };
  return routine;
}

Routine gesv() {
  Routine routine =
      described({Method::kLu, true, true},
                {"sgesv_batched", "dgesv_batched", "cgesv_batched", "zgesv_batched"}, "pad batch");
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sgesv_batched, magma_dgesv_batched, magma_cgesv_batched,
                magma_zgesv_batched)(a.m, a.n, p[kA].pointers, p[kA].ld, p[kPivots].pointers, p[kB].pointers,
                                     p[kB].ld, p[kInfo], a.batch, queue);
  };
  return routine;
}

Routine getri() {
  Routine routine = described({Method::kLu, false, false, true},
                              {"sgetri_outofplace_batched", "dgetri_outofplace_batched",
                               "cgetri_outofplace_batched", "zgetri_outofplace_batched"},
                              "pad batch");
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sgetri_outofplace_batched, magma_dgetri_outofplace_batched,
                magma_cgetri_outofplace_batched,
                magma_zgetri_outofplace_batched)(a.m, p[kA].pointers, p[kA].ld, p[kPivots].pointers,
                                                 p[kB].pointers, p[kB].ld, p[kInfo], a.batch, queue);
  };
  return routine;
}

Routine potrf() {
  Routine routine = described({Method::kCholesky, true, false},
                              {"spotrf_batched", "dpotrf_batched", "cpotrf_batched", "zpotrf_batched"},
                              "lower upper pad batch");
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_spotrf_batched, magma_dpotrf_batched, magma_cpotrf_batched,
                magma_zpotrf_batched)(a.uplo, a.m, p[kA].pointers, p[kA].ld, p[kInfo], a.batch, queue);
  };
  return routine;
}

Routine potrs() {
  Routine routine = described({Method::kCholesky, false, true},
                              {"spotrs_batched", "dpotrs_batched", "cpotrs_batched", "zpotrs_batched"},
                              "lower upper pad batch");
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_spotrs_batched, magma_dpotrs_batched, magma_cpotrs_batched,
                magma_zpotrs_batched)(a.uplo, a.m, a.n, p[kA].pointers, p[kA].ld, p[kB].pointers, p[kB].ld,
                                      a.batch, queue);
  };
  return routine;
}

Routine posv() {
  Routine routine = described({Method::kCholesky, true, true},
                              {"sposv_batched", "dposv_batched", "cposv_batched", "zposv_batched"},
                              "lower upper pad batch");
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sposv_batched, magma_dposv_batched, magma_cposv_batched,
                magma_zposv_batched)(a.uplo, a.m, a.n, p[kA].pointers, p[kA].ld, p[kB].pointers, p[kB].ld,
                                     p[kInfo], a.batch, queue);
  };
  return routine;
}

const Registry<Routine> kRegistered([] {
  return std::vector{getrf(), getrs(), gesv(), getri(), potrf(), potrs(), posv()};
});

}  // namespace
}  // namespace batched
}  // namespace pumice::test
