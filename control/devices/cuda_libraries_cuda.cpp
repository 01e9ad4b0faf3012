// Finds and loads cuBLAS and cuSOLVER.
#include "control/devices/cuda_libraries.hpp"

#include <cusolverDn.h>
#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <string_view>
#include <tuple>
#include <vector>

#include "control/errors/error.hpp"

// This expands macros first, by which cuBLAS's header renames most functions.
#define PUMICE_STRING(name) PUMICE_QUOTED(name)
#define PUMICE_QUOTED(name) #name

// Weak references find a cuBLAS that the program links, even statically, and are NULL otherwise.
#define PUMICE_WEAK(name) [[gnu::weakref(PUMICE_STRING(name))]] static decltype(name) linked_##name;
PUMICE_CUBLAS_FUNCTIONS(PUMICE_WEAK)
[[gnu::weakref("cublasGemmEx")]] static pumice::CublasGemmEx linked_cublasGemmEx;

#define PUMICE_LINKED(name) linked_##name,
#define PUMICE_IS_LINKED(name) linked_##name != nullptr,
#define PUMICE_FOUND(name) library.find(PUMICE_STRING(name)),

namespace pumice {
namespace {

bool cublas_loaded_here = false;  // final once libcublas() has returned
std::atomic<bool> cublas_shut_down{false};
std::atomic<bool> cusolver_shut_down{false};

bool is_loaded(const char* file) { return dlopen(file, RTLD_LAZY | RTLD_NOLOAD) != nullptr; }

// A static link leaves out the functions that the program does not call.
enum class Linked : std::uint8_t { kNone, kPart, kAll };

Linked how_much_is_linked() {
  const bool linked[] = {PUMICE_CUBLAS_FUNCTIONS(PUMICE_IS_LINKED) linked_cublasGemmEx != nullptr};
  const auto missing = static_cast<std::size_t>(std::count(std::begin(linked), std::end(linked), false));
  if (missing == 0) return Linked::kAll;
  return missing == std::size(linked) ? Linked::kNone : Linked::kPart;
}

// The paths of the shared libraries of cuBLAS in the process, of any version. Python's wheels add a hash to
// the name.
std::vector<const char*> loaded_copies() {
  constexpr std::size_t kMostCopies = 8;
  std::vector<const char*> paths;
  paths.reserve(kMostCopies);  // nothing may throw while the loader holds its lock
  const auto note = [](dl_phdr_info* object, std::size_t /*size*/, void* list) {
    auto& found = *static_cast<std::vector<const char*>*>(list);
    const std::string_view path = object->dlpi_name;
    const std::string_view stem = path.substr(path.rfind('/') + 1, sizeof "libcublas");
    if (stem == "libcublas." || stem == "libcublas-") found.push_back(object->dlpi_name);
    return found.size() == kMostCopies ? 1 : 0;
  };
  dl_iterate_phdr(note, &paths);
  return paths;
}

LibCublas load_cublas(const char* file) {
  const SharedLibrary library("cuBLAS", file, [] { cublas_shut_down.store(true); });
  cublas_loaded_here = library.loaded_here();
  return {PUMICE_CUBLAS_FUNCTIONS(PUMICE_FOUND) library.find("cublasGemmEx")};
}

LibCublas choose_cublas() {
  if (how_much_is_linked() == Linked::kAll)
    return {PUMICE_CUBLAS_FUNCTIONS(PUMICE_LINKED) linked_cublasGemmEx};
  const char* toolkits = "libcublas.so." PUMICE_STRING(CUBLAS_VER_MAJOR);
  if (is_loaded(toolkits)) return load_cublas(toolkits);
  for (const char* path : loaded_copies()) {
    try {
      return load_cublas(path);
    } catch (const Error&) {
      continue;  // too old to have every function
    }
  }
  return load_cublas(toolkits);
}

}  // namespace

SharedLibrary::SharedLibrary(const char* title, const char* file, void (*at_exit)())
    : title_(title), loaded_here_(!is_loaded(file)), handle_(dlopen(file, RTLD_LAZY | RTLD_LOCAL)) {
  if (handle_ == nullptr) {
    fail(MAGMA_ERR_NOT_SUPPORTED, "this call needs %s on the GPU; put its directory in LD_LIBRARY_PATH: %s",
         title, dlerror());
  }
  if (loaded_here_ && at_exit != nullptr) std::ignore = std::atexit(at_exit);
}

SharedLibrary::Symbol SharedLibrary::find(const char* name) const {
  void* function = dlsym(handle_, name);
  if (function == nullptr) fail(MAGMA_ERR_NOT_SUPPORTED, "this version of %s has no %s", title_, name);
  return {function};
}

const SharedLibrary& libcusolver() {
  if (cusolver_shut_down) fail(MAGMA_ERR_NOT_SUPPORTED, "cuSOLVER has shut down, as the process exits");
  libcublas();  // first, or the copy that cuSOLVER loads would be mistaken for the program's
  static const SharedLibrary library("cuSOLVER", "libcusolver.so." PUMICE_STRING(CUSOLVER_VER_MAJOR),
                                     [] { cusolver_shut_down.store(true); });
  return library;
}

const LibCublas& libcublas() {
  if (cublas_has_shut_down()) fail(MAGMA_ERR_NOT_SUPPORTED, "cuBLAS has shut down, as the process exits");
  static const LibCublas chosen = choose_cublas();
  return chosen;
}

bool cublas_has_shut_down() { return cublas_shut_down.load(std::memory_order_relaxed); }

void require_callers_cublas() {
  static const Linked linked = how_much_is_linked();
  if (linked == Linked::kAll) return;
  if (linked == Linked::kPart || loaded_copies().empty()) {
    fail(MAGMA_ERR_NOT_SUPPORTED,
         "no cuBLAS handle can be shared, since the program's cuBLAS lacks or hides functions that Pumice "
         "calls; link the shared one, of CUDA 12 or later, or the static one with --whole-archive");
  }
  libcublas();
  if (cublas_loaded_here && loaded_copies().size() > 1) {
    fail(MAGMA_ERR_NOT_SUPPORTED,
         "no cuBLAS handle can be shared, since the process has two cuBLAS libraries; load yours, of CUDA 12 "
         "or later, before Pumice first needs one");
  }
}

}  // namespace pumice
