#include "control/memory/host_device.hpp"

#include <pthread.h>

#include <cstdint>
#include <map>
#include <mutex>

#include "control/memory/immortal.hpp"

namespace pumice {
namespace {

// Each block's size by its start. Addresses are inverted, so that a leak checker still finds a lost block.
using Blocks = std::map<std::uintptr_t, std::size_t>;

std::mutex blocks_mutex;

std::uintptr_t key_of(const void* pointer) { return ~reinterpret_cast<std::uintptr_t>(pointer); }

// A child must not inherit the mutex locked.
[[gnu::constructor]] void watch_for_fork() {
  const auto unlock = [] { blocks_mutex.unlock(); };
  pthread_atfork([] { blocks_mutex.lock(); }, unlock, unlock);
}

}  // namespace

void note_device_block(const void* start, std::size_t bytes) {
  const std::scoped_lock lock(blocks_mutex);
  immortal<Blocks>()[key_of(start)] = bytes;
}

void forget_device_block(const void* start) {
  const std::scoped_lock lock(blocks_mutex);
  immortal<Blocks>().erase(key_of(start));
}

bool is_in_device_block(const void* pointer) {
  const std::scoped_lock lock(blocks_mutex);
  const Blocks& blocks = immortal<Blocks>();
  const auto nearest = blocks.lower_bound(key_of(pointer));
  return nearest != blocks.end() && nearest->first - key_of(pointer) < nearest->second;
}

}  // namespace pumice
