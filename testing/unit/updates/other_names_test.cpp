// Each magmablas_ name of a BLAS routine does what its magma_ name does.
#include <gtest/gtest.h>

#include <cstdint>
#include <cstring>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "testing/unit/support/error_log.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

// Every size, leading dimension and stride.
constexpr magma_int_t kSize = 3;
constexpr size_t kArrayFloats = size_t{4} * kSize * kSize;

// Makes a legal argument of any type, from which the routines all give different results.
struct AnyArguments {
  float* next_array;
  magma_queue_t queue;

  template <class T>
  T make() {
    if constexpr (std::is_same_v<T, magma_queue_t>) {
      return queue;
    } else if constexpr (std::is_pointer_v<T>) {
      return reinterpret_cast<T>(std::exchange(next_array, next_array + kArrayFloats));
    } else if constexpr (std::is_class_v<T>) {
      return {0.5, -2};
    } else if constexpr (std::is_enum_v<T>) {
      return std::get<T>(std::tuple(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaNonUnit));
    } else {
      return kSize;
    }
  }
};

class OtherNames : public UpdateTest {
 protected:
  // Any two of these floats side by side are also an ordinary double.
  static std::vector<float> inputs() {
    std::vector<float> values(3 * kArrayFloats);
    for (size_t i = 0; i < values.size(); ++i) values[i] = 1.5F + (static_cast<float>(i * i % 23) / 32);
    return values;
  }

  template <class Result, class... Parameters>
  std::vector<uint32_t> results_of(Result (*routine)(Parameters...)) {
    const auto arrays = place(inputs());
    AnyArguments arguments{arrays.data(), queue()};
    std::apply(routine, std::tuple<Parameters...>{arguments.make<Parameters>()...});
    const std::vector<float> values = arrays.read();
    EXPECT_NE(values, inputs());
    std::vector<uint32_t> bits(values.size());
    std::memcpy(bits.data(), values.data(), values.size() * sizeof(float));
    return bits;
  }
};

#define EXPECT_SAME(name) EXPECT_EQ(results_of(magmablas_##name), results_of(magma_##name))
#define EXPECT_SAME_REAL(name) \
  EXPECT_SAME(s##name);        \
  EXPECT_SAME(d##name)
#define EXPECT_SAME_COMPLEX(name) \
  EXPECT_SAME(c##name);           \
  EXPECT_SAME(z##name)
#define EXPECT_ALL_SAME(name) \
  EXPECT_SAME_REAL(name);     \
  EXPECT_SAME_COMPLEX(name)

TEST_P(OtherNames, GiveTheSameResults) {
  EXPECT_ALL_SAME(swap);
  EXPECT_SAME_REAL(symv);
  EXPECT_SAME_COMPLEX(hemv);
  EXPECT_ALL_SAME(trmv);
  EXPECT_ALL_SAME(trsv);
  EXPECT_ALL_SAME(symm);
  EXPECT_SAME_COMPLEX(hemm);
  EXPECT_ALL_SAME(syrk);
  EXPECT_SAME_COMPLEX(herk);
  EXPECT_ALL_SAME(syr2k);
  EXPECT_SAME_COMPLEX(her2k);
  EXPECT_ALL_SAME(trmm);
  EXPECT_ALL_SAME(trsm);
}

TEST_P(OtherNames, HemvReturnsInfo) {
  const ErrorLog log;
  const auto data = place(std::vector<double>{2, 3, 1});
  double* a = data.data();
  EXPECT_EQ(magmablas_dsymv(MagmaLower, 1, 1, a, 1, a + 1, 1, 1, a + 2, 1, queue()), 0);
  EXPECT_EQ(magmablas_dsymv(MagmaLower, 1, 1, a, 1, a + 1, 0, 1, a + 2, 1, queue()), -7);
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(ErrorLog::reports().at(0).routine, "magmablas_dsymv");
  EXPECT_EQ(data.read()[2], 7);
}

INSTANTIATE_TEST_SUITE_P(, OtherNames, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test
