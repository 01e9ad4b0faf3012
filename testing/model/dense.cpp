#include "testing/model/dense.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

// A sum, product, quotient or root of floats may be taken in double and rounded again: it comes out the same.

namespace pumice::test::model {
namespace {

constexpr int64_t kSegmentTerms = 4096;
constexpr int64_t kVectorSegmentTerms = 64;

bool is_unity(Value a) { return a.re == 1 && a.im == 0; }
magma_uplo_t other(magma_uplo_t uplo) { return uplo == MagmaLower ? MagmaUpper : MagmaLower; }

void swap_rows(Table& a, int64_t i, int64_t k) {
  for (int64_t j = 0; j < a.columns; ++j) std::swap(a(i, j), a(k, j));
}

// Calls change() with A transposed meanwhile, or as it is.
template <class Change>
void turned_if(bool transposed, Table& a, const Change& change) {
  if (transposed) a = a.op(MagmaTrans);
  change();
  if (transposed) a = a.op(MagmaTrans);
}

}  // namespace

Value stored(Value a) {
  const auto part = [](double x) { return std::isnan(x) ? kNan : x + 0.0; };
  return {part(a.re), part(a.im)};
}

Table completed(magma_trans_t mirror, magma_uplo_t uplo, Table a) {
  const Table mirrored = a.op(mirror);
  for (int64_t j = 0; j < a.rows; ++j) {
    for (int64_t i = 0; i < a.rows; ++i) a(i, j) = is_in(uplo, i, j) ? a(i, j) : mirrored(i, j);
    if (mirror == MagmaConjTrans) a(j, j).im = 0;
  }
  return a;
}

Table Table::op(magma_trans_t trans) const {
  if (trans == MagmaNoTrans) return *this;
  Table turned(columns, rows);
  for (int64_t j = 0; j < columns; ++j) {
    for (int64_t i = 0; i < rows; ++i)
      turned(j, i) = trans == MagmaTrans ? (*this)(i, j) : conjugated((*this)(i, j));
  }
  return turned;
}

Table Table::identity(int64_t order) {
  Table a(order, order);
  for (int64_t i = 0; i < order; ++i) a(i, i) = {1};
  return a;
}

double Dense::fused(double a, double b, double c) const {
  if (!precision_.is_single()) return std::fma(a, b, c);
  return std::fma(static_cast<float>(a), static_cast<float>(b), static_cast<float>(c));
}

Value Dense::plus(Value a, Value b) const {
  return {precision_.round(a.re + b.re), precision_.round(a.im + b.im)};
}

Value Dense::plus_product(Value c, Value a, Value b) const {
  if (!precision_.is_complex()) return {fused(a.re, b.re, c.re)};
  return {fused(-a.im, b.im, fused(a.re, b.re, c.re)), fused(a.re, b.im, fused(a.im, b.re, c.im))};
}

Value Dense::minus_product(Value c, Value a, Value b) const { return plus_product(c, {-a.re, -a.im}, b); }

Value Dense::scaled(Value factor, Value entry) const {
  const auto times = [&](double a, double b) { return precision_.round(a * b); };
  if (vanishes(factor)) return {0};
  if (factor.im == 0) return {times(factor.re, entry.re), times(factor.re, entry.im)};
  return {precision_.round(times(factor.re, entry.re) - times(factor.im, entry.im)),
          precision_.round(times(factor.re, entry.im) + times(factor.im, entry.re))};
}

Value Dense::plus_scaled(Value entry, Value factor, Value sum) const {
  if (factor.im != 0 || !precision_.is_complex()) return plus_product(entry, factor, sum);
  return {fused(factor.re, sum.re, entry.re), fused(factor.re, sum.im, entry.im)};
}

// Both sides are scaled by a power of two that brings the divisor near 1, unless it is real and its
// reciprocal is safely normal.
Value Dense::quotient(Value dividend, Value divisor, Diagonal kind) const {
  if (kind == Diagonal::kOnes) return dividend;
  const bool real = kind == Diagonal::kReal || !precision_.is_complex();
  const int top = precision_.max_exponent;
  const auto exponent_of = [&](double x) {
    return std::isfinite(x) ? std::max(std::ilogb(x), -top) : top + 1;
  };
  const int exponent = std::max(exponent_of(divisor.re), exponent_of(real ? 0 : divisor.im));
  const bool plain = real && exponent >= 2 - top && exponent <= top - 3;
  const Value scale{plain ? 1 : std::ldexp(1, std::max(-1 - exponent, 1 - top))};
  const auto round = [&](double x) { return precision_.round(x); };
  const Value d = scaled(scale, divisor);
  const Value x = scaled(scale, dividend);
  const double inverse = round(1 / (real ? d.re : fused(d.re, d.re, round(d.im * d.im))));
  if (!precision_.is_complex()) return {round(x.re * inverse)};
  const Value r = real ? Value{inverse} : Value{round(inverse * d.re), round(inverse * -d.im)};
  return {fused(x.re, r.re, -round(x.im * r.im)), fused(x.re, r.im, round(x.im * r.re))};
}

void Dense::gemv(Value alpha, const Table& a, const Table& x, Value beta, Table& y, magma_uplo_t part,
                 magma_diag_t diag) const {
  if (vanishes(alpha) && is_unity(beta)) return;
  for (int64_t i = 0; i < a.rows; ++i) {
    std::vector<Value> sums(1 + ((a.columns - 1) / kVectorSegmentTerms), Value{0});
    for (int64_t k = 0; k < a.columns && !vanishes(alpha); ++k) {
      Value& sum = sums[k / kVectorSegmentTerms];
      if (is_in(part, i, k))
        sum = i == k && diag == MagmaUnit ? plus(sum, x(k, 0)) : plus_product(sum, a(i, k), x(k, 0));
    }
    for (size_t apart = 1; apart < sums.size(); apart *= 2) {
      for (size_t s = 0; s + apart < sums.size(); s += 2 * apart) sums[s] = plus(sums[s], sums[s + apart]);
    }
    y(i, 0) = stored(plus_scaled(scaled(beta, y(i, 0)), alpha, sums[0]));
  }
}

void Dense::ger(Value alpha, const Table& x, const Table& y, Table& a, magma_uplo_t part, int rank) const {
  for (int64_t j = 0; j < a.columns && !vanishes(alpha); ++j) {
    for (int64_t i = 0; i < a.rows; ++i) {
      if (!is_in(part, i, j)) continue;
      Value entry = plus_product(a(i, j), x(i, 0), scaled(alpha, y(0, j)));
      if (rank == 2) entry = plus_product(entry, conjugated(y(0, i)), conjugated(scaled(alpha, x(j, 0))));
      a(i, j) = stored(part != MagmaFull && i == j ? Value{entry.re} : entry);
    }
  }
}

void Dense::gemm(Value alpha, const Table& a, const Table& b, Value beta, Table& c, magma_uplo_t part,
                 magma_trans_t mirror) const {
  const int64_t depth = vanishes(alpha) ? 0 : a.columns;
  if (depth == 0 && is_unity(beta)) return;
  for (int64_t j = 0; j < c.columns; ++j) {
    for (int64_t i = 0; i < c.rows; ++i) {
      if (!is_in(part, i, j)) continue;
      Value entry = scaled(beta, c(i, j));
      for (int64_t first = 0; first < depth; first += kSegmentTerms) {
        Value sum{0};
        for (int64_t k = first; k < std::min(depth, first + kSegmentTerms); ++k)
          sum = plus_product(sum, a(i, k), b(k, j));
        entry = plus_scaled(entry, alpha, sum);
      }
      if (i == j && mirror == MagmaConjTrans) entry.im = 0;
      c(i, j) = stored(entry);
    }
  }
}

void Dense::symm(magma_trans_t mirror, magma_side_t side, magma_uplo_t uplo, Value alpha, const Table& a,
                 const Table& b, Value beta, Table& c) const {
  const Table whole = completed(mirror, uplo, a);
  gemm(alpha, side == MagmaLeft ? whole : b, side == MagmaLeft ? b : whole, beta, c);
}

void Dense::syr2k(magma_trans_t mirror, magma_uplo_t uplo, Value alpha, const Table& a, const Table& b,
                  Value beta, Table& c) const {
  gemm(alpha, a, b.op(mirror), beta, c, uplo, mirror);
  gemm(mirror == MagmaConjTrans ? conjugated(alpha) : alpha, b, a.op(mirror), {1}, c, uplo, mirror);
}

// An entry takes its terms from the far end of its row towards the diagonal.
void Dense::substitute(const Table& t, magma_uplo_t uplo, Diagonal diagonal, Table& b) const {
  const auto place = [&](int64_t step) { return uplo == MagmaLower ? step : b.rows - 1 - step; };
  for (int64_t j = 0; j < b.columns; ++j) {
    for (int64_t step = 0; step < b.rows; ++step) {
      const int64_t k = place(step);
      const Value x = b(k, j) = stored(quotient(b(k, j), t(k, k), diagonal));
      for (int64_t later = step + 1; later < b.rows; ++later)
        b(place(later), j) = minus_product(b(place(later), j), t(place(later), k), x);
    }
  }
}

// An entry takes its terms from the diagonal outwards.
void Dense::multiply(const Table& t, magma_uplo_t uplo, Diagonal diagonal, Table& b) const {
  const Table old = b;
  const int64_t outwards = uplo == MagmaLower ? -1 : 1;
  for (int64_t j = 0; j < b.columns; ++j) {
    for (int64_t i = 0; i < b.rows; ++i) {
      Value sum = diagonal == Diagonal::kOnes ? old(i, j) : plus_product({0}, t(i, i), old(i, j));
      for (int64_t k = i + outwards; k >= 0 && k < b.rows; k += outwards)
        sum = plus_product(sum, t(i, k), old(k, j));
      b(i, j) = stored(sum);
    }
  }
}

void Dense::triangular(bool solves, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                       magma_diag_t diag, Value alpha, const Table& a, Table& b) const {
  for (Value& entry : b.entries) entry = scaled(alpha, entry);
  if (vanishes(alpha)) return;
  const bool right = side == MagmaRight;
  const Table t = a.op(trans).op(right ? MagmaTrans : MagmaNoTrans);
  const magma_uplo_t part = right == (trans != MagmaNoTrans) ? uplo : other(uplo);
  const Diagonal diagonal = diag == MagmaUnit ? Diagonal::kOnes : Diagonal::kAny;
  turned_if(right, b, [&] { solves ? substitute(t, part, diagonal, b) : multiply(t, part, diagonal, b); });
}

void Dense::trtri(magma_uplo_t uplo, magma_diag_t diag, Table& a) const {
  turned_if(uplo == MagmaUpper, a, [&] {
    Table x = Table::identity(a.rows);
    substitute(a, MagmaLower, diag == MagmaUnit ? Diagonal::kOnes : Diagonal::kAny, x);
    for (int64_t j = 0; j < a.rows; ++j) {
      for (int64_t i = diag == MagmaUnit ? j + 1 : j; i < a.rows; ++i) a(i, j) = x(i, j);
    }
  });
}

magma_int_t Dense::getrf(Table& a, Pivots& pivots) const {
  const auto size = [&](Value x) { return precision_.round(std::abs(x.re) + std::abs(x.im)); };
  magma_int_t info = 0;
  for (int64_t k = 0; k < std::min(a.rows, a.columns); ++k) {
    int64_t best = k;
    for (int64_t i = k + 1; i < a.rows && !std::isnan(size(a(best, k))); ++i) {
      if (!(size(a(i, k)) <= size(a(best, k)))) best = i;
    }
    pivots[k] = static_cast<magma_int_t>(best + 1);
    swap_rows(a, k, best);
    if (vanishes(a(k, k)) && info == 0) info = static_cast<magma_int_t>(k + 1);
    const Value pivot = vanishes(a(k, k)) ? Value{1} : a(k, k);
    for (int64_t i = k + 1; i < a.rows; ++i) a(i, k) = quotient(a(i, k), pivot, Diagonal::kAny);
    for (int64_t j = k + 1; j < a.columns; ++j) {
      for (int64_t i = k + 1; i < a.rows; ++i) a(i, j) = minus_product(a(i, j), a(i, k), a(k, j));
    }
  }
  for (Value& entry : a.entries) entry = stored(entry);
  return info;
}

void Dense::getrs(magma_trans_t trans, const Table& a, const Pivots& pivots, Table& b) const {
  const bool plain = trans == MagmaNoTrans;
  for (int64_t k = 0; k < b.rows && plain; ++k) swap_rows(b, k, pivots[k] - 1);
  substitute(a.op(trans), MagmaLower, plain ? Diagonal::kOnes : Diagonal::kAny, b);
  substitute(a.op(trans), MagmaUpper, plain ? Diagonal::kAny : Diagonal::kOnes, b);
  for (int64_t k = b.rows - 1; k >= 0 && !plain; --k) swap_rows(b, k, pivots[k] - 1);
}

magma_int_t Dense::potrf(magma_uplo_t uplo, Table& a) const {
  magma_int_t info = 0;
  turned_if(uplo == MagmaLower, a, [&] {
    for (int64_t k = 0; k < a.rows; ++k) {
      const bool positive = a(k, k).re > 0;
      if (!positive && info == 0) info = static_cast<magma_int_t>(k + 1);
      a(k, k) = {positive ? precision_.round(std::sqrt(a(k, k).re)) : kNan};
      for (int64_t j = k + 1; j < a.rows; ++j) {
        a(k, j) = stored(quotient(a(k, j), a(k, k), Diagonal::kReal));
        for (int64_t i = k + 1; i <= j; ++i) a(i, j) = minus_product(a(i, j), conjugated(a(k, i)), a(k, j));
      }
    }
  });
  return info;
}

void Dense::potrs(magma_uplo_t uplo, const Table& a, Table& b) const {
  const Table lower = a.op(uplo == MagmaLower ? MagmaNoTrans : MagmaConjTrans);
  substitute(lower, MagmaLower, Diagonal::kReal, b);
  substitute(lower.op(MagmaConjTrans), MagmaUpper, Diagonal::kReal, b);
}

void Dense::potri(magma_uplo_t uplo, Table& a) const {
  turned_if(uplo == MagmaUpper, a, [&] {
    Table w = Table::identity(a.rows);
    substitute(a, MagmaLower, Diagonal::kReal, w);
    gemm({1}, w.op(MagmaConjTrans), w, {0}, a, MagmaLower, MagmaConjTrans);
  });
}

}  // namespace pumice::test::model
