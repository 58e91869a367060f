#include <mutex>

#include "muster/ecs/detail/archetype.hpp"

namespace muster::detail {

void ThrowLog::note(Entity entity) {
  if (!recording_) return;
  static std::mutex noting;
  const std::scoped_lock lock(noting);
  noted_.emplace_back(std::current_exception(), entity);
}

Entity ThrowLog::entity_of(const std::exception_ptr& exception) const {
  Entity outermost;
  for (const auto& [thrown, entity] : noted_) {
    if (thrown == exception) outermost = entity;
  }
  return outermost;
}

}  // namespace muster::detail
