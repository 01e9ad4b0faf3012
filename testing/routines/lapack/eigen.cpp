// Hermitian eigenproblems. Array 0 is A, and the last holds the eigenvalues.
#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SD_CZ(, syevd_, heevd_), SD_CZ(, sygst_, hegst_), SD_CZ(, sygvd_, hegvd_), zhegv_;

namespace {

Shape hermitian(const Arguments& a) { return triangle(a, a.n, Content::kHermitian); }
Shape vectors(const Arguments& a) {
  return hermitian(a).with(&Shape::writes, a.jobz == MagmaVec ? Writes::kAll : Writes::kPart);
}
Parameter values(const Arguments& a) { return bare(packed(a, a.n).real().host()); }

// Against the QR algorithm's, in double precision.
double values_residual(const Arguments& a, WideMatrix left, WideMatrix right, const WideMatrix& w) {
  std::vector<double> wanted(a.n + 1);
  const WideMatrix work(blocked(a.n), 2);
  const magma_int_t ld = left.place().ld;
  wide_lapack(zhegv_)(a.itype, MagmaNoVec, MagmaLower, a.n, left.place(), ld, right.place(), ld,
                      wanted.data(), work.place(), work.rows(), &work(0, 1));
  return departure(a, {1, a.n, [&](int64_t /*i*/, int64_t j) { return wanted[j]; }}, w);
}

// Of the problem of type a.itype, with its vectors' normalisation.
double eigen_residual(const Arguments& a, const WideMatrix& right, const Widened& before,
                      const Widened& after) {
  const WideMatrix left = before[0].hermitian(a.uplo);
  const WideMatrix w = after[after.shapes.size() - 1];
  if (a.jobz == MagmaNoVec) return values_residual(a, left, right, w);
  for (magma_int_t j = 1; j < a.n; ++j) {
    if (w(0, j).real() < w(0, j - 1).real()) return kInf;
  }
  const WideMatrix z = after[0];
  const WideMatrix zw(a.n, a.n, [&](int64_t i, int64_t j) { return z(i, j) * w(0, j); });
  const double scale = left.norm() * z.norm();
  const double equation =
      a.itype == 1 ? scaled(a, (left * z) - (right * zw), scale)
                   : scaled(a, ((a.itype == 2 ? left * right : right * left) * z) - zw, scale * right.norm());
  return std::max(equation, a.itype == 3 ? departure(a, right, z * z.adjoint())
                                         : departure(a, WideMatrix::identity(a.n), z.adjoint() * right * z));
}

// Adds the workspaces, of the least sizes that LAPACK documents. The cost is by convention: what the vectors
// really cost depends on the matrix.
Description eigenproblem(const Arguments& a, std::vector<Parameter> parameters,
                         const decltype(Description::residual)& residual) {
  const int64_t n = a.n;
  const bool complex = a.precision.is_complex();
  const auto add = [&](int64_t for_values, int64_t for_vectors) {
    const int64_t least = n <= 1 ? 1 : a.jobz == MagmaVec ? for_vectors : for_values;
    parameters.push_back(workspace(least, least + blocked(a.n)));
  };
  if (complex) add(n + 1, (2 * n) + (n * n));
  add(complex ? n : (2 * n) + 1, 1 + ((complex ? 5 : 6) * n) + (2 * n * n));
  add(1, 3 + (5 * n));
  return {parameters, cubic_cost(a.n, a.jobz == MagmaVec ? 2 : 2.0 / 3), residual};
}

template <bool kTakesHostCopy>
Description heevd(Arguments& a) {
  a.itype = 1;
  std::vector<Parameter> parameters{a.jobz, a.uplo, a.n, vectors(a), values(a)};
  const magma_int_t ld = hermitian(a).ld;
  if (kTakesHostCopy) parameters.insert(parameters.end(), {for_us(nullptr), for_us({ld, ld - 1})});
  return eigenproblem(a, parameters, [a](const Widened& before, const Widened& after) {
    return eigen_residual(a, WideMatrix::identity(a.n), before, after);
  });
}

Description hegvd(const Arguments& a) {
  const Shape b = triangle(a, a.n, Content::kPositiveDefinite);
  return eigenproblem(a, {a.itype, a.jobz, a.uplo, a.n, vectors(a), b, values(a)},
                      [a](const Widened& before, const Widened& after) {
                        return std::max(eigen_residual(a, before[1].hermitian(a.uplo), before, after),
                                        cholesky_residual(a, before[1], after[1]));
                      });
}

Description hegst(const Arguments& a) {
  return {{a.itype, a.uplo, a.n, hermitian(a), triangle(a, a.n, Content::kCholeskyFactor).input()},
          cubic_cost(a.n, 0.5),
          [a](const Widened& before, const Widened& after) {
            const WideMatrix l = cholesky_factor(before[1], a.uplo);
            const WideMatrix given = before[0].hermitian(a.uplo);
            const WideMatrix c = after[0].hermitian(a.uplo);
            return a.itype == 1 ? departure(a, given, l * c * l.adjoint())
                                : departure(a, c, l.adjoint() * given * l);
          }};
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SD_CZ(magma_, syevd, heevd)), factorisations(), 1, "jobz lower upper pad", heevd<false>,
     {SD_CZ(, syevd_, heevd_)}},
    {NAMED(SD_CZ(magma_, syevd_gpu, heevd_gpu)), factorisations(), 1, "jobz lower upper pad", heevd<true>,
     {SD_CZ(, syevd_, heevd_)}},
    {NAMED(SD_CZ(magma_, sygst_gpu, hegst_gpu)), factorisations(), 1, "itype lower upper pad", hegst,
     {SD_CZ(, sygst_, hegst_)}},
    {NAMED(SD_CZ(magma_, sygvd, hegvd)), factorisations(), 1, "itype jobz lower upper pad", hegvd,
     {SD_CZ(, sygvd_, hegvd_)}}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
