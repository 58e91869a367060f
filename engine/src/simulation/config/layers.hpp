// Laying one source of settings over another.
#pragma once

#include "muster/config/json.hpp"

namespace muster {

/// Tables merge key by key. Anything else in `over`, a list included, replaces what `base` had.
void lay_over(Value& base, Value over);

/// Applies "dotted.key=value" to a table. Inside a list of tables, a part of the key picks the table with
/// that `id`, as in "units.archer.cost=12". Throws InputError.
void apply_assignment(Value& settings, std::string_view assignment, const std::string& origin);

}  // namespace muster
