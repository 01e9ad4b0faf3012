#include "control/devices/driver.hpp"

namespace pumice {

Driver* built_driver() { return nullptr; }

}  // namespace pumice
