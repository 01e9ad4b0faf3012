// larfg's scalars on the CPU.
#include <cstdint>

#include "magmablas/common/elements.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/updates/cpu/engines.hpp"

namespace pumice::updates {

template <class T>
void run_on_cpu(const Executor& /*executor*/, const Reflection<T>& job) {
  cpu::in_default_float_mode([&] {
    TinySquares squares = 0;
    if (norm_lost_digits(job.norm())) {
      for (int64_t i = 0; i < job.count; ++i) squares += tiny_squares(job.x[i * job.incx]);
    }
    write_scalars(job, squares);
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, Reflection);

}  // namespace pumice::updates
