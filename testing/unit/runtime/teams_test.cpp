// Teams of threads on a busy host, and on small stacks.
#include <omp.h>

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <vector>

#include "control/threads/backoff.hpp"
#include "control/threads/parallel.hpp"
#include "magmablas/common/team.hpp"
#include "testing/unit/runtime/fixture.hpp"
#include "testing/unit/runtime/fresh_process.hpp"

namespace pumice::test {
namespace {

using namespace std::chrono_literals;
using Duration = Backoff::Duration;

// Every other test must get the threads that it asks for, however busy the machine is.
[[gnu::constructor]] void keep_teams_whole() { may_back_off = false; }

// Calls in a row, on a clock of its own.
class Host {
 public:
  // Their mean time over one thread's. A team takes team_time(k) for its k-th region.
  template <class TeamTime>
  double run(int calls, Duration alone, const TeamTime& team_time) {
    const Backoff::Time start = now_;
    for (int call = 0, region = 0; call < calls; ++call) {
      if (!account_.allows_team(now_, alone)) {
        now_ += alone;
        continue;
      }
      const Duration took = team_time(region++);
      now_ += took;
      account_.record(now_, took, alone);
    }
    return (now_ - start) / (1.0 * calls * alone);
  }

  double run_evenly(int calls, Duration alone, Duration in_team) {
    return run(calls, alone, [&](int /*region*/) { return in_team; });
  }

 private:
  Backoff account_;
  Backoff::Time now_{1h};
};

TEST(Teams, OnABusyHostCallsTakeLittleMoreThanOneThread) {
  EXPECT_LT(Host().run_evenly(1000, 25us, 6600us), 1.5);
  EXPECT_LT(Host().run_evenly(100000, 25us, 6600us), 1.05);
  EXPECT_LT(Host().run(100000, 25us, [](int region) { return region % 50 == 0 ? 6600us : 15us; }), 1.05);
}

TEST(Teams, OnAnIdleHostHiccupsCostNoTeam) {
  const auto with_hiccups = [](int region) { return region % 1000 == 0 ? 3010us : 10us; };
  EXPECT_DOUBLE_EQ(Host().run(100000, 100us, with_hiccups), 0.13);
}

TEST(Teams, ALongCallKeepsItsTeamAndShortOnesGetTheirsBack) {
  Host host;
  host.run_evenly(10, 25us, 6600us);
  EXPECT_DOUBLE_EQ(host.run_evenly(1, 100ms, 20ms), 0.2);
  host.run_evenly(1, 25us, 1h);  // the process was stopped
  host.run_evenly(11000, 100us, 10us);
  EXPECT_DOUBLE_EQ(host.run_evenly(10, 100us, 10us), 0.1);
}

TEST(Teams, ARegionAsksTheAccount) {
  const auto workers_for = [](std::int64_t bytes) {
    std::atomic<int> workers{0};
    expect_host_work(bytes);
    in_parallel(2, [&](int /*rank*/, int /*size*/) { ++workers; });
    return workers.load();
  };
  in_fresh_process([&] {
    // Dated ahead, so that the test may be as slow as it likes.
    process_backoff.record(Backoff::Clock::now() + 1h, 20ms, 0ms);
    may_back_off = true;
    EXPECT_EQ(workers_for(1 << 20), 1);
    EXPECT_EQ(workers_for(std::int64_t{1} << 40), 2);
    // Neither the region before nor the call speaks for a region that states its own work.
    in_parallel(2, [](int /*rank*/, int size) { EXPECT_EQ(size, 2); });
    in_parallel({2, 1 << 20}, [](int /*rank*/, int size) { EXPECT_EQ(size, 1); });
  });
}

TEST(Teams, ABarrierShowsEachWorkerWhatTheOthersWrote) {
  for (const int threads : {1, 3}) {
    std::vector<std::atomic<int>> rounds(threads);
    cpu::on_team(threads, [&](const cpu::Worker& worker) {
      for (int round = 1; round <= 20; ++round) {
        rounds[worker.rank] = round;
        worker.barrier();
        EXPECT_EQ(rounds[(worker.rank + 1) % worker.size], round);
        worker.barrier();
      }
    });
  }
}

class Stacks : public ::testing::Test {
 protected:
  // The norms with the deepest stacks. Returns what the library printed.
  static std::string take_norms() {
    constexpr int kRows = 20;
    constexpr int kColumns = 200000;
    const std::vector<double> ones(size_t{2} * kRows * kColumns, 1);
    const auto* complex = reinterpret_cast<const magmaDoubleComplex*>(ones.data());
    omp_set_num_threads(2);
    ::testing::internal::CaptureStderr();
    EXPECT_EQ(magmablas_dlange(MagmaInfNorm, kRows, kColumns, ones.data(), kRows, nullptr, 0, nullptr),
              kColumns);
    EXPECT_GT(magmablas_zlange(MagmaInfNorm, kRows, kColumns, complex, kRows, nullptr, 0, nullptr), kColumns);
    EXPECT_EQ(magmablas_dlansy(MagmaOneNorm, MagmaLower, 1000, ones.data(), 1000, nullptr, 0, nullptr), 1000);
    return ::testing::internal::GetCapturedStderr();
  }

  // OpenMP reads the variable as a process starts.
  static void with_stack_size(const char* size, const std::function<void()>& body) {
    setenv("OMP_STACKSIZE", size, 1);
    in_fresh_process(body);
    unsetenv("OMP_STACKSIZE");
  }
};

TEST_F(Stacks, TheDocumentedLeastIsEnough) {
  with_stack_size("512K", [] { EXPECT_EQ(take_norms(), ""); });
}

TEST_F(Stacks, SmallerOnesMayMeanOneThreadButNoCrash) {
  with_stack_size("256K", [] {
    const std::string printed = take_norms();
    EXPECT_TRUE(printed.empty() || mentions(printed, "raise OMP_STACKSIZE")) << printed;
  });
}

}  // namespace
}  // namespace pumice::test
