// The arrays of a batched factorisation or solve. Each routine has all four, and those that it lacks are
// empty.
#pragma once

#include <cstddef>

namespace pumice::test::batched {

inline constexpr size_t kA = 0;
inline constexpr size_t kPivots = 1;
inline constexpr size_t kB = 2;
inline constexpr size_t kInfo = 3;

}  // namespace pumice::test::batched
