// The host threads that a call may use.
#pragma once

namespace pumice {

// OpenMP's thread count; but 1 inside a parallel region, and in a child after fork, where libgomp hangs.
int available_threads();

// Whether this process came from a fork, before the library was loaded or after.
bool in_forked_child();

}  // namespace pumice
