#include "explore/view/hud.hpp"

#include <fmt/core.h>

#include "muster/tile_view/map_art.hpp"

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
  constexpr float padding = 16;
  const TextStyle title{20, message.color, Align::left, true};
  const float width = message.text.empty() ? text_width(message.title, title) + 2 * padding : 560;
  constexpr std::size_t longest = 600;
  const TextStyle style{17, theme::text};
  std::string text = message.text.substr(0, longest);
  std::ranges::replace(text, '\n', ' ');
  const float heading = message.title.empty() ? 0 : 28;
  const float lines =
      text.empty() ? 0 : static_cast<float>(wrap_text(text, width - 2 * padding, style).size());
  const float height = heading + lines * style.size * 1.25F + 2 * padding - 4;
  const Box box =
      box_at({(ui.size().x - width) / 2, at_top ? 150 : ui.size().y - height - 46}, {width, height});
  ui.panel(box, wood_panel);
  ui.text(box.low + Vec2{padding, padding - 2}, message.title, title);
  ui.paragraph(box.low + Vec2{padding, padding + heading - 2}, width - 2 * padding, text, style);
}

void draw_keys(Ui& ui) {
  constexpr std::string_view keys =
      "WASD or arrows walk   ·   + − zoom   ·   M map   ·   H hide keys   ·   Esc leave";
  const TextStyle style{14, theme::text, Align::centre};
  const Box box = Box::around({ui.size().x / 2, ui.size().y - 22}, {text_width(keys, style) + 28, 26});
  ui.panel(box, wood_panel.with_alpha(190));
  ui.text(box.centre() - Vec2{0, style.size / 2}, keys, style);
}

}  // namespace

// One frame's drawing.
struct Hud::Sheet {
  const Frame& frame;
  const Camera2D& camera;
  Overlay& overlay;
  Ui ui;
  Box player;

  Box in_pixels(Box box) const { return {box.low * ui.scale(), box.high * ui.scale()}; }

  // Draws a backing, and returns the opacity for what goes on it: faint while the player is under it.
  std::uint8_t panel(Box box) {
    const bool covers = !overlap(in_pixels(box.grown(margin)), camera.to_screen(player)).empty();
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
  Sheet sheet{frame, camera, overlay, Ui(frame.input, overlay, design), showing.player};
  if (!treasures_.empty()) draw_inventory(sheet);
  if (showing.minimap) draw_minimap(sheet);
  if (showing.keys) draw_keys(sheet.ui);
  const std::optional<Message> message =
      showing.message != nullptr ? *showing.message : sign_near(showing.player);
  const bool player_is_low = camera.to_screen(showing.player.high).y > frame.input.size.extent().y * 0.72F;
  if (message) draw_message(sheet.ui, *message, player_is_low);
}

void Hud::draw_inventory(Sheet& sheet) const {
  constexpr std::size_t most_slots = 12;
  constexpr float slot = 32;
  constexpr float pitch = 36;
  const auto& quest = sheet.frame.world.singleton<Quest>();
  const std::size_t slots = std::min(treasures_.size(), most_slots);
  const Box box = box_at({margin, margin}, {max(static_cast<float>(slots) * pitch + 16, 170), 70});
  const std::uint8_t alpha = sheet.panel(box);

  std::string count = fmt::format("Found {} of {}", quest.found.size(), treasures_.size());
  if (quest.left == 0) {
    const std::uint64_t seconds = quest.last_find_tick / ticks_per_second;
    count = fmt::format("All found in {}:{:02}", seconds / 60, seconds % 60);
  }
  sheet.ui.text(box.low + Vec2{12, 8}, count, {16, theme::accent.with_alpha(alpha), Align::left, true});

  std::array<bool, most_slots> missing{};
  sheet.frame.world.each([&](const Source& source, With<Treasure> /*treasure*/) {
    const auto place =
        static_cast<std::size_t>(std::ranges::lower_bound(treasures_, source.object) - treasures_.begin());
    if (place < slots) missing[place] = true;
  });
  for (std::size_t place = 0; place < slots; ++place) {
    const tiles::Tile& tile = art_->frame_of(art_->map().objects[treasures_[place]].tile, 0);
    const Box cell = box_at(box.low + Vec2{10 + pitch * static_cast<float>(place), 30}, {slot, slot});
    sheet.ui.rectangle(cell.grown(1), Color::hex(0x46584a).with_alpha(alpha), 6);
    sheet.overlay.add_picture(
        art_->picture(tile.image), tile.texels, sheet.in_pixels(cell),
        missing[place] ? Color{0, 0, 0, static_cast<std::uint8_t>(alpha / 2)} : Color{255, 255, 255, alpha});
  }
}

void Hud::draw_minimap(Sheet& sheet) const {
  Ui& ui = sheet.ui;
  const Vec2 size = minimap_.size().extent();
  const Box box = box_at({ui.size().x - margin - 6 - size.x, margin + 6}, size);
  const std::uint8_t alpha = sheet.panel(box.grown(6));
  sheet.overlay.add_picture(minimap_, {{}, size}, sheet.in_pixels(box), {255, 255, 255, alpha});

  const Vec2 world = art_->map().size;
  const auto on_map = [&](Vec2 point) {
    return clamp(box.low + Vec2{point.x / world.x * size.x, point.y / world.y * size.y}, box);
  };
  const auto dot = [&](Vec2 point, float radius, Color rim, Color color) {
    ui.circle(on_map(point), radius + 1, rim.with_alpha(alpha));
    ui.circle(on_map(point), radius, color.with_alpha(alpha));
  };
  const Vec2 low = on_map(sheet.camera.view().low);
  const Vec2 high = on_map(sheet.camera.view().high);
  const std::array corners{low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}, low};
  for (std::size_t side = 0; side < 4; ++side)
    ui.line(corners[side], corners[side + 1], 1.2F, {255, 255, 255, alpha});
  sheet.frame.world.each([&](const Position& position, const Body& body, With<Treasure> /*treasure*/) {
    dot(square_at(position.at, body.side).centre(), 2.2F, wood_panel, theme::accent);
  });
  dot(sheet.player.centre(), 2.6F, theme::text, player_dot);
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
