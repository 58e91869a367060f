// What a world holds, and how much memory that takes.
#pragma once

#include "muster/ecs/fields.hpp"

namespace muster::tools {

struct ArchetypeCount {
  const detail::Archetype* archetype;
  std::string components;  ///< Those that the fewest other archetypes have come first.
};

/// Those that have entities, the fullest first, and prefabs last.
std::vector<ArchetypeCount> archetypes_of(const World& world);

/// With its lists and its packed assets. 0 for derived data, whose size is not known.
std::size_t bytes_of(const detail::SingletonTable::Entry& singleton);

/// Its values, with a long list cut short. A list of bytes that reads as text is shown so.
std::vector<FieldText> fields_of(const detail::SingletonTable::Entry& singleton);

std::string bytes_text(std::size_t bytes);

}  // namespace muster::tools
