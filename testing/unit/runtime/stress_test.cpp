// Threads, fork and long runs, on real reductions. Without a GPU, "device" data is in host memory.
#include <malloc.h>
#include <omp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <thread>
#include <vector>

#include "control/memory/memory.hpp"
#include "testing/unit/runtime/fixture.hpp"
#include "testing/unit/support/gpu_share.hpp"

namespace pumice::test {
namespace {

constexpr int kThreads = 16;
constexpr int kSide = 512;  // kSide squared floats are enough for OpenMP to be used

template <class Body>
void on_many_threads(const Body& body) {
  std::vector<std::thread> threads;
  threads.reserve(kThreads);
  for (int index = 0; index < kThreads; ++index) threads.emplace_back(body, index);
  for (std::thread& thread : threads) thread.join();
}

// The norm of side * side ones is side, so each thread can expect its own answer.
class Stress : public RuntimeTest {
 protected:
  void SetUp() override {
    RuntimeTest::SetUp();
    device_ = make_buffer(MemoryKind::kDevice, host_.size() * sizeof(float));
    magma_setvector(kSide * kSide, sizeof(float), host_.data(), 1, device_.get(), 1, queue);
  }

  [[nodiscard]] bool norm_is_right(int side, bool on_device, magma_queue_t on) const {
    const float* ones = on_device ? reinterpret_cast<const float*>(device_.get()) : host_.data();
    const magma_int_t length = side;
    return magma_snrm2(length * length, ones, 1, on) == static_cast<float>(side);
  }

  void take_norms(int thread, magma_queue_t on) {
    for (int round = 0; round < 50; ++round) {
      const int side = round % 25 < 2 ? kSide - thread : 1 + thread + round;
      if (!norm_is_right(side, round % 2 == 0, on)) ++wrong;
    }
  }

  std::atomic<int> wrong{0};

 private:
  std::vector<float> host_ = std::vector<float>(size_t{kSide} * kSide, 1);
  pumice::Buffer device_;
};

TEST_F(Stress, ThreadsShareOneQueue) {
  on_many_threads([&](int thread) { take_norms(thread, queue); });
  on_many_threads([&](int thread) { take_norms(thread, nullptr); });
  EXPECT_EQ(wrong, 0);
}

TEST_F(Stress, ThreadsUseTheirOwnQueues) {
  on_many_threads([&](int thread) {
    magma_init();
    magma_queue_t own = nullptr;
    magma_queue_create(0, &own);
    take_norms(thread, own);
    magma_queue_destroy(own);
    if (own == nullptr || magma_finalize() != MAGMA_SUCCESS) ++wrong;
  });
  EXPECT_EQ(wrong, 0);
}

TEST_F(Stress, CallsComeFromAnOpenMpRegion) {
#pragma omp parallel num_threads(4)
  take_norms(omp_get_thread_num(), queue);
  EXPECT_EQ(wrong, 0);
}

TEST_F(Stress, AForkedChildGetsRightAnswersOnHostData) {
  const int threads = omp_get_max_threads();
  omp_set_num_threads(2);
  EXPECT_TRUE(norm_is_right(kSide, false, queue));  // starts the threads that the child will lack
  magma_queue_get_cuda_stream(queue);               // from now on the parent asks CUDA before each host call
  const pid_t child = fork();
  if (child == 0) {
    alarm(30);
    magma_queue_t own = nullptr;
    magma_queue_create(0, &own);
    const bool right = own != nullptr && norm_is_right(kSide, false, own) &&
                       norm_is_right(kSide, false, queue) && norm_is_right(kSide, false, nullptr);
    magma_queue_destroy(own);
    magma_queue_destroy(queue);
    _exit(right && magma_finalize() == MAGMA_SUCCESS ? 0 : 1);
  }
  omp_set_num_threads(threads);
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
  EXPECT_TRUE(norm_is_right(kSide, true, queue));
}

TEST_F(Stress, AForkedChildFindsNoLockHeldByAnotherThread) {
  const auto make_a_queue = [] {
    magma_queue_t brief = nullptr;
    magma_queue_create(0, &brief);
    magma_queue_destroy(brief);
  };
  std::atomic<bool> done{false};
  std::thread other([&] {
    while (!done) make_a_queue();
  });
  int status = 0;
  for (int forks = 0; forks < 30 && status == 0; ++forks) {
    const pid_t child = fork();
    if (child == 0) {
      alarm(30);
      make_a_queue();
      _exit(0);
    }
    EXPECT_EQ(waitpid(child, &status, 0), child);
  }
  done = true;
  other.join();
  EXPECT_EQ(status, 0);
}

using StressHuge = Stress;

TEST_F(StressHuge, MemoryStaysFlatOverTenThousandQueuesAndAMillionCalls) {
  const auto churn = [&](int queues) {
    for (int made = 0; made < queues; ++made) {
      magma_queue_t brief = nullptr;
      magma_queue_create(0, &brief);
      for (int call = 0; call < 100; ++call) wrong += norm_is_right(4, call % 20 == 0, brief) ? 0 : 1;
      magma_queue_destroy(brief);
    }
  };
  const auto heap_bytes = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  churn(500);
  const size_t heap_before = heap_bytes();
  const size_t free_before = has_whole_gpu() ? magma_mem_size(queue) : 0;
  churn(10000);
  EXPECT_EQ(wrong, 0);
  // Room for the driver's own caches. The simulated GPU's tests count every block.
  EXPECT_LE(heap_bytes(), heap_before + (size_t{1} << 20));
  if (have_gpu() && has_whole_gpu()) {
    EXPECT_GE(magma_mem_size(queue) + (size_t{4} << 20), free_before);
  }
}

}  // namespace
}  // namespace pumice::test
