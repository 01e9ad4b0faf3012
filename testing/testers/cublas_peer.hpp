// Peers from cuBLAS, for the files that only a CUDA build compiles.
#pragma once

#include "testing/support/cuda_status.hpp"
#include "testing/testers/vendor_peer.hpp"

// The four forms of a routine of cuBLAS or cuSOLVER.
#define CUDA_SD_CZ(library, real, complex) \
  library##S##real, library##D##real, library##C##complex, library##Z##complex
#define CUDA_SDCZ(library, stem) CUDA_SD_CZ(library, stem, stem)

namespace pumice::test {

inline int cublas_option(int option) {
  if (option == MagmaLower || option == MagmaUpper) return cublas(static_cast<magma_uplo_t>(option));
  if (option == MagmaLeft || option == MagmaRight) return cublas(static_cast<magma_side_t>(option));
  if (option == MagmaUnit || option == MagmaNonUnit) return cublas(static_cast<magma_diag_t>(option));
  return cublas(static_cast<magma_trans_t>(option));
}

// Forms that take a handle and then our routine's parameters.
inline VendorPeer cublas_peer(std::string_view key, const Form& s, const Form& d, const Form& c,
                              const Form& z) {
  return {key, "cuBLAS", [forms = std::array{s, d, c, z}](const Trial& trial, magma_queue_t queue) {
            const std::shared_ptr<void> handle(magma_queue_get_cublas_handle(queue), [](void* /*lent*/) {});
            Actuals actuals{{Actual::Kind::kPointer, 0, {}, {}, handle}};
            for (Actual actual : trial.actuals()) {
              if (actual.kind == Actual::Kind::kOption) actual.integer = cublas_option(actual.integer);
              actuals.push_back(actual);
            }
            return [actuals, call = forms.at(trial.arguments().precision.element)](const Places& p) {
              check_cublas(static_cast<cublasStatus_t>(call(actuals, p, nullptr)));
            };
          }};
}

inline VendorPeer cublas_peer(std::string_view key,
                              cublasStatus_t (*call)(cublasHandle_t, const Arguments&, const Places&)) {
  return {key, "cuBLAS", [call](const Trial& trial, magma_queue_t queue) {
            return [call, a = trial.arguments(), handle = magma_queue_get_cublas_handle(queue)](
                       const Places& p) { check_cublas(call(handle, a, p)); };
          }};
}

}  // namespace pumice::test
