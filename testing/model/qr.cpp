#include "testing/model/qr.hpp"

#include <algorithm>
#include <cmath>

namespace pumice::test::model {
namespace {

Table part_of(const Table& a, int64_t row, int64_t column, int64_t rows, int64_t columns) {
  Table part(rows, columns);
  for (int64_t j = 0; j < columns; ++j) {
    for (int64_t i = 0; i < rows; ++i) part(i, j) = a(row + i, column + j);
  }
  return part;
}

void put(const Table& part, Table& a, int64_t row, int64_t column) {
  for (int64_t j = 0; j < part.columns; ++j) {
    for (int64_t i = 0; i < part.rows; ++i) a(row + i, column + j) = stored(part(i, j));
  }
}

bool is_small(const Table& a) { return std::max(a.rows, a.columns) <= 1024 && a.rows * a.columns <= 16384; }

int64_t block_width(int64_t reflectors) {
  if (reflectors < 1024) return 32;
  return reflectors < 2048 ? 64 : 128;
}

}  // namespace

Value Qr::times(double factor, Value a) const {
  return {precision_.round(factor * a.re), precision_.is_complex() ? precision_.round(factor * a.im) : 0};
}

double Qr::power(int exponent) const {
  return exponent <= -precision_.max_exponent ? 0 : std::ldexp(1, exponent);
}

// The biased exponent of the larger part.
int Qr::field(Value a) const {
  const int bias = precision_.max_exponent;
  const auto of = [&](double x) {
    return std::isfinite(x) ? std::max(std::ilogb(x), -bias) + bias : (2 * bias) + 1;
  };
  return std::max(of(a.re), precision_.is_complex() ? of(a.im) : 0);
}

Qr::Shifts Qr::shift_to_safety(Table& a) const {
  Shifts shifts;
  for (int64_t j = 0; j < a.columns; ++j) {
    int largest = 0;
    for (int64_t i = 0; i < a.rows; ++i) largest = std::max(largest, field(a(i, j)));
    shifts.push_back(std::clamp(largest, 3 * precision_.digits, (2 * precision_.max_exponent) - 36) -
                     largest);
    for (int64_t i = 0; i < a.rows; ++i) a(i, j) = times(power(shifts.back()), a(i, j));
  }
  return shifts;
}

void Qr::shift_back(Table& a, magma_uplo_t part, const Shifts& of_columns, const Shifts& of_rows) const {
  for (int64_t j = 0; j < a.columns; ++j) {
    for (int64_t i = 0; i < a.rows; ++i) {
      const int of_row = i < static_cast<int64_t>(of_rows.size()) ? of_rows[i] : 0;
      if (is_in(part, i, j)) a(i, j) = stored(times(power(of_row - of_columns[j]), a(i, j)));
    }
  }
}

// Sums on the scale of the largest field so far, or with a degree of 2 on its square.
struct Qr::Chains {
  const Qr& qr;
  int degree;
  std::vector<Value> sums;
  int field = 1;

  void raise(int to) {
    if (to <= field) return;
    for (Value& sum : sums) sum = qr.times(qr.power(degree * (field - to)), sum);
    field = to;
  }
  Value total() {
    for (size_t half = sums.size() / 2; half > 0; half /= 2) {
      for (size_t i = 0; i < half; ++i) sums[i] = qr.plus(sums[i], sums[i + half]);
    }
    return sums[0];
  }
};

// Below row k: y^H times column j, or y^H y where j is k.
Qr::Chains Qr::reduce(const Table& panel, int64_t k, int64_t j) const {
  const int bias = precision_.max_exponent;
  const int degree = j == k ? 2 : 1;
  const int64_t slice_rows = (panel.rows + 65535) / 65536 * 256;
  std::vector<Chains> slices;
  for (int64_t first = 0; first < panel.rows; first += 256) {
    if (first % slice_rows == 0) slices.push_back({*this, degree, std::vector(32, Value{0})});
    Chains& chains = slices.back();
    const int64_t begin = std::max(first, k + 1);
    const int64_t end = std::min(panel.rows, first + 256);
    int largest = 0;
    for (int64_t i = begin; i < end; ++i) largest = std::max(largest, field(panel(i, k)));
    chains.raise(std::min(largest, (2 * bias) - 1));
    for (int64_t i = begin; i < end; ++i) {
      const Value y = times(power(bias - chains.field), panel(i, k));
      chains.sums[i % 32] = plus_product(chains.sums[i % 32], conjugated(y), j == k ? y : panel(i, j));
    }
  }
  Chains all{*this, degree, std::vector(8, Value{0})};
  for (size_t first = 0; first < slices.size(); first += 32) {
    const size_t end = std::min(slices.size(), first + 32);
    int largest = 0;
    for (size_t s = first; s < end; ++s) largest = std::max(largest, slices[s].field);
    all.raise(largest);
    for (size_t s = first; s < end; ++s)
      all.sums[s % 8] =
          plus(all.sums[s % 8], times(power(degree * (slices[s].field - all.field)), slices[s].total()));
  }
  return all;
}

struct Qr::Reflector {
  Value beta;
  Value tau;
  int field;  // of the scale on which the reciprocal is taken
  Value reciprocal;
};

Qr::Reflector Qr::reflector_of(Value top, double squares, int of_y) const {
  const int bias = precision_.max_exponent;
  const auto round = [&](double x) { return precision_.round(x); };
  if (squares == 0 && top.im == 0 && !std::isnan(top.re)) return {top, {0}, bias, {0}};
  const int largest = std::clamp(field(top), of_y, (2 * bias) - 1);
  const Value alpha = times(power(bias - largest), top);
  const Value rest{round(squares * power(2 * (of_y - largest)))};
  const double length = round(std::sqrt(plus_product(rest, conjugated(alpha), alpha).re));
  const double beta = alpha.re < 0 ? length : -length;
  const Value gap = plus(alpha, {-beta});
  const Value tau{round(-gap.re / beta), precision_.is_complex() ? round(-gap.im / beta) : 0};
  const Value reciprocal =
      precision_.is_complex()
          ? times(round(1 / fused(gap.re, gap.re, round(gap.im * gap.im))), conjugated(gap))
          : Value{round(1 / gap.re)};
  return {{round(beta * power(largest - bias))}, tau, largest, reciprocal};
}

// Makes reflector k, applies it to the rest of the panel, and returns its tau.
Value Qr::step(Table& panel, int64_t k) const {
  const int bias = precision_.max_exponent;
  Chains norm = reduce(panel, k, k);
  const auto [beta, tau, largest, reciprocal] = reflector_of(panel(k, k), norm.total().re, norm.field);
  if (vanishes(tau)) return tau;
  const double scale = power(bias - largest);
  Table v = part_of(panel, k + 1, k, panel.rows - k - 1, 1);
  for (Value& entry : v.entries) entry = plus_product({0}, reciprocal, times(scale, entry));
  for (int64_t j = k + 1; j < panel.columns; ++j) {
    const Value product = times(power(norm.field - largest), reduce(panel, k, j).total());
    Value multiple =
        plus_product({0}, conjugated(tau), plus_product(panel(k, j), conjugated(reciprocal), product));
    if (field(multiple) > 2 * bias) multiple = times(kNan, multiple);
    panel(k, j) = plus(panel(k, j), times(-1, multiple));
    for (int64_t i = 0; i < v.rows; ++i)
      panel(k + 1 + i, j) = minus_product(panel(k + 1 + i, j), v(i, 0), multiple);
  }
  put(v, panel, k + 1, k);
  panel(k, k) = beta;
  return tau;
}

// Applies the reflector in column k, whose first entry is 1, to the columns after it.
void Qr::reflect_in_chains(Table& a, int64_t k, Value tau) const {
  for (int64_t j = k + 1; j < a.columns; ++j) {
    Value sum{0};
    for (int64_t i = k; i < a.rows; ++i) sum = plus_product(sum, conjugated(a(i, k)), a(i, j));
    const Value multiple = plus_product({0}, tau, sum);
    for (int64_t i = k; i < a.rows; ++i) a(i, j) = minus_product(a(i, j), a(i, k), multiple);
  }
}

void Qr::factor_small(Table& a, Table& tau) const {
  const int bias = precision_.max_exponent;
  for (int64_t k = 0; k < tau.rows; ++k) {
    int of_y = 1;
    for (int64_t i = k + 1; i < a.rows; ++i) of_y = std::clamp(field(a(i, k)), of_y, (2 * bias) - 1);
    Value squares{0};
    for (int64_t i = k + 1; i < a.rows; ++i) {
      const Value y = times(power(bias - of_y), a(i, k));
      squares = plus_product({squares.re}, conjugated(y), y);
    }
    const Reflector reflector = reflector_of(a(k, k), squares.re, of_y);
    for (int64_t i = k + 1; i < a.rows; ++i)
      a(i, k) =
          stored(plus_product({0}, reflector.reciprocal, times(power(bias - reflector.field), a(i, k))));
    a(k, k) = {1};
    reflect_in_chains(a, k, conjugated(reflector.tau));
    a(k, k) = reflector.beta;
    tau(k, 0) = stored(reflector.tau);
  }
}

void Qr::generate_small(Table& a, const Table& tau) const {
  for (int64_t k = a.columns - 1; k >= 0; --k) {
    a(k, k) = {1};
    if (k < tau.rows) reflect_in_chains(a, k, tau(k, 0));
    for (int64_t i = 0; i < a.rows; ++i) {
      const Value identity{i == k ? 1.0 : 0.0};
      a(i, k) = k < tau.rows && i >= k ? minus_product(identity, tau(k, 0), a(i, k)) : identity;
    }
  }
  for (Value& entry : a.entries) entry = stored(entry);
}

struct Qr::Block {
  int64_t first;
  magma_uplo_t uplo;
  Table v;  // from row `first` on, with its ones and zeros
  Table weights;
  Table gram;
  int64_t head;
  int64_t run;
};

Table Qr::project(const Block& block, const Table& c) const {
  Table w(block.v.columns, c.columns);
  for (int64_t begin = 0, rows = block.head; begin < c.rows; begin += rows, rows = block.run) {
    Table sums = w;
    gemm({1}, part_of(block.v, begin, 0, rows, w.rows).op(MagmaConjTrans),
         part_of(c, begin, 0, rows, c.columns), {0}, sums);
    for (size_t i = 0; i < w.entries.size(); ++i) w.entries[i] = plus(w.entries[i], sums.entries[i]);
  }
  for (int64_t j = 0; j < w.columns; ++j) {
    for (int64_t k = 0; k < w.rows; ++k) w(k, j) = scaled(block.weights(k, 0), w(k, j));
  }
  return w;
}

Qr::Block Qr::block_of(const Table& a, const Table& tau, int64_t first, int64_t end, bool adjoint) const {
  const int64_t rows = a.rows - first;
  const int64_t width = end - first;
  const int64_t runs = std::min<int64_t>(rows / (8 * std::max<int64_t>(width, 32)), 512);
  const int64_t run = runs < 2 ? 0 : (rows - width) / runs / 4 * 4;
  Block block{first,
              adjoint ? MagmaLower : MagmaUpper,
              part_of(a, first, first, rows, width),
              part_of(tau, first, 0, width, 1),
              {0, 0},
              rows - (runs * run),
              run};
  for (int64_t k = 0; k < width; ++k) {
    for (int64_t i = 0; i <= k; ++i) block.v(i, k) = {i == k ? 1.0 : 0.0};
    if (adjoint) block.weights(k, 0) = conjugated(block.weights(k, 0));
  }
  block.gram = project(block, block.v);
  return block;
}

void Qr::reflect(const Block& block, Table& a, int64_t first_column, int64_t end_column) const {
  Table c = part_of(a, block.first, first_column, block.v.rows, end_column - first_column);
  Table w = project(block, c);
  substitute(block.gram, block.uplo, Diagonal::kOnes, w);
  for (int64_t j = 0; j < c.columns; ++j) {
    for (int64_t k = 0; k < w.rows; ++k) {
      for (int64_t i = 0; i < c.rows; ++i) c(i, j) = minus_product(c(i, j), block.v(i, k), w(k, j));
    }
  }
  put(c, a, block.first, first_column);
}

void Qr::factor(Table& a, Table& tau) const {
  const int64_t panel_width = a.rows <= 32768 ? 32 : 8;
  for (int64_t first = 0; first < tau.rows; first += block_width(tau.rows)) {
    const int64_t end = std::min(tau.rows, first + block_width(tau.rows));
    Table gram(end - first, end - first);
    for (int64_t k = first; k < end; k += panel_width) {
      Table panel = part_of(a, k, k, a.rows - k, std::min(panel_width, end - k));
      for (int64_t j = 0; j < panel.columns; ++j) tau(k + j, 0) = stored(step(panel, j));
      put(panel, a, k, k);
      const Block inner = block_of(a, tau, k, k + panel.columns, true);
      reflect(inner, a, k + panel.columns, end);
      put(project(inner, part_of(a, k, first, panel.rows, k - first)), gram, k - first, 0);
      put(inner.gram, gram, k - first, k - first);
    }
    Block block = block_of(a, tau, first, end, true);
    block.gram = gram;
    reflect(block, a, end, a.columns);
  }
}

void Qr::apply(const Table& a, const Table& tau, bool adjoint, Table& c) const {
  const int64_t width = block_width(tau.rows);
  for (int64_t done = 0; done < tau.rows; done += width) {
    const int64_t first = adjoint ? done : ((tau.rows - 1) / width * width) - done;
    reflect(block_of(a, tau, first, std::min(tau.rows, first + width), adjoint), c, 0, c.columns);
  }
}

void Qr::geqrf(Table& a, Table& tau) const {
  const Shifts shifts = shift_to_safety(a);
  is_small(a) ? factor_small(a, tau) : factor(a, tau);
  shift_back(a, MagmaUpper, shifts);
}

void Qr::ungqr(Table& a, const Table& tau) const {
  if (is_small(a)) return generate_small(a, tau);
  Table q(a.rows, a.columns);
  put(Table::identity(a.columns), q, 0, 0);
  const int64_t width = block_width(tau.rows);
  for (int64_t first = (((tau.rows + width - 1) / width) - 1) * width; first >= 0; first -= width) {
    const Block block = block_of(a, tau, first, std::min(tau.rows, first + width), false);
    const int64_t count = block.v.columns;
    reflect(block, q, first + count, q.columns);
    Table z = part_of(block.v, 0, 0, count, count).op(MagmaConjTrans);
    for (int64_t i = 0; i < count * count; ++i)
      z.entries[i] = scaled(block.weights(i % count, 0), z.entries[i]);
    substitute(block.gram, MagmaUpper, Diagonal::kOnes, z);
    for (Value& entry : z.entries) entry = times(-1, entry);
    Table head = part_of(q, first, first, block.head, count);
    for (int64_t j = 0; j < count; ++j) {
      for (int64_t k = 0; k < count; ++k) {
        for (int64_t i = 0; i < head.rows; ++i) head(i, j) = plus_product(head(i, j), block.v(i, k), z(k, j));
      }
    }
    put(head, q, first, first);
    Table body = part_of(block.v, head.rows, 0, block.v.rows - head.rows, count).op(MagmaTrans);
    multiply(z.op(MagmaTrans), MagmaLower, Diagonal::kAny, body);
    put(body.op(MagmaTrans), q, first + head.rows, first);
  }
  a = q;
}

void Qr::unmqr(magma_side_t side, magma_trans_t trans, const Table& a, const Table& tau, Table& c) const {
  if (side == MagmaRight) {
    c = c.op(MagmaTrans);
    unmqr(MagmaLeft, trans == MagmaNoTrans ? MagmaConjTrans : MagmaNoTrans,
          a.op(MagmaTrans).op(MagmaConjTrans), tau.op(MagmaTrans).op(MagmaConjTrans), c);
    c = c.op(MagmaTrans);
  } else if (tau.rows > 0) {
    const Shifts shifts = shift_to_safety(c);
    apply(a, tau, trans != MagmaNoTrans, c);
    shift_back(c, MagmaFull, shifts);
  }
}

magma_int_t Qr::gels(Table& a, Table& b) const {
  Table tau(a.columns, 1);
  const Shifts of_a = shift_to_safety(a);
  factor(a, tau);
  const Table r = part_of(a, 0, 0, a.columns, a.columns);
  shift_back(a, MagmaUpper, of_a);
  for (magma_int_t k = 0; k < r.rows; ++k) {
    if (vanishes(r(k, k))) return k + 1;
  }
  const Shifts of_b = shift_to_safety(b);
  apply(a, tau, true, b);
  Table x = part_of(b, 0, 0, r.rows, b.columns);
  substitute(r, MagmaUpper, Diagonal::kAny, x);
  put(x, b, 0, 0);
  shift_back(b, MagmaFull, of_b, of_a);
  return 0;
}

}  // namespace pumice::test::model
