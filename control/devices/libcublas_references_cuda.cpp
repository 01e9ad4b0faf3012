// Strong references to every cuBLAS function that Pumice calls. Only the archive has them, and only
// libmagma.a asks for them. The library's own references are weak, so they take nothing from a static cuBLAS,
// and a linker may drop a shared one as unused.
#include "control/devices/cuda_libraries.hpp"

#define PUMICE_ADDRESS(name) name,

extern "C" const pumice::LibCublas pumice_cublas_references{PUMICE_CUBLAS_FUNCTIONS(PUMICE_ADDRESS)
                                                                cublasGemmEx};
