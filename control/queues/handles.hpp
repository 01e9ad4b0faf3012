// CUDA's streams and cuBLAS's handles, without their headers.
#pragma once

#include <memory>
#include <mutex>

#include "pumice_types.h"

namespace pumice {

using Stream = CUstream_st*;
using CublasHandle = cublasContext*;

struct HandleDeleter {
  void operator()(Stream stream) const noexcept;
  void operator()(CublasHandle handle) const noexcept;
};

using OwnedStream = std::unique_ptr<CUstream_st, HandleDeleter>;
using OwnedCublas = std::unique_ptr<cublasContext, HandleDeleter>;

// Held while a handle that several queues may share is bound or used.
std::recursive_mutex& mutex_of(CublasHandle handle);

}  // namespace pumice
