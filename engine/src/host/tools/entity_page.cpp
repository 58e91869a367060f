#include "host/tools/entity_page.hpp"

#include <fmt/core.h>

#include "host/tools/world_page.hpp"

namespace muster::tools {

void EntityPage::choose(Entity entity) {
  entity_ = entity;
  draft_.reset();
}

void EntityPage::type(const Input& input, Transport& transport) {
  if (input.pressed(Key::escape) || !input.text.empty()) transport.forget_refusal();
  if (input.pressed(Key::escape)) return stop_editing();
  if (!draft_->line.type(input.text)) return;
  draft_->edit.value = draft_->line.text();
  transport.edit(draft_->edit);
  draft_->line = LineEdit(draft_->edit.value);
  if (!transport.refusal()) stop_editing();
}

void EntityPage::show(Page& page, Transport& transport) {
  const World& world = transport.game().world();
  if (page.ui.input().pressed(Button::left) || !world.alive(entity_)) stop_editing();
  if (!entity_) {
    page.write(page.heading, "No entity is chosen", strong);
    page.help = "Click one in the picture, or in an archetype's list under World.";
    return;
  }
  page.write(page.heading, entity_text(entity_), strong, fmt::format("generation {}", entity_.generation),
             theme::faint);
  page.help = "Click a value to change it.";
  if (!world.alive(entity_)) {
    page.write(box_at(page.rows.low, {page.rows.size().x, row_height}), "It does not exist at this tick.",
               plain);
    page.help = "It shows again at the ticks of its life.";
  }

  // A tag has a row with no field.
  const std::vector<ComponentText> components = components_of(world, entity_);
  std::vector<std::pair<const ComponentText*, std::size_t>> rows;
  for (const ComponentText& component : components) {
    for (std::size_t field = 0; field < std::max<std::size_t>(component.fields.size(), 1); ++field)
      rows.emplace_back(&component, field);
  }
  constexpr float name_width = 92;
  const RowList::Shown shown = list_.show(page.ui, page.rows, rows.size(), row_height);
  for (std::size_t row = shown.first; row < shown.end; ++row) {
    const auto [component, field] = rows[row];
    const Box box = shown.box(row);
    if (field == 0) page.ui.rectangle(narrowed(box_at(box.low, {box.size().x, 1}), 6, 6), theme::control);
    if (field == 0 || row == shown.first)
      page.write(box_at(box.low, {component->fields.empty() ? box.size().x : name_width + 10, row_height}),
                 component->name, plain);
    if (!component->fields.empty())
      show_field(page, narrowed(box, name_width), component->name, component->fields[field], transport);
  }

  if (transport.refusal()) {
    page.help = "Refused: " + *transport.refusal() + '.';
    page.help_color = theme::warning;
  } else if (draft_) {
    const bool past = transport.game().in_past() || transport.timeline().replay() != nullptr;
    page.help = past ? "Enter sets it, runs one tick, and forgets the ticks that came after. Esc leaves it."
                     : "Enter sets it and runs one tick. Esc leaves it.";
  }
}

void EntityPage::show_field(Page& page, Box box, std::string_view component, const FieldText& field,
                            Transport& transport) {
  if (page.offer(box)) {
    transport.pause();
    draft_ = Draft{{entity_, std::string(component), field.name, {}}, LineEdit(field.value)};
  }
  if (page.points_at(box))
    page.help =
        fmt::format("{}.{} takes {}. Click to change it.", component, field.name, number_range(field.type));
  if (!draft_ || draft_->edit.component != component || draft_->edit.field != field.name)
    return page.write(box, field.name, quiet, field.value, theme::accent);
  constexpr float line_width = 110;
  page.write(narrowed(box, 0, line_width), field.name, quiet);
  draft_->line.show(page.ui, narrowed(box, box.size().x - line_width), plain.size);
}

}  // namespace muster::tools
