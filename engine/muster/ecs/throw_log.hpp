// Remembers which entity a loop was at when an exception left it, without changing the exception.
#pragma once

#include <exception>
#include <utility>
#include <vector>

#include "muster/ecs/entity.hpp"

namespace muster::detail {

class ThrowLog {
 public:
  /// Forgets all. Nothing is noted while it is not recording.
  void reset(bool recording) {
    noted_.clear();
    recording_ = recording;
  }

  /// For the exception that is being handled. Any thread may call it.
  [[gnu::cold]] void note(Entity entity);

  /// That of the outermost loop, or none.
  Entity entity_of(const std::exception_ptr& exception) const;

 private:
  std::vector<std::pair<std::exception_ptr, Entity>> noted_;
  bool recording_ = false;
};

}  // namespace muster::detail
