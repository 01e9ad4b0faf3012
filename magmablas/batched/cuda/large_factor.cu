// LU and Cholesky of any order, with a block for each matrix and a panel of columns at a time. LU
// works on a copy in shared memory if that fits. Cholesky, with no search to wait for, is faster in place.
//
// The vendors' batched routines cannot stand here. cuBLAS's LU is square only, with pivots in one array, and
// cuSOLVER's Cholesky takes the other triangle as workspace.
#include <cstdint>

#include "magmablas/batched/cuda/group.cuh"
#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {
namespace {

constexpr int kMostWarps = 8;
constexpr int kPanel = 8;

__device__ int warps() { return static_cast<int>(blockDim.x) / kWarpThreads; }

struct Candidate {
  std::uint64_t key;
  std::int64_t row;

  __device__ void keep_better(Candidate other) {
    if (other.key > key || (other.key == key && other.row < row)) *this = other;
  }
};

template <class T, Method kMethod>
struct LargeMatrix : Matrix<T> {
  using R = RealOf<T>;
  static constexpr bool kIsLu = kMethod == Method::kLu;

  using Matrix<T>::at;
  using Matrix<T>::columns;
  using Matrix<T>::conjugated;
  using Matrix<T>::rows;

  [[nodiscard]] __device__ T get(std::int64_t i, std::int64_t j) const {
    return conjugate_if(conjugated, load(at(i, j)));
  }
  __device__ void put(std::int64_t i, std::int64_t j, T value) const {
    store(at(i, j), conjugate_if(conjugated, value));
  }
  [[nodiscard]] __device__ bool stores(std::int64_t i, std::int64_t j) const {
    return i < rows && j < columns && (kIsLu || j <= i);
  }
  // An entry of column j after step k, given its row's entry in column k.
  [[nodiscard]] __device__ T eliminated(T entry, T multiplier, std::int64_t k, std::int64_t j) const {
    return kIsLu ? minus_product(entry, multiplier, get(k, j))
                 : minus_product(entry, conjugate(get(j, k)), multiplier);
  }

  __device__ void finish_cholesky_column(std::int64_t k) const {
    const R root = cholesky_root(real_part(get(k, k)));
    for (std::int64_t i = k + 1 + threadIdx.x; i < rows; i += blockDim.x)
      put(i, k, root_divisor<T>(root).divide(get(i, k)));
    __syncthreads();
    if (threadIdx.x == 0) put(k, k, from_real<T>(root));
  }

  // Returns the row that it exchanged with row k.
  [[nodiscard]] __device__ std::int64_t bring_pivot(std::int64_t k) const {
    __shared__ Candidate of_warps[kMostWarps];
    Candidate best{0, rows};
    for (std::int64_t i = k + threadIdx.x; i < rows; i += blockDim.x)
      best.keep_better({pivot_key(get(i, k)), i});
    for (int step = 1; step < kWarpThreads; step *= 2)
      best.keep_better(
          {__shfl_xor_sync(kWholeWarp, best.key, step), __shfl_xor_sync(kWholeWarp, best.row, step)});
    if (threadIdx.x % kWarpThreads == 0) of_warps[threadIdx.x / kWarpThreads] = best;
    __syncthreads();
    for (int warp = 0; warp < warps(); ++warp) best.keep_better(of_warps[warp]);
    for (std::int64_t j = threadIdx.x; j < columns && best.row != k; j += blockDim.x) {
      const T old = get(k, j);
      put(k, j, get(best.row, j));
      put(best.row, j, old);
    }
    __syncthreads();
    return best.row;
  }

  __device__ void eliminate_in_panel(std::int64_t k, std::int64_t end) const {
    for (std::int64_t i = k + 1 + threadIdx.x; i < rows; i += blockDim.x) {
      const T factor = kIsLu ? Divisor<T>::of(nonzero(get(k, k))).divide(get(i, k)) : get(i, k);
      T updated[kPanel];
#pragma unroll
      for (int t = 1; t < kPanel; ++t) {
        if (k + t < end && stores(i, k + t)) updated[t] = eliminated(get(i, k + t), factor, k, k + t);
      }
      if constexpr (kIsLu) put(i, k, factor);
#pragma unroll
      for (int t = 1; t < kPanel; ++t) {
        if (k + t < end && stores(i, k + t)) put(i, k + t, updated[t]);
      }
    }
    __syncthreads();
  }

  // LU's rows of the panel, to the right of it.
  __device__ void finish_rows(std::int64_t first, std::int64_t end) const {
    for (std::int64_t j = end + threadIdx.x; j < columns; j += blockDim.x) {
      T column[kPanel];
#pragma unroll
      for (int t = 0; t < kPanel; ++t) {
        column[t] = first + t < end ? get(first + t, j) : T{};
#pragma unroll
        for (int s = 0; s < t; ++s) {
          if (first + t < end) column[t] = minus_product(column[t], get(first + t, first + s), column[s]);
        }
      }
#pragma unroll
      for (int t = 1; t < kPanel; ++t) {
        if (first + t < end) put(first + t, j, column[t]);
      }
    }
    __syncthreads();
  }

  // Only a whole panel has anything beyond it. A warp takes kWarpThreads rows of kTogether columns at a time.
  __device__ void update_beyond(std::int64_t first) const {
    constexpr int kTogether = kIsComplex<T> ? 2 : 4;
    const std::int64_t end = first + kPanel;
    for (std::int64_t i = end + (threadIdx.x % kWarpThreads); i < rows && end < columns; i += kWarpThreads) {
      T factors[kPanel];
#pragma unroll
      for (int t = 0; t < kPanel; ++t) factors[t] = get(i, first + t);
      for (std::int64_t j = end + (std::int64_t{threadIdx.x} / kWarpThreads * kTogether); stores(i, j);
           j += std::int64_t{warps()} * kTogether) {
        T entries[kTogether];
#pragma unroll
        for (int s = 0; s < kTogether; ++s) {
          const std::int64_t column = stores(i, j + s) ? j + s : j;
          entries[s] = get(i, column);
#pragma unroll
          for (int t = 0; t < kPanel; ++t) entries[s] = eliminated(entries[s], factors[t], first + t, column);
        }
#pragma unroll
        for (int s = 0; s < kTogether; ++s) {
          if (stores(i, j + s)) put(i, j + s, entries[s]);
        }
      }
    }
    __syncthreads();
  }

  __device__ void copy_from(const LargeMatrix& stored) const {
    for (std::int64_t j = threadIdx.x / kWarpThreads; j < columns; j += warps()) {
#pragma unroll 4
      for (std::int64_t i = threadIdx.x % kWarpThreads; i < rows; i += kWarpThreads)
        put(i, j, stored.get(i, j));
    }
    __syncthreads();
  }

  __device__ void finish(const LargeMatrix& stored) const {
    for (std::int64_t j = threadIdx.x / kWarpThreads; j < columns; j += warps()) {
      for (std::int64_t i = (kIsLu ? 0 : j) + (threadIdx.x % kWarpThreads); i < rows; i += kWarpThreads)
        store(stored.at(i, j), canonical(conjugate_if(stored.conjugated, get(i, j))));
    }
  }
};

template <class T, Method kMethod>
__global__ void __launch_bounds__(kMostWarps* kWarpThreads, 3)
    large_factor_kernel(Systems<T> job, GroupPlan plan) {
  constexpr bool kIsLu = kMethod == Method::kLu;
  const Matrix<T> a = job.a_of(blockIdx.x);
  const LargeMatrix<T, kMethod> stored{
      viewed(kIsLu ? View::kPlain : job.view, a.data, a.rows, a.columns, a.column_step)};
  LargeMatrix<T, kMethod> matrix = stored;
  if (kIsLu && plan.bytes > 0) {
    matrix.data = reinterpret_cast<T*>(shares);
    matrix.column_step = plan.pitch;
    matrix.copy_from(stored);
  }
  const std::int64_t steps = lesser(a.rows, a.columns);
  magma_int_t info = 0;
  for (std::int64_t first = 0; first < steps; first += kPanel) {
    const std::int64_t end = lesser(first + kPanel, steps);
#pragma unroll 1
    for (std::int64_t k = first; k < end; ++k) {
      if constexpr (kIsLu) {
        const std::int64_t row = matrix.bring_pivot(k);
        if (threadIdx.x == 0) job.pivots[blockIdx.x][k] = static_cast<magma_int_t>(row + 1);
      }
      if (info == 0 && fails(kMethod, matrix.get(k, k))) info = static_cast<magma_int_t>(k + 1);
      if constexpr (!kIsLu) matrix.finish_cholesky_column(k);
      matrix.eliminate_in_panel(k, end);
    }
    if constexpr (kIsLu) matrix.finish_rows(first, end);
    matrix.update_beyond(first);
  }
  matrix.finish(stored);
  if (threadIdx.x == 0) job.info[blockIdx.x] = info;
}

}  // namespace

template <class T>
void Launchers<T>::large_factor(const Systems<T>& job, Stream stream) {
  const auto kernel = job.method == Method::kLu ? large_factor_kernel<T, Method::kLu>
                                                : large_factor_kernel<T, Method::kCholesky>;
  const auto launch = [&](int rows_per_warp, int pitch, int bytes) {
    // A step mostly waits, so many small blocks beat a few large ones, unless the batch is short.
    constexpr std::int64_t kWarpsToFillAGpu = 4096;
    const std::int64_t warps = greater(ceil_div(job.order(), rows_per_warp), kWarpsToFillAGpu / job.count);
    GroupPlan plan{};
    plan.per_block = 1;
    plan.threads = static_cast<int>(lesser<std::int64_t>(kMostWarps, warps)) * kWarpThreads;
    plan.pitch = pitch;
    plan.bytes = bytes;
    return launch_groups(kernel, job, plan, stream);
  };
  constexpr int kMostCopiedOrder = 1 << 10;
  constexpr int kCopiedRowsPerWarp = 24;
  if (job.method == Method::kLu && job.order() <= kMostCopiedOrder) {
    const int pitch = static_cast<int>(job.rows) | 1;
    if (launch(kCopiedRowsPerWarp, pitch, static_cast<int>(pitch * job.columns * sizeof(T)))) return;
  }
  launch(kWarpThreads, 0, 0);
}

PUMICE_INSTANTIATE_MEMBER(Launchers, large_factor);

}  // namespace pumice::batched
