#include "testing/unit/support/managed.hpp"

namespace pumice::test {

std::byte* allocate_managed(size_t /*bytes*/) { return nullptr; }

}  // namespace pumice::test
