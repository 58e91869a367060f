// Finds the floats of a state that are NaN or too large.
#pragma once

#include "muster/ecs/world.hpp"

namespace muster::detail {

struct FloatPlace {
  Entity entity;      // none in a singleton
  std::string field;  // with its type, such as "Position.at.x"
};

/// The first that is NaN, or further from zero than `limit`, in one component of some rows, which need not
/// have it. A buffer counts as part of its tag.
std::optional<FloatPlace> find_float_beyond(double limit, const Rows& rows, TypeId component);

/// The same among all components and singletons that are `wanted`.
std::optional<FloatPlace> find_float_beyond(double limit, const World& world,
                                            FunctionRef<bool(TypeId)> wanted);

}  // namespace muster::detail
