// The bare cuBLAS call that does a routine's work.
#pragma once

#include "testing/routines/routine.hpp"

namespace pumice::tester::described {

using Peer = void (*)(cublasContext* handle, const Arguments& arguments, const Places& places);

// nullptr where cuBLAS has none.
Peer cublas_peer(const Routine& routine);

}  // namespace pumice::tester::described
