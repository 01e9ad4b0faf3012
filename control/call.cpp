#include "control/call.hpp"

#include <cstring>

#include "control/library.hpp"
#include "control/log.hpp"
#include "control/settings.hpp"
#include "control/transfer.hpp"

namespace pumice {
namespace {

constexpr std::size_t kStagingAlignment = 256;

// Device memory must be the queue's GPU's, and then no operand can be in ordinary host memory.
void require_reachable(const Operand& operand, const Location& location, int device) {
  if (operand.data == nullptr) return;
  if (location.residency == Residency::kHost) {
    fail_argument(MAGMA_ERR_INVALID_PTR, operand.argument,
                  "it is in ordinary host memory while another operand is in device memory");
  }
  if (location.residency == Residency::kDevice && location.device != device) {
    fail_argument(MAGMA_ERR_INVALID_PTR, operand.argument, "it is on another GPU than the queue");
  }
}

Route route_for(const Queue& queue, Work work, Residency residency, std::int64_t bytes) {
  const magma_route_t forced = work == Work::kReduction ? queue.forced_route() : MagmaRouteAuto;
  if (forced == MagmaRouteGPU && !has_gpu()) {
    fail(MAGMA_ERR_NOT_SUPPORTED, "the route is forced to the GPU (MAGMA_ROUTE=gpu?) and there is none");
  }
  const bool keep_off_bus = work == Work::kBlas && residency == Residency::kPinned;
  const Route route =
      choose_route(residency, bytes, available_threads(), keep_off_bus ? MagmaRouteCPU : forced);
  // A graph can hold only GPU work.
  if (route.side == Side::kCpu && forced == MagmaRouteAuto && gpu_reaches(residency) &&
      queue.is_capturing()) {
    return {Side::kGpu, 1};
  }
  return route;
}

}  // namespace

Call::Call(const char* routine, magma_queue_t queue, Work work, std::initializer_list<Operand> operands,
           std::int64_t size, std::int64_t bytes) {
  if (operands.size() > kMaxOperands) fail(MAGMA_ERR_NOT_IMPLEMENTED, "too many operands");
  std::optional<Location> deciding;
  Location* location = locations_.data();
  for (const Operand& operand : operands) {
    *location = locate(operand.data);
    if (operand.data != nullptr && (!deciding || location->residency > deciding->residency))
      deciding = *location;
    ++location;
  }
  const auto [residency, data_device] = deciding.value_or(Location{});
  queue_ = &resolve_queue(queue, data_device);
  if (residency == Residency::kDevice) {
    location = locations_.data();
    for (const Operand& operand : operands) require_reachable(operand, *location++, queue_->device());
  }

  route_ = route_for(*queue_, work, residency, bytes);
  if (logging()) log_call(routine, size, residency, route_);
  if (on_gpu()) {
    section_.emplace(*queue_);
    queue_->ensure_scratch();
  } else {
    queue_->wait_if_busy();
  }
  queue_->record_route(on_gpu() ? MagmaRouteGPU : MagmaRouteCPU);
}

const std::byte* Call::stage(std::size_t operand, const std::byte* lowest, std::size_t bytes) {
  if (lowest == nullptr || bytes == 0) return lowest;
  queue_->require_not_capturing();
  const std::size_t offset = reinterpret_cast<std::uintptr_t>(lowest) % kStagingAlignment;
  staged_[operand] = make_buffer(on_gpu() ? MemoryKind::kDevice : MemoryKind::kHost, offset + bytes);
  staged_for_gpu_ = on_gpu();
  std::byte* copy = staged_[operand].get() + offset;
  copy_and_wait(*queue_, copy, lowest, bytes);
  return copy;
}

void Call::deliver(void* result, const void* host_value, std::size_t bytes) {
  const Residency residency = locate(result).residency;
  if (!cpu_reaches(residency) || residency == Residency::kManaged) {
    copy_and_wait(*queue_, result, host_value, bytes);
    return;
  }
  if (on_gpu()) queue_->synchronize();
  std::memcpy(result, host_value, bytes);
}

void Call::fetch(void* result, const void* device_value, std::size_t bytes) {
  copy_and_wait(*queue_, result, device_value, bytes);
}

void Call::wait_before_freeing() noexcept {
  cleaning_up([&] { queue_->synchronize(); });
}

void deliver_zeros(magma_queue_t queue, void* result, std::size_t bytes) { fill(result, 0, bytes, queue); }

}  // namespace pumice
