// Queues, device memory and transfers. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "pumice_footprint.hpp"
#include "pumice_views.hpp"

namespace pumice {
inline namespace v2 {
namespace detail {

// Makes the queue's device the current one while it lives.
class OnDeviceOf {
 public:
  explicit OnDeviceOf(magma_queue_t queue) : before_(current_device()) {
    checked([&] { magma_setdevice(magma_queue_get_device(queue)); });
  }
  ~OnDeviceOf() { magma_setdevice(before_); }
  OnDeviceOf(const OnDeviceOf&) = delete;
  OnDeviceOf& operator=(const OnDeviceOf&) = delete;

 private:
  magma_device_t before_;
};

// For the functions that test for overlap themselves, since the C routines that they call do not.
template <class T>
Footprint footprint(MatrixSpan<T> a) {
  const MatrixSpan<T> s = stored(a);
  return Footprint::of(s.data(), s.rows(), s.cols(), s.ld());
}

inline constexpr const char* kOutputOverlaps = "an output overlaps another operand";

template <class Input, class Output>
void require_apart(MatrixSpan<Input> input, MatrixSpan<Output> output) {
  require(!overlap(footprint(input), footprint(output)), kOutputOverlaps);
}

template <class From, class To>
void transfer_vector(VectorSpan<From> from, VectorSpan<To> to, magma_queue_t queue) {
  static_assert(std::is_same_v<const CElement<From>, const CElement<To>>, "the element types differ");
  require_equal(from.size(), to.size(), "the lengths of source and destination");
  constexpr int64_t kPiece = int64_t{1} << 30;  // fits any magma_int_t
  for (int64_t done = 0; done < to.size(); done += kPiece) {
    run(magma_copyvector_internal, std::min(kPiece, to.size() - done), sizeof(To),
        from.data() + done * from.stride(), from.stride(), to.data() + done * to.stride(), to.stride(), queue,
        "pumice::transfer", __FILE__, __LINE__);
  }
}

}  // namespace detail

template <class Value>
class Pending;

// A queue that destroys itself. Copies share it, and it converts to magma_queue_t.
class Queue {
 public:
  explicit Queue(magma_device_t device = detail::current_device()) : state_(std::make_shared<State>()) {
    detail::checked([&] { magma_queue_create(device, &state_->queue); });
  }

  operator magma_queue_t() const noexcept { return state_ ? state_->queue : nullptr; }
  void sync() const { detail::wait_on(*this); }

 private:
  template <class Value>
  friend class Pending;

  // Where a non-blocking call leaves its result. Slots are reused: freeing pinned memory stalls the device.
  struct Slot {
    void* pinned = nullptr;
    magma_event_t done = nullptr;
    std::atomic<bool> taken{false};
  };

  struct State {
    magma_queue_t queue = nullptr;
    std::mutex mutex;
    std::deque<Slot> slots;

    ~State() {
      magma_queue_destroy(queue);
      for (const Slot& slot : slots) {
        magma_event_destroy(slot.done);
        magma_free_pinned(slot.pinned);
      }
    }
  };

  // A slot, which keeps the queue alive and goes back to it with the last reference. It can be reused at
  // once, since its next result comes later in the same queue.
  [[nodiscard]] std::shared_ptr<const Slot> take_slot() const {
    if (!state_) throw Error(MAGMA_ERR_NOT_INITIALIZED, "the queue has been moved from");
    const std::lock_guard lock(state_->mutex);
    const auto idle = std::find_if(state_->slots.begin(), state_->slots.end(),
                                   [](const Slot& slot) { return !slot.taken; });
    Slot& slot = idle != state_->slots.end() ? *idle : state_->slots.emplace_back();
    if (slot.done == nullptr) {
      const detail::OnDeviceOf device(*this);  // an event belongs to the device that is current
      if (slot.pinned == nullptr) detail::run(magma_malloc_pinned, &slot.pinned, sizeof(magmaDoubleComplex));
      detail::run(magma_event_create_untimed, &slot.done);
    }
    slot.taken = true;
    return {&slot, [state = state_](Slot* given_back) { given_back->taken = false; }};
  }

  std::shared_ptr<State> state_;
};

// The result of a non-blocking call. Its operands must stay alive and unchanged until get() returns.
template <class Value>
class Pending {
 public:
  // The routine is a status form, which takes the result and the queue after these values.
  template <class Routine, class... Values>
  Pending(const Queue& queue, Routine routine, const Values&... values) : slot_(queue.take_slot()) {
    static_assert(sizeof(Value) <= sizeof(magmaDoubleComplex));
    routine(values..., static_cast<Value*>(slot_->pinned), magma_queue_t{queue});
    detail::checked([&] { magma_event_record(slot_->done, queue); });
  }

  // Waits for this call, but not for later work on the queue.
  [[nodiscard]] Value get() const {
    detail::checked([&] { magma_event_sync(slot_->done); });
    return *static_cast<const Value*>(slot_->pinned);
  }

 private:
  std::shared_ptr<const Queue::Slot> slot_;
};

// An array that owns its entries, in device or host memory.
template <class T>
class OwnedVector {
 public:
  // In the same kind of memory as `beside`: on the queue's device, or on the host.
  OwnedVector(int64_t size, const void* beside, magma_queue_t queue) : size_(size) {
    detail::initialize();
    if (magma_is_devptr(beside) == 1) {
      const detail::OnDeviceOf device(queue);
      *this = OwnedVector(size_);
    } else {
      data_ = {new T[size_](), [](T* data) { delete[] data; }};
    }
  }

  OwnedVector(const std::vector<T>& values, const void* beside, magma_queue_t queue)
      : OwnedVector(static_cast<int64_t>(values.size()), beside, queue) {
    upload(values, queue);
  }

  [[nodiscard]] T* data() noexcept { return data_.get(); }
  [[nodiscard]] const T* data() const noexcept { return data_.get(); }
  [[nodiscard]] size_t size() const noexcept { return data_ ? size_ : 0; }

  // Replaces the contents by as many values from any memory, after the queue's earlier work, and waits.
  template <class Values = std::vector<T>>
  void upload(const Values& values, magma_queue_t queue = nullptr) {
    detail::transfer_vector(vector_span(values), vector_span(*this), queue);
  }

  // The contents after the queue's earlier work.
  [[nodiscard]] std::vector<T> to_host(magma_queue_t queue = nullptr) const {
    std::vector<T> values(size());
    detail::transfer_vector(vector_span(*this), vector_span(values), queue);
    return values;
  }

 protected:
  explicit OwnedVector(size_t size) : size_(size) {
    static_assert(std::is_trivially_destructible_v<T>);
    if (size > SIZE_MAX / sizeof(T)) throw Error(MAGMA_ERR_DEVICE_ALLOC, "the size in bytes overflows");
    void* memory = nullptr;
    detail::run(magma_malloc, &memory, size * sizeof(T));
    data_ = {static_cast<T*>(memory), [](T* data) { magma_free(static_cast<void*>(data)); }};
  }

 private:
  size_t size_;
  std::unique_ptr<T, void (*)(T*)> data_{nullptr, nullptr};
};

// An array on the current device, or in host memory where there is no GPU.
template <class T>
class DeviceBuffer : public OwnedVector<T> {
 public:
  // Uninitialised.
  explicit DeviceBuffer(size_t size) : OwnedVector<T>(size) {}
  explicit DeviceBuffer(const std::vector<T>& values, magma_queue_t queue = nullptr)
      : DeviceBuffer(values.size()) {
    this->upload(values, queue);
  }
};

// A factorisation follows the default queue's setting.
inline void set_math(Math math, magma_queue_t queue = nullptr) {
  detail::run(magma_queue_set_math, queue, math);
}

[[nodiscard]] inline Math get_math(magma_queue_t queue = nullptr) {
  return static_cast<Math>(detail::run(magma_queue_get_math, queue));
}

// to = from, for two vectors or two matrices of one order, each in any memory. It waits.
template <class From, class To>
void transfer(const From& from, To&& to, magma_queue_t queue = nullptr) {
  const auto source = matrix_span(from);
  const auto target = detail::writable(matrix_span(to));
  if (!coincide(detail::footprint(source), detail::footprint(target))) detail::require_apart(source, target);
  if ((source.rows() == 1 || source.cols() == 1) && (target.rows() == 1 || target.cols() == 1))
    return detail::transfer_vector(vector_span(source), vector_span(target), queue);
  const auto [a, b] = detail::stored_alike(source, target);
  detail::run(magma_copymatrix_internal, b.rows(), b.cols(), sizeof(*b.data()), a.matrix.data(),
              a.matrix.ld(), b.data(), b.ld(), queue, "pumice::transfer", __FILE__, __LINE__);
}

}  // namespace v2
}  // namespace pumice
