// The pool of host memory behind Scratch. Any thread may use it.
#pragma once

#include <cstddef>

namespace pumice {

struct HostBlock;

// The smallest idle block of `bytes` or more, or else a new one, which joins the list `held`. NULL if the
// memory is lacking. A vector load may read past its end.
std::byte* borrow_host_block(HostBlock*& held, std::size_t bytes);
void return_host_blocks(HostBlock* held) noexcept;
void free_idle_host_blocks() noexcept;

}  // namespace pumice
