#include "control/devices/device.hpp"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>

#include "control/devices/driver.hpp"
#include "control/errors/error.hpp"

namespace pumice {
namespace {

// In DeviceGuard: the thread had no context, and making its device current again would make one.
constexpr int kNoContext = kNoDevice - 1;

constexpr int kNotCounted = Driver::kLostInFork - 1;
std::atomic<int> counted_gpus{kNotCounted};

// Or Driver::kLostInFork. Threads that race here find the same number.
int count_once() {
  if (const int count = counted_gpus.load(std::memory_order_acquire); count != kNotCounted) return count;
  return counted_gpus = built_driver() != nullptr ? std::min(driver().count_gpus(), kMaxDevices) : 0;
}

// CUDA does not survive fork, and a call into it could wait for a lock that a thread of the parent held.
[[gnu::constructor]] void watch_for_fork() {
  pthread_atfork(nullptr, nullptr, [] {
    if (counted_gpus > 0) counted_gpus = Driver::kLostInFork;
  });
}

}  // namespace

int gpu_count() { return std::max(count_once(), 0); }

bool gpu_lost_in_fork() { return count_once() == Driver::kLostInFork; }

int current_device() { return has_gpu() ? driver().current_device() : 0; }

Capacity capacity_of(int device) {
  if (!has_gpu()) {
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    return {page * sysconf(_SC_AVPHYS_PAGES), page * sysconf(_SC_PHYS_PAGES)};
  }
  const DeviceGuard guard(device);
  return driver().capacity();
}

DeviceGuard::DeviceGuard(int device) {
  if (gpu_count() <= 1) return;
  const int current = driver().current_device();
  if (current == device) return;
  if (driver().has_context(current)) {
    driver().set_device(device);
    restore_ = current;
  } else {
    driver().visit_device(device);
    restore_ = kNoContext;
  }
}

DeviceGuard::~DeviceGuard() {
  if (restore_ == kNoDevice) return;
  cleaning_up([&] { restore_ == kNoContext ? driver().end_visit() : driver().set_device(restore_); });
}

BesideCaptures::BesideCaptures() : restore_(driver().exchange_capture_mode(kRelaxed)) {}

BesideCaptures::~BesideCaptures() { driver().exchange_capture_mode(restore_); }

}  // namespace pumice
