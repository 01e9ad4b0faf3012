// CUDA's libraries are loaded at run time, so that Pumice loads on a machine without them.
#pragma once

namespace pumice {

// It is never unloaded.
class SharedLibrary {
 public:
  // Converts to a pointer to any function.
  struct Symbol {
    void* address;

    template <class Function>
    operator Function*() const {
      return reinterpret_cast<Function*>(address);
    }
  };

  // Takes the process's own copy of `file` if there is one. Throws if there is none and none can be loaded.
  SharedLibrary(const char* title, const char* file);

  // False if the process had it already.
  [[nodiscard]] bool loaded_here() const { return loaded_here_; }
  // Throws if the library has no such function.
  [[nodiscard]] Symbol find(const char* name) const;

 private:
  const char* title_;
  bool loaded_here_;
  void* handle_;
};

// Loaded on first use. Throws if it cannot be; the next call then tries again.
const SharedLibrary& libcusolver();

}  // namespace pumice
