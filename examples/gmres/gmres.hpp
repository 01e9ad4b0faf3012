// Restarted GMRES on a dense matrix. Every sum in it is rounded once, so no thread, GPU or rank can change a
// bit of the result.
#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "pumice.hpp"

namespace example {

using Vector = pumice::VectorSpan<double>;
using Matrix = pumice::MatrixSpan<double>;

// The rows of the n x n system that one process holds, and of every vector.
struct Rows {
  int64_t n;
  int64_t first;
  int64_t count;
};

// The three steps that need all the rows. A version for several processes has its own.
struct OneProcess {
  pumice::Queue queue;

  [[nodiscard]] double norm(Vector x) const { return pumice::norm_2(x, queue); }
  // h = V^T w.
  void project(Matrix v, Vector w, Vector h) const {
    pumice::gemv_exact(1, pumice::transposed(v), w, 0, h, queue);
  }
  void gather(Vector part, Vector whole) const { pumice::copy(part, whole, queue); }
};

// The small least-squares problem, on the host, kept triangular by plane rotations.
class LeastSquares {
 public:
  explicit LeastSquares(double residual) : right_{residual} {}

  [[nodiscard]] int64_t size() const { return static_cast<int64_t>(columns_.size()); }
  [[nodiscard]] double residual() const { return std::abs(right_.back()); }

  // The next column of the Hessenberg matrix: its entries down to the diagonal, and the one below.
  void append(std::vector<double> column, double below) {
    for (size_t i = 0; i < rotations_.size(); ++i) rotations_[i].apply(column[i], column[i + 1]);
    const double length = pumice::norm_2(std::vector{column.back(), below});
    const Rotation& last = rotations_.emplace_back(Rotation{column.back() / length, below / length});
    column.back() = length;
    columns_.push_back(column);
    right_.push_back(0);
    last.apply(right_[size() - 1], right_[size()]);
  }

  [[nodiscard]] std::vector<double> solve() const {
    std::vector<double> y(right_.begin(), right_.end() - 1);
    for (int64_t j = size() - 1; j >= 0; --j) {
      y[j] /= columns_[j][j];
      for (int64_t i = 0; i < j; ++i) y[i] -= columns_[j][i] * y[j];
    }
    return y;
  }

 private:
  struct Rotation {
    double c;
    double s;

    void apply(double& x, double& y) const {
      const double old_x = x;
      x = (c * old_x) + (s * y);
      y = (c * y) - (s * old_x);
    }
  };

  std::vector<std::vector<double>> columns_;
  std::vector<Rotation> rotations_;
  std::vector<double> right_;
};

// A singular integral operator, discretised: dense, far from symmetric, and with b as a last column.
inline std::vector<double> system_of(const Rows& rows) {
  std::vector<double> entries;
  for (int64_t j = 0; j <= rows.n; ++j) {
    for (int64_t i = rows.first; i < rows.first + rows.count; ++i) {
      const double diagonal = i == j ? static_cast<double>(i % 5) / 3 : 0;
      entries.push_back(j < rows.n ? diagonal + (0.25 / (static_cast<double>(i - j) + 0.375))
                                   : static_cast<double>(1 + (i * i % 101)) / 101);
    }
  }
  return entries;
}

struct GmresResult {
  // The true residual's norm at each restart and at the end, and between them each iteration's estimate.
  std::vector<double> history;
  std::vector<double> x;

  bool operator==(const GmresResult& other) const { return history == other.history && x == other.x; }
};

inline constexpr int64_t kRestart = 12;
inline constexpr double kGmresTolerance = 1e-14;
inline constexpr size_t kLongestHistory = 500;

inline bool converged(const std::vector<double>& history) {
  return history.back() <= kGmresTolerance * history.front();
}

// Array is std::vector<double> for the CPU, or pumice::DeviceBuffer<double> for the GPU.
template <class Array, class Team>
GmresResult gmres(const Team& team, const Rows& rows) {
  using pumice::column;
  using pumice::segment;
  const pumice::Queue& queue = team.queue;
  Array system(rows.count * (rows.n + 1));
  Array vectors(rows.count * (kRestart + 2));
  Array whole_vector(rows.n);
  Array coefficients(kRestart);
  pumice::transfer(system_of(rows), system, queue);
  const Matrix a = pumice::col_major(system, rows.count, rows.n);
  const Vector b = segment(system, a.size(), rows.count);
  const Matrix v = pumice::col_major(vectors, rows.count, kRestart + 1);
  const Vector x = segment(vectors, v.size(), rows.count);
  const Vector whole = pumice::vector_span(whole_vector);
  const auto basis = [&](int64_t size) { return pumice::block(v, 0, 0, rows.count, size); };
  pumice::fill(0, x, queue);

  // Makes column j orthogonal to those before it by classical Gram-Schmidt, twice, and returns its
  // components along them.
  const auto orthogonalise = [&](int64_t j) {
    const Vector h = segment(coefficients, 0, j);
    std::vector<double> total(j);
    std::vector<double> removed(j);
    for (int pass = 0; pass < 2; ++pass) {
      team.project(basis(j), column(v, j), h);
      pumice::gemv_exact(-1, basis(j), h, 1, column(v, j), queue);
      pumice::transfer(h, removed, queue);
      pumice::axpy(1, removed, total, queue);
    }
    return total;
  };

  std::vector<double> history;
  while (true) {
    team.gather(x, whole);
    pumice::copy(b, column(v, 0), queue);
    pumice::gemv_exact(-1, a, whole, 1, column(v, 0), queue);
    double length = team.norm(column(v, 0));
    history.push_back(length);
    if (converged(history) || history.size() > kLongestHistory) break;

    LeastSquares least(length);
    for (int64_t j = 0; j < kRestart && !converged(history); ++j) {
      pumice::scal(1 / length, column(v, j), queue);
      team.gather(column(v, j), whole);
      pumice::gemv_exact(1, a, whole, 0, column(v, j + 1), queue);
      const std::vector<double> components = orthogonalise(j + 1);
      length = team.norm(column(v, j + 1));
      least.append(components, length);
      history.push_back(least.residual());
    }
    const Vector y = segment(coefficients, 0, least.size());
    pumice::transfer(least.solve(), y, queue);
    pumice::gemv_exact(1, basis(least.size()), y, 1, x, queue);
  }

  GmresResult result{history, std::vector<double>(rows.n)};
  pumice::transfer(whole, result.x, queue);
  return result;
}

}  // namespace example
