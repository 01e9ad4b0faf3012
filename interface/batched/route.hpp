// Which processor runs a batch, when its operands are arrays of pointers.
#pragma once

#include <cstdint>

#include "control/queues/call.hpp"
#include "interface/arguments.hpp"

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
  List d{};
};

// Arrays in device or managed memory go to the GPU. For those on the host, the first members decide. `work`
// is the size that the host's threads are chosen by, as bytes.
Call start_batch(Caller caller, const Lists& lists, std::int64_t count, std::int64_t work);

}  // namespace pumice::batched
