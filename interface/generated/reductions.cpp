// Generated from interface/routines/reductions.txt by `make generate`. Do not edit.
#include "interface/edge.hpp"
#include "interface/reductions/checked_gemv.hpp"
#include "interface/reductions/matrix_norms.hpp"
#include "interface/reductions/vector_forms.hpp"
#include "pumice_reductions.h"

using namespace pumice;

float magma_snrm2(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_snrm2", queue};
  return outer(value_of(caller.routine, [&] { return of_vector(caller, Nrm2<float>(), n, x, incx); }));
}

double magma_dnrm2(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_dnrm2", queue};
  return outer(value_of(caller.routine, [&] { return of_vector(caller, Nrm2<double>(), n, x, incx); }));
}

float magma_scnrm2(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_scnrm2", queue};
  return outer(
      value_of(caller.routine, [&] { return of_vector(caller, Nrm2<Complex<float>>(), n, inner(x), incx); }));
}

double magma_dznrm2(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_dznrm2", queue};
  return outer(value_of(caller.routine,
                        [&] { return of_vector(caller, Nrm2<Complex<double>>(), n, inner(x), incx); }));
}

magma_int_t magma_snrm2_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, float* result,
                              magma_queue_t queue) {
  const Caller caller{"magma_snrm2_async", queue};
  return status_of([&] { return of_vector(caller, Nrm2<float>(), n, x, incx, result); });
}

magma_int_t magma_dnrm2_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, double* result,
                              magma_queue_t queue) {
  const Caller caller{"magma_dnrm2_async", queue};
  return status_of([&] { return of_vector(caller, Nrm2<double>(), n, x, incx, result); });
}

magma_int_t magma_scnrm2_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx, float* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_scnrm2_async", queue};
  return status_of([&] { return of_vector(caller, Nrm2<Complex<float>>(), n, inner(x), incx, result); });
}

magma_int_t magma_dznrm2_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx, double* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_dznrm2_async", queue};
  return status_of([&] { return of_vector(caller, Nrm2<Complex<double>>(), n, inner(x), incx, result); });
}

float magma_snrm2_diff(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magmaFloat_const_ptr y,
                       magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_snrm2_diff", queue};
  return outer(
      value_of(caller.routine, [&] { return of_pair(caller, Nrm2Diff<float>(), n, x, incx, y, incy); }));
}

double magma_dnrm2_diff(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magmaDouble_const_ptr y,
                        magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_dnrm2_diff", queue};
  return outer(
      value_of(caller.routine, [&] { return of_pair(caller, Nrm2Diff<double>(), n, x, incx, y, incy); }));
}

float magma_scnrm2_diff(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                        magmaFloatComplex_const_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_scnrm2_diff", queue};
  return outer(value_of(caller.routine, [&] {
    return of_pair(caller, Nrm2Diff<Complex<float>>(), n, inner(x), incx, inner(y), incy);
  }));
}

double magma_dznrm2_diff(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                         magmaDoubleComplex_const_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_dznrm2_diff", queue};
  return outer(value_of(caller.routine, [&] {
    return of_pair(caller, Nrm2Diff<Complex<double>>(), n, inner(x), incx, inner(y), incy);
  }));
}

magma_int_t magma_snrm2_diff_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, magmaFloat_const_ptr y,
                                   int64_t incy, float* result, magma_queue_t queue) {
  const Caller caller{"magma_snrm2_diff_async", queue};
  return status_of([&] { return of_pair(caller, Nrm2Diff<float>(), n, x, incx, y, incy, result); });
}

magma_int_t magma_dnrm2_diff_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, magmaDouble_const_ptr y,
                                   int64_t incy, double* result, magma_queue_t queue) {
  const Caller caller{"magma_dnrm2_diff_async", queue};
  return status_of([&] { return of_pair(caller, Nrm2Diff<double>(), n, x, incx, y, incy, result); });
}

magma_int_t magma_scnrm2_diff_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                                    magmaFloatComplex_const_ptr y, int64_t incy, float* result,
                                    magma_queue_t queue) {
  const Caller caller{"magma_scnrm2_diff_async", queue};
  return status_of(
      [&] { return of_pair(caller, Nrm2Diff<Complex<float>>(), n, inner(x), incx, inner(y), incy, result); });
}

magma_int_t magma_dznrm2_diff_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                    magmaDoubleComplex_const_ptr y, int64_t incy, double* result,
                                    magma_queue_t queue) {
  const Caller caller{"magma_dznrm2_diff_async", queue};
  return status_of([&] {
    return of_pair(caller, Nrm2Diff<Complex<double>>(), n, inner(x), incx, inner(y), incy, result);
  });
}

float magma_sasum(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_sasum", queue};
  return outer(value_of(caller.routine, [&] { return of_vector(caller, Asum<float>(), n, x, incx); }));
}

double magma_dasum(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_dasum", queue};
  return outer(value_of(caller.routine, [&] { return of_vector(caller, Asum<double>(), n, x, incx); }));
}

float magma_scasum(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_scasum", queue};
  return outer(
      value_of(caller.routine, [&] { return of_vector(caller, Asum<Complex<float>>(), n, inner(x), incx); }));
}

double magma_dzasum(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_dzasum", queue};
  return outer(value_of(caller.routine,
                        [&] { return of_vector(caller, Asum<Complex<double>>(), n, inner(x), incx); }));
}

magma_int_t magma_sasum_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, float* result,
                              magma_queue_t queue) {
  const Caller caller{"magma_sasum_async", queue};
  return status_of([&] { return of_vector(caller, Asum<float>(), n, x, incx, result); });
}

magma_int_t magma_dasum_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, double* result,
                              magma_queue_t queue) {
  const Caller caller{"magma_dasum_async", queue};
  return status_of([&] { return of_vector(caller, Asum<double>(), n, x, incx, result); });
}

magma_int_t magma_scasum_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx, float* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_scasum_async", queue};
  return status_of([&] { return of_vector(caller, Asum<Complex<float>>(), n, inner(x), incx, result); });
}

magma_int_t magma_dzasum_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx, double* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_dzasum_async", queue};
  return status_of([&] { return of_vector(caller, Asum<Complex<double>>(), n, inner(x), incx, result); });
}

float magma_ssum(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_ssum", queue};
  return outer(value_of(caller.routine, [&] { return of_vector(caller, Sum<float>(), n, x, incx); }));
}

double magma_dsum(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_dsum", queue};
  return outer(value_of(caller.routine, [&] { return of_vector(caller, Sum<double>(), n, x, incx); }));
}

magmaFloatComplex magma_csum(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                             magma_queue_t queue) {
  const Caller caller{"magma_csum", queue};
  return outer(
      value_of(caller.routine, [&] { return of_vector(caller, Sum<Complex<float>>(), n, inner(x), incx); }));
}

magmaDoubleComplex magma_zsum(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                              magma_queue_t queue) {
  const Caller caller{"magma_zsum", queue};
  return outer(
      value_of(caller.routine, [&] { return of_vector(caller, Sum<Complex<double>>(), n, inner(x), incx); }));
}

magma_int_t magma_ssum_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, float* result,
                             magma_queue_t queue) {
  const Caller caller{"magma_ssum_async", queue};
  return status_of([&] { return of_vector(caller, Sum<float>(), n, x, incx, result); });
}

magma_int_t magma_dsum_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, double* result,
                             magma_queue_t queue) {
  const Caller caller{"magma_dsum_async", queue};
  return status_of([&] { return of_vector(caller, Sum<double>(), n, x, incx, result); });
}

magma_int_t magma_csum_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                             magmaFloatComplex* result, magma_queue_t queue) {
  const Caller caller{"magma_csum_async", queue};
  return status_of(
      [&] { return of_vector(caller, Sum<Complex<float>>(), n, inner(x), incx, inner(result)); });
}

magma_int_t magma_zsum_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                             magmaDoubleComplex* result, magma_queue_t queue) {
  const Caller caller{"magma_zsum_async", queue};
  return status_of(
      [&] { return of_vector(caller, Sum<Complex<double>>(), n, inner(x), incx, inner(result)); });
}

magma_int_t magma_isamax(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_isamax", queue};
  return outer(value_of(caller.routine, [&] {
    return of_vector(caller, IndexOfExtreme<float>(Extreme::kLargest), n, x, incx);
  }));
}

magma_int_t magma_idamax(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_idamax", queue};
  return outer(value_of(caller.routine, [&] {
    return of_vector(caller, IndexOfExtreme<double>(Extreme::kLargest), n, x, incx);
  }));
}

magma_int_t magma_icamax(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                         magma_queue_t queue) {
  const Caller caller{"magma_icamax", queue};
  return outer(value_of(caller.routine, [&] {
    return of_vector(caller, IndexOfExtreme<Complex<float>>(Extreme::kLargest), n, inner(x), incx);
  }));
}

magma_int_t magma_izamax(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                         magma_queue_t queue) {
  const Caller caller{"magma_izamax", queue};
  return outer(value_of(caller.routine, [&] {
    return of_vector(caller, IndexOfExtreme<Complex<double>>(Extreme::kLargest), n, inner(x), incx);
  }));
}

magma_int_t magma_isamax_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_isamax_async", queue};
  return status_of(
      [&] { return of_vector(caller, IndexOfExtreme<float>(Extreme::kLargest), n, x, incx, result); });
}

magma_int_t magma_idamax_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_idamax_async", queue};
  return status_of(
      [&] { return of_vector(caller, IndexOfExtreme<double>(Extreme::kLargest), n, x, incx, result); });
}

magma_int_t magma_icamax_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_icamax_async", queue};
  return status_of([&] {
    return of_vector(caller, IndexOfExtreme<Complex<float>>(Extreme::kLargest), n, inner(x), incx, result);
  });
}

magma_int_t magma_izamax_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_izamax_async", queue};
  return status_of([&] {
    return of_vector(caller, IndexOfExtreme<Complex<double>>(Extreme::kLargest), n, inner(x), incx, result);
  });
}

magma_int_t magma_isamin(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_isamin", queue};
  return outer(value_of(caller.routine, [&] {
    return of_vector(caller, IndexOfExtreme<float>(Extreme::kSmallest), n, x, incx);
  }));
}

magma_int_t magma_idamin(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magma_queue_t queue) {
  const Caller caller{"magma_idamin", queue};
  return outer(value_of(caller.routine, [&] {
    return of_vector(caller, IndexOfExtreme<double>(Extreme::kSmallest), n, x, incx);
  }));
}

magma_int_t magma_icamin(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                         magma_queue_t queue) {
  const Caller caller{"magma_icamin", queue};
  return outer(value_of(caller.routine, [&] {
    return of_vector(caller, IndexOfExtreme<Complex<float>>(Extreme::kSmallest), n, inner(x), incx);
  }));
}

magma_int_t magma_izamin(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                         magma_queue_t queue) {
  const Caller caller{"magma_izamin", queue};
  return outer(value_of(caller.routine, [&] {
    return of_vector(caller, IndexOfExtreme<Complex<double>>(Extreme::kSmallest), n, inner(x), incx);
  }));
}

magma_int_t magma_isamin_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_isamin_async", queue};
  return status_of(
      [&] { return of_vector(caller, IndexOfExtreme<float>(Extreme::kSmallest), n, x, incx, result); });
}

magma_int_t magma_idamin_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_idamin_async", queue};
  return status_of(
      [&] { return of_vector(caller, IndexOfExtreme<double>(Extreme::kSmallest), n, x, incx, result); });
}

magma_int_t magma_icamin_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_icamin_async", queue};
  return status_of([&] {
    return of_vector(caller, IndexOfExtreme<Complex<float>>(Extreme::kSmallest), n, inner(x), incx, result);
  });
}

magma_int_t magma_izamin_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  const Caller caller{"magma_izamin_async", queue};
  return status_of([&] {
    return of_vector(caller, IndexOfExtreme<Complex<double>>(Extreme::kSmallest), n, inner(x), incx, result);
  });
}

float magma_sdot(magma_int_t n, magmaFloat_const_ptr x, magma_int_t incx, magmaFloat_const_ptr y,
                 magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_sdot", queue};
  return outer(value_of(caller.routine,
                        [&] { return of_pair(caller, Dot<float>(Conjugate::kNone), n, x, incx, y, incy); }));
}

double magma_ddot(magma_int_t n, magmaDouble_const_ptr x, magma_int_t incx, magmaDouble_const_ptr y,
                  magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_ddot", queue};
  return outer(value_of(caller.routine,
                        [&] { return of_pair(caller, Dot<double>(Conjugate::kNone), n, x, incx, y, incy); }));
}

magmaFloatComplex magma_cdotu(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                              magmaFloatComplex_const_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_cdotu", queue};
  return outer(value_of(caller.routine, [&] {
    return of_pair(caller, Dot<Complex<float>>(Conjugate::kNone), n, inner(x), incx, inner(y), incy);
  }));
}

magmaDoubleComplex magma_zdotu(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                               magmaDoubleComplex_const_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_zdotu", queue};
  return outer(value_of(caller.routine, [&] {
    return of_pair(caller, Dot<Complex<double>>(Conjugate::kNone), n, inner(x), incx, inner(y), incy);
  }));
}

magmaFloatComplex magma_cdotc(magma_int_t n, magmaFloatComplex_const_ptr x, magma_int_t incx,
                              magmaFloatComplex_const_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_cdotc", queue};
  return outer(value_of(caller.routine, [&] {
    return of_pair(caller, Dot<Complex<float>>(Conjugate::kX), n, inner(x), incx, inner(y), incy);
  }));
}

magmaDoubleComplex magma_zdotc(magma_int_t n, magmaDoubleComplex_const_ptr x, magma_int_t incx,
                               magmaDoubleComplex_const_ptr y, magma_int_t incy, magma_queue_t queue) {
  const Caller caller{"magma_zdotc", queue};
  return outer(value_of(caller.routine, [&] {
    return of_pair(caller, Dot<Complex<double>>(Conjugate::kX), n, inner(x), incx, inner(y), incy);
  }));
}

magma_int_t magma_sdot_async(int64_t n, magmaFloat_const_ptr x, int64_t incx, magmaFloat_const_ptr y,
                             int64_t incy, float* result, magma_queue_t queue) {
  const Caller caller{"magma_sdot_async", queue};
  return status_of(
      [&] { return of_pair(caller, Dot<float>(Conjugate::kNone), n, x, incx, y, incy, result); });
}

magma_int_t magma_ddot_async(int64_t n, magmaDouble_const_ptr x, int64_t incx, magmaDouble_const_ptr y,
                             int64_t incy, double* result, magma_queue_t queue) {
  const Caller caller{"magma_ddot_async", queue};
  return status_of(
      [&] { return of_pair(caller, Dot<double>(Conjugate::kNone), n, x, incx, y, incy, result); });
}

magma_int_t magma_cdotu_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                              magmaFloatComplex_const_ptr y, int64_t incy, magmaFloatComplex* result,
                              magma_queue_t queue) {
  const Caller caller{"magma_cdotu_async", queue};
  return status_of([&] {
    return of_pair(caller, Dot<Complex<float>>(Conjugate::kNone), n, inner(x), incx, inner(y), incy,
                   inner(result));
  });
}

magma_int_t magma_zdotu_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                              magmaDoubleComplex_const_ptr y, int64_t incy, magmaDoubleComplex* result,
                              magma_queue_t queue) {
  const Caller caller{"magma_zdotu_async", queue};
  return status_of([&] {
    return of_pair(caller, Dot<Complex<double>>(Conjugate::kNone), n, inner(x), incx, inner(y), incy,
                   inner(result));
  });
}

magma_int_t magma_cdotc_async(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                              magmaFloatComplex_const_ptr y, int64_t incy, magmaFloatComplex* result,
                              magma_queue_t queue) {
  const Caller caller{"magma_cdotc_async", queue};
  return status_of([&] {
    return of_pair(caller, Dot<Complex<float>>(Conjugate::kX), n, inner(x), incx, inner(y), incy,
                   inner(result));
  });
}

magma_int_t magma_zdotc_async(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                              magmaDoubleComplex_const_ptr y, int64_t incy, magmaDoubleComplex* result,
                              magma_queue_t queue) {
  const Caller caller{"magma_zdotc_async", queue};
  return status_of([&] {
    return of_pair(caller, Dot<Complex<double>>(Conjugate::kX), n, inner(x), incx, inner(y), incy,
                   inner(result));
  });
}

magma_int_t magma_snrm2_batched_strided(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t stride,
                                        float* results, int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_snrm2_batched_strided", queue};
  return status_of([&] { return of_each_vector(caller, Nrm2<float>(), n, x, incx, stride, results, count); });
}

magma_int_t magma_dnrm2_batched_strided(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t stride,
                                        double* results, int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_dnrm2_batched_strided", queue};
  return status_of(
      [&] { return of_each_vector(caller, Nrm2<double>(), n, x, incx, stride, results, count); });
}

magma_int_t magma_scnrm2_batched_strided(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                                         int64_t stride, float* results, int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_scnrm2_batched_strided", queue};
  return status_of([&] {
    return of_each_vector(caller, Nrm2<Complex<float>>(), n, inner(x), incx, stride, results, count);
  });
}

magma_int_t magma_dznrm2_batched_strided(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                         int64_t stride, double* results, int64_t count,
                                         magma_queue_t queue) {
  const Caller caller{"magma_dznrm2_batched_strided", queue};
  return status_of([&] {
    return of_each_vector(caller, Nrm2<Complex<double>>(), n, inner(x), incx, stride, results, count);
  });
}

magma_int_t magma_sasum_batched_strided(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t stride,
                                        float* results, int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_sasum_batched_strided", queue};
  return status_of([&] { return of_each_vector(caller, Asum<float>(), n, x, incx, stride, results, count); });
}

magma_int_t magma_dasum_batched_strided(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t stride,
                                        double* results, int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_dasum_batched_strided", queue};
  return status_of(
      [&] { return of_each_vector(caller, Asum<double>(), n, x, incx, stride, results, count); });
}

magma_int_t magma_scasum_batched_strided(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                                         int64_t stride, float* results, int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_scasum_batched_strided", queue};
  return status_of([&] {
    return of_each_vector(caller, Asum<Complex<float>>(), n, inner(x), incx, stride, results, count);
  });
}

magma_int_t magma_dzasum_batched_strided(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                         int64_t stride, double* results, int64_t count,
                                         magma_queue_t queue) {
  const Caller caller{"magma_dzasum_batched_strided", queue};
  return status_of([&] {
    return of_each_vector(caller, Asum<Complex<double>>(), n, inner(x), incx, stride, results, count);
  });
}

magma_int_t magma_ssum_batched_strided(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t stride,
                                       float* results, int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_ssum_batched_strided", queue};
  return status_of([&] { return of_each_vector(caller, Sum<float>(), n, x, incx, stride, results, count); });
}

magma_int_t magma_dsum_batched_strided(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t stride,
                                       double* results, int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_dsum_batched_strided", queue};
  return status_of([&] { return of_each_vector(caller, Sum<double>(), n, x, incx, stride, results, count); });
}

magma_int_t magma_csum_batched_strided(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx, int64_t stride,
                                       magmaFloatComplex* results, int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_csum_batched_strided", queue};
  return status_of([&] {
    return of_each_vector(caller, Sum<Complex<float>>(), n, inner(x), incx, stride, inner(results), count);
  });
}

magma_int_t magma_zsum_batched_strided(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                       int64_t stride, magmaDoubleComplex* results, int64_t count,
                                       magma_queue_t queue) {
  const Caller caller{"magma_zsum_batched_strided", queue};
  return status_of([&] {
    return of_each_vector(caller, Sum<Complex<double>>(), n, inner(x), incx, stride, inner(results), count);
  });
}

magma_int_t magma_sdot_batched_strided(int64_t n, magmaFloat_const_ptr x, int64_t incx, int64_t stridex,
                                       magmaFloat_const_ptr y, int64_t incy, int64_t stridey, float* results,
                                       int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_sdot_batched_strided", queue};
  return status_of([&] {
    return of_each_pair(caller, Dot<float>(Conjugate::kNone), n, x, incx, stridex, y, incy, stridey, results,
                        count);
  });
}

magma_int_t magma_ddot_batched_strided(int64_t n, magmaDouble_const_ptr x, int64_t incx, int64_t stridex,
                                       magmaDouble_const_ptr y, int64_t incy, int64_t stridey,
                                       double* results, int64_t count, magma_queue_t queue) {
  const Caller caller{"magma_ddot_batched_strided", queue};
  return status_of([&] {
    return of_each_pair(caller, Dot<double>(Conjugate::kNone), n, x, incx, stridex, y, incy, stridey, results,
                        count);
  });
}

magma_int_t magma_cdotu_batched_strided(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                                        int64_t stridex, magmaFloatComplex_const_ptr y, int64_t incy,
                                        int64_t stridey, magmaFloatComplex* results, int64_t count,
                                        magma_queue_t queue) {
  const Caller caller{"magma_cdotu_batched_strided", queue};
  return status_of([&] {
    return of_each_pair(caller, Dot<Complex<float>>(Conjugate::kNone), n, inner(x), incx, stridex, inner(y),
                        incy, stridey, inner(results), count);
  });
}

magma_int_t magma_zdotu_batched_strided(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                        int64_t stridex, magmaDoubleComplex_const_ptr y, int64_t incy,
                                        int64_t stridey, magmaDoubleComplex* results, int64_t count,
                                        magma_queue_t queue) {
  const Caller caller{"magma_zdotu_batched_strided", queue};
  return status_of([&] {
    return of_each_pair(caller, Dot<Complex<double>>(Conjugate::kNone), n, inner(x), incx, stridex, inner(y),
                        incy, stridey, inner(results), count);
  });
}

magma_int_t magma_cdotc_batched_strided(int64_t n, magmaFloatComplex_const_ptr x, int64_t incx,
                                        int64_t stridex, magmaFloatComplex_const_ptr y, int64_t incy,
                                        int64_t stridey, magmaFloatComplex* results, int64_t count,
                                        magma_queue_t queue) {
  const Caller caller{"magma_cdotc_batched_strided", queue};
  return status_of([&] {
    return of_each_pair(caller, Dot<Complex<float>>(Conjugate::kX), n, inner(x), incx, stridex, inner(y),
                        incy, stridey, inner(results), count);
  });
}

magma_int_t magma_zdotc_batched_strided(int64_t n, magmaDoubleComplex_const_ptr x, int64_t incx,
                                        int64_t stridex, magmaDoubleComplex_const_ptr y, int64_t incy,
                                        int64_t stridey, magmaDoubleComplex* results, int64_t count,
                                        magma_queue_t queue) {
  const Caller caller{"magma_zdotc_batched_strided", queue};
  return status_of([&] {
    return of_each_pair(caller, Dot<Complex<double>>(Conjugate::kX), n, inner(x), incx, stridex, inner(y),
                        incy, stridey, inner(results), count);
  });
}

void magmablas_snrm2_cols(magma_int_t m, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda,
                          magmaFloat_ptr norms, magma_queue_t queue) {
  const Caller caller{"magmablas_snrm2_cols", queue};
  reporting(caller.routine, [&] { column_norms(caller, m, n, A, lda, norms); });
}

void magmablas_dnrm2_cols(magma_int_t m, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda,
                          magmaDouble_ptr norms, magma_queue_t queue) {
  const Caller caller{"magmablas_dnrm2_cols", queue};
  reporting(caller.routine, [&] { column_norms(caller, m, n, A, lda, norms); });
}

void magmablas_scnrm2_cols(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda,
                           magmaFloat_ptr norms, magma_queue_t queue) {
  const Caller caller{"magmablas_scnrm2_cols", queue};
  reporting(caller.routine, [&] { column_norms(caller, m, n, inner(A), lda, norms); });
}

void magmablas_dznrm2_cols(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                           magmaDouble_ptr norms, magma_queue_t queue) {
  const Caller caller{"magmablas_dznrm2_cols", queue};
  reporting(caller.routine, [&] { column_norms(caller, m, n, inner(A), lda, norms); });
}

float magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n, magmaFloat_const_ptr A,
                       magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_slange", queue};
  return matrix_norm_of(caller.routine, [&] { return lange(caller, norm, m, n, A, lda, work, lwork); });
}

double magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n, magmaDouble_const_ptr A,
                        magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_dlange", queue};
  return matrix_norm_of(caller.routine, [&] { return lange(caller, norm, m, n, A, lda, work, lwork); });
}

float magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A,
                       magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_clange", queue};
  return matrix_norm_of(caller.routine,
                        [&] { return lange(caller, norm, m, n, inner(A), lda, work, lwork); });
}

double magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A,
                        magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_zlange", queue};
  return matrix_norm_of(caller.routine,
                        [&] { return lange(caller, norm, m, n, inner(A), lda, work, lwork); });
}

magma_int_t magmablas_slange_async(magma_norm_t norm, int64_t m, int64_t n, magmaFloat_const_ptr A,
                                   int64_t lda, float* result, magma_queue_t queue) {
  const Caller caller{"magmablas_slange_async", queue};
  return status_of([&] { return lange(caller, norm, m, n, A, lda, result); });
}

magma_int_t magmablas_dlange_async(magma_norm_t norm, int64_t m, int64_t n, magmaDouble_const_ptr A,
                                   int64_t lda, double* result, magma_queue_t queue) {
  const Caller caller{"magmablas_dlange_async", queue};
  return status_of([&] { return lange(caller, norm, m, n, A, lda, result); });
}

magma_int_t magmablas_clange_async(magma_norm_t norm, int64_t m, int64_t n, magmaFloatComplex_const_ptr A,
                                   int64_t lda, float* result, magma_queue_t queue) {
  const Caller caller{"magmablas_clange_async", queue};
  return status_of([&] { return lange(caller, norm, m, n, inner(A), lda, result); });
}

magma_int_t magmablas_zlange_async(magma_norm_t norm, int64_t m, int64_t n, magmaDoubleComplex_const_ptr A,
                                   int64_t lda, double* result, magma_queue_t queue) {
  const Caller caller{"magmablas_zlange_async", queue};
  return status_of([&] { return lange(caller, norm, m, n, inner(A), lda, result); });
}

float magmablas_slansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaFloat_const_ptr A,
                       magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_slansy", queue};
  return matrix_norm_of(
      caller.routine, [&] { return lansy(caller, Diagonal::kAsStored, norm, uplo, n, A, lda, work, lwork); });
}

double magmablas_dlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaDouble_const_ptr A,
                        magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_dlansy", queue};
  return matrix_norm_of(
      caller.routine, [&] { return lansy(caller, Diagonal::kAsStored, norm, uplo, n, A, lda, work, lwork); });
}

float magmablas_clansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_const_ptr A,
                       magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_clansy", queue};
  return matrix_norm_of(caller.routine, [&] {
    return lansy(caller, Diagonal::kAsStored, norm, uplo, n, inner(A), lda, work, lwork);
  });
}

double magmablas_zlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_const_ptr A,
                        magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_zlansy", queue};
  return matrix_norm_of(caller.routine, [&] {
    return lansy(caller, Diagonal::kAsStored, norm, uplo, n, inner(A), lda, work, lwork);
  });
}

magma_int_t magmablas_slansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n, magmaFloat_const_ptr A,
                                   int64_t lda, float* result, magma_queue_t queue) {
  const Caller caller{"magmablas_slansy_async", queue};
  return status_of([&] { return lansy(caller, Diagonal::kAsStored, norm, uplo, n, A, lda, result); });
}

magma_int_t magmablas_dlansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n, magmaDouble_const_ptr A,
                                   int64_t lda, double* result, magma_queue_t queue) {
  const Caller caller{"magmablas_dlansy_async", queue};
  return status_of([&] { return lansy(caller, Diagonal::kAsStored, norm, uplo, n, A, lda, result); });
}

magma_int_t magmablas_clansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   magmaFloatComplex_const_ptr A, int64_t lda, float* result,
                                   magma_queue_t queue) {
  const Caller caller{"magmablas_clansy_async", queue};
  return status_of([&] { return lansy(caller, Diagonal::kAsStored, norm, uplo, n, inner(A), lda, result); });
}

magma_int_t magmablas_zlansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   magmaDoubleComplex_const_ptr A, int64_t lda, double* result,
                                   magma_queue_t queue) {
  const Caller caller{"magmablas_zlansy_async", queue};
  return status_of([&] { return lansy(caller, Diagonal::kAsStored, norm, uplo, n, inner(A), lda, result); });
}

float magmablas_clanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_const_ptr A,
                       magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_clanhe", queue};
  return matrix_norm_of(caller.routine, [&] {
    return lansy(caller, Diagonal::kRealPart, norm, uplo, n, inner(A), lda, work, lwork);
  });
}

double magmablas_zlanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_const_ptr A,
                        magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_zlanhe", queue};
  return matrix_norm_of(caller.routine, [&] {
    return lansy(caller, Diagonal::kRealPart, norm, uplo, n, inner(A), lda, work, lwork);
  });
}

magma_int_t magmablas_clanhe_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   magmaFloatComplex_const_ptr A, int64_t lda, float* result,
                                   magma_queue_t queue) {
  const Caller caller{"magmablas_clanhe_async", queue};
  return status_of([&] { return lansy(caller, Diagonal::kRealPart, norm, uplo, n, inner(A), lda, result); });
}

magma_int_t magmablas_zlanhe_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   magmaDoubleComplex_const_ptr A, int64_t lda, double* result,
                                   magma_queue_t queue) {
  const Caller caller{"magmablas_zlanhe_async", queue};
  return status_of([&] { return lansy(caller, Diagonal::kRealPart, norm, uplo, n, inner(A), lda, result); });
}

float magmablas_slantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                       magmaFloat_const_ptr A, magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork,
                       magma_queue_t queue) {
  const Caller caller{"magmablas_slantr", queue};
  return matrix_norm_of(caller.routine,
                        [&] { return lantr(caller, norm, uplo, diag, m, n, A, lda, work, lwork); });
}

double magmablas_dlantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                        magmaDouble_const_ptr A, magma_int_t lda, magmaDouble_ptr work, magma_int_t lwork,
                        magma_queue_t queue) {
  const Caller caller{"magmablas_dlantr", queue};
  return matrix_norm_of(caller.routine,
                        [&] { return lantr(caller, norm, uplo, diag, m, n, A, lda, work, lwork); });
}

float magmablas_clantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                       magmaFloatComplex_const_ptr A, magma_int_t lda, magmaFloat_ptr work, magma_int_t lwork,
                       magma_queue_t queue) {
  const Caller caller{"magmablas_clantr", queue};
  return matrix_norm_of(caller.routine,
                        [&] { return lantr(caller, norm, uplo, diag, m, n, inner(A), lda, work, lwork); });
}

double magmablas_zlantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                        magmaDoubleComplex_const_ptr A, magma_int_t lda, magmaDouble_ptr work,
                        magma_int_t lwork, magma_queue_t queue) {
  const Caller caller{"magmablas_zlantr", queue};
  return matrix_norm_of(caller.routine,
                        [&] { return lantr(caller, norm, uplo, diag, m, n, inner(A), lda, work, lwork); });
}

magma_int_t magmablas_slantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, magmaFloat_const_ptr A, int64_t lda, float* result,
                                   magma_queue_t queue) {
  const Caller caller{"magmablas_slantr_async", queue};
  return status_of([&] { return lantr(caller, norm, uplo, diag, m, n, A, lda, result); });
}

magma_int_t magmablas_dlantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, magmaDouble_const_ptr A, int64_t lda, double* result,
                                   magma_queue_t queue) {
  const Caller caller{"magmablas_dlantr_async", queue};
  return status_of([&] { return lantr(caller, norm, uplo, diag, m, n, A, lda, result); });
}

magma_int_t magmablas_clantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, magmaFloatComplex_const_ptr A, int64_t lda, float* result,
                                   magma_queue_t queue) {
  const Caller caller{"magmablas_clantr_async", queue};
  return status_of([&] { return lantr(caller, norm, uplo, diag, m, n, inner(A), lda, result); });
}

magma_int_t magmablas_zlantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, magmaDoubleComplex_const_ptr A, int64_t lda, double* result,
                                   magma_queue_t queue) {
  const Caller caller{"magmablas_zlantr_async", queue};
  return status_of([&] { return lantr(caller, norm, uplo, diag, m, n, inner(A), lda, result); });
}

magma_int_t magma_lange_ex(magma_element_t type, magma_order_t order, magma_norm_t norm, int64_t m, int64_t n,
                           magma_const_ptr A, int64_t lda, double* result, magma_queue_t queue) {
  const Caller caller{"magma_lange_ex", queue};
  return status_of([&] { return lange_ex(caller, type, order, norm, m, n, A, lda, result); });
}

magma_int_t magma_sgemv_exact(magma_trans_t trans, int64_t m, int64_t n, float alpha, magmaFloat_const_ptr A,
                              int64_t lda, magmaFloat_const_ptr x, int64_t incx, float beta, magmaFloat_ptr y,
                              int64_t incy, magma_queue_t queue) {
  const Caller caller{"magma_sgemv_exact", queue};
  return status_of([&] { return checked_gemv(caller, trans, m, n, alpha, A, lda, x, incx, beta, y, incy); });
}

magma_int_t magma_dgemv_exact(magma_trans_t trans, int64_t m, int64_t n, double alpha,
                              magmaDouble_const_ptr A, int64_t lda, magmaDouble_const_ptr x, int64_t incx,
                              double beta, magmaDouble_ptr y, int64_t incy, magma_queue_t queue) {
  const Caller caller{"magma_dgemv_exact", queue};
  return status_of([&] { return checked_gemv(caller, trans, m, n, alpha, A, lda, x, incx, beta, y, incy); });
}

magma_int_t magma_cgemv_exact(magma_trans_t trans, int64_t m, int64_t n, magmaFloatComplex alpha,
                              magmaFloatComplex_const_ptr A, int64_t lda, magmaFloatComplex_const_ptr x,
                              int64_t incx, magmaFloatComplex beta, magmaFloatComplex_ptr y, int64_t incy,
                              magma_queue_t queue) {
  const Caller caller{"magma_cgemv_exact", queue};
  return status_of([&] {
    return checked_gemv(caller, trans, m, n, inner(alpha), inner(A), lda, inner(x), incx, inner(beta),
                        inner(y), incy);
  });
}

magma_int_t magma_zgemv_exact(magma_trans_t trans, int64_t m, int64_t n, magmaDoubleComplex alpha,
                              magmaDoubleComplex_const_ptr A, int64_t lda, magmaDoubleComplex_const_ptr x,
                              int64_t incx, magmaDoubleComplex beta, magmaDoubleComplex_ptr y, int64_t incy,
                              magma_queue_t queue) {
  const Caller caller{"magma_zgemv_exact", queue};
  return status_of([&] {
    return checked_gemv(caller, trans, m, n, inner(alpha), inner(A), lda, inner(x), incx, inner(beta),
                        inner(y), incy);
  });
}
