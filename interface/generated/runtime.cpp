// Generated from interface/routines/runtime.txt by `make generate`. Do not edit.
#include "interface/edge.hpp"
#include "interface/runtime/allocate.hpp"
#include "interface/runtime/options.hpp"
#include "interface/runtime/print.hpp"
#include "pumice_runtime.h"

using namespace pumice;

magma_int_t magma_malloc(void** ptr, size_t bytes) {
  const Caller caller{"magma_malloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, ptr, bytes); });
}

magma_int_t magma_malloc_cpu(void** ptr, size_t bytes) {
  const Caller caller{"magma_malloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, ptr, bytes); });
}

magma_int_t magma_malloc_pinned(void** ptr, size_t bytes) {
  const Caller caller{"magma_malloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, ptr, bytes); });
}

magma_int_t magma_imalloc(magma_int_t** ptr, size_t count) {
  const Caller caller{"magma_imalloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, ptr, count); });
}

magma_int_t magma_smalloc(float** ptr, size_t count) {
  const Caller caller{"magma_smalloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, ptr, count); });
}

magma_int_t magma_dmalloc(double** ptr, size_t count) {
  const Caller caller{"magma_dmalloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, ptr, count); });
}

magma_int_t magma_cmalloc(magmaFloatComplex** ptr, size_t count) {
  const Caller caller{"magma_cmalloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, inner(ptr), count); });
}

magma_int_t magma_zmalloc(magmaDoubleComplex** ptr, size_t count) {
  const Caller caller{"magma_zmalloc", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kDevice, inner(ptr), count); });
}

magma_int_t magma_imalloc_cpu(magma_int_t** ptr, size_t count) {
  const Caller caller{"magma_imalloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, ptr, count); });
}

magma_int_t magma_smalloc_cpu(float** ptr, size_t count) {
  const Caller caller{"magma_smalloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, ptr, count); });
}

magma_int_t magma_dmalloc_cpu(double** ptr, size_t count) {
  const Caller caller{"magma_dmalloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, ptr, count); });
}

magma_int_t magma_cmalloc_cpu(magmaFloatComplex** ptr, size_t count) {
  const Caller caller{"magma_cmalloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, inner(ptr), count); });
}

magma_int_t magma_zmalloc_cpu(magmaDoubleComplex** ptr, size_t count) {
  const Caller caller{"magma_zmalloc_cpu", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kHost, inner(ptr), count); });
}

magma_int_t magma_imalloc_pinned(magma_int_t** ptr, size_t count) {
  const Caller caller{"magma_imalloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, ptr, count); });
}

magma_int_t magma_smalloc_pinned(float** ptr, size_t count) {
  const Caller caller{"magma_smalloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, ptr, count); });
}

magma_int_t magma_dmalloc_pinned(double** ptr, size_t count) {
  const Caller caller{"magma_dmalloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, ptr, count); });
}

magma_int_t magma_cmalloc_pinned(magmaFloatComplex** ptr, size_t count) {
  const Caller caller{"magma_cmalloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, inner(ptr), count); });
}

magma_int_t magma_zmalloc_pinned(magmaDoubleComplex** ptr, size_t count) {
  const Caller caller{"magma_zmalloc_pinned", nullptr};
  return status_of([&] { return allocate_array(caller, MemoryKind::kPinned, inner(ptr), count); });
}

magma_norm_t magma_norm_const(char letter) {
  const Caller caller{"magma_norm_const", nullptr};
  return enum_of<magma_norm_t>(caller, letter);
}

magma_uplo_t magma_uplo_const(char letter) {
  const Caller caller{"magma_uplo_const", nullptr};
  return enum_of<magma_uplo_t>(caller, letter);
}

magma_trans_t magma_trans_const(char letter) {
  const Caller caller{"magma_trans_const", nullptr};
  return enum_of<magma_trans_t>(caller, letter);
}

magma_diag_t magma_diag_const(char letter) {
  const Caller caller{"magma_diag_const", nullptr};
  return enum_of<magma_diag_t>(caller, letter);
}

magma_side_t magma_side_const(char letter) {
  const Caller caller{"magma_side_const", nullptr};
  return enum_of<magma_side_t>(caller, letter);
}

magma_order_t magma_order_const(char letter) {
  const Caller caller{"magma_order_const", nullptr};
  return enum_of<magma_order_t>(caller, letter);
}

magma_vec_t magma_vec_const(char letter) {
  const Caller caller{"magma_vec_const", nullptr};
  return enum_of<magma_vec_t>(caller, letter);
}

magma_range_t magma_range_const(char letter) {
  const Caller caller{"magma_range_const", nullptr};
  return enum_of<magma_range_t>(caller, letter);
}

const char* lapack_norm_const(magma_norm_t value) {
  const Caller caller{"lapack_norm_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_uplo_const(magma_uplo_t value) {
  const Caller caller{"lapack_uplo_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_trans_const(magma_trans_t value) {
  const Caller caller{"lapack_trans_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_diag_const(magma_diag_t value) {
  const Caller caller{"lapack_diag_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_side_const(magma_side_t value) {
  const Caller caller{"lapack_side_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_order_const(magma_order_t value) {
  const Caller caller{"lapack_order_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_vec_const(magma_vec_t value) {
  const Caller caller{"lapack_vec_const", nullptr};
  return word_of(caller, value);
}

const char* lapack_range_const(magma_range_t value) {
  const Caller caller{"lapack_range_const", nullptr};
  return word_of(caller, value);
}

void magma_sprint(magma_int_t m, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda) {
  const Caller caller{"magma_sprint", nullptr};
  reporting(caller.routine, [&] { print(caller, m, n, A, lda); });
}

void magma_dprint(magma_int_t m, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda) {
  const Caller caller{"magma_dprint", nullptr};
  reporting(caller.routine, [&] { print(caller, m, n, A, lda); });
}

void magma_cprint(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda) {
  const Caller caller{"magma_cprint", nullptr};
  reporting(caller.routine, [&] { print(caller, m, n, inner(A), lda); });
}

void magma_zprint(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda) {
  const Caller caller{"magma_zprint", nullptr};
  reporting(caller.routine, [&] { print(caller, m, n, inner(A), lda); });
}

void magma_sprint_gpu(magma_int_t m, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda,
                      magma_queue_t queue) {
  const Caller caller{"magma_sprint_gpu", queue};
  reporting(caller.routine, [&] { print(caller, m, n, A, lda); });
}

void magma_dprint_gpu(magma_int_t m, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda,
                      magma_queue_t queue) {
  const Caller caller{"magma_dprint_gpu", queue};
  reporting(caller.routine, [&] { print(caller, m, n, A, lda); });
}

void magma_cprint_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda,
                      magma_queue_t queue) {
  const Caller caller{"magma_cprint_gpu", queue};
  reporting(caller.routine, [&] { print(caller, m, n, inner(A), lda); });
}

void magma_zprint_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda,
                      magma_queue_t queue) {
  const Caller caller{"magma_zprint_gpu", queue};
  reporting(caller.routine, [&] { print(caller, m, n, inner(A), lda); });
}
