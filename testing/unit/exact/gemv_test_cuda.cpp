// The exact gemv in a CUDA graph. Nothing runs during a capture, so it does not wait for the GPU.
#include "testing/support/graph.hpp"
#include "testing/unit/exact/gemv_fixture.hpp"

namespace pumice::test {
namespace {

using GemvExactCapture = GemvTest;
INSTANTIATE_TEST_SUITE_P(, GemvExactCapture, precisions_on({Side::kGpu}), name_of_parameters);

TEST_P(GemvExactCapture, AReplayReadsTheDataThatIsThereThen) {
  for (const auto& [count, length] : {std::pair{5, 0}, {5, 8}, {300, 300}, {2, 30001}, {40000, 12}}) {
    for (const magma_trans_t trans : {MagmaNoTrans, MagmaConjTrans}) {
      if (thinned_out()) continue;
      const GemvProblem easy(draw("uniform", Scaling::kResidual, 2, length), count, {trans});
      const GemvProblem hard(draw("wide-tie", Scaling::kResidual, 2, length), count, {trans});
      const Buffer<> a(Memory::kDevice, easy.a, queue());
      const Buffer<> x(Memory::kDevice, easy.x, queue());
      const Buffer<> y(Memory::kDevice, easy.y, queue());
      const Graph graph(queue(),
                        [&] { EXPECT_EQ(easy.run(a.data(), x.data(), y.data(), queue()), MAGMA_SUCCESS); });
      EXPECT_TRUE(y.read() == easy.y);
      for (const GemvProblem* problem : {&hard, &easy, &hard}) {
        a.write(problem->a.data());
        x.write(problem->x.data());
        y.write(problem->y.data());
        graph.replay();
        EXPECT_EQ(problem->fault_in(y.read()), "");
      }
    }
  }
}

}  // namespace
}  // namespace pumice::test
