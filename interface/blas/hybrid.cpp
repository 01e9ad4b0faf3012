#include "interface/blas/hybrid.hpp"

#include <algorithm>
#include <vector>

#include "control/devices/driver.hpp"
#include "control/memory/scratch.hpp"
#include "control/queues/library.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

namespace pumice::blas {
namespace {

using vendor::copy_matrix;
using Bytes = Matrix<std::byte>;

// A triangle is copied in strips of this many columns. That keeps each copy at a few MiB, and the entries
// that are copied needlessly under an eighth from order 4096 on.
constexpr std::int64_t kStripColumns = 512;

// With less than this free, cuBLAS and cuSOLVER may fail to start or to load a kernel, under any status.
constexpr std::size_t kVendorsBytes = std::size_t{256} << 20;

Placement place(Caller caller, const StagedMatrix* matrices, std::vector<Location>& locations) {
  std::vector<Operand> operands(locations.size());
  for (std::size_t i = 0; i < operands.size(); ++i) operands[i] = matrices[i].operand;
  return {caller.queue, operands.data(), operands.size(), locations.data()};
}

Processor processor_for(const Placement& placement, const DenseWork& work, bool is_complex) {
  if (work.only_on) return *work.only_on;
  const magma_route_t forced = placement.queue->forced_route();
  if (forced != MagmaRouteAuto) return forced == MagmaRouteGPU ? Processor::kGpu : Processor::kCpu;
  const VendorLibrary library =
      work.kind == Dense::kProduct ? VendorLibrary::kCublas : VendorLibrary::kCusolver;
  const bool gpu = is_on_gpu(placement.residency) ||
                   (has_gpu() && worth_offloading(work, is_complex) &&
                    (placement.queue->math() == MagmaMathRepeatable || driver().can_load(library)));
  return gpu ? Processor::kGpu : Processor::kCpu;
}

// For a triangle, the blocks on the diagonal are copied whole.
void send(Queue& queue, magma_uplo_t part, Bytes from, Bytes to) {
  if (part == MagmaFull) return copy_matrix(queue, from, to);
  for (std::int64_t j = 0; j < from.columns; j += kStripColumns) {
    const std::int64_t width = std::min(kStripColumns, from.columns - j);
    const std::int64_t top = part == MagmaUpper ? 0 : j;
    const std::int64_t height = part == MagmaUpper ? j + width : from.rows - j;
    copy_matrix(queue, from.block(top, j, height, width), to.block(top, j, height, width));
  }
}

// To host memory, of which only that part is written.
void fetch(Queue& queue, magma_uplo_t part, Bytes from, Bytes to, std::byte* block_memory) {
  if (part == MagmaFull) return copy_matrix(queue, from, to);
  for (std::int64_t j = 0; j < from.columns; j += kStripColumns) {
    const std::int64_t width = std::min(kStripColumns, from.columns - j);
    const std::int64_t top = part == MagmaUpper ? 0 : j + width;
    const std::int64_t height = part == MagmaUpper ? j : from.rows - top;
    copy_matrix(queue, from.block(top, j, height, width), to.block(top, j, height, width));
    const Bytes block{block_memory, width, width, from.row_step, width * from.row_step};
    copy_matrix(queue, from.block(j, j, width, width), block);
    const updates::Region triangle{width, width, updates::part_of(part)};
    for (std::int64_t k = 0; k < width; ++k) {
      const std::int64_t first = triangle.first_row(k);
      std::copy(block.at(first, k), block.at(triangle.end_row(k), k), to.at(j + first, j + k));
    }
  }
}

// Copies a call's matrices to memory that its executor can access.
class Staging {
 public:
  // Takes all its memory before it copies anything.
  Staging(const Executor& executor, Residency greatest, StagedMatrix* matrices,
          const std::vector<Location>& locations)
      : queue_(executor.queue()),
        matrices_(matrices),
        locations_(locations),
        memory_(executor),
        host_memory_(executor.host()) {
    std::int64_t block_bytes = 0;
    for (std::size_t i = 0; i < locations.size(); ++i) {
      const Bytes given = matrices[i].reached = matrices[i].given;
      const Residency residency = locations[i].residency;
      // If any matrix is on the host, managed ones are copied too, so that the CPU can restart from the
      // originals.
      const bool usable = executor.on_gpu() ? is_on_gpu(greatest) && is_on_gpu(residency) &&
                                                  is_aligned(given.data, given.row_step)
                                            : cpu_reaches(residency);
      if (usable || given.columns == 0) continue;
      Bytes& copy = matrices[i].reached;
      copy.column_step = Scratch::leading_dimension(given.rows) * given.row_step;
      copy.data = memory_.take<std::byte>(copy.column_step * given.columns);
      if (travelling(i, matrices[i].written.value_or(MagmaFull)) == MagmaFull) continue;
      const std::int64_t width = std::min(kStripColumns, given.rows);
      block_bytes = std::max(block_bytes, width * width * given.row_step);
    }
    if (block_bytes > 0) diagonal_block_ = host_memory_.take<std::byte>(block_bytes);
    for (std::size_t i = 0; i < locations.size(); ++i) {
      const StagedMatrix& matrix = matrices[i];
      if (is_copy(i) && (is_whole(i) || matrix.read))
        send(queue_, travelling(i, matrix.read.value_or(MagmaFull)), matrix.given, matrix.reached);
    }
  }

  void copy_back() const {
    for (std::size_t i = 0; i < locations_.size(); ++i) {
      const StagedMatrix& matrix = matrices_[i];
      if (is_copy(i) && matrix.written)
        fetch(queue_, travelling(i, *matrix.written), matrix.reached, matrix.given, diagonal_block_);
    }
  }

 private:
  [[nodiscard]] bool is_copy(std::size_t i) const {
    return matrices_[i].reached.data != matrices_[i].given.data;
  }
  // The CPU cannot write just a triangle of device memory, so the whole matrix is copied both ways.
  [[nodiscard]] bool is_whole(std::size_t i) const { return !cpu_reaches(locations_[i].residency); }
  [[nodiscard]] magma_uplo_t travelling(std::size_t i, magma_uplo_t part) const {
    return is_whole(i) ? MagmaFull : part;
  }

  Queue& queue_;
  const StagedMatrix* matrices_;
  const std::vector<Location>& locations_;
  Scratch memory_;
  Scratch host_memory_;
  std::byte* diagonal_block_ = nullptr;
};

// Whether the GPU has not faulted but is unavailable: it is full, or has no context, as when another process
// holds it or CUDA has shut down.
bool is_unavailable(const Error& error, int device) {
  if (error.code() != MAGMA_ERR_UNKNOWN) return error.code() == MAGMA_ERR_DEVICE_ALLOC;
  bool unavailable = false;
  cleaning_up([&] { unavailable = !driver().has_context(device) || free_bytes(device) < kVendorsBytes; });
  return unavailable;
}

// While a blocking stream is being captured, the NULL queue can be neither queried nor used.
bool meets_capture(const Queue& queue) {
  try {
    return queue.is_capturing();
  } catch (const Error& error) {
    if (error.code() != MAGMA_ERR_NOT_SUPPORTED) throw;
    return true;
  }
}

}  // namespace

// Most calls can skip locating their pointers a second time.
bool may_move(Caller caller, const DenseWork& work, bool is_complex) {
  if (caller.queue != nullptr && caller.queue->device() == kNoDevice) return false;
  return has_gpu() && (work.only_on || resolve_queue(caller.queue).forced_route() != MagmaRouteAuto ||
                       worth_offloading(work, is_complex));
}

bool moves_staged(Caller caller, const DenseWork& work, const StagedMatrix* matrices, std::size_t count) {
  std::vector<Location> locations(count);
  const Placement placement = place(caller, matrices, locations);
  const bool to_gpu = processor_for(placement, work, matrices->is_complex) == Processor::kGpu;
  return to_gpu != is_on_gpu(placement.residency) && !meets_capture(*placement.queue);
}

void run_staged(Caller caller, const DenseWork& work, StagedMatrix* matrices, std::size_t count,
                const std::function<void(const Executor&)>& body) {
  std::vector<Location> locations(count);
  const Placement placement = place(caller, matrices, locations);
  const int device = placement.queue->device();
  bool was_unavailable = false;
  bool copying_back = false;
  const auto run_on = [&](Processor processor) {
    const std::int64_t entries = work.m * work.n;
    const Route route =
        choose_route(placement.residency, work_of(work, matrices->given.row_step), available_threads(),
                     processor == Processor::kGpu ? MagmaRouteGPU : MagmaRouteCPU);
    Call call(caller.routine, placement, route, entries);
    const Staging staging(call, placement.residency, matrices, locations);
    try {
      body(call);
      call.finish();
    } catch (const Error& error) {
      // Asked now, since freeing the copies may leave the GPU far from full.
      was_unavailable = call.on_gpu() && is_unavailable(error, device);
      throw;
    }
    copying_back = true;
    staging.copy_back();
    call.mark_finished();
  };
  const Processor processor = processor_for(placement, work, matrices->is_complex);
  const bool has_choice = !work.only_on && processor == Processor::kGpu && !is_on_gpu(placement.residency) &&
                          placement.queue->forced_route() == MagmaRouteAuto;
  if (!has_choice) return run_on(processor);
  if (meets_capture(*placement.queue)) return run_on(Processor::kCpu);
  try {
    run_on(Processor::kGpu);
  } catch (const Error& error) {
    if (copying_back || !(was_unavailable || is_unavailable(error, device))) throw;
    run_on(Processor::kCpu);
  }
}

}  // namespace pumice::blas
