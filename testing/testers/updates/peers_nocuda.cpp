#include "testing/testers/updates/peers.hpp"

namespace pumice::tester::described {

Peer cublas_peer(const Routine& /*routine*/) { return nullptr; }

}  // namespace pumice::tester::described
