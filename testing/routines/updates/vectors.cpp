// The vector updates.
#include <complex>
#include <cstdlib>

#include "testing/routines/fortran.hpp"
#include "testing/routines/updates/families.hpp"

namespace pumice::test {

extern "C" FortranRoutine saxpy_, daxpy_, caxpy_, zaxpy_, sscal_, dscal_, cscal_, zscal_, csscal_, zdscal_,
    scopy_, dcopy_, ccopy_, zcopy_, sswap_, dswap_, cswap_, zswap_, srot_, drot_, crot_, zrot_, csrot_,
    zdrot_;

namespace {

Shapes one_vector(const Arguments& a) { return {vector_shape(a, a.n, a.incx)}; }
Shapes two_vectors(const Arguments& a) {
  return {vector_shape(a, a.n, a.incx), vector_shape(a, a.n, a.incy)};
}

Routine axpy() {
  Routine routine{{"saxpy", "daxpy", "caxpy", "zaxpy"}, vector_updates(), 1, "incx incy"};
  routine.shapes = two_vectors;
  routine.cost = [](const Arguments& a) { return Cost{3.0 * a.n, 2}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_saxpy, magma_daxpy, magma_caxpy, magma_zaxpy)(a.n, a.alpha, p[0], p[0].ld,
                                                                                 p[1], p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, saxpy_, daxpy_, caxpy_, zaxpy_)(a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld);
  };
  return routine;
}

// The third array holds alpha's numerator and denominator, and then beta's.
Routine axpby_ratio() {
  Routine routine{
      {"saxpby_ratio", "daxpby_ratio", "caxpby_ratio", "zaxpby_ratio"}, vector_updates(), 1, "incx incy"};
  routine.shapes = [](const Arguments& a) {
    return Shapes{vector_shape(a, a.n, a.incx), vector_shape(a, a.n, a.incy), vector_shape(a, 4, 1)};
  };
  // Ratios near 1 keep y in range over a tester's many calls.
  routine.initialise = [](const Arguments& a, const Places& p) {
    constexpr std::array<Value, 4> kNumbers{{{0.9, -0.3}, {1.1, 0.7}, {-0.3, 0.6}, {0.7, -1.3}}};
    for (size_t i = 0; i < kNumbers.size(); ++i)
      a.precision.store(p[2].data, static_cast<int64_t>(i), kNumbers.at(i));
  };
  routine.cost = [](const Arguments& a) { return Cost{3.0 * a.n, 2}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    const auto number = [&](int i) { return p[2].at(i, a.precision); };
    return form(a.precision, magma_saxpby_ratio, magma_daxpby_ratio, magma_caxpby_ratio, magma_zaxpby_ratio)(
        a.n, a.alpha, number(0), number(1), p[0], p[0].ld, a.beta, number(2), number(3), p[1], p[1].ld,
        queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    const auto scalar = [&](Scalar constant, int first) {
      const auto load = [&](const void* numbers, int i) {
        const Value value = a.precision.load(static_cast<const std::byte*>(numbers), i);
        return std::complex(value.re, value.im);
      };
      const auto value =
          load(constant.address(a.precision), 0) * load(p[2].data, first) / load(p[2].data, first + 1);
      return Scalar(value.real(), value.imag());
    };
    fortran(a.precision, sscal_, dscal_, cscal_, zscal_)(a.n, scalar(a.beta, 2), p[1], std::abs(p[1].ld));
    fortran(a.precision, saxpy_, daxpy_, caxpy_, zaxpy_)(a.n, scalar(a.alpha, 0), p[0], p[0].ld, p[1],
                                                         p[1].ld);
  };
  return routine;
}

Routine scal() {
  Routine routine{{"sscal", "dscal", "cscal", "zscal"}, vector_updates(), 1, "incx"};
  routine.shapes = one_vector;
  routine.cost = [](const Arguments& a) { return Cost{2.0 * a.n, 1}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sscal, magma_dscal, magma_cscal, magma_zscal)(a.n, a.alpha, p[0], p[0].ld,
                                                                                 queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, sscal_, dscal_, cscal_, zscal_)(a.n, a.alpha, p[0], p[0].ld);
  };
  return routine;
}

Routine real_scal() {
  Routine routine{{nullptr, nullptr, "csscal", "zdscal"}, vector_updates(), 1, "incx"};
  routine.shapes = one_vector;
  routine.cost = [](const Arguments& a) { return Cost{2.0 * a.n, 1}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sscal, magma_dscal, magma_csscal, magma_zdscal)(a.n, a.alpha, p[0],
                                                                                   p[0].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, sscal_, dscal_, csscal_, zdscal_)(a.n, a.alpha, p[0], p[0].ld);
  };
  return routine;
}

Routine copy() {
  Routine routine{{"scopy", "dcopy", "ccopy", "zcopy"}, vector_updates(), 1, "incx incy"};
  routine.shapes = two_vectors;
  routine.cost = [](const Arguments& a) { return Cost{2.0 * a.n, 0}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_scopy, magma_dcopy, magma_ccopy, magma_zcopy)(a.n, p[0], p[0].ld, p[1],
                                                                                 p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, scopy_, dcopy_, ccopy_, zcopy_)(a.n, p[0], p[0].ld, p[1], p[1].ld);
  };
  return routine;
}

Routine swap() {
  Routine routine{{"sswap", "dswap", "cswap", "zswap"}, vector_updates(), 1, "incx incy"};
  routine.shapes = two_vectors;
  routine.cost = [](const Arguments& a) { return Cost{4.0 * a.n, 0}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sswap, magma_dswap, magma_cswap, magma_zswap)(a.n, p[0], p[0].ld, p[1],
                                                                                 p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, sswap_, dswap_, cswap_, zswap_)(a.n, p[0], p[0].ld, p[1], p[1].ld);
  };
  return routine;
}

Routine rot() {
  Routine routine{{"srot", "drot", "crot", "zrot"}, vector_updates(), 1, "incx incy"};
  routine.shapes = two_vectors;
  routine.cost = [](const Arguments& a) { return Cost{4.0 * a.n, 2}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_srot, magma_drot, magma_crot, magma_zrot)(a.n, p[0], p[0].ld, p[1],
                                                                             p[1].ld, a.beta, a.alpha, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, srot_, drot_, crot_, zrot_)(a.n, p[0], p[0].ld, p[1], p[1].ld, a.beta, a.alpha);
  };
  return routine;
}

Routine real_rot() {
  Routine routine{{nullptr, nullptr, "csrot", "zdrot"}, vector_updates(), 1, "incx incy"};
  routine.shapes = two_vectors;
  routine.cost = [](const Arguments& a) { return Cost{4.0 * a.n, 2}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_srot, magma_drot, magma_csrot, magma_zdrot)(
        a.n, p[0], p[0].ld, p[1], p[1].ld, a.beta, a.alpha, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, srot_, drot_, csrot_, zdrot_)(a.n, p[0], p[0].ld, p[1], p[1].ld, a.beta, a.alpha);
  };
  return routine;
}

const Registry<Routine> kRegistered([] {
  return std::vector{axpy(), axpby_ratio(), scal(), real_scal(), copy(), swap(), rot(), real_rot()};
});

}  // namespace
}  // namespace pumice::test
