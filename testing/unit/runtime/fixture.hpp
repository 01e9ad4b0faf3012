// What the run time's tests share: an initialised library, and a record of the errors it reports.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "control/errors/error.hpp"
#include "magma_v2.h"
#include "testing/unit/support/error_log.hpp"

namespace pumice::test {

using Reported = ErrorLog::Report;

// Fails a test that leaves a reported error unexamined.
class RuntimeTest : public ::testing::Test {
 protected:
  void SetUp() override {
    take_report();
    ASSERT_EQ(magma_init(), MAGMA_SUCCESS);
    magma_queue_create(0, &queue);
    ASSERT_NE(queue, nullptr);
  }

  void TearDown() override {
    magma_queue_destroy(queue);
    EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);
    const Reported left = take_report();
    EXPECT_EQ(left.code, MAGMA_SUCCESS) << left.routine << ": " << left.cause;
  }

  static Reported take_report() {
    magma_get_last_error();
    return ErrorLog::take_last();
  }

  static ::testing::AssertionResult reported(magma_int_t code, magma_int_t argument = 0) {
    const Reported report = take_report();
    if (report.code == code && report.argument == argument) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure()
           << "code " << report.code << ", argument " << report.argument << ": " << report.cause;
  }

  static bool have_gpu() { return magma_getdevice_arch() > 0; }

  magma_queue_t queue = nullptr;

 private:
  ErrorLog log_;
};

// The Error that `body` throws; its code is MAGMA_SUCCESS if there is none.
template <class Body>
Error thrown_by(const Body& body) {
  try {
    body();
  } catch (...) {
    return current_error();
  }
  return {MAGMA_SUCCESS, 0, ""};
}

inline bool mentions(const std::string& text, const char* words) {
  return text.find(words) != std::string::npos;
}

}  // namespace pumice::test
