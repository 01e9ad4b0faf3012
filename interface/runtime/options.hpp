// Options from LAPACK's letters, for the Fortran 77 entry points.
#pragma once

namespace pumice {

// In either case. An unknown letter gives a value that the routine then refuses as its own argument.
template <class Enum>
Enum option(char letter);

}  // namespace pumice
