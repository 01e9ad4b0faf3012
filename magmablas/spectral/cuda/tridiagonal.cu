// A panel of the reduction to tridiagonal form in one kernel, with a barrier across the grid after each
// phase.
#include "magmablas/dense/cuda/between_blocks.cuh"
#include "magmablas/spectral/cuda/warp_lanes.cuh"
#include "magmablas/spectral/ops/tridiagonal_panel.hpp"

namespace pumice::spectral {
namespace {

using namespace gpu;

// For tiles, a block is two teams that have a warp for each strip. For rows, it has a thread for each chain.
constexpr int kTeamThreads = kRowChains * kChains;
constexpr int kThreads = kRowChains * kTile;
constexpr int kTeams = kThreads / kTeamThreads;
static_assert(kThreads == kFormGroups * kChains);
// Up to here a cluster's faster barrier makes up for its few blocks. Measured with testing_dsyevd_gpu on an
// H200.
constexpr int kMostClusterTiles = 32;

// More would leave too little of L1 for the loads in flight. Measured likewise.
constexpr int kMostHeldBytes = 128 << 10;
// A team's share of L2, for the tiles that end a step. Its others pass through. Measured at order 8192 on an
// H100.
constexpr int kReusedBytes = 64 << 10;

template <class T>
constexpr int kTileBytes = sizeof(T) * kTile * kTile;

// For blocks that all run at once. A cluster has a barrier of its own, which is several times faster.
class GridBarrier {
 public:
  // The counter is 0 when the kernel starts.
  __device__ explicit GridBarrier(int* counter) : counter_(counter) {}

  // What any thread wrote before it, all can read after it.
  __device__ __forceinline__ void wait() {
#if __CUDA_ARCH__ >= 900
    if (__clusterSizeInBlocks() == gridDim.x) {
      asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
      return;
    }
#endif
    expected_ += static_cast<int>(gridDim.x);
    __syncthreads();
    if (threadIdx.x == 0) {
      asm volatile("red.release.gpu.global.add.s32 [%0], 1;" ::"l"(counter_) : "memory");
      for (int arrived = 0; arrived < expected_;)
        asm volatile("ld.acquire.gpu.global.s32 %0, [%1];" : "=r"(arrived) : "l"(counter_) : "memory");
    }
    __syncthreads();
  }

 private:
  int* counter_;
  int expected_ = 0;
};

template <class T>
using Chains = T[kRowChains][kTile];

template <class T>
__device__ __forceinline__ T total_of(const Chains<T>& chains, int row) {
  T sum = chains[0][row];
#pragma unroll
  for (int chain = 1; chain < kRowChains; ++chain) sum = plus(sum, chains[chain][row]);
  return sum;
}

template <class T>
struct Shared {
  union {
    Chains<T> of_teams[kTeams][2];  // in turns, so that one barrier a tile is enough
    struct {
      Chains<T> dots;
      Chains<T> products;
      Chains<T> columns;
    } of;
  };
  T dots[kTile];
  T of_head[kTile];
  RealOf<T> group_forms[kFormGroups];
  dense::Householder<T> householder;
  typename TridiagonalPanel<T>::Terms terms;
};

// What moves a T in one instruction, where it is aligned to its size.
template <class T>
using Whole = std::conditional_t<sizeof(T) == 16, double2, std::conditional_t<sizeof(T) == 8, double, float>>;

template <class T>
__device__ __forceinline__ T load_aligned(const T* from) {
  const Whole<T> whole = *reinterpret_cast<const Whole<T>*>(from);
  return bit_cast<T>(whole);
}

// The caches give it up first.
template <class T>
__device__ __forceinline__ T load_once(const T* from) {
  const Whole<T> whole = __ldcs(reinterpret_cast<const Whole<T>*>(from));
  return bit_cast<T>(whole);
}

// A team has the same tiles in every step. It holds the first few in shared memory, which is safe since the
// only columns that change meet zeros of y. It walks them in alternate directions, so a step starts with what
// the last one left in L2.
template <class T>
__device__ __forceinline__ void multiply_tiles(const TridiagonalPanel<T>& job, int head, int most_held,
                                               Shared<T>& shared) {
  using Job = TridiagonalPanel<T>;
  const int lane = threadIdx.x % kChains;
  const int strip = threadIdx.x % kTeamThreads / kChains;
  const int team = threadIdx.x / kTeamThreads;
  const int teams = gridDim.x * kTeams;
  const int own = (team * gridDim.x) + blockIdx.x;
  const int first = job.first_tile();
  const int of_a = job.tiles_from(first);
  const int turns = (of_a + job.tiles() - first - own + teams - 1) / teams;
  const std::int64_t ld = job.a.column_step;
  const T* x = job.a.data + ((head - 1) * ld);
  const int field = job.counters[head];
  extern __shared__ __align__(16) std::byte held_bytes[];
  for (int turn = 0; turn < turns; ++turn) {
    const int place = head % 2 == 0 ? turn : turns - 1 - turn;
    const int tile = own + (teams * place);
    const bool is_panel = tile >= of_a;
    int from_last = static_cast<int>(sqrtf(2.0F * static_cast<float>(tile)));
    if (from_last * (from_last + 1) / 2 > tile) --from_last;
    const int column = is_panel ? job.tiles() : job.tiles() - 1 - from_last;
    const int row = is_panel ? first + tile - of_a : column + tile - (from_last * (from_last + 1) / 2);
    const int i = (row * kTile) + lane;
    const int j = (column * kTile) + (strip * kStrip);
    const T* source = (is_panel ? job.panel.data + (ld * strip * kStrip) : job.a.data + (j * ld)) + i;
    const int rows_of_y[3] = {i, i + kChains, is_panel ? 0 : j + (lane % kStrip)};
    T y[3];
    T entries[kStrip][2];
#pragma unroll
    for (int n = 0; n < 3; ++n) y[n] = rows_of_y[n] > head ? x[rows_of_y[n]] : T{};
    const bool is_held = place < most_held && !is_panel;
    auto* held = reinterpret_cast<Whole<T>*>(held_bytes + (place * kTeams * kTileBytes<T>)) + threadIdx.x;
    if (is_held && head > job.heads.begin) {
#pragma unroll
      for (int n = 0; n < 2 * kStrip; ++n)
        entries[n / 2][n % 2] = load_aligned(reinterpret_cast<const T*>(held + (std::int64_t{n} * kThreads)));
    } else if (!is_held && turn < turns - (kReusedBytes / kTileBytes<T>)-(head % 2 == 0 ? 0 : most_held)) {
#pragma unroll
      for (int n = 0; n < 2 * kStrip; ++n)
        entries[n / 2][n % 2] = load_once(source + (n / 2 * ld) + (n % 2 * kChains));
    } else {
#pragma unroll
      for (int n = 0; n < 2 * kStrip; ++n)
        entries[n / 2][n % 2] = load_aligned(source + (n / 2 * ld) + (n % 2 * kChains));
#pragma unroll
      for (int n = 0; n < 2 * kStrip; ++n) {
        if (is_held) held[std::int64_t{n} * kThreads] = bit_cast<Whole<T>>(entries[n / 2][n % 2]);
      }
    }
#pragma unroll
    for (T& entry : y) entry = times(Job::scale_of_y(dense::invertible_field<RealOf<T>>(field)), entry);
    T row_sums[2]{};
    T column_sums[kStrip];
#pragma unroll
    for (int c = 0; c < kStrip; ++c) {
      const T y_of_column = from_lane(y[2], c);
      column_sums[c] = T{};
#pragma unroll
      for (int n = 0; n < 2; ++n) {
        T entry = entries[c][n];
        if (rows_of_y[n] == j + c) entry = Job::halved(entry);
        if (c == kStrip - 1 && j + kStrip == job.order() + kTile) entry = y[n];
        row_sums[n] = plus_product(row_sums[n], entry, y_of_column);
        column_sums[c] = plus_product(column_sums[c], conjugate(entry), y[n]);
      }
    }
    Chains<T>& strips = shared.of_teams[team][turn % 2];
    strips[strip][lane] = row_sums[0];
    strips[strip][lane + kChains] = row_sums[1];
    const T column_sum = add_each_by_halves(column_sums);
    constexpr int kLanesOfColumn = kChains / kStrip;
    if (lane % kLanesOfColumn == 0)
      job.sums.data[j + (lane / kLanesOfColumn) + ((row + 1) * job.sums.column_step)] = column_sum;
    asm volatile("bar.sync %0, %1;" ::"r"(team + 1), "n"(kTeamThreads) : "memory");
    if (strip != turn % kRowChains || is_panel) continue;
    RealOf<T> form = 0;
#pragma unroll
    for (int n = 0; n < 2; ++n) {
      const T sum = total_of(strips, lane + (n * kChains));
      job.sums.data[rows_of_y[n] + (column * job.sums.column_step)] = sum;
      form += Job::real_product(y[n], sum);
    }
    job.forms[tile] = add_by_halves(form, kChains);
  }
}

// A thread's chains of `sums` for its row and for one of the dots, and of the forms.
template <class T>
struct OwnChains {
  const T* from[2];
  int count[2];
  const RealOf<T>* forms;
  int form_count;
  T sums[2]{};
  RealOf<T> form = 0;

  template <int kAtOnce>
  __device__ __forceinline__ void add(int stride) {
#pragma unroll 1
    for (int first = 0; first < greater(count[0], form_count); first += kAtOnce) {
      T loaded[kAtOnce][2];
      RealOf<T> terms[kAtOnce];
#pragma unroll
      for (int n = 0; n < kAtOnce; ++n) {
        const int offset = (first + n) * stride;
        for (int k = 0; k < 2; ++k)
          loaded[n][k] = first + n < count[k] ? load_aligned(from[k] + offset) : T{};
        terms[n] = first + n < form_count ? forms[std::int64_t{first + n} * kChains] : 0;
      }
#pragma unroll
      for (int n = 0; n < kAtOnce; ++n) {
        for (int k = 0; k < 2; ++k) sums[k] = plus(sums[k], loaded[n][k]);
        form += terms[n];
      }
    }
  }
};

// Each block finds the reflection for itself, and all its loads are in flight together.
template <class T>
__device__ __forceinline__ void finish_rows(const TridiagonalPanel<T>& job, int head, int top,
                                            Shared<T>& shared) {
  using Job = TridiagonalPanel<T>;
  // V's last column is never among the dots, so the head's entry of A y takes its place.
  constexpr int kOfHead = kPanelSteps - 1;
  const WarpLanes lanes{static_cast<int>(threadIdx.x % kChains)};
  const int warp = threadIdx.x / kChains;
  const int place = threadIdx.x % kTile;
  const int chain = threadIdx.x / kTile;
  const int row = top + place;
  const int done = head & (kPanelSteps - 1);
  const auto ld = static_cast<int>(job.a.column_step);
  const T* column = job.a.data + (head * job.a.column_step);
  const int field = dense::invertible_field<RealOf<T>>(job.counters[head]);
  const T alpha = column[head - ld];
  const T diagonal = column[head];
  const T x = chain == 0 ? column[row - ld] : T{};
  const T next = chain == 0 ? column[row] : T{};
  const T of_head = chain == 1 && lanes.lane < done ? job.panel.data[head + (place * ld)] : T{};
  T entries[kPanelSteps / kRowChains][2];
#pragma unroll
  for (int n = 0; n < kTile / kRowChains; ++n) {
    const int c = chain + (n / 2 * kRowChains);
    entries[n / 2][n % 2] =
        c < done ? load_aligned(job.panel.data + (row + ((c + (n % 2 * kPanelSteps)) * ld))) : T{};
  }
  // chain_of_sums and form_of_group, with their loads together.
  const auto terms_from = [](int first, int end, unsigned step) {
    return static_cast<int>((greater(end - first, 0) + step - 1) / step);
  };
  const int forms = job.tiles_from(job.first_tile());
  const int length = terms_from(0, forms, kThreads) * kChains;
  const int first_form = (warp * length) + lanes.lane;
  const int first = job.first_tile() + chain;
  const int first_dot = first + (place == kOfHead ? 0 : 1);
  const bool has_dot = lanes.lane < done || lanes.lane == kOfHead;
  OwnChains<T> own{
      {job.sums.data + (first * job.sums.column_step) + row,
       job.sums.data + (first_dot * job.sums.column_step) + (place == kOfHead ? head : job.order() + place)},
      {terms_from(first, job.tiles() + 1, kRowChains),
       has_dot ? terms_from(first_dot, job.tiles() + 1, kRowChains) : 0},
      job.forms + first_form,
      terms_from(first_form, lesser(forms, (warp + 1) * length), kChains)};
  const int stride = kRowChains * static_cast<int>(job.sums.column_step);
  if (job.tiles() - job.first_tile() < 2 * kRowChains) {
    own.template add<2>(stride);
  } else {
    own.template add<(sizeof(T) > sizeof(double) ? 4 : 9)>(stride);
  }
  shared.of.dots[chain][place] = own.sums[1];
  if (chain == 1) shared.of_head[place] = conjugate(of_head);
  __syncthreads();
  const auto entry = [&](int n, int of_w) { return entries[n][of_w]; };
  const auto same = [](T value) { return value; };
  if (chain == 0) shared.dots[place] = total_of(shared.of.dots, place);
  if (warp * length < forms) own.form = add_by_halves(own.form, kChains);
  shared.group_forms[warp] = own.form;
  shared.of.columns[chain][place] = Job::minus_panel(next, head, chain, shared.of_head, entry, same);
  __syncthreads();
  shared.of.products[chain][place] = Job::minus_panel(own.sums[0], head, chain, shared.dots, entry, same);
  if (warp == kFormGroups - 1)
    shared.householder = dense::Householder<T>::of(alpha, real_part(shared.dots[kTile - 1]), field);
  if (warp == kFormGroups - 2)
    shared.terms = Job::terms_of_panel(lanes, head, shared.dots, shared.of_head, shared.group_forms);
  __syncthreads();
  if (chain != 0) return;
  const Reflection<T> step =
      Job::reflection(shared.householder, shared.terms, shared.dots[kOfHead], real_part(diagonal));
  int next_field = 0;
  if (row == head) job.finish_head(head, step);
  if (row > head) {
    const T entry_of_x =
        job.finish_row(head, row, step, times(Job::scale_of_y(field), x), total_of(shared.of.products, place),
                       total_of(shared.of.columns, place));
    if (row > head + 1) next_field = dense::exponent_field(entry_of_x);
  }
  next_field = static_cast<int>(warp_maximum(next_field));
  if (lanes.lane == 0 && next_field > 0) atomicMax(job.counters + head + 1, next_field);
}

// The counters hold each step's field, and then each panel's arrivals at its barrier.
template <class T>
__global__ void __launch_bounds__(kThreads, 1)
    tridiagonal_kernel(const __grid_constant__ TridiagonalPanel<T> job, int most_held) {
  __shared__ Shared<T> shared;
  GridBarrier barrier(job.counters + job.order() + job.heads.begin);
  wait_for_previous_kernel();
  for (auto head = static_cast<int>(job.heads.begin);;) {
    multiply_tiles(job, head, most_held, shared);
    barrier.wait();
    for (int tile = job.first_tile() + blockIdx.x; tile < job.tiles(); tile += gridDim.x) {
      finish_rows(job, head, tile * kTile, shared);
      if (tile + static_cast<int>(gridDim.x) < job.tiles()) __syncthreads();
    }
    if (++head == job.heads.end) return;
    barrier.wait();
  }
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const TridiagonalPanel<T>& job) {
  if (job.heads.begin == job.first_head) fill_bytes(job.counters, 0, 2 * job.order(), executor.stream());
  const int first = job.first_tile();
  const int tiles = job.tiles_from(first) + job.tiles() - first;
  const int room = most_shared_bytes() - static_cast<int>(sizeof(Shared<T>));
  const int most_held = lesser(room, kMostHeldBytes) / (kTeams * kTileBytes<T>);
  const int held_bytes = most_held * kTeams * kTileBytes<T>;
  const int cluster = dense::most_cluster_blocks(executor.queue(), tridiagonal_kernel<T>, kThreads);
  const bool is_cluster = tiles <= kMostClusterTiles && cluster > 1;
  const Grid grid{lesser(tiles, is_cluster ? cluster : executor.queue().sm_count()), kThreads, held_bytes,
                  is_cluster ? Blocks::kCluster : Blocks::kCooperative};
  set_attribute(tridiagonal_kernel<T>, cudaFuncAttributeMaxDynamicSharedMemorySize, held_bytes);
  launch_overlapping(tridiagonal_kernel<T>, grid, executor.stream(), job, most_held);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, TridiagonalPanel);

}  // namespace pumice::spectral
