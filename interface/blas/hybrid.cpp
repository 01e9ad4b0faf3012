#include "interface/blas/hybrid.hpp"

#include <algorithm>
#include <vector>

#include "control/devices/driver.hpp"
#include "control/memory/scratch.hpp"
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

Footprint footprint(const StagedMatrix& a) {
  Footprint entries = Footprint::of(a.given.data, a.given.rows, a.given.columns, a.given.column_step);
  entries.entry_bytes = a.given.row_step;
  entries.uplo = a.part;
  entries.diag = a.diag;
  return entries;
}

void require_unshared(const StagedMatrix& other, const StagedMatrix& output) {
  if (!output.is_written || other.place == output.place) return;
  if (other.may_be_output && coincide(footprint(other), footprint(output))) return;
  require_apart(footprint(other), footprint(output), output.place);
}

// The CPU cannot write just a triangle of device memory, so the whole of such a matrix is copied both ways.
Placement place(Caller caller, std::vector<StagedMatrix>& matrices) {
  std::vector<Operand> operands(matrices.size());
  std::vector<Location> locations(matrices.size());
  for (std::size_t i = 0; i < matrices.size(); ++i) {
    const StagedMatrix& a = matrices[i];
    if (a.given.columns == 0) continue;
    require_pointer(a.given.data, a.place);
    operands[i] = updates::matrix_operand(a.given.data, a.given.rows * a.given.row_step, a.given.columns,
                                          a.given.column_step, a.place);
  }
  const Placement placement(caller.queue, operands.data(), operands.size(), locations.data());
  for (std::size_t i = 0; i < matrices.size(); ++i) {
    matrices[i].residency = locations[i].residency;
    if (cpu_reaches(matrices[i].residency)) continue;
    matrices[i].part = MagmaFull;
    matrices[i].is_read = true;
  }
  return placement;
}

magma_route_t forced_route(const Queue& queue, const DenseWork& work) {
  return work.route != MagmaRouteAuto ? work.route : queue.forced_route();
}

Processor processor_for(const Placement& placement, const DenseWork& work, bool is_complex) {
  const magma_route_t forced = forced_route(*placement.queue, work);
  if (forced != MagmaRouteAuto) return forced == MagmaRouteGPU ? Processor::kGpu : Processor::kCpu;
  const VendorLibrary library =
      work.kind == Dense::kProduct ? VendorLibrary::kCublas : VendorLibrary::kCusolver;
  const bool gpu = is_on_gpu(placement.residency) ||
                   (has_gpu() && worth_offloading(work, is_complex) &&
                    (placement.queue->math() == MagmaMathRepeatable || driver().can_load(library)));
  return gpu ? Processor::kGpu : Processor::kCpu;
}

// A triangle's diagonal blocks are copied whole. With `block_memory` they go through that, and only the
// triangle is written, which takes host memory.
void copy_part(Queue& queue, magma_uplo_t part, Bytes from, Bytes to, std::byte* block_memory = nullptr) {
  if (part == MagmaFull) return copy_matrix(queue, from, to);
  for (std::int64_t j = 0; j < from.columns; j += kStripColumns) {
    const std::int64_t width = std::min(kStripColumns, from.columns - j);
    const std::int64_t skipped = block_memory != nullptr ? width : 0;
    const Range rows = part == MagmaUpper ? Range{0, j + width - skipped} : Range{j + skipped, from.rows};
    copy_matrix(queue, from.block(rows, {j, j + width}), to.block(rows, {j, j + width}));
    if (block_memory == nullptr) continue;
    const Bytes block{block_memory, width, width, from.row_step, width * from.row_step};
    copy_matrix(queue, from.block(j, j, width, width), block);
    const updates::Region triangle{width, width, updates::part_of(part)};
    for (std::int64_t k = 0; k < width; ++k) {
      const std::int64_t first = triangle.first_row(k);
      std::copy(block.at(first, k), block.at(triangle.end_row(k), k), to.at(j + first, j + k));
    }
  }
}

// Gives each matrix memory that the executor can access.
void take_copies(const Executor& executor, Residency greatest, std::vector<StagedMatrix>& matrices,
                 Scratch& memory, Scratch& host_memory) {
  for (StagedMatrix& matrix : matrices) {
    const Bytes given = matrix.reached = matrix.given;
    // CUDA's libraries load a complex entry in one piece.
    const bool is_aligned = reinterpret_cast<std::uintptr_t>(given.data) % given.row_step == 0;
    // If any matrix is on the host, managed ones are copied too, so that the CPU can restart from the
    // originals.
    const bool usable = executor.on_gpu() ? is_on_gpu(greatest) && is_on_gpu(matrix.residency) && is_aligned
                                          : cpu_reaches(matrix.residency);
    if (usable || given.columns == 0) continue;
    matrix.reached.column_step = Scratch::leading_dimension(given.rows) * given.row_step;
    matrix.reached.data = memory.take<std::byte>(matrix.reached.column_step * given.columns);
    const std::int64_t width = std::min(kStripColumns, given.rows);
    if (matrix.is_written && matrix.part != MagmaFull)
      matrix.block = host_memory.take<std::byte>(width * width * given.row_step);
  }
}

// Whether the GPU has not faulted but is unavailable: it is full, or has no context, as when another process
// holds it or CUDA has shut down.
bool is_unavailable(const Error& error, int device) {
  if (error.code() != MAGMA_ERR_UNKNOWN) return error.code() == MAGMA_ERR_DEVICE_ALLOC;
  bool unavailable = false;
  cleaning_up(
      [&] { unavailable = !driver().has_context(device) || capacity_of(device).free < kVendorsBytes; });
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

bool may_move(Caller caller, const DenseWork& work, bool is_complex) {
  if (caller.queue != nullptr && caller.queue->device() == kNoDevice) return false;
  return has_gpu() && (forced_route(resolve_queue(caller.queue), work) != MagmaRouteAuto ||
                       worth_offloading(work, is_complex));
}

bool moves(Caller caller, const DenseWork& work, std::initializer_list<StagedMatrix> given) {
  std::vector<StagedMatrix> matrices(given);
  const Placement placement = place(caller, matrices);
  const bool to_gpu = processor_for(placement, work, matrices[0].is_complex) == Processor::kGpu;
  return to_gpu != is_on_gpu(placement.residency) && !meets_capture(*placement.queue);
}

magma_int_t run_staged(Caller caller, const DenseWork& work, std::initializer_list<StagedMatrix> given,
                       FunctionRef<magma_int_t, const Executor&, const StagedMatrix*> body) {
  for (const StagedMatrix& other : given) {
    for (const StagedMatrix& output : given) require_unshared(other, output);
  }
  std::vector<StagedMatrix> matrices(given);
  const Placement placement = place(caller, matrices);
  const int device = placement.queue->device();
  bool was_unavailable = false;
  bool copying_back = false;
  const auto run_on = [&](Processor processor) {
    const Route route =
        choose_route(placement.residency, work_of(work, matrices[0].given.row_step), available_threads(),
                     processor == Processor::kGpu ? MagmaRouteGPU : MagmaRouteCPU);
    Call call(caller.routine, placement, route, work.m * work.n);
    // All the memory is taken before anything is copied.
    Scratch memory(call);
    Scratch host_memory(call.host());
    take_copies(call, placement.residency, matrices, memory, host_memory);
    for (const StagedMatrix& a : matrices) {
      if (a.is_read && a.reached.data != a.given.data) copy_part(call.queue(), a.part, a.given, a.reached);
    }
    magma_int_t info = 0;
    try {
      info = body(call, matrices.data());
      call.finish();
    } catch (const Error& error) {
      // Asked now, since freeing the copies may leave the GPU far from full.
      was_unavailable = call.on_gpu() && is_unavailable(error, device);
      throw;
    }
    copying_back = true;
    for (const StagedMatrix& a : matrices) {
      if (a.is_written && a.reached.data != a.given.data)
        copy_part(call.queue(), a.part, a.reached, a.given, a.block);
    }
    call.mark_finished();
    return info;
  };
  const Processor processor = processor_for(placement, work, matrices[0].is_complex);
  const bool has_choice = processor == Processor::kGpu && !is_on_gpu(placement.residency) &&
                          forced_route(*placement.queue, work) == MagmaRouteAuto;
  if (!has_choice) return run_on(processor);
  if (meets_capture(*placement.queue)) return run_on(Processor::kCpu);
  try {
    return run_on(Processor::kGpu);
  } catch (const Error& error) {
    if (copying_back || !(was_unavailable || is_unavailable(error, device))) throw;
    return run_on(Processor::kCpu);
  }
}

}  // namespace pumice::blas
