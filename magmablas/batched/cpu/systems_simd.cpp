// Small factorisations and solves, with a member in each lane of the vectors.
//
// All of them go a column at a time: the column is gathered from the members, takes its updates from the
// finished part of the tile, and then joins the tile or goes back to the members.
#include "magmablas/batched/cpu/kernels.hpp"
#include "magmablas/common/simd_table.hpp"
#include "magmablas/dense/cpu/simd_packing.hpp"

namespace pumice::cpu::PUMICE_ISA {
namespace {

using namespace batched;

template <class T>
class SystemWorker {
  using R = RealOf<T>;
  using Entry = Bundle<T>;
  static constexpr int kMembers = kLanes<T>;

 public:
  static void run(const Systems<T>& job, Range members, void* tile) {
    SystemWorker worker(job, static_cast<Entry*>(tile));
    for (std::int64_t first = members.begin; first < members.end; first += kMembers)
      worker.take({first, members.end});
  }

 private:
  SystemWorker(const Systems<T>& job, Entry* tile)
      : job_(job),
        tile_(tile),
        rows_(static_cast<int>(job.rows)),
        columns_(static_cast<int>(job.columns)),
        pitch_(tile_pitch(columns_)),
        is_lu_(job.method == Method::kLu) {}

  Entry& at(std::ptrdiff_t i, std::ptrdiff_t j) { return tile_[(i * pitch_) + j]; }

  void take(Range left) {
    left_ = left;
    present_ = static_cast<int>(lesser<std::int64_t>(kMembers, left.size()));
    find(a_, job_.a);
    info_ = IntegersOf<R>{};
    for (int lane = 0; lane < kMembers; ++lane) {
      for (int i = 0; i < kSmallOrder; ++i) sources_[lane][i] = i;
    }
    if (job_.task == Task::kFactor && is_lu_) {
      factor_lu();
    } else {
      load();
      if (job_.task == Task::kFactor) factor_cholesky();
    }
    if (job_.task == Task::kFactor) store();
    if (job_.right_sides > 0) solve();
    for (int lane = 0; lane < present_ && job_.task != Task::kSolve; ++lane)
      job_.info[left.begin + lane] = static_cast<magma_int_t>(info_[lane]);
  }

  // Spare lanes repeat the last member.
  [[gnu::noinline]] void find(LaneLines<T>& members, T* const* list) const {
    for (int lane = 0; lane < kMembers; ++lane) {
      members.starts[lane] = list[lesser(left_.begin + lane, left_.end - 1)];
      members.following[lane] = list[lesser(left_.begin + kMembers + lane, left_.end - 1)];
    }
  }

  // Gives the column its members' interchanges so far, or undoes them.
  [[gnu::noinline]] void permute(bool undo) {
    Entry old[kSmallOrder];
    const int rows = rows_;
    for (int i = 0; i < rows; ++i) old[i] = column_[i];
    for (int lane = 0; lane < present_; ++lane) {
      const std::uint8_t* sources = sources_[lane];
      for (int i = 0; i < rows && undo; ++i) set_lane(column_[sources[i]], lane, get_lane<T>(old[i], lane));
      if (undo) continue;
#pragma GCC unroll 4
      for (int i = 0; i < rows; ++i) set_lane(column_[i], lane, get_lane<T>(old[sources[i]], lane));
    }
  }

  [[nodiscard]] Range stored_rows(int j) const {
    if (is_lu_) return {0, rows_};
    return job_.trans == MagmaNoTrans ? Range{j, rows_} : Range{0, j + 1};
  }

  // The tile becomes the matrix with op() applied. For Cholesky, each triangle is the other's adjoint.
  void load() {
    const bool straight = !is_lu_ || job_.trans == MagmaNoTrans;
    const bool mirrored = !is_lu_ || job_.trans != MagmaNoTrans;
    const bool conjugated = !is_lu_ || job_.trans == MagmaConjTrans;
    for (int j = 0; j < columns_; ++j) {
      const Range rows = stored_rows(j);
      a_.gather((j * job_.lda) + rows.begin, rows.size(), column_ + rows.begin);
      for (std::int64_t i = rows.begin; i < rows.end; ++i) {
        if (mirrored) at(j, i) = conjugate_if(conjugated, column_[i]);
        if (straight) at(i, j) = column_[i];
      }
    }
  }

  void store() {
    for (int j = 0; j < columns_; ++j) {
      const Range rows = stored_rows(j);
      a_.scatter((j * job_.lda) + rows.begin, rows.size(), &at(rows.begin, j), pitch_, (1U << present_) - 1);
    }
  }

  // Rows from `first` on take the updates of the steps before their own and before `steps`, and then their
  // divisors, if any. With a direction of -1, rows and steps count from the end. If kSwapped, the column has
  // the first factor of each term.
  template <bool kSwapped = false>
  [[gnu::noinline]] void substitute(int first, int steps, std::ptrdiff_t direction,
                                    const Divisor<Entry>* divisors) {
    constexpr int kTogether = 4;
    const int rows = rows_;
    const int origin = direction > 0 ? 0 : rows - 1;
    Entry* const x = column_ + origin;
    for (int i = first; i < rows; i += kTogether) {
      const Entry* lines[kTogether];
      Entry sums[kTogether];
      for (int r = 0; r < kTogether; ++r) {
        const std::ptrdiff_t row = direction * lesser(i + r, rows - 1);
        lines[r] = &at(origin + row, origin);
        sums[r] = x[row];
      }
      for (std::ptrdiff_t k = 0, end = direction * lesser(i, steps); k != end; k += direction) {
        for (int r = 0; r < kTogether; ++r)
          sums[r] = kSwapped ? minus_product(sums[r], x[k], lines[r][k])
                             : minus_product(sums[r], lines[r][k], x[k]);
      }
#pragma GCC unroll 4
      for (int r = 0; r < kTogether; ++r) {
        if (i + r >= rows) break;
        const std::ptrdiff_t k = direction * (i + r);
        if (divisors != nullptr) sums[r] = divisors[origin + k].divide(sums[r]);
        x[k] = sums[r];
        for (int s = r + 1; s < kTogether && i + r < steps; ++s)
          sums[s] = minus_product(sums[s], lines[s][k], sums[r]);
      }
    }
  }

  void note_failures(int k, const Entry& pivots) {
    const IntegersOf<R> failed = is_lu_ ? pivot_keys<T>(pivots) == 0 : !(real_part(pivots) > 0);
    info_ = failed && info_ == 0 ? IntegersOf<R>{} + (k + 1) : info_;
  }

  // Puts each member's pivot in row k of the column, and returns them.
  Entry bring_pivots(int k) {
    IntegersOf<R> best = pivot_keys<T>(column_[k]);
    IntegersOf<R> best_rows = IntegersOf<R>{} + k;
    const Entry displaced = column_[k];
    Entry pivots = displaced;
    for (int i = k + 1; i < rows_; ++i) {
      const IntegersOf<R> keys = pivot_keys<T>(column_[i]);
      best_rows = keys > best ? IntegersOf<R>{} + i : best_rows;
      pivots = choose(keys > best, column_[i], pivots);
      best = greater(keys, best);
    }
    for (int i = k + 1; i < rows_; ++i) column_[i] = choose(best_rows == i, displaced, column_[i]);
    column_[k] = pivots;
    Entry* const line = &at(k, 0);
    for (int lane = 0; lane < present_; ++lane) {
      const auto row = static_cast<int>(best_rows[lane]);
      job_.pivots[left_.begin + lane][k] = row + 1;
      interchange(lane, k, row);
      Entry* const other = &at(row, 0);
      for (int j = 0; j < k; ++j) {
        const T old = get_lane<T>(line[j], lane);
        set_lane(line[j], lane, get_lane<T>(other[j], lane));
        set_lane(other[j], lane, old);
      }
    }
    return pivots;
  }

  void interchange(int lane, int k, int row) {
    const std::uint8_t old = sources_[lane][k];
    sources_[lane][k] = sources_[lane][row];
    sources_[lane][row] = old;
  }

  void factor_lu() {
    for (int j = 0; j < columns_; ++j) {
      a_.gather(j * job_.lda, rows_, column_);
      if (j > 0) {
        permute(false);
        substitute(1, j, 1, nullptr);
      }
      if (j < rows_) {
        const Entry pivots = bring_pivots(j);
        note_failures(j, pivots);
        const auto zero = pivot_keys<T>(pivots) == 0;
        const auto divisors = divisors_of<T>(choose(zero, repeated(from_real<T>(1)), pivots));
        for (int i = j + 1; i < rows_; ++i) column_[i] = divisors.divide(column_[i]);
      }
      for (int i = 0; i < rows_; ++i) at(i, j) = column_[i];
    }
  }

  // The factor is below the diagonal, and its adjoint above.
  void factor_cholesky() {
    for (int j = 0; j < columns_; ++j) {
      for (int i = 0; i < rows_; ++i) column_[i] = at(i, j);
      substitute<kIsComplex<T>>(j, j, 1, nullptr);
      note_failures(j, column_[j]);
      const VectorOf<R> pivots = real_part(column_[j]);
      const VectorOf<R> roots = Simd::square_root(pivots > 0 ? pivots : in_every_lane(quiet_nan<R>()));
      const auto divisors = root_divisor<Entry>(roots);
      at(j, j) = from_real<Entry>(roots);
      for (int i = j + 1; i < rows_; ++i) {
        at(i, j) = divisors.divide(column_[i]);
        at(j, i) = conjugate(at(i, j));
      }
    }
  }

  // Every entry of a solution passes through a divisor, so NaN in all of those reaches it.
  void take_pivots(int lane) {
    for (int k = 0; k < rows_; ++k) {
      const int row = exchanged_row(job_.pivots[left_.begin + lane][k], rows_);
      if (row < 0) {
        for (int i = 0; i < rows_; ++i) set_lane(diagonal_[i].reciprocal, lane, not_a_number<T>());
        return;
      }
      interchange(lane, k, row);
    }
  }

  void solve() {
    const auto plan = Substitutions<T, int>::of(job_.method, job_.trans, nullptr, 0, 0);
    for (int k = 0; k < rows_; ++k) {
      diagonal_[k] =
          is_lu_ ? divisors_of<T>(at(k, k)) : Divisor<Entry>::from(divisors_of<R>(real_part(at(k, k))));
      if (job_.task == Task::kInvert) note_failures(k, at(k, k));
    }
    for (int lane = 0; lane < present_ && is_lu_ && job_.task != Task::kFactor; ++lane) take_pivots(lane);
    unsigned good = 0;
    for (int lane = 0; lane < present_; ++lane) good |= info_[lane] == 0 ? 1U << lane : 0;
    LaneLines<T> b;
    find(b, job_.b);
    for (std::int64_t side = 0; side < job_.right_sides; ++side) {
      const std::int64_t offset = side * job_.ldb;
      if (job_.task == Task::kInvert) {
        for (int i = 0; i < rows_; ++i) column_[i] = repeated(from_real<T>(i == side ? 1 : 0));
      } else {
        b.gather(offset, rows_, column_);
      }
      if (plan.unit_lower) permute(false);
      substitute(0, rows_, 1, plan.unit_lower ? nullptr : diagonal_);
      substitute(0, rows_, -1, plan.unit_upper ? nullptr : diagonal_);
      if (plan.unit_upper) permute(true);
      b.scatter(offset, rows_, column_, 1, good);
    }
  }

  IntegersOf<R> info_;
  Entry column_[kSmallOrder]{};
  Divisor<Entry> diagonal_[kSmallOrder];
  const Systems<T> job_;
  Entry* const tile_;  // by rows
  const int rows_;
  const int columns_;
  const int pitch_;
  const bool is_lu_;
  Range left_;   // the members in the lanes, and those that follow
  int present_;  // lanes with a member
  LaneLines<T> a_;
  std::uint8_t sources_[kMembers][kSmallOrder];  // the stored row that each row was, before the interchanges
};

}  // namespace

template <class T>
constexpr batched::Kernels<T> filled(Compiled<batched::Kernels<T>> /*table*/) {
  return {SystemWorker<T>::run};
}
PUMICE_INSTANTIATE_TABLE(batched::Kernels);

}  // namespace pumice::cpu::PUMICE_ISA
