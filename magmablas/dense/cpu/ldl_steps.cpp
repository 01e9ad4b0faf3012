// The steps of LDL^H between its products. They are a small part of the work, so they are plain loops.
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cpu/crew.hpp"
#include "magmablas/dense/ops/ldl.hpp"

namespace pumice::dense {

template <class T>
void run_on_cpu(const Executor& /*executor*/, const LdlBlock<T>& job) {
  const Matrix<T> a = job.a;
  cpu::in_default_float_mode([&] {
    for (std::int64_t k = 0; k < a.rows; ++k) {
      const RealOf<T> pivot = real_part(*a.at(k, k));
      if (!is_usable_pivot(pivot) && *job.info == 0) *job.info = static_cast<magma_int_t>(job.offset + k + 1);
      *a.at(k, k) = canonical(from_real<T>(pivot));
      *job.du.at(k, k) = from_real<T>(nonzero(pivot));
      const Divisor<T> divisor = pivot_divisor<T>(pivot);
      for (std::int64_t j = k + 1; j < a.rows; ++j) {
        const T u = *a.at(k, j) = canonical(divisor.divide(*a.at(k, j)));
        *job.du.at(k, j) = weighted(pivot, u);
        for (std::int64_t i = k + 1; i <= j; ++i)
          *a.at(i, j) = minus_product(*a.at(i, j), conjugate(*job.du.at(k, i)), u);
      }
    }
  });
}

template <class T>
void run_on_cpu(const Executor& executor, const PivotScaling<T>& job) {
  // The rows and columns of such a tile stay in the first cache, whichever way each matrix is stored.
  constexpr std::int64_t kTile = 8;
  const Crew crew = Crew::of<T>(executor, 0, 2.0 * static_cast<double>(job.to.rows * job.to.columns));
  crew.share_out(job.to.columns, kTile, [&](Range share) {
    cpu::for_each_piece(share, kTile, [&](Range columns) {
      for (std::int64_t i = 0; i < job.to.rows; ++i) {
        for (std::int64_t j = columns.begin; j < columns.end; ++j) job.write(i, j);
      }
    });
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, LdlBlock);
PUMICE_INSTANTIATE_JOB(run_on_cpu, PivotScaling);

}  // namespace pumice::dense
