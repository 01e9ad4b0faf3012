// Small factorisations, solves and products, a member at a time, with lanes down the columns.
#include "magmablas/batched/cpu/kernels.hpp"
#include "magmablas/batched/cpu/simd_tile.hpp"

namespace pumice::batched::PUMICE_ISA {
namespace {

template <class T>
class SystemWorker {
  using R = RealOf<T>;
  static constexpr int kStep = kBlockRows<T>;

 public:
  explicit SystemWorker(const Systems<T>& job)
      : job_(job),
        rows_(static_cast<int>(job.rows)),
        columns_(static_cast<int>(job.columns)),
        is_lu_(job.method == Method::kLu),
        stored_(Layout<std::int64_t>::of(job.view, job.lda)),
        tile_(rows_, columns_),
        side_(rows_, 1) {}

  void run(std::int64_t member) {
    T* a = job_.a[member];
    for (int j = 0; j < columns_; ++j)
      tile_[j].read(a + stored_.at(0, j), stored_.row_step, stored_.conjugated, is_lu_ ? 0 : j, rows_);
    int info = 0;
    if (job_.task == Task::kFactor) {
      info = is_lu_ ? factor_lu(a, job_.pivots[member]) : factor_cholesky(a);
    } else if (job_.task == Task::kInvert) {
      for (int k = rows_ - 1; k >= 0; --k) info = equals_zero(tile_[k].get(k)) ? k + 1 : info;
    }
    if (job_.task != Task::kSolve) job_.info[member] = info;
    if (info == 0 && job_.right_sides > 0) solve(job_.b[member], is_lu_ ? job_.pivots[member] : nullptr);
  }

 private:
  static int block_of(int row) { return row & -kStep; }

  int pivot_row(int k) {
    const Column<T> column = tile_[k];
    int row = k;
    BitsOf<R> best = pivot_key(column.get(k));
    for (int i = k + 1; i < rows_; ++i) {
      const BitsOf<R> key = pivot_key(column.get(i));
      row = key > best ? i : row;
      best = greater(key, best);
    }
    return row;
  }

  int factor_lu(T* a, magma_int_t* pivots) {
    int info = 0;
    const int columns = columns_;
    const TileView<T> tile = tile_.view();
    for (int k = 0; k < lesser(rows_, columns); ++k) {
      const int row = pivot_row(k);
      pivots[k] = row + 1;
      const T pivot = tile[k].get(row);
      if (info == 0 && fails(Method::kLu, pivot)) info = k + 1;
      const auto divisor = in_every_lane(Divisor<T>::of(nonzero(pivot)));
      // Kept apart, so that no load of it waits for a vector that is being stored around it.
      T of_pivot[kSmallOrder];
      for (int j = 0; j < columns; ++j) {
        of_pivot[j] = tile[j].get(row);
        tile[j].exchange(k, row);
      }
      for (int i = block_of(k + 1); i < rows_; i += kStep) {
        const Block<T> multipliers = divisor.divide(tile[k].block(i));
        const auto update = [&](auto keep) {
          tile[k].put_block(i, keep(multipliers, tile[k].block(i)));
          for (int j = k + 1; j < columns; ++j) {
            const Block<T> old = tile[j].block(i);
            tile[j].put_block(i, keep(minus_product(old, multipliers, in_every_lane(of_pivot[j])), old));
          }
        };
        if (i > k) {
          update([](Block<T> fresh, Block<T> /*old*/) { return fresh; });
        } else {
          const auto below = row_numbers<T>(i) > static_cast<R>(k);
          update([&](Block<T> fresh, Block<T> old) { return choose(below, fresh, old); });
        }
      }
    }
    for (int j = 0; j < columns; ++j) tile[j].write(a + stored_.at(0, j), 1, false, 0, rows_);
    return info;
  }

  // A column at a time. Lanes above the diagonal compute for nothing.
  int factor_cholesky(T* a) {
    int info = 0;
    const int order = rows_;
    const TileView<T> tile = tile_.view();
    for (int k = 0; k < order; ++k) {
      const T pivot = tile[k].get(k);
      if (info == 0 && fails(Method::kCholesky, pivot)) info = k + 1;
      const auto divisor = in_every_lane(Divisor<R>::of(real_part(pivot)));
      for (int i = block_of(k + 1); i < order; i += kStep) {
        const Block<T> multipliers = divisor.divide(tile[k].block(i));
        for (int j = k + 1; j < lesser(order, i + kStep); ++j) {
          tile[j].put_block(
              i, minus_product(tile[j].block(i), multipliers, in_every_lane(conjugate(tile[k].get(j)))));
        }
      }
    }
    for (int k = 0; k < order; ++k) {
      const auto root = Root<R>::of(real_part(tile[k].get(k)));
      const Root<VectorOf<R>> roots{in_every_lane(root.diagonal), in_every_lane(root.reciprocal)};
      for (int i = block_of(k); i < order; i += kStep)
        tile[k].put_block(i, roots.below_diagonal(tile[k].block(i)));
      tile[k].put(k, root.finish(T{}, true));
      a[stored_.at(k, k)] = canonical(root.finish(T{}, true));
    }
    for (int k = 0; k < order; ++k)
      tile[k].write(a + stored_.at(0, k), stored_.row_step, stored_.conjugated, k + 1, order);
    return info;
  }

  // The tile already is the matrix as the view shows it.
  void solve(T* b, const magma_int_t* pivots) {
    auto plan = Substitutions<int>::of(job_.method, job_.view, 0);
    plan.lower.conjugated = false;
    const int order = rows_;
    for (int k = 0; k < order; ++k) {
      diagonal_[k] = plan.divisor(tile_[k].get(k));
      for (int i = 0; i < k && !is_lu_; ++i) tile_[k].put(i, conjugate(tile_[i].get(k)));
    }
    const Column<T> x = side_[0];
    for (std::int64_t side = 0; side < job_.right_sides; ++side, b += job_.ldb) {
      for (int i = 0; i < order; ++i)
        x.put(i, job_.task == Task::kInvert ? from_real<T>(i == side ? 1 : 0) : b[i]);
      for (int k = 0; k < order && plan.unit_lower; ++k) x.exchange(k, exchanged_row(pivots[k], k, order));
      substitute<true>(plan.unit_lower);
      substitute<false>(plan.unit_upper);
      for (int k = order - 1; k >= 0 && plan.unit_upper; --k)
        x.exchange(k, exchanged_row(pivots[k], k, order));
      x.write(b, 1, false, 0, order);
    }
  }

  template <bool kForward>
  void substitute(bool unit) {
    const int order = rows_;
    const TileView<T> tile = tile_.view();
    const Column<T> x = side_[0];
    for (int step = 0; step < order; ++step) {
      const int k = kForward ? step : order - 1 - step;
      const int own = block_of(k);
      const Block<T> known = in_every_lane(unit ? x.get(k) : diagonal_[k].divide(x.get(k)));
      const auto updated = [&](int i) { return minus_product(x.block(i), tile[k].block(i), known); };
      const auto rows = row_numbers<T>(own - k);
      x.put_block(
          own, choose(kForward ? rows > 0 : rows < 0, updated(own), choose(rows == 0, known, x.block(own))));
      for (int i = kForward ? own + kStep : 0; i < (kForward ? order : own); i += kStep)
        x.put_block(i, updated(i));
    }
  }

  const Systems<T>& job_;
  const int rows_;
  const int columns_;
  const bool is_lu_;
  const Layout<std::int64_t> stored_;
  Tile<T> tile_;
  Tile<T, 1> side_;
  Divisor<T> diagonal_[kSmallOrder];
};

template <class T>
void systems(const Systems<T>& job, Range members) {
  SystemWorker<T> worker(job);
  for (std::int64_t member = members.begin; member < members.end; ++member) worker.run(member);
}

template <class T>
void products(const Products<T>& job, Range members) {
  // Columns of C whose sums are under way together.
  constexpr int kTogether = 4;
  const int rows = static_cast<int>(job.rows);
  const int depth = static_cast<int>(job.depth);
  const auto of_a = job.a.layout();
  const auto of_b = job.b.layout();
  const auto of_c = job.c.layout();
  Tile<T> left(rows, depth);
  Tile<T, kTogether> sums(rows, kTogether);
  for (std::int64_t member = members.begin; member < members.end; ++member) {
    const T* a = job.a[member];
    const T* b = job.b[member] + job.b.origin(depth);
    T* c = job.c[member] + job.c.origin(rows);
    for (int k = 0; k < depth; ++k) left[k].read(a + of_a.at(0, k), of_a.row_step, of_a.conjugated, 0, rows);
    for (std::int64_t first = 0; first < job.columns; first += kTogether) {
      const int width = static_cast<int>(lesser<std::int64_t>(kTogether, job.columns - first));
      for (int i = 0; i < rows; i += kBlockRows<T>) {
        Block<T> sum[kTogether] = {};
        for (int k = 0; k < depth; ++k) {
          for (int s = 0; s < kTogether; ++s) {
            const T factor = conjugate_if(of_b.conjugated, b[of_b.at(k, first + lesser(s, width - 1))]);
            sum[s] = minus_product(sum[s], left[k].block(i), in_every_lane(factor));
          }
        }
        for (int s = 0; s < kTogether; ++s) sums[s].put_block(i, sum[s]);
      }
      for (int s = 0; s < width; ++s) {
        for (int i = 0; i < rows; ++i) job.finish(c + of_c.at(i, first + s), sums[s].get(i));
      }
    }
  }
}

template <class T>
constexpr Kernels<T> kKernelsOf{systems<T>, products<T>};

}  // namespace

constexpr KernelTable kKernels{kKernelsOf<float>, kKernelsOf<double>, kKernelsOf<Complex<float>>,
                               kKernelsOf<Complex<double>>};

}  // namespace pumice::batched::PUMICE_ISA
