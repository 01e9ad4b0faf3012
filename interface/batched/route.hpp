// Which side runs a batch, when its operands are arrays of pointers.
#pragma once

#include <cstdint>
#include <exception>

#include "control/queues/call.hpp"
#include "interface/arguments.hpp"
#include "magmablas/common/team.hpp"

namespace pumice::batched {

// An array with a pointer for each member. It is NULL where the call does not use it.
struct List {
  const void* pointers = nullptr;
  int argument = 0;
};

struct Lists {
  List a;
  List b;
  List c;
  Operand info{nullptr, 0};
};

// Arrays in device or managed memory go to the GPU. For those on the host, the first members decide. `work`
// is the size that the host's threads are chosen by, as bytes.
Call start_batch(Caller caller, const Lists& lists, std::int64_t count, std::int64_t work);

// Calls visit(member) for each. The host's BLAS and LAPACK have threads of their own for a few large members.
template <class Visit>
void for_each_member(const Call& call, std::int64_t count, const Visit& visit) {
  if (call.threads() == 1 || count < call.threads()) {
    for (std::int64_t member = 0; member < count; ++member) visit(member);
    return;
  }
  std::exception_ptr failure;
  cpu::in_default_float_mode([&] {
    cpu::on_team(call.threads(), [&](const cpu::Worker& thread) {
      try {
        const Range share = thread.share_of({0, count});
        for (std::int64_t member = share.begin; member < share.end; ++member) visit(member);
      } catch (...) {
        thread.exclusively([&] { failure = std::current_exception(); });
      }
    });
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace pumice::batched
