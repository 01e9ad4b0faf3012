// testing_snrm2 and its kin: the vector reductions, their batches and the matrix norms.
#include "testing/testers/reductions/reduction_testers.hpp"
#include "testing/testers/tester.hpp"

namespace pumice::tester {
namespace {

void add_vector_testers(const VectorRoutine& routine, std::vector<Tester>& testers) {
  const std::string flags = routine.is_dot() ? "input route incx incy" : "input route incx";
  testers.push_back({routine.name(), 1, "1000:10000000:x10", flags,
                     [=](Session& session, const Size& size) { test_vector(routine, session, size); }});
  const auto add_batched = [&](BatchForm form, int dimensions, const char* sizes,
                               const std::string& own_flags) {
    testers.push_back(
        {name(routine, form), dimensions, sizes, own_flags,
         [=](Session& session, const Size& size) { test_batch(routine, form, session, size); }});
  };
  if (!routine.is_index()) add_batched(BatchForm::kStrided, 1, "10:100000:x10", flags + " batch pad");
  if (routine.op == VectorOp::kNrm2) add_batched(BatchForm::kColumns, 2, "64:4096:x4", "input route pad");
}

void add_matrix_tester(const MatrixRoutine& routine, std::vector<Tester>& testers) {
  std::string flags = "input route norm pad";
  if (routine.op != MatrixOp::kLange) flags += " lower upper";
  if (routine.op == MatrixOp::kLantr) flags += " diag";
  testers.push_back({routine.name(), routine.is_square() ? 1 : 2, "64:4096:x4", flags,
                     [=](Session& session, const Size& size) { test_matrix(routine, session, size); }});
}

std::vector<Tester> make_testers() {
  std::vector<Tester> testers;
  for (const Precision precision : kPrecisions) {
    for (const VectorOp op : {VectorOp::kNrm2, VectorOp::kAsum, VectorOp::kDotc, VectorOp::kDotu,
                              VectorOp::kIamax, VectorOp::kIamin}) {
      if (op != VectorOp::kDotu || is_complex(precision)) add_vector_testers({op, precision}, testers);
    }
    for (const MatrixOp op : {MatrixOp::kLange, MatrixOp::kLansy, MatrixOp::kLanhe, MatrixOp::kLantr}) {
      if (op != MatrixOp::kLanhe || is_complex(precision)) add_matrix_tester({op, precision}, testers);
    }
  }
  return testers;
}

}  // namespace
}  // namespace pumice::tester

int main(int argc, char** argv) {
  return pumice::tester::run_family(argc, argv, pumice::tester::make_testers);
}
