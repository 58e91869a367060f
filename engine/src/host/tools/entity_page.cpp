#include "host/tools/entity_page.hpp"

#include <fmt/core.h>

#include "host/tools/world_page.hpp"

namespace muster::tools {

void EntityPage::show(Page& page, const World& world, FieldEditor& editor) {
  if (!entity_) {
    page.heading([&] { page.entry("No entity is chosen", strong); });
    page.help = "Click one in the picture, or in an archetype's list under World.";
    return;
  }
  page.heading([&] {
    page.entry(entity_text(entity_), strong, fmt::format("generation {}", entity_.generation), theme::faint);
  });
  if (!world.alive(entity_)) {
    editor.stop();
    page.heading([&] { page.entry("It does not exist at this tick.", plain); });
    page.help = "It shows again at the ticks of its life.";
    return;
  }
  page.help = "Click a value to change it.";

  // A tag has a row with no field.
  const std::vector<ComponentText> components = components_of(world, entity_);
  std::vector<std::pair<const ComponentText*, std::size_t>> rows;
  for (const ComponentText& component : components) {
    for (std::size_t field = 0; field < std::max<std::size_t>(component.fields.size(), 1); ++field)
      rows.emplace_back(&component, field);
  }
  page.list(list_, rows.size(), [&](std::size_t row) {
    const ComponentText& component = *rows[row].first;
    const std::size_t field = rows[row].second;
    const Box box = page.ui.item(Ui::fill, row_height);
    if (field == 0) page.rule_above(box);
    page.ui.row(box, {.gap = 0}, [&] {
      if (component.fields.empty()) return page.entry(component.name, plain);
      page.ui.space(6);
      page.ui.label(field == 0 || row == list_.first() ? component.name : "", plain, 90);
      editor.show(page, entity_, component.name, component.fields[field]);
    });
  });
}

}  // namespace muster::tools
