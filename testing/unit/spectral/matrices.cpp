#include "testing/unit/spectral/matrices.hpp"

#include <array>
#include <cmath>

namespace pumice::test {
namespace {

using Entry = std::complex<double>;
using Real = std::function<double(int64_t i)>;

Entry uniform(Precision precision, Random& random) {
  const double re = (2 * random.fraction()) - 1;
  return {re, precision.is_complex() ? (2 * random.fraction()) - 1 : 0};
}

// 2^-x for x >= 0, without the math library's roundings.
double half_to_the(double x) {
  const double whole = std::floor(std::min(x, 2000.0));
  double sum = 1;
  for (int term = 18; term > 0; --term) sum = 1 - (sum * std::min(x - whole, 1.0) * M_LN2 / term);
  return std::ldexp(sum, -static_cast<int>(whole));
}

Entries hermitian(int64_t n, const std::function<Entry(int64_t i, int64_t j)>& below) {
  Entries a(n * n);
  for (int64_t j = 0; j < n; ++j) {
    for (int64_t i = j; i < n; ++i) {
      a[i + (j * n)] = i == j ? below(i, j).real() : below(i, j);
      a[j + (i * n)] = std::conj(a[i + (j * n)]);
    }
  }
  return a;
}

Entries tridiagonal(int64_t n, const Real& diagonal, const Real& beside) {
  return hermitian(n, [&](int64_t i, int64_t j) {
    return i == j ? diagonal(j) : i == j + 1 ? beside(j) : 0;
  });
}

// Two random reflections of a diagonal matrix.
Entries with_spectrum(int64_t n, Precision precision, Random& random, const Real& value) {
  Entries a = tridiagonal(n, value, [](int64_t /*i*/) { return 0; });
  for (int reflection = 0; reflection < 2; ++reflection) {
    Entries v(n);
    Entries w(n);
    double squares = 0;
    double form = 0;
    for (Entry& x : v) {
      x = uniform(precision, random);
      squares += (x * std::conj(x)).real();
    }
    for (int64_t i = 0; i < n; ++i) {
      for (int64_t j = 0; j < n; ++j) w[i] += std::conj(a[j + (i * n)]) * v[j] * (2 / squares);
      form += (std::conj(v[i]) * w[i]).real();
    }
    for (int64_t i = 0; i < n; ++i) w[i] -= v[i] * (form / squares);
    a = hermitian(n, [&](int64_t i, int64_t j) {
      return a[i + (j * n)] - (v[i] * std::conj(w[j])) - (w[i] * std::conj(v[j]));
    });
  }
  return a;
}

double fraction_of(int64_t i, int64_t n) { return static_cast<double>(i) / static_cast<double>(n); }

// Copies of Wilkinson's W+ of order `size`, scaled, and joined by `glue`.
Entries glued(int64_t n, int64_t size, double glue) {
  const double unit = std::ldexp(1, -std::ilogb(size));
  return tridiagonal(
      n, [&](int64_t i) { return unit * std::abs(static_cast<double>((2 * (i % size)) - size + 1) / 2); },
      [&](int64_t i) { return unit * (i % size == size - 1 ? glue : 1); });
}

Entries graded(int64_t n, Precision precision, Random& random, bool rising) {
  const auto weight = [&](int64_t i) {
    return half_to_the((precision.is_single() ? 60 : 500) * fraction_of(rising ? n - 1 - i : i, n));
  };
  return hermitian(n,
                   [&](int64_t i, int64_t j) { return uniform(precision, random) * weight(i) * weight(j); });
}

// exp(-width |x_i - x_j|^2) for nearly normal points in 8 dimensions. A narrow one has entries of every size.
Entries kernel(int64_t n, double width, Random& random) {
  std::vector<std::array<double, 8>> points(n);
  for (auto& point : points) {
    for (double& x : point) {
      for (int term = 0; term < 12; ++term) x += random.fraction() - 0.5;
    }
  }
  return hermitian(n, [&](int64_t i, int64_t j) {
    double square = 0;
    for (int k = 0; k < 8; ++k) square += (points[i][k] - points[j][k]) * (points[i][k] - points[j][k]);
    return half_to_the(width * M_LOG2E * square);
  });
}

// Copies of a matrix of order 26 on which LAPACK's secular solver runs out of steps.
Entries slow_secular(int64_t n) {
  constexpr std::array kDiagonal{1.22055411e-4, 1.22055411e-4, 1.22053e-4,
                                 1.22055402e-4, 1.2207e-4,     1 + 0x1p-13};
  constexpr std::array kBeside{1e-13, 7e-14, 1.3e-10, 1e-10, 0x1p-13};
  return tridiagonal(
      n, [&](int64_t i) { return 8 <= i % 26 && i % 26 < 14 ? kDiagonal[(i % 26) - 8] : 0.25; },
      [&](int64_t i) { return 8 <= i % 26 && i % 26 < 13 ? kBeside[(i % 26) - 8] : 1e-12; });
}

std::vector<MatrixKind> all_kinds() {
  std::vector<MatrixKind> kinds;
  using P = Precision;
  using Spectrum = double (*)(double place, int bits);
  const std::vector<std::pair<std::string, Spectrum>> spectra{
      {"even", [](double place, int /*bits*/) { return 1 - place; }},
      {"geometric", [](double place, int bits) { return half_to_the(bits * place); }},
      {"one large", [](double place, int bits) { return place == 0 ? 1 : half_to_the(bits); }},
      {"clustered", [](double place, int bits) { return 1 + (place * half_to_the(bits - 10)); }},
      {"half rank", [](double place, int /*bits*/) { return place < 0.5 ? 1 + place : 0; }}};
  for (const auto& spectrum : spectra) {
    const auto values = [spectrum](int64_t n, P p, Random& r) -> Real {
      return
          [spectrum, n, p, &r](int64_t i) { return r.sign() * spectrum.second(fraction_of(i, n), p.digits); };
    };
    kinds.push_back({spectrum.first, [values](int64_t n, P p, Random& r) {
                       return with_spectrum(n, p, r, values(n, p, r));
                     }});
    if (spectrum.first == "geometric")
      kinds.push_back({"diagonal", [values](int64_t n, P p, Random& r) {
                         return tridiagonal(n, values(n, p, r), [](int64_t /*i*/) { return 0; });
                       }});
  }
  using Formula = Entry (*)(int64_t distance, P p, Random& r);
  const std::vector<std::pair<std::string, Formula>> by_distance{
      {"zero", [](int64_t /*distance*/, P /*p*/, Random& /*r*/) { return Entry{}; }},
      {"ones", [](int64_t /*distance*/, P /*p*/, Random& /*r*/) { return Entry{1}; }},
      {"identity", [](int64_t distance, P /*p*/, Random& /*r*/) { return Entry(distance == 0 ? 1 : 0); }},
      {"second difference",
       [](int64_t distance, P /*p*/, Random& /*r*/) {
         return Entry(distance == 0 ? 2 : distance == 1 ? -1 : 0);
       }},
      {"random", [](int64_t /*distance*/, P p, Random& r) { return uniform(p, r); }},
      {"band", [](int64_t distance, P p, Random& r) { return distance < 4 ? uniform(p, r) : 0; }},
      {"identity plus tiny", [](int64_t distance, P p, Random& r) {
         return distance == 0 ? 1 : uniform(p, r) * (p.is_single() ? 0x1p-70 : 0x1p-530);
       }}};
  for (const auto& formula : by_distance) {
    kinds.push_back({formula.first, [formula](int64_t n, P p, Random& r) {
                       return hermitian(n, [&](int64_t i, int64_t j) { return formula.second(i - j, p, r); });
                     }});
  }
  kinds.insert(
      kinds.end(),
      {{"Wilkinson", [](int64_t n, P /*p*/, Random& /*r*/) { return glued(n, n, 0); }},
       {"glued Wilkinson",
        [](int64_t n, P p, Random& /*r*/) { return glued(n, 21, half_to_the(p.digits / 2.0)); }},
       {"graded down", [](int64_t n, P p, Random& r) { return graded(n, p, r, false); }},
       {"graded up", [](int64_t n, P p, Random& r) { return graded(n, p, r, true); }},
       {"wide kernel", [](int64_t n, P /*p*/, Random& r) { return kernel(n, 0.01, r); }},
       {"narrow kernel", [](int64_t n, P p, Random& r) { return kernel(n, p.is_single() ? 30 : 300, r); }},
       {"slow secular", [](int64_t n, P /*p*/, Random& /*r*/) { return slow_secular(n); }}});
  return kinds;
}

}  // namespace

const std::vector<MatrixKind>& hermitian_kinds() {
  static const std::vector<MatrixKind> kKinds = all_kinds();
  return kKinds;
}

Entries with_exponent_pattern(int64_t rows, int64_t columns, Precision precision, Random& random) {
  const int bits = precision.digits;
  const int whole_range = precision.is_single() ? 150 : 1075;
  const int depth = random.pick(std::array{bits / 2, bits, 2 * bits, whole_range / 2, whole_range});
  // A level for each index: in runs of one length, and rising, falling, random, or 0 and the depth only.
  const int64_t count = std::max(rows, columns);
  const int64_t run = random.pick(std::array<int64_t, 4>{1, 1, 7, (count + 1) / 2});
  const int64_t trend = random.below(4);
  std::vector<int> levels(count);
  for (int64_t i = 0; i < count; ++i) {
    const auto rising = static_cast<int>(depth * i / count);
    levels[i] = i % run != 0 ? levels[i - 1]
                             : std::array{rising, depth - rising, random.between(0, depth),
                                          depth * random.between(0, 1)}[trend];
  }
  const int64_t pattern = random.below(6);
  const int64_t band = random.pick(std::array<int64_t, 4>{1, 2, count, count});
  const bool is_sparse = random.below(4) == 0;
  const bool is_round = random.below(3) == 0;  // ties and exact cancellation
  Entries a(rows * columns);
  for (int64_t j = 0; j < columns; ++j) {
    for (int64_t i = 0; i < rows; ++i) {
      if (std::abs(i - j) > band || (is_sparse && random.below(4) != 0)) continue;
      const int level = std::array{
          (levels[i] + levels[j]) / 2, levels[i], levels[j], levels[std::abs(i - j)], i == j ? 0 : levels[j],
          random.between(0, depth)}[pattern];
      a[i + (j * rows)] = (is_round ? 0.5 : uniform(precision, random)) * std::ldexp(1, -level);
    }
  }
  return a;
}

std::vector<int> extreme_exponents(Precision precision) {
  if (precision.is_single()) return {-120, 0, 117};
  return {-1016, 0, 1013};
}

}  // namespace pumice::test
