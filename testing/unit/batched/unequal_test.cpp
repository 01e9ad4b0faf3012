// The _vbatched routines: the single call's bits in every member, in each form and with sizes in any memory.
#include <cmath>
#include <functional>
#include <map>

#include "magmablas/dense/blocking.hpp"
#include "testing/unit/batched/fixture.hpp"
#include "testing/unit/support/error_log.hpp"

namespace pumice::test::batched {
namespace {

#define BLAS_FORMS(precisions, stem)                                                             \
  {"z" #stem "_vbatched_max_nocheck", "z" #stem, NAMED(precisions(magmablas_, stem##_vbatched)), \
   NAMED(precisions(magmablas_, stem##_vbatched_nocheck)),                                       \
   NAMED(precisions(magmablas_, stem##_vbatched_max))}

struct UnequalForms {
  const char* described;
  const char* single;
  Forms plain;
  Forms nocheck;
  Forms max;
};

const std::vector<UnequalForms>& blas_forms() {
  static const std::vector<UnequalForms> kAll{
      BLAS_FORMS(SDCZ, gemm), BLAS_FORMS(SDCZ, gemv),  BLAS_FORMS(SDCZ, trsm), BLAS_FORMS(SDCZ, syrk),
      BLAS_FORMS(CZ, herk),   BLAS_FORMS(SDCZ, syr2k), BLAS_FORMS(CZ, her2k)};
  return kAll;
}

const Forms& single_form(std::string_view name) {
  static const std::map<std::string_view, Forms> kAll{
      {"zgemm", NAMED(SDCZ(magma_, gemm))}, {"zgemv", NAMED(SDCZ(magma_, gemv))},
      {"ztrsm", NAMED(SDCZ(magma_, trsm))}, {"zsyrk", NAMED(SDCZ(magma_, syrk))},
      {"zherk", NAMED(CZ(magma_, herk))},   {"zsyr2k", NAMED(SDCZ(magma_, syr2k))},
      {"zher2k", NAMED(CZ(magma_, her2k))}, {"zgetrf", NAMED(SDCZ(magma_, getrf))}};
  return kAll.at(name);
}

magma_int_t& integer_of(Arrays& arrays, size_t array, int64_t member) {
  return reinterpret_cast<magma_int_t*>(arrays[array].data())[member];
}

bool is_maximum(const Actual& actual) { return actual.kind == Actual::Kind::kInteger && !actual.illegal; }

// The call leaves out the trial's last member, which gives the arrays of sizes their spare entry.
Actuals but_last(const Trial& trial, bool with_maxima) {
  Actuals actuals;
  for (Actual actual : trial.actuals()) {
    if (actual.kind == Actual::Kind::kInteger && actual.illegal) --actual.integer;
    if (with_maxima || !is_maximum(actual)) actuals.push_back(actual);
  }
  return actuals;
}

// From getrf_vbatched's arguments to those of getrf_vbatched_max_nocheck_work.
Actuals with_maxima_and_work(const Trial& trial, const std::shared_ptr<magma_int_t>& bytes) {
  const Arguments& a = trial.arguments();
  const Actual null{Actual::Kind::kPointer};
  const Actual unused{Actual::Kind::kInteger};
  Actuals actuals = trial.actuals();
  actuals.insert(actuals.end() - 1, {null, {Actual::Kind::kPointer, 0, {}, {}, bytes}});
  actuals.insert(actuals.begin() + 2,
                 {{Actual::Kind::kInteger, a.m}, {Actual::Kind::kInteger, a.n}, unused, unused});
  return actuals;
}

class Unequal : public BatchTest {
 protected:
  // Member 0 has the given sizes, and member 1 is as large as was drawn. The others are far smaller, some of
  // them empty, in two more classes. Each leading dimension is the least that a plain matrix may have, or one
  // more.
  static Arrays mixed(const Trial& trial) {
    const Arguments& a = trial.arguments();
    const auto sizes = static_cast<size_t>(trial.routine().dimensions);
    Arrays arrays = trial.make_arrays(1);
    for (int64_t k = 0; k < a.batch; ++k) {
      for (size_t i = 0; i < sizes && k != 1; ++i) {
        magma_int_t& size = integer_of(arrays, i, k);
        size = k == 0 ? std::array{a.m, a.n, a.k}[i] : size % (k % 4 == 0 ? 60 : 7);
      }
      magma_int_t largest = 1;
      for (size_t i = 0; i < sizes; ++i) largest = std::max(largest, integer_of(arrays, i, k));
      for (size_t i = sizes; i + 1 < arrays.size(); i += 2) {
        const Shape& shape = trial.shapes()[i];
        if (shape.content == Content::kRandom && shape.rows > 1)
          integer_of(arrays, i + 1, k) = std::min<magma_int_t>(shape.ld, largest + (k % 2));
      }
    }
    return arrays;
  }

  // The single routine on the host, for the first `count` members.
  Arrays one_by_one(const Trial& trial, const Forms& single, Arrays arrays, int64_t count) const {
    for (int64_t k = 0; k < count; ++k) {
      Places places;
      for (size_t i = 0; i < arrays.size(); ++i)
        places.push_back(trial.place(i, trial.members(i, arrays[i].data())[k]));
      Actuals actuals;
      for (const Actual& actual : trial.actuals()) {
        if (actual.kind == Actual::Kind::kInteger) continue;
        actuals.push_back(actual);
        if (actual.kind == Actual::Kind::kPointers) actuals.back().kind = Actual::Kind::kData;
        if (actual.kind == Actual::Kind::kData && trial.shapes()[actual.array].writes == Writes::kNothing)
          actuals.back() = {Actual::Kind::kInteger, integer_of(arrays, actual.array, k)};
      }
      EXPECT_GE(single[trial.arguments().precision](actuals, places, queue()), 0);
    }
    return arrays;
  }

  static Arguments arguments(const Routine& described, Precision precision, int turn, magma_int_t order) {
    const std::vector<OptionValues> options = described.option_values();
    Arguments a{options[(size_t{7} * turn) % options.size()], precision, order, order - (order / 8),
                1 + (order / 2)};
    if (described.takes("incx") && order > 64) a.m = a.n = precision == Precision::kD ? 600 : order;
    a.incx = std::array{1, -2, 3}[turn % 3];
    a.incy = std::array{1, 2, -1}[turn % 3];
    a.batch = 14;
    a.pad = 1;
    if (turn % 5 >= 3) a.beta = turn % 5 - 3;
    if (turn % 11 == 10) a.alpha = 0;
    return a;
  }
};

TEST_P(Unequal, EachFormOfTheBlasGivesTheSingleCallsBits) {
  int turn = 0;
  for (const UnequalForms& forms : blas_forms()) {
    const Routine& described = routine_named(forms.described);
    for (const Precision precision : kPrecisions) {
      for (const magma_int_t order : {12, 40, 100}) {
        if (described.name(precision) == nullptr || HasFailure()) continue;
        const Trial trial(described, arguments(described, precision, ++turn, order));
        SCOPED_TRACE(trial.text());
        const int64_t count = trial.arguments().batch - 1;
        const Arrays inputs = mixed(trial);
        Arrays want = one_by_one(trial, single_form(forms.single), inputs, count);
        const auto run = [&](const Forms& form, bool with_maxima) {
          const PlacedTrial data = placed(trial, inputs);
          form[precision](but_last(trial, with_maxima), data.places, queue());
          return data.read();
        };
        EXPECT_TRUE(run(described.forms, true) == want);
        if (turn % 2 == 0) {
          EXPECT_TRUE(run(forms.max, true) == want);
        }
        for (int i = 0; i < described.dimensions; ++i) integer_of(want, i, count) = integer_of(want, i, 0);
        EXPECT_TRUE(run(turn % 4 < 2 ? forms.plain : forms.nocheck, false) == want);
      }
    }
  }
}

TEST_P(Unequal, MembersThatAreAllAlikeHaveTheSameBits) {
  int turn = 0;
  for (const UnequalForms& forms : blas_forms()) {
    const Routine& described = routine_named(forms.described);
    const Trial trial(described, arguments(described, Precision::kZ, ++turn, 9));
    Arrays inputs = mixed(trial);
    for (size_t i = 0; i < inputs.size(); ++i) {
      if (trial.shapes()[i].content == Content::kIntegers) repeat(inputs[i], sizeof(magma_int_t), 14);
    }
    const PlacedTrial data = placed(trial, inputs);
    forms.max[Precision::kZ](trial.actuals(), data.places, queue());
    EXPECT_TRUE(data.read() == one_by_one(trial, single_form(forms.single), inputs, 14)) << trial.text();
  }
}

// Past order 256 a panel takes a cluster.
TEST_P(Unequal, LuHasTheSingleCallsBitsBesideSingularAndNanMembers) {
  const Routine& described = routine_named("zgetrf_vbatched");
  const Forms with_work = NAMED(SDCZ(magma_, getrf_vbatched_max_nocheck_work));
  for (const Precision precision : kPrecisions) {
    for (const auto& [m, n] : {std::pair{20, 31}, {150, 140}, {600, 40}, {40, 300}}) {
      Arguments a = sized(precision, m, n, 14);
      a.pad = 1;
      const Trial trial(described, a);
      SCOPED_TRACE(trial.text());
      Arrays inputs = mixed(trial);
      for (const int member : {1, 2, 4})
        Member(trial, inputs, 2, member).transform([](auto, auto, Value) { return Value{}; });
      for (const int member : {3, 8}) Member(trial, inputs, 2, member).set(1, 0, {kNan, 0});
      const Arrays want = one_by_one(trial, single_form("zgetrf"), inputs, a.batch);
      EXPECT_TRUE(placed(trial, inputs).run() == want);

      const auto bytes = std::make_shared<magma_int_t>(-1);
      const Actuals actuals = with_maxima_and_work(trial, bytes);
      EXPECT_EQ(with_work[precision](actuals, Places(inputs.size()), queue()), 0);
      EXPECT_GT(*bytes, 0);
      const PlacedTrial data = placed(trial, inputs);
      EXPECT_EQ(with_work[precision](actuals, data.places, queue()), 0);
      EXPECT_TRUE(data.read() == want);
    }
  }
}

// The GPU finds out for itself whether the kernels for equal sizes may run. They may not if the last member
// differs in any array, or if all are smaller than the given maxima.
TEST_P(Unequal, TrustingLuOfSmallMembersThatAreAlikeOrNearlySo) {
  enum : std::uint8_t { kRows, kColumns, kAllRows, kLd, kNone };
  const Forms with_work = NAMED(SDCZ(magma_, getrf_vbatched_max_nocheck_work));
  for (const Precision precision : kPrecisions) {
    for (const auto& [m, n] : {std::pair{2, 2}, {8, 8}, {18, 18}, {32, 32}, {9, 21}, {50, 50}}) {
      Arguments a = sized(precision, m, n, m == 2 ? 300 : 6);
      a.pad = 1;
      const Trial trial(routine_named("zgetrf_vbatched"), a);
      for (const int lessened : {kNone, kRows, kColumns, kAllRows, kLd}) {
        Arrays inputs = trial.make_arrays(1);
        for (int64_t k = 0; k < a.batch; ++k) {
          integer_of(inputs, kRows, k) = lessened == kAllRows ? m - 1 : m;
          integer_of(inputs, kColumns, k) = n;
        }
        if (lessened != kNone && lessened != kAllRows) --integer_of(inputs, lessened, a.batch - 1);
        Member(trial, inputs, 2, 1).transform([](auto, auto, Value) { return Value{}; });
        const PlacedTrial data = placed(trial, inputs);
        EXPECT_EQ(with_work[precision](with_maxima_and_work(trial, std::make_shared<magma_int_t>()),
                                       data.places, queue()),
                  0);
        EXPECT_TRUE(data.read() == one_by_one(trial, single_form("zgetrf"), inputs, a.batch))
            << trial.text() << " " << lessened;
      }
    }
  }
}

// The last block of the panel's cluster has one row, which is the first pivot, and then no more.
TEST_P(Unequal, LuTakesAPanelWhoseLastRowsRunOut) {
  const Trial trial(routine_named("zgetrf_vbatched"), sized(Precision::kD, 384, 8, 2));
  Arrays inputs = mixed(trial);
  integer_of(inputs, 0, 1) = 257;
  integer_of(inputs, 1, 1) = 8;
  integer_of(inputs, 3, 1) = 384;
  Member(trial, inputs, 2, 1).set(256, 0, {9, 0});
  EXPECT_TRUE(placed(trial, inputs).run() == one_by_one(trial, single_form("zgetrf"), inputs, 2));
}

// Without clusters, such panels take a launch for each column.
TEST_P(Unequal, LuOfManyTallMembersIsTheSameWithoutClusters) {
  const Trial trial(routine_named("zgetrf_nopiv_vbatched"),
                    sized(Precision::kS, 1100, 3, side() == Side::kGpu ? 700 : 7));
  const Trial pivoted(routine_named("zgetrf_vbatched"), trial.arguments());
  for (const Trial* each : {&trial, &pivoted}) {
    const Arrays inputs = each->make_arrays(1);
    const Arrays want = on_host(*each, inputs);
    for (const bool clusters : {false, true}) {
      dense::gpu_blocking.clusters = clusters;
      EXPECT_TRUE(placed(*each, inputs).run() == want) << each->text() << " " << clusters;
    }
  }
}

// A is diagonal but for its first column, so the pivots are known.
TEST_P(Unequal, TinyPivotsAreReplacedAndCounted) {
  constexpr magma_int_t kOrder = 70;
  std::vector<double> given(size_t{kOrder} * kOrder);
  for (int k = 0; k < kOrder; ++k) given[size_t{kOrder + 1} * k] = given[k] = 3;
  given[0] = -0.125;
  given[(40 * kOrder) + 40] = 0;
  given[(69 * kOrder) + 69] = 0.375;
  const Buffer<magma_int_t> orders = place(std::vector<magma_int_t>(3, kOrder));
  const Buffer<magma_int_t> info = place(std::vector<magma_int_t>(3, -1));
  const Buffer<double> tolerances = place(std::vector{0.5, 0.25, 0.0});
  const auto factor = [&](const std::function<magma_int_t(double**)>& call) {
    const std::array matrices{place(given), place(given), place(given)};
    EXPECT_EQ(call(place(std::vector{matrices[0].data(), matrices[1].data(), matrices[2].data()}).data()), 0);
    std::vector<std::array<double, 5>> found;
    for (size_t k = 0; k < matrices.size(); ++k) {
      const std::vector<double> lu = matrices[k].read();
      found.push_back(
          {static_cast<double>(info.read()[k]), lu[0], lu[50], lu[(40 * kOrder) + 40], lu.back()});
    }
    return found;
  };
  const std::vector<std::array<double, 5>> want{
      {3, -0.5, -6, 0.5, 0.5}, {2, -0.25, -12, 0.25, 0.375}, {41, -0.125, -24, 0, 0.375}};
  magma_int_t* const n = orders.data();
  const auto finished = [&](magma_int_t status) {
    magma_queue_sync(queue());
    return status;
  };
  EXPECT_EQ(want, factor([&](double** a) {
              return finished(magma_dgetrf_nopiv_expert_vbatched(n, n, a, n, tolerances.data(), 9,
                                                                 info.data(), 3, queue()));
            }));
  EXPECT_EQ(std::vector(3, want[1]), factor([&](double** a) {
              magma_int_t bytes = 0;
              return finished(magma_dgetrf_nopiv_vbatched_max_nocheck_work(
                  n, n, kOrder, kOrder, 0, 0, a, n, nullptr, 0.25, info.data(), nullptr, &bytes, 3, queue()));
            }));
  EXPECT_EQ(std::vector(3, want[2]), factor([&](double** a) {
              return finished(magma_dgetrf_nopiv_batched(kOrder, kOrder, a, kOrder, info.data(), 3, queue()));
            }));
}

TEST_P(Unequal, TheCheckingFormsNameABadArrayAndWriteNothing) {
  const ErrorLog log;
  const auto check = [&](const Routine& described, const Forms& form, bool with_maxima) {
    const Trial trial(described, arguments(described, Precision::kZ, 0, 5));
    const Actuals actuals = but_last(trial, with_maxima);
    for (size_t place = 0; place < actuals.size(); ++place) {
      const size_t array = actuals[place].array;
      if (actuals[place].kind != Actual::Kind::kData || trial.shapes()[array].writes != Writes::kNothing)
        continue;
      Arrays inputs = mixed(trial);
      magma_int_t& entry = integer_of(inputs, array, 0);
      entry = static_cast<int>(array) < described.dimensions ? -1 : trial.shapes()[array - 1].rows - 1;
      const PlacedTrial data = placed(trial, inputs);
      form[Precision::kZ](actuals, data.places, queue());
      EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_ILLEGAL_VALUE) << trial.text();
      EXPECT_EQ(ErrorLog::take_last().argument, static_cast<magma_int_t>(place + 1)) << trial.text();
      EXPECT_TRUE(data.read() == inputs) << trial.text();
    }
  };
  for (const UnequalForms& forms : blas_forms()) {
    check(routine_named(forms.described), forms.plain, false);
    check(routine_named(forms.described), forms.max, true);
  }
  for (const char* name : {"zgetrf_vbatched", "zgetrf_nopiv_vbatched"})
    check(routine_named(name), routine_named(name).forms, false);
}

TEST_P(Unequal, TheSizesMayBeInAnyMemory) {
  const UnequalForms& forms = blas_forms()[0];
  const Routine& described = routine_named(forms.described);
  const Trial trial(described, arguments(described, Precision::kD, 0, 70));
  const Arrays inputs = mixed(trial);
  const Arrays want = one_by_one(trial, single_form(forms.single), inputs, 13);
  for (const Route& route : update_routes(side())) {
    for (const Memory of_sizes : {Memory::kHost, route.memory}) {
      for (const Memory of_members : {Memory::kHost, memory()}) {
        const PlacedTrial sizes(trial, inputs, of_sizes, queue());
        PlacedTrial data(trial, inputs, of_members, queue());
        for (const size_t array : {0, 1, 2, 4, 6, 8}) data.places[array] = sizes.places[array];
        forms.plain[Precision::kD](but_last(trial, false), data.places, queue());
        EXPECT_TRUE(data.read() == want) << name(of_sizes) << " sizes, " << name(of_members) << " members";
        Arrays appended = sizes.read();
        EXPECT_EQ(integer_of(appended, 0, 13), 70);
      }
    }
  }
}

// A grid's third dimension ends at 65,535. An extent above 64 has the members sorted.
TEST_P(Unequal, ManyMembersRepeatAFew) {
  for (const char* name : {"zgemm_vbatched_max_nocheck", "zgemv_vbatched_max_nocheck", "zgetrf_vbatched"}) {
    for (const int rows : {3, 70}) {
      Arguments a = sized(Precision::kS, rows, 2, 7);
      a.k = 2;
      expect_many_to_repeat_a_few(routine_named(name), a, side() == Side::kGpu ? 20'000 : 100);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Unequal, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test::batched
