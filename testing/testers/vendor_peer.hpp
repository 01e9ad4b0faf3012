// The vendor's call that does a routine's work, which the tester times beside ours where the data is on the
// GPU. A file testing/testers/FAMILY/*_cuda.cpp adds them to Registry<VendorPeer>.
#pragma once

#include "testing/routines/routine.hpp"

namespace pumice::test {

struct VendorPeer {
  using Call = std::function<void(const Places&)>;

  std::string_view key;  // the routine's
  std::string vendor;    // for the headings
  // Makes the handles and the workspace, which are not timed, and returns the call, which may own them.
  // The call is empty where the vendor has none for the case.
  std::function<Call(const Arguments&, const Places&, magma_queue_t)> prepare;
};

inline VendorPeer cublas_peer(std::string_view key,
                              void (*call)(cublasContext*, const Arguments&, const Places&)) {
  return {key, "cuBLAS", [call](const Arguments& a, const Places& /*places*/, magma_queue_t queue) {
            return [call, &a, handle = magma_queue_get_cublas_handle(queue)](const Places& p) {
              call(handle, a, p);
            };
          }};
}

}  // namespace pumice::test
