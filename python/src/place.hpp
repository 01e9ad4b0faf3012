// Where a call's arrays live: in NumPy, or on a GPU in a library that speaks DLPack.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#define NPY_NO_DEPRECATED_API NPY_2_0_API_VERSION
#include <numpy/arrayobject.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

#include "python/src/host_block.hpp"
#include "python/src/library.hpp"
#include "python/src/shape.hpp"

namespace pumice::python {

namespace nb = nanobind;

struct Array {
  nb::object object;
  Kind kind = Kind::kFloat;
  std::byte* data = nullptr;
  Shape shape;
  Shape strides;  // in elements

  [[nodiscard]] int rank() const { return shape.size(); }
  [[nodiscard]] void* at(int64_t offset) const { return data + (offset * bytes_of(kind)); }
  [[nodiscard]] Walk members(const Shape& batch, int core) const { return {batch, shape, strides, core}; }

  // The same memory with the last two axes swapped. `object` keeps it alive, but does not show the swap.
  [[nodiscard]] Array transposed() const {
    Array view = *this;
    std::swap(view.shape[-1], view.shape[-2]);
    std::swap(view.strides[-1], view.strides[-2]);
    return view;
  }
};

inline nb::tuple to_tuple(const Shape& shape) {
  nb::list values;
  for (const int64_t value : shape) values.append(value);
  return nb::tuple(values);
}

inline const char* name_of(Kind kind) {
  return std::array{
      "float32", "float64", "complex64", "complex128", "int32", "int64"}[static_cast<int>(kind)];
}

// `letter` is NumPy's code for the kind of a type.
inline Kind kind_of(char letter, int64_t bytes) {
  if (letter == 'f' && (bytes == 4 || bytes == 8)) return bytes == 4 ? Kind::kFloat : Kind::kDouble;
  if (letter == 'c' && (bytes == 8 || bytes == 16))
    return bytes == 8 ? Kind::kComplexFloat : Kind::kComplexDouble;
  if (letter == 'i' && (bytes == 4 || bytes == 8)) return bytes == 4 ? Kind::kInt32 : Kind::kInt64;
  throw nb::type_error("the array's type is not supported");
}

// An array whose entries are misaligned, or not a whole number of entries apart, is copied.
inline Array host_view(nb::handle object) {
  if (!PyArray_Check(object.ptr())) throw nb::type_error("a NumPy array is needed");
  auto* array = reinterpret_cast<PyArrayObject*>(object.ptr());
  Array view;
  view.object = nb::borrow(object);
  view.kind = kind_of(PyArray_DESCR(array)->kind, PyArray_ITEMSIZE(array));
  view.data = static_cast<std::byte*>(PyArray_DATA(array));
  const int shift = __builtin_ctzll(bytes_of(view.kind));
  auto low_bits = reinterpret_cast<intptr_t>(view.data);
  for (int i = 0; i < PyArray_NDIM(array); ++i) {
    view.shape.push(PyArray_DIM(array, i));
    view.strides.push(PyArray_STRIDE(array, i) >> shift);
    low_bits |= PyArray_STRIDE(array, i);
  }
  if (low_bits % bytes_of(view.kind) != 0 && PyArray_SIZE(array) > 0) return host_view(object.attr("copy")());
  return view;
}

// While it lives, this thread's new NumPy arrays take their memory from the pool. They still own it.
class PooledArrays {
 public:
  PooledArrays() : previous_(nb::steal(PyDataMem_SetHandler(handler()))) {
    if (!previous_) throw nb::python_error();
  }
  ~PooledArrays() {
    const nb::error_scope pending;
    Py_XDECREF(PyDataMem_SetHandler(previous_.ptr()));
  }
  PooledArrays(const PooledArrays&) = delete;
  PooledArrays& operator=(const PooledArrays&) = delete;

 private:
  static void* allocate(void* /*context*/, size_t bytes) { return BlockPool::shared().take(bytes); }
  static void release(void* /*context*/, void* block, size_t /*bytes*/) {
    BlockPool::shared().give_back(block);
  }

  static void* allocate_zeros(void* context, size_t count, size_t bytes_each) {
    void* block = allocate(context, count * bytes_each);
    return block != nullptr ? std::memset(block, 0, count * bytes_each) : nullptr;
  }

  static void* resize(void* context, void* old, size_t bytes) {
    void* block = allocate(context, bytes);
    if (block == nullptr || old == nullptr) return block;
    std::memcpy(block, old, std::min(bytes, BlockPool::size_of(old)));
    release(context, old, 0);
    return block;
  }

  static PyObject* handler() {
    static PyDataMem_Handler functions{"pumice", 1, {nullptr, allocate, allocate_zeros, resize, release}};
    static PyObject* const kCapsule = PyCapsule_New(&functions, "mem_handler", nullptr);
    return kCapsule;
  }

  nb::object previous_;
};

inline Array host_empty(const Shape& shape, Kind kind) {
  constexpr std::array kTypes{NPY_FLOAT32, NPY_FLOAT64, NPY_COMPLEX64, NPY_COMPLEX128, NPY_INT32, NPY_INT64};
  std::optional<PooledArrays> pooled;
  if (shape.product() >= static_cast<int64_t>(BlockPool::kLeastKept) / bytes_of(kind)) pooled.emplace();
  PyObject* array = PyArray_SimpleNew(shape.size(), shape.begin(), kTypes[static_cast<int>(kind)]);
  if (array == nullptr) throw nb::python_error();
  return host_view(nb::steal(array));
}

// As NumPy returns it: a scalar in place of an array without dimensions.
inline nb::object returned(const Array& array) {
  if (array.rank() > 0 || !PyArray_Check(array.object.ptr())) return array.object;
  return nb::steal(PyArray_Return(reinterpret_cast<PyArrayObject*>(array.object.inc_ref().ptr())));
}

// The C++ side of a Place in _places.py. The arrays' own library allocates and rearranges memory on a GPU.
class Place {
 public:
  Place(nb::handle place, nb::handle operand) : place_(place) {
    if (PyArray_Check(operand.ptr())) return;
    queue_ = nb::cast<const Queue&>(place.attr("queue")).get();
    waits_ = nb::cast<bool>(place.attr("waits"));
  }

  [[nodiscard]] bool on_host() const { return queue_ == host_queue(); }
  [[nodiscard]] magma_queue_t queue() const { return queue_; }

  Array view(nb::handle object) {
    if (on_host()) return host_view(object);
    const auto& tensor = exported_.emplace_back(nb::cast<Tensor>(place_.attr("export")(object)));
    using Code = nb::dlpack::dtype_code;
    const auto code = static_cast<Code>(tensor.dtype().code);
    Array view;
    view.object = nb::borrow(object);
    view.kind = kind_of(code == Code::Float     ? 'f'
                        : code == Code::Complex ? 'c'
                        : code == Code::Int     ? 'i'
                                                : '?',
                        tensor.dtype().bits / 8);
    view.data = static_cast<std::byte*>(const_cast<void*>(tensor.data()));
    for (size_t i = 0; i < tensor.ndim(); ++i) {
      view.shape.push(static_cast<int64_t>(tensor.shape(i)));
      view.strides.push(tensor.stride(i));
    }
    return view;
  }

  // Row-major and uninitialised.
  Array empty(const Shape& shape, Kind kind) {
    return on_host() ? host_empty(shape, kind) : view(place_.attr("empty")(to_tuple(shape), name_of(kind)));
  }

  // A new row-major array: this one broadcast to `shape`, with its axes in the order `axes`.
  Array copy(const Array& array, const Shape& shape, const Shape& axes) {
    return view(place_.attr("copy")(array.object, to_tuple(shape), to_tuple(axes)));
  }

  // The first `rows` rows of the transposes of a stack, with zeros outside `part`.
  [[nodiscard]] nb::object transposes(const Array& stack, int64_t rows, magma_uplo_t part) const {
    return place_.attr("transposes")(stack.object, rows, std::string(1, lapacke_uplo_const(part)).c_str());
  }

  // Runs a body that touches no Python object. Other Python threads run meanwhile, unless there are so few
  // entries that taking the GIL back from them would cost far more than the work.
  template <class Body>
  void run(int64_t entries, const Body& body) const {
    constexpr int64_t kFewEntries = 128;
    std::optional<nb::gil_scoped_release> released;
    if (!on_host() || entries > kFewEntries) released.emplace();
    body();
    if (waits_) wait_for(queue_);
  }

 private:
  using Tensor = nb::ndarray<nb::ro>;

  nb::handle place_;
  magma_queue_t queue_ = host_queue();
  bool waits_ = false;  // the arrays' library does not order its own work after the queue's
  std::vector<Tensor> exported_;
};

inline Shape axes_in_order(int rank) {
  Shape axes;
  for (int i = 0; i < rank; ++i) axes.push(i);
  return axes;
}

// The Python layer gives the errors that users see. These checks keep a wrong call from corrupting memory.
inline void require(bool condition) {
  if (!condition) throw std::invalid_argument("the operands' shapes or types do not agree");
}

}  // namespace pumice::python
