// The inspector's page of one entity's fields, which can be edited.
#pragma once

#include "host/tools/field_editor.hpp"

namespace muster::tools {

class EntityPage {
 public:
  Entity entity() const { return entity_; }
  void choose(Entity entity) { entity_ = entity; }

  void show(Page& page, const World& world, FieldEditor& editor);

 private:
  Entity entity_;
  ListState list_;
};

}  // namespace muster::tools
