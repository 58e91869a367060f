#include "explore/view/hud.hpp"

#include <fmt/core.h>

#include "explore/view/actions.hpp"

namespace explore {
namespace {

constexpr float margin = 10;
constexpr Color person_dot = Color::hex(0x9fd8ff);
constexpr Color player_dot = Color::hex(0xff5a4d);

void draw_message(Ui& ui, const Message& message, bool at_top) {
  constexpr std::size_t longest = 600;
  std::string text = message.text.substr(0, longest);
  std::ranges::replace(text, '\n', ' ');
  const UiPlacement place =
      at_top ? UiPlacement(Anchor::top, {0, 150}) : UiPlacement(Anchor::bottom, {0, 46});
  ui.panel(place,
           {.width = text.empty() && message.footer.empty() ? 0 : 560.F,
            .padding = Vec2{16, 14},
            .background = wood_panel},
           [&] {
             if (!message.title.empty()) ui.label(message.title, {20, message.color, Align::left, true});
             if (!text.empty()) ui.paragraph(text, {17, theme::text});
             if (!message.footer.empty()) ui.label(message.footer, {14, theme::faint, Align::right});
           });
}

void draw_keys(Ui& ui) {
  const Input& input = ui.input();
  const std::string keys = fmt::format(
      "Click or {} walks  ·  {} talks  ·  {} journal  ·  {} {} zoom  ·  {} hides map  ·  {} hides keys  ·  "
      "Esc "
      "menu",
      input.name_of_direction(), input.name_of(actions::talk), input.name_of(actions::journal),
      input.name_of(actions::zoom_in), input.name_of(actions::zoom_out), input.name_of(actions::minimap),
      input.name_of(actions::hide_keys));
  ui.panel({Anchor::bottom, {0, 9}}, {.padding = Vec2{14, 6}, .background = wood_panel.with_alpha(190)}, [&] {
    ui.label(keys, {13, theme::text});
  });
}

// What the parts of the HUD need in one frame.
struct HudContext {
  const Frame& frame;
  const Camera2D& camera;
  Ui& ui;
  Atlas& atlas;
  Box player;

  // Draws a backing, and returns the opacity for what goes on it: faint while the player is under it.
  std::uint8_t panel(Box box) {
    const Box reach = box.grown(margin);
    const bool covers =
        !overlap({reach.low * ui.scale(), reach.high * ui.scale()}, camera.to_screen(player)).empty();
    ui.panel(box, covers ? wood_panel.with_alpha(50) : wood_panel);
    return covers ? 70 : 255;
  }
};

void draw_finds(HudContext& context) {
  constexpr std::size_t most_slots = 12;
  constexpr float slot = 26;
  constexpr float pitch = 30;
  const std::vector<ObjectKey>& found = context.frame.world.singleton<Quest>().found;
  const std::size_t all = context.atlas.treasures().size();
  const std::size_t slots = std::min(all, most_slots);
  const Box box = box_at({margin, margin}, {max(static_cast<float>(slots) * pitch + 16, 170), 64});
  const std::uint8_t alpha = context.panel(box);
  Ui& ui = context.ui;
  ui.column(box, {.gap = 6, .padding = Vec2{10, 8}}, [&] {
    ui.label(fmt::format("Found {} of {}", found.size(), all),
             {16, theme::accent.with_alpha(alpha), Align::left, true});
    ui.row({.gap = pitch - slot}, [&] {
      // The latest, if there is no room for all.
      const std::size_t first = found.size() - std::min(found.size(), slots);
      for (std::size_t place = first; place < first + slots; ++place) {
        const Box cell = ui.item(slot, slot);
        ui.rectangle(cell.grown(1), Color::hex(0x46584a).with_alpha(alpha), 6);
        if (const PlacedObject* treasure =
                place < found.size() ? context.atlas.treasure(found[place]) : nullptr)
          context.atlas.draw_icon(ui, cell, *treasure, {255, 255, 255, alpha});
      }
    });
  });
}

Box draw_minimap(HudContext& context) {
  Ui& ui = context.ui;
  const Atlas::Page& page = context.atlas.page(context.frame.world.singleton<Terrain>().current);
  const Vec2 size = page.minimap.size().extent();
  const Box box = box_at({ui.size().x - margin - 6 - size.x, margin + 6}, size);
  const std::uint8_t alpha = context.panel(box.grown(6));
  ui.image(box, page.minimap, {255, 255, 255, alpha});

  const Vec2 world = page.art.map().size;
  const auto on_map = [&](Vec2 point) {
    return clamp(box.low + Vec2{point.x / world.x * size.x, point.y / world.y * size.y}, box);
  };
  const auto dot = [&](Vec2 point, float radius, Color rim, Color color) {
    ui.circle(on_map(point), radius + 1, rim.with_alpha(alpha));
    ui.circle(on_map(point), radius, color.with_alpha(alpha));
  };
  const Vec2 low = on_map(context.camera.view().low);
  const Vec2 high = on_map(context.camera.view().high);
  const std::array corners{low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}, low};
  for (std::size_t side = 0; side < 4; ++side)
    ui.line(corners[side], corners[side + 1], 1.2F, {255, 255, 255, alpha});
  context.frame.world.each([&](const Position& position, const Body& body, With<Treasure> /*treasure*/) {
    dot(square_at(position.at, body.side).centre(), 2.2F, wood_panel, theme::accent);
  });
  context.frame.world.each([&](Fixture fixture, Source source) {
    const Role role = role_of(page.art.map().objects[source.object]);
    if (role == Role::person) dot(fixture.box.centre(), 2.2F, wood_panel, person_dot);
    if (role == Role::way) dot(fixture.box.centre(), 1.8F, theme::text, wood_panel);
  });
  dot(context.player.centre(), 2.6F, theme::text, player_dot);
  const float scale = context.frame.input.size.extent().x / ui.size().x;
  return {box.low * scale, box.high * scale};
}

}  // namespace

Box draw_hud(const Frame& frame, Ui& ui, Atlas& atlas, const Camera2D& camera, const HudParts& parts) {
  HudContext context{frame, camera, ui, atlas, parts.player};
  if (!atlas.treasures().empty()) draw_finds(context);
  const Box minimap = parts.minimap ? draw_minimap(context) : Box{};
  if (parts.keys) draw_keys(ui);
  const bool player_is_low = camera.to_screen(parts.player.high).y > frame.input.size.extent().y * 0.68F;
  if (parts.message) draw_message(ui, *parts.message, player_is_low);
  return minimap;
}

}  // namespace explore
