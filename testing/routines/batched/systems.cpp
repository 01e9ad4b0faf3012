// Batched factorisations and solves. A solve's size is its order and its number of right-hand sides.
#include "testing/routines/batched/systems.hpp"

#include <algorithm>
#include <cmath>

#include "testing/routines/batched/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, getrf_), SDCZ(, getrs_), SDCZ(, getri_), SDCZ(, potrf_), SDCZ(, potrs_),
    SDCZ(, lacpy_), SDCZ(, trsm_);

namespace batched {
namespace {

// What a routine does. Once it is described, A is m by k and B is m by n.
struct Steps {
  bool is_lu;  // or else Cholesky
  bool factors;
  bool solves;
  bool inverts = false;

  [[nodiscard]] bool has_info() const { return factors || inverts; }
  [[nodiscard]] bool is_getrf() const { return is_lu && !solves && !inverts; }
};

constexpr Steps kGetrf{true, true, false};
constexpr Steps kGetrs{true, false, true};
constexpr Steps kGesv{true, true, true};
constexpr Steps kGetri{true, false, false, true};
constexpr Steps kPotrf{false, true, false};
constexpr Steps kPotrs{false, false, true};
constexpr Steps kPosv{false, true, true};

magma_int_t factor(Steps steps, const Arguments& a, const Places& p) {
  return steps.is_lu ? lapack(a.precision, SDCZ(, getrf_))(a.m, a.k, p[kA], p[kA].ld, p[kPivots])
                     : lapack(a.precision, SDCZ(, potrf_))(a.uplo, a.m, p[kA], p[kA].ld);
}

template <const Steps& kSteps>
void run_lapack(const Arguments& a, const Places& p) {
  magma_int_t info = kSteps.factors ? factor(kSteps, a, p) : 0;
  if (kSteps.inverts && a.m > 0) {
    thread_local Bytes work;
    const magma_int_t entries = 64 * a.m;
    work.resize(entries * a.precision.element_bytes());
    fortran(a.precision, SDCZ(, lacpy_))(MagmaFull, a.m, a.m, p[kA], p[kA].ld, p[kB], p[kB].ld);
    info = lapack(a.precision, SDCZ(, getri_))(a.m, p[kB], p[kB].ld, p[kPivots], work.data(), entries);
  } else if (kSteps.solves && info == 0 && kSteps.is_lu) {
    lapack(a.precision, SDCZ(, getrs_))(a.transa, a.m, a.n, p[kA], p[kA].ld, p[kPivots], p[kB], p[kB].ld);
  } else if (kSteps.solves && info == 0) {
    lapack(a.precision, SDCZ(, potrs_))(a.uplo, a.m, a.n, p[kA], p[kA].ld, p[kB], p[kB].ld);
  }
  if (kSteps.has_info()) *static_cast<magma_int_t*>(p[kInfo]) = info;
}

double residual(Steps steps, const Arguments& a, const Widened& before, const Widened& after) {
  if (steps.has_info() && after.entry(kInfo, 0, 0) != 0.0) return kInf;
  if (std::min(a.m, a.k) == 0) return 0;
  if (steps.factors && steps.solves && a.n == 0) return (after[kA] - before[kA]).norm() == 0 ? 0 : kInf;
  const double largest = std::sqrt(a.precision.parts * (1 + std::ldexp(16, -a.precision.digits)));
  const WideMatrix product =
      steps.is_lu ? from_lu(after[kA], after[kPivots], largest) : from_cholesky(after[kA], a.uplo);
  const WideMatrix given = !steps.factors ? product : steps.is_lu ? before[kA] : before[kA].hermitian(a.uplo);
  // A Frobenius norm of errors that are about as large as LAPACK's grows like the root of the order.
  const double unit = std::ldexp(std::sqrt(std::max(a.m, a.k)) * given.frobenius_norm(), -a.precision.digits);
  const double error = (product - given).frobenius_norm() / unit;
  if (a.n == 0) return error;
  const WideMatrix x = after[kB];
  const WideMatrix b = steps.inverts ? WideMatrix::identity(a.m) : before[kB];
  return error + (((given.op(a.transa) * x) - b).frobenius_norm() / (unit * x.frobenius_norm()));
}

Description describe(Steps steps, Arguments& a) {
  const bool has_b = steps.solves || steps.inverts;
  if (!steps.solves && !steps.is_getrf()) a.m = a.n;
  a.k = steps.is_getrf() ? a.n : a.m;
  if (!has_b) a.n = 0;
  const magma_int_t pivots = std::min(a.m, a.k);

  const Content definite = steps.factors ? Content::kPositiveDefinite : Content::kCholeskyFactor;
  const auto factors = [&](const Shape& shape) { return steps.factors ? shape : shape.input(); };
  const auto bare_if = [&](bool passed, const Shape& shape) { return passed ? bare(shape) : omitted(shape); };
  Description description{
      {!steps.is_lu                     ? a.uplo
       : steps.solves && !steps.factors ? a.transa
                                        : Parameter(),
       a.m,
       steps.is_getrf() ? a.k
       : steps.solves   ? a.n
                        : Parameter(),
       listed(factors(steps.is_lu ? matrix(a, a.m, a.k) : square(a, a.m, definite).only(a.uplo))),
       listed(bare_if(steps.is_lu, factors(packed(a, steps.is_lu ? pivots : 0, Content::kIntegers)))),
       has_b ? listed(matrix(a, a.m, a.n)) : omitted(matrix(a, a.m, 0)),
       bare_if(steps.has_info(), packed(a, steps.has_info() ? 1 : 0, Content::kIntegers)), a.batch},
      {}};

  const double entries = steps.is_lu ? 1.0 * a.m * a.k : 0.5 * a.m * (a.m + 1);
  const double to_factor =
      (steps.is_lu ? 1 : 0.5) * pivots * pivots * (std::max(a.m, a.k) - (pivots / 3.0)) / 2;
  description.cost = {((steps.factors ? 2 : 1) * entries) + ((steps.inverts ? 1.0 : 2.0) * a.m * a.n),
                      1.0 * a.m, (steps.factors ? to_factor : 0) + (1.0 * a.m * a.m * a.n)};
  description.residual = [=](const Widened& before, const Widened& after) {
    return residual(steps, a, before, after);
  };
  if (steps.is_lu && !steps.factors) description.initialise = [=](const Places& p) { factor(steps, a, p); };
  return description;
}

template <const Steps& kSteps>
Routine row(const Forms& forms, const char* flags) {
  Family family = batch_family({{99, 99}});
  family.spoils_input = !kSteps.inverts;
  if (kSteps.is_getrf()) family.large_sizes = {{99, 99}, {300, 19}, {19, 300}};
  if (kSteps.solves) {
    family.large_sizes = {{99, 3}, {140, 1}};
    family.tester_sizes = "2:64:x2,1";
  }
  const int dimensions = kSteps.solves || kSteps.is_getrf() ? 2 : 1;
  return {
      forms, family, dimensions, flags, [](Arguments& a) { return describe(kSteps, a); }, run_lapack<kSteps>};
}

// A dominant diagonal needs no exchanges, so LAPACK's factors are the same.
Description getrf_nopiv(const Arguments& a) {
  const double steps = std::min(a.m, a.n);
  return {{a.m, a.n, listed(matrix(a, a.m, a.n, Content::kPositiveDefinite)),
           bare(packed(a, 1, Content::kIntegers)), a.batch},
          {2.0 * a.m * a.n, steps, a.m * steps * a.n / 3}};
}

void getrf_without_exchanges(const Arguments& a, const Places& p) {
  std::vector<magma_int_t> pivots(std::min(a.m, a.n));
  *static_cast<magma_int_t*>(p[1]) =
      lapack(a.precision, SDCZ(, getrf_))(a.m, a.n, p[0], p[0].ld, pivots.data());
}

Description trsm(const Arguments& a) {
  const magma_int_t order = a.side == MagmaLeft ? a.m : a.n;
  return {
      {a.side, a.uplo, a.transa, a.diag, a.m, a.n, a.alpha,
       listed(square(a, order, Content::kTriangular).input()), listed(matrix(a, a.m, a.n)), for_us(a.batch)},
      {(2.0 * a.m * a.n) + (0.5 * order * order), 1 + (0.5 * order), 0.5 * a.m * a.n * order}};
}

const Registry<Routine> kRegistered([] {
  Family in_place = batch_family({{99, 70}});
  in_place.spoils_input = true;
  return std::vector{Routine{NAMED(SDCZ(magma_, getrf_nopiv_batched)), in_place, 2, "pad batch", getrf_nopiv,
                             getrf_without_exchanges},
                     Routine{NAMED(SDCZ(magmablas_, trsm_batched)),
                             in_place,
                             2,
                             "side lower upper transa diag pad batch",
                             trsm,
                             {SDCZ(, trsm_)}},
                     row<kGetrf>(NAMED(SDCZ(magma_, getrf_batched)), "pad batch"),
                     row<kGetrs>(NAMED(SDCZ(magma_, getrs_batched)), "transa pad batch"),
                     row<kGesv>(NAMED(SDCZ(magma_, gesv_batched)), "pad batch"),
                     row<kGetri>(NAMED(SDCZ(magma_, getri_outofplace_batched)), "pad batch"),
                     row<kPotrf>(NAMED(SDCZ(magma_, potrf_batched)), "lower upper pad batch"),
                     row<kPotrs>(NAMED(SDCZ(magma_, potrs_batched)), "lower upper pad batch"),
                     row<kPosv>(NAMED(SDCZ(magma_, posv_batched)), "lower upper pad batch")};
});

}  // namespace
}  // namespace batched
}  // namespace pumice::test
