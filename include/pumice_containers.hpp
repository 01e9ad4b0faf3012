// Where the elements of a C++ container lie. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <cstdlib>
#include <iterator>

#include "pumice_calls.hpp"

namespace pumice {
inline namespace v1 {
namespace detail {

template <class T>
using Get = decltype(std::declval<const T&>().get());
template <class T>
using Data = decltype(std::declval<const T&>().data());

// What a container's data() returns is a pointer, a wrapped pointer (Thrust) or a storage array (uBLAS).
template <class Reference>
auto* address_of(Reference&& storage) {
  using Storage = std::decay_t<Reference>;
  if constexpr (std::is_pointer_v<Storage>) {
    return storage;
  } else if constexpr (kIsValid<Get, Storage>) {
    return storage.get();
  } else if constexpr (kIsValid<Data, Storage>) {
    return storage.data();
  } else {
    return storage.begin();
  }
}

template <class Container>
using ElementOf = std::remove_const_t<
    std::remove_pointer_t<decltype(address_of(std::data(std::declval<const Container&>())))>>;

// Const where the container does not let its entries be written.
template <class Container>
using AccessOf = std::remove_pointer_t<decltype(address_of(std::data(std::declval<Container&>())))>;

// ---- The ways in which libraries describe an array of several dimensions ----

template <class T>
using LikeEigenMatrix = decltype(std::declval<const T&>().innerStride());
template <class T>
using LikeEigenTensor = decltype(std::declval<const T&>().dimension(0), T::Layout);
template <class T>
using LikeMultiArray =
    decltype(std::declval<const T&>().num_dimensions(), std::declval<const T&>().strides());
template <class T>
using LikeUblasTensor = decltype(std::declval<const T&>().extents(), std::declval<const T&>().strides());
template <class T>
using LikeKokkosView = decltype(std::declval<const T&>().extent(0), std::declval<const T&>().stride(0));

struct Axis {
  int64_t extent;
  int64_t stride;
};

// None, for a plain sequence.
template <class Container>
std::vector<Axis> axes_of([[maybe_unused]] const Container& array) {
  std::vector<Axis> axes;
  [[maybe_unused]] const auto add = [&axes](auto extent, auto stride) {
    axes.push_back({static_cast<int64_t>(extent), static_cast<int64_t>(stride)});
  };
  if constexpr (kIsValid<LikeEigenMatrix, Container>) {
    add(array.innerSize(), array.innerStride());
    add(array.outerSize(), array.outerStride());
    if (Container::IsRowMajor) std::swap(axes[0], axes[1]);
  } else if constexpr (kIsValid<LikeEigenTensor, Container>) {
    const bool row_major = static_cast<int>(Container::Layout) != 0;
    const auto rank = static_cast<size_t>(array.rank());
    int64_t stride = 1;
    for (size_t i = 0; i < rank; stride *= axes[i++].extent)
      add(array.dimension(row_major ? rank - 1 - i : i), stride);
    if (row_major) std::reverse(axes.begin(), axes.end());
  } else if constexpr (kIsValid<LikeMultiArray, Container>) {
    for (size_t i = 0; i < array.num_dimensions(); ++i) add(array.shape()[i], array.strides()[i]);
  } else if constexpr (kIsValid<LikeUblasTensor, Container>) {
    for (size_t i = 0; i < array.rank(); ++i) add(array.extents()[i], array.strides()[i]);
  } else if constexpr (kIsValid<LikeKokkosView, Container>) {
    for (size_t i = 0; i < array.rank(); ++i) add(array.extent(i), array.stride(i));
  }
  return axes;
}

// ---- A container as a BLAS vector ----

template <class T>
struct Strided {
  int64_t n;
  const T* x;
  int64_t incx;
};

template <class T>
struct Layout {
  Strided<T> elements;     // in the order of their addresses
  bool even;               // whether that describes them
  std::vector<Axis> axes;  // those longer than 1, with strides in units of incx
};

template <class T>
using EntryAddress = decltype(&std::begin(std::declval<const T&>())[0]);

// A view may have data() and size() and yet skip or reorder entries. Where it has iterators, they tell.
template <class Container, class T>
bool iterates_in_place([[maybe_unused]] const Container& container, [[maybe_unused]] Strided<T> v) {
  if constexpr (kIsValid<EntryAddress, Container>) {
    if constexpr (std::is_convertible_v<EntryAddress<Container>, const T*>) {
      for (const int64_t i : {int64_t{0}, int64_t{1}, v.n - 1}) {
        if (0 <= i && i < v.n && &std::begin(container)[i] != v.x + i) return false;
      }
    }
  }
  return true;
}

template <class Container>
Layout<ElementOf<Container>> layout_of(const Container& container) {
  Strided<ElementOf<Container>> v{1, address_of(std::data(container)), 1};
  std::vector<Axis> axes = axes_of(container);
  if (axes.empty()) {
    v.n = static_cast<int64_t>(std::size(container));
    return {v, iterates_in_place(container, v), {}};
  }
  for (const Axis& axis : axes) v.n *= axis.extent;
  if (v.n <= 1) return {v, true, {}};

  axes.erase(std::remove_if(axes.begin(), axes.end(), [](Axis axis) { return axis.extent == 1; }),
             axes.end());
  std::vector<Axis> nested = axes;
  for (Axis& axis : nested) {
    // A multi_array's data() is its lowest address, and everyone else's is the first entry.
    if (axis.stride < 0 && !kIsValid<LikeMultiArray, Container>) v.x += (axis.extent - 1) * axis.stride;
    axis.stride = std::abs(axis.stride);
  }
  std::sort(nested.begin(), nested.end(), [](Axis a, Axis b) { return a.stride < b.stride; });
  v.incx = nested[0].stride;
  int64_t next = v.incx;
  for (const Axis& axis : nested) {
    if (axis.stride != next || next == 0) return {v, false, {}};
    next *= axis.extent;
  }
  for (Axis& axis : axes) axis.stride /= v.incx;
  return {v, true, std::move(axes)};
}

// Whether the order of addresses pairs the entries of two containers as their indices do. Beside an array of
// several dimensions, a vector stands for the entries in that array's order of storage.
inline bool pair_in_place(const std::vector<Axis>& a, const std::vector<Axis>& b) {
  const auto ascending = [](const std::vector<Axis>& axes) {
    return std::all_of(axes.begin(), axes.end(), [](Axis axis) { return axis.stride > 0; });
  };
  if ((a.size() <= 1 || b.size() <= 1) && ascending(a) && ascending(b)) return true;
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](Axis p, Axis q) { return p.extent == q.extent && p.stride == q.stride; });
}

}  // namespace detail
}  // namespace v1
}  // namespace pumice
