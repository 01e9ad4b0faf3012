// The routing thresholds. A line `NAME = value` in make.inc overrides one; `make tune` measures them at a
// site. These defaults are estimates. Only control/routing.cpp includes this file, so a change rebuilds one
// object.
#pragma once

// Below this, one thread: about the bytes a core reduces in the few microseconds that waking a team takes.
#ifndef PUMICE_OPENMP_MIN_BYTES
#define PUMICE_OPENMP_MIN_BYTES 262144
#endif

// Each thread of a team gets at least this much.
#ifndef PUMICE_BYTES_PER_THREAD
#define PUMICE_BYTES_PER_THREAD 65536
#endif

// Pinned data goes to the GPU from this size, where the bus has made up for the launch...
#ifndef PUMICE_PINNED_GPU_MIN_BYTES
#define PUMICE_PINNED_GPU_MIN_BYTES 2097152
#endif

// ...unless the host has more threads than this, which together read faster than the bus.
#ifndef PUMICE_PINNED_GPU_MAX_THREADS
#define PUMICE_PINNED_GPU_MAX_THREADS 2
#endif
