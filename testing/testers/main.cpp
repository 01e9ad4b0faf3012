// The program of a family of testers. Called as testing_ROUTINE, it runs that tester. Under any other name it
// runs them all in one process, with the flags that they share.
#include <algorithm>
#include <cstdio>

#include "testing/support/text.hpp"
#include "testing/testers/tester.hpp"

namespace pumice::test {
namespace {

std::vector<Tester> testers_named_by(std::string_view path, std::vector<Tester> testers) {
  constexpr std::string_view kPrefix = "testing_";
  const std::string_view program = split(path, '/').back();
  if (program.substr(0, kPrefix.size()) != kPrefix) return testers;
  const auto found = std::find_if(testers.begin(), testers.end(), [&](const Tester& tester) {
    return tester.routine == program.substr(kPrefix.size());
  });
  if (found == testers.end()) throw std::runtime_error("this program holds no tester of that name");
  return {*found};
}

bool run(int argc, char** argv, const std::vector<Tester>& testers) {
  const bool alone = testers.size() == 1;
  const Tester& first = testers.front();
  Options options;
  std::vector<Flag> flags = common_flags(options, alone ? first.dimensions : 1);
  for (Flag& flag : optional_flags(options, first.flags)) {
    const auto takes_it = [&](const Tester& tester) { return has_word(tester.flags, flag.name); };
    if (std::all_of(testers.begin(), testers.end(), takes_it)) flags.push_back(std::move(flag));
  }
  bool list = false;
  flags.push_back({"list", "", "", "print the names of the testers", [&](std::string_view) { list = true; }});
  const std::string purpose = alone ? format("Times and checks %s, by default with -n %s.",
                                             first.routine.c_str(), first.default_sizes.c_str())
                                    : format("Runs the %zu testers of a family, starting with %s.",
                                             testers.size(), first.routine.c_str());
  if (!parse_flags(argc, argv, purpose, flags)) return true;
  if (list) {
    for (const Tester& tester : testers) std::printf("testing_%s\n", tester.routine.c_str());
    return true;
  }

  Session session(options);
  for (const Tester& tester : testers) {
    session.run(tester.routine,
                options.sizes.empty() ? parse_sizes(tester.default_sizes, tester.dimensions) : options.sizes,
                tester.test);
  }
  return session.passed();
}

}  // namespace
}  // namespace pumice::test

int main(int argc, char** argv) {
  using namespace pumice::test;
  return exit_status(argv[0],
                     [&] { return run(argc, argv, testers_named_by(argv[0], Registry<Tester>::all())); });
}
