// The updates, BLAS and reductions of pumice.hpp on views, in each precision, memory and order.
#include "testing/clients/languages/cpp_support.hpp"

namespace cpp_test {
namespace {

template <class T>
class CppBlas : public Typed<T> {
 protected:
  const Complex alpha = this->scalar(2, -1);
  const Complex beta = this->scalar(-3, 2);
  const T its_alpha = Held<T>::from(alpha);
  const T its_beta = Held<T>::from(beta);
};
TYPED_TEST_SUITE(CppBlas, Elements, );

TYPED_TEST(CppBlas, VectorUpdates) {
  using T = TypeParam;
  in_every_setting([&](const Setting& s) {
    const Plain x = this->random(5, 1);
    Plain y = this->random(5, 1);
    auto hx = this->hold(x, s, 0);
    auto hy = this->hold(y, s, 1);
    pumice::axpy(this->its_alpha, hx.vector(), hy.vector());
    this->expect("axpy", hy.read(), y = this->alpha * x + y);
    pumice::scal(this->its_beta, hy.vector());
    pumice::scal(2, hy.vector());
    this->expect("scal", hy.read(), y = 2.0 * this->beta * y);

    auto numbers = this->hold({2, 1, {6, 3}}, s, 0);
    const T* six = numbers.vector().data();
    pumice::axpby({this->its_alpha, six, six + numbers.vector().stride()}, hx.vector(), -1, hy.vector());
    this->expect("axpby", hy.read(), y = 2.0 * this->alpha * x + -1.0 * y);

    pumice::swap_elements(hx.vector(), hy.vector());
    this->expect("swap_elements", hx.read(), y);
    pumice::rot({2, this->its_alpha, {}}, hx.vector(), hy.vector());
    this->expect("rot", hx.read(), 2.0 * y + this->alpha * x);
    pumice::copy(hy.vector(), hx.vector());
    this->expect("copy", hx.read(), 2.0 * x + -std::conj(this->alpha) * y);
    pumice::fill(this->its_alpha, hx.vector());
    this->expect("fill", hx.read(), {5, 1, std::vector(5, this->alpha)});

    const Plain pair{2, 1, {3, this->is_complex() ? Complex(0, 4) : 4}};
    auto held = this->hold(pair, s, 0);
    const auto rotation = pumice::rotg(Held<T>::from(pair(0, 0)), Held<T>::from(pair(1, 0)));
    pumice::rot(rotation, pumice::segment(held.vector(), 0, 1), pumice::segment(held.vector(), 1, 1));
    this->expect("rotg", held.read(), {2, 1, {5, 0}});
    this->expect("rotg's r", {1, 1, {rotation.r}}, {1, 1, {5}});

    held = this->hold(pair, s, 0);
    auto tau = this->hold({1, 1}, s, 0);
    pumice::larfg(held.vector(), tau.vector());
    this->expect("larfg", held.read(), {2, 1, {-5, pair(1, 0) / 8.0}});
    this->expect("larfg's tau", tau.read(), {1, 1, {1.6}});
  });
}

TYPED_TEST(CppBlas, MatrixUpdates) {
  using T = TypeParam;
  in_every_setting([&](const Setting& s) {
    const bool mixed = s.by_rows(0) != s.by_rows(1);
    const Plain a = this->random(3, 4);
    Plain b = this->random(3, 4);
    auto ha = this->hold(a, s, 0);
    auto hb = this->hold(b, s, 1);
    if (served_unless(mixed, [&] { pumice::geadd(this->its_alpha, *ha, this->its_beta, *hb); }))
      b = this->alpha * a + this->beta * b;
    this->expect("geadd", hb.read(), b);
    if (served_unless(mixed, [&] { pumice::lacpy(this->triangle(s, *ha), *hb); })) b = merged(s.uplo, a, b);
    this->expect("lacpy of a triangle", hb.read(), b);
    pumice::lascl(2, 8, this->triangle(s, *hb));
    this->expect("lascl", hb.read(), b = merged(s.uplo, 4.0 * b, b));
    pumice::laset(this->its_alpha, 1, this->triangle(s, *hb));
    const Plain set = generate(3, 4, [&](int i, int j) { return i == j ? 1 : this->alpha; });
    this->expect("laset", hb.read(), merged(s.uplo, set, b));
    pumice::lacpy(*ha, *hb);
    this->expect("lacpy", hb.read(), a);

    Held<T> elsewhere({3, 4}, !s.on_device, s.orders[1]);
    if (served_unless(mixed, [&] { pumice::transfer(*ha, *elsewhere); }))
      this->expect("transfer", elsewhere.read(), a);
    pumice::transfer(pumice::row(*ha, 1), pumice::row(*elsewhere, 2));
    this->expect("transfer of a vector", part(elsewhere.read(), 2, 0, 1, 4), part(a, 1, 0, 1, 4));

    auto flipped = this->hold({4, 3}, s, 1);
    pumice::lacpy(pumice::transposed(*ha), *flipped);
    this->expect("lacpy of a transpose", flipped.read(), transposed(a));
    if (served_unless(this->is_complex() && mixed, [&] { pumice::lacpy(pumice::adjoint(*ha), *flipped); }))
      this->expect("lacpy of an adjoint", flipped.read(), adjoint(a));

    pumice::laswp(pumice::Direction::kForward, {3, 3}, *ha);
    this->expect("laswp", ha.read(), generate(3, 4, [&](int i, int j) { return a((i + 2) % 3, j); }));
    pumice::laswp(pumice::Direction::kBackward, {3, 3}, *ha);
    this->expect("laswp backward", ha.read(), a);

    const Plain c = this->random(4, 4);
    auto hc = this->hold(c, s, 2);
    pumice::transpose_inplace(*hc);
    this->expect("transpose_inplace", hc.read(), transposed(c));
    pumice::adjoint_inplace(*hc);
    const Plain conjugate = adjoint(transposed(c));
    this->expect("adjoint_inplace", hc.read(), conjugate);
    pumice::symmetrize(this->triangle(s, *hc));
    const Plain mirrored = merged(s.uplo, conjugate, adjoint(conjugate));
    this->expect("symmetrize", hc.read(), 0.5 * (mirrored + adjoint(mirrored)));

    using OtherReal = std::conditional_t<std::is_same_v<pumice::Real<T>, float>, double, float>;
    using Other = std::conditional_t<std::is_floating_point_v<T>, OtherReal, std::complex<OtherReal>>;
    hc = this->hold(c, s, 0);
    Held<Other> other({4, 4}, s.on_device, s.orders[1]);
    if (!served_unless(mixed, [&] { pumice::convert(this->triangle(s, *hc), *other); })) return;
    this->expect("convert of a triangle", other.read(), triangular(s.uplo, c));
    pumice::convert(*hc, *other);
    this->expect("convert", other.read(), c);
  });
}

TYPED_TEST(CppBlas, Level2) {
  in_every_setting([&](const Setting& s) {
    const bool conjugates = this->is_complex() && s.by_rows(0);
    Plain a = this->random(3, 4);
    const Plain x = this->random(4, 1);
    const Plain y = this->random(3, 1);
    auto ha = this->hold(a, s, 0);
    auto hx = this->hold(x, s, 1);
    auto hy = this->hold(y, s, 2);
    for (const bool exact : {false, true}) {
      const auto product = [&](const auto& matrix, auto from, auto to) {
        exact ? pumice::gemv_exact(this->its_alpha, matrix, from, this->its_beta, to)
              : pumice::gemv(this->its_alpha, matrix, from, this->its_beta, to);
      };
      auto out = this->hold(y, s, 2);
      product(*ha, hx.vector(), out.vector());
      this->expect("gemv", out.read(), this->alpha * (a * x) + this->beta * y);
      out = this->hold(y, s, 2);
      product(pumice::block(*ha, 0, 0, 3, 0), pumice::segment(hx.vector(), 0, 0), out.vector());
      this->expect("gemv of no columns", out.read(), this->beta * y);
      out = this->hold(x, s, 2);
      if (served_unless(conjugates, [&] { product(pumice::adjoint(*ha), hy.vector(), out.vector()); }))
        this->expect("gemv of an adjoint", out.read(), this->alpha * (adjoint(a) * y) + this->beta * x);
    }
    pumice::geru(this->its_alpha, hy.vector(), hx.vector(), *ha);
    this->expect("geru", ha.read(), a = a + this->alpha * (y * transposed(x)));
    if (served_unless(conjugates, [&] { pumice::ger(this->its_alpha, hy.vector(), hx.vector(), *ha); }))
      a = a + this->alpha * (y * adjoint(x));
    this->expect("ger", ha.read(), a);

    Plain h = this->positive_definite(4);
    const Plain junk = this->random(4, 4);
    const Plain z = this->random(4, 1);
    auto hh = this->hold(merged(s.uplo, h, junk), s, 0);
    auto hz = this->hold(z, s, 2);
    if (served_unless(conjugates, [&] { pumice::her(2, hx.vector(), this->triangle(s, *hh)); }))
      h = h + 2.0 * (x * adjoint(x));
    if (served_unless(conjugates, [&] {
          pumice::her2(this->its_alpha, hx.vector(), hz.vector(), this->triangle(s, *hh));
        }))
      h = h + this->alpha * (x * adjoint(z)) + std::conj(this->alpha) * (z * adjoint(x));
    this->expect("her and her2", hh.read(), merged(s.uplo, h, junk));
    if (served_unless(conjugates, [&] {
          pumice::hemv(this->its_alpha, this->triangle(s, *hh), hx.vector(), this->its_beta, hz.vector());
        }))
      this->expect("hemv", hz.read(), this->alpha * (h * x) + this->beta * z);

    const Plain t = this->well_conditioned(4);
    auto ht = this->hold(t, s, 0);
    pumice::trmv(s.uplo == MagmaLower ? pumice::unit_lower(*ht) : pumice::unit_upper(*ht), hx.vector());
    const Plain tx = triangular(s.uplo, t, MagmaUnit) * x;
    this->expect("trmv", hx.read(), tx);
    if (served_unless(conjugates,
                      [&] { pumice::trsv(pumice::adjoint(this->triangle(s, *ht)), hx.vector()); }))
      this->expect("trsv of an adjoint", adjoint(triangular(s.uplo, t)) * hx.read(), tx);
    hx = this->hold(x, s, 1);
    pumice::trsv(pumice::transposed(this->triangle(s, *ht)), hx.vector());
    this->expect("trsv of a transpose", transposed(triangular(s.uplo, t)) * hx.read(), x);
  });
}

TYPED_TEST(CppBlas, Level3Products) {
  in_every_setting([&](const Setting& s) {
    const Plain a = this->random(3, 5);
    const Plain b = this->random(5, 4);
    const Plain c = this->random(3, 4);
    const bool conjugates = this->is_complex() && s.by_rows(0) != s.by_rows(2);
    const auto updates = [&](const char* what, bool refused, const Plain& product,
                             const std::function<void(pumice::MatrixSpan<TypeParam>)>& call) {
      auto hc = this->hold(c, s, 2);
      const bool served = served_unless(refused, [&] { call(*hc); });
      this->expect(what, hc.read(), served ? this->alpha * product + this->beta * c : c);
    };
    auto hb = this->hold(b, s, 1);
    updates("gemm", false, a * b,
            [&](auto out) { pumice::gemm(this->its_alpha, *this->hold(a, s, 0), *hb, this->its_beta, out); });
    updates("gemm of an adjoint", conjugates, a * b, [&](auto out) {
      pumice::gemm(this->its_alpha, pumice::adjoint(*this->hold(adjoint(a), s, 0)), *hb, this->its_beta, out);
    });

    const bool mixed = s.by_rows(1) != s.by_rows(2);
    const Plain d = this->random(3, 4);
    auto hd = this->hold(d, s, 1);
    for (const int n : {3, 4}) {
      const Plain t = this->well_conditioned(n);
      const auto on_its_side = [&](const Plain& square, const Plain& other) {
        return n == 3 ? square * other : other * square;
      };
      auto hermitian = this->hold(merged(s.uplo, t + adjoint(t), t), s, 0);
      auto symmetric = this->hold(merged(s.uplo, t + transposed(t), t), s, 0);
      const auto h = this->triangle(s, *hermitian);
      const auto y = this->triangle(s, *symmetric);
      updates("hemm", mixed || conjugates, on_its_side(t + adjoint(t), d), [&](auto out) {
        n == 3 ? pumice::hemm(this->its_alpha, h, *hd, this->its_beta, out)
               : pumice::hemm(this->its_alpha, *hd, h, this->its_beta, out);
      });
      updates("symm", mixed, on_its_side(t + transposed(t), d), [&](auto out) {
        n == 3 ? pumice::symm(this->its_alpha, y, *hd, this->its_beta, out)
               : pumice::symm(this->its_alpha, *hd, y, this->its_beta, out);
      });

      auto ht = this->hold(t, s, 0);
      auto hc = this->hold(c, s, 2);
      const auto u = this->triangle(s, *ht);
      n == 3 ? pumice::trmm(this->its_alpha, u, *hc) : pumice::trmm(this->its_alpha, *hc, u);
      this->expect("trmm", hc.read(), this->alpha * on_its_side(triangular(s.uplo, t), c));
      hc = this->hold(c, s, 2);
      const auto v = pumice::adjoint(u);
      if (served_unless(conjugates, [&] {
            n == 3 ? pumice::trsm(this->its_alpha, v, *hc) : pumice::trsm(this->its_alpha, *hc, v);
          }))
        this->expect("trsm", on_its_side(adjoint(triangular(s.uplo, t)), hc.read()), this->alpha * c);
    }
  });
}

TYPED_TEST(CppBlas, Level3RankUpdates) {
  in_every_setting([&](const Setting& s) {
    const Plain a = this->random(3, 5);
    const Plain b = this->random(3, 5);
    const Plain c = this->positive_definite(3);
    const bool conjugates = this->is_complex() && s.by_rows(0) != s.by_rows(2);
    const bool mixed = s.by_rows(0) != s.by_rows(1);
    auto ha = this->hold(a, s, 0);
    auto hb = this->hold(b, s, 1);
    using Output = pumice::Triangle<pumice::MatrixSpan<TypeParam>>;
    const auto updates = [&](const char* what, bool refused, const Plain& term,
                             const std::function<void(Output)>& call) {
      auto hc = this->hold(c, s, 2);
      const bool served = served_unless(refused, [&] { call(this->triangle(s, *hc)); });
      this->expect(what, hc.read(), served ? merged(s.uplo, term + 3.0 * c, c) : c);
    };
    updates("herk", conjugates, 2.0 * (a * adjoint(a)), [&](Output out) { pumice::herk(2, *ha, 3, out); });
    updates("herk of an adjoint", conjugates, 2.0 * (a * adjoint(a)),
            [&](Output out) { pumice::herk(2, pumice::adjoint(*this->hold(adjoint(a), s, 0)), 3, out); });
    updates("syrk", false, this->alpha * (a * transposed(a)),
            [&](Output out) { pumice::syrk(this->its_alpha, *ha, 3, out); });
    const Plain hermitian_half = this->alpha * (a * adjoint(b));
    updates("her2k", conjugates || mixed, hermitian_half + adjoint(hermitian_half),
            [&](Output out) { pumice::her2k(this->its_alpha, *ha, *hb, 3, out); });
    const Plain half = this->alpha * (a * transposed(b));
    updates("syr2k", mixed, half + transposed(half),
            [&](Output out) { pumice::syr2k(this->its_alpha, *ha, *hb, 3, out); });
  });
}

TYPED_TEST(CppBlas, Reductions) {
  using T = TypeParam;
  using R = pumice::Real<T>;
  const pumice::Queue queue;
  in_every_setting([&](const Setting& s) {
    const auto is = [&](const char* what, Complex got, const Plain& wanted) {
      this->expect(what, {1, 1, {got}}, wanted);
    };
    const auto squared = [](double norm) { return norm * norm; };
    const Plain a = this->random(4, 3);
    const Plain x = this->random(4, 1);
    const Plain y = part(a, 0, 1, 4, 1);
    const Plain ones{1, 4, std::vector<Complex>(4, 1)};
    const Plain difference = x + -1.0 * y;
    auto ha = this->hold(a, s, 0);
    auto hx = this->hold(x, s, 1);
    const auto v = hx.vector();
    const auto w = pumice::column(*ha, 1);
    is("sum", pumice::sum(v), ones * x);
    is("sum of a pointer", pumice::sum(4, v.data(), v.stride()), ones * x);
    is("sum_async", pumice::sum_async(v, queue).get(), ones * x);
    is("dotu", pumice::dotu(v, w), transposed(x) * y);
    is("norm_2_diff", squared(pumice::norm_2_diff(v, w)), adjoint(difference) * difference);
    is("norm_2_diff_async", squared(pumice::norm_2_diff_async(v, w, queue).get()),
       adjoint(difference) * difference);
    is("nrm2_diff", squared(pumice::nrm2_diff(4, v.data(), v.stride(), w.data(), w.stride())),
       adjoint(difference) * difference);

    Held<T> results({3, 1}, s.on_device, MagmaColMajor);
    pumice::sum_cols(*ha, results.vector(), queue);
    this->expect("sum_cols", results.read(), transposed(ones * a));
    pumice::dot_cols(*ha, v, results.vector());
    this->expect("dot_cols with a vector", results.read(), adjoint(a) * x);
    pumice::dot_cols(*ha, *ha, results.vector());
    this->expect("dot_cols", results.read(),
                 generate(3, 1, [&](int j, int /*i*/) { return (adjoint(a) * a)(j, j); }));
    Held<R> norms({3, 1}, s.on_device, MagmaColMajor);
    pumice::norm_2_cols(*ha, norms.vector());
    is("norm_2_cols", pumice::norm_2(w), part(norms.read(), 1, 0, 1, 1));
    pumice::asum_cols(*ha, norms.vector());
    is("asum_cols", pumice::asum(w), part(norms.read(), 1, 0, 1, 1));

    const auto one_norm = [&](const Plain& matrix) {
      return Plain{
          1,
          1,
          {pumice::norm(pumice::Norm::kOne, pumice::col_major(matrix.entries, matrix.rows, matrix.cols))}};
    };
    is("norm", pumice::norm(pumice::Norm::kOne, *ha), one_norm(a));
    is("norm of a triangle", pumice::norm(pumice::Norm::kOne, this->triangle(s, *ha)),
       one_norm(triangular(s.uplo, a)));
    is("norm_async of a triangle",
       pumice::norm_async(pumice::Norm::kOne, this->triangle(s, *ha), queue).get(),
       one_norm(triangular(s.uplo, a)));
    Plain square = part(a, 0, 0, 3, 3);
    const auto half = this->triangle(s, pumice::block(*ha, 0, 0, 3, 3));
    is("lansy", pumice::lansy(pumice::Norm::kOne, half),
       one_norm(merged(s.uplo, square, transposed(square))));
    for (int i = 0; i < 3; ++i) square(i, i).imag(0);
    is("lanhe", pumice::lanhe(pumice::Norm::kOne, half), one_norm(merged(s.uplo, square, adjoint(square))));
  });
}

}  // namespace
}  // namespace cpp_test
