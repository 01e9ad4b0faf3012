// The solves, factorisations and batches of pumice.hpp, in each precision, memory and order.
#include "testing/clients/languages/cpp_support.hpp"

namespace cpp_test {
namespace {

using pumice::Job;
using pumice::Op;
using pumice::Pencil;

template <class T>
using CppLapack = Typed<T>;
TYPED_TEST_SUITE(CppLapack, Elements, );

// So that a factorisation must exchange rows.
Plain upside_down(const Plain& a) {
  return generate(a.rows, a.cols, [&](int i, int j) { return a(a.rows - 1 - i, j); });
}

template <class Values>
Plain diagonal_of(const Values& values) {
  const int n = static_cast<int>(values.size());
  return generate(n, n, [&](int i, int j) { return i == j ? values[i] : 0; });
}

// The Hermitian matrix that has this Cholesky factor.
Plain from_factor(magma_uplo_t uplo, const Plain& stored) {
  const Plain factor = triangular(uplo, stored);
  return uplo == MagmaLower ? factor * adjoint(factor) : adjoint(factor) * factor;
}

TYPED_TEST(CppLapack, Lu) {
  in_every_setting([&](const Setting& s) {
    const Plain a = upside_down(this->well_conditioned(4));
    const Plain x = this->random(4, 2);
    auto ha = this->hold(a, s, 0);
    auto hb = this->hold(a * x, s, 1);
    auto hx = this->hold({4, 2}, s, 2);
    const auto errors = pumice::gesv_accurate(*ha, *hb, *hx);
    this->expect("gesv_accurate", hx.read(), x);
    this->expect("its errors", diagonal_of(errors) + identity(2), identity(2));
    const std::vector<TypeParam> solution = pumice::solve(*ha, *hb);
    const std::vector<Complex> entries(solution.begin(), solution.end());
    this->expect("solve", s.by_rows(1) ? transposed({2, 4, entries}) : Plain{4, 2, entries}, x);

    pumice::gesv(*ha, *hb);
    this->expect("gesv", hb.read(), x);
    ha = this->hold(a, s, 0);
    const auto lu = pumice::getrf(*ha);
    hb = this->hold(a, s, 1);
    pumice::laswp(pumice::Direction::kForward, lu.pivots, *hb);
    this->expect("getrf", triangular(MagmaLower, ha.read(), MagmaUnit) * triangular(MagmaUpper, ha.read()),
                 hb.read());
    hb = this->hold(adjoint(a) * x, s, 1);
    pumice::getrs(Op::kAdjoint, lu, *hb);
    this->expect("getrs of the adjoint", hb.read(), x);
    pumice::getrs(lu, *hb);
    this->expect("getrs", a * hb.read(), x);
    pumice::getri(lu);
    this->expect("getri", a * ha.read(), identity(4));
  });
}

TYPED_TEST(CppLapack, Cholesky) {
  in_every_setting([&](const Setting& s) {
    const Plain a = this->positive_definite(4);
    const Plain junk = this->random(4, 4);
    const Plain x = this->random(4, 2);
    auto ha = this->hold(merged(s.uplo, a, junk), s, 0);
    auto hb = this->hold(a * x, s, 1);
    pumice::posv(this->triangle(s, *ha), *hb);
    this->expect("posv", hb.read(), x);
    ha = this->hold(merged(s.uplo, a, junk), s, 0);
    pumice::potrf(this->triangle(s, *ha));
    const Plain factor = ha.read();
    this->expect("potrf", from_factor(s.uplo, factor), a);
    this->expect("the other triangle", merged(s.uplo, junk, factor), junk);
    pumice::potrs(this->triangle(s, *ha), *hb);
    this->expect("potrs", a * hb.read(), x);
    pumice::potri(this->triangle(s, *ha));
    this->expect("potri", a * merged(s.uplo, ha.read(), adjoint(ha.read())), identity(4));
    ha = this->hold(factor, s, 0);
    pumice::trtri(this->triangle(s, *ha));
    this->expect("trtri", triangular(s.uplo, factor) * triangular(s.uplo, ha.read()), identity(4));
  });
}

TYPED_TEST(CppLapack, Qr) {
  in_every_setting([&](const Setting& s) {
    const Plain a = part(this->well_conditioned(5), 0, 0, 5, 3);
    const Plain x = this->random(3, 2);
    auto ha = this->hold(a, s, 0);
    auto hb = this->hold(a * x, s, 1);
    pumice::gels(*ha, *hb);
    this->expect("gels", part(hb.read(), 0, 0, 3, 2), x);
    ha = this->hold(a, s, 0);
    const auto qr = pumice::geqrf(*ha);
    const Plain r = triangular(MagmaUpper, ha.read());
    hb = this->hold(r, s, 1);
    pumice::unmqr(Op::kNone, qr, *hb);
    this->expect("unmqr", hb.read(), a);
    hb = this->hold(adjoint(r), s, 1);
    pumice::unmqr(*hb, Op::kAdjoint, qr);
    this->expect("unmqr on the right", hb.read(), adjoint(a));
    served_unless(this->is_complex(), [&] { pumice::unmqr(*hb, Op::kTranspose, qr); });
    pumice::ungqr(qr);
    this->expect("ungqr", ha.read() * part(r, 0, 0, 3, 3), a);
  });
}

TYPED_TEST(CppLapack, Eigenproblems) {
  in_every_setting([&](const Setting& s) {
    const Plain junk = this->random(4, 4);
    const Plain a = junk + adjoint(junk);
    const Plain b = this->positive_definite(4);
    const auto fresh = [&](const Plain& matrix, int which) {
      return this->hold(merged(s.uplo, matrix, junk), s, which);
    };
    auto ha = fresh(a, 0);
    const Plain w = diagonal_of(pumice::heevd(Job::kVectors, this->triangle(s, *ha)));
    this->expect("heevd", ha.read() * w * adjoint(ha.read()), a);
    this->expect("heevd's values alone",
                 diagonal_of(pumice::heevd(Job::kValues, this->triangle(s, *fresh(a, 0)))), w);

    for (const Pencil pencil : {Pencil::kAxBx, Pencil::kABx, Pencil::kBAx}) {
      ha = fresh(a, 0);
      auto hb = fresh(b, 1);
      const Plain u =
          diagonal_of(pumice::hegvd(Job::kVectors, pencil, this->triangle(s, *ha), this->triangle(s, *hb)));
      const Plain v = ha.read();
      this->expect("hegvd", pencil == Pencil::kAxBx ? a * v : (pencil == Pencil::kABx ? a * b : b * a) * v,
                   pencil == Pencil::kAxBx ? b * v * u : v * u);
      ha = fresh(a, 0);
      pumice::hegst(pencil, this->triangle(s, *ha), this->triangle(s, *hb));
      this->expect("hegst", diagonal_of(pumice::heevd(Job::kValues, this->triangle(s, *ha))), u);
    }
  });
}

template <class T>
Plain plain(const pumice::OwnedMatrix<T>& a) {
  const std::vector<T> entries = a.to_host();
  return {static_cast<int>(a.extent(0)), static_cast<int>(a.extent(1)), {entries.begin(), entries.end()}};
}

// One real and one complex type, to save compile time.
template <class T>
using CppSpectral = Typed<T>;
using RealAndComplex = ::testing::Types<float, Complex>;
TYPED_TEST_SUITE(CppSpectral, RealAndComplex, );

TYPED_TEST(CppSpectral, EighSvdAndLstsqKeepTheirOperands) {
  in_every_setting([&](const Setting& s) {
    const Plain junk = this->random(4, 4);
    const Plain h = junk + adjoint(junk);
    auto hh = this->hold(merged(s.uplo, h, junk), s, 0);
    const auto [w, v] = pumice::eigh(this->triangle(s, *hh));
    this->expect("eigh", plain(v) * diagonal_of(w) * adjoint(plain(v)), h);
    this->expect("eigh of a plain matrix", plain(pumice::eigh(*this->hold(h, s, 0)).vectors), plain(v));
    this->expect("eigh's operand", hh.read(), merged(s.uplo, h, junk));
    this->expect("heevdx", diagonal_of(pumice::heevdx(Job::kVectors, this->triangle(s, *hh), 1, 2)),
                 part(diagonal_of(w), 1, 1, 2, 2));
    this->expect("heevdx's vectors", part(hh.read(), 0, 0, 4, 2), part(plain(v), 0, 1, 4, 2));

    const Plain a = part(this->well_conditioned(5), 0, 0, 5, 3);
    auto ha = this->hold(a, s, 0);
    const auto thin = pumice::svd(*ha);
    this->expect("svd", plain(thin.u) * diagonal_of(thin.s) * plain(thin.vh), a);
    const Plain u = plain(pumice::svd(*ha, pumice::Vectors::kFull).u);
    this->expect("the full u", u * adjoint(u), identity(5));
    this->expect("s alone", diagonal_of(pumice::svd(*ha, pumice::Vectors::kNone).s), diagonal_of(thin.s));

    const Plain x = this->random(3, 2);
    const auto fit = pumice::lstsq(*ha, *this->hold(a * x, s, 1));
    this->expect("lstsq", plain(fit.x), x);
    EXPECT_EQ(fit.rank, 3);
    const auto least = pumice::lstsq(*this->hold(adjoint(a), s, 0), *this->hold(adjoint(a) * a * x, s, 1));
    this->expect("the solution of least norm", plain(least.x), a * x);
    this->expect("the operand", ha.read(), a);
  });
}

TYPED_TEST(CppSpectral, OtherFactorisations) {
  in_every_setting([&](const Setting& s) {
    const Plain a = this->well_conditioned(4);
    const Plain h = -1.0 * this->positive_definite(4);
    const Plain x = this->random(4, 2);
    auto ha = this->hold(a, s, 0);
    auto hb = this->hold(adjoint(a) * x, s, 1);
    pumice::getrf_nopiv(*ha);
    pumice::getrs_nopiv(Op::kAdjoint, *ha, *hb);
    this->expect("getrs_nopiv", hb.read(), x);
    ha = this->hold(triangular(s.uplo, h), s, 0);
    hb = this->hold(h * h * x, s, 1);
    pumice::hetrf_nopiv(this->triangle(s, *ha));
    pumice::hetrs_nopiv(this->triangle(s, *ha), *hb);
    this->expect("hetrs_nopiv", hb.read(), h * x);
    pumice::hesv(this->triangle(s, *this->hold(triangular(s.uplo, h), s, 0)), *hb);
    this->expect("hesv", hb.read(), x);

    std::vector<magma_int_t> columns;
    ha = this->hold(a, s, 0);
    const auto qr = pumice::geqp3(*ha, columns);
    const Plain r = triangular(MagmaUpper, ha.read());
    pumice::ungqr(qr);
    this->expect("geqp3", ha.read() * r, generate(4, 4, [&](int i, int j) { return a(i, columns[j] - 1); }));
    auto hv = this->hold(a, s, 1);
    const auto w = pumice::geev(*this->hold(h, s, 0), *hv);
    this->expect("geev", h * hv.read(),
                 hv.read() * generate(4, 4, [&](int i, int j) { return i == j ? Complex(w[i]) : 0; }));

    std::vector<pumice::Real<TypeParam>> factors{2, -1, 0, 4};
    if (s.on_device || s.by_rows(1)) return;
    pumice::lascl2(factors, *hb);
    this->expect("lascl2", hb.read(), diagonal_of(factors) * x);
  });
}

std::array<int, 3> counts(pumice::Inertia inertia) {
  return {inertia.positive, inertia.negative, inertia.zero};
}

TYPED_TEST(CppSpectral, IndefiniteSystemsAndTheirInertia) {
  in_every_setting([&](const Setting& s) {
    // Its zero diagonal needs pivots of order 2. The eigenvalues are the singular values of c, with both
    // signs.
    const Plain c = this->well_conditioned(2);
    const Plain saddle = generate(4, 4, [&](int i, int j) { return i >= 2 && j < 2 ? c(i - 2, j) : 0; });
    const Plain h = saddle + adjoint(saddle);
    const Plain x = this->random(4, 2);
    auto ha = this->hold(triangular(s.uplo, h), s, 0);
    auto hb = this->hold(h * x, s, 1);
    const auto pivots = pumice::hetrf(this->triangle(s, *ha));
    EXPECT_EQ(counts(pumice::heinertia(this->triangle(s, *ha), pivots)), (std::array{2, 2, 0}));
    pumice::hetrs(this->triangle(s, *ha), pivots, *hb);
    this->expect("hetrs", hb.read(), x);
    ha = this->hold(triangular(s.uplo, h), s, 0);
    EXPECT_EQ(pumice::hesv(this->triangle(s, *ha), pumice::block(*hb, 0, 0, 4, 0)), pivots)
        << "no right side";

    const Plain negative = -1.0 * this->positive_definite(4);
    ha = this->hold(triangular(s.uplo, negative), s, 0);
    hb = this->hold(negative * x, s, 1);
    pumice::hesv_nopiv(this->triangle(s, *ha), *hb);
    this->expect("hesv_nopiv", hb.read(), x);
    EXPECT_EQ(counts(pumice::diinertia(*ha)), (std::array{0, 4, 0}));

    const Plain a = this->well_conditioned(4);
    ha = this->hold(a, s, 0);
    hb = this->hold(a * a * x, s, 1);
    pumice::gesv_nopiv(*ha, *hb);
    this->expect("gesv_nopiv", hb.read(), a * x);
    pumice::getrs_nopiv(*ha, *hb);
    this->expect("getrs_nopiv", hb.read(), x);
  });
}

TEST(CppSpectralErrors, AndTheMathSetting) {
  const std::vector<double> bad{1, std::numeric_limits<double>::quiet_NaN(), 0, 1};
  const auto a = pumice::col_major(bad, 2, 2);
  EXPECT_THROW(static_cast<void>(pumice::eigh(a)), pumice::NoConvergence);
  EXPECT_THROW(static_cast<void>(pumice::svd(a)), pumice::NoConvergence);
  EXPECT_EQ(code_thrown_by([&] { static_cast<void>(pumice::lstsq(a, bad)); }), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(pumice::svd(pumice::col_major(bad, 2, 0), pumice::Vectors::kFull).u.to_host(),
            (std::vector<double>{1, 0, 0, 1}));
  std::vector<double> rotation{0, 1, -1, 0};
  EXPECT_EQ(pumice::geev(pumice::col_major(rotation, 2, 2), std::vector<double>()),
            (std::vector<Complex>{{0, 1}, {0, -1}}));

  const pumice::Queue queue;
  const pumice::Math before = pumice::get_math();
  for (const pumice::Math math : {pumice::Math::kVendor, pumice::Math::kRepeatable}) {
    pumice::set_math(math, queue);
    EXPECT_EQ(pumice::get_math(queue), math);
    EXPECT_EQ(pumice::get_math(), before);
  }
}

TEST(CppComplexTypes, MayBeMixedInOneCall) {
  const std::vector<Complex> x{{0, 1}, {2, 0}};
  std::vector<magmaDoubleComplex> y{{1, 0}, {0, 0}};
  std::vector<Complex> a{0, 0, 0, 4};
  pumice::geru(Complex(1), x, y, pumice::row_major(a, 2, 2));
  EXPECT_EQ(a, (std::vector<Complex>{{0, 1}, 0, 2, 4}));
  const pumice::LuFactors<Complex> lu = pumice::gesv(pumice::row_major(a, 2, 2), y);
  EXPECT_EQ(lu.pivots, (std::vector<magma_int_t>{2, 2}));
  EXPECT_EQ(Complex(y[0].x, y[0].y), Complex(0, -1));
  EXPECT_EQ(Complex(y[1].x, y[1].y), Complex(0, 0.5));
}

// The members of a batch, one beside the other.
constexpr int kCount = 3;
Plain each(const std::function<Plain(int)>& make) {
  const std::array<Plain, kCount> members{make(0), make(1), make(2)};
  const int cols = members[0].cols;
  return generate(members[0].rows, kCount * cols,
                  [&](int i, int j) { return members.at(j / cols)(i, j % cols); });
}

Plain member(const Plain& all, int k) {
  return part(all, 0, k * all.cols / kCount, all.rows, all.cols / kCount);
}

Plain products(const Plain& a, const Plain& b) {
  return each([&](int k) { return member(a, k) * member(b, k); });
}

template <class T>
pumice::Batch<pumice::MatrixSpan<T>> batch(Held<T>& all) {
  const int64_t cols = (*all).cols() / kCount;
  return {pumice::block(*all, 0, 0, (*all).rows(), cols), cols * (*all).stride(1), kCount};
}

TYPED_TEST(CppLapack, BatchedProducts) {
  in_every_setting([&](const Setting& s) {
    const Complex alpha = this->scalar(2, -1);
    const TypeParam its_alpha = Held<TypeParam>::from(alpha);
    const Plain a = this->random(3, 4 * kCount);
    const Plain b = this->random(4, 2 * kCount);
    const Plain c = this->random(3, 2 * kCount);
    auto ha = this->hold(a, s, 0);
    auto hb = this->hold(b, s, 1);
    auto hc = this->hold(c, s, 2);
    pumice::gemm_batched(its_alpha, batch(ha), batch(hb), 3, batch(hc));
    this->expect("gemm_batched", hc.read(), alpha * products(a, b) + 3.0 * c);
    pumice::gemm_batched(1, pumice::repeated(pumice::member(batch(ha), 1), kCount), batch(hb), 0, batch(hc));
    this->expect("gemm_batched of one matrix", hc.read(), member(a, 1) * b);

    const Plain x = this->random(3, kCount);
    const Plain y = this->random(4, kCount);
    auto hx = this->hold(x, s, 1);
    auto hy = this->hold(y, s, 2);
    if (served_unless(this->is_complex() && s.by_rows(0), [&] {
          pumice::gemv_batched(its_alpha, pumice::adjoint(batch(ha)), batch(hx), 3, batch(hy));
        }))
      this->expect("gemv_batched", hy.read(),
                   alpha * each([&](int k) { return adjoint(member(a, k)) * member(x, k); }) + 3.0 * y);
    pumice::gemv_batched(1, batch(ha), batch(hy), 0, batch(hx));
    this->expect("gemv_batched", hx.read(), products(a, hy.read()));
  });
}

TYPED_TEST(CppLapack, BatchedSystems) {
  in_every_setting([&](const Setting& s) {
    const Plain a = each([&](int /*k*/) { return upside_down(this->well_conditioned(4)); });
    const Plain x = this->random(4, 2 * kCount);
    auto ha = this->hold(a, s, 0);
    auto hb = this->hold(products(a, x), s, 1);
    if (!served_unless(s.by_rows(0) || s.by_rows(1), [&] { pumice::gesv_batched(batch(ha), batch(hb)); }))
      return;
    this->expect("gesv_batched", hb.read(), x);
    ha = this->hold(a, s, 0);
    const auto lu = pumice::getrf_batched(batch(ha));
    if (lu.pivots.to_host() != std::vector<magma_int_t>{4, 3, 3, 4, 4, 3, 3, 4, 4, 3, 3, 4})
      ADD_FAILURE() << "pivots";
    pumice::getrs_batched(lu, batch(hb));
    this->expect("getrs_batched", products(a, hb.read()), x);
    hb = this->hold(each([&](int k) { return transposed(member(a, k)) * member(x, k); }), s, 1);
    pumice::getrs_batched(Op::kTranspose, lu, batch(hb));
    this->expect("getrs_batched of the transpose", hb.read(), x);
    auto inverses = this->hold(a, s, 1);
    pumice::getri_batched(lu, batch(inverses));
    this->expect("getri_batched", products(a, inverses.read()), each([](int /*k*/) { return identity(4); }));

    const Plain h = each([&](int /*k*/) { return this->positive_definite(4); });
    const Plain half = each([&](int k) { return triangular(s.uplo, member(h, k)); });
    ha = this->hold(half, s, 0);
    hb = this->hold(products(h, x), s, 1);
    pumice::posv_batched(this->triangle(s, batch(ha)), batch(hb));
    this->expect("posv_batched", hb.read(), x);
    ha = this->hold(half, s, 0);
    pumice::potrf_batched(this->triangle(s, batch(ha)));
    this->expect("potrf_batched", each([&](int k) { return from_factor(s.uplo, member(ha.read(), k)); }), h);
    pumice::potrs_batched(this->triangle(s, batch(ha)), batch(hb));
    this->expect("potrs_batched", products(h, hb.read()), x);
  });
}

TYPED_TEST(CppSpectral, Batches) {
  in_every_setting([&](const Setting& s) {
    if (s.by_rows(0) || s.by_rows(1) || s.by_rows(2)) return;
    const auto diagonals = [](const auto& values) {
      return generate(4, 4 * kCount,
                      [all = values.to_host()](int i, int j) { return i == j % 4 ? all[j] : 0; });
    };
    const auto adjoints = [](const Plain& all) {
      return each([&](int k) { return adjoint(member(all, k)); });
    };
    const auto parts = [](magma_uplo_t uplo, const Plain& all, magma_diag_t diag = MagmaNonUnit) {
      return each([&](int k) { return triangular(uplo, member(all, k), diag); });
    };
    const Plain h = each([&](int /*k*/) { return this->positive_definite(4); });
    auto ha = this->hold(parts(s.uplo, h), s, 0);
    const Plain w = diagonals(pumice::heevd_batched(Job::kVectors, this->triangle(s, batch(ha))));
    this->expect("heevd_batched", products(products(ha.read(), w), adjoints(ha.read())), h);

    const Plain a = each([&](int /*k*/) { return this->well_conditioned(4); });
    ha = this->hold(a, s, 0);
    auto hu = this->hold(a, s, 1);
    auto hv = this->hold(a, s, 2);
    const Plain values = diagonals(pumice::gesvj_batched(batch(ha), batch(hu), batch(hv)));
    this->expect("gesvj_batched", products(products(hu.read(), values), adjoints(hv.read())), a);
    const auto tau = pumice::geqrf_batched(batch(ha));
    const Plain r = parts(MagmaUpper, ha.read());
    hu = this->hold(products(adjoints(r), h), s, 1);
    pumice::trsm_batched(2, pumice::lower(pumice::adjoint(batch(ha))), batch(hu));
    this->expect("trsm_batched", hu.read(), 2.0 * h);
    const Plain l = parts(MagmaLower, ha.read(), MagmaUnit);
    hu = this->hold(products(l, h), s, 1);
    pumice::trsm_batched(1, pumice::unit_lower(batch(ha)), batch(hu));
    this->expect("trsm_batched with a unit diagonal", hu.read(), h);
    pumice::ungqr_batched(batch(ha), tau);
    this->expect("ungqr_batched", products(ha.read(), r), a);
    ha = this->hold(a, s, 0);
    pumice::getrf_nopiv_batched(batch(ha));
    this->expect("getrf_nopiv_batched",
                 products(parts(MagmaLower, ha.read(), MagmaUnit), parts(MagmaUpper, ha.read())), a);
  });
}

}  // namespace
}  // namespace cpp_test
