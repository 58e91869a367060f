// Happy Forest's namespace, which builds on the shared battle's.
#pragma once

#include "battle/sim/field.hpp"

namespace forest {

using namespace battle;
MUSTER_SAVED_NAMESPACE("happy_forest");

}  // namespace forest
