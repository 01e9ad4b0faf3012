// The run time beside the caller's own CUDA: residency, lent streams and handles, graph capture and faults.
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cmath>
#include <thread>

#include "control/devices/device.hpp"
#include "control/errors/cuda_status.hpp"
#include "control/memory/scratch.hpp"
#include "testing/support/graph.hpp"
#include "testing/unit/runtime/fixture.hpp"

namespace pumice::test {
namespace {

TEST(CudaStatus, AGpuOutsideTheBuildsTargetsGetsAdvice) {
  for (const cudaError_t status : {cudaErrorNoKernelImageForDevice, cudaErrorUnsupportedPtxVersion}) {
    const Error error = thrown_by([&] { pumice::check_cuda(status, "launch"); });
    EXPECT_EQ(error.code(), MAGMA_ERR_NOT_SUPPORTED);
    EXPECT_TRUE(mentions(error.what(), "GPU_TARGET")) << error.what();
  }
}

TEST(CudaStatus, NoFailureIsDropped) {
  EXPECT_EQ(thrown_by([] { pumice::check_cuda(cudaErrorMemoryAllocation, ""); }).code(),
            MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_EQ(thrown_by([] { pumice::check_cuda(cudaErrorIllegalAddress, ""); }).code(), MAGMA_ERR_UNKNOWN);
  EXPECT_EQ(thrown_by([] { pumice::check_cublas(CUBLAS_STATUS_ALLOC_FAILED, ""); }).code(),
            MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_EQ(thrown_by([] { pumice::check_cublas(CUBLAS_STATUS_EXECUTION_FAILED, ""); }).code(),
            MAGMA_ERR_UNKNOWN);
  EXPECT_EQ(thrown_by([] { pumice::check_cublas(CUBLAS_STATUS_SUCCESS, ""); }).code(), MAGMA_SUCCESS);
}

// {3, 4} in host, pinned and device memory. The last two have room for a result after them.
class Interop : public RuntimeTest {
 protected:
  void SetUp() override {
    RuntimeTest::SetUp();
    if (!have_gpu()) GTEST_SKIP() << "no GPU";
    ASSERT_EQ(magma_smalloc(&device, 4), MAGMA_SUCCESS);
    ASSERT_EQ(magma_smalloc_pinned(&pinned, 4), MAGMA_SUCCESS);
    magma_ssetvector(4, host.data(), 1, device, 1, queue);
    magma_scopyvector(4, host.data(), 1, pinned, 1, queue);
  }

  void TearDown() override {
    magma_free(device);
    magma_free_pinned(pinned);
    RuntimeTest::TearDown();
  }

  // Captures what `body` enqueues, and runs that once.
  template <class Body>
  void capture_and_replay(const Body& body) {
    const Graph graph(queue, body);
    graph.replay();
    magma_queue_sync(queue);
  }

  const std::array<float, 4> host{3, 4, -1, -1};
  float* device = nullptr;
  float* pinned = nullptr;
};

TEST_F(Interop, EachKindOfMemoryIsRecognisedFromAnyThread) {
  std::thread([&] {
    EXPECT_EQ(locate(pinned + 1).residency, Residency::kPinned);
    EXPECT_EQ(locate(device + 1).residency, Residency::kDevice);
    EXPECT_EQ(locate(host.data()).residency, Residency::kHost);
  }).join();
}

TEST_F(Interop, ManagedMemoryRunsWhereItWasLastPrefetched) {
  void* memory = nullptr;
  ASSERT_EQ(cudaMallocManaged(&memory, sizeof host), cudaSuccess);
  auto* managed = static_cast<float*>(memory);
  magma_scopyvector(4, host.data(), 1, managed, 1, queue);
  EXPECT_EQ(magma_snrm2(2, managed, 1, queue), 5);
  EXPECT_EQ(magma_queue_last_route(queue), MagmaRouteGPU);
  for (const bool to_host : {true, false}) {
#if CUDART_VERSION >= 13000
    const cudaMemLocation target{to_host ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice, 0};
    ASSERT_EQ(cudaMemPrefetchAsync(managed, sizeof host, target, 0, nullptr), cudaSuccess);
#else
    ASSERT_EQ(cudaMemPrefetchAsync(managed, sizeof host, to_host ? cudaCpuDeviceId : 0, nullptr),
              cudaSuccess);
#endif
    magma_queue_sync(nullptr);
    EXPECT_EQ(magma_snrm2(1, managed + 1, 1, queue), 4);
    EXPECT_EQ(magma_queue_last_route(queue), to_host ? MagmaRouteCPU : MagmaRouteGPU);
  }
  cudaFree(memory);
}

TEST_F(Interop, TheCpuWaitsForWorkThatTheCallerPutOnTheStream) {
  const auto write_late = [](void* first) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    *static_cast<float*>(first) = 0;
  };
  ASSERT_EQ(cudaLaunchHostFunc(magma_queue_get_cuda_stream(queue), write_late, pinned), cudaSuccess);
  EXPECT_EQ(magma_snrm2(2, pinned, 1, queue), 4);
  EXPECT_EQ(magma_queue_last_route(queue), MagmaRouteCPU);
}

TEST_F(Interop, ALentStreamAndHandleStayTheCallers) {
  cudaStream_t stream = nullptr;
  cublasHandle_t handle = nullptr;
  ASSERT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
  ASSERT_EQ(cublasCreate(&handle), CUBLAS_STATUS_SUCCESS);
  cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
  magma_queue_t borrowing = nullptr;
  magma_queue_create_from_cuda(0, stream, handle, nullptr, &borrowing);
  EXPECT_EQ(magma_queue_get_cuda_stream(borrowing), stream);
  EXPECT_EQ(magma_queue_get_cublas_handle(borrowing), handle);
  magma_queue_set_math(borrowing, MagmaMathVendor);
  magma_sgemv(MagmaNoTrans, 1, 1, 2, device, 1, device + 1, 1, 0, device + 2, 1, borrowing);
  EXPECT_EQ(magma_snrm2(1, device + 2, 1, borrowing), 24);
  magma_queue_destroy(borrowing);

  cublasPointerMode_t mode = CUBLAS_POINTER_MODE_HOST;
  cudaStream_t bound = nullptr;
  cublasGetPointerMode(handle, &mode);
  cublasGetStream(handle, &bound);
  EXPECT_EQ(mode, CUBLAS_POINTER_MODE_DEVICE);
  EXPECT_EQ(bound, stream);
  EXPECT_EQ(cublasDestroy(handle), CUBLAS_STATUS_SUCCESS);
  EXPECT_EQ(cudaStreamDestroy(stream), cudaSuccess);
}

TEST_F(Interop, WhatCannotBeCapturedIsRefusedAndTheCaptureSurvives) {
  capture_and_replay([&] {
    EXPECT_TRUE(std::isnan(magma_snrm2(2, device, 1, queue)));
    EXPECT_TRUE(reported(MAGMA_ERR_NOT_SUPPORTED));
    EXPECT_EQ(magma_snrm2_async(2, host.data(), 1, pinned + 2, queue), MAGMA_ERR_NOT_SUPPORTED);
    magma_queue_sync(queue);
    EXPECT_TRUE(reported(MAGMA_ERR_NOT_SUPPORTED));
    magma_queue_destroy(queue);
    EXPECT_TRUE(reported(MAGMA_ERR_NOT_SUPPORTED));
    EXPECT_EQ(magma_snrm2_async(2, pinned, 1, pinned + 2, queue), MAGMA_SUCCESS);
    EXPECT_EQ(magma_snrm2_async(0, nullptr, 1, pinned + 3, queue), MAGMA_SUCCESS);
    EXPECT_EQ(pinned[3], -1);
  });
  EXPECT_EQ(pinned[2], 5);
  EXPECT_EQ(pinned[3], 0);
}

using InteropFault = Interop;

TEST_F(InteropFault, RunningOutOfDeviceMemoryLeavesTheQueueWorking) {
  constexpr size_t kPetabyte = size_t{1} << 50;
  void* pointer = nullptr;
  EXPECT_EQ(magma_malloc(&pointer, kPetabyte), MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_EQ(thrown_by([&] { Scratch(*queue).take<char>(kPetabyte); }).code(), MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_EQ(cudaPeekAtLastError(), cudaSuccess);
  EXPECT_EQ(magma_snrm2(2, device, 1, queue), 5);
}

TEST_F(InteropFault, TheNullQueueIsRefusedDuringACaptureWhichSurvives) {
  capture_and_replay([&] {
    EXPECT_EQ(magma_memset_async(device, 0, sizeof(float), nullptr), MAGMA_ERR_NOT_SUPPORTED);
    EXPECT_EQ(magma_snrm2_async(2, device, 1, pinned + 2, queue), MAGMA_SUCCESS);
  });
  EXPECT_EQ(pinned[2], 5);
}

TEST_F(InteropFault, AnOldCudaErrorOfTheCallersDoesNotFailACall) {
  EXPECT_NE(cudaSetDevice(-1), cudaSuccess);
  EXPECT_EQ(magma_snrm2(2, device, 1, queue), 5);
  cudaGetLastError();
}

// A length far beyond the vector makes the kernel fault. Returns the first step that went unreported, or 0.
int break_the_context(const float* device, float* pinned, magma_queue_t queue) {
  const auto failed = [](float norm) { return std::isnan(norm) && magma_get_last_error() != MAGMA_SUCCESS; };
  if (magma_snrm2(2, device, 1, queue) != 5) return 1;
  if (!failed(magma_snrm2(1 << 16, device, 1 << 28, queue))) return 2;
  if (!failed(magma_snrm2(2, device, 1, queue))) return 3;
  if (magma_snrm2_async(2, device, 1, pinned, queue) == MAGMA_SUCCESS) return 4;
  magma_queue_t fresh = nullptr;
  magma_queue_create(0, &fresh);
  if (fresh != nullptr && !failed(magma_snrm2(2, device, 1, fresh))) return 5;
  magma_get_last_error();
  magma_queue_destroy(queue);
  if (magma_get_last_error() == MAGMA_SUCCESS) return 6;
  magma_finalize();
  return 0;
}

TEST_F(InteropFault, ABrokenContextGivesErrorsAndNeitherAHangNorAStaleNumber) {
  // A fresh process, since a context cannot be mended.
  ::testing::GTEST_FLAG(death_test_style) = "threadsafe";
  EXPECT_EXIT((alarm(30), _exit(break_the_context(device, pinned, queue))), ::testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace pumice::test
