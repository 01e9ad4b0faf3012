// Generated from interface/routines/updates.txt by `make generate`. Do not edit.
#include "interface/edge.hpp"
#include "interface/updates/generators.hpp"
#include "interface/updates/matrices.hpp"
#include "interface/updates/permutations.hpp"
#include "interface/updates/vectors.hpp"
#include "pumice_updates.h"

using namespace pumice;

void magma_saxpy(magma_int_t n, float alpha, magmaFloat_const_ptr x, magma_int_t incx, magmaFloat_ptr y,
                 magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_saxpy", queue};
  reporting(caller.routine, [&] { updates::axpy(caller, n, alpha, x, incx, y, incy); });
}

void magma_daxpy(magma_int_t n, double alpha, magmaDouble_const_ptr x, magma_int_t incx, magmaDouble_ptr y,
                 magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_daxpy", queue};
  reporting(caller.routine, [&] { updates::axpy(caller, n, alpha, x, incx, y, incy); });
}

void magma_caxpy(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr x, magma_int_t incx,
                 magmaFloatComplex_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_caxpy", queue};
  reporting(caller.routine, [&] { updates::axpy(caller, n, inner(alpha), inner(x), incx, inner(y), incy); });
}

void magma_zaxpy(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                 magmaDoubleComplex_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_zaxpy", queue};
  reporting(caller.routine, [&] { updates::axpy(caller, n, inner(alpha), inner(x), incx, inner(y), incy); });
}

magma_int_t magma_saxpby_ratio(int64_t n, float alpha, magmaFloat_const_ptr alpha_num,
                               magmaFloat_const_ptr alpha_den, magmaFloat_const_ptr x, int64_t incx,
                               float beta, magmaFloat_const_ptr beta_num, magmaFloat_const_ptr beta_den,
                               magmaFloat_ptr y, int64_t incy, magma_queue_t queue) {
  const Caller caller{"magma_saxpby_ratio", queue};
  return status_of([&] {
    return updates::axpby_ratio(caller, n, alpha, alpha_num, alpha_den, x, incx, beta, beta_num, beta_den, y,
                                incy);
  });
}

magma_int_t magma_daxpby_ratio(int64_t n, double alpha, magmaDouble_const_ptr alpha_num,
                               magmaDouble_const_ptr alpha_den, magmaDouble_const_ptr x, int64_t incx,
                               double beta, magmaDouble_const_ptr beta_num, magmaDouble_const_ptr beta_den,
                               magmaDouble_ptr y, int64_t incy, magma_queue_t queue) {
  const Caller caller{"magma_daxpby_ratio", queue};
  return status_of([&] {
    return updates::axpby_ratio(caller, n, alpha, alpha_num, alpha_den, x, incx, beta, beta_num, beta_den, y,
                                incy);
  });
}

magma_int_t magma_caxpby_ratio(int64_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr alpha_num,
                               magmaFloatComplex_const_ptr alpha_den, magmaFloatComplex_const_ptr x,
                               int64_t incx, magmaFloatComplex beta, magmaFloatComplex_const_ptr beta_num,
                               magmaFloatComplex_const_ptr beta_den, magmaFloatComplex_ptr y, int64_t incy,
                               magma_queue_t queue) {
  const Caller caller{"magma_caxpby_ratio", queue};
  return status_of([&] {
    return updates::axpby_ratio(caller, n, inner(alpha), inner(alpha_num), inner(alpha_den), inner(x), incx,
                                inner(beta), inner(beta_num), inner(beta_den), inner(y), incy);
  });
}

magma_int_t magma_zaxpby_ratio(int64_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr alpha_num,
                               magmaDoubleComplex_const_ptr alpha_den, magmaDoubleComplex_const_ptr x,
                               int64_t incx, magmaDoubleComplex beta, magmaDoubleComplex_const_ptr beta_num,
                               magmaDoubleComplex_const_ptr beta_den, magmaDoubleComplex_ptr y, int64_t incy,
                               magma_queue_t queue) {
  const Caller caller{"magma_zaxpby_ratio", queue};
  return status_of([&] {
    return updates::axpby_ratio(caller, n, inner(alpha), inner(alpha_num), inner(alpha_den), inner(x), incx,
                                inner(beta), inner(beta_num), inner(beta_den), inner(y), incy);
  });
}

void magma_sscal(magma_int_t n, float alpha, magmaFloat_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_sscal", queue};
  reporting(caller.routine, [&] { updates::scal(caller, n, alpha, x, incx); });
}

void magma_dscal(magma_int_t n, double alpha, magmaDouble_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_dscal", queue};
  reporting(caller.routine, [&] { updates::scal(caller, n, alpha, x, incx); });
}

void magma_cscal(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue) {
  const Caller caller{"magma_cscal", queue};
  reporting(caller.routine, [&] { updates::scal(caller, n, inner(alpha), inner(x), incx); });
}

void magma_zscal(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_ptr x, magma_int_t incx,
                 magma_queue_t queue) {
  const Caller caller{"magma_zscal", queue};
  reporting(caller.routine, [&] { updates::scal(caller, n, inner(alpha), inner(x), incx); });
}

void magma_csscal(magma_int_t n, float alpha, magmaFloatComplex_ptr x, magma_int_t incx,
                  magma_queue_t queue) {
  const Caller caller{"magma_csscal", queue};
  reporting(caller.routine, [&] { updates::scal(caller, n, alpha, inner(x), incx); });
}

void magma_zdscal(magma_int_t n, double alpha, magmaDoubleComplex_ptr x, magma_int_t incx,
                  magma_queue_t queue) {
  const Caller caller{"magma_zdscal", queue};
  reporting(caller.routine, [&] { updates::scal(caller, n, alpha, inner(x), incx); });
}

void magma_scopy(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magmaFloat_ptr y, magma_int_t incy,
                 magma_queue_t queue) {
  const Caller caller{"magma_scopy", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<float>(caller, updates::Copy<float>{}, {1, n}, {2, x, incx}, {4, y, incy});
  });
}

void magma_dcopy(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magmaDouble_ptr y,
                 magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_dcopy", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<double>(caller, updates::Copy<double>{}, {1, n}, {2, x, incx}, {4, y, incy});
  });
}

void magma_ccopy(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx, magmaFloatComplex_ptr y,
                 magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_ccopy", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<Complex<float>>(caller, updates::Copy<Complex<float>>{}, {1, n}, {2, inner(x), incx},
                                         {4, inner(y), incy});
  });
}

void magma_zcopy(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx, magmaDoubleComplex_ptr y,
                 magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_zcopy", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<Complex<double>>(caller, updates::Copy<Complex<double>>{}, {1, n},
                                          {2, inner(x), incx}, {4, inner(y), incy});
  });
}

void magma_sswap(magma_int_t n, magmaFloat_ptr x, magma_int_t incx, magmaFloat_ptr y, magma_int_t incy,
                 magma_queue_t queue) {
  const Caller caller{"magma_sswap", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<float>(caller, updates::Swap<float>{}, {1, n}, {2, x, incx}, {4, y, incy});
  });
}

void magma_dswap(magma_int_t n, magmaDouble_ptr x, magma_int_t incx, magmaDouble_ptr y, magma_int_t incy,
                 magma_queue_t queue) {
  const Caller caller{"magma_dswap", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<double>(caller, updates::Swap<double>{}, {1, n}, {2, x, incx}, {4, y, incy});
  });
}

void magma_cswap(magma_int_t n, magmaFloatComplex_ptr x, magma_int_t incx, magmaFloatComplex_ptr y,
                 magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_cswap", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<Complex<float>>(caller, updates::Swap<Complex<float>>{}, {1, n}, {2, inner(x), incx},
                                         {4, inner(y), incy});
  });
}

void magma_zswap(magma_int_t n, magmaDoubleComplex_ptr x, magma_int_t incx, magmaDoubleComplex_ptr y,
                 magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_zswap", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<Complex<double>>(caller, updates::Swap<Complex<double>>{}, {1, n},
                                          {2, inner(x), incx}, {4, inner(y), incy});
  });
}

void magmablas_sswap(magma_int_t n, magmaFloat_ptr x, magma_int_t incx, magmaFloat_ptr y, magma_int_t incy,
                     magma_queue_t queue) {
  const Caller caller{"magmablas_sswap", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<float>(caller, updates::Swap<float>{}, {1, n}, {2, x, incx}, {4, y, incy});
  });
}

void magmablas_dswap(magma_int_t n, magmaDouble_ptr x, magma_int_t incx, magmaDouble_ptr y, magma_int_t incy,
                     magma_queue_t queue) {
  const Caller caller{"magmablas_dswap", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<double>(caller, updates::Swap<double>{}, {1, n}, {2, x, incx}, {4, y, incy});
  });
}

void magmablas_cswap(magma_int_t n, magmaFloatComplex_ptr x, magma_int_t incx, magmaFloatComplex_ptr y,
                     magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magmablas_cswap", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<Complex<float>>(caller, updates::Swap<Complex<float>>{}, {1, n}, {2, inner(x), incx},
                                         {4, inner(y), incy});
  });
}

void magmablas_zswap(magma_int_t n, magmaDoubleComplex_ptr x, magma_int_t incx, magmaDoubleComplex_ptr y,
                     magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magmablas_zswap", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<Complex<double>>(caller, updates::Swap<Complex<double>>{}, {1, n},
                                          {2, inner(x), incx}, {4, inner(y), incy});
  });
}

void magma_srot(magma_int_t n, magmaFloat_ptr x, magma_int_t incx, magmaFloat_ptr y, magma_int_t incy,
                float c, float s, magma_queue_t queue) {
  const Caller caller{"magma_srot", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<float>(caller, updates::Rotate<float>{{}, c, s}, {1, n}, {2, x, incx}, {4, y, incy});
  });
}

void magma_drot(magma_int_t n, magmaDouble_ptr x, magma_int_t incx, magmaDouble_ptr y, magma_int_t incy,
                double c, double s, magma_queue_t queue) {
  const Caller caller{"magma_drot", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<double>(caller, updates::Rotate<double>{{}, c, s}, {1, n}, {2, x, incx},
                                 {4, y, incy});
  });
}

void magma_crot(magma_int_t n, magmaFloatComplex_ptr x, magma_int_t incx, magmaFloatComplex_ptr y,
                magma_int_t incy, float c, magmaFloatComplex s, magma_queue_t queue) {
  const Caller caller{"magma_crot", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<Complex<float>>(caller, updates::Rotate<Complex<float>>{{}, c, inner(s)}, {1, n},
                                         {2, inner(x), incx}, {4, inner(y), incy});
  });
}

void magma_zrot(magma_int_t n, magmaDoubleComplex_ptr x, magma_int_t incx, magmaDoubleComplex_ptr y,
                magma_int_t incy, double c, magmaDoubleComplex s, magma_queue_t queue) {
  const Caller caller{"magma_zrot", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<Complex<double>>(caller, updates::Rotate<Complex<double>>{{}, c, inner(s)}, {1, n},
                                          {2, inner(x), incx}, {4, inner(y), incy});
  });
}

void magma_csrot(magma_int_t n, magmaFloatComplex_ptr x, magma_int_t incx, magmaFloatComplex_ptr y,
                 magma_int_t incy, float c, float s, magma_queue_t queue) {
  const Caller caller{"magma_csrot", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<Complex<float>>(caller,
                                         updates::Rotate<Complex<float>, RealOf<Complex<float>>>{{}, c, s},
                                         {1, n}, {2, inner(x), incx}, {4, inner(y), incy});
  });
}

void magma_zdrot(magma_int_t n, magmaDoubleComplex_ptr x, magma_int_t incx, magmaDoubleComplex_ptr y,
                 magma_int_t incy, double c, double s, magma_queue_t queue) {
  const Caller caller{"magma_zdrot", queue};
  reporting(caller.routine, [&] {
    updates::update_pair<Complex<double>>(caller,
                                          updates::Rotate<Complex<double>, RealOf<Complex<double>>>{{}, c, s},
                                          {1, n}, {2, inner(x), incx}, {4, inner(y), incy});
  });
}

void magma_srotg(magmaFloat_ptr a, magmaFloat_ptr b, magmaFloat_ptr c, magmaFloat_ptr s,
                 magma_queue_t queue) {
  const Caller caller{"magma_srotg", queue};
  reporting(caller.routine, [&] { updates::rotg(caller, a, b, c, s); });
}

void magma_drotg(magmaDouble_ptr a, magmaDouble_ptr b, magmaDouble_ptr c, magmaDouble_ptr s,
                 magma_queue_t queue) {
  const Caller caller{"magma_drotg", queue};
  reporting(caller.routine, [&] { updates::rotg(caller, a, b, c, s); });
}

void magma_crotg(magmaFloatComplex_ptr a, magmaFloatComplex_ptr b, magmaFloat_ptr c, magmaFloatComplex_ptr s,
                 magma_queue_t queue) {
  const Caller caller{"magma_crotg", queue};
  reporting(caller.routine, [&] { updates::rotg(caller, inner(a), inner(b), c, inner(s)); });
}

void magma_zrotg(magmaDoubleComplex_ptr a, magmaDoubleComplex_ptr b, magmaDouble_ptr c,
                 magmaDoubleComplex_ptr s, magma_queue_t queue) {
  const Caller caller{"magma_zrotg", queue};
  reporting(caller.routine, [&] { updates::rotg(caller, inner(a), inner(b), c, inner(s)); });
}

void magmablas_slacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloat_const_ptr A,
                      magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_slacpy", queue};
  reporting(caller.routine,
            [&] { updates::lacpy<float>(caller, uplo, {2, m}, {3, n}, {4, A, lda}, {6, B, ldb}); });
}

void magmablas_dlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDouble_const_ptr A,
                      magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_dlacpy", queue};
  reporting(caller.routine,
            [&] { updates::lacpy<double>(caller, uplo, {2, m}, {3, n}, {4, A, lda}, {6, B, ldb}); });
}

void magmablas_clacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A,
                      magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_clacpy", queue};
  reporting(caller.routine, [&] {
    updates::lacpy<Complex<float>>(caller, uplo, {2, m}, {3, n}, {4, inner(A), lda}, {6, inner(B), ldb});
  });
}

void magmablas_zlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A,
                      magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_zlacpy", queue};
  reporting(caller.routine, [&] {
    updates::lacpy<Complex<double>>(caller, uplo, {2, m}, {3, n}, {4, inner(A), lda}, {6, inner(B), ldb});
  });
}

void magmablas_slaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag, float diag,
                      magmaFloat_ptr A, magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magmablas_slaset", queue};
  reporting(caller.routine,
            [&] { updates::laset<float>(caller, uplo, {2, m}, {3, n}, offdiag, diag, {6, A, lda}); });
}

void magmablas_dlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag, double diag,
                      magmaDouble_ptr A, magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magmablas_dlaset", queue};
  reporting(caller.routine,
            [&] { updates::laset<double>(caller, uplo, {2, m}, {3, n}, offdiag, diag, {6, A, lda}); });
}

void magmablas_claset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaFloatComplex offdiag,
                      magmaFloatComplex diag, magmaFloatComplex_ptr A, magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magmablas_claset", queue};
  reporting(caller.routine, [&] {
    updates::laset<Complex<float>>(caller, uplo, {2, m}, {3, n}, inner(offdiag), inner(diag),
                                   {6, inner(A), lda});
  });
}

void magmablas_zlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, magmaDoubleComplex offdiag,
                      magmaDoubleComplex diag, magmaDoubleComplex_ptr A, magma_int_t lda,
                      magma_queue_t queue) {
  const Caller caller{"magmablas_zlaset", queue};
  reporting(caller.routine, [&] {
    updates::laset<Complex<double>>(caller, uplo, {2, m}, {3, n}, inner(offdiag), inner(diag),
                                    {6, inner(A), lda});
  });
}

void magmablas_slascl(magma_uplo_t type, magma_int_t /*kl*/, magma_int_t /*ku*/, float cfrom, float cto,
                      magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magma_queue_t queue,
                      magma_int_t* info) {
  const Caller caller{"magmablas_slascl", queue};
  info_of(caller.routine, info, [&] {
    return updates::lascl<float>(caller, type, cfrom, cto, {6, m}, {7, n}, {8, A, lda}, {11, info});
  });
}

void magmablas_dlascl(magma_uplo_t type, magma_int_t /*kl*/, magma_int_t /*ku*/, double cfrom, double cto,
                      magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magma_queue_t queue,
                      magma_int_t* info) {
  const Caller caller{"magmablas_dlascl", queue};
  info_of(caller.routine, info, [&] {
    return updates::lascl<double>(caller, type, cfrom, cto, {6, m}, {7, n}, {8, A, lda}, {11, info});
  });
}

void magmablas_clascl(magma_uplo_t type, magma_int_t /*kl*/, magma_int_t /*ku*/, float cfrom, float cto,
                      magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                      magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_clascl", queue};
  info_of(caller.routine, info, [&] {
    return updates::lascl<Complex<float>>(caller, type, cfrom, cto, {6, m}, {7, n}, {8, inner(A), lda},
                                          {11, info});
  });
}

void magmablas_zlascl(magma_uplo_t type, magma_int_t /*kl*/, magma_int_t /*ku*/, double cfrom, double cto,
                      magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                      magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_zlascl", queue};
  info_of(caller.routine, info, [&] {
    return updates::lascl<Complex<double>>(caller, type, cfrom, cto, {6, m}, {7, n}, {8, inner(A), lda},
                                           {11, info});
  });
}

void magmablas_slascl2(magma_uplo_t type, magma_int_t m, magma_int_t n, magmaFloat_const_ptr D,
                       magmaFloat_ptr A, magma_int_t lda, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_slascl2", queue};
  info_of(caller.routine, info, [&] {
    return updates::lascl2<float>(caller, type, {2, m}, {3, n}, {4, D}, {5, A, lda}, {8, info});
  });
}

void magmablas_dlascl2(magma_uplo_t type, magma_int_t m, magma_int_t n, magmaDouble_const_ptr D,
                       magmaDouble_ptr A, magma_int_t lda, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_dlascl2", queue};
  info_of(caller.routine, info, [&] {
    return updates::lascl2<double>(caller, type, {2, m}, {3, n}, {4, D}, {5, A, lda}, {8, info});
  });
}

void magmablas_clascl2(magma_uplo_t type, magma_int_t m, magma_int_t n, magmaFloat_const_ptr D,
                       magmaFloatComplex_ptr A, magma_int_t lda, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_clascl2", queue};
  info_of(caller.routine, info, [&] {
    return updates::lascl2<Complex<float>>(caller, type, {2, m}, {3, n}, {4, D}, {5, inner(A), lda},
                                           {8, info});
  });
}

void magmablas_zlascl2(magma_uplo_t type, magma_int_t m, magma_int_t n, magmaDouble_const_ptr D,
                       magmaDoubleComplex_ptr A, magma_int_t lda, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_zlascl2", queue};
  info_of(caller.routine, info, [&] {
    return updates::lascl2<Complex<double>>(caller, type, {2, m}, {3, n}, {4, D}, {5, inner(A), lda},
                                            {8, info});
  });
}

void magmablas_sgeadd(magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda,
                      magmaFloat_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_sgeadd", queue};
  reporting(caller.routine, [&] {
    updates::geadd<float>(caller, {1, m}, {2, n}, alpha, {4, A, lda}, from_real<float>(1), {6, B, ldb});
  });
}

void magmablas_dgeadd(magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda,
                      magmaDouble_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_dgeadd", queue};
  reporting(caller.routine, [&] {
    updates::geadd<double>(caller, {1, m}, {2, n}, alpha, {4, A, lda}, from_real<double>(1), {6, B, ldb});
  });
}

void magmablas_cgeadd(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A,
                      magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_cgeadd", queue};
  reporting(caller.routine, [&] {
    updates::geadd<Complex<float>>(caller, {1, m}, {2, n}, inner(alpha), {4, inner(A), lda},
                                   from_real<Complex<float>>(1), {6, inner(B), ldb});
  });
}

void magmablas_zgeadd(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A,
                      magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_zgeadd", queue};
  reporting(caller.routine, [&] {
    updates::geadd<Complex<double>>(caller, {1, m}, {2, n}, inner(alpha), {4, inner(A), lda},
                                    from_real<Complex<double>>(1), {6, inner(B), ldb});
  });
}

void magmablas_sgeadd2(magma_int_t m, magma_int_t n, float alpha, magmaFloat_const_ptr A, magma_int_t lda,
                       float beta, magmaFloat_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_sgeadd2", queue};
  reporting(caller.routine,
            [&] { updates::geadd<float>(caller, {1, m}, {2, n}, alpha, {4, A, lda}, beta, {7, B, ldb}); });
}

void magmablas_dgeadd2(magma_int_t m, magma_int_t n, double alpha, magmaDouble_const_ptr A, magma_int_t lda,
                       double beta, magmaDouble_ptr B, magma_int_t ldb, magma_queue_t queue) {
  const Caller caller{"magmablas_dgeadd2", queue};
  reporting(caller.routine,
            [&] { updates::geadd<double>(caller, {1, m}, {2, n}, alpha, {4, A, lda}, beta, {7, B, ldb}); });
}

void magmablas_cgeadd2(magma_int_t m, magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex_const_ptr A,
                       magma_int_t lda, magmaFloatComplex beta, magmaFloatComplex_ptr B, magma_int_t ldb,
                       magma_queue_t queue) {
  const Caller caller{"magmablas_cgeadd2", queue};
  reporting(caller.routine, [&] {
    updates::geadd<Complex<float>>(caller, {1, m}, {2, n}, inner(alpha), {4, inner(A), lda}, inner(beta),
                                   {7, inner(B), ldb});
  });
}

void magmablas_zgeadd2(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr A,
                       magma_int_t lda, magmaDoubleComplex beta, magmaDoubleComplex_ptr B, magma_int_t ldb,
                       magma_queue_t queue) {
  const Caller caller{"magmablas_zgeadd2", queue};
  reporting(caller.routine, [&] {
    updates::geadd<Complex<double>>(caller, {1, m}, {2, n}, inner(alpha), {4, inner(A), lda}, inner(beta),
                                    {7, inner(B), ldb});
  });
}

void magmablas_ssymmetrize(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                           magma_queue_t queue) {
  const Caller caller{"magmablas_ssymmetrize", queue};
  reporting(caller.routine,
            [&] { updates::mirror<float>(caller, /*conjugated=*/true, uplo, {2, n}, {3, A, lda}); });
}

void magmablas_dsymmetrize(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                           magma_queue_t queue) {
  const Caller caller{"magmablas_dsymmetrize", queue};
  reporting(caller.routine,
            [&] { updates::mirror<double>(caller, /*conjugated=*/true, uplo, {2, n}, {3, A, lda}); });
}

void magmablas_csymmetrize(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                           magma_queue_t queue) {
  const Caller caller{"magmablas_csymmetrize", queue};
  reporting(caller.routine, [&] {
    updates::mirror<Complex<float>>(caller, /*conjugated=*/true, uplo, {2, n}, {3, inner(A), lda});
  });
}

void magmablas_zsymmetrize(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                           magma_queue_t queue) {
  const Caller caller{"magmablas_zsymmetrize", queue};
  reporting(caller.routine, [&] {
    updates::mirror<Complex<double>>(caller, /*conjugated=*/true, uplo, {2, n}, {3, inner(A), lda});
  });
}

void magmablas_slag2d(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                      magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_slag2d", queue};
  info_of(caller.routine, info, [&] {
    return updates::convert<float>(caller, std::nullopt, {1, m}, {2, n}, {3, src, ldsrc}, {5, dst, lddst},
                                   {8, info});
  });
}

void magmablas_dlag2s(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                      magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_dlag2s", queue};
  info_of(caller.routine, info, [&] {
    return updates::convert<double>(caller, std::nullopt, {1, m}, {2, n}, {3, src, ldsrc}, {5, dst, lddst},
                                    {8, info});
  });
}

void magmablas_clag2z(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_clag2z", queue};
  info_of(caller.routine, info, [&] {
    return updates::convert<Complex<float>>(caller, std::nullopt, {1, m}, {2, n}, {3, inner(src), ldsrc},
                                            {5, inner(dst), lddst}, {8, info});
  });
}

void magmablas_zlag2c(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                      magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_zlag2c", queue};
  info_of(caller.routine, info, [&] {
    return updates::convert<Complex<double>>(caller, std::nullopt, {1, m}, {2, n}, {3, inner(src), ldsrc},
                                             {5, inner(dst), lddst}, {8, info});
  });
}

void magmablas_slat2d(magma_uplo_t uplo, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                      magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_slat2d", queue};
  info_of(caller.routine, info, [&] {
    return updates::convert<float>(caller, uplo, {2, n}, {2, n}, {3, src, ldsrc}, {5, dst, lddst}, {8, info});
  });
}

void magmablas_dlat2s(magma_uplo_t uplo, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                      magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_dlat2s", queue};
  info_of(caller.routine, info, [&] {
    return updates::convert<double>(caller, uplo, {2, n}, {2, n}, {3, src, ldsrc}, {5, dst, lddst},
                                    {8, info});
  });
}

void magmablas_clat2z(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_clat2z", queue};
  info_of(caller.routine, info, [&] {
    return updates::convert<Complex<float>>(caller, uplo, {2, n}, {2, n}, {3, inner(src), ldsrc},
                                            {5, inner(dst), lddst}, {8, info});
  });
}

void magmablas_zlat2c(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                      magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue, magma_int_t* info) {
  const Caller caller{"magmablas_zlat2c", queue};
  info_of(caller.routine, info, [&] {
    return updates::convert<Complex<double>>(caller, uplo, {2, n}, {2, n}, {3, inner(src), ldsrc},
                                             {5, inner(dst), lddst}, {8, info});
  });
}

void magmablas_stranspose(magma_int_t m, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda,
                          magmaFloat_ptr AT, magma_int_t ldat, magma_queue_t queue) {
  const Caller caller{"magmablas_stranspose", queue};
  reporting(caller.routine, [&] {
    updates::transpose<float>(caller, /*conjugated=*/false, {1, m}, {2, n}, {3, A, lda}, {5, AT, ldat});
  });
}

void magmablas_dtranspose(magma_int_t m, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda,
                          magmaDouble_ptr AT, magma_int_t ldat, magma_queue_t queue) {
  const Caller caller{"magmablas_dtranspose", queue};
  reporting(caller.routine, [&] {
    updates::transpose<double>(caller, /*conjugated=*/false, {1, m}, {2, n}, {3, A, lda}, {5, AT, ldat});
  });
}

void magmablas_ctranspose(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda,
                          magmaFloatComplex_ptr AT, magma_int_t ldat, magma_queue_t queue) {
  const Caller caller{"magmablas_ctranspose", queue};
  reporting(caller.routine, [&] {
    updates::transpose<Complex<float>>(caller, /*conjugated=*/false, {1, m}, {2, n}, {3, inner(A), lda},
                                       {5, inner(AT), ldat});
  });
}

void magmablas_ztranspose(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                          magmaDoubleComplex_ptr AT, magma_int_t ldat, magma_queue_t queue) {
  const Caller caller{"magmablas_ztranspose", queue};
  reporting(caller.routine, [&] {
    updates::transpose<Complex<double>>(caller, /*conjugated=*/false, {1, m}, {2, n}, {3, inner(A), lda},
                                        {5, inner(AT), ldat});
  });
}

void magmablas_ctranspose_conj(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda,
                               magmaFloatComplex_ptr AT, magma_int_t ldat, magma_queue_t queue) {
  const Caller caller{"magmablas_ctranspose_conj", queue};
  reporting(caller.routine, [&] {
    updates::transpose<Complex<float>>(caller, /*conjugated=*/true, {1, m}, {2, n}, {3, inner(A), lda},
                                       {5, inner(AT), ldat});
  });
}

void magmablas_ztranspose_conj(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                               magmaDoubleComplex_ptr AT, magma_int_t ldat, magma_queue_t queue) {
  const Caller caller{"magmablas_ztranspose_conj", queue};
  reporting(caller.routine, [&] {
    updates::transpose<Complex<double>>(caller, /*conjugated=*/true, {1, m}, {2, n}, {3, inner(A), lda},
                                        {5, inner(AT), ldat});
  });
}

void magmablas_stranspose_inplace(magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magmablas_stranspose_inplace", queue};
  reporting(caller.routine,
            [&] { updates::mirror<float>(caller, /*conjugated=*/false, std::nullopt, {1, n}, {2, A, lda}); });
}

void magmablas_dtranspose_inplace(magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magma_queue_t queue) {
  const Caller caller{"magmablas_dtranspose_inplace", queue};
  reporting(caller.routine, [&] {
    updates::mirror<double>(caller, /*conjugated=*/false, std::nullopt, {1, n}, {2, A, lda});
  });
}

void magmablas_ctranspose_inplace(magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_ctranspose_inplace", queue};
  reporting(caller.routine, [&] {
    updates::mirror<Complex<float>>(caller, /*conjugated=*/false, std::nullopt, {1, n}, {2, inner(A), lda});
  });
}

void magmablas_ztranspose_inplace(magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                  magma_queue_t queue) {
  const Caller caller{"magmablas_ztranspose_inplace", queue};
  reporting(caller.routine, [&] {
    updates::mirror<Complex<double>>(caller, /*conjugated=*/false, std::nullopt, {1, n}, {2, inner(A), lda});
  });
}

void magmablas_ctranspose_conj_inplace(magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                       magma_queue_t queue) {
  const Caller caller{"magmablas_ctranspose_conj_inplace", queue};
  reporting(caller.routine, [&] {
    updates::mirror<Complex<float>>(caller, /*conjugated=*/true, std::nullopt, {1, n}, {2, inner(A), lda});
  });
}

void magmablas_ztranspose_conj_inplace(magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                       magma_queue_t queue) {
  const Caller caller{"magmablas_ztranspose_conj_inplace", queue};
  reporting(caller.routine, [&] {
    updates::mirror<Complex<double>>(caller, /*conjugated=*/true, std::nullopt, {1, n}, {2, inner(A), lda});
  });
}

void magmablas_slaswp(magma_int_t n, magmaFloat_ptr AT, magma_int_t ldat, magma_int_t k1, magma_int_t k2,
                      const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue) {
  const Caller caller{"magmablas_slaswp", queue};
  reporting(caller.routine, [&] { updates::laswp(caller, n, AT, ldat, k1, k2, ipiv, inci); });
}

void magmablas_dlaswp(magma_int_t n, magmaDouble_ptr AT, magma_int_t ldat, magma_int_t k1, magma_int_t k2,
                      const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue) {
  const Caller caller{"magmablas_dlaswp", queue};
  reporting(caller.routine, [&] { updates::laswp(caller, n, AT, ldat, k1, k2, ipiv, inci); });
}

void magmablas_claswp(magma_int_t n, magmaFloatComplex_ptr AT, magma_int_t ldat, magma_int_t k1,
                      magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue) {
  const Caller caller{"magmablas_claswp", queue};
  reporting(caller.routine, [&] { updates::laswp(caller, n, inner(AT), ldat, k1, k2, ipiv, inci); });
}

void magmablas_zlaswp(magma_int_t n, magmaDoubleComplex_ptr AT, magma_int_t ldat, magma_int_t k1,
                      magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue) {
  const Caller caller{"magmablas_zlaswp", queue};
  reporting(caller.routine, [&] { updates::laswp(caller, n, inner(AT), ldat, k1, k2, ipiv, inci); });
}

void magmablas_slaswpx(magma_int_t n, magmaFloat_ptr A, magma_int_t ldx, magma_int_t ldy, magma_int_t k1,
                       magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue) {
  const Caller caller{"magmablas_slaswpx", queue};
  reporting(caller.routine, [&] { updates::laswpx(caller, n, A, ldx, ldy, k1, k2, ipiv, inci); });
}

void magmablas_dlaswpx(magma_int_t n, magmaDouble_ptr A, magma_int_t ldx, magma_int_t ldy, magma_int_t k1,
                       magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci, magma_queue_t queue) {
  const Caller caller{"magmablas_dlaswpx", queue};
  reporting(caller.routine, [&] { updates::laswpx(caller, n, A, ldx, ldy, k1, k2, ipiv, inci); });
}

void magmablas_claswpx(magma_int_t n, magmaFloatComplex_ptr A, magma_int_t ldx, magma_int_t ldy,
                       magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci,
                       magma_queue_t queue) {
  const Caller caller{"magmablas_claswpx", queue};
  reporting(caller.routine, [&] { updates::laswpx(caller, n, inner(A), ldx, ldy, k1, k2, ipiv, inci); });
}

void magmablas_zlaswpx(magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t ldx, magma_int_t ldy,
                       magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci,
                       magma_queue_t queue) {
  const Caller caller{"magmablas_zlaswpx", queue};
  reporting(caller.routine, [&] { updates::laswpx(caller, n, inner(A), ldx, ldy, k1, k2, ipiv, inci); });
}

void magmablas_slarfg(magma_int_t n, magmaFloat_ptr alpha, magmaFloat_ptr x, magma_int_t incx,
                      magmaFloat_ptr tau, magma_queue_t queue) {
  const Caller caller{"magmablas_slarfg", queue};
  reporting(caller.routine, [&] { updates::larfg(caller, n, alpha, x, incx, tau); });
}

void magmablas_dlarfg(magma_int_t n, magmaDouble_ptr alpha, magmaDouble_ptr x, magma_int_t incx,
                      magmaDouble_ptr tau, magma_queue_t queue) {
  const Caller caller{"magmablas_dlarfg", queue};
  reporting(caller.routine, [&] { updates::larfg(caller, n, alpha, x, incx, tau); });
}

void magmablas_clarfg(magma_int_t n, magmaFloatComplex_ptr alpha, magmaFloatComplex_ptr x, magma_int_t incx,
                      magmaFloatComplex_ptr tau, magma_queue_t queue) {
  const Caller caller{"magmablas_clarfg", queue};
  reporting(caller.routine, [&] { updates::larfg(caller, n, inner(alpha), inner(x), incx, inner(tau)); });
}

void magmablas_zlarfg(magma_int_t n, magmaDoubleComplex_ptr alpha, magmaDoubleComplex_ptr x, magma_int_t incx,
                      magmaDoubleComplex_ptr tau, magma_queue_t queue) {
  const Caller caller{"magmablas_zlarfg", queue};
  reporting(caller.routine, [&] { updates::larfg(caller, n, inner(alpha), inner(x), incx, inner(tau)); });
}
