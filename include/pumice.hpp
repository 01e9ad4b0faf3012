// The reductions for C++17, as thin wrappers of the C interface with the same guarantees. Sizes are 64-bit,
// errors are exceptions, and the first call initialises the library for the rest of the program.
#pragma once

// Clients define macros of these names, which this header and the standard ones use. They come back at the
// end.
#pragma push_macro("min")
#pragma push_macro("max")
#pragma push_macro("abs")
#pragma push_macro("imag")
#pragma push_macro("check")
#pragma push_macro("dot")
#pragma push_macro("Real")
#pragma push_macro("Complex")
#pragma push_macro("T")
#pragma push_macro("norm")
#undef min
#undef max
#undef abs
#undef imag
#undef check
#undef dot
#undef Real
#undef Complex
#undef T
#undef norm

#include <algorithm>
#include <cstdint>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "magma_v2.h"
#include "pumice_containers.hpp"

namespace pumice {
// Keeps these names apart from the library's own when it is linked statically.
inline namespace v1 {

class Error : public std::runtime_error {
 public:
  Error(magma_int_t code, const std::string& cause) : std::runtime_error(cause), code_(code) {}
  // One of the MAGMA_ERR_ codes.
  [[nodiscard]] magma_int_t code() const noexcept { return code_; }

 private:
  magma_int_t code_;
};

namespace detail {

inline void check(magma_int_t status) {
  if (status != MAGMA_SUCCESS) throw Error(status, magma_get_last_error_message());
}

// For the C routines that return no status. An error that the caller has not yet collected stays pending.
template <class Body>
void checked(const Body& body) {
  const magma_int_t pending = pumice_exchange_last_error(MAGMA_SUCCESS);
  body();
  check(pumice_exchange_last_error(pending));
}

inline void initialize() {
  static const magma_int_t status = magma_init();
  check(status);
}

inline magma_device_t current_device() {
  initialize();
  magma_device_t device = 0;
  checked([&] { magma_getdevice(&device); });
  return device;
}

inline magma_queue_t or_default(magma_queue_t queue) {
  if (queue == nullptr) checked([&, device = current_device()] { queue = magma_default_queue(device); });
  return queue;
}

template <class CElement, class RealType, auto kNrm2, auto kAsum, auto kIamax, auto kIamin, auto kDotc,
          auto kDotu, auto kLange>
struct RoutineSet {
  using Element = CElement;
  using Real = RealType;
  static constexpr auto nrm2 = kNrm2;
  static constexpr auto asum = kAsum;
  static constexpr auto iamax = kIamax;
  static constexpr auto iamin = kIamin;
  static constexpr auto dotc = kDotc;
  static constexpr auto dotu = kDotu;
  static constexpr auto lange = kLange;
};

template <class T, class = void>
struct Routines {};

template <>
struct Routines<float>
    : RoutineSet<float, float, magma_snrm2_async, magma_sasum_async, magma_isamax_async, magma_isamin_async,
                 magma_sdot_async, magma_sdot_async, magmablas_slange_async> {};
template <>
struct Routines<double>
    : RoutineSet<double, double, magma_dnrm2_async, magma_dasum_async, magma_idamax_async, magma_idamin_async,
                 magma_ddot_async, magma_ddot_async, magmablas_dlange_async> {};
template <>
struct Routines<magmaFloatComplex>
    : RoutineSet<magmaFloatComplex, float, magma_scnrm2_async, magma_scasum_async, magma_icamax_async,
                 magma_icamin_async, magma_cdotc_async, magma_cdotu_async, magmablas_clange_async> {};
template <>
struct Routines<magmaDoubleComplex>
    : RoutineSet<magmaDoubleComplex, double, magma_dznrm2_async, magma_dzasum_async, magma_izamax_async,
                 magma_izamin_async, magma_zdotc_async, magma_zdotu_async, magmablas_zlange_async> {};

// std::complex, and its like in Thrust and libcu++.
template <template <class> class Complex>
struct Routines<Complex<float>, std::void_t<decltype(Complex<float>().imag())>>
    : Routines<magmaFloatComplex> {};
template <template <class> class Complex>
struct Routines<Complex<double>, std::void_t<decltype(Complex<double>().imag())>>
    : Routines<magmaDoubleComplex> {};

template <class T>
auto to_c(const T* data) {
  return reinterpret_cast<const typename Routines<T>::Element*>(data);
}

template <class T>
Strided<T> evenly_spaced(const Layout<T>& layout) {
  if (!layout.even) throw Error(MAGMA_ERR_ILLEGAL_VALUE, "the elements are not evenly spaced");
  return layout.elements;
}

template <class Container>
Strided<ElementOf<Container>> strided(const Container& container) {
  return evenly_spaced(layout_of(container));
}

}  // namespace detail

// float for float and std::complex<float>, and so on.
template <class T>
using Real = typename detail::Routines<T>::Real;

template <class Value>
class Pending;

// A queue that destroys itself. Copies share it, and it converts to magma_queue_t.
class Queue {
 public:
  explicit Queue(magma_device_t device = detail::current_device()) : state_(std::make_shared<State>()) {
    detail::initialize();
    detail::checked([&] { magma_queue_create(device, &state_->queue); });
  }

  operator magma_queue_t() const noexcept { return state_ ? state_->queue : nullptr; }
  void sync() const {
    detail::checked([&] { magma_queue_sync(*this); });
  }

 private:
  template <class Value>
  friend class Pending;

  // Where a non-blocking call leaves its result. Slots are reused: freeing pinned memory stalls the device.
  struct Slot {
    void* pinned = nullptr;
    magma_event_t done = nullptr;
    bool taken = false;
  };

  struct State {
    magma_queue_t queue = nullptr;
    std::mutex mutex;
    std::vector<Slot> slots;

    ~State() {
      magma_queue_destroy(queue);
      for (const Slot& slot : slots) {
        if (slot.done != nullptr) magma_event_destroy(slot.done);
        magma_free_pinned(slot.pinned);
      }
    }
  };

  // A slot, which keeps the queue alive and goes back to it with the last reference. It can be reused at
  // once, since its next result comes later in the same queue.
  [[nodiscard]] std::shared_ptr<const Slot> take_slot() const {
    if (!state_) throw Error(MAGMA_ERR_NOT_INITIALIZED, "the queue has been moved from");
    std::unique_lock lock(state_->mutex);
    std::vector<Slot>& slots = state_->slots;
    const auto index =
        std::find_if(slots.begin(), slots.end(), [](const Slot& slot) { return !slot.taken; }) -
        slots.begin();
    Slot& slot = static_cast<size_t>(index) < slots.size() ? slots[index] : slots.emplace_back();
    if (slot.pinned == nullptr) detail::check(magma_malloc_pinned(&slot.pinned, sizeof(magmaDoubleComplex)));
    if (slot.done == nullptr) create_event(slot.done);
    auto copy = std::make_unique<Slot>(slot);
    slot.taken = true;
    lock.unlock();
    return {copy.release(), [state = state_, index](const Slot* given_back) {
              delete given_back;
              const std::lock_guard guard(state->mutex);
              state->slots[index].taken = false;
            }};
  }

  // An event belongs to the device that is current when it is made.
  void create_event(magma_event_t& event) const {
    const magma_device_t before = detail::current_device();
    detail::checked([&] {
      magma_setdevice(magma_queue_get_device(*this));
      magma_event_create_untimed(&event);
      magma_setdevice(before);
    });
  }

  std::shared_ptr<State> state_;
};

// The result of a non-blocking call. Its operands must stay alive and unchanged until get() returns.
template <class Value>
class Pending {
 public:
  // `enqueue(Value* result, magma_queue_t)` calls a status form.
  template <class Enqueue>
  Pending(const Queue& queue, const Enqueue& enqueue) : slot_(queue.take_slot()) {
    static_assert(sizeof(Value) <= sizeof(magmaDoubleComplex));
    detail::check(enqueue(static_cast<Value*>(slot_->pinned), queue));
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

// An array in device memory, or in host memory where there is no GPU.
template <class T>
class DeviceBuffer {
 public:
  // Uninitialised, on the current device.
  explicit DeviceBuffer(size_t size) : size_(size) {
    static_assert(std::is_trivially_destructible_v<T>);
    detail::initialize();
    if (size > SIZE_MAX / sizeof(T)) throw Error(MAGMA_ERR_DEVICE_ALLOC, "the size in bytes overflows");
    void* data = nullptr;
    detail::check(magma_malloc(&data, size * sizeof(T)));
    data_.reset(static_cast<T*>(data));
  }

  explicit DeviceBuffer(const std::vector<T>& values, magma_queue_t queue = nullptr)
      : DeviceBuffer(values.size()) {
    copy(values.data(), data(), queue);
  }

  [[nodiscard]] T* data() noexcept { return data_.get(); }
  [[nodiscard]] const T* data() const noexcept { return data_.get(); }
  [[nodiscard]] size_t size() const noexcept { return data_ ? size_ : 0; }

  // The contents after the queue's earlier work.
  [[nodiscard]] std::vector<T> to_host(magma_queue_t queue = nullptr) const {
    std::vector<T> values(size());
    copy(data(), values.data(), queue);
    return values;
  }

 private:
  struct Free {
    void operator()(T* data) const noexcept { magma_free(data); }
  };

  void copy(const T* from, T* to, magma_queue_t queue) const {
    constexpr size_t kPiece = size_t{1} << 30;  // fits any magma_int_t
    for (size_t done = 0; done < size(); done += kPiece) {
      const auto count = static_cast<magma_int_t>(std::min(kPiece, size() - done));
      detail::checked([&] { magma_copyvector(count, sizeof(T), from + done, 1, to + done, 1, queue); });
    }
  }

  size_t size_;
  std::unique_ptr<T, Free> data_;
};

enum class Norm {
  kMax = MagmaMaxNorm,
  kOne = MagmaOneNorm,
  kInf = MagmaInfNorm,
  kFrobenius = MagmaFrobeniusNorm
};

template <class T>
struct MatrixView {
  const T* data;
  int64_t rows;
  int64_t cols;
  int64_t ld;  // from one column to the next, or from one row to the next if row-major
  magma_order_t order;
};

// An ld of 0 means no padding.
template <class T>
MatrixView<T> col_major(const T* data, int64_t rows, int64_t cols, int64_t ld = 0) {
  return {data, rows, cols, ld != 0 ? ld : std::max<int64_t>(rows, 1), MagmaColMajor};
}

template <class T>
MatrixView<T> row_major(const T* data, int64_t rows, int64_t cols, int64_t ld = 0) {
  return {data, rows, cols, ld != 0 ? ld : std::max<int64_t>(cols, 1), MagmaRowMajor};
}

namespace detail {

// Each of these binds a status form to all its arguments but the result and the queue.
template <class T, class Routine>
auto of_vector(Routine routine, Strided<T> v) {
  return [=](auto* result, magma_queue_t queue) { return routine(v.n, to_c(v.x), v.incx, result, queue); };
}

template <class T, class Routine>
auto of_vectors(Routine routine, Strided<T> v, Strided<T> w) {
  if (v.n != w.n) throw Error(MAGMA_ERR_ILLEGAL_VALUE, "the vectors differ in length");
  return [=](T* result, magma_queue_t queue) {
    return routine(v.n, to_c(v.x), v.incx, to_c(w.x), w.incx,
                   reinterpret_cast<typename Routines<T>::Element*>(result), queue);
  };
}

template <class Routine, class X, class Y>
auto of_containers(Routine routine, const X& x, const Y& y) {
  const auto left = layout_of(x);
  const auto right = layout_of(y);
  const auto enqueue = of_vectors(routine, evenly_spaced(left), evenly_spaced(right));
  if (!pair_in_place(left.axes, right.axes)) {
    throw Error(MAGMA_ERR_ILLEGAL_VALUE, "the arrays differ in shape or in their order of storage");
  }
  return enqueue;
}

template <class T>
auto of_matrix(Norm kind, MatrixView<T> a) {
  if (a.order == MagmaRowMajor) {
    std::swap(a.rows, a.cols);
    if (kind == Norm::kOne || kind == Norm::kInf) kind = kind == Norm::kOne ? Norm::kInf : Norm::kOne;
  } else if (a.order != MagmaColMajor) {
    throw Error(MAGMA_ERR_ILLEGAL_VALUE, "the order is neither row-major nor column-major");
  }
  return [=](Real<T>* result, magma_queue_t queue) {
    return Routines<T>::lange(static_cast<magma_norm_t>(kind), a.rows, a.cols, to_c(a.data), a.ld, result,
                              queue);
  };
}

template <class T>
MatrixView<T> as_column(Strided<T> v) {
  return v.incx == 1 ? col_major(v.x, v.n, 1) : row_major(v.x, v.n, 1, v.incx);
}

template <class Value, class Enqueue>
Value wait_for(const Enqueue& enqueue, magma_queue_t queue) {
  queue = or_default(queue);
  Value result{};
  check(enqueue(&result, queue));
  checked([&] { magma_queue_sync(queue); });
  return result;
}

template <class Container>
using RoutinesOf = Routines<ElementOf<Container>>;
template <class Container>
using RealOf = Real<ElementOf<Container>>;

}  // namespace detail

// ---- On pointers, with BLAS's arguments. No queue means the current device's default queue. ----

template <class T>
Real<T> nrm2(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(detail::of_vector<T>(detail::Routines<T>::nrm2, {n, x, incx}), queue);
}

// The sum of abs(re) + abs(im).
template <class T>
Real<T> asum(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(detail::of_vector<T>(detail::Routines<T>::asum, {n, x, incx}), queue);
}

// Counted from 1, as in BLAS; 0 for an empty vector.
template <class T>
int64_t iamax(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<int64_t>(detail::of_vector<T>(detail::Routines<T>::iamax, {n, x, incx}), queue);
}

template <class T>
int64_t iamin(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<int64_t>(detail::of_vector<T>(detail::Routines<T>::iamin, {n, x, incx}), queue);
}

// Conjugates x; dotu does not.
template <class T>
T dot(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(detail::of_vectors<T>(detail::Routines<T>::dotc, {n, x, incx}, {n, y, incy}),
                             queue);
}

template <class T>
T dotu(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(detail::of_vectors<T>(detail::Routines<T>::dotu, {n, x, incx}, {n, y, incy}),
                             queue);
}

template <class T>
Real<T> norm(Norm kind, const MatrixView<T>& a, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(detail::of_matrix(kind, a), queue);
}

// ---- On any container with data() and size(), in host or device memory ----

template <class Container>
detail::RealOf<Container> asum(const Container& x, magma_queue_t queue = nullptr) {
  const auto v = detail::strided(x);
  return asum(v.n, v.x, v.incx, queue);
}

// The sum of the moduli, which for complex elements is not asum.
template <class Container>
detail::RealOf<Container> norm_1(const Container& x, magma_queue_t queue = nullptr) {
  if constexpr (std::is_floating_point_v<detail::ElementOf<Container>>) {
    return asum(x, queue);
  } else {
    return norm(Norm::kOne, detail::as_column(detail::strided(x)), queue);
  }
}

template <class Container>
detail::RealOf<Container> norm_2(const Container& x, magma_queue_t queue = nullptr) {
  const auto v = detail::strided(x);
  return nrm2(v.n, v.x, v.incx, queue);
}

// The largest modulus.
template <class Container>
detail::RealOf<Container> norm_inf(const Container& x, magma_queue_t queue = nullptr) {
  return norm(Norm::kMax, detail::as_column(detail::strided(x)), queue);
}

template <class X, class Y>
detail::ElementOf<X> dot(const X& x, const Y& y, magma_queue_t queue = nullptr) {
  return detail::wait_for<detail::ElementOf<X>>(detail::of_containers(detail::RoutinesOf<X>::dotc, x, y),
                                                queue);
}

// ---- Without waiting, if the data is on the GPU ----

template <class Container>
Pending<detail::RealOf<Container>> asum_async(const Container& x, const Queue& queue) {
  return {queue, detail::of_vector(detail::RoutinesOf<Container>::asum, detail::strided(x))};
}

template <class Container>
Pending<detail::RealOf<Container>> norm_2_async(const Container& x, const Queue& queue) {
  return {queue, detail::of_vector(detail::RoutinesOf<Container>::nrm2, detail::strided(x))};
}

template <class X, class Y>
Pending<detail::ElementOf<X>> dot_async(const X& x, const Y& y, const Queue& queue) {
  return {queue, detail::of_containers(detail::RoutinesOf<X>::dotc, x, y)};
}

template <class T>
Pending<Real<T>> norm_async(Norm kind, const MatrixView<T>& a, const Queue& queue) {
  return {queue, detail::of_matrix(kind, a)};
}

}  // namespace v1
}  // namespace pumice

#pragma pop_macro("min")
#pragma pop_macro("max")
#pragma pop_macro("abs")
#pragma pop_macro("imag")
#pragma pop_macro("check")
#pragma pop_macro("dot")
#pragma pop_macro("Real")
#pragma pop_macro("Complex")
#pragma pop_macro("T")
#pragma pop_macro("norm")
