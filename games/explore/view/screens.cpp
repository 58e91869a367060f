// The journal, and the screen that ends an adventure.
#include <fmt/core.h>
#include <fmt/ranges.h>

#include "explore/sim/quest.hpp"
#include "explore/view/hud.hpp"

namespace explore {
namespace {

struct JournalEntry {
  const PlacedObject* placed;
  std::string text;
  Color color;
};

// Who is still waiting for what, and then the finds, each from the latest.
std::vector<JournalEntry> journal_entries(const World& world, const Atlas& atlas) {
  const auto& quest = world.singleton<Quest>();
  std::vector<JournalEntry> entries;
  for (auto key = quest.met.rbegin(); key != quest.met.rend(); ++key) {
    const auto person = std::ranges::find(atlas.people(), *key, &PlacedObject::key);
    if (person == atlas.people().end() || std::ranges::count(quest.helped, *key) > 0) continue;
    const std::vector<std::string_view> missing = still_missing(world, *person->object, "wants");
    entries.push_back({&*person,
                       missing.empty() ? "You have all that they want. Go and talk to them."
                                       : fmt::format("Wants: {}. Talk to them again to hear where to look.",
                                                     fmt::join(missing, ", ")),
                       Color::hex(0x9fd8ff)});
  }
  for (const ObjectKey key : std::vector(quest.found.rbegin(), quest.found.rend())) {
    if (const PlacedObject* treasure = atlas.treasure(key))
      entries.push_back({treasure, std::string(treasure->object->properties.text("text")), theme::accent});
  }
  return entries;
}

}  // namespace

bool show_journal(const Frame& frame, Ui& ui, Atlas& atlas, ListState& list) {
  const std::vector<JournalEntry> entries = journal_entries(frame.world, atlas);
  bool stays = true;
  ui.panel(
      Anchor::centre, {.width = 620, .padding = Vec2{20, 16}, .background = wood_panel.with_alpha(250)}, [&] {
        ui.label("Journal", {28, theme::accent, Align::left, true});
        if (entries.empty())
          ui.label("You have found nothing yet, and nobody has asked for anything.", {16, theme::faint});
        const auto most_rows = static_cast<std::size_t>(clamp((ui.size().y - 150) / 46, 1, 12));
        ui.list(
            list, {.rows = entries.size(), .row_height = 44, .gap = 2, .most_rows = most_rows},
            [&](std::size_t row) {
              const JournalEntry& entry = entries[row];
              atlas.draw_icon(ui, ui.item(40, 40), *entry.placed);
              ui.column({.width = Ui::fill, .gap = 3}, [&] {
                ui.label(title_or(*entry.placed->object, "No name"), {17, entry.color, Align::left, true});
                ui.label(entry.text.substr(0, entry.text.find('\n')), {14, theme::text});
              });
            });
        if (ui.button("Close")) stays = false;
      });
  return stays;
}

bool show_ending(const Frame& frame, Ui& ui, MenuState& menu, std::uint64_t ended_tick) {
  const auto& quest = frame.world.singleton<Quest>();
  const std::uint64_t seconds = ended_tick / ticks_per_second;
  bool stays = true;
  ui.menu(menu, [&] {
    ui.panel(Anchor::centre,
             {.width = 480, .gap = 10, .padding = Vec2{24, 20}, .background = wood_panel.with_alpha(250)},
             [&] {
               ui.label(quest.ended_tick > 0 ? "The end" : "You found them all!",
                        {36, theme::accent, Align::centre, true});
               ui.paragraph(frame.world.singleton<Terrain>().map->properties.text("ending"),
                            {18, theme::text, Align::centre});
               ui.label(fmt::format("{} of {} things found, in {}:{:02}", quest.found.size(),
                                    quest.found.size() + quest.left, seconds / 60, seconds % 60),
                        {16, theme::faint, Align::centre});
               if (ui.button("Play again")) frame.requests.next = frame.launch;
               if (ui.button("Walk on")) stays = false;
               if (ui.button("Leave")) frame.requests.leave = true;
             });
  });
  return stays;
}

}  // namespace explore
