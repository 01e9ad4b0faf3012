// larfg's scalars on the CPU.
#include <cstdint>

#include "magmablas/common/float_mode.hpp"
#include "magmablas/updates/cpu/engines.hpp"

namespace pumice::updates {

template <class T>
void CpuEngines<T>::reflect(const Reflection<T>& job) {
  cpu::in_default_float_mode([&] {
    TinySquares squares = 0;
    if (norm_lost_digits(job.norm())) {
      for (int64_t i = 0; i < job.count; ++i) squares += tiny_squares(job.x[i * job.incx]);
    }
    write_scalars(job, squares);
  });
}

template void CpuEngines<float>::reflect(const Reflection<float>&);
template void CpuEngines<double>::reflect(const Reflection<double>&);
template void CpuEngines<Complex<float>>::reflect(const Reflection<Complex<float>>&);
template void CpuEngines<Complex<double>>::reflect(const Reflection<Complex<double>>&);

}  // namespace pumice::updates
