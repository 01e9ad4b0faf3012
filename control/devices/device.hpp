// The GPUs this process can use, and the calling thread's current one.
#pragma once

#include <cstddef>

#include "control/memory/residency.hpp"

namespace pumice {

// 0 without CUDA, a driver or a card, and in the child of a process that had already used CUDA.
int gpu_count();
inline bool has_gpu() { return gpu_count() > 0; }
// Without a GPU the host is the one device.
inline int device_count() { return has_gpu() ? gpu_count() : 1; }

// True in that child. The GPU memory and streams it inherited cannot be used, or freed.
bool gpu_lost_in_fork();

// For its lifetime, the GPU memory and the handles that the thread releases are only forgotten. They went
// with their context, and their addresses may be another owner's by now.
class ContextIsGone {
 public:
  ContextIsGone();
  ~ContextIsGone();
  ContextIsGone(const ContextIsGone&) = delete;
  ContextIsGone& operator=(const ContextIsGone&) = delete;
};

// In that scope, or in that child.
bool gpu_resources_are_gone();

inline constexpr int kMaxDevices = 64;

void require_device(long long device, int argument);
int current_device();
void set_current_device(int device);
// 900 for sm_90; 0 for the host.
int current_architecture();
std::size_t free_bytes(int device);

// Makes a device current for its lifetime.
class DeviceGuard {
 public:
  explicit DeviceGuard(int device);
  ~DeviceGuard();
  DeviceGuard(const DeviceGuard&) = delete;
  DeviceGuard& operator=(const DeviceGuard&) = delete;

 private:
  int restore_ = kNoDevice;
};

// For its lifetime the thread may allocate and wait. Otherwise that would spoil any capture in CUDA's global
// mode, even one of another thread and stream. Only where has_gpu().
class BesideCaptures {
 public:
  static constexpr int kRelaxed = 2;

  BesideCaptures();
  ~BesideCaptures();
  BesideCaptures(const BesideCaptures&) = delete;
  BesideCaptures& operator=(const BesideCaptures&) = delete;

 private:
  int restore_;
};

}  // namespace pumice
