#include "host/tools/world_page.hpp"

#include <fmt/core.h>

#include "simulation/scene/singleton_edit.hpp"

namespace muster::tools {
namespace {

// The three columns of the page's first list.
void show_columns(const Page& page, std::string_view name, const TextStyle& style, std::string_view count,
                  std::string_view memory) {
  page.labels(name, style, count, style.color);
  page.ui.label(memory, {style.size, theme::faint, Align::right}, 58);
}

}  // namespace

std::string entity_text(Entity entity) { return fmt::format("Entity {}", entity.index); }

Entity WorldPage::show(Page& page, const World& world, const Timeline& timeline, FieldEditor& editor) {
  pointed_at_ = {};
  if (archetype_) return show_archetype(page);
  if (singleton_.empty()) {
    show_all(page, world, timeline);
  } else {
    show_singleton(page, world, editor);
  }
  return {};
}

void WorldPage::show_all(Page& page, const World& world, const Timeline& timeline) {
  Ui& ui = page.ui;
  const std::vector<ArchetypeRow> archetypes = archetypes_of(world);
  const auto& singletons = world.singletons().entries();
  const std::string entities = with_commas(world.count()) + (world.count() == 1 ? " entity" : " entities");
  page.heading([&] { page.entry(entities, strong, bytes_text(world.storage().bytes_held())); });
  page.help = fmt::format("Click a row, or an entity in the picture. Snapshots for rewinding take {} more.",
                          bytes_text(timeline.bytes()));

  const auto show_archetype_row = [&](const ArchetypeRow& one) {
    const std::string count = with_commas(one.archetype->size());
    const std::string memory = bytes_text(one.archetype->bytes_held());
    if (ui.selectable(entry_layout, [&] { show_columns(page, one.components, plain, count, memory); }))
      archetype_ = one;
    if (page.hovered()) page.help = one.components;
  };
  const auto show_singleton_row = [&](const detail::SingletonTable::Entry& one) {
    if (!one.info->is_state()) return page.entry(one.info->name, plain, "derived", theme::faint);
    if (page.link(one.info->name, plain, bytes_text(bytes_of(one)), theme::faint))
      singleton_ = one.info->name;
  };
  const std::size_t singletons_title = archetypes.size() + 1;
  page.list(all_, singletons_title + 1 + singletons.size(), [&](std::size_t row) {
    if (row == 0) {
      ui.row(entry_layout, [&] { show_columns(page, "Archetypes", quiet, "entities", "memory"); });
    } else if (row < singletons_title) {
      show_archetype_row(archetypes[row - 1]);
    } else if (row == singletons_title) {
      page.entry("Singletons", quiet);
      page.rule_above(ui.last_item());
    } else {
      show_singleton_row(singletons[row - singletons_title - 1]);
    }
  });
}

Entity WorldPage::show_archetype(Page& page) {
  const detail::Archetype& archetype = *archetype_->archetype;
  page.help = archetype_->components;
  Entity clicked;
  if (show_back_link(page, archetype_->components, with_commas(archetype.size()))) return clicked;
  page.list(opened_, archetype.size(), [&](std::size_t row) {
    const Entity entity = archetype.entity(static_cast<std::uint32_t>(row));
    if (page.link(entity_text(entity), plain, fmt::format("generation {}", entity.generation), theme::faint))
      clicked = entity;
    if (page.hovered()) pointed_at_ = entity;
  });
  return clicked;
}

void WorldPage::show_singleton(Page& page, const World& world, FieldEditor& editor) {
  const auto& singletons = world.singletons().entries();
  const auto found =
      std::ranges::find(singletons, singleton_, [](const auto& one) { return one.info->name; });
  const bool exists = found != singletons.end();
  if (show_back_link(page, singleton_, exists ? bytes_text(bytes_of(*found)) : "")) return;
  if (!exists) {
    editor.stop();
    page.help = "It does not exist at this tick.";
    return;
  }
  const Refusal read_only = why_read_only(*found->info);
  page.help = read_only ? *read_only + '.' : "Click a number to change it.";
  const std::vector<SingletonRow> rows = fields_of(*found);
  page.list(opened_, rows.size(), [&](std::size_t row) {
    const FieldText& field = rows[row].field;
    if (rows[row].is_number && !read_only) return editor.show(page, {}, singleton_, field);
    page.entry(field.name, quiet, field.value);
    if (page.hovered() && !read_only)
      page.help = fmt::format("Not editable: {} is {}", field.name, field.value);
  });
}

bool WorldPage::show_back_link(Page& page, std::string_view title, std::string_view figure) {
  bool back = false;
  page.heading([&] { back = page.link(fmt::format("◀ {}", title), strong, figure, theme::text); });
  if (!back) return false;
  archetype_.reset();
  singleton_ = {};
  opened_ = {};
  return true;
}

}  // namespace muster::tools
