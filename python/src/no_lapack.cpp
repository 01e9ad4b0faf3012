// The module is linked without BLAS and LAPACK, since it only asks for Pumice's own arithmetic. mk/python.mk
// points the library's references to them at this function.
#include <stdexcept>

extern "C" [[noreturn]] void pumice_no_lapack() {
  throw std::logic_error("the Python package has no BLAS or LAPACK");
}
