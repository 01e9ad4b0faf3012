// Each measures one size of one routine, and reports its rows.
#pragma once

#include "testing/calls/matrix_call.hpp"
#include "testing/calls/vector_call.hpp"
#include "testing/harness/session.hpp"

namespace pumice::tester {

void test_vector(const VectorRoutine& routine, Session& session, const Size& size);
void test_batch(const VectorRoutine& routine, BatchForm form, Session& session, const Size& size);
void test_matrix(const MatrixRoutine& routine, Session& session, const Size& size);

}  // namespace pumice::tester
