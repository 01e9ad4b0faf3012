#include "magmablas/spectral/batches.hpp"

#include <algorithm>
#include <vector>

#include "magmablas/batched/for_each.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/qr.hpp"
#include "magmablas/spectral/hermitian.hpp"
#include "magmablas/spectral/svd.hpp"

namespace pumice::spectral {
namespace {

// With its list on the host.
template <class T>
class Fetched {
 public:
  Fetched(const Executor& executor, const Members<T>& members, std::int64_t count) : members_(members) {
    if (members.listed == nullptr) return;
    list_.resize(count);
    vendor::transfer(executor, reinterpret_cast<const std::byte*>(members.listed),
                     reinterpret_cast<std::byte*>(list_.data()), count * std::int64_t{sizeof(T*)});
    members_.listed = list_.data();
  }
  Matrix<T> operator[](std::int64_t member) const { return members_.of(member); }

 private:
  Members<T> members_;
  std::vector<T*> list_;
};

// solve(executor, member, A) returns the member's info.
template <class T, template <class> class Batch, class Solve>
void solve_in_turn(const Executor& executor, const Batch<T>& batch, const Solve& solve) {
  const Fetched a(executor, batch.a, batch.count);
  std::vector<magma_int_t> infos(batch.count);
  const auto visit = [&](const Executor& own, std::int64_t member) {
    infos[member] = solve(own, member, a[member]);
  };
  if (executor.on_gpu()) {
    for (std::int64_t member = 0; member < batch.count; ++member) visit(executor, member);
  } else {
    const Matrix<T> shape = batch.a.shape;
    const auto work = static_cast<double>(
        work_of(shape.rows, shape.columns, sizeof(T), std::min(shape.rows, shape.columns)));
    batched::share_members(
        executor, batch.count, [work](std::int64_t /*member*/) { return work; }, std::cref(visit));
  }
  if (batch.info != nullptr) vendor::transfer(executor, infos.data(), batch.info, batch.count);
}

// The same, where solve also takes a place on the host for the values.
template <class T, template <class> class Batch, class Solve>
void find_values_in_turn(const Executor& executor, const Batch<T>& batch, const Solve& solve) {
  const Fetched values(executor, batch.values, batch.count);
  solve_in_turn(executor, batch, [&](const Executor& own, std::int64_t member, Matrix<T> a) {
    std::vector<RealOf<T>> found(batch.values.shape.rows);
    const magma_int_t info = solve(own, member, a, found.data());
    vendor::transfer(own, found.data(), values[member].data, batch.values.shape.rows);
    return info;
  });
}

}  // namespace

template <class T>
void Batches<T>::eigen(const Executor& executor, const EigenBatch<T>& batch) {
  const std::int64_t order = batch.a.shape.rows;
  if (is_small(order, order)) return executor.run(batch);
  find_values_in_turn(
      executor, batch, [&](const Executor& own, std::int64_t /*member*/, Matrix<T> a, RealOf<T>* values) {
        const bool is_lower = a.row_step == 1;
        return Hermitian<T>::solve_member(own, batch.vectors.shape.empty() ? MagmaNoVec : MagmaVec,
                                          is_lower ? MagmaLower : MagmaUpper, is_lower ? a : a.adjoint(),
                                          values);
      });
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
  const Fetched left(executor, batch.left, batch.count);
  const Fetched right(executor, batch.right, batch.count);
  find_values_in_turn(executor, batch,
                      [&](const Executor& own, std::int64_t member, Matrix<T> a, RealOf<T>* values) {
                        return Svd<T>::factor(own, a, values, left[member], right[member]);
                      });
}

template <class T>
void Batches<T>::qr(const Executor& executor, const QrBatch<T>& batch) {
  if (is_small(batch.a.shape.rows, batch.a.shape.columns)) return executor.run(batch);
  const Fetched tau(executor, batch.tau, batch.count);
  solve_in_turn(executor, batch, [&](const Executor& own, std::int64_t member, Matrix<T> a) {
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
