// CUDA's libraries are loaded at run time, so that Pumice loads on a machine without them.
#pragma once

#include <string>

namespace pumice {

// It is never unloaded.
class SharedLibrary {
 public:
  // Takes the process's own copy of `file` if there is one. Throws if there is none and none can be loaded.
  SharedLibrary(const char* title, const std::string& file);

  static bool is_loaded(const std::string& file);

  // False if the process had it already.
  [[nodiscard]] bool loaded_here() const { return loaded_here_; }

  // These throw if the library has no such function.
  [[nodiscard]] void* find(const char* name) const;
  template <class Function>
  void find(Function*& function, const char* name) const {
    function = reinterpret_cast<Function*>(find(name));
  }

 private:
  const char* title_;
  bool loaded_here_;
  void* handle_;
};

}  // namespace pumice
