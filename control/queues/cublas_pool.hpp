// The cuBLAS handles of destroyed queues. Destroying a handle waits for the whole device, which invalidates
// any graph capture on it; so the next queue gets the handle, and the last magma_finalize destroys it.
#pragma once

#include "control/queues/handles.hpp"

namespace pumice {

// With the device current. A pooled handle, or else a new one.
OwnedCublas take_cublas(int device);
// Its work must have finished.
void pool_cublas(int device, OwnedCublas handle);
void empty_cublas_pool(int device);

}  // namespace pumice
