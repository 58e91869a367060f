// The secret by which a guest gets its seat back after a restart.
#pragma once

#include <string>

namespace muster::running {

/// From the data folder, where it is made when first needed. Throws InputError or std::system_error.
std::string stored_seat_key(std::string_view program);

}  // namespace muster::running
