// Prints which cuBLAS Pumice takes, and whether handles may be shared. Each argument is a library to load,
// or "use" for Pumice's first use of cuBLAS. The stand-ins give their name for any status.
#include <dlfcn.h>

#include <cstdio>
#include <string_view>

#include "control/devices/cuda_libraries.hpp"
#include "control/errors/error.hpp"

int main(int count, char** arguments) try {
  for (int k = 1; k < count; ++k) {
    if (std::string_view(arguments[k]) == "use") {
      std::printf("%s: ", pumice::libcublas().cublasGetStatusString(CUBLAS_STATUS_SUCCESS));
    } else if (dlopen(arguments[k], RTLD_NOW | RTLD_LOCAL) == nullptr) {
      return 1;
    }
  }
  pumice::require_callers_cublas();
  std::puts("shared");
} catch (const pumice::Error& error) {
  std::puts(error.what());
}
