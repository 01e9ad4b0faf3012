// The main program of a family of testers.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "testing/testers/session.hpp"

namespace pumice::tester {

struct Tester {
  std::string routine;        // "snrm2" is run as testing_snrm2
  int dimensions;             // of -n
  std::string default_sizes;  // as -n takes them
  std::string flags;          // the optional flags of Options that it takes, separated by spaces
  std::function<void(Session&, const Size&)> test;  // measures one size and reports its rows
};

// Called as testing_ROUTINE, runs that tester. Under any other name, runs them all in one process, with
// the common flags alone. Returns the exit status.
int run_family(int argc, char** argv, std::vector<Tester> (*make_testers)()) noexcept;

}  // namespace pumice::tester
