#include "magmablas/spectral/merges.hpp"

#include "magmablas/dense/products.hpp"

namespace pumice::spectral {

Merges take_merges(Scratch& scratch, std::int64_t order, bool squared, double tolerance) {
  return {Level::lowest(order),
          squared,
          tolerance,
          scratch.take<double>(order),
          scratch.take<Entry>(order),
          scratch.take<NodeState>(order),
          scratch.take<Pole>(order),
          scratch.take<Root>(order),
          scratch.take<Pole>(order),
          scratch.take<double>(order)};
}

void solve_merges(const Executor& executor, const Merges& merges) {
  constexpr std::int64_t kUsualEvaluations = 4;
  const Level& level = merges.level;
  executor.run(Each<Deflate>{{merges}, level.nodes(), level.width()});
  executor.run(Each<FindRoots>{{merges}, level.order, kUsualEvaluations * level.width()});
  executor.run(Each<FitWeights>{{merges}, level.order, level.width()});
}

template <class R>
void multiply_children(const Executor& executor, const Level& level, MatrixIn<R> children,
                       MatrixIn<R> coefficients, Matrix<R> vectors, bool all_rows) {
  if (!level.is_regular()) return;

  // The same child of `count` nodes.
  const auto multiply = [&](Node node, Range child, std::int64_t count) {
    if (child.size() == 0 || count == 0) return;
    const auto product = [&](Range rows) {
      const std::int64_t columns = std::min<std::int64_t>(node.size(), coefficients.columns);
      dense::Product<R> job{children.block(rows.begin, 0, rows.size(), child.size()),
                            coefficients.block(child.begin, 0, child.size(), columns),
                            vectors.block(rows.begin, 0, rows.size(), columns),
                            dense::Accumulation::kScaledSums, 1};
      job.batch = {
          count, {nullptr, node.size()}, {nullptr, node.size()}, {nullptr, node.size() * vectors.row_step}};
      executor.run(job);
    };
    if (all_rows) return product(child);
    if (child.begin == node.begin) product({child.begin, child.begin + 1});
    if (child.end == node.end) product({child.end - 1, child.end});
  };
  const int whole = level.order / level.width();
  for (const auto& [node, count] : {std::pair{level.node(0), whole}, std::pair{level.node(whole), 1}}) {
    multiply(node, {node.begin, node.middle}, count);
    multiply(node, {node.middle, node.end}, count);
  }
}

template decltype(multiply_children<float>) multiply_children<float>;
template decltype(multiply_children<double>) multiply_children<double>;

}  // namespace pumice::spectral
