// The vector updates, which take any length and stride.
#include <complex>
#include <cstdlib>

#include "testing/routines/updates/families.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, axpy_), SDCZ(, scal_), csscal_, zdscal_, SDCZ(, copy_), SDCZ(, swap_),
    SDCZ(, rot_), csrot_, zdrot_;

namespace {

Parameter n(const Arguments& a) { return unchecked(a.n); }
Parameter x(const Arguments& a) { return unchecked(x_vector(a, a.n)); }
Parameter y(const Arguments& a) { return unchecked(y_vector(a, a.n)); }

Description axpy(const Arguments& a) { return {{n(a), a.alpha, x(a), y(a)}, {3.0 * a.n, 2}}; }
Description scal(const Arguments& a) { return {{n(a), a.alpha, x(a)}, {2.0 * a.n, 1}}; }
Description copy(const Arguments& a) { return {{n(a), x(a), y(a)}, {2.0 * a.n, 0}}; }
Description swap(const Arguments& a) { return {{n(a), x(a), y(a)}, {4.0 * a.n, 0}}; }
Description rot(const Arguments& a) { return {{n(a), x(a), y(a), a.beta, a.alpha}, {4.0 * a.n, 2}}; }

Description axpby_ratio(const Arguments& a) {
  const Parameter number = bare(packed(a, 1));
  // Ratios near 1 keep y in range over a tester's many calls.
  const auto initialise = [a](const Places& p) {
    for (const auto& [i, value] :
         {std::pair<int, Value>{0, {0.9, -0.3}}, {1, {1.1, 0.7}}, {3, {-0.3, 0.6}}, {4, {0.7, -1.3}}})
      a.precision.store(p[i].data, 0, value);
  };
  return {{a.n, a.alpha, number, number, x(a), a.beta, number, number, y(a)}, {3.0 * a.n, 2}, {}, initialise};
}

void scal_and_axpy(const Arguments& a, const Places& p) {
  const auto load = [&](const void* number) {
    const Value value = a.precision.load(static_cast<const std::byte*>(number));
    return std::complex(value.re, value.im);
  };
  const auto ratio = [&](const Scalar& constant, size_t first) {
    const auto value = load(constant.address(a.precision)) * load(p[first].data) / load(p[first + 1].data);
    return Scalar(value.real(), value.imag());
  };
  fortran(a.precision, SDCZ(, scal_))(a.n, ratio(a.beta, 3), p[5], std::abs(a.incy));
  fortran(a.precision, SDCZ(, axpy_))(a.n, ratio(a.alpha, 0), p[2], a.incx, p[5], a.incy);
}

Family with_status(Family family) {
  family.returns_status = true;
  return family;
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magma_, axpy)), vector_updates(), 1, "incx incy", axpy, {SDCZ(, axpy_)}},
    {NAMED(SDCZ(magma_, axpby_ratio)), with_status(vector_updates()), 1, "incx incy", axpby_ratio, scal_and_axpy},
    {NAMED(SDCZ(magma_, scal)), vector_updates(), 1, "incx", scal, {SDCZ(, scal_)}},
    {NAMED(nullptr, nullptr, magma_csscal, magma_zdscal), vector_updates(), 1, "incx", scal,
     {nullptr, nullptr, csscal_, zdscal_}},
    {NAMED(SDCZ(magma_, copy)), vector_updates(), 1, "incx incy", copy, {SDCZ(, copy_)}},
    {NAMED(SDCZ(magma_, swap)), vector_updates(), 1, "incx incy", swap, {SDCZ(, swap_)},
     NAMED(SDCZ(magmablas_, swap))},
    {NAMED(SDCZ(magma_, rot)), vector_updates(), 1, "incx incy", rot, {SDCZ(, rot_)}},
    {NAMED(nullptr, nullptr, magma_csrot, magma_zdrot), vector_updates(), 1, "incx incy", rot,
     {nullptr, nullptr, csrot_, zdrot_}}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
