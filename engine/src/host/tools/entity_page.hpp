// The inspector's page of one entity's fields, which can be edited.
#pragma once

#include "host/tools/page.hpp"
#include "host/tools/transport.hpp"

namespace muster::tools {

class EntityPage {
 public:
  Entity entity() const { return entity_; }
  void choose(Entity entity);

  /// While a value is being typed, all keys are for `type`.
  bool editing() const { return draft_.has_value(); }
  void type(const Input& input, Transport& transport);
  void stop_editing() { draft_.reset(); }

  void show(Page& page, Transport& transport);

 private:
  struct Draft {
    FieldEdit edit;
    LineEdit line;
  };

  void show_field(Page& page, Box box, std::string_view component, const FieldText& field,
                  Transport& transport);

  Entity entity_;
  std::optional<Draft> draft_;
  RowList list_;
};

}  // namespace muster::tools
