// pumice.hpp on pointers, standard containers and its own types.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <complex>

#include "testing/clients/languages/cpp_support.hpp"

namespace {

using cpp_test::code_thrown_by;
using cpp_test::Complex;
using pumice::Norm;

template <class T>
class CppPointers : public testing::Test {};
TYPED_TEST_SUITE(CppPointers, cpp_test::Elements, );

TYPED_TEST(CppPointers, ReduceHostAndDeviceMemory) {
  const std::vector<TypeParam> host{3, 99, -12, 99, 4};
  const pumice::Queue queue;
  const pumice::DeviceBuffer device(host, queue);
  EXPECT_EQ(device.to_host(queue), host);
  for (const TypeParam* x : {host.data(), device.data()}) {
    static_assert(std::is_same_v<decltype(pumice::nrm2(3, x)), decltype(std::abs(*x))>);
    EXPECT_EQ(pumice::nrm2(3, x, 2), 13);
    EXPECT_EQ(pumice::asum(3, x, 2, queue), 19);
    EXPECT_EQ(pumice::iamax(3, x, 2), 2);
    EXPECT_EQ(pumice::iamin(4, x + 1), 4);
    EXPECT_EQ(pumice::dot(3, x, 2, x, -2, queue), TypeParam(168));
    EXPECT_EQ(pumice::norm(Norm::kOne, pumice::col_major(x, 2, 2)), 111);
  }
}

TEST(CppContainers, ComplexNormsUseTheModulusAndAsumDoesNot) {
  const std::vector<Complex> z{{3, 4}, {0, -12}};
  EXPECT_EQ(pumice::asum(z), 19);
  EXPECT_EQ(pumice::norm_1(z), 17);
  EXPECT_EQ(pumice::norm_2(z), 13);
  EXPECT_EQ(pumice::norm_inf(z), 12);
  EXPECT_EQ(pumice::dot(z, z), Complex(169));
  EXPECT_EQ(pumice::dotu(2, z.data(), 1, z.data(), 1), Complex(-151, 24));
}

TEST(CppContainers, ArraysAndEmptyContainers) {
  const float plain[] = {3, -4};
  EXPECT_EQ(pumice::norm_2(plain), 5);
  EXPECT_EQ(pumice::norm_1(std::array{3.0, -4.0}), 7);
  EXPECT_EQ(pumice::norm_inf(std::array{3.0, -4.0}), 4);
  EXPECT_TRUE(std::isnan(pumice::norm_inf(std::array{NAN, 1.0F})));
  EXPECT_EQ(pumice::norm_inf(std::vector<Complex>()), 0);
  EXPECT_EQ(pumice::norm_2(pumice::DeviceBuffer<float>(0)), 0);
}

// A view that describes itself as those of Kokkos do.
struct StridedView {
  const double* first;
  std::array<size_t, 2> extents;
  std::array<ptrdiff_t, 2> strides;

  [[nodiscard]] const double* data() const { return first; }
  [[nodiscard]] size_t size() const { return extents[0] * extents[1]; }
  [[nodiscard]] static size_t rank() { return 2; }
  [[nodiscard]] size_t extent(size_t i) const { return extents.at(i); }
  [[nodiscard]] ptrdiff_t stride(size_t i) const { return strides.at(i); }
};

TEST(CppContainers, ViewsAreTakenByTheirStrides) {
  const std::array<double, 8> a{1, 2, 4, 8, 16, 32, 64, 128};
  EXPECT_EQ(pumice::asum(StridedView{a.data(), {2, 2}, {4, 2}}), 85);
  EXPECT_EQ(pumice::asum(StridedView{&a[6], {1, 3}, {0, -3}}), 73);
  EXPECT_THROW(pumice::asum(StridedView{a.data(), {2, 2}, {1, 3}}), pumice::Error);
}

struct BackwardsView : std::vector<double> {
  using vector::vector;
  [[nodiscard]] auto begin() const { return rbegin(); }
};

TEST(CppContainers, AViewWhoseIteratorsLeaveItsDataIsRefused) {
  EXPECT_THROW(pumice::dot(BackwardsView{1, 2}, std::vector<double>{1, 0}), pumice::Error);
}

TEST(CppMatrices, BothLayouts) {
  const std::array<double, 8> a{1, -2, 2, NAN, 4, 0, -12, NAN};
  EXPECT_EQ(pumice::norm(Norm::kOne, pumice::row_major(a.data(), 2, 3, 4)), 14);
  EXPECT_EQ(pumice::norm(Norm::kInf, pumice::row_major(a.data(), 2, 3, 4)), 16);
  EXPECT_EQ(pumice::norm(Norm::kOne, pumice::col_major(a.data(), 3, 2, 4)), 16);
  EXPECT_EQ(pumice::norm(Norm::kInf, pumice::col_major(a.data(), 3, 2, 4)), 14);
  EXPECT_EQ(pumice::norm(Norm::kMax, pumice::row_major(a.data(), 2, 3, 4)), 12);
  EXPECT_EQ(pumice::norm(Norm::kFrobenius, pumice::row_major(a.data(), 2, 3, 4)), 13);
}

TEST(CppTokens, EachKeepsItsOwnResultAndMayOutliveItsQueue) {
  const pumice::DeviceBuffer z(std::vector<Complex>{{3, 4}, {0, -12}});
  std::vector<pumice::Pending<double>> tokens;
  {
    const pumice::Queue queue;
    pumice::asum_async(z, queue);  // dropped, so its slot is reused
    tokens = {pumice::norm_2_async(z, queue), pumice::asum_async(z, queue),
              pumice::norm_async(Norm::kOne, pumice::col_major(z.data(), 2, 1), queue)};
    EXPECT_EQ(pumice::dot_async(z, z, queue).get(), Complex(169));
  }
  EXPECT_EQ(tokens[2].get(), 17);
  EXPECT_EQ(tokens[0].get(), 13);
  EXPECT_EQ(tokens[1].get(), 19);
}

TEST(CppErrors, AreExceptions) {
  const std::vector<float> x(4);
  EXPECT_EQ(code_thrown_by([] { pumice::nrm2<float>(3, nullptr); }), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(code_thrown_by([&] { pumice::dot(x, std::vector<float>(3)); }), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(code_thrown_by([&] { pumice::norm(Norm::kMax, pumice::row_major(x.data(), 2, 2, 1)); }),
            MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(code_thrown_by([] { return pumice::DeviceBuffer<double>(SIZE_MAX / 4); }),
            MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_NE(code_thrown_by([] { return pumice::Queue(1000); }), MAGMA_SUCCESS);
}

TEST(CppErrors, LeaveThePendingErrorOfACCall) {
  const magma_error_handler_t handler = magma_set_error_handler([](auto... /*report*/) {});
  magma_xerbla("a C routine", -MAGMA_ERR_NAN);
  {
    const pumice::Queue queue;
    const pumice::DeviceBuffer x(std::vector<double>{3, 4}, queue);
    EXPECT_EQ(pumice::norm_2(x) + pumice::asum_async(x, queue).get(), 12);
    EXPECT_THROW(pumice::Queue(1000), pumice::Error);
  }
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_NAN);
  EXPECT_THROW(pumice::Queue(1000), pumice::Error);
  EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS) << "what was thrown is not also pending";
  magma_set_error_handler(handler);
}

}  // namespace
