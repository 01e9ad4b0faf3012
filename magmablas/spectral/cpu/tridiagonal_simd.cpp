// The phases of a step of the reduction to tridiagonal form, compiled once for each instruction set. A lane
// is a row.
#include "magmablas/common/simd_table.hpp"
#include "magmablas/dense/cpu/simd_packing.hpp"
#include "magmablas/spectral/cpu/kernels.hpp"

namespace pumice::cpu::PUMICE_ISA {
namespace {

using namespace spectral;

template <class T>
struct Phases {
  using R = RealOf<T>;
  using Job = TridiagonalPanel<T>;
  using Rows = Bundle<T>;
  static constexpr int kRows = kLanes<T>;

  static PUMICE_HD Rows load(const T* from) { return WholeRun<T>::load(from); }

  // Lane i of the first vector becomes the sum, by halves, of the lanes of vector i.
  template <int kHalf = kRows / 2>
  static PUMICE_HD void add_lanes(Rows* vectors) {
    const auto add = [](VectorOf<T> a, VectorOf<T> b) __attribute__((always_inline)) {
      return crossed<kHalf, 0>(a, b) + crossed<kHalf, 1>(a, b);
    };
    for (int i = 0; i < kHalf; ++i) {
      const Rows other = vectors[(i + kHalf) % kStrip];
      vectors[i] = from_parts<Rows>(add(real_part(vectors[i]), real_part(other)),
                                    add(imag_part(vectors[i]), imag_part(other)));
    }
    if constexpr (kHalf > 1) add_lanes<kHalf / 2>(vectors);
  }

  // One strip of one tile.
  static PUMICE_HD void multiply(const T* strip, std::int64_t ld, const Rows* y, const T* y_of_columns,
                                 Rows* row_sums, T* column_sums) {
    constexpr int kVectors = kChains / kRows;
    Rows chains[kVectors][kStrip];
#pragma GCC unroll 1
    for (int v = 0; v < kVectors; ++v) {
      Rows upper{};
      Rows lower{};
#pragma GCC unroll 8
      for (int c = 0; c < kStrip; ++c) {
        const Rows above = load(strip + (c * ld) + (v * kRows));
        const Rows below = load(strip + (c * ld) + (v * kRows) + kChains);
        upper = plus_product(upper, above, repeated(y_of_columns[c]));
        lower = plus_product(lower, below, repeated(y_of_columns[c]));
        chains[v][c] =
            plus_product(plus_product(Rows{}, conjugate(above), y[v]), conjugate(below), y[v + kVectors]);
      }
      row_sums[v] = plus(row_sums[v], upper);
      row_sums[v + kVectors] = plus(row_sums[v + kVectors], lower);
    }
    for (int half = kVectors / 2; half > 0; half /= 2) {
      for (int v = 0; v < half; ++v) {
        for (int c = 0; c < kStrip; ++c) chains[v][c] = plus(chains[v][c], chains[v + half][c]);
      }
    }
    for (int c = 0; c < kStrip; c += kRows) {
      add_lanes(chains[0] + c);
      Run<T>{1, 0, lesser(kRows, kStrip)}.store(column_sums + c, chains[0][c]);
    }
  }

  static int start(const Job& job, int head) {
    const T* x = job.a.at(0, head - 1);
    T* y = job.panel.at(0, kTile - 1);
    const int order = job.order();
    int field = 0;
    for (int i = head + 1; i < order; ++i) field = greater(field, dense::exponent_field(x[i]));
    field = dense::invertible_field<R>(field);
    for (int i = head / kTile * kTile; i <= head; ++i) y[i] = T{};
    for (int i = head + 1; i < order; ++i) y[i] = times(Job::scale_of_y(field), x[i]);
    return field;
  }

  // A strip is streamed through some tiles before the next, since the hardware prefetches long runs.
  static void tiles(const Job& shared, int head, int column) {
    constexpr int kRun = 16 / kParts<T>;
    const Job job = shared;  // which no store can change
    const bool is_panel = column == job.tiles();
    const T* y = job.panel.at(0, kTile - 1);
    const T* columns = is_panel ? job.panel.data : job.a.at(0, std::int64_t{column} * kTile);
    const T* y_of_columns = y + (is_panel ? head / kTile * kTile : column * kTile);
    const std::int64_t ld = job.a.column_step;
    // No other thread reads these columns in this phase, so A can be L for a while.
    T diagonal[kTile];
    const auto on_diagonal = [&](int c) { return job.a.at((column * kTile) + c, (column * kTile) + c); };
    for (int c = 0; c < kTile && !is_panel; ++c) *on_diagonal(c) = Job::halved(diagonal[c] = *on_diagonal(c));
    for (int top = is_panel ? head / kTile : column; top < job.tiles(); top += kRun) {
      const int count = lesser(kRun, job.tiles() - top);
      Rows y_of_rows[kRun * kTile / kRows];
      Rows row_sums[kRun * kTile / kRows];
      for (int v = 0; v < count * kTile / kRows; ++v) {
        y_of_rows[v] = load(y + (top * kTile) + (v * kRows));
        row_sums[v] = Rows{};
      }
      for (int c = 0; c < kTile; c += kStrip) {
        const bool is_unused = is_panel ? c % kPanelSteps >= head % kPanelSteps && c + kStrip < kTile
                                        : (column * kTile) + c + kStrip <= head;
        for (int tile = top; tile < top + count && !is_unused; ++tile) {
          const int v = (tile - top) * kTile / kRows;
          multiply(columns + (c * ld) + (tile * kTile), ld, y_of_rows + v, y_of_columns + c, row_sums + v,
                   job.sums.at((column * kTile) + c, tile + 1));
        }
      }
      for (int tile = top; tile < top + count && !is_panel; ++tile) {
        T* sums = job.sums.at(std::int64_t{tile} * kTile, column);
        for (int i = 0; i < kTile; i += kRows)
          WholeRun<T>::store(sums + i, row_sums[(((tile - top) * kTile) + i) / kRows]);
        job.forms[job.tiles_from(column + 1) + tile - column] = sum_of(
            HostLanes{}, kTile, [&](int i) { return Job::real_product(y[(tile * kTile) + i], sums[i]); });
      }
    }
    for (int c = 0; c < kTile && !is_panel; ++c) *on_diagonal(c) = diagonal[c];
  }

  static void rows(const Job& shared, int head, int field, Range tile_rows) {
    const Job job = shared;
    const auto load_rows = [](const T* from) __attribute__((always_inline)) { return load(from); };
    const auto spread = [](T value) __attribute__((always_inline)) { return repeated(value); };
    const auto total = [&](int row) {
      Rows sum{};
      for (int chain = 0; chain < kRowChains; ++chain)
        sum = plus(sum, job.template chain_of_sums<Rows>(head, row, chain, load_rows));
      return sum;
    };
    T dots[kTile];
    T of_head[kTile];
    R group_forms[kFormGroups];
    for (int c = 0; c < kTile; c += kRows) WholeRun<T>::store(dots + c, total(job.order() + c));
    for (int c = 0; c < kTile; ++c) of_head[c] = conjugate(*job.panel.at(head, c));
    for (int group = 0; group < kFormGroups; ++group)
      group_forms[group] = job.form_of_group(HostLanes{}, head, group);
    T product{};
    for (int chain = 0; chain < kRowChains; ++chain)
      product = plus(product,
                     job.template chain_of_sums<T>(head, head, chain, [](const T* from) { return *from; }));
    const Reflection<T> step = Job::reflection(
        dense::Householder<T>::of(*job.a.at(head, head - 1), real_part(dots[kTile - 1]), field),
        Job::terms_of_panel(HostLanes{}, head, dots, of_head, group_forms), product,
        real_part(*job.a.at(head, head)));
    if (tile_rows.contains(head / kTile)) job.finish_head(head, step);

    for (auto top = static_cast<int>(tile_rows.begin * kTile); top < tile_rows.end * kTile; top += kTile) {
      Rows products[kTile / kRows]{};
      Rows columns[kTile / kRows]{};
      for (int chain = 0; chain < kRowChains; ++chain) {
        for (int v = 0; v < kTile / kRows; ++v) {
          const int row = top + (v * kRows);
          const auto entry = [&](int n, int of_w) __attribute__((always_inline)) {
            return load(job.panel.data + row +
                        ((chain + (n * kRowChains) + (of_w * kPanelSteps)) * job.a.column_step));
          };
          products[v] = plus(products[v],
                             Job::minus_panel(job.template chain_of_sums<Rows>(head, row, chain, load_rows),
                                              head, chain, dots, entry, spread));
          columns[v] = plus(columns[v], Job::minus_panel(chain == 0 ? load(job.a.at(row, head)) : Rows{},
                                                         head, chain, of_head, entry, spread));
        }
      }
      const T* y = job.panel.at(0, kTile - 1);
      for (int i = greater(0, head + 1 - top); i < kTile; ++i)
        job.finish_row(head, top + i, step, y[top + i], get_lane<T>(products[i / kRows], i % kRows),
                       get_lane<T>(columns[i / kRows], i % kRows));
    }
  }
};

}  // namespace

template <class T>
constexpr TridiagonalKernels<T> filled(Compiled<TridiagonalKernels<T>> /*table*/) {
  return {Phases<T>::start, Phases<T>::tiles, Phases<T>::rows};
}
PUMICE_INSTANTIATE_TABLE(TridiagonalKernels);

}  // namespace pumice::cpu::PUMICE_ISA
