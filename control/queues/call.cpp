#include "control/queues/call.hpp"

#include <algorithm>
#include <cstring>

namespace pumice {
namespace {

constexpr std::size_t kStagingAlignment = 256;

// If one operand is in device memory, no other may be in ordinary host memory.
void require_none_on_host(std::initializer_list<Operand> operands, const Location* location) {
  for (const Operand& operand : operands) {
    if (location++->residency == Residency::kHost && operand.data != nullptr) {
      fail_argument(MAGMA_ERR_INVALID_PTR, operand.argument,
                    "it is in ordinary host memory while another operand is in device memory");
    }
  }
}

void require_gpu() {
  if (!has_gpu())
    fail(MAGMA_ERR_NOT_SUPPORTED, "the route is forced to the GPU (MAGMA_ROUTE=gpu?) and there is none");
}

Route route_for(const Placement& placement, Work work, std::initializer_list<Operand> operands,
                std::int64_t bytes) {
  const Queue& queue = *placement.queue;
  const Residency residency = placement.residency;
  if (residency == Residency::kDevice) require_none_on_host(operands, placement.locations.data());
  const magma_route_t forced = work == Work::kReduction ? queue.forced_route() : MagmaRouteAuto;
  if (forced == MagmaRouteGPU) require_gpu();
  const bool keep_off_bus = work == Work::kBlas && residency == Residency::kPinned;
  const Route route =
      choose_route(residency, bytes, available_threads(), keep_off_bus ? MagmaRouteCPU : forced);
  // A graph can hold only GPU work.
  if (route.processor == Processor::kCpu && forced == MagmaRouteAuto && gpu_reaches(residency) &&
      queue.is_capturing())
    return {Processor::kGpu, 1};
  return route;
}

}  // namespace

Placement::Placement(magma_queue_t given, const Operand* operands, std::size_t count, Location* found) {
  if (found == nullptr && count > kMaxOperands) fail(MAGMA_ERR_NOT_IMPLEMENTED, "too many operands");
  if (found == nullptr) found = locations.data();
  if ((given != nullptr && given->device() == kNoDevice) || !has_gpu()) {
    queue = &resolve_queue(given, kNoDevice);
    return;
  }
  std::optional<Location> deciding;
  for (std::size_t i = 0; i < count; ++i) {
    const Operand& operand = operands[i];
    found[i] = locate_on(given, operand.data, operand.bytes);
    if (operand.data != nullptr && (!deciding || found[i].residency > deciding->residency))
      deciding = found[i];
  }
  residency = deciding.value_or(Location{}).residency;
  queue = &resolve_queue(given, deciding.value_or(Location{}).device);
  for (std::size_t i = 0; i < count; ++i) {
    if (found[i].residency == Residency::kDevice && found[i].device != queue->device())
      fail_argument(MAGMA_ERR_INVALID_PTR, operands[i].argument, "it is on another GPU than the queue");
  }
}

Call::Call(const char* routine, magma_queue_t queue, Work work, std::initializer_list<Operand> operands,
           std::int64_t size, std::int64_t bytes)
    : Call(routine, Placement(queue, operands), work, operands, size, bytes) {}

Call::Call(const char* routine, const Placement& placement, Work work,
           std::initializer_list<Operand> operands, std::int64_t size, std::int64_t bytes)
    : Executor(*placement.queue, route_for(placement, work, operands, bytes)), placement_(placement) {
  if (threads() > 1) expect_host_work(bytes);
  open(routine, size);
}

Call::Call(const char* routine, const Placement& placement, Route route, std::int64_t size)
    : Executor(*placement.queue, route), placement_(placement) {
  if (on_gpu()) {
    require_gpu();
    relaxed_.emplace();
  }
  if (threads() > 1) expect_host_work(0);
  open(routine, size);
}

Call::~Call() {
  const auto is_staged = [](const Buffer& copy) { return copy != nullptr; };
  if (std::any_of(staged_.begin(), staged_.end(), is_staged)) cleaning_up([&] { finish(); });
  if (logged_routine_ != nullptr) log_call(logged_routine_, logged_size_, placement_.residency, route());
}

bool Call::reaches(const void* lowest, std::size_t bytes) const {
  const Location where = queue().locate(lowest, bytes);
  if (!on_gpu()) return cpu_reaches(where.residency);
  return where.residency == Residency::kDevice ? where.device == queue().device()
                                               : gpu_reaches(where.residency);
}

void Call::open(const char* routine, std::int64_t size) {
  if (logs_calls) {
    logged_routine_ = routine;
    logged_size_ = size;
    vendor_has_run = false;
  }
  if (on_gpu()) {
    section_.emplace(queue());
    queue().ensure_memory();
  } else {
    queue().wait_if_busy();
  }
  queue().record_route(on_gpu() ? MagmaRouteGPU : MagmaRouteCPU);
}

const std::byte* Call::stage(std::size_t operand, const std::byte* lowest, std::size_t bytes) {
  if (lowest == nullptr || bytes == 0) return lowest;
  queue().require_not_capturing();
  const std::size_t offset = reinterpret_cast<std::uintptr_t>(lowest) % kStagingAlignment;
  staged_[operand] = make_buffer(on_gpu() ? MemoryKind::kDevice : MemoryKind::kHost, offset + bytes);
  std::byte* copy = staged_[operand].get() + offset;
  copy_and_wait(queue(), copy, lowest, bytes);
  return copy;
}

void Call::deliver(void* result, const void* host_value, std::size_t bytes) {
  if (is_on_gpu(queue().locate(result, bytes).residency))
    return copy_and_wait(queue(), result, host_value, bytes);
  finish();
  std::memcpy(result, host_value, bytes);
}

}  // namespace pumice
