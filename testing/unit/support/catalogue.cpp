#include "testing/unit/support/catalogue.hpp"

#include <algorithm>
#include <cmath>

#include "testing/unit/support/matrix_problem.hpp"

namespace pumice::test {

std::vector<Reduction> every_reduction(int64_t elements) {
  std::vector<Reduction> calls;
  calls.reserve(vector_ops().size());
  for (const Op op : vector_ops()) calls.push_back({op, elements});
  for (const Op op : batched_ops()) {
    if (op == kDotu) continue;
    for (const int64_t n : {int64_t{9}, (elements + 1) / 2}) {
      calls.push_back({op, n, 1, 1, Batch{(elements + n - 1) / n, n, n}});
    }
  }
  const auto order = static_cast<int64_t>(std::ceil(std::sqrt(elements)));
  for (const Op op : matrix_ops()) {
    for (const magma_norm_t norm : kNorms) {
      calls.push_back(matrix_norm(op, norm, order, order, order, op == kLanhe ? MagmaUpper : MagmaLower));
    }
  }
  return calls;
}

Problem random_problem(const Precision& precision, const Reduction& call, const Kind& kind, Random& random) {
  if (is_matrix(call.op)) {
    Matrix matrix(precision, call);
    matrix.fill_and_steer(kind, random);
    return matrix.problem(kind.name);
  }
  constexpr int64_t kDifferentVectors = 11;
  const int64_t count = std::min(call.results(), kDifferentVectors);
  return vector_problem(precision, call, kind.name,
                        make_batch(precision, {kind}, call.op->term, call.n, count, random));
}

}  // namespace pumice::test
