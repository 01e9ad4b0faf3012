// The batches of unequal sizes of pumice.hpp. Each member must have the bits of the single function.
#include "testing/clients/languages/cpp_support.hpp"

namespace cpp_test {
namespace {

using pumice::MatrixSpan;
using Sizes = std::array<int, 5>;
constexpr Sizes kM{3, 1, 0, 4, 2};
constexpr Sizes kN{2, 3, 2, 4, 1};
constexpr Sizes kK{4, 2, 1, 0, 3};
constexpr Sizes kOnes{1, 1, 1, 1, 1};

template <class T>
struct Members {
  std::vector<Held<T>> held;

  // What `view` makes of each.
  template <class View>
  auto seen(const View& view) {
    std::vector<decltype(view(*held[0]))> views;
    views.reserve(held.size());
    for (Held<T>& member : held) views.push_back(view(*member));
    return views;
  }
  std::vector<MatrixSpan<T>> operator*() {
    return seen([](MatrixSpan<T> a) { return a; });
  }
  [[nodiscard]] std::vector<std::vector<Complex>> read() const {
    std::vector<std::vector<Complex>> all;
    all.reserve(held.size());
    for (const Held<T>& member : held) all.push_back(member.read().entries);
    return all;
  }
};

template <class T>
class CppVbatched : public Typed<T> {
 protected:
  const T alpha = Held<T>::from(this->scalar(2, -1));

  // The same well-conditioned entries for the same sizes. With `alternate`, every other member is in the
  // other order.
  Members<T> members(const Sizes& rows, const Sizes& cols, const Setting& s, int matrix, bool alternate) {
    Members<T> all;
    for (size_t k = 0; k < rows.size(); ++k) {
      const bool by_rows = s.by_rows(matrix) != (alternate && k % 2 == 1);
      const auto entry = [&](int i, int j) {
        return this->scalar((i == j ? 9 : 0) + ((i + (2 * j)) % 3), i - j);
      };
      all.held.emplace_back(generate(rows[k], cols[k], entry), s.on_device,
                            by_rows ? MagmaRowMajor : MagmaColMajor);
    }
    return all;
  }
};
using RealAndComplex = ::testing::Types<float, Complex>;
TYPED_TEST_SUITE(CppVbatched, RealAndComplex, );

TYPED_TEST(CppVbatched, ProductsAndSolvesInMixedOrders) {
  in_every_setting([&](const Setting& s) {
    const auto triangle = [&](auto a) { return this->triangle(s, a); };
    auto a = this->members(kM, kK, s, 0, false);
    auto b = this->members(kK, kN, s, 1, true);
    auto t = this->members(kN, kN, s, 0, false);
    auto c = this->members(kM, kN, s, 2, true);
    auto single = this->members(kM, kN, s, 2, true);
    pumice::gemm_vbatched(this->alpha, *a, *b, 3, *c);
    for (size_t k = 0; k < kM.size(); ++k) pumice::gemm(this->alpha, (*a)[k], (*b)[k], 3, (*single)[k]);
    EXPECT_EQ(c.read(), single.read()) << "gemm";
    pumice::trsm_vbatched(this->alpha, *c, t.seen(triangle));
    for (size_t k = 0; k < kM.size(); ++k) pumice::trsm(this->alpha, (*single)[k], triangle((*t)[k]));
    EXPECT_EQ(c.read(), single.read()) << "trsm";

    auto x = this->members(kK, kOnes, s, 1, true);
    auto y = this->members(kM, kOnes, s, 2, true);
    single = this->members(kM, kOnes, s, 2, true);
    pumice::gemv_vbatched(this->alpha, *a, *x, 3, *y);
    for (size_t k = 0; k < kM.size(); ++k) pumice::gemv(this->alpha, (*a)[k], (*x)[k], 3, (*single)[k]);
    EXPECT_EQ(y.read(), single.read()) << "gemv";
  });
}

TYPED_TEST(CppVbatched, RankUpdates) {
  in_every_setting([&](const Setting& s) {
    const auto triangle = [&](auto a) { return this->triangle(s, a); };
    auto a = this->members(kM, kK, s, 0, true);
    auto b = this->members(kM, kK, s, 0, true);
    for (const auto& member : *b) pumice::laset(this->alpha, 1, member);
    auto c = this->members(kM, kM, s, 0, true);
    auto single = this->members(kM, kM, s, 0, true);
    pumice::syrk_vbatched(this->alpha, *a, 3, c.seen(triangle));
    pumice::herk_vbatched(2, *a, -1, c.seen(triangle));
    pumice::syr2k_vbatched(this->alpha, *a, *b, 2, c.seen(triangle));
    pumice::her2k_vbatched(this->alpha, *a, *b, -2, c.seen(triangle));
    for (size_t k = 0; k < kM.size(); ++k) {
      pumice::syrk(this->alpha, (*a)[k], 3, triangle((*single)[k]));
      pumice::herk(2, (*a)[k], -1, triangle((*single)[k]));
      pumice::syr2k(this->alpha, (*a)[k], (*b)[k], 2, triangle((*single)[k]));
      pumice::her2k(this->alpha, (*a)[k], (*b)[k], -2, triangle((*single)[k]));
    }
    EXPECT_EQ(c.read(), single.read());
  });
}

TYPED_TEST(CppVbatched, Lu) {
  in_every_setting([&](const Setting& s) {
    auto a = this->members(kM, kN, s, 0, false);
    auto single = this->members(kM, kN, s, 0, false);
    if (!served_unless(s.by_rows(0), [&] { pumice::getrf_nopiv_vbatched(*a); })) return;
    for (const auto& member : *single) pumice::getrf_nopiv(member);
    EXPECT_EQ(a.read(), single.read()) << "getrf_nopiv";
    for (Members<TypeParam>* each : {&a, &single})
      pumice::laswp(pumice::Direction::kForward, {4, 3}, (**each)[3]);
    const auto lu = pumice::getrf_vbatched(*a);
    for (size_t k = 0; k < kM.size(); ++k) {
      EXPECT_EQ(lu.at(k).pivots, pumice::getrf((*single)[k]).pivots);
      EXPECT_EQ(lu.at(k).matrix.data(), (*a)[k].data());
    }
    EXPECT_EQ(a.read(), single.read()) << "getrf";
  });
}

using Doubles = std::vector<double>;
using Spans = std::vector<MatrixSpan<double>>;

TEST(CppVbatchedOperands, MayBeContainersRepeatedInterleavedOrNone) {
  const Doubles entries{1, 2, 3, 4};
  const auto a = pumice::col_major(entries, 2, 2);
  const std::vector<Doubles> x{{1, 1}, {0, 1}};
  std::vector<Doubles> y(2, Doubles(2));
  pumice::gemv_vbatched(1, std::array{a, a}, x, 0, y);
  EXPECT_EQ(y, (std::vector<Doubles>{{4, 6}, {3, 4}}));
  Doubles storage(4);
  const auto c = pumice::col_major(storage, 2, 2);
  pumice::gemv_vbatched(1, std::array{a, a}, x, 0, std::array{pumice::row(c, 0), pumice::row(c, 1)});
  EXPECT_EQ(storage, (Doubles{4, 3, 6, 4}));
  pumice::gemm_vbatched(1, Spans(), Spans(), 0, Spans());
  EXPECT_TRUE(pumice::getrf_vbatched(Spans()).empty());
}

TEST(CppVbatchedOperands, AreAllCheckedBeforeAnyIsWritten) {
  Doubles storage(20, 1);
  const auto at = [&](int first, int rows = 2) { return MatrixSpan(&storage.at(first), rows, 2); };
  const auto code = [](const Spans& a, const Spans& c) {
    return code_thrown_by([&] { pumice::gemm_vbatched(1, a, a, 0, c); });
  };
  EXPECT_EQ(code({at(0), at(4)}, {at(8)}), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(code({at(0), at(4)}, {at(8), at(12, 1)}), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(code({at(0), at(4)}, {at(8), at(8)}), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(code({at(0), at(4)}, {at(11), at(8)}), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(code({at(0), at(4)}, {at(7), at(12)}), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(code({at(0), at(9)}, {at(6), at(14)}), MAGMA_ERR_ILLEGAL_VALUE);
  pumice::DeviceBuffer<double> device(4);
  EXPECT_EQ(code({at(0), at(4)}, {at(8), pumice::col_major(device, 2, 2)}), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(storage, Doubles(20, 1));
}

TEST(CppVbatchedOperands, ASingularMemberLeavesTheOthersFactored) {
  pumice::DeviceBuffer storage(Doubles{1, 2, 2, 4, 2, 1, 3});
  try {
    pumice::getrf_vbatched(Spans{{storage.data(), 2, 2}, {storage.data() + 4, 3, 1}});
    ADD_FAILURE() << "nothing was thrown";
  } catch (const pumice::BadMembers& bad) {
    EXPECT_EQ(bad.info(), (std::vector<magma_int_t>{2, 0}));
  }
  EXPECT_EQ(storage.to_host()[4], 3);
}

}  // namespace
}  // namespace cpp_test
