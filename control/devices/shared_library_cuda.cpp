#include <dlfcn.h>

#include "control/devices/shared_library.hpp"
#include "control/errors/error.hpp"

namespace pumice {

SharedLibrary::SharedLibrary(const char* title, const std::string& file)
    : title_(title), loaded_here_(!is_loaded(file)), handle_(dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL)) {
  if (handle_ == nullptr) {
    fail(MAGMA_ERR_NOT_SUPPORTED, "this call needs %s on the GPU; put its directory in LD_LIBRARY_PATH: %s",
         title, dlerror());
  }
}

bool SharedLibrary::is_loaded(const std::string& file) {
  return dlopen(file.c_str(), RTLD_LAZY | RTLD_NOLOAD) != nullptr;
}

void* SharedLibrary::find(const char* name) const {
  void* function = dlsym(handle_, name);
  if (function == nullptr) fail(MAGMA_ERR_NOT_SUPPORTED, "this version of %s has no %s", title_, name);
  return function;
}

}  // namespace pumice
