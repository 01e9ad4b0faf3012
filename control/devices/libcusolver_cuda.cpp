#include <cusolverDn.h>

#include <atomic>
#include <cstdlib>
#include <string>
#include <tuple>

#include "control/devices/libcublas.hpp"
#include "control/devices/libcusolver.hpp"
#include "control/errors/error.hpp"

namespace pumice {
namespace {

std::atomic<bool> shut_down{false};

SharedLibrary load() {
  // Load cuBLAS first, or the copy that cuSOLVER loads would be mistaken for the program's.
  libcublas();
  const SharedLibrary library("cuSOLVER", "libcusolver.so." + std::to_string(CUSOLVER_VER_MAJOR));
  if (library.loaded_here()) std::ignore = std::atexit([] { shut_down.store(true); });
  return library;
}

}  // namespace

const SharedLibrary& libcusolver() {
  if (shut_down.load()) fail(MAGMA_ERR_NOT_SUPPORTED, "cuSOLVER has shut down, as the process exits");
  static const SharedLibrary library = load();
  return library;
}

}  // namespace pumice
