// Sets one number of a singleton by name, for the `edit_singleton` command.
#pragma once

#include "simulation/scene/edit_command.hpp"

namespace muster {

// Why none of this singleton's fields may be edited. Empty if they may.
Refusal why_read_only(const detail::SingletonInfo& singleton);

// The characters of a list of bytes with no control codes. Such a list is shown whole, and cannot be edited.
std::optional<std::string_view> list_as_text(const detail::Shape& list, const void* value);

// Stores the value, and takes it back if `check` refuses the world that results.
Refusal edit_singleton(World& world, const EditSingleton& edit, FunctionRef<Refusal()> check);

}  // namespace muster
