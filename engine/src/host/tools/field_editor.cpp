#include "host/tools/field_editor.hpp"

#include <fmt/core.h>

namespace muster::tools {

void FieldEditor::type(const Input& input) {
  if (input.pressed(Key::escape) || !input.text.empty()) time_control_->forget_refusal();
  if (input.pressed(Key::escape)) return stop();
  auto& [entity, owner, field, line] = *draft_;
  if (!line.type(input.text)) return;
  time_control_->edit(entity ? Edit(FieldEdit{entity, owner, field, line.text()})
                             : EditSingleton{owner, field, line.text()});
  line.select();
  if (!time_control_->refusal()) stop();
}

void FieldEditor::show(Page& page, Entity entity, std::string_view owner, const FieldText& field) {
  Ui& ui = page.ui;
  if (draft_ && draft_->owner == owner && draft_->field == field.name) {
    page.entry(field.name, quiet);
    ui.text_field(draft_->line, {.align = Align::right,
                                 .reads_keys = false,
                                 .text_size = plain.size,
                                 .width = 110,
                                 .height = row_height});
  } else if (page.link(field.name, quiet, field.value, theme::accent)) {
    time_control_->pause();
    draft_ = Draft{entity, std::string(owner), field.name, LineEdit(field.value)};
  }
  if (page.hovered())
    page.help =
        fmt::format("{}.{} takes {}. Click to change it.", owner, field.name, number_range(field.type));
}

void FieldEditor::explain(Page& page) const {
  if (time_control_->refusal()) {
    page.help = "Refused: " + *time_control_->refusal() + '.';
    page.help_color = theme::warning;
  } else if (draft_) {
    const bool past = time_control_->game().in_past() || time_control_->timeline().replay() != nullptr;
    page.help = past ? "Enter sets it, runs one tick, and forgets the ticks that came after. Esc leaves it."
                     : "Enter sets it and runs one tick. Esc leaves it.";
  }
}

}  // namespace muster::tools
