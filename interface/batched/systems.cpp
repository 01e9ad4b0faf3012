// Batched factorisations and solves.
#include <cstdint>
#include <vector>

#include "interface/batched/route.hpp"
#include "interface/edge.hpp"
#include "magmablas/batched/cpu/engines.hpp"
#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/vendor/lapack.hpp"

namespace pumice::batched {
namespace {

// The places of a routine's arguments, or 0 for one that it lacks. A leading dimension follows its array.
struct Signature {
  int option;  // trans or uplo
  int rows;
  int columns;
  int right_sides;
  int a;
  int pivots;
  int b;
  int info;
  int count;
};

constexpr Signature kGetrf{0, 1, 2, 0, 3, 5, 0, 6, 7};
constexpr Signature kGetrs{1, 2, 2, 3, 4, 6, 7, 0, 9};
constexpr Signature kGesv{0, 1, 1, 2, 3, 5, 6, 8, 9};
constexpr Signature kGetri{0, 1, 1, 1, 2, 4, 5, 7, 8};
constexpr Signature kPotrf{1, 2, 2, 0, 3, 0, 0, 5, 6};
constexpr Signature kPotrs{1, 2, 2, 3, 4, 0, 6, 0, 8};
constexpr Signature kPosv{1, 2, 2, 3, 4, 0, 6, 8, 9};

View checked_view(magma_trans_t trans, int argument) {
  require_trans(trans, argument);
  return view_of(trans);
}

View checked_view(magma_uplo_t uplo, int argument) {
  require_uplo(uplo, argument);
  return uplo == MagmaLower ? View::kPlain : View::kAdjoint;
}

template <class T>
magma_int_t start_inverse(const Call& call, vendor::Matrix<T> factors, vendor::Matrix<T> inverse) {
  if (const magma_int_t info = vendor::first_zero_pivot<T>(call, factors)) return info;
  for (magma_int_t j = 0; j < inverse.columns; ++j) {
    for (magma_int_t i = 0; i < inverse.rows; ++i) *inverse.at(i, j) = from_real<T>(i == j ? 1 : 0);
  }
  return 0;
}

template <class T>
void run_on_lapack(const Call& call, const Systems<T>& job, std::int64_t member) {
  const auto matrix = [&](T* const* list, std::int64_t columns, std::int64_t ld) {
    return vendor::Matrix<T>{columns > 0 ? list[member] : nullptr, static_cast<magma_int_t>(job.rows),
                             static_cast<magma_int_t>(columns), static_cast<magma_int_t>(ld)};
  };
  const auto a = matrix(job.a, job.columns, job.lda);
  const auto b = matrix(job.b, job.right_sides, job.ldb);
  const bool is_lu = job.method == Method::kLu;
  const magma_uplo_t uplo = job.view == View::kPlain ? MagmaLower : MagmaUpper;
  if (job.task == Task::kFactor) {
    job.info[member] =
        is_lu ? vendor::getrf<T>(call, a, job.pivots[member]) : vendor::potrf<T>(call, uplo, a);
  } else if (job.task == Task::kInvert) {
    job.info[member] = start_inverse(call, a, b);
  }
  if (job.right_sides == 0 || (job.task != Task::kSolve && job.info[member] != 0)) return;
  if (is_lu) {
    // LAPACK would follow a pivot out of the matrix.
    std::vector<magma_int_t> pivots(a.rows);
    for (magma_int_t k = 0; k < a.rows; ++k) pivots[k] = exchanged_row(job.pivots[member][k], k, a.rows) + 1;
    vendor::getrs<T>(call, trans_of(job.view), a, pivots.data(), b);
  } else {
    vendor::potrs<T>(call, uplo, a, b);
  }
}

template <class T>
void check_and_run(Caller caller, const Signature& at, const Systems<T>& job) {
  require_size(job.rows, at.rows);
  require_size(job.columns, at.columns);
  require_size(job.right_sides, at.right_sides);
  require_ld(job.lda, job.rows, at.a + 1);
  if (at.b != 0) require_ld(job.ldb, job.rows, at.b + 1);
  require_size(job.count, at.count);
  if (job.count == 0 || (job.task == Task::kSolve && (job.rows == 0 || job.right_sides == 0))) return;

  const auto list = [&](const auto* pointers, int argument) {
    if (argument == 0 || job.steps() == 0) return List{};
    require_pointer(static_cast<const void*>(pointers), argument);
    return List{static_cast<const void*>(pointers), argument};
  };
  const Lists lists{list(job.a, at.a),
                    list(job.pivots, at.pivots),
                    list(job.b, job.right_sides > 0 ? at.b : 0),
                    {job.info, at.info, job.count * sizeof(magma_int_t)}};
  if (at.info != 0) require_pointer(job.info, at.info);
  if (job.steps() == 0) return deliver_zeros(caller.queue, job.info, lists.info.bytes);

  const std::int64_t terms = (job.task == Task::kFactor ? job.steps() : 0) + job.right_sides;
  const Call call =
      start_batch(caller, lists, job.count, work_of(job.count, job.rows * job.columns, terms, sizeof(T)));
  if (call.on_gpu()) {
    GpuEngines<T>::run(job, call.queue().stream());
  } else if (job.order() <= kSmallOrder) {
    CpuEngines<T>::small_systems(job, call.threads());
  } else {
    for_each_member(call, job.count, [&](std::int64_t member) { run_on_lapack(call, job, member); });
  }
}

// An array of matrices, as the C edge gets it.
template <class Public>
struct Matrices {
  Public** pointers = nullptr;
  std::int64_t ld = 0;

  [[nodiscard]] Inner<Public>* const* inward() const {
    return reinterpret_cast<Inner<Public>* const*>(pointers);
  }
};

template <class Public, class Option>
magma_int_t run(Caller caller, const Signature& at, Task task, Option option, std::int64_t rows,
                std::int64_t columns, std::int64_t right_sides, Matrices<Public> a, magma_int_t** pivots,
                Matrices<Public> b, magma_int_t* info, std::int64_t count) noexcept {
  return reporting(caller.routine, [&] {
    check_and_run<Inner<Public>>(
        caller, at,
        {at.pivots != 0 ? Method::kLu : Method::kCholesky, task, checked_view(option, at.option), count, rows,
         columns, a.inward(), a.ld, pivots, info, right_sides, b.inward(), b.ld});
  });
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_BATCHED_SYSTEMS(p, T)                                                                         \
  extern "C" magma_int_t magma_##p##getrf_batched(magma_int_t m, magma_int_t n, T** a, magma_int_t lda,      \
                                                  magma_int_t** pivots, magma_int_t* info,                   \
                                                  magma_int_t count, magma_queue_t queue) {                  \
    return run<T>({__func__, queue}, kGetrf, Task::kFactor, MagmaNoTrans, m, n, 0, {a, lda}, pivots, {},     \
                  info, count);                                                                              \
  }                                                                                                          \
  extern "C" magma_int_t magma_##p##getrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,      \
                                                  T** a, magma_int_t lda, magma_int_t** pivots, T** b,       \
                                                  magma_int_t ldb, magma_int_t count, magma_queue_t queue) { \
    return run<T>({__func__, queue}, kGetrs, Task::kSolve, trans, n, n, nrhs, {a, lda}, pivots, {b, ldb},    \
                  nullptr, count);                                                                           \
  }                                                                                                          \
  extern "C" magma_int_t magma_##p##gesv_batched(                                                            \
      magma_int_t n, magma_int_t nrhs, T** a, magma_int_t lda, magma_int_t** pivots, T** b, magma_int_t ldb, \
      magma_int_t* info, magma_int_t count, magma_queue_t queue) {                                           \
    return run<T>({__func__, queue}, kGesv, Task::kFactor, MagmaNoTrans, n, n, nrhs, {a, lda}, pivots,       \
                  {b, ldb}, info, count);                                                                    \
  }                                                                                                          \
  extern "C" magma_int_t magma_##p##getri_outofplace_batched(                                                \
      magma_int_t n, T** a, magma_int_t lda, magma_int_t** pivots, T** inverse, magma_int_t ldi,             \
      magma_int_t* info, magma_int_t count, magma_queue_t queue) {                                           \
    return run<T>({__func__, queue}, kGetri, Task::kInvert, MagmaNoTrans, n, n, n, {a, lda}, pivots,         \
                  {inverse, ldi}, info, count);                                                              \
  }                                                                                                          \
  extern "C" magma_int_t magma_##p##potrf_batched(magma_uplo_t uplo, magma_int_t n, T** a, magma_int_t lda,  \
                                                  magma_int_t* info, magma_int_t count,                      \
                                                  magma_queue_t queue) {                                     \
    return run<T>({__func__, queue}, kPotrf, Task::kFactor, uplo, n, n, 0, {a, lda}, nullptr, {}, info,      \
                  count);                                                                                    \
  }                                                                                                          \
  extern "C" magma_int_t magma_##p##potrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T** a, \
                                                  magma_int_t lda, T** b, magma_int_t ldb,                   \
                                                  magma_int_t count, magma_queue_t queue) {                  \
    return run<T>({__func__, queue}, kPotrs, Task::kSolve, uplo, n, n, nrhs, {a, lda}, nullptr, {b, ldb},    \
                  nullptr, count);                                                                           \
  }                                                                                                          \
  extern "C" magma_int_t magma_##p##posv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T** a,  \
                                                 magma_int_t lda, T** b, magma_int_t ldb, magma_int_t* info, \
                                                 magma_int_t count, magma_queue_t queue) {                   \
    return run<T>({__func__, queue}, kPosv, Task::kFactor, uplo, n, n, nrhs, {a, lda}, nullptr, {b, ldb},    \
                  info, count);                                                                              \
  }
PUMICE_BATCHED_SYSTEMS(s, float)
PUMICE_BATCHED_SYSTEMS(d, double)
PUMICE_BATCHED_SYSTEMS(c, magmaFloatComplex)
PUMICE_BATCHED_SYSTEMS(z, magmaDoubleComplex)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace pumice::batched
