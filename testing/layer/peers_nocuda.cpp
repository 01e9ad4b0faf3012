#include "testing/layer/peers.hpp"

namespace pumice::tester::layer {

Peer cublas_peer(const Routine& /*routine*/) { return nullptr; }

}  // namespace pumice::tester::layer
