// Sites share their GPUs. So a test fills one, or measures what is free on it, only if asked for by name.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <string>

#include "magma_v2.h"

namespace pumice::test {

inline constexpr const char* kNeedsWholeGpu = "needs the GPU to itself: select it by a filter that has Huge";

inline bool has_whole_gpu() {
  const std::string filter = ::testing::GTEST_FLAG(filter);
  return filter.find("Huge") < filter.find('-');
}

// Up to a quarter of the GPU's memory may be taken unasked.
inline bool may_take_from_gpu(size_t bytes) {
  size_t unused = 0;
  size_t total = 0;
  EXPECT_EQ(magma_mem_info(&unused, &total), MAGMA_SUCCESS);
  return has_whole_gpu() || bytes <= total / 4;
}

}  // namespace pumice::test
