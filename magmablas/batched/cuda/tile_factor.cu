// potrf and posv of small matrices, and getrf and gesv of those that are too large for register_lu.cu.
//
// Each lane holds the unfinished part of its rows in registers, and finished entries go to the tile, from
// where the others read the pivot's row. Rows are never exchanged: each records its position. An update
// writes its result a few registers further down, so the current column is always in the first ones and the
// loop over the columns need not be unrolled. As the rows shorten, narrower copies of that loop take over,
// and so one kernel serves a whole class of orders with little wasted work.
#include "magmablas/batched/cuda/pivot_search.cuh"
#include "magmablas/batched/cuda/tile_solver.cuh"

namespace pumice::batched {
namespace {

// With a copy of the loop for every kStage columns.
template <int kOrder, int kRows, int kStageOf, int kSpare>
struct TileClass : OrderClass<kOrder, kRows, kSpare> {
  static constexpr int kStage = kStageOf;
};

// Entries that go to or from the tile together.
template <class T>
inline constexpr int kPacked = sizeof(T) < kPackBytes ? 2 : 1;

// What a group keeps in shared memory ahead of its tile. For LU, line i of the tile is what was row i, and
// note k is the pivot candidate that won step k. For Cholesky, line k is column k, and note k is its pivot.
template <class T, Method kMethod, int kOrder>
struct alignas(kPackBytes) Header {
  // As wide as an entry, so that one cursor finds both.
  struct alignas(sizeof(T)) Bid {
    unsigned bits;
  };

  // Needed again at the end, with no registers to spare meanwhile.
  T* a;
  magma_int_t* pivots;
  T* b;
  magma_int_t* info;
  std::conditional_t<kMethod == Method::kLu, Bid, RealOf<T>> notes[kOrder];
  int first_failure;  // from 0; kOrder if there is none
};

template <class T, Method kMethod, class Class>
class Factoriser {
  using R = RealOf<T>;
  using Search = PivotSearch<T, Class::kOrder, Class::kLanes, Class::kRows>;
  static constexpr int kPack = kPacked<T>;
  using Entries = Pack<T, kPack>;
  static constexpr int kRows = Class::kRows;
  static constexpr bool kIsLu = kMethod == Method::kLu;

  using Head = Header<T, kMethod, Class::kOrder>;

 public:
  __device__ __forceinline__ Factoriser(const Systems<T>& job, const GroupPlan& plan)
      : job_(job), plan_(plan), group_(Group::of<Class::kLanes>(plan, job.count)), search_(group_) {}

  __device__ __forceinline__ void run() {
    start();
    eliminate<Class::kOrder>(0);
    if constexpr (kIsLu) {
      store_lu();
    } else {
      store_cholesky();
    }
    synchronize<Class::kWarps>();
    const int failure = head().first_failure;
    if (group_.row(0) == 0) *in_global_memory(head().info) = failure < Class::kOrder ? failure + 1 : 0;
    if (job_.right_sides > 0) solve(failure < Class::kOrder ? nullptr : head().b);
  }

 private:
  [[nodiscard]] __device__ __forceinline__ int rows() const { return static_cast<int>(job_.rows); }
  [[nodiscard]] __device__ __forceinline__ int columns() const { return static_cast<int>(job_.columns); }
  [[nodiscard]] __device__ __forceinline__ int steps() const { return plan_.steps; }
  [[nodiscard]] __device__ __forceinline__ Head& head() const {
    return *in_shared_memory<Head>(group_.share);
  }
  [[nodiscard]] __device__ __forceinline__ T* line(int i) const {
    return in_shared_memory<T>(group_.share + sizeof(Head)) + (i * plan_.pitch);
  }
  [[nodiscard]] __device__ __forceinline__ int cursor_of(int line) const {
    return cursor_ + (line * plan_.pitch_bytes);
  }

  __device__ __forceinline__ void start() {
    T* a = job_.a[group_.member];
    magma_int_t* pivots = kIsLu ? job_.pivots[group_.member] : nullptr;
    T* b = job_.right_sides > 0 ? job_.b[group_.member] : nullptr;
    const T* later = member_ahead(job_, plan_, group_);
    const Matrix<T> given =
        viewed(kIsLu ? MagmaNoTrans : job_.trans, a, job_.rows, job_.columns, job_.ld_of_a());
    cursor_ = group_.share + sizeof(Head);
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      const int i = group_.row(r);
      search_.enter(r, i < rows(), i, i);
      own_cursors_[r] = kIsLu ? cursor_of(i) : cursor_ + (i * sizeof(T));
      // A lane with no row takes the last one, and so needs no condition of its own.
      const int loaded = lesser(i, rows() - 1);
      const T* from = in_global_memory(a) + given.offset(loaded, 0);
#pragma unroll
      for (int j = 0; j < Class::kOrder; ++j, from += given.column_step) {
        const T entry = (kIsLu ? j < columns() : j <= loaded) ? load(from) : T{};
        row_[r][j] = conjugate_if(given.conjugated, entry);
      }
    }
    if (group_.row(0) == 0) {
      head().a = a;
      head().pivots = pivots;
      head().b = b;
      head().info = job_.info + group_.member;
      head().first_failure = Class::kOrder;
    }
    prefetch_rest<Class>(job_, group_, b, later);
  }

  // The steps from k on, when at most kWidth columns are left.
  template <int kWidth>
  __device__ __forceinline__ void eliminate(int k) {
    constexpr int kNarrower = kWidth - Class::kStage;
    const int end = lesser(steps(), columns() - kNarrower);
#pragma unroll 1
    for (; k < end; k += kPack) {
      step<kWidth, 0>(k);
      if constexpr (kPack == 2) {
        if (k + 1 < steps()) step<kWidth, 1>(k + 1);
      }
      pin(cursor_ += sizeof(Entries));
#pragma unroll
      for (int r = 0; r < kRows && kIsLu; ++r) pin(own_cursors_[r] += sizeof(Entries));
    }
    if constexpr (kNarrower > 0) {
      if (end < steps()) eliminate<kNarrower>(k);
    }
  }

  // Eliminates column k, which is in register kAt.
  template <int kWidth, int kAt>
  __device__ __forceinline__ void step(int k) {
    const Choice choice = share<kWidth, kAt>(k);
    synchronize<Class::kWarps>();
    const auto* packs = in_shared_memory<const Entries>(choice.cursor);
    const Entries first = packs[0];
    if constexpr (kIsLu) divide_column<kAt>(first.entries[kAt], choice.is_plain);
    T multipliers[kRows];
#pragma unroll
    for (int r = 0; r < kRows; ++r) multipliers[r] = row_[r][kAt];
    constexpr int kShift = kAt == kPack - 1 ? kPack : 0;
#pragma unroll
    for (int r = 0; r < kRows && kIsLu && kShift > 0; ++r) {
      if (search_.is_open(r, k + 1)) store_pack(r, 0, own_cursors_[r]);
    }
    // Finished rows are updated too: nothing reads their registers again.
#pragma unroll
    for (int j = kShift; j < kWidth; j += kPack) {
      const Entries pack = j == 0 ? first : packs[j / kPack];
#pragma unroll
      for (int e = j == 0 ? kAt + 1 : 0; e < kPack; ++e) {
#pragma unroll
        for (int r = 0; r < kRows; ++r) {
          row_[r][j + e - kShift] =
              kIsLu ? minus_product(row_[r][j + e], multipliers[r], pack.entries[e])
                    : minus_product(row_[r][j + e], conjugate(pack.entries[e]), multipliers[r]);
        }
      }
    }
  }

  template <int kAt>
  __device__ __forceinline__ void divide_column(T pivot, bool is_plain) {
    if constexpr (!kIsComplex<T>) {
      // Divisor's steps, with the scaling out of the usual path.
      if (__builtin_expect(!is_plain, false)) {
        const R scale = Scale<T>::of(nonzero(pivot));
        pivot = scale * nonzero(pivot);
#pragma unroll
        for (int r = 0; r < kRows; ++r) row_[r][kAt] *= scale;
      }
      const T reciprocal = 1 / pivot;
#pragma unroll
      for (int r = 0; r < kRows; ++r) row_[r][kAt] *= reciprocal;
    } else {
#pragma unroll
      for (int r = 0; r < kRows; ++r) row_[r][kAt] = Divisor<T>::of(nonzero(pivot)).divide(row_[r][kAt]);
    }
  }

  __device__ __forceinline__ void store_pack(int r, int j, int cursor) {
    Entries pack;
#pragma unroll
    for (int e = 0; e < kPack; ++e) pack.entries[e] = row_[r][j + e];
    in_shared_memory<Entries>(cursor)[j / kPack] = pack;
  }

  static __device__ __noinline__ unsigned settle(Search search, typename Search::Column column, int k) {
    return search.settle(column, k);
  }

  struct Choice {
    int cursor;     // in the pivot's line
    bool is_plain;  // no pivot in the warp needs a scale, if they are real
  };

  // Writes the pivot's row to the tile. For Cholesky that is its column, which it finishes first.
  template <int kWidth, int kAt>
  __device__ __forceinline__ Choice share(int k) {
    if constexpr (!kIsLu) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
        if (group_.row(r) == k) head().notes[k] = real_part(row_[r][kAt]);
      }
      synchronize<Class::kWarps>();
      const R root = cholesky_root(head().notes[k]);
      const Divisor<T> divisor = root_divisor<T>(root);
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
        row_[r][kAt] = divisor.divide(row_[r][kAt]);
        if (group_.row(r) < rows())
          store(in_shared_memory<T>(own_cursors_[r] + (k * plan_.pitch_bytes)),
                group_.row(r) == k ? from_real<T>(root) : row_[r][kAt]);
      }
      return {cursor_of(k), false};
    } else {
      typename Search::Column column;
#pragma unroll
      for (int r = 0; r < kRows; ++r) column.entries[r] = row_[r][kAt];
      unsigned winner = 0;
      const bool is_plain = search_.try_quickly(column, k, group_.present, winner);
      if (__builtin_expect(!is_plain, false)) winner = settle(search_, column, k);

      const int cursor = cursor_of(Search::home_of(winner));
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
        if (own_cursors_[r] == cursor) {
          in_shared_memory<typename Head::Bid>(cursor_ - sizeof(Head) + offsetof(Head, notes))[kAt].bits =
              winner;
#pragma unroll
          for (int j = 0; j < kWidth; j += kPack) store_pack(r, j, cursor);
        }
      }
      search_.exchange(k, winner);
      return {cursor, is_plain};
    }
  }

  // For Cholesky a NaN is one.
  __device__ __forceinline__ void note_failure(int k, T pivot) const {
    if (kIsLu ? equals_zero(pivot) : !(real_part(pivot) > 0)) atomicMin(&head().first_failure, k);
  }

  __device__ __forceinline__ void store_lu() {
    // Rows that were never pivots, in a tall matrix.
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      if (!search_.is_open(r, steps())) continue;
      if (steps() % kPack != 0) store_pack(r, 0, own_cursors_[r] - sizeof(Entries));
      head().notes[Search::place_of(search_.tag(r))].bits = search_.tag(r);
    }
    synchronize<Class::kWarps>();
#pragma unroll 1
    for (int r = 0; r < kRows; ++r) {
      const int i = group_.row(r);
      if (i >= rows()) continue;
      const unsigned note = head().notes[i].bits;
      const T* from = line(Search::home_of(note));
      store_row(from, in_global_memory(head().a) + i);
      if (i >= steps()) continue;
      in_global_memory(head().pivots)[i] = Search::place_of(note) + 1;
      note_failure(i, load(from + i));
    }
  }

  __device__ __forceinline__ void store_row(const T* from, T* to) const {
    const std::int64_t lda = job_.ld_of_a();
#pragma unroll 2
    for (int j = 0; j < columns(); j += kPack) {
      const Entries pack = *reinterpret_cast<const Entries*>(from + j);
#pragma unroll
      for (int e = 0; e < kPack; ++e, to += lda) {
        if (e == 0 || j + e < columns()) store(to, canonical(pack.entries[e]));
      }
    }
  }

  __device__ __forceinline__ void store_cholesky() {
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      const int i = group_.row(r);
      if (i < rows()) note_failure(i, load(line(i) + i));
    }
    const bool upper = job_.trans == MagmaConjTrans;
    T* to = in_global_memory(head().a) + group_.lane;
#pragma unroll 2
    for (int j = 0; j < columns(); ++j, to += job_.lda) {
#pragma unroll
      for (int r = 0; r < kRows; ++r) {
        const int i = group_.row(r);
        if (i >= rows() || (upper ? i > j : i < j)) continue;
        const T entry = load(line(lesser(i, j)) + greater(i, j));
        store(to + (r * group_.lanes), canonical(conjugate_if(upper, entry)));
      }
    }
  }

  __device__ __forceinline__ void solve(T* b) {
    Group group = group_;
    if constexpr (Class::kWarps > 1) {
      if (group.lane >= kWarpThreads) return;
      group.lanes = kWarpThreads;
    }
    constexpr int kSolverRows = kRows * Class::kWarps;
    auto plan = Substitutions<T, int>::of(kMethod, MagmaNoTrans, line(0), rows(), plan_.pitch);
    if constexpr (kIsLu) plan.lower = plan.upper = plan.lower.transposed();
    TileSolver<T, kSolverRows> solver{group, plan, {}, {}, {}};
#pragma unroll
    for (int r = 0; r < kSolverRows; ++r) {
      const int i = group.row(r);
      solver.line[r] = solver.target[r] = i;
      if constexpr (kIsLu) solver.line[r] = i < rows() ? Search::home_of(head().notes[i].bits) : 0;
      solver.source[r] = solver.line[r];
    }
    solver.template solve<1>(b, job_.ldb, {0, job_.right_sides}, false);
  }

  const Systems<T>& job_;
  const GroupPlan& plan_;
  const Group group_;
  Search search_;
  // Where in shared memory the first register's column is: in line 0, and in each row's line. For Cholesky
  // the second is the row's own column of line 0.
  int cursor_;
  int own_cursors_[kRows];
  T row_[kRows][Class::kOrder];
};

template <class T, Method kMethod, class Class>
__global__ void __launch_bounds__(kMostBlockThreads, resident_blocks<T, Class>())
    tile_kernel(const __grid_constant__ Systems<T> job, const __grid_constant__ GroupPlan plan) {
  if (!job.is_called_off()) Factoriser<T, kMethod, Class>(job, plan).run();
}

template <class T, Method kMethod, class Class>
bool launch_class(const Executor& executor, const Systems<T>& job) {
  if (job.order() > Class::kOrder) return false;
  const int rows = static_cast<int>(job.rows);
  // A line has room for what a stage computes past the last column. An odd number of packs spreads the lines
  // over the banks.
  const int pitch = static_cast<int>(((job.columns + Class::kStage - 1) / kPacked<T>) | 1) * kPacked<T>;
  auto plan = GroupPlan::of(Class::lanes_for(rows), pitch,
                            sizeof(Header<T, kMethod, Class::kOrder>) + (sizeof(T) * rows * pitch));
  plan.steps = static_cast<int>(job.steps());
  plan.pitch_bytes = pitch * sizeof(T);
  return launch_groups(tile_kernel<T, kMethod, Class>, executor, job, plan);
}

// Launches the first class that takes the job.
template <Method kMethod, class... Classes, class T>
bool launch_first(const Executor& executor, const Systems<T>& job) {
  return (launch_class<T, kMethod, Classes>(executor, job) || ...);
}

}  // namespace

// The classes were chosen among variants timed at every order on an H100.
template <class T>
bool run_on_gpu(const Executor& executor, const FactorInTiles<T>& job) {
  if (job.method == Method::kCholesky) {
    constexpr int kRows = sizeof(T) == 16 ? 1 : 2;
    using Largest = std::conditional_t<sizeof(T) == 16, TileClass<48, 1, 16, 60>, TileClass<64, 1, 16, 40>>;
    return launch_first<Method::kCholesky, TileClass<8, 1, 4, 40>, TileClass<16, kRows, 4, 64>,
                        TileClass<32, kRows, 8, 40>, Largest>(executor, job);
  }
  constexpr Method kLu = Method::kLu;
  if constexpr (std::is_same_v<T, double>) {
    return launch_first<kLu, TileClass<20, 2, 4, 48>, TileClass<48, 2, 8, 60>, TileClass<64, 1, 8, 40>>(
        executor, job);
  } else if constexpr (std::is_same_v<T, float>) {
    return launch_first<kLu, TileClass<16, 2, 4, 40>, TileClass<32, 2, 8, 32>, TileClass<64, 2, 16, 40>>(
        executor, job);
  } else if constexpr (sizeof(T) == 16) {
    return launch_first<kLu, TileClass<16, 1, 4, 64>, TileClass<32, 1, 8, 40>, TileClass<48, 1, 16, 60>>(
        executor, job);
  } else {
    return launch_first<kLu, TileClass<16, 2, 4, 64>, TileClass<32, 1, 8, 32>, TileClass<64, 1, 16, 40>>(
        executor, job);
  }
}

PUMICE_INSTANTIATE_OFFER(run_on_gpu, FactorInTiles);

}  // namespace pumice::batched
