// Beside other users of CUDA: their handles, registered pages, captures, contexts, forks and exit.
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <thread>
#include <vector>

#include "control/devices/cuda_libraries.hpp"
#include "control/devices/device.hpp"
#include "control/devices/driver.hpp"
#include "control/memory/memory.hpp"
#include "testing/unit/runtime/fixture.hpp"
#include "testing/unit/runtime/fresh_process.hpp"

namespace pumice::test {
namespace {

constexpr std::array<float, 2> kThreeFour{3, 4};

void hold_up(cudaStream_t stream) {
  const auto sleep = [](void* /*data*/) { std::this_thread::sleep_for(std::chrono::milliseconds(30)); };
  ASSERT_EQ(cudaLaunchHostFunc(stream, sleep, nullptr), cudaSuccess);
}

// Runs `body` while a stream that it knows nothing of is being captured.
void beside_a_capture(unsigned stream_flags, const std::function<void()>& body, int line = __builtin_LINE()) {
  cudaStream_t stream = nullptr;
  cudaGraph_t graph = nullptr;
  ASSERT_EQ(cudaStreamCreateWithFlags(&stream, stream_flags), cudaSuccess);
  ASSERT_EQ(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), cudaSuccess);
  body();
  EXPECT_EQ(cudaStreamEndCapture(stream, &graph), cudaSuccess) << "line " << line;
  cudaGraphDestroy(graph);
  cudaStreamDestroy(stream);
  cudaGetLastError();
}

class Neighbours : public RuntimeTest {
 protected:
  void SetUp() override {
    RuntimeTest::SetUp();
    if (!have_gpu()) GTEST_SKIP() << "no GPU";
    ASSERT_EQ(magma_smalloc(&device, 4), MAGMA_SUCCESS);
    ASSERT_EQ(magma_smalloc_pinned(&pinned, 4), MAGMA_SUCCESS);
    magma_ssetvector(2, kThreeFour.data(), 1, device, 1, queue);
    std::fill_n(pinned, 4, 0.0F);
  }

  void TearDown() override {
    magma_free(device);
    magma_free_pinned(pinned);
    RuntimeTest::TearDown();
  }

  // device[2] = device[0] * device[1]
  void multiply(magma_queue_t on) const {
    magma_sgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 1, device, 1, device + 1, 1, 0, device + 2, 1, on);
  }

  float* device = nullptr;
  float* pinned = nullptr;
};

TEST_F(Neighbours, AHandleLentToTwoQueuesWorksInEachOnesOrder) {
  cublasHandle_t handle = nullptr;
  ASSERT_EQ(cublasCreate(&handle), CUBLAS_STATUS_SUCCESS);
  std::array<cudaStream_t, 2> streams{};
  std::array<magma_queue_t, 2> queues{};
  for (size_t k = 0; k < 2; ++k) {
    ASSERT_EQ(cudaStreamCreateWithFlags(&streams[k], cudaStreamNonBlocking), cudaSuccess);
    magma_queue_create_from_cuda(0, streams[k], handle, nullptr, &queues[k]);
    magma_queue_set_math(queues[k], MagmaMathVendor);
  }
  const auto expect_square_in_order = [&](float factor) {
    pinned[0] = pinned[1] = factor;
    hold_up(streams[0]);
    magma_ssetvector_async(2, pinned, 1, device, 1, queues[0]);
    multiply(queues[0]);
    magma_sgetvector(1, device + 2, 1, pinned + 2, 1, queues[0]);
    EXPECT_EQ(pinned[2], factor * factor);
  };
  const auto bound_stream = [&] {
    cudaStream_t bound = nullptr;
    cublasGetStream(handle, &bound);
    return bound;
  };
  expect_square_in_order(5);
  expect_square_in_order(6);  // the first may have waited, to load its kernel
  EXPECT_EQ(bound_stream(), streams[1]);
  magma_queue_destroy(queues[1]);
  cudaStreamDestroy(streams[1]);
  expect_square_in_order(7);
  EXPECT_EQ(magma_queue_get_cublas_handle(queues[0]), handle);
  EXPECT_EQ(bound_stream(), streams[0]);
  magma_queue_destroy(queues[0]);
  cublasDestroy(handle);
  cudaStreamDestroy(streams[0]);
}

TEST_F(Neighbours, AQueueOnTheLegacyStreamLeavesACaptureWhole) {
  magma_queue_t legacy = nullptr;
  magma_queue_create_from_cuda(0, cudaStreamLegacy, nullptr, nullptr, &legacy);
  beside_a_capture(cudaStreamDefault, [&] {
    EXPECT_EQ(magma_snrm2_async(2, device, 1, pinned, legacy), MAGMA_ERR_NOT_SUPPORTED);
  });
  EXPECT_EQ(magma_snrm2(2, device, 1, legacy), 5);
  magma_queue_destroy(legacy);
}

TEST_F(Neighbours, AQueueOnThePerThreadStreamKeepsItsOrderAcrossThreads) {
  magma_queue_t shared = nullptr;
  magma_queue_create_from_cuda(0, cudaStreamPerThread, nullptr, nullptr, &shared);
  for (const float norm : {10.0F, 20.0F}) {  // the first round may wait, to load its kernels
    hold_up(cudaStreamPerThread);
    magma_sscal(2, 2, device, 1, shared);
    std::thread([&] { EXPECT_EQ(magma_snrm2(2, device, 1, shared), norm); }).join();
  }
  hold_up(cudaStreamPerThread);
  magma_sgetvector_async(1, device, 1, pinned, 1, shared);
  std::thread([&] { magma_queue_sync(shared); }).join();
  EXPECT_EQ(*pinned, 12);
  hold_up(cudaStreamPerThread);
  magma_sscal(2, 2, device, 1, shared);
  std::thread([&] { magma_sgetvector(1, device, 1, pinned, 1, shared); }).join();
  EXPECT_EQ(*pinned, 24);
  magma_queue_destroy(shared);
}

TEST_F(Neighbours, AQueuesHandleHasNoneOfAnEarlierQueuesSettings) {
  cublasHandle_t earlier = magma_queue_get_cublas_handle(queue);
  cublasSetPointerMode(earlier, CUBLAS_POINTER_MODE_DEVICE);
  cublasSetMathMode(earlier, CUBLAS_TF32_TENSOR_OP_MATH);
  magma_queue_destroy(queue);
  magma_queue_create(0, &queue);
  multiply(queue);
  EXPECT_EQ(magma_snrm2(1, device + 2, 1, queue), 12);
  cublasMath_t math = CUBLAS_TF32_TENSOR_OP_MATH;
  cublasGetMathMode(magma_queue_get_cublas_handle(queue), &math);
  EXPECT_EQ(math, CUBLAS_DEFAULT_MATH);
}

TEST_F(Neighbours, AnArrayIsPinnedOnlyIfAllOfItIsRegistered) {
  constexpr magma_int_t kSide = 2048;
  constexpr magma_int_t kCount = kSide * kSide;
  constexpr size_t kBytes = kCount * sizeof(float);
  const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  const std::unique_ptr<float, void (*)(void*)> array(static_cast<float*>(std::aligned_alloc(page, kBytes)),
                                                      std::free);
  const Buffer copy = make_buffer(MemoryKind::kDevice, kBytes);
  auto* on_device = reinterpret_cast<float*>(copy.get());
  auto* start = reinterpret_cast<char*>(array.get());
  const std::array<std::pair<char*, size_t>, 3> parts{
      {{start, page}, {start + kBytes - page, page}, {start + page, kBytes - (2 * page)}}};
  magma_queue_set_route(queue, MagmaRouteGPU);
  for (const auto& [part, bytes] : parts) {
    ASSERT_EQ(cudaHostRegister(part, bytes, cudaHostRegisterDefault), cudaSuccess);
    EXPECT_EQ(locate(start, kBytes).residency, bytes == page ? Residency::kHost : Residency::kPinned);
    std::fill_n(array.get(), kCount, 1.0F);
    EXPECT_EQ(magma_snrm2(kCount, array.get(), 1, queue), kSide);
    magma_ssetvector_async(kCount, array.get(), 1, on_device, 1, queue);
    EXPECT_EQ(magma_memset_async(start, 0, kBytes, queue), MAGMA_SUCCESS);
    EXPECT_EQ(magma_snrm2(kCount, array.get(), 1, queue), 0);
    magma_sgetvector(kCount, on_device, 1, array.get(), 1, queue);
    EXPECT_EQ(std::count(array.get(), array.get() + kCount, 1.0F), kCount);
  }
  for (const auto& part : parts) cudaHostUnregister(part.first);
}

TEST_F(Neighbours, AnAllocationOfPinnedMemoryIsOneMapping) {
  const Location location = locate(pinned + 1, 3 * sizeof(float));
  EXPECT_EQ(location.residency, Residency::kPinned);
  EXPECT_FALSE(location.partly_pinned);
}

TEST_F(Neighbours, LargeCopiesOfOrdinaryMemoryKeepTheirGapsAndTheirPlaceInTheQueue) {
  for (const auto& [m, n] : {std::pair<magma_int_t, magma_int_t>{3001, 4003}, {1, 600001}, {3000001, 2}}) {
    const magma_int_t ld = m + 1;
    std::vector<float> source(static_cast<size_t>(ld) * n);
    for (size_t k = 0; k < source.size(); ++k)
      source[k] = k % ld < static_cast<size_t>(m) ? static_cast<float>(k) : -1;
    const Buffer buffer = make_buffer(MemoryKind::kDevice, 2 * source.size() * sizeof(float));
    auto* matrix = reinterpret_cast<float*>(buffer.get());
    hold_up(magma_queue_get_cuda_stream(queue));
    EXPECT_EQ(magma_memset_async(matrix, 0, source.size() * sizeof(float), queue), MAGMA_SUCCESS);
    magma_ssetmatrix(m, n, source.data(), ld, matrix, ld + 1, queue);
    std::vector<float> back(source.size(), -1);
    magma_sgetmatrix(m, n, matrix, ld + 1, back.data(), ld, queue);
    EXPECT_TRUE(back == source) << m << " by " << n;
  }
}

TEST_F(Neighbours, TheNullQueuesFirstCallsLeaveACaptureWhole) {
  in_fresh_process([&] {
    beside_a_capture(cudaStreamNonBlocking, [&] { EXPECT_EQ(magma_snrm2(2, device, 1, nullptr), 5); });
    beside_a_capture(cudaStreamNonBlocking, [&] { multiply(nullptr); });
    EXPECT_EQ(magma_snrm2(1, device + 2, 1, nullptr), 12);
  });
}

TEST_F(Neighbours, AQueuesWholeLifeLeavesACaptureWhole) {
  const std::vector<float> ones(size_t{1} << 22, 1);
  for (const unsigned flags : {cudaStreamDefault, cudaStreamNonBlocking}) {
    magma_queue_t other = nullptr;
    float* vector = nullptr;
    beside_a_capture(flags, [&] { magma_queue_create(0, &other); });
    beside_a_capture(flags, [&] { EXPECT_EQ(magma_smalloc(&vector, ones.size()), MAGMA_SUCCESS); });
    beside_a_capture(flags, [&] { magma_ssetvector(1 << 10, ones.data(), 1, vector, 1, other); });
    beside_a_capture(flags, [&] { magma_ssetvector(1 << 22, ones.data(), 1, vector, 1, other); });
    beside_a_capture(flags, [&] { EXPECT_GT(magma_mem_size(other), 0U); });
    beside_a_capture(flags, [&] { multiply(other); });
    beside_a_capture(flags, [&] { EXPECT_EQ(magma_snrm2(1, device + 2, 1, other), 12); });
    magma_queue_set_route(other, MagmaRouteGPU);
    beside_a_capture(flags, [&] { EXPECT_EQ(magma_snrm2(1 << 22, ones.data(), 1, other), 1 << 11); });
    beside_a_capture(flags, [&] { EXPECT_EQ(magma_free(vector), MAGMA_SUCCESS); });
    beside_a_capture(flags, [&] { magma_queue_destroy(other); });
    EXPECT_TRUE(reported(MAGMA_SUCCESS)) << "stream flags " << flags;
  }
}

TEST_F(Neighbours, ManagedMemoryAndTheLastFinalizeLeaveACaptureWhole) {
  void* managed = nullptr;
  ASSERT_EQ(cudaMallocManaged(&managed, sizeof(float)), cudaSuccess);
  *static_cast<float*>(managed) = 2;
  beside_a_capture(cudaStreamDefault,
                   [&] { EXPECT_EQ(magma_snrm2(1, static_cast<float*>(managed), 1, queue), 2); });
  cudaFree(managed);
  EXPECT_EQ(magma_snrm2(2, device, 1, nullptr), 5);
  beside_a_capture(cudaStreamDefault, [&] { EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS); });
  magma_init();
}

TEST_F(Neighbours, TheCpuFollowsTheNullQueueWhileAnotherStreamIsCaptured) {
  hold_up(nullptr);
  magma_sgetvector_async(2, device, 1, pinned, 1, nullptr);
  beside_a_capture(cudaStreamDefault, [&] { EXPECT_EQ(magma_snrm2(2, pinned, 1, queue), 5); });
  EXPECT_EQ(magma_queue_last_route(queue), MagmaRouteCPU);
}

TEST_F(Neighbours, MemoryAllocatedInsideACaptureIsDeviceMemory) {
  cudaStream_t stream = magma_queue_get_cuda_stream(queue);
  ASSERT_EQ(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), cudaSuccess);
  void* memory = nullptr;
  EXPECT_EQ(cudaMallocAsync(&memory, 4 * sizeof(float), stream), cudaSuccess);
  auto* temporary = static_cast<float*>(memory);
  EXPECT_EQ(magma_memset_async(temporary, 0, 4 * sizeof(float), queue), MAGMA_SUCCESS);
  magma_scopyvector_async(2, device, 1, temporary, 1, queue);
  magma_sscal(3, 2, temporary, 1, queue);
  EXPECT_EQ(magma_snrm2_async(3, temporary, 1, temporary + 3, queue), MAGMA_SUCCESS);
  magma_sgetvector_async(1, temporary + 3, 1, pinned, 1, queue);
  cudaFreeAsync(memory, stream);
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t executable = nullptr;
  ASSERT_EQ(cudaStreamEndCapture(stream, &graph), cudaSuccess);
  ASSERT_EQ(cudaGraphInstantiateWithFlags(&executable, graph, 0), cudaSuccess);
  EXPECT_EQ(cudaGraphLaunch(executable, stream), cudaSuccess);
  magma_queue_sync(queue);
  EXPECT_EQ(*pinned, 10);
  cudaGraphExecDestroy(executable);
  cudaGraphDestroy(graph);
}

// What a call does to use another GPU than the first, from a thread that chose none.
TEST_F(Neighbours, AVisitToADeviceLeavesTheThreadWithoutAContext) {
  std::thread([&] {
    int found = 0;
    driver().visit_device(0);
    EXPECT_EQ(libcuda().device_of_context(&found), CUDA_SUCCESS);
    EXPECT_EQ(magma_snrm2(2, device, 1, queue), 5);
    driver().end_visit();
    EXPECT_EQ(current_device(), 0);
    EXPECT_EQ(libcuda().device_of_context(&found), CUDA_ERROR_INVALID_CONTEXT);
  }).join();
}

// These start before the library has.
class FirstCalls : public ::testing::Test {
 protected:
  static void with_gpu(const std::function<void()>& body) {
    int gpus = 0;
    if (cudaGetDeviceCount(&gpus) != cudaSuccess || gpus == 0) GTEST_SKIP() << "no GPU";
    in_fresh_process(body);
  }
};

TEST_F(FirstCalls, HostWorkOnTheNullQueueMakesNoContext) {
  with_gpu([] {
    std::array<float, 2> copy{};
    EXPECT_EQ(magma_init(), MAGMA_SUCCESS);
    magma_scopyvector(2, kThreeFour.data(), 1, copy.data(), 1, nullptr);
    magma_sscal(2, 2, copy.data(), 1, nullptr);
    EXPECT_EQ(magma_snrm2(2, copy.data(), 1, nullptr), 10);
    EXPECT_EQ(magma_is_devptr(copy.data()), 0);
    magma_sgemv(MagmaNoTrans, 1, 1, 1, kThreeFour.data(), 1, copy.data(), 1, 0, &copy[1], 1, nullptr);
    EXPECT_EQ(copy[1], 18);
    magma_queue_sync(nullptr);
    EXPECT_GT(magma_getdevice_arch(), 0);
    EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);
    EXPECT_FALSE(driver().has_context(0));
  });
}

TEST_F(FirstCalls, TheChildOfAProcessThatUsedOnlyCudaTakesAHostNorm) {
  with_gpu([] {
    ASSERT_EQ(cudaFree(nullptr), cudaSuccess);
    const pid_t child = fork();
    if (child == 0) {
      alarm(30);
      _exit(magma_init() == MAGMA_SUCCESS && magma_snrm2(2, kThreeFour.data(), 1, nullptr) == 5 ? 0 : 1);
    }
    int status = -1;
    ASSERT_EQ(waitpid(child, &status, 0), child);
    EXPECT_EQ(status, 0);
  });
}

TEST_F(FirstCalls, TheLibraryStartsAfreshAfterADeviceReset) {
  with_gpu([] {
    magma_init();
    magma_queue_t survivor = nullptr;
    magma_queue_create(0, &survivor);
    for (int round = 0; round < 2; ++round) {
      magma_queue_t queue = nullptr;
      float* device = nullptr;
      magma_queue_create(0, &queue);
      magma_smalloc(&device, 3);
      for (magma_queue_t on : {queue, magma_default_queue(0)}) {
        magma_ssetvector(2, kThreeFour.data(), 1, device, 1, on);
        magma_sgemv(MagmaNoTrans, 1, 1, 1, device, 1, device + 1, 1, 0, device + 2, 1, on);
        EXPECT_EQ(magma_snrm2(3, device, 1, on), 13);
      }
      magma_queue_destroy(queue);
      EXPECT_EQ(cudaDeviceReset(), cudaSuccess);
    }
    magma_queue_destroy(survivor);
    EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);
    EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS);
  });
}

// Of a host matrix that the size rule would send to the GPU.
bool squares_a_large_matrix(magma_queue_t queue) {
  constexpr magma_int_t kOrder = 512;
  const std::vector<float> ones(size_t{kOrder} * kOrder, 1);
  std::vector<float> square(ones.size());
  magma_sgemm(MagmaNoTrans, MagmaNoTrans, kOrder, kOrder, kOrder, 1, ones.data(), kOrder, ones.data(), kOrder,
              0, square.data(), kOrder, queue);
  return square.back() == kOrder;
}

// Made before CUDA starts, so destroyed after it has shut down.
struct Late {
  magma_queue_t queue = nullptr;
  magma_event_t event = nullptr;
  float* device = nullptr;
  float* pinned = nullptr;

  ~Late() {
    if (queue == nullptr) return;
    const bool computes = magma_snrm2(2, kThreeFour.data(), 1, queue) == 5 && squares_a_large_matrix(queue) &&
                          squares_a_large_matrix(nullptr);
    magma_event_destroy(event);
    magma_queue_sync(queue);
    magma_queue_destroy(queue);
    const bool releases = magma_free(device) == MAGMA_SUCCESS && magma_free_pinned(pinned) == MAGMA_SUCCESS &&
                          magma_finalize() == MAGMA_SUCCESS && magma_get_last_error() == MAGMA_SUCCESS;
    if (!computes || !releases) _exit(2);
  }
} late;

TEST_F(FirstCalls, AStaticDestructorMayReleaseEverything) {
  with_gpu([] {
    magma_init();
    magma_queue_create(0, &late.queue);
    magma_event_create(&late.event);
    magma_smalloc(&late.device, 1);
    magma_smalloc_pinned(&late.pinned, 1);
    for (magma_queue_t queue : {late.queue, magma_default_queue(0)}) {
      EXPECT_NE(magma_queue_get_cublas_handle(queue), nullptr);
      magma_ssetvector(1, kThreeFour.data(), 1, late.device, 1, queue);
      EXPECT_EQ(magma_snrm2(1, late.device, 1, queue), 3);
    }
  });
}

}  // namespace
}  // namespace pumice::test
