// Lists the archetypes and singletons of a world for the inspector, with the memory that they take.
#pragma once

#include "simulation/ecs/fields.hpp"

namespace muster::tools {

struct ArchetypeRow {
  const detail::Archetype* archetype;
  std::string components;  // Their names. Those that the fewest other archetypes have come first.
};

// The archetypes that have entities: the fullest first, and prefabs last.
std::vector<ArchetypeRow> archetypes_of(const World& world);

// A singleton's memory, with its lists and packed assets. 0 for a derived one, whose size is not known.
std::size_t bytes_of(const detail::SingletonTable::Entry& singleton);

struct SingletonRow {
  FieldText field;
  bool is_number;  // Otherwise it shows text, an asset or the length of a list.
};

// A singleton's values. A long list is cut short.
std::vector<SingletonRow> fields_of(const detail::SingletonTable::Entry& singleton);

// Such as "12 kB".
std::string bytes_text(std::size_t bytes);

}  // namespace muster::tools
