// Shapes and strides, and NumPy's rules for broadcasting.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>

namespace pumice::python {

// Extents or strides. It allocates nothing, and copies only the entries in use.
class Shape {
 public:
  static constexpr int kMostAxes = 64;  // NumPy's limit

  Shape() {}  // NOLINT(modernize-use-equals-default): that would zero the array
  Shape(std::initializer_list<int64_t> values) {
    for (const int64_t value : values) push(value);
  }
  Shape(const Shape& other) { *this = other; }
  Shape& operator=(const Shape& other) {  // NOLINT(bugprone-unhandled-self-assignment)
    size_ = other.size_;
    for (int i = 0; i < size_; ++i) values_[i] = other[i];
    return *this;
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const int64_t* begin() const { return values_.data(); }
  [[nodiscard]] const int64_t* end() const { return begin() + size_; }
  // A negative index counts from the end.
  int64_t operator[](int i) const { return values_[i < 0 ? size_ + i : i]; }
  int64_t& operator[](int i) { return values_[i < 0 ? size_ + i : i]; }
  bool operator==(const Shape& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

  void push(int64_t value) {
    if (size_ == kMostAxes) throw std::invalid_argument("an array has too many dimensions");
    values_[size_++] = value;
  }
  [[nodiscard]] Shape without_last(int count) const {
    Shape rest = *this;
    rest.size_ -= count;
    return rest;
  }
  Shape operator+(const Shape& more) const {
    Shape both = *this;
    for (const int64_t value : more) both.push(value);
    return both;
  }
  [[nodiscard]] int64_t product() const {
    int64_t result = 1;
    for (const int64_t value : *this) {
      if (__builtin_mul_overflow(result, value, &result))
        throw std::invalid_argument("an array is too large");
    }
    return result;
  }
  [[nodiscard]] std::string text() const {
    std::string result = "(";
    for (const int64_t value : *this) result += std::to_string(value) + ",";
    if (size_ > 1) result.pop_back();
    return result + ")";
  }

 private:
  int size_ = 0;
  std::array<int64_t, kMostAxes> values_;
};

inline Shape broadcast(const Shape& a, const Shape& b) {
  if (a.size() < b.size()) return broadcast(b, a);
  Shape both = a;
  for (int i = -1; i >= -b.size(); --i) {
    if (a[i] != b[i] && a[i] != 1 && b[i] != 1)
      throw std::invalid_argument("operands could not be broadcast together with shapes " + a.text() + " " +
                                  b.text());
    if (a[i] == 1) both[i] = b[i];
  }
  return both;
}

// Some axes of an array, walked in row-major order. Neighbours that one stride can walk are merged.
class Walk {
 public:
  Walk() = default;
  // The leading axes of an array, all but the last `core`, as they broadcast to `batch`.
  Walk(const Shape& batch, const Shape& shape, const Shape& strides, int core) {
    const int missing = batch.size() - (shape.size() - core);
    for (int i = 0; i < batch.size(); ++i)
      add(batch[i], i < missing || shape[i - missing] == 1 ? 0 : strides[i - missing]);
  }

  // Adds an axis that varies faster than those before.
  void add(int64_t extent, int64_t stride) {
    if (extent == 1) return;
    if (extents_.size() > 0 && strides_[-1] == extent * stride) {
      extents_[-1] *= extent;
      strides_[-1] = stride;
    } else {
      extents_.push(extent);
      strides_.push(stride);
    }
  }

  // The number of consecutive entries that are `stride` apart.
  [[nodiscard]] int64_t run() const { return extents_.size() > 0 ? extents_[-1] : 1; }
  [[nodiscard]] int64_t stride() const { return extents_.size() > 0 ? strides_[-1] : 1; }
  [[nodiscard]] bool is_even() const { return extents_.size() <= 1; }

  [[nodiscard]] int64_t offset(int64_t index) const {
    int64_t result = 0;
    for (int i = extents_.size() - 1; i > 0; index /= extents_[i--])
      result += (index % extents_[i]) * strides_[i];
    return extents_.size() > 0 ? result + (index * strides_[0]) : 0;
  }

 private:
  Shape extents_;
  Shape strides_;
};

}  // namespace pumice::python
