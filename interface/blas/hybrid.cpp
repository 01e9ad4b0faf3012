#include "interface/blas/hybrid.hpp"

#include <algorithm>
#include <limits>

#include "control/devices/driver.hpp"
#include "control/queues/library.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

namespace pumice::blas {
namespace {

// A triangle travels in strips of this many columns. That keeps each copy at a few MiB, and the
// entries that travel for nothing under an eighth from order 4096 on.
constexpr magma_int_t kStripColumns = 512;

// With less than this free, cuBLAS and cuSOLVER may fail to start or to load a kernel, under any status.
constexpr std::size_t kVendorsBytes = std::size_t{256} << 20;

template <class T>
Placement place(Caller caller, const typename Hybrid<T>::Uses& uses) {
  const auto operand = [&](std::size_t i) {
    return uses[i].matrix.columns == 0 ? Operand{nullptr, 0} : uses[i].matrix.operand();
  };
  return {caller.queue, {operand(0), operand(1), operand(2)}};
}

template <class T>
Processor processor_for(const Placement& placement, const DenseWork& work) {
  const magma_route_t forced = placement.queue->forced_route();
  if (forced != MagmaRouteAuto) return forced == MagmaRouteGPU ? Processor::kGpu : Processor::kCpu;
  const VendorLibrary library =
      work.kind == Dense::kProduct ? VendorLibrary::kCublas : VendorLibrary::kCusolver;
  const bool gpu = is_on_gpu(placement.residency) ||
                   (has_gpu() && worth_offloading(work, kIsComplex<T>) && driver().can_load(library));
  return gpu ? Processor::kGpu : Processor::kCpu;
}

// With a triangle go the whole blocks on its diagonal.
template <class T>
void send(Queue& queue, magma_uplo_t part, Matrix<T> from, Matrix<T> to) {
  if (part == MagmaFull) return copy_matrix(queue, from, to);
  for (magma_int_t j = 0; j < from.columns; j += kStripColumns) {
    const magma_int_t width = std::min(kStripColumns, from.columns - j);
    const magma_int_t top = part == MagmaUpper ? 0 : j;
    const magma_int_t height = part == MagmaUpper ? j + width : from.rows - j;
    copy_matrix(queue, from.block(top, j, height, width), to.block(top, j, height, width));
  }
}

// To host memory, of which only that part is written.
template <class T>
void fetch(Queue& queue, magma_uplo_t part, Matrix<T> from, Matrix<T> to, T* block_memory) {
  if (part == MagmaFull) return copy_matrix(queue, from, to);
  for (magma_int_t j = 0; j < from.columns; j += kStripColumns) {
    const magma_int_t width = std::min(kStripColumns, from.columns - j);
    const magma_int_t top = part == MagmaUpper ? 0 : j + width;
    const magma_int_t height = part == MagmaUpper ? j : from.rows - top;
    copy_matrix(queue, from.block(top, j, height, width), to.block(top, j, height, width));
    const Matrix<T> block{block_memory, width, width, width};
    copy_matrix(queue, from.block(j, j, width, width), block);
    const updates::Region triangle{width, width, updates::part_of(part)};
    for (magma_int_t k = 0; k < width; ++k) {
      const std::int64_t first = triangle.first_row(k);
      std::copy(block.at(first, k), block.at(triangle.end_row(k), k), to.at(j + first, j + k));
    }
  }
}

// A call's matrices on its side: the caller's own, or copies.
template <class T>
class Staging {
 public:
  // Takes all its memory before it copies anything.
  Staging(const Call& call, const Placement& placement, const typename Hybrid<T>::Uses& uses)
      : call_(call), uses_(uses), memory_(call) {
    for (std::size_t i = 0; i < uses.size(); ++i) {
      const Matrix<T> given = matrices_[i] = uses[i].matrix;
      // Beside a host matrix even managed ones are copied, so that the CPU can start afresh.
      const bool usable = call.on_gpu() ? is_on_gpu(placement.residency) && is_on_gpu(call.residency(i)) &&
                                              is_aligned(given.data)
                                        : call.reaches(i);
      if (usable || given.columns == 0) continue;
      matrices_[i] = memory_.take_matrix<T>(given.rows, given.columns);
      if (is_whole(i) || uses[i].written.value_or(MagmaFull) == MagmaFull) continue;
      const auto width = static_cast<std::size_t>(std::min(kStripColumns, given.rows));
      diagonal_block_ = make_buffer(MemoryKind::kHost, width * width * sizeof(T));
    }
    for (std::size_t i = 0; i < uses.size(); ++i) {
      if (is_copy(i) && (is_whole(i) || uses[i].read))
        send(call.queue(), is_whole(i) ? MagmaFull : *uses[i].read, given(i), matrices_[i]);
    }
  }

  [[nodiscard]] const typename Hybrid<T>::Matrices& matrices() const { return matrices_; }

  void copy_back() const {
    for (std::size_t i = 0; i < uses_.size(); ++i) {
      if (!is_copy(i) || !uses_[i].written) continue;
      fetch(call_.queue(), is_whole(i) ? MagmaFull : *uses_[i].written, matrices_[i], given(i),
            reinterpret_cast<T*>(diagonal_block_.get()));
    }
  }

 private:
  [[nodiscard]] Matrix<T> given(std::size_t i) const { return uses_[i].matrix; }
  [[nodiscard]] bool is_copy(std::size_t i) const { return matrices_[i].data != given(i).data; }
  // The host cannot pick a triangle into device memory, so the rest travels too, and comes back as it was.
  [[nodiscard]] bool is_whole(std::size_t i) const { return !cpu_reaches(call_.residency(i)); }

  const Call& call_;
  const typename Hybrid<T>::Uses& uses_;
  SideMemory memory_;
  typename Hybrid<T>::Matrices matrices_{};
  Buffer diagonal_block_;
};

// Whether the GPU is sound but cannot be had: it is full, or has no context, as when another process holds it
// or CUDA has shut down.
bool is_unavailable(const Error& error, int device) {
  if (error.code() != MAGMA_ERR_UNKNOWN) return error.code() == MAGMA_ERR_DEVICE_ALLOC;
  bool unavailable = false;
  cleaning_up([&] { unavailable = !driver().has_context(device) || free_bytes(device) < kVendorsBytes; });
  return unavailable;
}

// The NULL queue cannot be asked while a blocking stream is being captured, nor be used.
bool meets_capture(const Queue& queue) {
  try {
    return queue.is_capturing();
  } catch (const Error& error) {
    if (error.code() != MAGMA_ERR_NOT_SUPPORTED) throw;
    return true;
  }
}

}  // namespace

template <class T>
bool Hybrid<T>::moves(Caller caller, const DenseWork& work, const Uses& uses) {
  if (!has_gpu()) return false;
  // Most calls are spared a second look at their pointers.
  if (resolve_queue(caller.queue).forced_route() == MagmaRouteAuto && !worth_offloading(work, kIsComplex<T>))
    return false;
  const Placement placement = place<T>(caller, uses);
  const bool to_gpu = processor_for<T>(placement, work) == Processor::kGpu;
  return to_gpu != is_on_gpu(placement.residency) && !meets_capture(*placement.queue);
}

template <class T>
void Hybrid<T>::run(Caller caller, const DenseWork& work, const Uses& uses, const Body& body) {
  const Placement placement = place<T>(caller, uses);
  const int device = placement.queue->device();
  bool was_unavailable = false;
  bool copying_back = false;
  const auto run_on = [&](Processor processor) {
    const std::int64_t entries = work.m * work.n;
    const Route route = choose_route(placement.residency, work_of(work, sizeof(T)), available_threads(),
                                     processor == Processor::kGpu ? MagmaRouteGPU : MagmaRouteCPU);
    Call call(caller.routine, placement, route, entries);
    const Staging<T> staging(call, placement, uses);
    try {
      body(call, staging.matrices());
      if (call.on_gpu()) call.queue().synchronize();
    } catch (const Error& error) {
      // Asked now, since freeing the copies may leave the GPU far from full.
      was_unavailable = call.on_gpu() && is_unavailable(error, device);
      throw;
    }
    copying_back = true;
    staging.copy_back();
    call.mark_finished();
  };
  const Processor processor = processor_for<T>(placement, work);
  const bool has_choice = processor == Processor::kGpu && !is_on_gpu(placement.residency) &&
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

PUMICE_INSTANTIATE_CLASS(Hybrid);

}  // namespace pumice::blas
