// The _batched_strided forms, and nrm2_cols wherever a batch is the columns of a matrix.
#include <algorithm>

#include "testing/unit/support/checker.hpp"

namespace pumice::test {
namespace {

using BatchedReduction = ReductionTest;
INSTANTIATE_TEST_SUITE_P(, BatchedReduction, precisions_and_sides(), name_of_parameters);

enum class Packing : uint8_t {
  kTight,
  kPaddedToVectors,
  kOddStride,
  kStrided,
  kInterleaved,
  kBackward,
  kOverlapping,
  kRepeated
};

constexpr std::array kPackings{Packing::kTight,       Packing::kPaddedToVectors, Packing::kOddStride,
                               Packing::kStrided,     Packing::kInterleaved,     Packing::kBackward,
                               Packing::kOverlapping, Packing::kRepeated};

Reduction packed(Op op, int64_t n, int64_t count, Packing packing) {
  const auto call = [&](int64_t incx, int64_t stridex, int64_t incy, int64_t stridey) {
    return Reduction{op, n, incx, incy, Batch{count, stridex, stridey}};
  };
  const int64_t padded = (n + 4) / 4 * 4;
  switch (packing) {
    case Packing::kPaddedToVectors:
      return call(1, padded, 1, padded + 4);
    case Packing::kOddStride:
      return call(1, padded + 1, 1, padded);
    case Packing::kStrided:
      return call(2, (2 * n) + 1, -1, n);
    case Packing::kInterleaved:
      return call(count, 1, count, 1);
    case Packing::kBackward:
      return call(1, -n, 1, -padded);
    case Packing::kOverlapping:
      return call(1, 1, 0, 1);
    case Packing::kRepeated:
      return has_y(op) ? call(1, n, 1, 0) : call(1, 0, 1, 0);
    default:
      return call(1, n, 1, n);
  }
}

// Neighbours that need different passes and scales, with an Inf and a NaN that must stay in their vectors.
Problem mixed_batch(const Precision& precision, const Reduction& call, const std::vector<Kind>& choices,
                    Random& random) {
  constexpr int64_t kDifferentVectors = 37;
  const int64_t count = std::min(call.results(), kDifferentVectors);
  Vectors vectors = make_batch(precision, choices, call.op->term, call.n, count, random);
  const bool mixed = choices.size() > 1;
  for (const double special : {kInf, kNan}) {
    if (mixed && count > 8) vectors.x[random.below(static_cast<int64_t>(vectors.x.size()))] = special;
  }
  const int offset = random.below(3) == 0 ? random.between(1, 3) : 0;
  return vector_problem(precision, call, mixed ? "mixed" : choices[0].name, vectors,
                        {offset, random.below(2) == 0 ? offset : 0});
}

TEST_P(BatchedReduction, EveryShortLength) {
  for (const Op op : batched_ops()) {
    for (int64_t n = 1; n <= 70; ++n) {
      const Packing packing = n % 2 == 0 ? Packing::kTight : random().pick(kPackings);
      check(mixed_batch(precision(), packed(op, n, random().between(1, 140), packing), kinds(op->term),
                        random()));
    }
  }
}

TEST_P(BatchedReduction, EveryPackingOfEachLength) {
  std::vector<Recipe> recipes;
  for (const Op op : without(kDotu, batched_ops())) {
    for (const int64_t n : {1, 4, 8, 32, 129, 256, 1025, 4100}) {
      for (const Packing packing : kPackings) {
        recipes.emplace_back([=](Random& seeded) {
          return mixed_batch(precision(),
                             packed(op, n, 2 + seeded.below(std::min<int64_t>(300, 12000 / n)), packing),
                             kinds(op->term), seeded);
        });
      }
    }
  }
  check(recipes);
}

// From more vectors than a grid has rows to fewer than there are threads, so that a vector is the work of
// a thread, a warp, a block and many blocks.
TEST_P(BatchedReduction, FromManyShortVectorsToAFewLongOnes) {
  const bool gpu = side() == Side::kGpu;
  const int64_t elements = gpu ? 1200000 / precision().parts
                               : threaded_elements(precision().is_complex() ? Precision::kC : Precision::kS);
  const std::vector<int64_t> lengths =
      gpu ? std::vector<int64_t>{8, 30, 100, 1000, 5000, 40000, elements / 8, elements / 2}
          : std::vector<int64_t>{8, 1000, elements / 2};
  std::vector<Recipe> recipes;
  for (const Op op : without(kDotc, batched_ops())) {
    for (const int64_t n : lengths) {
      for (const std::vector<Kind>& choices :
           {{kind_named("uniform")}, {kind_named("wide-below")}, core_kinds(op->term)}) {
        recipes.emplace_back([=](Random& seeded) {
          const Packing packing = seeded.below(2) == 0 ? Packing::kTight : kPackings.at(seeded.between(1, 5));
          return mixed_batch(precision(), packed(op, n, elements / n, packing), choices, seeded);
        });
      }
    }
  }
  check(recipes);
}

TEST_P(BatchedReduction, MoreThan65535Vectors) {
  const bool gpu = side() == Side::kGpu;
  std::vector<Recipe> recipes;
  for (const Op op : without(kDotu, batched_ops())) {
    for (const auto& [n, count] : {std::pair{2, 66000}, {8, 1000003 / precision().parts}, {70, 66000}}) {
      if (!gpu && n != 2) continue;
      recipes.emplace_back([call = packed(op, n, count, Packing::kTight)](Random& seeded) {
        std::vector<Kind> choices(20, kind_named("uniform"));
        choices.insert(choices.end(), {kind_named("tie"), kind_named("above"), kind_named("huge"),
                                       kind_named("wide-below")});
        return mixed_batch(precision(), call, choices, seeded);
      });
    }
  }
  check(recipes);
}

}  // namespace
}  // namespace pumice::test
