// Empty operands, illegal arguments, queues and routes of the reductions.
#include <algorithm>
#include <cmath>

#include "magma.h"
#include "testing/unit/support/catalogue.hpp"
#include "testing/unit/support/checker.hpp"
#include "testing/unit/support/error_log.hpp"

namespace pumice::test {
namespace {

class ReductionArguments : public ReductionTest {
 protected:
  Problem small_problem(const Reduction& call) {
    return random_problem(precision(), call, kind_named("uniform"), random());
  }

  // The status form returns the code, reports nothing and writes nothing.
  void expect_status(const Reduction& call, Operands operands, magma_queue_t on, magma_int_t code) {
    const Caller caller(precision(), call);
    const Results results(caller, std::max<int64_t>(call.results(), 1), memory(), queue());
    EXPECT_EQ(caller.status_form(operands, results.data(), on), code) << caller.describe();
    EXPECT_TRUE(results.untouched()) << caller.describe();
    EXPECT_TRUE(ErrorLog::reports().empty()) << caller.describe();
  }

  void expect_one_report(magma_int_t argument, magma_int_t code) {
    ASSERT_EQ(ErrorLog::reports().size(), 1U);
    EXPECT_EQ(ErrorLog::reports()[0].routine.rfind("magma", 0), 0U);
    EXPECT_EQ(ErrorLog::reports()[0].argument, argument);
    EXPECT_EQ(ErrorLog::reports()[0].code, code);
    EXPECT_EQ(magma_get_last_error(), code);
    ErrorLog::reports().clear();
  }

  void expect_rejected(const Reduction& call, Operands operands, magma_int_t argument, magma_int_t code) {
    expect_status(call, operands, queue(), code);
    if (call.batch) return;
    const Caller caller(precision(), call);
    SCOPED_TRACE(caller.describe());
    Value wanted{kNan, call.op->returns == Returns::kElement && precision().is_complex() ? kNan : 0};
    if (is_index(call.op)) wanted = {0};
    if (is_matrix(call.op)) wanted = {static_cast<double>(-argument)};
    expect_same(caller.blocking(operands, queue()), wanted, [] { return "a rejected call"; });
    expect_one_report(argument, code);
  }

  // A quick return reads nothing, and its zeros replace what was in the result, a NaN included.
  void expect_zeros(const Reduction& call, Operands operands) {
    const Caller caller(precision(), call);
    check_placed(call, operands, std::vector<Value>(call.results(), {0}), "empty");
    for (const Memory memory : memories()) {
      const Bytes nans(call.results() * caller.result_bytes(), std::byte{0xff});
      const Buffer<std::byte> results(memory, nans, queue());
      EXPECT_EQ(caller.status_form(operands, results.data(), queue()), MAGMA_SUCCESS) << caller.describe();
      EXPECT_TRUE(results.read() == Bytes(nans.size())) << caller.describe() << " to " << name(memory);
    }
  }

 private:
  ErrorLog log_;
};
INSTANTIATE_TEST_SUITE_P(, ReductionArguments, precisions_and_sides(), name_of_parameters);

TEST_P(ReductionArguments, EmptyOperandsGiveZeroAndMayBeNull) {
  for (Reduction call : every_reduction(20)) {
    for (const int64_t n : {0, -1}) {
      call.n = n;
      if (n == 0 || !is_matrix(call.op)) expect_zeros(call, {nullptr});
    }
  }
  for (const Op op : {kLange, kLantr}) {
    for (const magma_norm_t norm : kNorms)
      expect_zeros(matrix_norm(op, norm, 0, 3, 1, MagmaUpper, MagmaUnit), {nullptr});
  }
}

TEST_P(ReductionArguments, ANonPositiveStrideGivesZeroInNormsAndIndices) {
  for (Reduction call : every_reduction(20)) {
    if (has_y(call.op) || is_matrix(call.op) || call.op->term == Term::kSigned) continue;
    const Problem problem = small_problem(call);
    const Placed placed(problem, memory(), queue());
    for (const int64_t incx : {0, -1}) {
      call.incx = incx;
      expect_zeros(call, placed.operands());
    }
  }
}

TEST_P(ReductionArguments, ASumTakesAnyStride) {
  const Op sum = op_named("zsum");
  for (const int64_t n : {1, 2, 7, 300, 70001}) {
    for (const int64_t incx : {0, -1, -3}) {
      check(small_problem({sum, n, incx}));
      check(small_problem({sum, n, incx, 1, Batch{5, 1, 1}}));
    }
  }
}

TEST_P(ReductionArguments, ABatchMayBeEmptyButNotNegative) {
  for (const Op op : batched_ops()) {
    const Problem problem = small_problem({op, 4});
    const Placed placed(problem, memory(), queue());
    const Reduction empty{op, 4, 1, 1, Batch{0, 4, 4}};
    expect_status(empty, placed.operands(), queue(), MAGMA_SUCCESS);
    EXPECT_EQ(Caller(precision(), empty).status_form({nullptr}, nullptr, queue()), MAGMA_SUCCESS);
    expect_rejected({op, 4, 1, 1, Batch{-1, 4, 4}}, placed.operands(), 0, MAGMA_ERR_ILLEGAL_VALUE);
  }
}

TEST_P(ReductionArguments, NullPointersAreRefused) {
  for (const Reduction& call : every_reduction(20)) {
    const Problem problem = small_problem(call);
    const Placed placed(problem, memory(), queue());
    const Operands operands = placed.operands();
    const magma_int_t matrix_argument = call.op == kLantr ? 6 : 4;
    expect_rejected(call, {nullptr, operands.y}, is_matrix(call.op) ? matrix_argument : 2,
                    MAGMA_ERR_INVALID_PTR);
    if (has_y(call.op)) expect_rejected(call, {operands.x, nullptr}, 4, MAGMA_ERR_INVALID_PTR);
    EXPECT_EQ(Caller(precision(), call).status_form(operands, nullptr, queue()), MAGMA_ERR_INVALID_PTR);
  }
}

TEST_P(ReductionArguments, EachIllegalMatrixArgumentIsNamed) {
  for (const Op op : matrix_ops()) {
    const Reduction legal = matrix_norm(op, MagmaOneNorm, 3, 3, 3);
    const Problem problem = small_problem(legal);
    const Placed placed(problem, memory(), queue());
    magma_int_t argument = 1;
    const auto reject = [&](auto Reduction::* field, auto value) {
      Reduction call = legal;
      call.*field = value;
      expect_rejected(call, placed.operands(), argument, MAGMA_ERR_ILLEGAL_VALUE);
    };
    reject(&Reduction::norm, MagmaTwoNorm);
    reject(&Reduction::norm, static_cast<magma_norm_t>('F'));
    if (op != kLange) {
      ++argument;
      reject(&Reduction::uplo, MagmaFull);
    }
    if (op == kLantr) {
      ++argument;
      reject(&Reduction::diag, static_cast<magma_diag_t>(MagmaLower));
    }
    if (!is_mirrored(op)) {
      ++argument;
      reject(&Reduction::m, -1);
    }
    ++argument;
    reject(&Reduction::n, -1);
    argument += 2;
    reject(&Reduction::lda, 2);
    reject(&Reduction::lda, -3);
  }
}

TEST_P(ReductionArguments, EachIllegalArgumentOfNrm2ColsIsNamed) {
  const Problem problem = small_problem({kNrm2, 9});
  const Placed placed(problem, memory(), queue());
  const auto reject = [&](int64_t m, int64_t n, int64_t lda, Operands operands, magma_int_t argument,
                          magma_int_t code) {
    const Caller caller(precision(), {kNrm2, m, 1, 1, Batch{n, lda, 0}});
    SCOPED_TRACE(caller.describe());
    const Results results(caller, 3, memory(), queue());
    caller.columns(operands, argument == 5 ? nullptr : results.data(), queue());
    expect_one_report(argument, code);
    EXPECT_TRUE(results.untouched());
  };
  reject(-1, 3, 3, placed.operands(), 1, MAGMA_ERR_ILLEGAL_VALUE);
  reject(3, -1, 3, placed.operands(), 2, MAGMA_ERR_ILLEGAL_VALUE);
  reject(3, 3, 3, {nullptr}, 3, MAGMA_ERR_INVALID_PTR);
  reject(3, 3, 2, placed.operands(), 4, MAGMA_ERR_ILLEGAL_VALUE);
  reject(3, 3, 3, placed.operands(), 5, MAGMA_ERR_INVALID_PTR);
}

TEST_P(ReductionArguments, LangeExChecksEachArgument) {
  const Problem problem = small_problem(matrix_norm(kLange, MagmaOneNorm, 3, 3, 3));
  const Placed placed(problem, memory(), queue());
  const void* a = placed.operands().x;
  const magma_element_t type = precision().element;
  double result = -1;
  const auto status = [&](magma_element_t element, magma_order_t order, magma_norm_t norm, int64_t m,
                          int64_t n, int64_t lda) {
    return magma_lange_ex(element, order, norm, m, n, a, lda, &result, queue());
  };
  for (const magma_int_t code :
       {status(static_cast<magma_element_t>(4), MagmaColMajor, MagmaOneNorm, 3, 2, 3),
        status(type, static_cast<magma_order_t>(0), MagmaOneNorm, 3, 2, 3),
        status(type, MagmaColMajor, MagmaTwoNorm, 3, 2, 3),
        status(type, MagmaColMajor, MagmaOneNorm, -1, 2, 3),
        status(type, MagmaRowMajor, MagmaOneNorm, 3, -1, 3),
        status(type, MagmaColMajor, MagmaOneNorm, 3, 2, 2),
        status(type, MagmaRowMajor, MagmaOneNorm, 2, 3, 2)}) {
    EXPECT_EQ(code, MAGMA_ERR_ILLEGAL_VALUE);
  }
  EXPECT_EQ(magma_lange_ex(type, MagmaColMajor, MagmaOneNorm, 3, 2, nullptr, 3, &result, queue()),
            MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(magma_lange_ex(type, MagmaColMajor, MagmaOneNorm, 3, 2, a, 3, nullptr, queue()),
            MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(result, -1);
  EXPECT_TRUE(ErrorLog::reports().empty());
  EXPECT_EQ(magma_lange_ex(type, MagmaRowMajor, MagmaInfNorm, 0, 2, nullptr, 2, &result, queue()),
            MAGMA_SUCCESS);
  EXPECT_EQ(result, 0);
}

TEST_P(ReductionArguments, LangeExWritesItsResultToAnyMemory) {
  const Problem problem = small_problem(matrix_norm(kLange, MagmaInfNorm, 3, 3, 3));
  const Placed placed(problem, memory(), queue());
  for (const Memory memory : memories()) {
    const Buffer<double> result(memory, {-1}, queue());
    EXPECT_EQ(magma_lange_ex(precision().element, MagmaColMajor, MagmaInfNorm, 3, 3, placed.operands().x, 3,
                             result.data(), queue()),
              MAGMA_SUCCESS);
    EXPECT_EQ(result.read()[0], problem.wanted[0][0].re) << name(memory);
  }
}

TEST_P(ReductionArguments, EveryRouteWithEveryKindOfResult) {
  for (const Reduction& call : every_reduction(300)) {
    check_everywhere(random_problem(precision(), call,
                                    kind_named(random().below(2) == 0 ? "uniform" : "wide-below"), random()));
  }
}

TEST_P(ReductionArguments, TheQueueTellsWhichSideRan) {
  for (const Reduction& call : every_reduction(20)) {
    const Problem problem = small_problem(call);
    for (const Route& route : routes(side())) {
      magma_route_t wanted = route.forced;
      if (wanted == MagmaRouteAuto && route.memory == Memory::kPinned) continue;
      if (wanted == MagmaRouteAuto) wanted = route.memory == Memory::kHost ? MagmaRouteCPU : MagmaRouteGPU;
      const Placed placed(problem, route.memory, queue());
      const ScopedRoute scope(route, queue());
      const Caller caller(precision(), call);
      const Results results(caller, call.results(), Memory::kHost, queue());
      ASSERT_EQ(caller.status_form(placed.operands(), results.data(), queue()), MAGMA_SUCCESS);
      magma_queue_sync(queue());
      ASSERT_EQ(magma_queue_last_route(queue()), wanted) << caller.describe() << " on " << route.name;
    }
  }
}

using MixedOperands = ReductionArguments;
INSTANTIATE_TEST_SUITE_P(, MixedOperands, precisions_on({Side::kGpu}), name_of_parameters);

TEST_P(MixedOperands, ADotNeedsOneProcessorThatReachesBoth) {
  const Reduction call{kDotc, 500};
  const Problem problem = small_problem(call);
  for (const Memory of_x : memories()) {
    for (const Memory of_y : memories()) {
      const Placed x(problem, of_x, queue());
      const Placed y(problem, of_y, queue());
      const Operands operands{x.operands().x, y.operands().y};
      if (std::min(of_x, of_y) == Memory::kHost && std::max(of_x, of_y) == Memory::kDevice) {
        expect_status(call, operands, queue(), MAGMA_ERR_INVALID_PTR);
      } else {
        check_placed(call, operands, problem.wanted[0], name(of_x) + " with " + name(of_y));
      }
    }
  }
}

TEST(QueuelessForms, ShareAFileWithTheOthers) {
  const Library session;
  const std::array<float, 2> x{3, -4};
  const std::array<magmaDoubleComplex, 2> z{{{1, 2}, {3, 4}}};
  EXPECT_EQ(magma_snrm2(2, x.data(), 1), 5);
  EXPECT_EQ(magma_snrm2(2, x.data(), 1, session.queue()), 5);
  EXPECT_EQ(magma_sasum(2, x.data(), 1), 7);
  EXPECT_EQ(magma_isamax(2, x.data(), 1), 2);
  EXPECT_EQ(magma_izamin(2, z.data(), 1), 1);
  EXPECT_EQ(magma_zdotc(1, z.data(), 1, &z[1], 1).x, 11);
  EXPECT_EQ(magma_zdotu(1, z.data(), 1, &z[1], 1).x, -5);
}

}  // namespace
}  // namespace pumice::test
