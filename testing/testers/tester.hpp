// One tester. A file in testing/testers or in a family's folder there adds some to Registry<Tester>.
#pragma once

#include <functional>
#include <string>

#include "testing/support/registry.hpp"
#include "testing/testers/session.hpp"

namespace pumice::test {

struct Tester {
  std::string routine;        // "snrm2" is run as testing_snrm2
  int dimensions;             // of -n
  std::string default_sizes;  // as -n takes them
  std::string flags;          // the optional flags of Options that it takes, separated by spaces
  std::function<void(Session&, const Size&)> test;  // measures one size and reports its rows
};

}  // namespace pumice::test
