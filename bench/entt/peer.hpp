// The same rules on EnTT, as a competent user writes them: owning groups, `each`, and counting-sort grids.
// Their loops are flattened, since GCC otherwise leaves calls to EnTT's iterators in them, which cost a
// third.
#pragma once

#include <memory>

#include "muster/core/executor.hpp"

#include "bench/contestant.hpp"

namespace bench {

/// EnTT has no scheduler, so only the collision search, split by hand, uses the executor.
[[gnu::visibility("default")]] std::unique_ptr<Contestant> entt_pills(const Start& start,
                                                                      muster::Executor& executor);

[[gnu::visibility("default")]] std::unique_ptr<Contestant> entt_battle(const Start& start);

}  // namespace bench
