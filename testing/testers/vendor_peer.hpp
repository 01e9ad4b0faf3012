// The vendor's call that does a routine's work, which the tester times beside ours where the data is on the
// GPU. A file testing/testers/FAMILY/*_cuda.cpp adds them to Registry<VendorPeer>.
#pragma once

#include "testing/routines/routine.hpp"

namespace pumice::test {

struct VendorPeer {
  using Call = std::function<void(const Places&)>;

  std::string_view key;  // the routine's
  std::string vendor;    // for the headings
  // Makes the handles and the workspace, which are not timed, and returns the call, which may own them.
  // The call is empty where the vendor has none for the case.
  std::function<Call(const Trial&, magma_queue_t)> prepare;
};

// The same peer, for the cases that it takes.
inline VendorPeer only_if(bool (*takes)(const Arguments&), VendorPeer peer) {
  peer.prepare = [takes, prepare = peer.prepare](const Trial& trial, magma_queue_t queue) {
    return takes(trial.arguments()) ? prepare(trial, queue) : VendorPeer::Call{};
  };
  return peer;
}

// If none is registered, there is one that never has a call.
inline std::vector<VendorPeer> peers_of(const Routine& routine) {
  std::vector<VendorPeer> peers;
  for (const VendorPeer& peer : Registry<VendorPeer>::all()) {
    if (peer.key == routine.key()) peers.push_back(peer);
  }
  const auto no_call = [](const Trial& /*trial*/, magma_queue_t) { return VendorPeer::Call{}; };
  if (peers.empty()) peers.push_back({routine.key(), "cuBLAS", no_call});
  return peers;
}

}  // namespace pumice::test
