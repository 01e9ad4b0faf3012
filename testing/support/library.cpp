#include "testing/support/library.hpp"

#include <algorithm>
#include <stdexcept>

#include "testing/support/gpu.hpp"
#include "testing/support/text.hpp"
#include "testing/support/threads.hpp"

namespace pumice::test {

void check_status(magma_int_t status, const char* what) {
  if (status == MAGMA_SUCCESS) return;
  magma_get_last_error();  // so that the next case does not fail of it too
  throw std::runtime_error(
      format("%s: %s (%s)", what, magma_strerror(status), magma_get_last_error_message()));
}

void check_last_error() { check_status(magma_get_last_error(), "the library reports"); }

Library::Library(magma_device_t device) {
  check_status(magma_init(), "magma_init");
  magma_queue_create(device, &queue_);
  if (queue_ != nullptr) return;
  const magma_int_t status = magma_get_last_error();
  magma_finalize();
  check_status(status, "creating a queue");
}

Library::~Library() {
  magma_queue_destroy(queue_);
  magma_finalize();
}

bool has_gpu() { return magma_getdevice_arch() > 0; }

std::string name(magma_norm_t norm) {
  return std::string(
      split(kNormNames, '|').at(std::find(kNorms.begin(), kNorms.end(), norm) - kNorms.begin()));
}

std::string last_route(magma_queue_t queue) {
  return magma_queue_last_route(queue) == MagmaRouteGPU ? "gpu" : "cpu";
}

std::string describe_machine() {
  return format("%s, %d threads, %s", has_gpu() ? gpu_name().c_str() : "no GPU", host_threads(),
                host_blas_name().c_str());
}

}  // namespace pumice::test
