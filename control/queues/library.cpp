// The library's life cycle, and its default queues.
#include <pthread.h>

#include <exception>

#include "control/memory/memory.hpp"
#include "control/memory/scratch.hpp"

namespace pumice {
namespace {

std::mutex life_cycle_mutex;
long long init_count = 0;
std::atomic<bool> started{false};
// Never deleted, so a call that races with the last finalize still finds its queue.
std::array<std::atomic<magma_queue*>, kMaxDevices> default_queues;

// A child must not inherit a mutex locked. They are taken in the order in which finalize() takes them.
[[gnu::constructor]] void watch_for_fork() {
  const auto lock = [] {
    life_cycle_mutex.lock();
    pool_mutex.lock();
  };
  const auto unlock = [] {
    pool_mutex.unlock();
    life_cycle_mutex.unlock();
  };
  pthread_atfork(lock, unlock, unlock);
}

void empty_pools() {
  for (int device = 0; device < gpu_count(); ++device) empty_pools_of(device);
  free_idle_blocks_of(nullptr);
}

// Under life_cycle_mutex.
void start() {
  const magma_route_t earlier_route = default_route;
  const magma_math_t earlier_math = default_math;
  load_settings();
  for (const auto& slot : default_queues) {
    magma_queue* queue = slot.load();
    if (queue == nullptr) continue;
    if (!started.load() || default_route != earlier_route) queue->force_route(default_route);
    if (!started.load() || default_math != earlier_math) queue->set_math(default_math);
  }
  started.store(true, std::memory_order_release);
}

void ensure_started() {
  if (started.load(std::memory_order_acquire)) return;
  const std::scoped_lock lock(life_cycle_mutex);
  if (!started.load()) start();
}

}  // namespace

void initialize() {
  const std::scoped_lock lock(life_cycle_mutex);
  if (init_count == 0) start();
  gpu_count();
  ++init_count;
}

void finalize() {
  const std::scoped_lock lock(life_cycle_mutex);
  if (init_count == 0)
    fail(MAGMA_ERR_NOT_INITIALIZED, "magma_finalize was called more often than magma_init");
  if (--init_count > 0) return;
  started.store(false);
  // Releases everything even on a broken context, and then throws the first error.
  std::exception_ptr first_error;
  for (const auto& slot : default_queues) {
    try {
      if (magma_queue* queue = slot.load()) queue->close();
    } catch (const Error&) {
      if (!first_error) first_error = std::current_exception();
    }
  }
  empty_pools();
  if (first_error) std::rethrow_exception(first_error);
}

magma_queue& resolve_queue(magma_queue_t queue, int data_device) {
  ensure_started();
  if (queue != nullptr) return *queue;
  const int device = data_device == kNoDevice ? current_device() : data_device;
  magma_queue* existing = default_queues[device].load(std::memory_order_acquire);
  if (existing != nullptr) return *existing;
  auto fresh = std::make_unique<magma_queue>(device);
  return default_queues[device].compare_exchange_strong(existing, fresh.get()) ? *fresh.release() : *existing;
}

magma_queue& host_queue() {
  ensure_started();
  static auto* const queue = new magma_queue(kNoDevice);
  return *queue;
}

void destroy_queue(magma_queue_t queue) {
  if (queue == nullptr || queue->is_default()) return;
  std::unique_ptr<magma_queue> doomed(queue);
  if (doomed->is_capturing()) {
    // The graph being captured points into this queue's memory.
    fail(MAGMA_ERR_NOT_SUPPORTED,
         "queue %p is kept, since its stream is being captured; destroy it after its graphs",
         static_cast<void*>(doomed.release()));
  }
  doomed->close();
  if (!started.load()) empty_pools();
}

}  // namespace pumice
