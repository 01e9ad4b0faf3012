// For tests of what happens once in a process: its first call, its environment, its exit.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <functional>
#include <iostream>

namespace pumice::test {

// Starts this program again, runs the current test up to here and then `body`, and calls exit.
inline void in_fresh_process(const std::function<void()>& body) {
  const auto run = [&] {
    alarm(60);
    body();
    const ::testing::TestResult& result = *::testing::UnitTest::GetInstance()->current_test_info()->result();
    for (int part = 0; part < result.total_part_count(); ++part) std::cerr << result.GetTestPartResult(part);
    std::exit(result.Failed() ? 1 : 0);
  };
  ::testing::GTEST_FLAG(death_test_style) = "threadsafe";
  EXPECT_EXIT(run(), ::testing::ExitedWithCode(0), "");
}

}  // namespace pumice::test
