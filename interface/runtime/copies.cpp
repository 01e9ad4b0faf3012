// Entry points that copy vectors and matrices. Set, get and copy differ only in name.
#include <cstdint>

#include "control/memory/transfer.hpp"
#include "interface/edge.hpp"
#include "interface/runtime/call_site.hpp"

using namespace pumice;

namespace {

// How an entry point was called, and what it does with the copy.
struct Form {
  const char* routine;
  Completion completion;
  bool takes_element_size;  // the typed forms do not, so their later arguments come one place earlier
  CallSite site{};
};

// A vector is a matrix of one row, its stride the leading dimension.
struct Matrices {
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t element_bytes;
  const void* source;
  std::int64_t source_ld;
  void* target;
  std::int64_t target_ld;
};

// Checks one side, whose pointer is argument `argument` and leading dimension the next. Returns its pitch.
size_t checked_pitch(const Matrices& m, const void* data, std::int64_t ld, int argument,
                     const char* too_small) {
  const bool empty = m.rows == 0 || m.columns == 0;
  if (!empty) require_pointer(data, argument);
  require(ld >= m.rows, argument + 1, too_small);
  if (empty) return 0;
  std::int64_t span = 0;
  const bool overflows = __builtin_mul_overflow(ld, m.columns - 1, &span) ||
                         __builtin_add_overflow(span, m.rows, &span) ||
                         __builtin_mul_overflow(span, m.element_bytes, &span);
  require(!overflows, argument + 1, "the operand would span more bytes than memory can hold");
  return m.columns > 1 ? static_cast<size_t>(ld * m.element_bytes) : 0;
}

// `sizes` is how many arguments come before the element size.
void check_and_copy(const Form& form, int sizes, const Matrices& m, const char* too_small,
                    magma_queue_t queue) {
  require(m.columns >= 0, sizes, "n is negative");
  require(m.element_bytes > 0, sizes + 1, "the element size is not positive");
  const int source = sizes + (form.takes_element_size ? 2 : 1);
  const size_t from_pitch = checked_pitch(m, m.source, m.source_ld, source, too_small);
  const size_t to_pitch = checked_pitch(m, m.target, m.target_ld, source + 2, too_small);
  const size_t run_bytes = static_cast<size_t>(m.rows) * static_cast<size_t>(m.element_bytes);
  copy(form.routine, m.rows * m.columns, m.target, m.source,
       {run_bytes, static_cast<size_t>(m.columns), to_pitch, from_pitch}, queue, form.completion);
}

void copy_vector(const Form& form, const Matrices& vectors, magma_queue_t queue) {
  reporting_at(form.routine, form.site,
               [&] { check_and_copy(form, 1, vectors, "the stride is not positive", queue); });
}

void copy_matrix(const Form& form, const Matrices& matrices, magma_queue_t queue) {
  reporting_at(form.routine, form.site, [&] {
    require(matrices.rows >= 0, 1, "m is negative");
    check_and_copy(form, 2, matrices, "the leading dimension is less than m", queue);
  });
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): T is a type
#define PUMICE_COPY_VECTOR(name, completion)                                                                 \
  void name##_internal(magma_int_t n, magma_int_t elem_size, const void* src, magma_int_t incsrc, void* dst, \
                       magma_int_t incdst, magma_queue_t queue, const char* func, const char* file,          \
                       int line) {                                                                           \
    copy_vector({#name, completion, true, {func, file, line}}, {1, n, elem_size, src, incsrc, dst, incdst},  \
                queue);                                                                                      \
  }
#define PUMICE_COPY_MATRIX(name, completion)                                                              \
  void name##_internal(magma_int_t m, magma_int_t n, magma_int_t elem_size, const void* src,              \
                       magma_int_t ldsrc, void* dst, magma_int_t lddst, magma_queue_t queue,              \
                       const char* func, const char* file, int line) {                                    \
    copy_matrix({#name, completion, true, {func, file, line}}, {m, n, elem_size, src, ldsrc, dst, lddst}, \
                queue);                                                                                   \
  }
#define PUMICE_TYPED_COPY_VECTOR(name, completion, T)                                            \
  void name(magma_int_t n, const T* src, magma_int_t incsrc, T* dst, magma_int_t incdst,         \
            magma_queue_t queue) {                                                               \
    copy_vector({#name, completion, false}, {1, n, sizeof(T), src, incsrc, dst, incdst}, queue); \
  }
#define PUMICE_TYPED_COPY_MATRIX(name, completion, T)                                                 \
  void name(magma_int_t m, magma_int_t n, const T* src, magma_int_t ldsrc, T* dst, magma_int_t lddst, \
            magma_queue_t queue) {                                                                    \
    copy_matrix({#name, completion, false}, {m, n, sizeof(T), src, ldsrc, dst, lddst}, queue);        \
  }
// NOLINTEND(bugprone-macro-parentheses)

// The untyped form and the five typed forms of, say, set + vector_async.
#define PUMICE_COPIES(SHAPE, name, completion)                                            \
  PUMICE_COPY_##SHAPE(magma_##name, completion)                                           \
      PUMICE_TYPED_COPY_##SHAPE(magma_i##name, completion, magma_int_t)                   \
          PUMICE_TYPED_COPY_##SHAPE(magma_s##name, completion, float)                     \
              PUMICE_TYPED_COPY_##SHAPE(magma_d##name, completion, double)                \
                  PUMICE_TYPED_COPY_##SHAPE(magma_c##name, completion, magmaFloatComplex) \
                      PUMICE_TYPED_COPY_##SHAPE(magma_z##name, completion, magmaDoubleComplex)

PUMICE_COPIES(VECTOR, setvector, Completion::kFinished)
PUMICE_COPIES(VECTOR, setvector_async, Completion::kEnqueued)
PUMICE_COPIES(VECTOR, getvector, Completion::kFinished)
PUMICE_COPIES(VECTOR, getvector_async, Completion::kEnqueued)
PUMICE_COPIES(VECTOR, copyvector, Completion::kFinished)
PUMICE_COPIES(VECTOR, copyvector_async, Completion::kEnqueued)
PUMICE_COPIES(MATRIX, setmatrix, Completion::kFinished)
PUMICE_COPIES(MATRIX, setmatrix_async, Completion::kEnqueued)
PUMICE_COPIES(MATRIX, getmatrix, Completion::kFinished)
PUMICE_COPIES(MATRIX, getmatrix_async, Completion::kEnqueued)
PUMICE_COPIES(MATRIX, copymatrix, Completion::kFinished)
PUMICE_COPIES(MATRIX, copymatrix_async, Completion::kEnqueued)
