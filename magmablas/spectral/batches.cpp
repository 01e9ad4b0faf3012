#include <algorithm>
#include <vector>

#include "magmablas/batched/for_each.hpp"
#include "magmablas/dense/factorisations.hpp"
#include "magmablas/spectral/solvers.hpp"

namespace pumice::spectral {
namespace {

// The members' views, on the host.
template <class T>
std::vector<Matrix<T>> fetched(const Executor& executor, const Members<T>& members, std::int64_t count) {
  std::vector<T*> starts(count, members.shape.data);
  if (members.listed != nullptr) {
    vendor::transfer(executor, reinterpret_cast<const std::byte*>(members.listed),
                     reinterpret_cast<std::byte*>(starts.data()), count * std::int64_t{sizeof(T*)});
  }
  std::vector<Matrix<T>> views(count, members.shape);
  for (std::int64_t member = 0; member < count; ++member) views[member].data = starts[member];
  return views;
}

// solve(executor, member, A, values) writes the member's values, if it has any, on the host, and returns its
// info.
template <class T, template <class> class Batch, class Solve>
void solve_in_turn(const Executor& executor, const Batch<T>& batch, const Members<RealOf<T>>& values,
                   const Solve& solve) {
  const auto matrices = fetched(executor, batch.a, batch.count);
  const auto destinations = fetched(executor, values, batch.count);
  std::vector<magma_int_t> infos(batch.count);
  const auto visit = [&](const Executor& own, std::int64_t member) {
    std::vector<RealOf<T>> found(values.shape.rows);
    infos[member] = solve(own, member, matrices[member], found.data());
    vendor::transfer(own, found.data(), destinations[member].data, values.shape.rows);
  };
  if (executor.on_gpu()) {
    for (std::int64_t member = 0; member < batch.count; ++member) visit(executor, member);
  } else {
    const Matrix<T> shape = batch.a.shape;
    const auto work = static_cast<double>(
        work_of(shape.rows, shape.columns, sizeof(T), std::min(shape.rows, shape.columns)));
    batched::share_members(executor, batch.count, [work](std::int64_t /*member*/) { return work; }, visit);
  }
  if (batch.info != nullptr) vendor::transfer(executor, infos.data(), batch.info, batch.count);
}

}  // namespace

template <class T>
void Batches<T>::eigen(const Executor& executor, const EigenBatch<T>& batch) {
  const std::int64_t order = batch.a.shape.rows;
  if (is_small(order, order)) return executor.run(batch);
  const magma_vec_t jobz = batch.vectors.shape.empty() ? MagmaNoVec : MagmaVec;
  const magma_uplo_t uplo = batch.a.shape.row_step == 1 ? MagmaLower : MagmaUpper;
  const auto solve = [&](const Executor& own, std::int64_t /*member*/, Matrix<T> a, RealOf<T>* values) {
    return Hermitian<T>::solve(own, jobz, uplo, uplo == MagmaLower ? a : a.adjoint(), {{0, order}}, values,
                               /*may_use_vendor=*/false)
        .info;
  };
  solve_in_turn(executor, batch, batch.values, solve);
}

template <class T>
void Batches<T>::svd(const Executor& executor, const SvdBatch<T>& batch) {
  const Matrix<T> shape = batch.a.shape;
  if (is_small(shape.rows, shape.columns)) {
    const SvdBatch<T> transposed{
        batch.count, {shape.transposed(), batch.a.listed}, batch.right, batch.left, batch.values, batch.info,
        true};
    return executor.run(shape.rows >= shape.columns ? batch : transposed);
  }
  const auto left = fetched(executor, batch.left, batch.count);
  const auto right = fetched(executor, batch.right, batch.count);
  const auto solve = [&](const Executor& own, std::int64_t member, Matrix<T> a, RealOf<T>* values) {
    return Svd<T>::factor(own, a, values, left[member], right[member]);
  };
  solve_in_turn(executor, batch, batch.values, solve);
}

template <class T>
void Batches<T>::qr(const Executor& executor, const QrBatch<T>& batch) {
  if (is_small(batch.a.shape.rows, batch.a.shape.columns)) return executor.run(batch);
  const auto tau = fetched(executor, batch.tau, batch.count);
  solve_in_turn(executor, batch, {}, [&](const Executor& own, std::int64_t member, Matrix<T> a, RealOf<T>*) {
    batch.task == QrTask::kFactor ? dense::Qr<T>::factor(own, a, tau[member].data)
                                  : dense::Qr<T>::generate(own, a, batch.tau.shape.rows, tau[member].data);
    return 0;
  });
}

template <class T>
void Batches<T>::qr_alone(const Executor& executor, QrTask task, Matrix<T> a, T* tau,
                          std::int64_t reflectors) {
  Scratch scratch(executor);
  T* reached = executor.on_gpu() ? scratch.take<T>(reflectors) : tau;
  if (reached != tau && task == QrTask::kGenerate && reflectors > 0)
    vendor::transfer(executor, tau, reached, reflectors);
  qr(executor, {1, task, {a}, {column_major(reached, reflectors, 1, reflectors)}});
  if (reached != tau && task == QrTask::kFactor) vendor::transfer(executor, reached, tau, reflectors);
}

PUMICE_INSTANTIATE_CLASS(Batches);

}  // namespace pumice::spectral
