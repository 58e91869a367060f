// Editing one number in the inspector: the row that can be clicked, and the value while it is being typed.
#pragma once

#include "host/tools/page.hpp"
#include "host/tools/time_control.hpp"

namespace muster::tools {

class FieldEditor {
 public:
  // `time_control` must outlive it.
  explicit FieldEditor(TimeControl& time_control) : time_control_(&time_control) {}

  // While a value is being typed, all keys are for `type`.
  bool editing() const { return draft_.has_value(); }
  void type(const Input& input);
  void stop() { draft_.reset(); }

  // Adds a field to the current row of a list. `owner` is the name of its component, or with no entity, of
  // its singleton.
  void show(Page& page, Entity entity, std::string_view owner, const FieldText& field);

  // Replaces the page's help while a value is being typed or has been refused.
  void explain(Page& page) const;

 private:
  struct Draft {
    Entity entity;
    std::string owner;
    std::string field;
    LineEdit line;
  };

  TimeControl* time_control_;
  std::optional<Draft> draft_;
};

}  // namespace muster::tools
