// A described routine on random data, for the tuner and the benchmark. It is quick to make at any size.
#pragma once

#include <string_view>

#include "testing/routines/routine.hpp"
#include "testing/support/memory.hpp"
#include "testing/support/timing.hpp"

namespace pumice::test {

// `call` is a routine and any of its options, as in "dgemm transb=T" or "dpotrf_batched uplo=U batch=100".
// Unless it says otherwise, a batch has as many m x m matrices as fill `batch_bytes`. A product has
// alpha = -1 and beta = 1, or in a batch 1 and 0.
Trial trial_of(std::string_view call, const Size& size, int64_t batch_bytes = 0);

class DenseProblem {
 public:
  DenseProblem(Trial trial, Memory memory, magma_queue_t queue);
  DenseProblem(const DenseProblem&) = delete;
  DenseProblem& operator=(const DenseProblem&) = delete;

  [[nodiscard]] const Trial& trial() const { return trial_; }
  [[nodiscard]] const Places& places() const { return places_; }

  // Each restores the input first, untimed, if the routine spoils it.
  [[nodiscard]] Contender ours(magma_route_t route = MagmaRouteAuto) const;
  [[nodiscard]] Contender host_library() const;
  [[nodiscard]] Contender other(const std::function<void()>& call) const;

 private:
  struct Original {
    Buffer<> copy;
    std::byte* array;
  };

  void generate(size_t i) const;
  void repeat(const Bytes& sample, size_t i) const;

  Trial trial_;
  magma_queue_t queue_;
  std::vector<Buffer<>> arrays_;
  std::vector<Buffer<float*>> pointers_;
  std::vector<Original> originals_;
  Places places_;
};

}  // namespace pumice::test
