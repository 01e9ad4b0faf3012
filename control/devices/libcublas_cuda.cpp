#include <link.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <iterator>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "control/devices/libcublas.hpp"
#include "control/devices/shared_library.hpp"
#include "control/errors/error.hpp"

// cuBLAS's header renames most functions by macros, which this expands first.
#define PUMICE_SYMBOL(name) PUMICE_QUOTED(name)
#define PUMICE_QUOTED(name) #name

// Weak references find a cuBLAS that the program links, even statically, and are NULL otherwise.
#define PUMICE_WEAK(name) [[gnu::weakref(PUMICE_SYMBOL(name))]] static decltype(name) linked_##name;
PUMICE_CUBLAS_FUNCTIONS(PUMICE_WEAK)
[[gnu::weakref("cublasGemmEx")]] static pumice::CublasGemmEx linked_cublasGemmEx;

namespace pumice {
namespace {

#define PUMICE_LINKED(name) linked_##name,
#define PUMICE_IS_LINKED(name) linked_##name != nullptr,
#define PUMICE_FIND(name) library.find(functions.name, PUMICE_SYMBOL(name));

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
    const std::string_view stem = path.substr(path.rfind('/') + 1, std::strlen("libcublas."));
    if (stem == "libcublas." || stem == "libcublas-") found.push_back(object->dlpi_name);
    return found.size() == kMostCopies ? 1 : 0;
  };
  dl_iterate_phdr(note, &paths);
  return paths;
}

struct Choice {
  LibCublas functions;
  bool loaded_here;
};

std::atomic<bool> shut_down{false};

Choice load(const std::string& file) {
  const SharedLibrary library("cuBLAS", file);
  LibCublas functions{};
  PUMICE_CUBLAS_FUNCTIONS(PUMICE_FIND)
  PUMICE_FIND(cublasGemmEx)
  if (library.loaded_here()) std::ignore = std::atexit([] { shut_down.store(true); });
  return {functions, library.loaded_here()};
}

Choice choose() {
  if (how_much_is_linked() == Linked::kAll)
    return {{PUMICE_CUBLAS_FUNCTIONS(PUMICE_LINKED) linked_cublasGemmEx}, false};
  const std::string toolkits = "libcublas.so." + std::to_string(CUBLAS_VER_MAJOR);
  if (!SharedLibrary::is_loaded(toolkits)) {
    for (const char* path : loaded_copies()) {
      try {
        return load(path);
      } catch (const Error&) {
        continue;  // too old to have every function
      }
    }
  }
  return load(toolkits);
}

const Choice& choice() {
  static const Choice chosen = choose();
  return chosen;
}

}  // namespace

const LibCublas& libcublas() {
  if (cublas_has_shut_down()) fail(MAGMA_ERR_NOT_SUPPORTED, "cuBLAS has shut down, as the process exits");
  return choice().functions;
}

bool cublas_has_shut_down() { return shut_down.load(std::memory_order_relaxed); }

void require_callers_cublas() {
  static const Linked linked = how_much_is_linked();
  if (linked == Linked::kAll) return;
  if (linked == Linked::kPart || loaded_copies().empty()) {
    fail(MAGMA_ERR_NOT_SUPPORTED,
         "no cuBLAS handle can be shared, since the program's cuBLAS lacks or hides functions that Pumice "
         "calls; link the shared one, of CUDA 12 or later, or the static one with --whole-archive");
  }
  if (choice().loaded_here && loaded_copies().size() > 1) {
    fail(MAGMA_ERR_NOT_SUPPORTED,
         "no cuBLAS handle can be shared, since the process has two cuBLAS libraries; load yours, of CUDA 12 "
         "or later, before Pumice first needs one");
  }
}

}  // namespace pumice
