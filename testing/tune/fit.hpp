#pragma once

#include <vector>

#include "testing/tune/sweep.hpp"

namespace pumice::test {

// The thresholds, among powers of two, whose routes are nearest the best forced ones over all points.
// Those that no point bears on keep their values from `start`.
Thresholds fit_thresholds(const std::vector<Point>& points, const Thresholds& start);

}  // namespace pumice::test
