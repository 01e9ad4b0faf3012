// Each measures one size of one routine, and reports its rows.
#pragma once

#include "testing/routines/reductions/matrix_call.hpp"
#include "testing/routines/reductions/vector_call.hpp"
#include "testing/testers/session.hpp"

namespace pumice::tester {

void test_vector(const VectorRoutine& routine, Session& session, const Size& size);
void test_batch(const VectorRoutine& routine, BatchForm form, Session& session, const Size& size);
void test_matrix(const MatrixRoutine& routine, Session& session, const Size& size);

}  // namespace pumice::tester
