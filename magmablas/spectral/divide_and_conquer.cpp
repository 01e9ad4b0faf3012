#include "magmablas/spectral/divide_and_conquer.hpp"

#include <array>
#include <limits>

#include "magmablas/dense/products.hpp"

namespace pumice::spectral {
namespace {

// Each node's vectors = its children's, times its coefficients. Without `all_rows`, only its first and last
// rows, which are all that later merges read.
template <class R>
void multiply_children(const Executor& executor, const WriteVectors<R>& step, bool all_rows) {
  // The same child of `count` nodes.
  const auto multiply = [&](Node node, Range child, std::int64_t count) {
    if (child.size() == 0 || count == 0) return;
    const auto product = [&](Range rows) {
      const Range columns{0, std::min<std::int64_t>(node.size(), step.wanted.size())};
      dense::Product<R> job{step.of_children.block(rows, {0, child.size()}),
                            step.coefficients.block(child, columns), step.vectors.block(rows, columns),
                            dense::Accumulation::kScaledSums, 1};
      job.batch = {
          count, {nullptr, node.size()}, {nullptr, node.size()}, {nullptr, node.size() * job.c.row_step}};
      executor.run(job);
    };
    if (all_rows) return product(child);
    if (child.begin == node.begin) product({child.begin, child.begin + 1});
    if (child.end == node.end) product({child.end - 1, child.end});
  };
  const Level& level = step.level;
  const int whole = level.order / level.width();
  for (const auto& [node, count] : {std::pair{level.node(0), whole}, std::pair{level.node(whole), 1}}) {
    multiply(node, {node.begin, node.middle}, count);
    multiply(node, {node.middle, node.end}, count);
  }
}

}  // namespace

template <class R>
DivideAndConquer<R>::DivideAndConquer(const Executor& executor, Scratch& scratch, Band band, Diagonals matrix,
                                      std::int64_t order, bool with_right, bool with_left)
    : merges_{{Level::lowest(order), band == Band::kBidiagonal, std::numeric_limits<R>::epsilon() / 2,
               scratch.take<double>(order), scratch.take<Entry>(order), scratch.take<NodeState>(order),
               scratch.take<Pole>(order), scratch.take<Root>(order), scratch.take<Pole>(order),
               scratch.take<double>(order)},
              matrix},
      coefficients_(scratch.take_matrix<R>(order, ceil_div(merges_.level.padded, 2))),
      with_right_(with_right) {
  constexpr std::int64_t kUsualEvaluations = 4;
  Level& level = merges_.level;
  // For the vectors of the even levels, and those of the odd ones.
  const auto take_levels = [&](bool wanted) {
    return std::array{scratch.take_matrix<R>(order, wanted ? ceil_div(level.padded, 4) : 0),
                      scratch.take_matrix<R>(order, wanted ? ceil_div(level.padded, 2) : 0)};
  };
  const auto lefts = take_levels(with_left);
  const auto rights = take_levels(true);
  for (;; --level.depth) {
    if (band == Band::kBidiagonal) {
      executor.run(Each<GatherSingularValues<R>>{{merges_}, order, level.depth + 1});
    } else {
      executor.run(Each<ScaleNodes<R>>{{merges_}, level.nodes(), level.width()});
      executor.run(Each<GatherPoles<R>>{{merges_}, order, level.depth + 1});
    }
    executor.run(Each<Deflate>{{merges_}, level.nodes(), level.width()});
    executor.run(Each<FindRoots>{{merges_}, order, kUsualEvaluations * level.width()});
    executor.run(Each<FitWeights>{{merges_}, order, level.width()});
    if (level.depth == 0) return;
    if (with_left) write_vectors(executor, true, {0, level.width()}, lefts[level.depth % 2]);
    write_vectors(executor, false, {0, level.width()}, rights[level.depth % 2]);
    left_children_ = lefts[level.depth % 2];
    merges_.children = rights[level.depth % 2];
  }
}

template <class R>
void DivideAndConquer<R>::write_vectors(const Executor& executor, bool left, Range wanted,
                                        Matrix<R> vectors) const {
  const Level& level = merges_.level;
  const Matrix<const R> children = left ? left_children_ : merges_.children;
  for (std::int64_t first = wanted.begin; first < wanted.end; first += coefficients_.columns) {
    const Range some = Range{first, first + coefficients_.columns}.within(wanted);
    const Matrix<R> to = vectors.some_columns(first - wanted.begin, some.size());
    const WriteVectors<R> step{merges_, left, some, children, coefficients_, to};
    executor.run(Each<WriteVectors<R>>{step, level.order, level.width()});
    if (level.is_regular()) multiply_children(executor, step, left || with_right_);
  }
}

template class DivideAndConquer<float>;
template class DivideAndConquer<double>;

}  // namespace pumice::spectral
