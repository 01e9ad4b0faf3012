// libpumice_mpi. Every rank builds the same vector and passes its own part. A failed check never returns
// early, because the other ranks would wait for this one.
#include <gtest/gtest.h>

#include <algorithm>
#include <optional>

#include "magma_mpi.h"
#include "pumice.hpp"
#include "testing/unit/support/problem.hpp"

namespace {

int allreduces = 0;

}  // namespace

// MPI's profiling interface lets a program stand in front of any of its routines.
int MPI_Allreduce(const void* in, void* out, int count, MPI_Datatype type, MPI_Op op, MPI_Comm comm) {
  ++allreduces;
  return PMPI_Allreduce(in, out, count, type, op, comm);
}

namespace pumice::test {
namespace {

constexpr std::byte kUnwritten{0xa5};

struct Arguments {
  int64_t n;
  Operands operands;
  int64_t incx;
  int64_t incy;
  std::optional<Batch> batch;
  std::byte* result;
  MPI_Comm comm;
  magma_queue_t queue;
};

magma_int_t call(const Precision& p, Op op, const Arguments& a) {
  const Typed x(a.operands.x);
  if (const std::optional<Batch> batch = a.batch) {
    const auto many = [&](auto form) {
      return form(a.n, x, a.incx, batch->stridex, Typed(a.operands.y), a.incy, batch->stridey,
                  Typed(a.result), batch->count, a.comm, a.queue);
    };
    return dispatch(p, many, magma_sdot_batched_strided_mpi, magma_ddot_batched_strided_mpi,
                    op == kDotc ? magma_cdotc_batched_strided_mpi : magma_cdotu_batched_strided_mpi,
                    op == kDotc ? magma_zdotc_batched_strided_mpi : magma_zdotu_batched_strided_mpi);
  }
  const auto one = [&](auto form) { return form(a.n, x, a.incx, Typed(a.result), a.comm, a.queue); };
  const auto two = [&](auto form) {
    return form(a.n, x, a.incx, Typed(a.operands.y), a.incy, Typed(a.result), a.comm, a.queue);
  };
  if (op == kNrm2)
    return dispatch(p, one, magma_snrm2_mpi, magma_dnrm2_mpi, magma_scnrm2_mpi, magma_dznrm2_mpi);
  if (op == kAsum)
    return dispatch(p, one, magma_sasum_mpi, magma_dasum_mpi, magma_scasum_mpi, magma_dzasum_mpi);
  if (op == kDotu) return dispatch(p, two, magma_sdot_mpi, magma_ddot_mpi, magma_cdotu_mpi, magma_zdotu_mpi);
  if (op == kDotc) return dispatch(p, two, magma_sdot_mpi, magma_ddot_mpi, magma_cdotc_mpi, magma_zdotc_mpi);
  if (op == op_named("zsum"))
    return dispatch(p, one, magma_ssum_mpi, magma_dsum_mpi, magma_csum_mpi, magma_zsum_mpi);
  return dispatch(p, two, magma_snrm2_diff_mpi, magma_dnrm2_diff_mpi, magma_scnrm2_diff_mpi,
                  magma_dznrm2_diff_mpi);
}

class Mpi : public ::testing::Test {
 protected:
  Mpi() {
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  }

  // Cuts at random, often leaving a rank nothing. Each rank has its part and its result on the host or on
  // the device, at random.
  void check(const Problem& problem) {
    const Reduction& whole = problem.calls[0];
    std::vector<int64_t> cuts{0, whole.n};
    for (int k = 1; k < ranks; ++k)
      cuts.push_back(random.below(3) == 0 ? random.pick(cuts) : random.below(whole.n + 1));
    std::sort(cuts.begin(), cuts.end());
    const uint64_t places = random.bits() >> (2 * (rank % 32));

    const DeviceBuffer<std::byte> x(problem.x, queue);
    const DeviceBuffer<std::byte> y(problem.y, queue);
    // A negative stride starts at the far end.
    const auto skipped = [&](int64_t inc) {
      return (inc < 0 ? cuts[rank + 1] - whole.n : cuts[rank]) * inc * problem.precision.element_bytes();
    };
    const Operands all = (places & 1) != 0 ? problem.operands_at(x.data(), y.data()) : problem.on_host();
    const int64_t n_local = cuts[rank + 1] - cuts[rank];
    const Operands part = n_local == 0 ? Operands{nullptr}
                                       : Operands{all.x + skipped(whole.incx),
                                                  has_y(whole.op) ? all.y + skipped(whole.incy) : nullptr};
    Bytes on_host((whole.results() + 1) * sizeof(magmaDoubleComplex), kUnwritten);
    DeviceBuffer<std::byte> on_device(on_host, queue);
    const bool to_device = (places & 2) != 0;

    const Caller caller(problem.precision, whole);
    SCOPED_TRACE(caller.describe() + " [" + problem.label + "] on rank " + std::to_string(rank));
    EXPECT_EQ(call(problem.precision, whole.op,
                   {n_local, part, whole.incx, whole.incy, whole.batch,
                    to_device ? on_device.data() : on_host.data(), MPI_COMM_WORLD, queue}),
              MAGMA_SUCCESS);
    const Bytes got = to_device ? on_device.to_host(queue) : on_host;
    for (int64_t k = 0; k < whole.results(); ++k)
      EXPECT_EQ(hex(caller.decode(got.data(), k)), hex(problem.wanted[0][k])) << "result " << k;
    EXPECT_EQ(got[whole.results() * caller.result_bytes()], kUnwritten);
    if (whole.batch) return;
    EXPECT_EQ(hex(caller.decode(got.data())), hex(caller.blocking(all, queue)));
  }

  void check_batch(const Precision& precision, Reduction call, const Batch& batch,
                   const std::vector<Kind>& choices) {
    call.batch = batch;
    // The members past these repeat them.
    const int64_t distinct = std::min<int64_t>(batch.count, 7);
    check(vector_problem(precision, call, "a batch",
                         make_batch(precision, choices, Term::kProduct, call.n, distinct, random)));
  }

  int rank = 0;
  int ranks = 0;
  Random random{1};
  Queue queue;
};

TEST_F(Mpi, AnySplitGivesTheBitsOfOneCall) {
  for (const Precision& precision : kPrecisions) {
    for (const Op op : sum_ops()) {
      for (const Kind& kind : kinds(op->term)) {
        const int64_t n = random.pick(std::array{0, 3, 40, 200, 200, 5000});
        const int64_t inc = random.between(1, 2);
        check(random_vector_problem(precision, {op, n, inc, inc}, kind, random));
      }
    }
  }
}

TEST_F(Mpi, SpecialValuesOnAnyRankReachAll) {
  for (const Precision& precision : kPrecisions) {
    for (const Op op : sum_ops()) {
      for (const auto& [first, second] :
           {std::pair{kInf, 1.0}, {kInf, -kInf}, {kInf, kNan}, {precision.largest(), precision.smallest()}}) {
        Vectors vectors = make_vectors(precision, kind_named("uniform"), op->term, 20, random);
        vectors.x.front() = first;
        vectors.x.back() = second;
        check(vector_problem(precision, {op, 20}, hex({first, second}), vectors));
      }
    }
  }
}

TEST_F(Mpi, OrdinaryDataCostsOneAllreduceAndANearMidpointTwo) {
  for (const Precision& precision : kPrecisions) {
    for (const Op op : sum_ops()) {
      for (const auto& [kind, wanted] : {std::pair{"uniform", 1}, {"zeros", 1}, {"huge-below", 2}}) {
        allreduces = 0;
        check(random_vector_problem(precision, {op, 400}, kind_named(kind), random));
        EXPECT_EQ(allreduces, wanted) << Caller(precision, {op, 400}).describe() << ' ' << kind;
      }
    }
  }
}

TEST_F(Mpi, BatchesOfDotsInAnyLayout) {
  for (const Precision& precision : kPrecisions) {
    for (const Op op : {kDotu, kDotc}) {
      const std::vector<Kind>& any = kinds(Term::kProduct);
      for (const int64_t n : {0, 3, 40, 700}) {
        check_batch(precision, {op, n}, {5, n + 1, n}, any);
        check_batch(precision, {op, n}, {4, n, 0}, any);  // as in Gram-Schmidt
        check_batch(precision, {op, n, 6, 6}, {6, 1, 1}, any);
        check_batch(precision, {op, n, -2, 1}, {3, -2 * n, n}, any);
      }
      check_batch(precision, {op, 30}, {0, 30, 30}, any);
      check_batch(precision, {op, 30}, {1, 0, 0}, any);
    }
  }
}

TEST_F(Mpi, ALongDotOrALongBatchIsTakenInPieces) {
  const std::vector<Kind> easy{kind_named("uniform")};
  check_batch(Precision::kD, {kDotu, 60000}, {2, 60000, 0}, easy);
  check_batch(Precision::kZ, {kDotc, 4}, {4200, 4, 4}, easy);
  check_batch(Precision::kD, {kDotu, 40}, {300, 40, 40}, {kind_named("huge-below")});
}

TEST_F(Mpi, ABatchCostsAsManyAllreducesAsItsHardestDot) {
  for (const Precision& precision : kPrecisions) {
    for (const auto& [kind, wanted] : {std::pair{"uniform", 1}, {"zeros", 1}, {"huge-below", 2}}) {
      allreduces = 0;
      check_batch(precision, {kDotc, 400}, {12, 400, 400}, {kind_named(kind)});
      EXPECT_EQ(allreduces, wanted) << precision.letter << ' ' << kind;
    }
  }
}

TEST_F(Mpi, ANanOrInfSpoilsOnlyItsOwnDot) {
  for (const Precision& precision : kPrecisions) {
    Vectors vectors = make_batch(precision, {kind_named("uniform")}, Term::kProduct, 20, 4, random);
    vectors.x.front() = kInf;
    vectors.y.back() = kNan;
    Reduction call{kDotc, 20};
    call.batch = Batch{4, 20, 20};
    check(vector_problem(precision, call, "special values", vectors));
  }
}

TEST_F(Mpi, ABatchThatFailsOnOneRankWritesNothingOnAny) {
  const std::array x{1.0, 2.0};
  std::array results{-1.0, -1.0};
  const auto dots = [&](const double* y, double* into, int64_t count, int64_t stride = 1) {
    return magma_ddot_batched_strided_mpi(1, x.data(), 1, stride, y, 1, 0, into, count, MPI_COMM_WORLD,
                                          queue);
  };
  const bool guilty = rank == ranks - 1;
  EXPECT_EQ(dots(guilty ? nullptr : x.data(), results.data(), 2), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(dots(x.data(), guilty ? nullptr : results.data(), 2), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(dots(x.data(), results.data(), 2, guilty ? INT64_MAX : 1), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(dots(x.data(), results.data(), -1), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(dots(x.data(), results.data(), int64_t{1} << 31), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(results, (std::array{-1.0, -1.0}));
  EXPECT_EQ(dots(x.data(), results.data(), 2), MAGMA_SUCCESS);
  EXPECT_EQ(results, (std::array{1.0 * ranks, 2.0 * ranks}));
}

TEST_F(Mpi, RanksThatDisagreeOnTheCountAllFail) {
  if (ranks == 1) GTEST_SKIP() << "one rank";
  const double x = 1;
  std::vector<double> results(40, -1);
  const auto dots = [&](int64_t count) {
    return magma_ddot_batched_strided_mpi(1, &x, 1, 0, &x, 1, 0, results.data(), count, MPI_COMM_WORLD,
                                          queue);
  };
  for (int culprit = 0; culprit < ranks; ++culprit) {
    const bool guilty = rank == culprit;
    EXPECT_EQ(guilty ? magma_ddot_mpi(1, &x, 1, &x, 1, results.data(), MPI_COMM_WORLD, queue) : dots(3),
              MAGMA_ERR_ILLEGAL_VALUE);
    for (const int64_t count : {int64_t{-1}, int64_t{0}, int64_t{2}, int64_t{40}, int64_t{1} << 31})
      EXPECT_EQ(dots(guilty ? count : 20), MAGMA_ERR_ILLEGAL_VALUE) << count;
  }
  EXPECT_EQ(results, std::vector<double>(40, -1));
  EXPECT_EQ(dots(40), MAGMA_SUCCESS);
  EXPECT_EQ(results, std::vector<double>(40, ranks));
}

TEST_F(Mpi, RanksThatFailInDifferentWaysReturnOneCode) {
  const double x = 1;
  double result = -1;
  EXPECT_EQ(magma_ddot_batched_strided_mpi(1, &x, 1, 0, &x, 1, 0, rank == ranks - 1 ? nullptr : &result,
                                           rank == ranks - 1 ? 1 : -1, MPI_COMM_WORLD, queue),
            MAGMA_ERR_INVALID_PTR);
}

TEST_F(Mpi, AnErrorOnOneRankComesBackOnAll) {
  const double x = 1;
  for (int culprit = 0; culprit < ranks; ++culprit) {
    const bool guilty = rank == culprit;
    double result = -1;
    EXPECT_EQ(magma_dnrm2_mpi(1, guilty ? nullptr : &x, 1, &result, MPI_COMM_WORLD, queue),
              MAGMA_ERR_INVALID_PTR);
    EXPECT_EQ(std::string(magma_get_last_error_message()).find("another rank") == std::string::npos, guilty);
    EXPECT_EQ(magma_dasum_mpi(1, &x, 1, guilty ? nullptr : &result, MPI_COMM_WORLD, queue),
              MAGMA_ERR_INVALID_PTR);
    double dot = -1;
    EXPECT_EQ(magma_ddot_mpi(1, &x, 1, &x, 1, &dot, MPI_COMM_WORLD, guilty ? nullptr : magma_queue_t{queue}),
              MAGMA_SUCCESS);
    EXPECT_EQ(dot, ranks * x * x);
    if (ranks > 1) {
      EXPECT_EQ((guilty ? magma_dasum_mpi : magma_dnrm2_mpi)(1, &x, 1, &result, MPI_COMM_WORLD, queue),
                MAGMA_ERR_ILLEGAL_VALUE);
    }
    EXPECT_EQ(magma_dasum_mpi(1, &x, 1, &result, MPI_COMM_NULL, queue), MAGMA_ERR_ILLEGAL_VALUE);
    EXPECT_EQ(result, -1);
    EXPECT_EQ(magma_dasum_mpi(1, &x, 1, &result, MPI_COMM_WORLD, queue), MAGMA_SUCCESS);
    EXPECT_EQ(result, ranks);
  }
}

TEST_F(Mpi, EachCommunicatorHasItsOwnSum) {
  MPI_Comm half = MPI_COMM_NULL;
  MPI_Comm_split(MPI_COMM_WORLD, rank % 2, rank, &half);
  int members = 0;
  MPI_Comm_size(half, &members);
  const float x = -1;
  float result = 0;
  EXPECT_EQ(magma_sasum_mpi(1, &x, 1, &result, half, queue), MAGMA_SUCCESS);
  EXPECT_EQ(result, members);
  MPI_Comm_free(&half);
}

}  // namespace
}  // namespace pumice::test

int main(int argc, char** argv) {
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  ::testing::InitGoogleTest(&argc, argv);
  const int status = RUN_ALL_TESTS();
  MPI_Finalize();
  return status;
}
