// What pumice.hpp refuses or throws, and its edge cases.
#include <bitset>
#include <cmath>
#include <random>

#include "testing/clients/languages/cpp_support.hpp"

namespace cpp_test {
namespace {

using namespace pumice;  // as many programs do
using Doubles = std::vector<double>;

#define EXPECT_ILLEGAL(...) \
  EXPECT_EQ(code_thrown_by([&] { static_cast<void>(__VA_ARGS__); }), MAGMA_ERR_ILLEGAL_VALUE)

TEST(CppViews, StayWithinTheirStorage) {
  Doubles storage{1, 2, 3, 4, 5, 6, 7};
  const auto a = col_major(storage, 3, 2, 4);
  EXPECT_EQ(sum(row(a, 2)), 10);
  EXPECT_EQ(sum(diagonal(a)), 7);
  EXPECT_EQ(sum(block(row_major(storage, 2, 3), 1, 1, 1, 2)), 11);
  EXPECT_EQ(sum(segment(storage, 7, 0)), 0);
  EXPECT_EQ(sum(member(col_major_batch(storage, 2, 1, 2, 2, 4), 1)), 12);
  EXPECT_EQ(sum(row(member(row_major_batch(storage, 1, 2, 3), 0), 1)), 15);
  EXPECT_ILLEGAL(col_major(storage, 4, 2));
  EXPECT_ILLEGAL(col_major(storage, 3, 2, 5));
  EXPECT_ILLEGAL(col_major(storage, 3, 2, 2));
  EXPECT_ILLEGAL(col_major(storage, -1, 2));
  EXPECT_ILLEGAL(matrix_span(col_major(storage.data(), 3, 2, 2)));
  EXPECT_ILLEGAL(row_major(storage, INT64_MAX, 2, INT64_MAX));
  EXPECT_ILLEGAL(col_major(row(a, 0), 2, 1));
  EXPECT_ILLEGAL(segment(storage, 5, 3));
  EXPECT_ILLEGAL(segment(storage, -1, 1));
  EXPECT_ILLEGAL(block(a, 1, 0, 3, 1));
  EXPECT_ILLEGAL(column(a, 2));
  EXPECT_ILLEGAL(row(a, 3));
  EXPECT_ILLEGAL(vector_span(col_major(storage, 2, 2)));
  EXPECT_ILLEGAL(VectorSpan(storage.data(), 2, 0));
  EXPECT_ILLEGAL(col_major_batch(storage, 2, 2, 2));
  EXPECT_ILLEGAL(col_major_batch(storage, 2, 2, 2, 0, 3));
  EXPECT_ILLEGAL(member(col_major_batch(storage, 3, 2, 1), 3));
}

TEST(CppViews, AreWritableOnlyWhereTheirStorageIs) {
  Doubles x(4);
  static_assert(std::is_same_v<decltype(col_major(x, 2, 2)), MatrixSpan<double>>);
  static_assert(std::is_same_v<decltype(col_major(std::as_const(x), 2, 2)), MatrixSpan<const double>>);
  static_assert(std::is_same_v<decltype(col_major(x.data(), 2, 2)), MatrixView<double>>);
  static_assert(std::is_same_v<decltype(segment(std::declval<const DeviceBuffer<float>&>(), 0, 1)),
                               VectorSpan<const float>>);
  x = {1, 2, 3, 4};
  EXPECT_EQ(pumice::norm<double>(Norm::kMax, {x.data(), 2, 2, 2, MagmaColMajor}), 4);
  auto left = segment(x, 0, 2);
  auto right = segment(x, 2, 2);
  using std::swap;
  swap(left, right);
  EXPECT_EQ(left.data(), &x[2]);
  EXPECT_EQ(x, (Doubles{1, 2, 3, 4}));
}

TEST(CppRefusals, OfShapesLeaveEveryOperandAlone) {
  Doubles one(24, 1);
  Doubles two(24, 2);
  const auto wide = col_major(one, 2, 3);
  const auto square = col_major(segment(one, 8, 9), 3, 3);
  const auto small = col_major(segment(two, 8, 4), 2, 2);
  const auto x2 = segment(two, 0, 2);
  const auto x3 = segment(two, 2, 3);
  EXPECT_ILLEGAL(axpy(1, x2, x3));
  EXPECT_ILLEGAL(axpby(1, x2, 1, x3));
  EXPECT_ILLEGAL(pumice::copy(col_major(one, 2, 2), row_major(two, 2, 2)));
  EXPECT_ILLEGAL(swap_elements(x2, x3));
  EXPECT_ILLEGAL(rot({0, 1, 0}, x2, x3));
  EXPECT_ILLEGAL(norm_2_diff(x2, x3));
  EXPECT_ILLEGAL(larfg(x3, x2));
  EXPECT_ILLEGAL(transfer(x2, x3));
  EXPECT_ILLEGAL(transfer(wide, small));
  EXPECT_ILLEGAL(lacpy(wide, small));
  EXPECT_ILLEGAL(lacpy(transposed(square), square));
  EXPECT_ILLEGAL(geadd(1, wide, 1, small));
  EXPECT_ILLEGAL(lascl(0, 1, wide));
  EXPECT_ILLEGAL(lascl2(x3, wide));
  EXPECT_ILLEGAL(lascl2(small, wide));
  EXPECT_ILLEGAL(pumice::fill(0, unit_lower(square)));
  EXPECT_ILLEGAL(symmetrize(lower(wide)));
  EXPECT_ILLEGAL(transpose_inplace(wide));
  EXPECT_ILLEGAL(laswp(Direction::kForward, {2, 3}, wide));
  EXPECT_ILLEGAL(dot_cols(wide, x3, x3));
  EXPECT_ILLEGAL(dot_cols(wide, small, x3));
  EXPECT_ILLEGAL(dot_cols(square, x3, x3));
  EXPECT_ILLEGAL(norm_2_cols(square, column(square, 0)));
  EXPECT_ILLEGAL(norm_2_cols(wide, x2));
  EXPECT_ILLEGAL(sum_cols(square, row(wide, 0)));
  EXPECT_ILLEGAL(gemv(1, wide, x2, 0, x3));
  EXPECT_ILLEGAL(gemv_exact(1, square, x3, 0, x2));
  EXPECT_ILLEGAL(gemv(1, square, x3, 0, x3));
  EXPECT_ILLEGAL(hemv(1, lower(wide), x3, 0, x2));
  EXPECT_ILLEGAL(ger(1, x3, x2, wide));
  EXPECT_ILLEGAL(ger(1, column(square, 0), x3, square));
  EXPECT_ILLEGAL(her(1, column(square, 0), lower(square)));
  EXPECT_ILLEGAL(her2(1, x3, column(square, 0), lower(square)));
  EXPECT_ILLEGAL(her(1, x2, lower(wide)));
  EXPECT_ILLEGAL(her2(1, x2, x3, lower(wide)));
  EXPECT_ILLEGAL(trsv(lower(square), x2));
  EXPECT_ILLEGAL(gemm(1, wide, wide, 0, small));
  EXPECT_ILLEGAL(gemm(1, wide, square, 0, wide));
  EXPECT_ILLEGAL(hemm(1, lower(square), wide, 0, small));
  EXPECT_ILLEGAL(herk(1, wide, 0, lower(square)));
  EXPECT_ILLEGAL(her2k(1, wide, x2, 0, lower(small)));
  EXPECT_ILLEGAL(trsm(1, lower(square), wide));
  EXPECT_ILLEGAL(solve(one, x2)) << "a vector is not taken for a square matrix";
  EXPECT_ILLEGAL(solve(square, x2));
  EXPECT_ILLEGAL(gesv_accurate(square, x3, x2));
  EXPECT_ILLEGAL(gesv(wide, x2));
  EXPECT_ILLEGAL(getrs(LuFactors<double>{square, {1, 2}}, x3));
  EXPECT_ILLEGAL(getri(LuFactors<double>{wide, {1, 2}}));
  EXPECT_ILLEGAL(potrf(lower(wide)));
  EXPECT_ILLEGAL(posv(lower(square), x2));
  EXPECT_ILLEGAL(ungqr(QrFactors<double>{square, {1}}));
  EXPECT_ILLEGAL(unmqr(Op::kNone, QrFactors<double>{square, {1, 1, 1}}, x2));
  EXPECT_ILLEGAL(unmqr(x3, Op::kNone, QrFactors<double>{square, {1, 1, 1}}));
  EXPECT_ILLEGAL(gels(square, x2));
  EXPECT_ILLEGAL(hetrf(unit_lower(square)));
  EXPECT_ILLEGAL(hetrs(lower(square), {1, 2}, x3));
  EXPECT_ILLEGAL(hetrs(lower(square), {1, 2, 4}, x3));
  EXPECT_ILLEGAL(heinertia(lower(square), {1, 2}));
  EXPECT_ILLEGAL(diinertia(wide));
  EXPECT_ILLEGAL(gesv_nopiv(square, x2));
  EXPECT_EQ(code_thrown_by([&] { gels(wide, x2); }), MAGMA_ERR_NOT_SUPPORTED);
  EXPECT_ILLEGAL(heevd(Job::kValues, lower(wide)));
  EXPECT_ILLEGAL(hegvd(Job::kValues, Pencil::kAxBx, lower(small), upper(col_major(one, 2, 2))));
  EXPECT_ILLEGAL(gesv_batched(col_major_batch(one, 3, 2, 2), col_major_batch(two, 2, 2, 1)));
  EXPECT_ILLEGAL(posv_batched(lower(col_major_batch(one, 2, 2, 2)), col_major_batch(two, 2, 3, 1)));
  EXPECT_ILLEGAL(gemm_batched(1, repeated(wide, 2), repeated(square, 3), 0, col_major_batch(two, 2, 2, 3)));
  EXPECT_ILLEGAL(gemv_batched(1, repeated(wide, 2), repeated(square, 2), 0, col_major_batch(two, 2, 2, 3)));
  EXPECT_EQ(one, Doubles(24, 1));
  EXPECT_EQ(two, Doubles(24, 2));
}

TEST(CppRefusals, OfAnOutputThatOverlapsAnotherOperand) {
  Doubles storage(24, 1);
  const Doubles other(24, 2);
  const auto a = col_major(storage, 3, 3);
  const auto shifted = col_major(segment(storage, 1, 9), 3, 3);
  const auto x = segment(storage, 4, 3);
  const auto y = segment(storage, 6, 3);
  const auto b = col_major(other, 3, 3);
  const auto z = column(b, 0);
  EXPECT_ILLEGAL(gemm(1, block(a, 0, 0, 3, 2), segment(other, 0, 2), 0, column(a, 1)));
  EXPECT_ILLEGAL(gemv(1, b, x, 0, y));
  EXPECT_ILLEGAL(gemv_exact(1, a, z, 0, row(a, 1)));
  EXPECT_ILLEGAL(hemv(1, lower(a), z, 0, y));
  EXPECT_ILLEGAL(ger(1, z, y, a));
  EXPECT_ILLEGAL(her(1, y, upper(a)));
  EXPECT_ILLEGAL(her2(1, z, y, upper(a)));
  EXPECT_ILLEGAL(trsv(lower(a), y));
  EXPECT_ILLEGAL(trmm(1, adjoint(lower(a)), shifted));
  EXPECT_ILLEGAL(hemm(1, lower(b), a, 0, shifted));
  EXPECT_ILLEGAL(her2k(1, b, a, 0, lower(shifted)));
  EXPECT_ILLEGAL(axpy(1, x, y));
  EXPECT_ILLEGAL(axpby(1, row(a, 0), 1, column(a, 0)));
  EXPECT_ILLEGAL(pumice::copy(x, y));
  EXPECT_ILLEGAL(swap_elements(x, y));
  EXPECT_ILLEGAL(rot({0, 1, 0}, x, y));
  EXPECT_ILLEGAL(larfg(x, segment(y, 0, 1)));
  EXPECT_ILLEGAL(transfer(x, y));
  EXPECT_ILLEGAL(transfer(a, shifted));
  EXPECT_ILLEGAL(lacpy(a, shifted));
  EXPECT_ILLEGAL(lacpy(lower(a), shifted));
  EXPECT_ILLEGAL(geadd(1, a, 1, shifted));
  EXPECT_ILLEGAL(convert(x, VectorSpan(reinterpret_cast<float*>(x.data()), 3)));
  EXPECT_ILLEGAL(sum_cols(a, y));
  EXPECT_ILLEGAL(gesv_accurate(b, x, y));
  EXPECT_ILLEGAL(gesv_accurate(b, a, transposed(a)));
  EXPECT_ILLEGAL(gesv(a, y));
  EXPECT_ILLEGAL(gels(a, y));
  EXPECT_ILLEGAL(hegst(Pencil::kAxBx, lower(a), lower(shifted)));
  const auto pair = col_major_batch(storage, 2, 2, 2);
  const auto later = col_major_batch(segment(storage, 4, 8), 2, 2, 2);
  const auto twos = col_major_batch(other, 2, 2, 2);
  EXPECT_ILLEGAL(gemm_batched(1, pair, twos, 0, later));
  EXPECT_ILLEGAL(gemm_batched(1, twos, twos, 0, decltype(pair){pair.first, 0, 2}));
  EXPECT_ILLEGAL(gemv_batched(1, pair, col_major_batch(other, 2, 2, 1), 0,
                              col_major_batch(segment(storage, 6, 4), 2, 2, 1)));
  EXPECT_ILLEGAL(gesv_batched(pair, later));
  EXPECT_ILLEGAL(getrf_batched(decltype(pair){pair.first, 3, 2}));
  EXPECT_EQ(storage, Doubles(24, 1));
}

TEST(CppOverlap, OperandsMayInterleaveAndAnUpdateMayBeInPlace) {
  Doubles storage{1, 2, 3, 4, 5, 6, 7, 8, 9};
  const auto a = col_major(storage, 3, 3);
  axpy(1, row(a, 0), row(a, 1));
  geadd(1, a, 1, a);
  EXPECT_EQ(storage, (Doubles{2, 6, 6, 8, 18, 12, 14, 30, 18}));
  trmv(lower(block(a, 0, 1, 2, 2)), segment(row(a, 2), 0, 2));
  syrk(1, block(a, 0, 2, 1, 1), 0, lower(block(a, 0, 0, 1, 1)));
  EXPECT_EQ(storage, (Doubles{196, 6, 48, 8, 18, 468, 14, 30, 18}));
}

TEST(CppOverlap, AgreesWithACountOfTheBytes) {
  std::mt19937 random(1);
  const auto between = [&](int least, int most) {
    return std::uniform_int_distribution(least, most)(random);
  };
  std::array<short, 256> memory{};
  using Entries = std::bitset<memory.size()>;
  const auto any_operand = [&](Entries& entries) {
    const int first = between(90, 130);
    const int rows = between(0, 4);
    const int cols = between(1, 4);
    const int ld = rows + between(rows == 0 ? 1 : 0, 4);
    const int count = between(1, 3);
    const int stride = between(-12, 12);
    auto operand = detail::Footprint::of(&memory.at(first), rows, cols, ld).repeated(count, stride);
    operand.uplo = std::array{MagmaFull, MagmaFull, MagmaLower, MagmaUpper}.at(between(0, 3));
    operand.diag = between(0, 1) == 0 ? MagmaUnit : MagmaNonUnit;
    for (int k = 0; k < count * cols * rows; ++k) {
      const int i = k % rows;
      const int j = k / rows % cols;
      const bool inside = i == j ? operand.diag == MagmaNonUnit : (i > j) == (operand.uplo == MagmaLower);
      if (inside || operand.uplo == MagmaFull) entries.set(first + i + (j * ld) + (k / rows / cols * stride));
    }
    return operand;
  };
  for (int trial = 0; trial < 200000; ++trial) {
    Entries left;
    Entries right;
    const bool found = detail::overlap(any_operand(left), any_operand(right));
    ASSERT_EQ(found, (left & right).any()) << "trial " << trial;
  }
}

TEST(CppRefusals, ASizeIsNeverCutToFitMagmaInt) {
  if (sizeof(magma_int_t) == 8) GTEST_SKIP() << "every size fits";
  Doubles x{1};
  EXPECT_EQ(code_thrown_by([&] { scal(2, VectorSpan(x.data(), (int64_t{1} << 32) + 1)); }),
            MAGMA_ERR_NOT_SUPPORTED);
  EXPECT_EQ(x[0], 1);
}

TEST(CppRefusals, DeviceMemoryBesideHostMemory) {
  DeviceBuffer<double> y(Doubles{1, 2});
  if (magma_getdevice_arch() == 0) GTEST_SKIP() << "no GPU";
  EXPECT_EQ(code_thrown_by([&] { axpy(1, Doubles{1, 1}, y); }), MAGMA_ERR_INVALID_PTR);
  Doubles b{1, 1};
  EXPECT_EQ(code_thrown_by([&] { gesv_batched(col_major_batch(y, 2, 1, 1), col_major_batch(b, 2, 1, 1)); }),
            MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(y.to_host(), (Doubles{1, 2}));
}

TEST(CppBuffers, TakeUploadsOfTheirOwnSize) {
  const Queue queue;
  DeviceBuffer<int> buffer(3);
  buffer.upload({1, 2, 3}, queue);
  EXPECT_EQ(buffer.to_host(queue), (std::vector{1, 2, 3}));
  buffer.upload(std::array{4, 5, 6});
  EXPECT_ILLEGAL(buffer.upload({7, 8}));
  transfer(std::array{9}, segment(buffer, 1, 1));
  EXPECT_EQ(buffer.to_host(), (std::vector{4, 9, 6}));
}

// Hilbert's matrix of order 10, scaled to integers. Its condition number is 1.6e13.
TEST(CppSolve, IsExactWhereLuAloneIsNot) {
  constexpr int kOrder = 10;
  Doubles a;
  for (int i = 0; i < kOrder; ++i) {
    for (int j = 0; j < kOrder; ++j) a.push_back(232792560.0 / (1 + i + j));
  }
  const Doubles ones(kOrder, 1);
  Doubles b(kOrder);
  gemv_exact(1, col_major(a, kOrder, kOrder), ones, 0, b);
  EXPECT_EQ(solve(row_major(a.data(), kOrder, kOrder), b), ones);
  const Queue queue;
  const DeviceBuffer on_device(a, queue);
  const DeviceBuffer<double> x = solve(row_major(on_device, kOrder, kOrder), DeviceBuffer(b, queue), queue);
  EXPECT_EQ(x.to_host(queue), ones);
  gesv(col_major(a, kOrder, kOrder), b);
  EXPECT_NE(b, ones);
}

template <class Failure>
magma_int_t code_of(const std::function<void(MatrixSpan<double>, VectorSpan<double>)>& body,
                    const Doubles& entries) {
  DeviceBuffer a(entries);
  DeviceBuffer b(Doubles{5, 6});
  try {
    body(row_major(a, 2, 2), vector_span(b));
  } catch (const Failure& failure) {
    EXPECT_EQ(b.to_host(), (Doubles{5, 6}));
    return failure.code();
  }
  return 0;
}

TEST(CppNumericalErrors, HaveTypesOfTheirOwn) {
  const Doubles singular{1, 2, 2, 4};
  const Doubles indefinite{1, 2, 2, 1};
  const Doubles with_zero{1, 0, 0, 0};
  EXPECT_EQ(code_of<SingularMatrix>([](auto a, auto b) { gesv_accurate(a, b, b); }, singular), 2);
  EXPECT_EQ(code_of<SingularMatrix>([](auto a, auto b) { gesv(a, b); }, singular), 2);
  EXPECT_EQ(code_of<SingularMatrix>([](auto a, auto) { getrf(a); }, singular), 2);
  EXPECT_EQ(code_of<SingularMatrix>([](auto a, auto) { getri(LuFactors<double>{a, {1, 2}}); }, with_zero), 2);
  EXPECT_EQ(code_of<SingularMatrix>([](auto a, auto) { trtri(lower(a)); }, with_zero), 2);
  EXPECT_EQ(code_of<SingularMatrix>([](auto a, auto) { potri(upper(a)); }, with_zero), 2);
  EXPECT_EQ(code_of<SingularMatrix>([](auto a, auto b) { gels(a, b); }, with_zero), 2);
  EXPECT_EQ(code_of<SingularMatrix>([](auto a, auto) { hetrf(lower(a)); }, with_zero), 2);
  EXPECT_EQ(code_of<SingularMatrix>([](auto a, auto b) { gesv_nopiv(a, b); }, singular), 2);
  EXPECT_EQ(code_of<SingularMatrix>([](auto a, auto b) { hesv_nopiv(upper(a), b); }, singular), 2);
  EXPECT_EQ(code_of<IndefiniteMatrix>([](auto a, auto) { potrf(lower(a)); }, indefinite), 2);
  EXPECT_EQ(code_of<IndefiniteMatrix>([](auto a, auto b) { posv(upper(a), b); }, indefinite), 2);
  DeviceBuffer other(singular);
  EXPECT_EQ(
      code_of<IndefiniteMatrix>(
          [&](auto a, auto) { hegvd(Job::kValues, Pencil::kAxBx, lower(col_major(other, 2, 2)), lower(a)); },
          indefinite),
      2);
  EXPECT_EQ(code_of<NoConvergence>([](auto a, auto) { heevd(Job::kValues, lower(a)); }, {1, 0, NAN, 1}), 1);
  EXPECT_EQ(code_of<NoConvergence>([](auto a, auto b) { static_cast<void>(solve(a, b)); }, {1, 0, NAN, 1}),
            3);
  DeviceBuffer<float> narrow(4);
  EXPECT_EQ(
      code_of<NumericalError>([&](auto a, auto) { convert(a, row_major(narrow, 2, 2)); }, {1, 1e300, 1, 1}),
      1);
}

TEST(CppNumericalErrors, ABadMemberLeavesTheOthersSolved) {
  for (const bool by_lu : {false, true}) {
    DeviceBuffer a(Doubles{4, 0, 0, 4, 1, 2, 2, 4, 1, 0, 0, 1});
    DeviceBuffer b(Doubles{4, 8, 5, 6, 7, 8});
    try {
      const auto matrices = col_major_batch(a, 3, 2, 2);
      const auto sides = col_major_batch(b, 3, 2, 1);
      by_lu ? static_cast<void>(gesv_batched(matrices, sides)) : posv_batched(lower(matrices), sides);
      ADD_FAILURE() << "nothing was thrown";
    } catch (const BadMembers& bad) {
      EXPECT_EQ(bad.info(), (std::vector<magma_int_t>{0, 2, 0}));
      EXPECT_EQ(bad.code(), 2);
    }
    EXPECT_EQ(b.to_host(), (Doubles{1, 2, 5, 6, 7, 8}));
  }
}

TEST(CppEmptyOperands, AreNoError) {
  Doubles none;
  const auto a = col_major(none, 0, 0);
  EXPECT_TRUE(solve(a, none).empty());
  std::vector<double> swap{0, 1, 1, 0};
  EXPECT_EQ(gesv(col_major(swap, 2, 2), col_major(none, 2, 0)).pivots, (std::vector<magma_int_t>{2, 2}));
  EXPECT_TRUE(gesv(a, none).pivots.empty());
  EXPECT_TRUE(geqrf(a).tau.empty());
  EXPECT_TRUE(heevd(Job::kVectors, lower(a)).empty());
  EXPECT_TRUE(
      gesv_batched(col_major_batch(none, 0, 2, 2), col_major_batch(none, 0, 2, 1)).pivots.to_host().empty());
  EXPECT_TRUE(getrf_batched(col_major_batch(none, 5, 0, 0)).pivots.to_host().empty());
  Doubles y{1, 2};
  gemm(1, col_major(none, 2, 0), col_major(none, 0, 1), 3, y);
  gemv_batched(1, col_major_batch(none, 2, 1, 0), col_major_batch(none, 2, 0, 1), 2,
               col_major_batch(y, 2, 1, 1));
  EXPECT_EQ(y, (Doubles{6, 12}));
}

TEST(CppRowMajor, GerTakesAComplexMatrixOfOneEntryOrNone) {
  const std::vector<Complex> x{{1, 2}, {1, 0}, {1, 0}};
  std::vector<Complex> a{0};
  ger(1, segment(x, 0, 1), segment(x, 1, 1), row_major(a, 1, 1));
  ger(1, x, segment(x, 0, 0), row_major(a, 3, 0));
  EXPECT_EQ(a[0], x[0]);
}

}  // namespace
}  // namespace cpp_test
