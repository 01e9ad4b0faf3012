// VectorSpan and MatrixSpan, and how the layout of any other container is read. This is a part of pumice.hpp,
// which is the one to include.
#pragma once

#include <cstdlib>
#include <iterator>

#include "pumice_calls.hpp"

namespace pumice {
inline namespace v2 {

// T is const where the entries may not be written. rank, extent and stride make a span a container like any
// other.
template <class T>
class VectorSpan {
 public:
  VectorSpan(T* data, int64_t size, int64_t stride = 1) : data_(data), size_(size), stride_(stride) {
    detail::require(size >= 0 && stride >= 1, "a vector needs a size of 0 or more and a stride of 1 or more");
  }
  template <class Other, class = std::enable_if_t<std::is_same_v<const Other, T>>>
  VectorSpan(VectorSpan<Other> other) : VectorSpan(other.data(), other.size(), other.stride()) {}

  [[nodiscard]] T* data() const noexcept { return data_; }
  [[nodiscard]] int64_t size() const noexcept { return size_; }
  [[nodiscard]] static constexpr size_t rank() noexcept { return 1; }
  [[nodiscard]] int64_t extent(size_t /*axis*/) const noexcept { return size_; }
  [[nodiscard]] int64_t stride(size_t /*axis*/ = 0) const noexcept { return stride_; }

 private:
  T* data_;
  int64_t size_;
  int64_t stride_;
};

template <class T>
class MatrixSpan {
 public:
  // ld leads from one column to the next, or from one row to the next if row-major. 0 means no padding.
  MatrixSpan(T* data, int64_t rows, int64_t cols, int64_t ld = 0, magma_order_t order = MagmaColMajor)
      : data_(data), rows_(rows), cols_(cols), ld_(ld), order_(order) {
    detail::require(order == MagmaColMajor || order == MagmaRowMajor,
                    "the order is neither row-major nor column-major");
    detail::require(rows >= 0 && cols >= 0, "a matrix has a negative size");
    const int64_t least = std::max<int64_t>(order == MagmaColMajor ? rows : cols, 1);
    if (ld == 0) ld_ = least;
    detail::require(ld_ >= least, "the leading dimension is too small");
  }
  template <class Other, class = std::enable_if_t<std::is_same_v<const Other, T>>>
  MatrixSpan(MatrixSpan<Other> other)
      : MatrixSpan(other.data(), other.rows(), other.cols(), other.ld(), other.order()) {}

  [[nodiscard]] T* data() const noexcept { return data_; }
  [[nodiscard]] int64_t rows() const noexcept { return rows_; }
  [[nodiscard]] int64_t cols() const noexcept { return cols_; }
  [[nodiscard]] int64_t ld() const noexcept { return ld_; }
  [[nodiscard]] magma_order_t order() const noexcept { return order_; }
  [[nodiscard]] int64_t size() const noexcept { return rows_ * cols_; }
  [[nodiscard]] static constexpr size_t rank() noexcept { return 2; }
  [[nodiscard]] int64_t extent(size_t axis) const noexcept { return axis == 0 ? rows_ : cols_; }
  [[nodiscard]] int64_t stride(size_t axis) const noexcept {
    return (axis == 0) == (order_ == MagmaColMajor) ? 1 : ld_;
  }

 private:
  T* data_;
  int64_t rows_;
  int64_t cols_;
  int64_t ld_;
  magma_order_t order_;
};

namespace detail {

template <class T>
using Get = decltype(std::declval<const T&>().get());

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

template <class T>
MatrixSpan<T> from_strides(T* data, Axis rows, Axis cols) {
  const auto nests = [](Axis inner, Axis outer) {
    return (inner.extent == 1 || inner.stride == 1) && (outer.extent == 1 || outer.stride >= inner.extent);
  };
  if (rows.extent == 0 || cols.extent == 0) return {data, rows.extent, cols.extent};
  if (nests(rows, cols)) return {data, rows.extent, cols.extent, cols.extent == 1 ? 0 : cols.stride};
  require(nests(cols, rows), "the matrix is neither row-major nor column-major");
  return {data, rows.extent, cols.extent, rows.stride, MagmaRowMajor};
}

// ---- A container as a BLAS vector ----

template <class T>
struct Layout {
  VectorSpan<T> entries;   // all, in the order of their addresses
  std::vector<Axis> axes;  // those longer than 1, with strides in units of the entries' stride
};

template <class T>
using EntryAddress = decltype(&std::begin(std::declval<const T&>())[0]);

template <class Container>
Layout<AccessOf<Container>> layout_of(Container& container) {
  constexpr const char* kUneven = "the elements are not evenly spaced";
  auto* first = address_of(std::data(container));
  std::vector<Axis> axes = axes_of(container);
  int64_t size = axes.empty() ? static_cast<int64_t>(std::size(container)) : 1;
  // A view may have data() and size() and yet skip or reorder entries. Where it has iterators, they tell.
  if constexpr (kIsValid<EntryAddress, Container>) {
    if constexpr (std::is_convertible_v<EntryAddress<Container>, const AccessOf<Container>*>) {
      for (const int64_t i : {int64_t{0}, int64_t{1}, size - 1}) {
        if (axes.empty() && 0 <= i && i < size)
          require(&std::begin(std::as_const(container))[i] == first + i, kUneven);
      }
    }
  }
  for (const Axis& axis : axes) size *= axis.extent;
  if (axes.empty() || size <= 1) return {{first, size}, {}};

  axes.erase(std::remove_if(axes.begin(), axes.end(), [](Axis axis) { return axis.extent == 1; }),
             axes.end());
  std::vector<Axis> nested = axes;
  for (Axis& axis : nested) {
    // A multi_array's data() is its lowest address, and everyone else's is the first entry.
    if (axis.stride < 0 && !kIsValid<LikeMultiArray, Container>) first += (axis.extent - 1) * axis.stride;
    axis.stride = std::abs(axis.stride);
  }
  std::sort(nested.begin(), nested.end(), [](Axis a, Axis b) { return a.stride < b.stride; });
  int64_t next = nested[0].stride;
  for (const Axis& axis : nested) {
    require(axis.stride == next && next != 0, kUneven);
    next *= axis.extent;
  }
  for (Axis& axis : axes) axis.stride /= nested[0].stride;
  return {{first, size, nested[0].stride}, std::move(axes)};
}

// The entries of two containers, such that equal places hold equal indices. Beside an array of several
// dimensions, a vector stands for the entries in that array's order of storage.
template <class X, class Y>
auto paired(X& x, Y& y) {
  const auto [v, a] = layout_of(x);
  const auto [w, b] = layout_of(y);
  require_equal(v.size(), w.size(), "the vectors' lengths");
  const auto ascending = [](const std::vector<Axis>& axes) {
    return std::all_of(axes.begin(), axes.end(), [](Axis axis) { return axis.stride > 0; });
  };
  const auto same = [](Axis p, Axis q) { return p.extent == q.extent && p.stride == q.stride; };
  require(((a.size() <= 1 || b.size() <= 1) && ascending(a) && ascending(b)) ||
              std::equal(a.begin(), a.end(), b.begin(), b.end(), same),
          "the arrays differ in shape or in their order of storage");
  return std::pair(v, w);
}

}  // namespace detail
}  // namespace v2
}  // namespace pumice
