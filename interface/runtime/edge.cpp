#include "interface/edge.hpp"

#include "control/errors/last_error.hpp"

namespace pumice {

magma_int_t status_of_exception() noexcept {
  const Error error = current_error();
  remember(error);
  exchange_last_error_code(error.code());
  return error.code();
}

magma_int_t report_exception(const char* routine) noexcept {
  const Error error = current_error();
  report(routine, error);
  return error.argument() > 0 ? -error.argument() : error.code();
}

}  // namespace pumice
