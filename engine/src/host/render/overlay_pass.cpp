#include "host/render/overlay_pass.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace muster::embedded {
std::string_view overlay_shader();
}  // namespace muster::embedded

namespace muster::rendering {
namespace {

using detail::Mask;

constexpr int atlas_side = 1024;
constexpr float largest_radius = 255;
constexpr float pen_steps = 3;  // in a pixel, so that letters are evenly spaced

Vec2 point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }
Vec2 rounded(Vec2 at) { return {std::round(at.x), std::round(at.y)}; }

Box upright(Box box) { return {min(box.low, box.high), max(box.low, box.high)}; }

// A disc with a row and a column more through its middle, which stretch to make a rectangle of any size.
void draw_disc(int radius, Mask& mask) {
  mask.left = mask.top = 0;
  mask.width = mask.height = 2 * radius + 1;
  mask.cover.clear();
  const auto from_middle = [&](int place) {
    return max(static_cast<float>(std::abs(place - radius)) - 0.5F, 0);
  };
  for (int y = 0; y < mask.height; ++y) {
    for (int x = 0; x < mask.width; ++x) {
      const float inside = static_cast<float>(radius) + 0.5F - length({from_middle(x), from_middle(y)});
      const float cover = x == radius || y == radius ? 1 : clamp(inside, 0, 1);
      mask.cover.push_back(static_cast<std::uint8_t>(cover * 255));
    }
  }
}

}  // namespace

OverlayPass::OverlayPass(PictureCache& pictures)
    : pictures_(pictures), program_(embedded::overlay_shader(), embedded::overlay_shader()) {
  bind_texture(atlas_, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, atlas_side, atlas_side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  constexpr std::size_t brush = offsetof(Corner, brush);
  set_attribute(0, 4, GL_FLOAT, sizeof(Corner), offsetof(Corner, position));
  set_attribute(1, 4, GL_UNSIGNED_BYTE, sizeof(Corner), brush + offsetof(Brush, color));
  set_attribute(2, 1, GL_INT, sizeof(Corner), brush + offsetof(Brush, fill));
  set_attribute(3, 4, GL_FLOAT, sizeof(Corner), brush + offsetof(Brush, shape));
}

void OverlayPass::draw(const Overlay& overlay, const Target& target) {
  if (overlay.items().empty()) return;
  order_.clear();
  for (const float key : overlay.keys()) order_.emplace_back(key, order_.size());
  if (!std::ranges::is_sorted(overlay.keys())) std::ranges::sort(order_);

  view_ = {{0, 0}, target.size().extent()};
  shapes_.clear();  // a picture that was refused may have left some
  shapes_.set_view(view_);
  bound_ = nullptr;
  target.bind();
  program_.use();
  program_.set("picture_size", target.size().extent());
  program_.set_sampler("picture", TextureUnit::picture);
  glBindTexture(GL_TEXTURE_2D, atlas_.name());
  glBindVertexArray(layout_.name());
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  for (const auto& [key, index] : order_) add(overlay.items()[index], overlay);
  flush();
  glDisable(GL_BLEND);
}

void OverlayPass::add(const Overlay::Item& item, const Overlay& overlay) {
  // A kind of item that `shapes_` has no `add` for does not compile.
  const auto add_one = [&]<class Kind>(const Kind& one) {
    if constexpr (std::is_same_v<Kind, Overlay::Text>) {
      add(one, overlay.characters(one));
    } else if constexpr (std::is_same_v<Kind, Overlay::Polygon>) {
      shapes_.add_polygon(overlay.corners(one), one.color);
    } else if constexpr (std::is_same_v<Kind, Overlay::Rectangle> ||
                         std::is_same_v<Kind, Overlay::PicturePart>) {
      add(one);
    } else {
      shapes_.add(one);
    }
  };
  std::visit(add_one, item);
}

void OverlayPass::add(const Overlay::PicturePart& part) {
  const Vec2 sizes = part.from_texels.size() + part.to_pixels.size();
  if (!std::isfinite(sizes.x + sizes.y) || !shapes_.in_view(upright(part.to_pixels))) return;
  const Box texels = overlap(upright(part.from_texels), {{0, 0}, part.picture.size().extent()});
  if (texels.size().x <= 0 || texels.size().y <= 0) return;
  if (bound_ != &part.picture.image()) {
    if (bound_ != nullptr) flush();
    pictures_.bind(part.picture);
    bound_ = &part.picture.image();
  }
  // Rounding must never reach the next tile of a sheet.
  const Box first_and_last{{std::floor(texels.low.x), std::floor(texels.low.y)},
                           {std::ceil(texels.high.x) - 1, std::ceil(texels.high.y) - 1}};
  shapes_.add_quad(part.to_pixels, part.from_texels, {part.tint, Fill::picture, first_and_last});
}

void OverlayPass::add(const Overlay::Rectangle& rectangle) {
  const Box box =
      overlap(view_.grown(2 * largest_radius), {rounded(rectangle.box.low), rounded(rectangle.box.high)});
  if (!(box.size().x > 0) || !(box.size().y > 0)) return;
  const float room = min(min(box.size().x, box.size().y) / 2, largest_radius);
  const int radius = static_cast<int>(max(min(rectangle.corner_radius, room), 0));
  const Box disc = slot_of(radius, [&](Mask& mask) { draw_disc(radius, mask); }).in_atlas;

  const Vec2 corner = point(radius, radius);
  const std::array cuts{box.low, box.low + corner, box.high - corner, box.high};
  const std::array starts{disc.low, disc.centre(), disc.high - corner};
  const std::array ends{disc.low + corner, disc.centre(), disc.high};
  for (std::size_t y = 0; y < 3; ++y) {
    for (std::size_t x = 0; x < 3; ++x) {
      shapes_.add_quad({{cuts[x].x, cuts[y].y}, {cuts[x + 1].x, cuts[y + 1].y}},
                       {{starts[x].x, starts[y].y}, {ends[x].x, ends[y].y}}, {rectangle.color});
    }
  }
}

void OverlayPass::add(const Overlay::Text& text, std::string_view characters) {
  const float size = detail::whole_text_size(text.style.size);
  const Box reach = view_.grown(3 * size);  // of a pen whose glyph could show
  if (!reach.contains({0, text.at.y})) return;
  const std::shared_ptr line = detail::shape_line(characters, text.style);
  const float before = line->width * size * static_cast<float>(text.style.align) / 2;
  const Vec2 start = rounded(text.at + Vec2{-before, std::round(line->ascent * size)});
  const float em = min(line->em * size, 1000);

  for (const detail::ShapedLine::Glyph& glyph : line->glyphs) {
    const Vec2 pen = glyph.at * size;
    if (!reach.contains({start.x + pen.x, 0})) continue;
    const float whole = std::floor(pen.x);
    const float step = std::floor((pen.x - whole) * pen_steps);
    // The face is never 0, which keeps these keys apart from the radii of discs.
    const std::uint64_t key = std::uint64_t{glyph.face} << 48 | static_cast<std::uint64_t>(em * 64) << 32 |
                              std::uint64_t{glyph.index} << 8 | static_cast<std::uint64_t>(step);
    const Slot slot = slot_of(key, [&](Mask& mask) {
      const std::scoped_lock lock(detail::Typefaces::all().mutex);
      detail::Typefaces::all().draw(glyph.face, glyph.index, em, step / pen_steps, mask);
    });
    const Vec2 low = start + Vec2{whole, std::round(pen.y)} + slot.offset;
    shapes_.add_quad({low, low + slot.in_atlas.size()}, slot.in_atlas,
                     {glyph.byte < text.style.marked_bytes ? text.style.marked_color : text.style.color});
  }
}

OverlayPass::Slot OverlayPass::slot_of(std::uint64_t key, FunctionRef<void(Mask&)> make) {
  if (const auto found = slots_.find(key); found != slots_.end()) return found->second;
  make(mask_);
  if (shelf_used_ + mask_.width > atlas_side) {
    shelf_top_ = shelf_bottom_;
    shelf_used_ = 0;
  }
  if (shelf_top_ + mask_.height > atlas_side) {
    flush();  // the quads so far show masks that are about to be overwritten
    slots_.clear();
    shelf_top_ = shelf_bottom_ = shelf_used_ = 0;
  }
  if (!mask_.cover.empty()) {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, shelf_used_, shelf_top_, mask_.width, mask_.height, GL_RED,
                    GL_UNSIGNED_BYTE, mask_.cover.data());
  }
  const Vec2 low = point(shelf_used_, shelf_top_);
  shelf_used_ += mask_.width;
  shelf_bottom_ = std::max(shelf_bottom_, shelf_top_ + mask_.height);
  return slots_[key] = {{low, low + point(mask_.width, mask_.height)}, point(mask_.left, mask_.top)};
}

void OverlayPass::flush() {
  fill_buffer(GL_ARRAY_BUFFER, buffer_, shapes_.corners(), GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(shapes_.corners().size()));
  shapes_.clear();
}

}  // namespace muster::rendering
