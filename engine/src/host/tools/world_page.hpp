// The inspector's page of archetypes and singletons, each of which opens into a list.
#pragma once

#include "muster/playback/timeline.hpp"

#include "host/tools/field_editor.hpp"
#include "host/tools/world_contents.hpp"

namespace muster::tools {

class WorldPage {
 public:
  // Returns the entity that was clicked, if any.
  Entity show(Page& page, const World& world, const Timeline& timeline, FieldEditor& editor);

  // The entity whose row was under the mouse in the last `show`.
  Entity pointed_at() const { return pointed_at_; }

 private:
  void show_all(Page& page, const World& world, const Timeline& timeline);
  Entity show_archetype(Page& page);
  void show_singleton(Page& page, const World& world, FieldEditor& editor);

  // The heading of an opened row. Returns whether it was clicked, which closes the row.
  bool show_back_link(Page& page, std::string_view title, std::string_view figure);

  // At most one of these is open. A world keeps its archetypes, even when it is restored.
  std::optional<ArchetypeRow> archetype_;
  std::string_view singleton_;
  ListState all_;
  ListState opened_;
  Entity pointed_at_;
};

// How the inspector names an entity.
std::string entity_text(Entity entity);

}  // namespace muster::tools
