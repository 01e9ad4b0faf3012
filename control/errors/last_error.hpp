// The code of the calling thread's latest failure, until it is collected.
#pragma once

namespace pumice {

int exchange_last_error_code(int code) noexcept;

}  // namespace pumice
