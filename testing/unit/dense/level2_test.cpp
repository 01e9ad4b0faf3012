// Every engine of BLAS 2 against the scalar model, bit for bit.
#include "magmablas/dense/level2.hpp"

#include <gtest/gtest.h>

#include <complex>
#include <cstring>
#include <functional>
#include <optional>

#include "control/threads/parallel.hpp"
#include "testing/model/level2.hpp"
#include "testing/support/random.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test::level2 {
namespace {

namespace model = model::level2;
using model::Rows;
using model::Shape;
using model::Vector;

template <class T>
using Real = decltype(std::real(T{}));
template <class T>
using Own = std::conditional_t<model::kReal<T>, T, Complex<Real<T>>>;

template <class T>
T number(double re, double im) {
  if constexpr (model::kReal<T>) {
    return static_cast<T>(re);
  } else {
    return {static_cast<Real<T>>(re), static_cast<Real<T>>(im)};
  }
}

template <class T>
const T kPoison = number<T>(-std::nan(""), -std::nan(""));

template <class T>
Own<T> own(T value) {
  return bit_cast<Own<T>>(value);
}

Part part_of(Shape shape) { return static_cast<Part>(shape); }

enum class Storage : std::uint8_t { kByColumns, kByRows, kAdjoint, kSpread };
constexpr std::array kStorages{Storage::kByColumns, Storage::kByRows, Storage::kAdjoint, Storage::kSpread};

// A matrix among NaNs, at an address that is aligned only to a real number.
template <class T>
class Stored {
 public:
  Stored(const Rows<T>& values, Storage storage) : Stored(values.size(), values[0].size(), storage) { set(values); }
  // Each vector is a column.
  static Stored columns(const Rows<T>& vectors, Storage storage) {
    Stored stored(vectors[0].size(), vectors.size(), storage);
    stored.shape_ = stored.shape_.transposed();
    stored.set(vectors);
    stored.shape_ = stored.shape_.transposed();
    return stored;
  }

  [[nodiscard]] const std::vector<Real<T>>& parts() const { return parts_; }
  [[nodiscard]] Matrix<Own<T>> view(Real<T>* parts) const {
    Matrix<Own<T>> placed = shape_;
    placed.data = reinterpret_cast<Own<T>*>(parts + 1) + origin_;
    return placed;
  }

 private:
  Stored(std::size_t height, std::size_t width, Storage storage) {
    const auto rows = static_cast<int64_t>(height);
    const auto columns = static_cast<int64_t>(width);
    shape_ = {nullptr, rows, columns, columns + 2, 1, storage == Storage::kAdjoint && !model::kReal<T>};
    if (storage == Storage::kByColumns) shape_ = {nullptr, rows, columns, 1, rows + 3};
    if (storage == Storage::kSpread) shape_ = {nullptr, rows, columns, -2, (2 * rows) + 1};
    origin_ = storage == Storage::kSpread ? 2 * rows : 0;
    const int64_t entries = (rows * std::abs(shape_.row_step)) + (columns * shape_.column_step);
    parts_.assign(1 + (entries * kParts<Own<T>>), kPoison<Real<T>>);
  }

  void set(const Rows<T>& values) {
    const Matrix<Own<T>> to = view(parts_.data());
    for (int64_t i = 0; i < to.rows; ++i) {
      for (int64_t j = 0; j < to.columns; ++j) *to.at(i, j) = conjugate_if(to.conjugated, own(values[i][j]));
    }
  }

  Matrix<Own<T>> shape_{};
  int64_t origin_ = 0;
  std::vector<Real<T>> parts_;
};

class Level2 : public UpdateTest {
 protected:
  template <class T>
  using Views = std::vector<Matrix<Own<T>>>;

  template <class Body>
  static void in_each_precision(const Body& body) {
    body(float{});
    body(double{});
    body(std::complex<float>{});
    body(std::complex<double>{});
  }

  template <class T>
  Rows<T> random(std::size_t rows, std::size_t columns, double size = 1) {
    const auto part = [&] { return size * ((2 * random_.fraction()) - 1); };
    Rows<T> values(rows, Vector<T>(columns));
    for (Vector<T>& row : values) {
      for (T& value : row) {
        const double re = part();
        value = number<T>(re, part());
      }
    }
    return values;
  }

  // 0, 1, a real number or any.
  template <class T>
  T scalar() {
    return random_.pick(std::array{T{0}, T{1}, T{-0.75}, random<T>(1, 1)[0][0], random<T>(1, 1)[0][0]});
  }

  template <class T>
  static Rows<T> poisoned(Rows<T> a, Shape kept, dense::Diagonal diagonal) {
    for (std::size_t i = 0; i < a.size(); ++i) {
      for (std::size_t j = 0; j < a[i].size(); ++j) {
        if (!model::holds(kept, i, j) || (i == j && diagonal == dense::Diagonal::kOnes)) a[i][j] = kPoison<T>;
      }
      if (diagonal == dense::Diagonal::kReal) a[i][i] = number<T>(std::real(a[i][i]), -std::nan(""));
    }
    return a;
  }

  Storage input_storage() { return random_.pick(kStorages); }
  Storage output_storage() { return random_.pick(std::array{Storage::kByColumns, Storage::kByRows, Storage::kSpread}); }

  // The last operand is the output. All of its memory is compared, on each engine.
  template <class T>
  void expect(const std::vector<Stored<T>>& operands, const Stored<T>& expected, const std::function<void(const Executor&, const Views<T>&)>& body) {
    allow_backing_off(false);
    for (const Route& route : routes(side())) {
      if (side() == Side::kGpu && route.memory != Memory::kDevice) break;
      std::vector<Buffer<Real<T>>> buffers;
      Views<T> views;
      for (const Stored<T>& operand : operands)
        views.push_back(operand.view(buffers.emplace_back(route.memory, operand.parts(), queue()).data()));
      const ScopedRoute scope(route, queue());
      {
        std::optional<GpuSection> section;
        if (side() == Side::kGpu) section.emplace(*queue());
        body(Executor(*queue(), {section ? Processor::kGpu : Processor::kCpu, route.threads}), views);
      }
      EXPECT_EQ(std::memcmp(buffers.back().read().data(), expected.parts().data(), buffers.back().bytes()), 0)
          << route.name << ", " << sizeof(Real<T>) << "-byte " << (model::kReal<T> ? "real" : "complex") << ", " << views[0].rows << " by " << views[0].columns << ", steps " << views[0].row_step << " and " << views[0].column_step;
    }
    allow_backing_off(true);
  }

  template <class T>
  void check_gemv(std::size_t count, std::size_t m, std::size_t n, Storage storage, T alpha, T beta) {
    const Rows<T> a = alpha == T{} ? Rows<T>(count * m, Vector<T>(n, kPoison<T>)) : random<T>(count * m, n);
    const Rows<T> x = random<T>(count, n);
    const Rows<T> y = beta == T{} ? Rows<T>(count, Vector<T>(m, kPoison<T>)) : random<T>(count, m);
    Rows<T> result;
    for (std::size_t i = 0; i < count; ++i)
      result.push_back(model::product(alpha, Rows<T>(&a[i * m], &a[i * m] + m), x[i], beta, y[i]));
    const Storage of_y = output_storage();
    expect<T>({{a, storage}, Stored<T>::columns(x, input_storage()), Stored<T>::columns(y, of_y)}, Stored<T>::columns(result, of_y),
              [&](const Executor& executor, const Views<T>& v) {
                const int64_t rows = v[2].rows;
                const dense::Batch<Own<T>> batch{v[2].columns, {nullptr, rows * v[0].row_step}, {nullptr, v[1].column_step}, {nullptr, v[2].column_step}};
                dense::gemv(executor, own(alpha), v[0].some_rows(0, rows), v[1].some_columns(0, 1), own(beta), v[2].some_columns(0, 1), batch);
              });
  }

  template <class T>
  void check_triangle(dense::Apply apply, const Rows<T>& a, Shape shape, bool unit, Storage storage, const Rows<T>& b) {
    const auto diagonal = unit ? dense::Diagonal::kOnes : dense::Diagonal::kStored;
    const bool solves = apply == dense::Apply::kSolve;
    Rows<T> result;
    for (const Vector<T>& x : b)
      result.push_back(solves ? model::solution(a, shape, unit, x) : model::product(T{1}, a, x, T{}, x, shape, unit));
    const Storage of_b = output_storage();
    expect<T>({{poisoned(a, shape, diagonal), storage}, Stored<T>::columns(b, of_b)}, Stored<T>::columns(result, of_b),
              [&](const Executor& executor, const Views<T>& v) {
                (solves ? dense::trsv<Own<T>> : dense::trmv<Own<T>>)(executor, {v[0], part_of(shape), diagonal}, v[1]);
              });
  }

  // Orders around a vector, a warp, a segment and a few of them.
  template <class Body>
  static void for_each_triangle(const Body& body) {
    for (const std::size_t n : {1, 2, 7, 17, 32, 33, 64, 65, 100, 128, 163, 300}) {
      for (const Shape shape : {Shape::kLower, Shape::kUpper}) {
        for (const Storage storage : kStorages) in_each_precision([&](auto zero) { body(zero, n, shape, storage); });
      }
    }
  }

  Random& generator() { return random_; }

 private:
  Random random_{1};
};

TEST_P(Level2, Gemv) {
  const std::vector<std::array<std::size_t, 3>> sizes{
      {1, 1, 1},    {1, 3, 2},    {1, 17, 9},   {1, 64, 64},   {1, 33, 65},  {1, 70, 200}, {1, 300, 31}, {1, 2100, 5},
      {1, 5, 449},  {1, 40, 2100}, {1, 1, 70000}, {1, 3, 20000}, {1, 130, 700}, {7, 21, 40},  {5, 9, 130},  {2, 6, 4200}};
  for (const auto& size : sizes) {
    for (const Storage storage : kStorages) {
      in_each_precision([&](auto zero) {
        using T = decltype(zero);
        check_gemv(size[0], size[1], size[2], storage, random<T>(1, 1)[0][0], scalar<T>());
      });
    }
  }
}

TEST_P(Level2, GemvDoesNotReadWhatAZeroScales) {
  in_each_precision([&](auto zero) {
    using T = decltype(zero);
    for (const T alpha : {T{0}, T{1}}) {
      for (const T beta : {T{0}, T{1}, T{2}, kPoison<T>}) check_gemv(2, 19, 70, input_storage(), alpha, beta);
    }
  });
}

TEST_P(Level2, HemvHasTheBitsOfGemv) {
  for_each_triangle([&](auto zero, std::size_t n, Shape shape, Storage storage) {
    using T = decltype(zero);
    Rows<T> a = random<T>(n, n);
    for (std::size_t i = 0; i < n; ++i) {
      for (std::size_t j = 0; j < i; ++j) a[j][i] = model::conj(a[i][j]);
      a[i][i] = std::real(a[i][i]);
    }
    const T alpha = scalar<T>();
    const T beta = scalar<T>();
    const Rows<T> x = random<T>(1, n);
    const Rows<T> y = beta == T{} ? Rows<T>{Vector<T>(n, kPoison<T>)} : random<T>(1, n);
    const Storage of_y = output_storage();
    expect<T>({{poisoned(a, shape, dense::Diagonal::kReal), storage}, Stored<T>::columns(x, input_storage()), Stored<T>::columns(y, of_y)},
              Stored<T>::columns({model::product(alpha, a, x[0], beta, y[0])}, of_y), [&](const Executor& executor, const Views<T>& v) {
                dense::hemv(executor, part_of(shape), own(alpha), v[0], v[1], own(beta), v[2]);
              });
  });
}

// An infinite entry of x reaches only the rows that have a term with it.
TEST_P(Level2, Trmv) {
  for_each_triangle([&](auto zero, std::size_t n, Shape shape, Storage storage) {
    using T = decltype(zero);
    Rows<T> x = random<T>(1, n);
    if (generator().below(4) == 0) x[0][n / 2] = std::numeric_limits<Real<T>>::infinity();
    check_triangle(dense::Apply::kMultiply, random<T>(n, n), shape, generator().below(2) == 0, storage, x);
  });
}

// Some rows are scaled until their diagonal entries are subnormal, or in the last binade.
TEST_P(Level2, Trsv) {
  for_each_triangle([&](auto zero, std::size_t n, Shape shape, Storage storage) {
    using T = decltype(zero);
    using Limits = std::numeric_limits<Real<T>>;
    const bool unit = generator().below(3) == 0;
    Rows<T> a = random<T>(n, n, 0.25 / static_cast<double>(n));
    Rows<T> b = random<T>(generator().between(1, 3), n, 0.25);
    for (std::size_t i = 0; i < n && !unit; ++i) {
      a[i][i] += number<T>(0.625, 0.5);
      const Real<T> scale = generator().pick(std::array<Real<T>, 8>{Limits::min() / 256, Limits::max(), 1, 1, 1, 1, 1, 1});
      for (T& entry : a[i]) entry *= scale;
      for (Vector<T>& column : b) column[i] *= scale;
    }
    check_triangle(dense::Apply::kSolve, a, shape, unit, storage, b);
  });
}

TEST_P(Level2, RankUpdates) {
  const auto check = [&](auto zero, std::size_t m, std::size_t n, Shape shape, bool rank_two) {
    using T = decltype(zero);
    const bool is_her = shape != Shape::kFull && !rank_two;
    const T alpha = is_her ? T(scalar<Real<T>>()) : scalar<T>();
    const Rows<T> a = poisoned(random<T>(m, n), shape, shape == Shape::kFull ? dense::Diagonal::kStored : dense::Diagonal::kReal);
    const Rows<T> x = random<T>(1, m);
    const Rows<T> y = is_her ? x : random<T>(1, n);
    Vector<T> right = y[0];
    for (T& entry : right) entry = shape == Shape::kFull ? entry : model::conj(entry);
    expect<T>({Stored<T>::columns(x, input_storage()), Stored<T>::columns(y, input_storage()), {a, Storage::kByColumns}},
              {model::updated(a, shape, alpha, x[0], right, rank_two), Storage::kByColumns}, [&](const Executor& executor, const Views<T>& v) {
                if (is_her) return dense::her(executor, part_of(shape), std::real(alpha), v[0], v[2]);
                if (rank_two) return dense::her2(executor, part_of(shape), own(alpha), v[0], v[1], v[2]);
                dense::ger(executor, own(alpha), v[0], v[1], v[2]);
              });
  };
  in_each_precision([&](auto zero) {
    for (const std::size_t n : {1, 3, 16, 37, 270}) {
      for (const Shape shape : {Shape::kLower, Shape::kUpper}) {
        for (const bool rank_two : {false, true}) check(zero, n, n, shape, rank_two);
      }
      check(zero, n, 90000 / (n + 9), Shape::kFull, false);
      check(zero, 90000 / (n + 9), n, Shape::kFull, false);
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Sides, Level2, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test::level2
