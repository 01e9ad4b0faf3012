// The eigenproblem of a general matrix, and QR with column pivots. Array 0 is A.
#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, geev_), SDCZ(, geqp3_), zungqr_;

namespace {

using Entry = WideMatrix::Entry;

// ||A V - V W||, and how far each vector's norm is from 1. A real problem stores a conjugate pair's vectors
// as two columns, the real and the imaginary part.
double vectors_residual(const Arguments& a, const WideMatrix& left, const WideMatrix& stored,
                        const WideMatrix& w, bool conjugates) {
  const WideMatrix v(a.n, a.n, [&](int64_t i, int64_t j) -> Entry {
    if (a.precision.is_complex() || w(0, j).imag() == 0) return stored(i, j);
    if (w(0, j).imag() > 0) return {stored(i, j).real(), stored(i, j + 1).real()};
    return {stored(i, j - 1).real(), -stored(i, j).real()};
  });
  const WideMatrix vw(
      a.n, a.n, [&](int64_t i, int64_t j) { return v(i, j) * (conjugates ? std::conj(w(0, j)) : w(0, j)); });
  const WideMatrix gram = v.adjoint() * v;
  return std::max(solve_residual(a, left, v, vw),
                  scaled(a, {1, a.n, [&](int64_t /*i*/, int64_t j) { return gram(j, j) - 1.0; }}, 1));
}

// The sums of the eigenvalues and of their squares are traces, however sensitive each one is.
double traces_residual(const Arguments& a, const WideMatrix& given, const WideMatrix& w) {
  const WideMatrix squared = given * given;
  const double norm = given.frobenius_norm();
  WideMatrix errors(1, std::max<magma_int_t>(a.n, 2));
  for (int64_t j = 0; j < a.n; ++j) {
    errors(0, 0) += (given(j, j) - w(0, j)) * norm;
    errors(0, 1) += (squared(j, j) - (w(0, j) * w(0, j))) / 2.0;
  }
  return scaled(a, errors, norm * norm);
}

// jobz asks for the right vectors, and the left side for the left ones.
Description geev(const Arguments& a) {
  const bool complex = a.precision.is_complex();
  const magma_vec_t jobvl = a.side == MagmaLeft ? MagmaVec : MagmaNoVec;
  std::vector<Parameter> parameters{jobvl, a.jobz, a.n, square(a, a.n), bare(packed(a, a.n).host())};
  if (!complex) parameters.push_back(parameters.back());
  for (const magma_vec_t job : {jobvl, a.jobz}) {
    if (job == MagmaVec) parameters.emplace_back(square(a, a.n));
    if (job == MagmaNoVec) parameters.insert(parameters.end(), {Parameter(nullptr), Parameter(1, 0)});
  }
  parameters.push_back(workspace(1, int64_t{2} * blocked(a.n)));
  if (complex) parameters.push_back(unchecked(bare(packed(a, a.n + 1, Content::kWorkspace).host())));
  const auto residual = [a, complex, jobvl](const Widened& before, const Widened& after) {
    const WideMatrix w(1, a.n, [&](int64_t /*i*/, int64_t j) {
      return complex ? after.entry(1, 0, j) : Entry(after.entry(1, 0, j).real(), after.entry(2, 0, j).real());
    });
    size_t next = complex ? 2 : 3;
    double worst = traces_residual(a, before[0], w);
    if (jobvl == MagmaVec)
      worst = std::max(worst, vectors_residual(a, before[0].adjoint(), after[next++], w, true));
    return a.jobz == MagmaVec ? std::max(worst, vectors_residual(a, before[0], after[next], w, false))
                              : worst;
  };
  return {parameters, cubic_cost(a.n, 12.5), residual, {}, false};
}

Description geqp3(const Arguments& a) {
  const magma_int_t k = std::min(a.m, a.n);
  std::vector<Parameter> parameters{a.m,
                                    a.n,
                                    matrix(a, a.m, a.n),
                                    bare(packed(a, a.n, Content::kIntegers).host()),
                                    bare(packed(a, k)),
                                    for_us(nullptr),
                                    for_us({1, 0}),
                                    for_lapack(workspace(0, int64_t{2} * blocked(a.n)))};
  if (a.precision.is_complex())
    parameters.push_back(unchecked(bare(packed(a, a.n + 1, Content::kWorkspace).host())));
  const auto residual = [a, k](const Widened& before, const Widened& after) {
    if (k == 0) return 0.0;
    const WideMatrix r = after[0].corner(k, a.n).triangle(MagmaUpper);
    // The norms that choose the pivots are updated, and so lose up to half their digits.
    for (int64_t j = 1; j < k; ++j) {
      if (std::abs(r(j, j)) > 1.01 * std::abs(r(j - 1, j - 1))) return kInf;
    }
    const WideMatrix q = after[0].corner(a.m, k);
    const WideMatrix work(blocked(k), 1);
    wide_lapack(zungqr_)(a.m, k, k, q.place(), a.m, after[2].place(), work.place(), work.rows());
    const WideMatrix permutation(a.n, a.n, [&](int64_t i, int64_t j) {
      return after.entry(1, 0, j).real() == static_cast<double>(i + 1) ? 1.0 : 0.0;
    });
    return departure(a, before[0], q * r * permutation.adjoint());
  };
  const auto free_columns = [a](const Places& p) { std::fill_n(static_cast<magma_int_t*>(p[1]), a.n, 0); };
  return {parameters, dense_cost(a.m, a.n, 1.0 * k * k * (std::max(a.m, a.n) - (k / 3.0))), residual,
          free_columns, false};
}

// The large sizes pass LAPACK's orders for blocks and for aggressive deflation.
Family general_eigenproblems() {
  Family family = factorisations();
  family.large_sizes = {{80, 80, 80}};
  family.small_cases = 16;
  family.tester_sizes = "256:2048:x2";
  return family;
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magma_, geev)), general_eigenproblems(), 1, "jobz side pad", geev, {SDCZ(, geev_)},
     NAMED(SDCZ(magma_, geev_m))},
    {NAMED(SDCZ(magma_, geqp3_gpu)), factorisations(), 2, "pad", geqp3, {SDCZ(, geqp3_)},
     NAMED(SDCZ(magma_, geqp3))}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
