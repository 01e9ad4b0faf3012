// CUDA's streams and events and cuBLAS's handles, without their headers.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>

#include "pumice_types.h"

namespace pumice {

using Stream = CUstream_st*;
using CublasHandle = cublasContext*;

// cudaStreamLegacy and cudaStreamPerThread.
inline Stream legacy_stream() { return reinterpret_cast<Stream>(std::uintptr_t{1}); }
inline Stream per_thread_stream() { return reinterpret_cast<Stream>(std::uintptr_t{2}); }

struct HandleDeleter {
  void operator()(magma_event_t event) const noexcept;
  void operator()(Stream stream) const noexcept;
  void operator()(CublasHandle handle) const noexcept;
};

using OwnedStream = std::unique_ptr<CUstream_st, HandleDeleter>;
using OwnedEvent = std::unique_ptr<CUevent_st, HandleDeleter>;
using OwnedCublas = std::unique_ptr<cublasContext, HandleDeleter>;

// Held while a handle that several queues may share is bound or used.
std::recursive_mutex& mutex_of(CublasHandle handle);

}  // namespace pumice
