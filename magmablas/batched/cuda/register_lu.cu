// LU of a square matrix, and solves with its factors, wholly in registers: a lane for each row.
//
// A pivot's row reaches the others by shuffles, which cost two thirds of a trip through shared memory. The
// steps are unrolled. A matrix takes the last registers and the last places, and skips the first steps, so a
// kernel wastes no work on a smaller order.
#include <array>

#include "magmablas/batched/cuda/pivot_search.cuh"

namespace pumice::batched {
namespace {

// Only the steps that an order from kLeast up may skip have a condition.
template <int kLeastOf, int kOrder, int kSpare>
struct RegisterClass : OrderClass<kOrder, 1, kSpare> {
  static constexpr int kLeast = kLeastOf;
};

// 1 / x, correctly rounded, for a plain exponent. These are the compiler's own steps, down to the low word
// of the first guess, without its branch for the ends of the range.
__device__ __forceinline__ double plain_reciprocal(double x) {
  constexpr int kLowWordOffset = 0x300402;
  double guess = 0;
  asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(guess) : "d"(x));
  guess = __hiloint2double(__double2hiint(guess),
                           static_cast<int>(static_cast<unsigned>(__double2hiint(x)) + kLowWordOffset));
  const double error = fma(-x, guess, 1);
  guess = fma(guess, fma(error, error, error), guess);
  return fma(guess, fma(-x, guess, 1), guess);
}

template <class T, class Class>
class RegisterMatrix {
  static constexpr int kOrder = Class::kOrder;
  using Search = PivotSearch<T, kOrder, Class::kLanes, 1>;

 public:
  __device__ __forceinline__ RegisterMatrix(const Systems<T>& job, const GroupPlan& plan)
      : job_(job), plan_(plan), group_(Group::of<Class::kLanes>(plan, job.count)), search_(group_) {}

  __device__ __forceinline__ void run() {
    T* const a = in_global_memory(job_.a[group_.member]);
    magma_int_t* const pivots = in_global_memory(job_.pivots[group_.member]);
    T* const b = job_.right_sides > 0 ? job_.b[group_.member] : nullptr;
    const T* later = member_ahead(job_, plan_, group_);
    const bool factors = job_.task == Task::kFactor;
    // Lanes without a row duplicate another lane's work, so the loops need no condition.
    const int row = lesser(group_.lane, order() - 1);
    const bool has_row = Class::kLanes < kWarpThreads || group_.lane < order();
    const bool writes = has_row && group_.present;
    const magma_int_t given = factors ? 0 : pivots[row];
    for_each_entry(a + row, [&](int c, const T* entry) { row_[c] = load(entry); });
    prefetch_rest<Class>(job_, group_, b, later);
    search_.enter(0, has_row, row + skipped(), group_.first_lane + row);
    winner_ = search_.tag(0);

    bool is_ordinary = false;
    if (factors) {
      is_ordinary = factor(row + skipped());
      if (writes) {
        pivots[row] = Search::place_of(winner_) - skipped() + 1;
        store_row(a + (place() - skipped()), is_ordinary);
      }
    }
    const int source = factors ? row : source_of(row, exchanged_row(given, order()));

    const bool solves = job_.right_sides > 0;
    const T pivot = is_ordinary && !solves ? T{} : own_pivot();
    const int info = is_ordinary || job_.task == Task::kSolve ? 0 : first_zero(pivot, has_row);
    if (job_.task != Task::kSolve && writes && row == 0) job_.info[group_.member] = info;
    if (solves)
      solve(b, writes && info == 0, greater(source, 0),
            Divisor<T>::of(source < 0 ? not_a_number<T>() : pivot));
  }

 private:
  [[nodiscard]] __device__ __forceinline__ int order() const { return static_cast<int>(job_.rows); }
  // Register c holds column c - skipped(), and place c is row c - skipped().
  [[nodiscard]] __device__ __forceinline__ int skipped() const { return kOrder - order(); }
  [[nodiscard]] __device__ __forceinline__ bool uses(int c) const {
    return c >= kOrder - Class::kLeast || kOrder - c <= order();
  }
  [[nodiscard]] __device__ __forceinline__ int place() const { return Search::place_of(search_.tag(0)); }

  // Calls visit(register, address) for each entry of the row that starts at `first`.
  template <class Visit>
  __device__ __forceinline__ void for_each_entry(T* first, const Visit& visit) const {
    const std::int64_t lda = job_.ld_of_a();
    T* entry = first - (skipped() * lda);
#pragma unroll
    for (int c = 0; c < kOrder; ++c, entry += lda) {
      if (uses(c)) visit(c, entry);
    }
  }

  struct Step {
    unsigned winner;
    T multiplier;
  };

  static __device__ __noinline__ Step careful_step(Search search, T entry, int c) {
    const unsigned winner = search.settle({{entry}}, c);
    return {winner, Divisor<T>::of(nonzero(from_lane(entry, static_cast<int>(winner)))).divide(entry)};
  }

  static __device__ __forceinline__ Divisor<T> plain_divisor(T pivot) {
    if constexpr (std::is_same_v<T, double>) {
      return {1, plain_reciprocal(pivot)};
    } else {
      return kIsComplex<T> ? Divisor<T>::of(pivot) : Divisor<T>::scaled_by(1, pivot);
    }
  }

  // True if there is surely no zero pivot and no NaN. Any NaN spreads down its column, where a search meets
  // it.
  __device__ __forceinline__ bool factor(int own_step) {
    int careful_steps = 0;
#pragma unroll
    for (int c = 0; c < kOrder; ++c) {
      if (!uses(c)) continue;
      Step step{};
      if (__builtin_expect(search_.try_quickly({{row_[c]}}, c, true, step.winner), true)) {
        step.multiplier = plain_divisor(from_lane(row_[c], static_cast<int>(step.winner))).divide(row_[c]);
      } else {
        step = careful_step(search_, row_[c], c);
        ++careful_steps;
      }
      search_.exchange(c, step.winner);
      if (search_.is_open(0, c + 1)) row_[c] = step.multiplier;
      if (own_step == c) winner_ = step.winner;
#pragma unroll
      for (int j = c + 1; j < kOrder; ++j) {
        const T above = from_lane(row_[j], static_cast<int>(step.winner));
        if (search_.is_open(0, c + 1)) row_[j] = minus_product(row_[j], row_[c], above);
      }
    }
    return careful_steps == 0;
  }

  // Adding 0 is all that canonical() does to a number. A NaN is rare, so a row that may have one is simply
  // stored again.
  __device__ __forceinline__ void store_row(T* first, bool is_ordinary) {
    for_each_entry(first, [&](int c, T* entry) { store(entry, plus(row_[c], T{})); });
#pragma unroll 1
    for (int left = is_ordinary ? 0 : order(); left > 0; --left, first += job_.ld_of_a())
      store(first, canonical(load(first)));
  }

  // Follows a row back through the interchanges, to the row of B that it takes; -1 if a pivot is bad.
  [[nodiscard]] __device__ __forceinline__ int source_of(int row, int exchanged) const {
    int lowest = 0;
#pragma unroll 1
    for (int k = order() - 1; k >= 0; --k) {
      const int other = from_lane(exchanged, group_.first_lane + k);
      lowest = lesser(lowest, other);
      row = row == k ? other : (row == other ? k : row);
    }
    return lowest < 0 ? -1 : row;
  }

  [[nodiscard]] __device__ __forceinline__ T own_pivot() const {
    const int own = place();
    T pivot = row_[0];
#pragma unroll
    for (int c = 1; c < kOrder; ++c) {
      const T entry = row_[c];  // or the compiler picks an address, and the row leaves the registers
      pivot = own >= c ? entry : pivot;
    }
    return pivot;
  }

  // From 1, or 0.
  [[nodiscard]] __device__ __forceinline__ int first_zero(T pivot, bool has_row) const {
    const auto from_end =
        static_cast<int>(search_.highest(has_row && equals_zero(pivot) ? kOrder - place() : 0));
    return from_end == 0 ? 0 : order() + 1 - from_end;
  }

  __device__ __forceinline__ void solve(T* b, bool writes, int source, Divisor<T> diagonal) const {
    const int own = place();
    // The lanes that hold the places, a byte each, from the last place back.
    unsigned four = Search::home_of(winner_);
    four |= __shfl_up_sync(kAllLanes, four, 1) << 8;
    four |= __shfl_up_sync(kAllLanes, four, 2) << 16;
    int homes[ceil_div(kOrder, 4)];
#pragma unroll
    for (int back = 0; back < kOrder; back += 4)
      homes[back / 4] = from_lane(four, group_.first_lane + order() - 1 - back);
    const auto from_place = [&](T value, int c) {
      const int back = kOrder - 1 - c;
      pin(homes[back / 4]);
      return from_lane(value, homes[back / 4] >> (8 * (back % 4)));
    };
#pragma unroll 1
    for (std::int64_t side = 0; side < job_.right_sides; ++side, b += job_.ldb) {
      T x = from_real<T>(source == side ? 1 : 0);
      if (writes && job_.task != Task::kInvert) x = load(in_global_memory(b) + source);
#pragma unroll
      for (int c = 0; c < kOrder - 1; ++c) {
        if (!uses(c)) continue;
        const T known = from_place(x, c);
        if (own > c) x = minus_product(x, row_[c], known);
      }
#pragma unroll
      for (int c = kOrder - 1; c > 0; --c) {
        if (!uses(c - 1)) break;
        const T known = from_place(diagonal.divide(x), c);
        if (own < c) x = minus_product(x, row_[c], known);
      }
      if (writes) store(in_global_memory(b) + (own - skipped()), canonical(diagonal.divide(x)));
    }
  }

  const Systems<T>& job_;
  const GroupPlan& plan_;
  const Group group_;
  Search search_;
  unsigned winner_;  // in lane k, the bid that won step k
  T row_[kOrder];
};

template <class T, class Class>
__global__ void __launch_bounds__(kMostBlockThreads, resident_blocks<T, Class>())
    register_kernel(const __grid_constant__ Systems<T> job, const __grid_constant__ GroupPlan plan) {
  if (!job.is_called_off()) RegisterMatrix<T, Class>(job, plan).run();
}

// Launches the first class that takes the job's order.
template <class T, class... Classes>
bool launch_first(const Executor& executor, const Systems<T>& job) {
  return ((Range{Classes::kLeast, Classes::kOrder + 1}.contains(job.rows) &&
           launch_groups(register_kernel<T, Classes>, executor, job,
                         GroupPlan::of(Classes::lanes_for(job.rows)))) ||
          ...);
}

// getrs of one real right-hand side, with a thread for each member and no shuffle.
template <class T, int kOrder>
__global__ void __launch_bounds__(kMostBlockThreads) tiny_solve_kernel(Systems<T> job) {
  const std::int64_t member = (std::int64_t{blockIdx.x} * kMostBlockThreads) + threadIdx.x;
  if (member >= job.count) return;
  const T* a = in_global_memory(job.a[member]);
  T* b = in_global_memory(job.b[member]);
  const magma_int_t* pivots = in_global_memory(job.pivots[member]);
  T lu[kOrder][kOrder];
  T x[kOrder];
#pragma unroll
  for (int j = 0; j < kOrder; ++j) {
#pragma unroll
    for (int i = 0; i < kOrder; ++i) lu[i][j] = a[i + (j * job.lda)];
    x[j] = b[j];
  }
  bool has_pivots = true;
#pragma unroll
  for (int k = 0; k < kOrder; ++k) {
    const int other = exchanged_row(pivots[k], kOrder);
    has_pivots &= other >= 0;
    // By selects. An exchange under a condition becomes an index, which sends x to local memory.
    const T own = x[k];
#pragma unroll
    for (int i = 0; i < kOrder; ++i) {
      const T theirs = x[i];
      x[i] = i == other ? own : theirs;
      x[k] = i == other ? theirs : x[k];
    }
  }
#pragma unroll
  for (int k = 0; k < kOrder; ++k) {
#pragma unroll
    for (int i = k + 1; i < kOrder; ++i) x[i] = minus_product(x[i], lu[i][k], x[k]);
  }
#pragma unroll
  for (int k = kOrder - 1; k >= 0; --k) {
    x[k] = Divisor<T>::of(lu[k][k]).divide(x[k]);
#pragma unroll
    for (int i = 0; i < k; ++i) x[i] = minus_product(x[i], lu[i][k], x[k]);
    b[k] = has_pivots ? canonical(x[k]) : not_a_number<T>();
  }
}

}  // namespace

// The classes were chosen among variants timed at every order on an H100. Only real double has the finer
// ones, since each costs a second or more of compiling for each GPU.
template <class T>
bool run_on_gpu(const Executor& executor, const LuInRegisters<T>& job) {
  // Past this order, solves are faster with their factors in shared memory.
  constexpr int kMostSolved = 6;
  if (job.method != Method::kLu || job.rows != job.columns || job.trans != MagmaNoTrans ||
      (job.task != Task::kFactor && job.rows > kMostSolved))
    return false;
  if constexpr (!kIsComplex<T>) {
    if (job.task == Task::kSolve && job.right_sides == 1 && Range{2, 5}.contains(job.rows)) {
      constexpr std::array kKernels{tiny_solve_kernel<T, 2>, tiny_solve_kernel<T, 3>,
                                    tiny_solve_kernel<T, 4>};
      launch(kKernels[job.rows - 2], {ceil_div(job.count, kMostBlockThreads), kMostBlockThreads},
             executor.stream(), job);
      return true;
    }
  }
  if constexpr (std::is_same_v<T, double>) {
    if (job.rows > 8)
      return launch_first<T, RegisterClass<9, 12, 40>, RegisterClass<13, 16, 40>, RegisterClass<21, 24, 32>,
                          RegisterClass<25, 32, 32>>(executor, job);
  }
  constexpr int kSpare = sizeof(T) == 16 ? 48 : 40;
  return launch_first<T, RegisterClass<1, 2, kSpare>, RegisterClass<3, 4, kSpare>,
                      RegisterClass<5, 8, kSpare>>(executor, job);
}

PUMICE_INSTANTIATE_OFFER(run_on_gpu, LuInRegisters);

}  // namespace pumice::batched
