#include "testing/support/threads.hpp"

#include <dlfcn.h>
#include <omp.h>

#include <chrono>
#include <ctime>
#include <thread>

#include "testing/support/text.hpp"

namespace pumice::test {
namespace {

// Null unless the BLAS that was loaded is OpenBLAS, which a link line of -lblas does not tell.
template <class Function>
Function* openblas_function(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
}

void set_threads(int threads) {
  omp_set_num_threads(threads);
  if (auto* set = openblas_function<void(int)>("openblas_set_num_threads")) set(threads);
}

}  // namespace

int host_threads() { return omp_get_max_threads(); }

std::string host_blas_name() {
  auto* config = openblas_function<const char*()>("openblas_get_config");
  auto* core = openblas_function<const char*()>("openblas_get_corename");
  if (config == nullptr || core == nullptr) return "BLAS";
  return format("OpenBLAS %s %s", std::string(split(config(), ' ').at(1)).c_str(), core());
}

ThreadCount::ThreadCount(int threads) { set_threads(threads); }
ThreadCount::~ThreadCount() { set_threads(previous_); }

void let_workers_sleep() {
  // The process is idle once a nap costs it under half a core. Workers told to spin for ever never are.
  constexpr int kNapMilliseconds = 10;
  constexpr int kMostNaps = 30;
  for (int nap = 0; nap < kMostNaps; ++nap) {
    const std::clock_t before = std::clock();
    std::this_thread::sleep_for(std::chrono::milliseconds(kNapMilliseconds));
    if ((std::clock() - before) * 2000 < kNapMilliseconds * CLOCKS_PER_SEC) return;
  }
}

}  // namespace pumice::test
