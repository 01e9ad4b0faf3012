// The typed copies and allocations: thin forms, each of which must pass on its own element size and
// arguments.
#include <algorithm>
#include <numeric>

#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

template <class T>
using VectorCopy = void (*)(magma_int_t, const T*, magma_int_t, T*, magma_int_t, magma_queue_t);
template <class T>
using MatrixCopy = void (*)(magma_int_t, magma_int_t, const T*, magma_int_t, T*, magma_int_t, magma_queue_t);

class TypedForms : public UpdateTest {
 protected:
  // Runs copy(from, to), which must move a 2 x 2 matrix, or its first row, from columns 3 apart to columns 4
  // apart.
  void expect_copy(int size, int rows, const std::function<void(const void*, void*)>& copy) {
    std::vector<uint8_t> source(size_t{8} * size);
    std::iota(source.begin(), source.end(), 1);
    std::vector<uint8_t> want(source.size());
    const auto from = place(source);
    const auto to = place(want);
    copy(from.data(), to.data());
    for (const int64_t j : {0, 1}) std::copy_n(&source[j * 3 * size], rows * size, &want[j * 4 * size]);
    EXPECT_EQ(to.read(), want) << "elements of " << size << " bytes";
  }

  template <class T>
  void expect_copies(std::initializer_list<VectorCopy<T>> vectors,
                     std::initializer_list<MatrixCopy<T>> matrices) {
    for (const auto copy : vectors) {
      expect_copy(sizeof(T), 1, [&](const void* x, void* y) {
        copy(2, static_cast<const T*>(x), 3, static_cast<T*>(y), 4, queue());
      });
    }
    for (const auto copy : matrices) {
      expect_copy(sizeof(T), 2, [&](const void* a, void* b) {
        copy(2, 2, static_cast<const T*>(a), 3, static_cast<T*>(b), 4, queue());
      });
    }
  }

  // Device, host and pinned. The least count whose bytes overflow shows the element size.
  template <class T>
  void expect_allocators(const std::array<magma_int_t (*)(T**, size_t), 3>& allocators) {
    for (size_t kind = 0; kind < allocators.size(); ++kind) {
      T* data = nullptr;
      EXPECT_EQ(allocators[kind](&data, (SIZE_MAX / sizeof(T)) + 1),
                kind == 0 ? MAGMA_ERR_DEVICE_ALLOC : MAGMA_ERR_HOST_ALLOC);
      EXPECT_NE(magma_get_last_error(), MAGMA_SUCCESS);
      ASSERT_EQ(allocators[kind](&data, 1000), MAGMA_SUCCESS);
      EXPECT_EQ(magma_memset(data, 0, 1000 * sizeof(T)), MAGMA_SUCCESS);
      EXPECT_EQ(kind == 0   ? magma_free(data)
                : kind == 1 ? magma_free_cpu(data)
                            : magma_free_pinned(data),
                MAGMA_SUCCESS);
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, TypedForms, both_sides(), name_by_side);

#define EXPECT_FORMS_OF(T, p)                                                                          \
  expect_copies<T>({p##setvector, p##getvector, p##copyvector, p##setvector_async, p##getvector_async, \
                    p##copyvector_async},                                                              \
                   {p##setmatrix, p##getmatrix, p##copymatrix, p##setmatrix_async, p##getmatrix_async, \
                    p##copymatrix_async});                                                             \
  expect_allocators<T>({p##malloc, p##malloc_cpu, p##malloc_pinned})

TEST_P(TypedForms, CopiesAndAllocationsKnowTheirElement) {
  EXPECT_FORMS_OF(float, magma_s);
  EXPECT_FORMS_OF(double, magma_d);
  EXPECT_FORMS_OF(magmaFloatComplex, magma_c);
  EXPECT_FORMS_OF(magmaDoubleComplex, magma_z);
  EXPECT_FORMS_OF(magma_int_t, magma_i);
}

TEST_P(TypedForms, UntypedCopiesTakeAnyElement) {
  expect_copy(3, 1, [&](const void* x, void* y) { magma_setvector_async(2, 3, x, 3, y, 4, queue()); });
  expect_copy(3, 1, [&](const void* x, void* y) { magma_getvector_async(2, 3, x, 3, y, 4, queue()); });
  expect_copy(3, 2, [&](const void* a, void* b) { magma_getmatrix(2, 2, 3, a, 3, b, 4, queue()); });
  expect_copy(3, 2, [&](const void* a, void* b) { magma_setmatrix_async(2, 2, 3, a, 3, b, 4, queue()); });
  expect_copy(3, 2, [&](const void* a, void* b) { magma_getmatrix_async(2, 2, 3, a, 3, b, 4, queue()); });
  expect_copy(3, 2, [&](const void* a, void* b) { magma_copymatrix_async(2, 2, 3, a, 3, b, 4, queue()); });
}

}  // namespace
}  // namespace pumice::test
