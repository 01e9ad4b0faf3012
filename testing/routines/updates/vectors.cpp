// The vector updates.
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
  return std::vector{axpy(), scal(), real_scal(), copy(), swap(), rot(), real_rot()};
});

}  // namespace
}  // namespace pumice::test
