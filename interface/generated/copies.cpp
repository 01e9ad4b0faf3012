// Generated from interface/routines/copies.txt by `make generate`. Do not edit.
#include "interface/runtime/copies.hpp"
#include "interface/edge.hpp"
#include "pumice_copies.h"

using namespace pumice;

void magma_isetvector(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                      magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_isetvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(magma_int_t)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_ssetvector(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                      magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_ssetvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(float)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_dsetvector(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc, magmaDouble_ptr dst,
                      magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_dsetvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(double)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_csetvector(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                      magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_csetvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(Complex<float>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_zsetvector(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_zsetvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(Complex<double>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_igetvector(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                      magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_igetvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(magma_int_t)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_sgetvector(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                      magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_sgetvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(float)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_dgetvector(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc, magmaDouble_ptr dst,
                      magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_dgetvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(double)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_cgetvector(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                      magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_cgetvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(Complex<float>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_zgetvector(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_zgetvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(Complex<double>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_icopyvector(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                       magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_icopyvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(magma_int_t)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_scopyvector(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                       magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_scopyvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(float)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_dcopyvector(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc, magmaDouble_ptr dst,
                       magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_dcopyvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(double)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_ccopyvector(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                       magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_ccopyvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(Complex<float>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_zcopyvector(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                       magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_zcopyvector", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {0, sizeof(Complex<double>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_isetvector_async(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                            magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_isetvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(magma_int_t)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_ssetvector_async(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                            magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_ssetvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(float)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_dsetvector_async(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc, magmaDouble_ptr dst,
                            magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_dsetvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(double)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_csetvector_async(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                            magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_csetvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(Complex<float>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_zsetvector_async(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                            magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_zsetvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(Complex<double>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_igetvector_async(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                            magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_igetvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(magma_int_t)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_sgetvector_async(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                            magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_sgetvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(float)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_dgetvector_async(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc, magmaDouble_ptr dst,
                            magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_dgetvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(double)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_cgetvector_async(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                            magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_cgetvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(Complex<float>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_zgetvector_async(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                            magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_zgetvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(Complex<double>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_icopyvector_async(magma_int_t n, magmaInt_const_ptr src, magma_int_t incsrc, magmaInt_ptr dst,
                             magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_icopyvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(magma_int_t)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_scopyvector_async(magma_int_t n, magmaFloat_const_ptr src, magma_int_t incsrc, magmaFloat_ptr dst,
                             magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_scopyvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(float)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_dcopyvector_async(magma_int_t n, magmaDouble_const_ptr src, magma_int_t incsrc,
                             magmaDouble_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_dcopyvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(double)},
                           {2, src, incsrc}, {4, dst, incdst});
  });
}

void magma_ccopyvector_async(magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t incsrc,
                             magmaFloatComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_ccopyvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(Complex<float>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_zcopyvector_async(magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t incsrc,
                             magmaDoubleComplex_ptr dst, magma_int_t incdst, magma_queue_t queue) {
  const Caller caller{"magma_zcopyvector_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {0, sizeof(Complex<double>)},
                           {2, inner(src), incsrc}, {4, inner(dst), incdst});
  });
}

void magma_setvector_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src, magma_int_t incsrc,
                              magma_ptr dst, magma_int_t incdst, magma_queue_t queue, const char* func,
                              const char* file, int line) {
  const Caller caller{"magma_setvector", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {2, elem_size},
                               {3, src, incsrc}, {5, dst, incdst});
      },
      &site);
}

void magma_getvector_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src, magma_int_t incsrc,
                              magma_ptr dst, magma_int_t incdst, magma_queue_t queue, const char* func,
                              const char* file, int line) {
  const Caller caller{"magma_getvector", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {2, elem_size},
                               {3, src, incsrc}, {5, dst, incdst});
      },
      &site);
}

void magma_copyvector_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src, magma_int_t incsrc,
                               magma_ptr dst, magma_int_t incdst, magma_queue_t queue, const char* func,
                               const char* file, int line) {
  const Caller caller{"magma_copyvector", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kFinished, {0, 1}, {1, n}, {2, elem_size},
                               {3, src, incsrc}, {5, dst, incdst});
      },
      &site);
}

void magma_setvector_async_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                    magma_int_t incsrc, magma_ptr dst, magma_int_t incdst,
                                    magma_queue_t queue, const char* func, const char* file, int line) {
  const Caller caller{"magma_setvector_async", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {2, elem_size},
                               {3, src, incsrc}, {5, dst, incdst});
      },
      &site);
}

void magma_getvector_async_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                    magma_int_t incsrc, magma_ptr dst, magma_int_t incdst,
                                    magma_queue_t queue, const char* func, const char* file, int line) {
  const Caller caller{"magma_getvector_async", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {2, elem_size},
                               {3, src, incsrc}, {5, dst, incdst});
      },
      &site);
}

void magma_copyvector_async_internal(magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                     magma_int_t incsrc, magma_ptr dst, magma_int_t incdst,
                                     magma_queue_t queue, const char* func, const char* file, int line) {
  const Caller caller{"magma_copyvector_async", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kEnqueued, {0, 1}, {1, n}, {2, elem_size},
                               {3, src, incsrc}, {5, dst, incdst});
      },
      &site);
}

void magma_isetmatrix(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                      magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_isetmatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(magma_int_t)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_ssetmatrix(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                      magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_ssetmatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(float)}, {3, src, ldsrc},
                           {5, dst, lddst});
  });
}

void magma_dsetmatrix(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                      magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_dsetmatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(double)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_csetmatrix(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                      magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_csetmatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(Complex<float>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_zsetmatrix(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_zsetmatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(Complex<double>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_igetmatrix(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                      magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_igetmatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(magma_int_t)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_sgetmatrix(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                      magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_sgetmatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(float)}, {3, src, ldsrc},
                           {5, dst, lddst});
  });
}

void magma_dgetmatrix(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                      magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_dgetmatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(double)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_cgetmatrix(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                      magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_cgetmatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(Complex<float>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_zgetmatrix(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                      magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_zgetmatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(Complex<double>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_icopymatrix(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                       magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_icopymatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(magma_int_t)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_scopymatrix(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                       magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_scopymatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(float)}, {3, src, ldsrc},
                           {5, dst, lddst});
  });
}

void magma_dcopymatrix(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                       magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_dcopymatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(double)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_ccopymatrix(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                       magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_ccopymatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(Complex<float>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_zcopymatrix(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                       magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_zcopymatrix", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {0, sizeof(Complex<double>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_isetmatrix_async(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                            magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_isetmatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(magma_int_t)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_ssetmatrix_async(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                            magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_ssetmatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(float)}, {3, src, ldsrc},
                           {5, dst, lddst});
  });
}

void magma_dsetmatrix_async(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                            magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_dsetmatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(double)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_csetmatrix_async(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                            magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_csetmatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(Complex<float>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_zsetmatrix_async(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                            magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_zsetmatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(Complex<double>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_igetmatrix_async(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                            magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_igetmatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(magma_int_t)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_sgetmatrix_async(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                            magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_sgetmatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(float)}, {3, src, ldsrc},
                           {5, dst, lddst});
  });
}

void magma_dgetmatrix_async(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                            magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_dgetmatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(double)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_cgetmatrix_async(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                            magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_cgetmatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(Complex<float>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_zgetmatrix_async(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src, magma_int_t ldsrc,
                            magmaDoubleComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_zgetmatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(Complex<double>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_icopymatrix_async(magma_int_t m, magma_int_t n, magmaInt_const_ptr src, magma_int_t ldsrc,
                             magmaInt_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_icopymatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(magma_int_t)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_scopymatrix_async(magma_int_t m, magma_int_t n, magmaFloat_const_ptr src, magma_int_t ldsrc,
                             magmaFloat_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_scopymatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(float)}, {3, src, ldsrc},
                           {5, dst, lddst});
  });
}

void magma_dcopymatrix_async(magma_int_t m, magma_int_t n, magmaDouble_const_ptr src, magma_int_t ldsrc,
                             magmaDouble_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_dcopymatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(double)},
                           {3, src, ldsrc}, {5, dst, lddst});
  });
}

void magma_ccopymatrix_async(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr src, magma_int_t ldsrc,
                             magmaFloatComplex_ptr dst, magma_int_t lddst, magma_queue_t queue) {
  const Caller caller{"magma_ccopymatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(Complex<float>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_zcopymatrix_async(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr src,
                             magma_int_t ldsrc, magmaDoubleComplex_ptr dst, magma_int_t lddst,
                             magma_queue_t queue) {
  const Caller caller{"magma_zcopymatrix_async", queue};
  reporting(caller.routine, [&] {
    copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {0, sizeof(Complex<double>)},
                           {3, inner(src), ldsrc}, {5, inner(dst), lddst});
  });
}

void magma_setmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                              magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                              const char* func, const char* file, int line) {
  const Caller caller{"magma_setmatrix", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {3, elem_size}, {4, src, ldsrc},
                               {6, dst, lddst});
      },
      &site);
}

void magma_getmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                              magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                              const char* func, const char* file, int line) {
  const Caller caller{"magma_getmatrix", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {3, elem_size}, {4, src, ldsrc},
                               {6, dst, lddst});
      },
      &site);
}

void magma_copymatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                               magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                               const char* func, const char* file, int line) {
  const Caller caller{"magma_copymatrix", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kFinished, {1, m}, {2, n}, {3, elem_size}, {4, src, ldsrc},
                               {6, dst, lddst});
      },
      &site);
}

void magma_setmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                    magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                                    const char* func, const char* file, int line) {
  const Caller caller{"magma_setmatrix_async", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {3, elem_size}, {4, src, ldsrc},
                               {6, dst, lddst});
      },
      &site);
}

void magma_getmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                    magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                                    const char* func, const char* file, int line) {
  const Caller caller{"magma_getmatrix_async", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {3, elem_size}, {4, src, ldsrc},
                               {6, dst, lddst});
      },
      &site);
}

void magma_copymatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, magma_const_ptr src,
                                     magma_int_t ldsrc, magma_ptr dst, magma_int_t lddst, magma_queue_t queue,
                                     const char* func, const char* file, int line) {
  const Caller caller{"magma_copymatrix_async", queue};
  const CallSite site{func, file, line};
  reporting(
      caller.routine,
      [&] {
        copies::check_and_copy(caller, Completion::kEnqueued, {1, m}, {2, n}, {3, elem_size}, {4, src, ldsrc},
                               {6, dst, lddst});
      },
      &site);
}
