#include "host/tools/world_page.hpp"

#include <fmt/core.h>

namespace muster::tools {

std::string entity_text(Entity entity) { return fmt::format("Entity {}", entity.index); }

Entity WorldPage::show(Page& page, const World& world, const Timeline& timeline) {
  pointed_at_ = {};
  if (archetype_) return show_archetype(page);
  if (singleton_.empty()) {
    show_all(page, world, timeline);
  } else {
    show_singleton(page, world);
  }
  return {};
}

void WorldPage::show_all(Page& page, const World& world, const Timeline& timeline) {
  constexpr float memory_width = 64;
  const std::vector<ArchetypeCount> archetypes = archetypes_of(world);
  const auto& singletons = world.singletons().entries();
  page.write(page.heading, with_commas(world.count()) + (world.count() == 1 ? " entity" : " entities"),
             strong, bytes_text(world.storage().bytes_held()));
  page.help = fmt::format("Click a row, or an entity in the picture. Snapshots for rewinding take {} more.",
                          bytes_text(timeline.bytes()));

  const std::size_t singletons_title = archetypes.size() + 1;
  const RowList::Shown shown =
      all_.show(page.ui, page.rows, singletons_title + 1 + singletons.size(), row_height);
  for (std::size_t row = shown.first; row < shown.end; ++row) {
    const Box box = shown.box(row);
    const auto write = [&](std::string_view name, const TextStyle& style, std::string_view count,
                           std::string_view memory) {
      page.write(narrowed(box, 0, memory_width), name, style, count, style.color);
      page.write(box, "", style, memory, theme::faint);
    };
    if (row == 0) {
      write("Archetypes", quiet, "entities", "memory");
    } else if (row < singletons_title) {
      const ArchetypeCount& one = archetypes[row - 1];
      if (page.offer(box)) archetype_ = one;
      if (page.points_at(box)) page.help = one.components;
      write(one.components, plain, with_commas(one.archetype->size()),
            bytes_text(one.archetype->bytes_held()));
    } else if (row == singletons_title) {
      page.ui.rectangle(narrowed(box_at(box.low, {box.size().x, 1}), 6, 6), theme::control);
      write("Singletons", quiet, "", "");
    } else {
      const auto& one = singletons[row - singletons_title - 1];
      if (one.info->is_state() && page.offer(box)) singleton_ = one.info->name;
      write(one.info->name, plain, "", one.info->is_state() ? bytes_text(bytes_of(one)) : "derived");
    }
  }
}

Entity WorldPage::show_archetype(Page& page) {
  const detail::Archetype& archetype = *archetype_->archetype;
  page.help = archetype_->components;
  Entity clicked;
  const RowList::Shown shown = opened_.show(page.ui, page.rows, archetype.size(), row_height);
  for (std::size_t row = shown.first; row < shown.end; ++row) {
    const Entity entity = archetype.entity(static_cast<std::uint32_t>(row));
    if (page.offer(shown.box(row))) clicked = entity;
    if (page.points_at(shown.box(row))) pointed_at_ = entity;
    page.write(shown.box(row), entity_text(entity), plain, fmt::format("generation {}", entity.generation),
               theme::faint);
  }
  show_way_back(page, archetype_->components, with_commas(archetype.size()));
  return clicked;
}

void WorldPage::show_singleton(Page& page, const World& world) {
  const auto& singletons = world.singletons().entries();
  const auto found =
      std::ranges::find(singletons, singleton_, [](const auto& one) { return one.info->name; });
  const bool exists = found != singletons.end();
  const std::vector<FieldText> fields = exists ? fields_of(*found) : std::vector<FieldText>{};
  page.help = exists ? "A singleton's fields cannot be edited." : "It does not exist at this tick.";
  const RowList::Shown shown = opened_.show(page.ui, page.rows, fields.size(), row_height);
  for (std::size_t row = shown.first; row < shown.end; ++row) {
    page.write(shown.box(row), fields[row].name, quiet, fields[row].value);
    if (page.points_at(shown.box(row))) page.help = fields[row].name + " is " + fields[row].value;
  }
  show_way_back(page, singleton_, exists ? bytes_text(bytes_of(*found)) : "");
}

void WorldPage::show_way_back(Page& page, std::string_view title, std::string_view figure) {
  const bool back = page.offer(page.heading);
  page.write(page.heading, fmt::format("◀ {}", title), strong, figure);
  if (!back) return;
  archetype_.reset();
  singleton_ = {};
  opened_ = {};
}

}  // namespace muster::tools
