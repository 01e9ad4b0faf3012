// Managed memory, which the public interface does not allocate.
#pragma once

#include <cstddef>

namespace pumice::test {

// Null on failure.
std::byte* allocate_managed(size_t bytes);

}  // namespace pumice::test
