// Hermitian eigenproblems. The arrays are A, any B, any count of eigenvalues, and the eigenvalues. A range's
// reference finds all of them.
#include <array>

#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SD_CZ(, syevd_, heevd_), SD_CZ(, sygst_, hegst_), SD_CZ(, sygvd_, hegvd_), zhegv_;

namespace {

Shape hermitian(const Arguments& a) { return triangle(a, a.n, Content::kHermitian); }

// Against the QR algorithm's, in double precision. It also finds whether a range has too many or too few.
double values_residual(const Arguments& a, const WideMatrix& left, const WideMatrix& right,
                       const WideMatrix& w) {
  std::vector<double> all(a.n + 1);
  const WideMatrix work(blocked(a.n), 2);
  const magma_int_t ld = left.place().ld;
  wide_lapack(zhegv_)(a.itype, MagmaNoVec, MagmaLower, a.n, WideMatrix(left).place(), ld,
                      WideMatrix(right).place(), ld, all.data(), work.place(), work.rows(), &work(0, 1));
  const auto negative = std::count_if(all.begin(), all.end(), [](double value) { return value < 0; });
  if (a.range == MagmaRangeV && w.columns() != negative) return kInf;
  return departure(a, {1, a.n, [&](int64_t /*i*/, int64_t j) { return all[j]; }},
                   {1, a.n, [&](int64_t /*i*/, int64_t j) { return j < w.columns() ? w(0, j) : all[j]; }});
}

// Of the problem of type a.itype, with its vectors' normalisation.
double vectors_residual(const Arguments& a, const WideMatrix& left, const WideMatrix& right,
                        const WideMatrix& w, const WideMatrix& z) {
  for (magma_int_t j = 1; j < w.columns(); ++j) {
    if (w(0, j).real() < w(0, j - 1).real()) return kInf;
  }
  const WideMatrix zw(a.n, z.columns(), [&](int64_t i, int64_t j) { return z(i, j) * w(0, j); });
  const double scale = left.norm() * z.norm();
  const double equation =
      a.itype == 1 ? scaled(a, (left * z) - (right * zw), scale)
                   : scaled(a, ((a.itype == 2 ? left * right : right * left) * z) - zw, scale * right.norm());
  // In type 3, B^-1 Z W = A Z, so Z^H A Z = W stands for the normalisation unless all the vectors are there.
  const WideMatrix identity = WideMatrix::identity(z.columns());
  const auto departs = [&](const WideMatrix& wanted, const WideMatrix& got, double size) {
    return scaled(a, (wanted - got).corner(a.n, a.n), size);
  };
  if (a.itype != 3) return std::max(equation, departs(identity, z.adjoint() * right * z, 1));
  if (z.columns() == a.n) return std::max(equation, departure(a, right, z * z.adjoint()));
  const WideMatrix diagonal(z.columns(), z.columns(),
                            [&](int64_t i, int64_t j) { return identity(i, j) * w(0, j); });
  return std::max(equation, departs(diagonal, z.adjoint() * left * z, scale * z.norm()));
}

// The letters of a routine's name: g for generalised, x for a range, and the suffixes.
enum Variant : unsigned { kPlain = 0, kG = 1, kX = 2, kGpu = 4, kM = 8 };

// Of the least sizes that LAPACK documents.
void add_workspaces(const Arguments& a, std::vector<Parameter>& parameters) {
  const int64_t n = a.n;
  const bool complex = a.precision.is_complex();
  const auto add = [&](int64_t for_values, int64_t for_vectors) {
    const int64_t least = n <= 1 ? 1 : a.jobz == MagmaVec ? for_vectors : for_values;
    parameters.push_back(workspace(least, least + blocked(a.n)));
  };
  if (complex) add(n + 1, (2 * n) + (n * n));
  add(complex ? n : (2 * n) + 1, 1 + ((complex ? 5 : 6) * n) + (2 * n * n));
  add(1, 3 + (5 * n));
}

// From here on a.n is the order and a.k the last index wanted. The cost is by convention: what the vectors
// really cost depends on the matrix.
Description eigenproblem(unsigned variant, Arguments& a) {
  const auto is = [variant](Variant letter) { return (variant & letter) != 0; };
  if (!is(kG)) a.itype = 1;
  if (!is(kX)) a.range = MagmaRangeAll;
  const magma_int_t order = is(kX) ? a.m : a.n;
  a.k = a.range == MagmaRangeI ? std::min(order, std::max<magma_int_t>(a.n, 1)) : order;
  a.n = order;
  std::vector<Parameter> parameters;
  const auto add = [&](bool wanted, std::initializer_list<Parameter> some) {
    if (wanted) parameters.insert(parameters.end(), some);
  };
  const auto index = [&](magma_int_t value) {
    return for_us(a.range == MagmaRangeI ? Parameter(value) : unchecked(value));
  };
  const magma_int_t ld = hermitian(a).ld;
  add(is(kM), {for_us(magma_int_t{2})});
  add(is(kG), {a.itype});
  add(true, {a.jobz});
  add(is(kX), {for_us(a.range)});
  add(true,
      {a.uplo, a.n, hermitian(a).with(&Shape::writes, a.jobz == MagmaVec ? Writes::kAll : Writes::kPart)});
  add(is(kG), {triangle(a, a.n, Content::kPositiveDefinite)});
  add(is(kX), {for_us(Scalar(-kInf)), for_us(Scalar(0)), index(1), index(a.k),
               for_us(bare(packed(a, 1, Content::kIntegers).host()))});
  add(true, {bare(packed(a, a.n).real().host())});
  add(is(kGpu), {for_us(nullptr), for_us({ld, ld - 1})});
  add_workspaces(a, parameters);
  const auto residual = [a, is](const Widened& before, const Widened& after) {
    const size_t last = after.shapes.size() - 1;
    const auto count = is(kX) ? static_cast<magma_int_t>(after.entry(last - 1, 0, 0).real()) : a.n;
    if (a.range != MagmaRangeV && count != a.k) return kInf;
    const WideMatrix left = before[0].hermitian(a.uplo);
    const WideMatrix right = is(kG) ? before[1].hermitian(a.uplo) : WideMatrix::identity(a.n);
    const WideMatrix w = after[last].corner(1, count);
    return std::max(
        {is(kG) ? cholesky_residual(a, before[1], after[1]) : 0,
         a.jobz == MagmaNoVec || a.range != MagmaRangeAll ? values_residual(a, left, right, w) : 0,
         a.jobz == MagmaVec ? vectors_residual(a, left, right, w, after[0].corner(a.n, count)) : 0});
  };
  return {parameters, cubic_cost(a.n, a.jobz == MagmaVec ? 2 : 2.0 / 3), residual, {}, true};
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

Routine row(const Forms& forms, unsigned variant, const Forms& two_stages = {}) {
  constexpr std::array kFlags{"jobz lower upper pad", "itype jobz lower upper pad",
                              "jobz range lower upper pad", "itype jobz range lower upper pad"};
  Family family = factorisations();
  if ((variant & kM) != 0) family.large_sizes.clear();
  return {forms,
          family,
          (variant & kX) != 0 ? 2 : 1,
          kFlags.at(variant & (kG | kX)),
          [variant](Arguments& a) { return eigenproblem(variant, a); },
          (variant & kG) != 0 ? Reference{SD_CZ(, sygvd_, hegvd_)} : Reference{SD_CZ(, syevd_, heevd_)},
          two_stages};
}

#define SY_HE(stem) NAMED(SD_CZ(magma_, sy##stem, he##stem))

const Registry<Routine> kRegistered([] {
  return std::vector<Routine>{row(SY_HE(evd), kPlain),
                              row(SY_HE(evd_gpu), kGpu),
                              row(SY_HE(evd_m), kM),
                              row(SY_HE(evdx), kX, SY_HE(evdx_2stage)),
                              row(SY_HE(evdx_gpu), kX | kGpu),
                              row(SY_HE(evdx_m), kX | kM, SY_HE(evdx_2stage_m)),
                              row(SY_HE(gvd), kG),
                              row(SY_HE(gvd_m), kG | kM),
                              row(SY_HE(gvdx), kG | kX, SY_HE(gvdx_2stage)),
                              row(SY_HE(gvdx_m), kG | kX | kM, SY_HE(gvdx_2stage_m)),
                              {SY_HE(gst_gpu),
                               factorisations(),
                               1,
                               "itype lower upper pad",
                               hegst,
                               {SD_CZ(, sygst_, hegst_)},
                               SY_HE(gst)}};
});

}  // namespace
}  // namespace pumice::test
