// The SVD, least squares on it, and the batched forms of it, heevd and QR. Array 0 is A. In an SVD it is
// followed by the values, U and VT or V. A batch's last array is its info.
#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, gesvd_), SDCZ(, gesdd_), SDCZ(, gelsd_), SDCZ(, geqrf_), SDCZ(, lacpy_),
    SD_CZ(, orgqr_, ungqr_), SD_CZ(, syevd_, heevd_);

namespace {

using Entry = WideMatrix::Entry;

// LAPACK's work, rwork or iwork, or a copy of a matrix, kept from one call to the next.
Place room(size_t which, int64_t entries) {
  thread_local std::array<Bytes, 5> rooms;
  Bytes& bytes = rooms.at(which);
  bytes.resize(std::max(bytes.size(), static_cast<size_t>(entries + 1) * sizeof(Entry)));
  return {bytes.data()};
}

magma_int_t ample(const Arguments& a) {
  const magma_int_t order = std::min(a.m, a.n);
  return (5 * order * order) + blocked(a.m + a.n) + (256 * (order + a.k));
}

// Its norm, but no less than the precision's least normal number: below that, the values cannot be exact.
double unit_of(const Arguments& a, const WideMatrix& given) {
  return std::max(given.norm(), a.precision.is_single() ? 0x1p-126 : 0x1p-1022);
}

WideMatrix divided(const WideMatrix& x, double unit) {
  return {x.rows(), x.columns(), [&](int64_t i, int64_t j) { return x(i, j) / unit; }};
}

double unitarity(const Arguments& a, const WideMatrix& q) {
  return scaled(a, (WideMatrix::identity(q.columns()) - (q.adjoint() * q)).corner(q.rows(), q.columns()), 1);
}

// Against the QR algorithm's in double precision, which also says whether they fall.
double values_error(const Arguments& a, const WideMatrix& original, const WideMatrix& s) {
  const WideMatrix given = original.corner(a.m, a.n);  // a copy for LAPACK to destroy
  std::vector<double> wanted(s.columns() + 1);
  const magma_int_t one = 1;
  wide_lapack(zgesvd_)(MagmaNoVec, MagmaNoVec, a.m, a.n, given.place(), given.place().ld, wanted.data(),
                       room(0, 0), one, room(0, 0), one, room(1, ample(a)), ample(a), room(2, ample(a)));
  for (magma_int_t j = 1; j < s.columns(); ++j) {
    if (s(0, j).real() > s(0, j - 1).real() || s(0, j).real() < 0) return kInf;
  }
  return scaled(a,
                (WideMatrix(1, s.columns(), [&](int64_t /*i*/, int64_t j) { return wanted[j]; }) - s)
                    .corner(1, std::max(a.m, a.n)),
                1);
}

// One side's vectors: A^H U has orthogonal columns of the values' lengths. A side that is not wanted has
// none.
double svd_residual(const Arguments& a, const WideMatrix& original, const WideMatrix& values,
                    const WideMatrix& u, const WideMatrix& v) {
  const magma_int_t order = std::min(a.m, a.n);
  if (order == 0) return 0;
  const double unit = unit_of(a, original);
  const WideMatrix given = divided(original, unit);
  const WideMatrix s = divided(values, unit);
  const WideMatrix sigma(order, order, [&](int64_t i, int64_t j) { return i == j ? s(0, j) : 0; });
  const double error = std::max({values_error(a, given, s), unitarity(a, u), unitarity(a, v)});
  if (u.columns() > 0 && v.columns() > 0)
    return std::max(error,
                    scaled(a, given - (u.corner(a.m, order) * sigma * v.corner(a.n, order).adjoint()), 1));
  if (u.columns() + v.columns() == 0) return error;
  const WideMatrix image =
      u.columns() > 0 ? given.adjoint() * u.corner(a.m, order) : given * v.corner(a.n, order);
  return std::max(error, scaled(a, ((image.adjoint() * image) - (sigma * sigma)).corner(a.m, a.n), 1));
}

magma_int_t columns_for(const Arguments& a, magma_vec_t job, magma_int_t all) {
  return job == MagmaAllVec ? all : job == MagmaSomeVec || job == MagmaVec ? std::min(a.m, a.n) : 0;
}

// An array that is not wanted may be NULL, and any positive leading dimension will do.
Parameter result(const Arguments& a, magma_int_t rows, magma_int_t columns) {
  if (rows > 0 && columns > 0) return matrix(a, rows, columns);
  Parameter unused(matrix(a, rows, columns));
  for (Actual& actual : unused.actuals) actual.illegal.reset();
  return unused;
}

// By convention, Golub and Van Loan's count for a thin SVD.
Cost svd_cost(const Arguments& a) {
  const double order = std::min(a.m, a.n);
  const bool has_vectors = a.jobu != MagmaNoVec || a.jobvt != MagmaNoVec;
  return dense_cost(
      a.m, a.n,
      order * order * (has_vectors ? (3.0 * std::max(a.m, a.n)) + (10 * order) : std::max(a.m, a.n) + order));
}

Description svd(const Arguments& a, std::vector<Parameter> parameters, int unused_arrays) {
  const magma_int_t order = std::min(a.m, a.n);
  parameters.insert(parameters.end(), {a.m, a.n, matrix(a, a.m, a.n), bare(packed(a, order).real().host()),
                                       result(a, a.m, columns_for(a, a.jobu, a.m)),
                                       result(a, columns_for(a, a.jobvt, a.n), a.n), workspace(1, 1)});
  parameters.insert(parameters.end(), unused_arrays + a.precision.parts - 1, nullptr);
  return {parameters,
          svd_cost(a),
          [a, order](const Widened& before, const Widened& after) {
            return svd_residual(
                a, before[0], after[1], a.jobu == MagmaOverwriteVec ? after[0].corner(a.m, order) : after[2],
                (a.jobvt == MagmaOverwriteVec ? after[0].corner(order, a.n) : after[3]).adjoint());
          },
          {},
          true};
}

Description gesvd(Arguments& a) {
  if (a.jobu == MagmaOverwriteVec && a.jobvt == MagmaOverwriteVec) a.jobvt = MagmaSomeVec;
  return svd(a, {a.jobu, a.jobvt}, 0);
}

magma_vec_t jobz_of(const Arguments& a) { return a.m >= a.n ? a.jobu : a.jobvt; }

Description gesdd(Arguments& a) {
  if (a.jobvt != MagmaOverwriteVec) a.jobvt = a.jobu;
  if (a.jobvt == MagmaOverwriteVec)
    std::tie(a.jobu, a.jobvt) =
        a.m >= a.n ? std::pair(MagmaOverwriteVec, MagmaAllVec) : std::pair(MagmaAllVec, MagmaOverwriteVec);
  return svd(a, {jobz_of(a)}, 1);
}

void lapack_gesvd(const Arguments& a, const Places& p) {
  const auto call = [&](const auto&... rwork) {
    lapack(a.precision, SDCZ(, gesvd_))(a.jobu, a.jobvt, a.m, a.n, p[0], p[0].ld, p[1], p[2], p[2].ld, p[3],
                                        p[3].ld, room(0, ample(a)), ample(a), rwork...);
  };
  a.precision.is_complex() ? call(room(1, ample(a))) : call();
}

void lapack_gesdd(const Arguments& a, const Places& p) {
  const int64_t reals = ample(a) + (int64_t{a.m} * a.n);
  const auto call = [&](const auto&... rwork) {
    lapack(a.precision, SDCZ(, gesdd_))(jobz_of(a), a.m, a.n, p[0], p[0].ld, p[1], p[2], p[2].ld, p[3],
                                        p[3].ld, room(0, ample(a)), ample(a), rwork...,
                                        room(2, 8 * int64_t{a.n}));
  };
  a.precision.is_complex() ? call(room(1, reals)) : call();
}

// Arrays 1 to 3 are B, the values and the rank. A random matrix has full rank.
Description gelsd(const Arguments& a) {
  const magma_int_t order = std::min(a.m, a.n);
  return {{a.m, a.n, a.k, matrix(a, a.m, a.n).input(), matrix(a, std::max(a.m, a.n), a.k),
           bare(packed(a, order).real().host()), Scalar(-1), bare(packed(a, 1, Content::kIntegers).host())},
          svd_cost(a),
          // The residual is orthogonal to A's columns, and the solution lies in the span of its rows.
          [a, order](const Widened& before, const Widened& after) {
            if (after.entry(3, 0, 0) != static_cast<double>(order)) return kInf;
            const WideMatrix left = before[0];
            const WideMatrix b = before[1].corner(a.m, a.k);
            const WideMatrix x = after[1].corner(a.n, a.k);
            WideMatrix rows = left.adjoint().corner(a.n, order);
            const WideMatrix tau(order, 1);
            wide_lapack(zgeqrf_)(a.n, order, rows.place(), rows.place().ld, tau.place(), room(0, ample(a)),
                                 ample(a));
            wide_lapack(zungqr_)(a.n, order, order, rows.place(), rows.place().ld, tau.place(),
                                 room(0, ample(a)), ample(a));
            const double condition =
                order > 0 ? after.entry(2, 0, 0).real() / after.entry(2, 0, order - 1).real() : 1;
            return std::max({scaled(a, left.adjoint() * (b - (left * x)),
                                    left.adjoint().norm() * (b.norm() + (left.norm() * x.norm()))),
                             scaled(a, x - (rows * (rows.adjoint() * x)), condition * x.norm()),
                             svd_residual(a, left, after[2], {a.m, 0}, {a.n, 0})});
          },
          {},
          true};
}

Place copy_of_a(const Arguments& a, const Places& p) {
  Place copy = room(3, int64_t{p[0].ld} * a.n);
  copy.ld = p[0].ld;
  fortran(a.precision, SDCZ(, lacpy_))(MagmaFull, a.m, a.n, p[0], p[0].ld, copy, copy.ld);
  return copy;
}

void lapack_gelsd(const Arguments& a, const Places& p) {
  const auto call = [&](const auto&... rwork) {
    lapack(a.precision, SDCZ(, gelsd_))(a.m, a.n, a.k, copy_of_a(a, p), p[0].ld, p[1], p[1].ld, p[2],
                                        Scalar(-1), p[3], room(0, ample(a) + (a.n * a.k)),
                                        ample(a) + (a.n * a.k), rwork..., room(2, ample(a)));
  };
  a.precision.is_complex() ? call(room(1, ample(a) + (int64_t{a.n} * a.k))) : call();
}

// One member's description, with its arrays listed wherever the matrices are, and without its workspaces.
Description batched(const Arguments& a, Description single) {
  std::vector<Parameter> parameters;
  for (Parameter& parameter : single.parameters) {
    if (parameter.array) parameter.array->on_host = false;
    if (!parameter.actuals.empty() && parameter.actuals[0].kind != Actual::Kind::kPointer)
      parameters.push_back(parameter.array ? listed(parameter) : parameter);
  }
  parameters.insert(parameters.end(), {bare(packed(a, 1, Content::kIntegers)), a.batch});
  const auto residual = [of_member = single.residual](const Widened& before, const Widened& after) {
    const Shapes arrays(after.shapes.begin(), after.shapes.end() - 1);
    return after.entry(arrays.size(), 0, 0) != 0.0
               ? kInf
               : of_member({arrays, before.places}, {arrays, after.places});
  };
  return {parameters, single.cost, residual, single.initialise, true};
}

Description gesvj(Arguments& a) {
  for (magma_vec_t* job : {&a.jobu, &a.jobvt}) *job = *job == MagmaOverwriteVec ? MagmaVec : *job;
  return batched(
      a, {{a.jobu, a.jobvt, a.m, a.n, matrix(a, a.m, a.n).input(), bare(packed(a, std::min(a.m, a.n)).real()),
           result(a, a.m, columns_for(a, a.jobu, a.m)), result(a, a.n, columns_for(a, a.jobvt, a.n))},
          svd_cost(a),
          [a](const Widened& before, const Widened& after) {
            return svd_residual(a, before[0], after[1], after[2], after[3]);
          }});
}

// It only takes LAPACK's time: VT goes to scratch memory.
void lapack_gesvj(const Arguments& a, const Places& p) {
  Arguments both = a;
  both.jobu = both.jobvt = a.jobu == MagmaVec ? MagmaSomeVec : a.jobu;
  Place vt = room(4, int64_t{a.n} * a.n);
  vt.ld = std::max<magma_int_t>(a.n, 1);
  lapack_gesdd(both, {copy_of_a(a, p), p[1], p[2], vt});
}

void lapack_heevd(const Arguments& a, const Places& p) {
  const magma_int_t size = (2 * a.n * a.n) + blocked(a.n);
  const auto call = [&](const auto&... rwork) {
    lapack(a.precision, SD_CZ(, syevd_, heevd_))(a.jobz, a.uplo, a.n, p[0], p[0].ld, p[1], room(0, size),
                                                 size, rwork..., room(2, size), size);
  };
  a.precision.is_complex() ? call(room(1, size), size) : call();
}

void lapack_geqrf(const Arguments& a, const Places& p) {
  lapack(a.precision, SDCZ(, geqrf_))(a.m, a.n, p[0], p[0].ld, p[1], room(0, blocked(a.n)), blocked(a.n));
}

void lapack_ungqr(const Arguments& a, const Places& p) {
  lapack(a.precision, SD_CZ(, orgqr_, ungqr_))(a.m, a.n, a.k, p[0], p[0].ld, p[1], room(0, blocked(a.n)),
                                               blocked(a.n));
}

auto batch_of(const char* key) {
  return [key](Arguments& a) { return batched(a, routine_named(key).describe(a)); };
}

// The large sizes pass the small algorithm's, as they are and after QR.
Family decompositions() {
  Family family = factorisations();
  family.small_cases = 16;
  family.large_sizes = {{140, 130, 3}, {75, 230, 2}};
  family.tester_sizes = "256:2048:x2";
  return family;
}

// Groups of every width, and members that take the single routines.
Family batches() {
  Family family{{0, 1, 2, 3, 5, 9, 17}, {{33, 20, 11}, {129, 129, 100}}, "2:64:x2"};
  family.counts_flops = family.spoils_input = family.poisons = true;
  family.small_cases = 16;
  return family;
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magma_, gesvd)), decompositions(), 2, "jobu jobvt pad", gesvd, lapack_gesvd},
    {NAMED(SDCZ(magma_, gesdd)), decompositions(), 2, "jobu pad", gesdd, lapack_gesdd},
    {NAMED(SDCZ(magma_, gelsd)), decompositions(), 3, "pad", gelsd, lapack_gelsd},
    {NAMED(SDCZ(magma_, gesvj_batched)), batches(), 2, "jobu jobvt pad batch", gesvj, lapack_gesvj},
    {NAMED(SD_CZ(magma_, syevd_batched, heevd_batched)), batches(), 1, "jobz lower upper pad batch", batch_of("zheevd"), lapack_heevd},
    {NAMED(SDCZ(magma_, geqrf_batched)), batches(), 2, "pad batch", batch_of("zgeqrf2_gpu"), lapack_geqrf},
    {NAMED(SD_CZ(magma_, orgqr_batched, ungqr_batched)), batches(), 3, "pad batch", batch_of("zungqr2"), lapack_ungqr}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
