// The code that the calling thread last reported to the error handler.
#pragma once

namespace pumice {

int exchange_last_error_code(int code) noexcept;

}  // namespace pumice
