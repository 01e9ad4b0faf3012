// Batched factorisations and solves: every order, hard members, and LAPACK's pivots and infos.
#include <pthread.h>

#include <cmath>
#include <functional>
#include <numeric>

#include "testing/support/random.hpp"
#include "testing/unit/batched/fixture.hpp"
#include "testing/unit/support/float_mode.hpp"

namespace pumice::test::batched {
namespace {

constexpr std::array kStems{"getrf", "getrs", "gesv", "getri_outofplace", "potrf", "potrs", "posv"};
// One from each class of orders, and one past them.
constexpr std::array kOrders{2, 3, 7, 11, 16, 19, 21, 32, 45, 64, 70};

// A test's options go round with the order, out of step with the precision.
Arguments varied(const Routine& routine, Precision precision, int order, magma_int_t batch) {
  const int turn = order + precision.element;
  const bool solves = routine.dimensions == 2 && routine.key() != "zgetrf_batched";
  Arguments a = sized(precision, order, solves ? std::array{1, 2, 1, 5, 1}[turn % 5] : order, batch);
  a.pad = turn % 4 == 0 ? 3 : 0;
  if (routine.takes("upper")) a.uplo = turn % 2 == 0 ? MagmaLower : MagmaUpper;
  if (routine.takes("transa")) a.transa = std::array{MagmaNoTrans, MagmaTrans, MagmaConjTrans}[turn % 3];
  return a;
}

Value scaled(Value entry, int exponent) {
  return {std::ldexp(entry.re, exponent), std::ldexp(entry.im, exponent)};
}

constexpr int kHardKinds = 6;

void make_hard(const Member& member, int kind, const Arguments& a) {
  member.transform([&](int64_t i, int64_t j, Value entry) -> Value {
    const bool chosen = i == a.m / 2 && j == a.m / 3;
    switch (kind) {
      case 0:  // ties
        return {std::round(2 * entry.re), std::round(2 * entry.im)};
      case 1:
        return scaled(entry, a.precision.min_exponent + 12);
      case 2:
        return scaled(entry, a.precision.max_exponent - 7);
      case 3:
        return j == a.m / 2 ? Value{-0.0} : entry;
      case 4:
        return chosen ? Value{-kNan, entry.im} : entry;
      default:
        return chosen ? Value{kInf} : entry;
    }
  });
}

// Each column holds one run of ones, and the rows are shuffled and given signs. Eliminating such a matrix
// makes only 0, 1 and -1, so nothing is rounded, and nearly every pivot is a tie.
void make_unimodular(const Member& member, const Arguments& a, Random& random) {
  std::vector<int> place(a.m);
  std::iota(place.begin(), place.end(), 0);
  for (int i = 1; i < a.m; ++i) std::swap(place[i], place[random.below(i + 1)]);
  std::vector<int> ends(2 * static_cast<size_t>(a.k));
  for (int& end : ends) end = random.between(0, static_cast<int>(a.m) - 1);
  member.transform([&](int64_t i, int64_t j, Value /*entry*/) {
    const auto [first, last] = std::minmax(ends[2 * j], ends[(2 * j) + 1]);
    return Value{first <= place[i] && place[i] <= last ? (place[i] % 3 == 0 ? -1.0 : 1.0) : 0.0};
  });
}

class BatchedSystems : public BatchTest {};

TEST_P(BatchedSystems, EveryOrderHasASmallResidual) {
  for (const char* stem : kStems) {
    for (int order = 1; order <= 65 && !HasFailure(); ++order) {
      for (const Precision precision : kPrecisions) {
        const Trial trial(routine(stem), varied(routine(stem), precision, order,
                                                order <= 8    ? 70
                                                : order <= 32 ? 5
                                                              : 1));
        const Arrays inputs = trial.make_arrays(order);
        EXPECT_LE(trial.error(placed(trial, inputs).run(), inputs), trial.tolerance())
            << precision.letter << stem << " " << order;
      }
    }
  }
}

TEST_P(BatchedSystems, EveryOrderHasTheSameBitsEverywhereEvenForHardMembers) {
  for (const char* stem : kStems) {
    for (int order = 1; order <= 64 && !HasFailure(); ++order) {
      for (const Precision precision : kPrecisions) {
        // The larger orders take the kinds in turns.
        const int hard = order <= 16 ? kHardKinds : 1;
        const Trial trial(routine(stem), varied(routine(stem), precision, order, hard + 1));
        Arrays inputs = trial.make_arrays(order);
        for (int k = 0; k < hard; ++k)
          make_hard(Member(trial, inputs, kA, k), (k + order + precision.element) % kHardKinds,
                    trial.arguments());
        const Arrays want = on_host(trial, inputs);
        on_each_kernel(trial, inputs, [&](const Arrays& got) { EXPECT_TRUE(got == want); });
      }
    }
  }
}

TEST_P(BatchedSystems, SmallTrianglesHaveTheSameBitsEverywhere) {
  const std::vector<OptionValues> options = routine("trsm").option_values();
  size_t turn = 0;
  for (const Precision precision : kPrecisions) {
    for (int order = 1; order <= 17; ++order) {
      for (const int other : {1, 7, 63 + (order % 3)}) {
        Arguments a{options[(7 * ++turn) % options.size()], precision, order, other};
        if (a.side == MagmaRight) std::swap(a.m, a.n);
        a.batch = other == 7 ? 1 + (140 / order) : 3;
        a.pad = order % 2;
        if (turn % 2 == 0) a.alpha = 1;
        const Trial trial(routine("trsm"), a);
        Arrays inputs = trial.make_arrays(order);
        make_hard(Member(trial, inputs, kA, 1), order % kHardKinds, sized(precision, order, order, 1));
        EXPECT_TRUE(placed(trial, inputs).run() == on_host(trial, inputs)) << trial.text();
      }
    }
  }
  expect_a_million_to_repeat_a_few(routine("trsm"), 5);
}

TEST_P(BatchedSystems, ResidualsAreAsSmallAsLapacks) {
  for (const char* stem : kStems) {
    for (const Precision precision : kPrecisions) {
      double ours = 0;
      double lapacks = 0;
      for (const int order : {3, 7, 11, 16, 21, 32, 45}) {
        const Trial trial(routine(stem), varied(routine(stem), precision, order, 3));
        const Arrays inputs = trial.make_arrays(order);
        Arrays theirs = inputs;
        trial.run_reference(theirs);
        ours += trial.error(placed(trial, inputs).run(), inputs);
        lapacks += trial.error(theirs, inputs);
      }
      EXPECT_LE(ours, 2 * lapacks) << precision.letter << stem;
    }
  }
}

TEST_P(BatchedSystems, TallAndWideHardMembersHaveTheSameBitsEverywhere) {
  for (const Precision precision : kPrecisions) {
    for (const int order : kOrders) {
      for (const int other : {1, (order / 2) + 1, order - 1}) {
        for (const auto& [m, n] : {std::pair{order, other}, {other, order}}) {
          if (order > 64) continue;
          const Trial trial(routine("getrf"), sized(precision, m, n, kHardKinds + 1));
          Arrays inputs = trial.make_arrays(order);
          for (int k = 0; k < kHardKinds; ++k) make_hard(Member(trial, inputs, kA, k), k, trial.arguments());
          const Arrays want = on_host(trial, inputs);
          on_each_kernel(trial, inputs, [&](const Arrays& got) { EXPECT_TRUE(got == want); });
        }
      }
    }
  }
}

TEST_P(BatchedSystems, ANanThatNoPivotSearchMeetsIsStoredAsTheOneNan) {
  for (const int columns : kOrders) {
    if (columns > 64) continue;
    const Trial trial(routine("getrf"), sized(Precision::kD, 1, columns, 64));
    Arrays inputs = trial.make_arrays(1);
    Member(trial, inputs, kA, 0).set(0, columns - 1, {-kNan});
    on_each_kernel(trial, inputs, [&](Arrays& got) {
      const double entry = Member(trial, got, kA, 0).get(0, columns - 1).re;
      EXPECT_TRUE(std::isnan(entry) && !std::signbit(entry));
    });
  }
}

TEST_P(BatchedSystems, TiedAndSubnormalPivotsAreLapacks) {
  Random random(1);
  for (const Precision precision : kPrecisions) {
    for (const int order : kOrders) {
      for (const auto& [m, n] :
           {std::pair{order, order}, {order, (order / 2) + 1}, {(order / 2) + 1, order}}) {
        const Trial trial(routine("getrf"), sized(precision, m, n, 3));
        Arrays inputs = trial.make_arrays(0);
        for (int k = 0; k < 3; ++k) make_unimodular(Member(trial, inputs, kA, k), trial.arguments(), random);
        Arrays want = inputs;
        trial.run_reference(want);
        // Not every host's LAPACK can divide by a subnormal number.
        const std::array exponents{0, order > 64 && side() == Side::kCpu ? 0 : precision.min_exponent,
                                   precision.max_exponent - 2};
        for (int k = 0; k < 3; ++k) {
          Member(trial, inputs, kA, k).transform([&](int64_t, int64_t, Value entry) {
            return scaled(entry, exponents[k]);
          });
          Member(trial, want, kA, k).transform([&](int64_t i, int64_t j, Value entry) {
            return i <= j ? scaled(entry, exponents[k]) : entry;
          });
        }
        const int64_t entries = int64_t{3} * m * n;
        on_each_kernel(trial, inputs, [&](Arrays& got) {
          EXPECT_EQ(got[kPivots], want[kPivots]);
          EXPECT_EQ(got[kInfo], want[kInfo]);
          int wrong = 0;
          for (int64_t i = 0; i < entries; ++i) {
            const Value ours = precision.load(got[kA].data(), i);
            wrong += ours.re != precision.load(want[kA].data(), i).re || ours.im != 0 ? 1 : 0;
          }
          EXPECT_EQ(wrong, 0);
        });
      }
    }
  }
}

TEST_P(BatchedSystems, ThePivotIsLargestToTheLastBit) {
  for (const Precision precision : kPrecisions) {
    for (const int order : kOrders) {
      const Trial trial(routine("getrf"), sized(precision, order, 1, order));
      Arrays inputs = trial.make_arrays(0);
      // For complex numbers the measure is |re| + |im|.
      const Value other = precision.is_complex() ? Value{1.5, 0} : Value{1.5};
      const double above = 1.5 + precision.ulp(1.5);
      const Value largest = precision.is_complex() ? Value{0.75, 0.75 - above} : Value{-above};
      for (int k = 0; k < order; ++k)
        Member(trial, inputs, kA, k).transform([&](int64_t i, int64_t, Value) {
          return i == k ? largest : other;
        });
      on_each_kernel(trial, inputs, [&](Arrays& got) {
        for (int k = 0; k < order; ++k) EXPECT_EQ(Member(trial, got, kPivots, k).integer(), k + 1);
      });
    }
  }
}

TEST_P(BatchedSystems, ABadMemberSetsItsInfoAndSpoilsNoOther) {
  constexpr int kCount = 5;
  for (const std::string stem : {"gesv", "getri_outofplace", "posv"}) {
    for (const Precision precision : kPrecisions) {
      for (const int order : kOrders) {
        const Trial trial(routine(stem), varied(routine(stem), precision, order, kCount));
        Arrays inputs = trial.make_arrays(order);
        Arrays clean = placed(trial, inputs).run();
        const std::array<int, kCount> infos{0, order, 0, (order / 2) + 1, 0};
        for (const int k : {1, 3}) {
          const int at = infos[k] - 1;
          const Member member(trial, inputs, kA, k);
          if (stem == "posv") {
            member.set(at, at, {k == 1 ? -1 : kNan});
          } else {
            member.transform([&](int64_t, int64_t j, Value entry) {
              return j == at || j == order - 1 ? Value{0} : entry;
            });
          }
        }
        on_each_kernel(trial, inputs, [&](Arrays& got) {
          for (int k = 0; k < kCount; ++k) {
            EXPECT_EQ(Member(trial, got, kInfo, k).integer(), infos[k]);
            EXPECT_TRUE(Member(trial, got, kB, k).bytes() ==
                        Member(trial, infos[k] == 0 ? clean : inputs, kB, k).bytes())
                << k;
          }
        });
      }
    }
  }
}

TEST_P(BatchedSystems, AMemberWithANanSpoilsNoOther) {
  for (const char* stem : {"gesv", "getri_outofplace"}) {
    for (const int order : kOrders) {
      const Trial trial(routine(stem), sized(Precision::kD, order, order, 3));
      Arrays inputs = trial.make_arrays(order);
      Arrays clean = placed(trial, inputs).run();
      Member(trial, inputs, kA, 1).set(0, 0, {kNan});
      Arrays got = placed(trial, inputs).run();
      EXPECT_TRUE(std::isnan(Member(trial, got, kB, 1).get(0, 0).re)) << stem << order;
      for (const int k : {0, 2})
        EXPECT_TRUE(Member(trial, got, kB, k).bytes() == Member(trial, clean, kB, k).bytes())
            << stem << order;
    }
  }
}

TEST_P(BatchedSystems, APivotOutsideTheMatrixGivesNanInThatMemberOnly) {
  for (const char* stem : {"getrs", "getri_outofplace"}) {
    for (const Precision precision : kPrecisions) {
      for (const int order : kOrders) {
        const Trial trial(routine(stem), varied(routine(stem), precision, order, 4));
        Arrays inputs = trial.make_arrays(order);
        Arrays clean = placed(trial, inputs).run();
        auto* pivots = reinterpret_cast<magma_int_t*>(inputs[kPivots].data());
        pivots[trial.shapes()[kPivots].stride] = 0;
        pivots[(2 * trial.shapes()[kPivots].stride) + order - 1] = order + 1;
        on_each_kernel(trial, inputs, [&](Arrays& got) {
          for (const int k : {0, 3})
            EXPECT_TRUE(Member(trial, got, kB, k).bytes() == Member(trial, clean, kB, k).bytes());
          for (const int k : {1, 2}) {
            Member(trial, got, kB, k).transform([](int64_t, int64_t, Value entry) {
              EXPECT_TRUE(std::isnan(entry.re));
              return entry;
            });
          }
        });
      }
    }
  }
}

TEST_P(BatchedSystems, FactoringAndThenSolvingGivesTheDriversBits) {
  for (const auto& [driver, solver] : {std::pair{"gesv", "getrs"}, {"posv", "potrs"}}) {
    for (const Precision precision : kPrecisions) {
      for (const int order : kOrders) {
        const Arguments a = varied(routine(driver), precision, order, 3);
        const Trial whole(routine(driver), a);
        const Arrays inputs = whole.make_arrays(order);
        const Arrays want = placed(whole, inputs).run();
        const Arrays got = placed(Trial(routine(solver), a), {want[kA], want[kPivots], inputs[kB], {}}).run();
        EXPECT_TRUE(got[kB] == want[kB]) << precision.letter << driver << " " << order;
      }
    }
  }
}

TEST_P(BatchedSystems, PointersMayBeScatteredAndRepeated) {
  constexpr int kCount = 37;
  for (const int order : kOrders) {
    const Trial gesv(routine("gesv"), sized(Precision::kD, order, 1, kCount));
    const Arrays inputs = gesv.make_arrays(order);
    PlacedTrial moved = placed(gesv, inputs);
    for (const size_t array : {kA, kPivots, kB}) moved.reorder(array, scattered(kCount));
    const Arrays factored = moved.run();
    EXPECT_TRUE(factored == placed(gesv, inputs).run()) << order;

    // One matrix for every member is one member with many right-hand sides.
    const Arrays systems{factored[kA], factored[kPivots], inputs[kB], {}};
    const Trial each(routine("getrs"), gesv.arguments());
    PlacedTrial repeated = placed(each, systems);
    for (const size_t array : {kA, kPivots}) repeated.reorder(array, std::vector<int64_t>(kCount, 0));
    const Arrays want =
        placed(Trial(routine("getrs"), sized(Precision::kD, order, kCount, 1)), systems).run();
    const Bytes got = repeated.run()[kB];
    EXPECT_LE(distance(each.shapes()[kB], got, want[kB]), order <= 64 ? 0 : 1e4) << order;
  }
}

TEST_P(BatchedSystems, TheOtherRoutinesTakeScatteredPointersToo) {
  constexpr int kCount = 9;
  for (const char* stem : {"getri_outofplace", "potrf", "potrs", "posv"}) {
    for (const int order : kOrders) {
      const Trial trial(routine(stem), varied(routine(stem), Precision::kD, order, kCount));
      const Arrays inputs = trial.make_arrays(order);
      PlacedTrial moved = placed(trial, inputs);
      for (const size_t array : {kA, kPivots, kB}) {
        if (!inputs[array].empty()) moved.reorder(array, scattered(kCount));
      }
      EXPECT_TRUE(moved.run() == placed(trial, inputs).run()) << stem << order;
    }
  }
}

TEST_P(BatchedSystems, TakesMoreThanAMillionMembers) {
  for (const char* stem : {"gesv", "posv", "getrs"}) expect_a_million_to_repeat_a_few(routine(stem), 1);
  expect_a_million_to_repeat_a_few(routine("getri_outofplace"), 2);
}

// How far down a new thread writes its stack, thread-local storage included.
int64_t stack_reached(std::function<void()> body) {
  constexpr char kPaint = 0x5a;
  std::vector<char> stack(4 << 20, kPaint);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, stack.data(), stack.size());
  const auto call = [](void* erased) -> void* {
    (*static_cast<std::function<void()>*>(erased))();
    return nullptr;
  };
  pthread_t thread{};
  if (pthread_create(&thread, &attributes, call, &body) == 0) pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return stack.end() - std::find_if(stack.begin(), stack.end(), [](char byte) { return byte != kPaint; });
}

TEST_P(BatchedSystems, FitsTheDocumentedStack) {
  const int64_t idle = stack_reached([] {});
  for (const auto& [order, count] : {std::pair{23, 1}, {23, 100}, {64, 1}}) {
    const Trial trial(routine("gesv"), sized(Precision::kZ, order, 1, count));
    const Arrays inputs = trial.make_arrays(1);
    PlacedTrial data(trial, inputs, Memory::kHost, queue());
    EXPECT_LE(stack_reached([&] { EXPECT_EQ(data.call(), 0); }) - idle, 160 << 10);
    EXPECT_TRUE(data.read() == placed(trial, inputs).run());
  }
}

TEST_P(BatchedSystems, IgnoresTheCallersFloatMode) {
  const Trial trial(routine("gesv"), sized(Precision::kD, 9, 1, 2));
  Arrays inputs = trial.make_arrays(1);
  make_hard(Member(trial, inputs, kA, 1), 1, trial.arguments());
  const Arrays want = on_host(trial, inputs);
  const FloatMode odd{FE_UPWARD, true};
  set_float_mode(odd);
  const Arrays got = placed(trial, inputs).run();
  const FloatMode after = current_float_mode();
  set_float_mode({});
  EXPECT_TRUE(got == want);
  EXPECT_TRUE(after == odd);
}

INSTANTIATE_TEST_SUITE_P(, BatchedSystems, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test::batched
