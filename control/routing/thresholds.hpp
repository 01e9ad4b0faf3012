// The routing thresholds. A line `NAME = value` in make.inc overrides one; `make tune` measures them at a
// site. These defaults are where the routes' times for snrm2 cross in that sweep, on an H200 beside 16 Xeon
// cores. Only control/routing/routing.cpp includes this file, so a change rebuilds one object.
#pragma once

// Below this, one thread. At this size two threads are as fast as one.
#ifndef PUMICE_OPENMP_MIN_BYTES
#define PUMICE_OPENMP_MIN_BYTES 262144
#endif

// A team is all the available threads, and starts only if each gets this much. Waking 16 takes as long as one
// thread needs for 1 MiB.
#ifndef PUMICE_BYTES_PER_THREAD
#define PUMICE_BYTES_PER_THREAD 65536
#endif

// Pinned data goes to the GPU from this size times the square of the thread count. The GPU overtakes one
// thread at 2 to 4 MiB, and two at 16 MiB...
#ifndef PUMICE_PINNED_GPU_MIN_BYTES
#define PUMICE_PINNED_GPU_MIN_BYTES 4194304
#endif

// ...unless the host has more threads than this, which read about as fast as the bus, or faster.
#ifndef PUMICE_PINNED_GPU_MAX_THREADS
#define PUMICE_PINNED_GPU_MAX_THREADS 2
#endif

// Real matrices in host memory are copied to the GPU and back from these orders on. They are where the two
// processors' times cross in double precision, on an H100 beside 16 Xeon threads. By gemm, for
// BLAS 3 and the solves that take factors:
#ifndef PUMICE_PRODUCT_GPU_MIN_ORDER
#define PUMICE_PRODUCT_GPU_MIN_ORDER 416
#endif

// By getrf:
#ifndef PUMICE_LU_GPU_MIN_ORDER
#define PUMICE_LU_GPU_MIN_ORDER 256
#endif

// By potrf:
#ifndef PUMICE_CHOLESKY_GPU_MIN_ORDER
#define PUMICE_CHOLESKY_GPU_MIN_ORDER 288
#endif

// By geqrf:
#ifndef PUMICE_QR_GPU_MIN_ORDER
#define PUMICE_QR_GPU_MIN_ORDER 224
#endif

// By syevd:
#ifndef PUMICE_EIGEN_GPU_MIN_ORDER
#define PUMICE_EIGEN_GPU_MIN_ORDER 144
#endif
