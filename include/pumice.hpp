// Pumice for C++17: thin wrappers of the C interface, with the same guarantees. Shapes are checked, errors
// are exceptions, and the first call initialises the library for the rest of the program.
#pragma once

#if __cplusplus < 201703L
#error "pumice.hpp needs C++17 or later"
#else

#include "pumice_hide_macros.hpp"

#include "pumice_functions.hpp"

#include "pumice_restore_macros.hpp"

#endif
