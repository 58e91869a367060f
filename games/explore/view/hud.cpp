#include "explore/view/hud.hpp"

#include <fmt/core.h>

#include "muster/tile_view/map_art.hpp"

#include "explore/view/actions.hpp"

namespace explore {
namespace {

constexpr PixelSize design{800, 600};
constexpr float margin = 10;
constexpr Vec2 largest_minimap{160, 120};
constexpr Color wood_panel = Color::hex(0x1d2620).with_alpha(228);
constexpr Color player_dot = Color::hex(0xff5a4d);

PixelSize minimap_size(Vec2 world) {
  const Vec2 size = world * min(largest_minimap.x / world.x, largest_minimap.y / world.y);
  const auto pixels = [](float side) {
    return static_cast<int>(clamp(std::round(side), 4, largest_minimap.x));
  };
  return {pixels(size.x), pixels(size.y)};
}

void draw_message(Ui& ui, const Message& message, bool at_top) {
  constexpr std::size_t longest = 600;
  std::string text = message.text.substr(0, longest);
  std::ranges::replace(text, '\n', ' ');
  const UiPlacement place =
      at_top ? UiPlacement(Anchor::top, {0, 150}) : UiPlacement(Anchor::bottom, {0, 46});
  ui.panel(place, {.width = text.empty() ? 0 : 560.F, .padding = Vec2{16, 14}, .background = wood_panel},
           [&] {
             if (!message.title.empty()) ui.label(message.title, {20, message.color, Align::left, true});
             if (!text.empty()) ui.paragraph(text, {17, theme::text});
           });
}

void draw_keys(Ui& ui) {
  const Input& input = ui.input();
  const std::string keys = input.name_of_direction() + " or arrows walk   ·   " +
                           input.name_of(actions::zoom_in) + ' ' + input.name_of(actions::zoom_out) +
                           " zoom   ·   " + input.name_of(actions::minimap) + " map   ·   " +
                           input.name_of(actions::hide_keys) + " hide keys   ·   Esc menu";
  ui.panel({Anchor::bottom, {0, 9}}, {.padding = Vec2{14, 6}, .background = wood_panel.with_alpha(190)}, [&] {
    ui.label(keys, {14, theme::text});
  });
}

}  // namespace

// What the parts of the HUD need in one frame.
struct Hud::Context {
  const Frame& frame;
  const Camera2D& camera;
  Ui ui;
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

Hud::Hud(const tiles::MapArt& art, Color background)
    : art_(&art), minimap_(overview(art, minimap_size(art.map().size), background)) {
  const std::vector<tiles::Object>& objects = art.map().objects;
  for (std::uint32_t index = 0; index < objects.size(); ++index) {
    if (role_of(objects[index]) == Role::treasure) treasures_.push_back(index);
    if (role_of(objects[index]) == Role::sign) signs_.push_back(index);
  }
}

void Hud::draw(const Frame& frame, const Camera2D& camera, const Showing& showing, Overlay& overlay) const {
  Context context{frame, camera, Ui(frame.input, overlay, design, {680, 400}), showing.player};
  if (!treasures_.empty()) draw_inventory(context);
  if (showing.minimap) draw_minimap(context);
  if (showing.keys) draw_keys(context.ui);
  const std::optional<Message> message =
      showing.message != nullptr ? *showing.message : sign_near(showing.player);
  const bool player_is_low = camera.to_screen(showing.player.high).y > frame.input.size.extent().y * 0.72F;
  if (message) draw_message(context.ui, *message, player_is_low);
}

void Hud::draw_inventory(Context& context) const {
  constexpr std::size_t most_slots = 12;
  constexpr float slot = 32;
  constexpr float pitch = 36;
  const auto& quest = context.frame.world.singleton<Quest>();
  const std::size_t slots = std::min(treasures_.size(), most_slots);
  const Box box = box_at({margin, margin}, {max(static_cast<float>(slots) * pitch + 16, 170), 70});
  const std::uint8_t alpha = context.panel(box);

  std::string count = fmt::format("Found {} of {}", quest.found.size(), treasures_.size());
  if (quest.left == 0) {
    const std::uint64_t seconds = quest.last_find_tick / ticks_per_second;
    count = fmt::format("All found in {}:{:02}", seconds / 60, seconds % 60);
  }

  std::array<bool, most_slots> missing{};
  context.frame.world.each([&](const Source& source, With<Treasure> /*treasure*/) {
    const auto place =
        static_cast<std::size_t>(std::ranges::lower_bound(treasures_, source.object) - treasures_.begin());
    if (place < slots) missing[place] = true;
  });

  Ui& ui = context.ui;
  const auto draw_slot = [&](std::size_t place) {
    const tiles::Tile& tile = art_->frame_of(art_->map().objects[treasures_[place]].tile, 0);
    const Color tint =
        missing[place] ? Color{0, 0, 0, static_cast<std::uint8_t>(alpha / 2)} : Color{255, 255, 255, alpha};
    const Box cell = ui.item(slot, slot);
    ui.rectangle(cell.grown(1), Color::hex(0x46584a).with_alpha(alpha), 6);
    ui.image(cell, art_->picture(tile.image), tint, tile.texels);
  };
  ui.column(box, {.gap = 6, .padding = Vec2{10, 8}}, [&] {
    ui.label(count, {16, theme::accent.with_alpha(alpha), Align::left, true});
    ui.row({.gap = pitch - slot}, [&] {
      for (std::size_t place = 0; place < slots; ++place) draw_slot(place);
    });
  });
}

void Hud::draw_minimap(Context& context) const {
  Ui& ui = context.ui;
  const Vec2 size = minimap_.size().extent();
  const Box box = box_at({ui.size().x - margin - 6 - size.x, margin + 6}, size);
  const std::uint8_t alpha = context.panel(box.grown(6));
  ui.image(box, minimap_, {255, 255, 255, alpha});

  const Vec2 world = art_->map().size;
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
  dot(context.player.centre(), 2.6F, theme::text, player_dot);
}

std::optional<Message> Hud::sign_near(Box player) const {
  const Box reach = player.grown(static_cast<float>(art_->map().layout.tile_width) * 0.75F);
  for (const std::uint32_t index : signs_) {
    const tiles::Object& sign = art_->map().objects[index];
    if (!overlap(reach, sign.box).empty())
      return Message{sign.name, std::string(sign.properties.text("text"))};
  }
  return std::nullopt;
}

}  // namespace explore
