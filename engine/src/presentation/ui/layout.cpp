// Rows, columns and panels. Each runs its body to measure the items, takes its own box, and runs the body
// again to place them. Nothing is kept between frames, so a panel has the right size in its first one.
#include "muster/core/error.hpp"

#include "presentation/ui/passes.hpp"

namespace muster {
namespace {

// `wanted` is a width and a height as in UiLayout.
Box anchored_box(const UiPlacement& where, Vec2 wanted, Vec2 content, Box window) {
  const Box area = where.within.value_or(window);
  if (where.exact) return area;
  const Vec2 most = area.size() - 2 * where.margin;
  const auto side = [](float asked, float natural, float room) {
    if (asked == 0) return natural;
    return asked > 0 ? asked : room;
  };
  const Vec2 size{side(wanted.x, content.x, most.x), side(wanted.y, content.y, most.y)};
  // `third` is 0, 1 or 2, for the low edge, the middle or the high edge.
  const auto offset = [](int third, float spare, float margin, bool fills) {
    if (fills) return margin;
    return spare * static_cast<float>(third) / 2 + (third == 2 ? -margin : margin);
  };
  const int anchor = static_cast<int>(where.anchor);
  const Vec2 spare = area.size() - size;
  const Vec2 corner = area.low + Vec2{offset(anchor % 3, spare.x, where.margin.x, wanted.x < 0),
                                      offset(anchor / 3, spare.y, where.margin.y, wanted.y < 0)};
  return box_at(where.within ? max(min(corner, window.high - size), window.low) : corner, size);
}

}  // namespace

Ui::Flow& Ui::flow() const {
  if (flow_ == nullptr)
    misuse(
        {"a Ui item was declared outside any row or column; put it in the body of a panel, row or column"});
  return *flow_;
}

// Takes the box of the next item. `wanted` is its width and height as in UiLayout.
Box Ui::place(Vec2 wanted, Vec2 content) {
  Flow& in = flow();
  // In these, x is along the flow and y is across it.
  const auto turned = [&](Vec2 v) { return in.horizontal ? v : Vec2{v.y, v.x}; };
  const Vec2 asked = turned(wanted);
  const Vec2 room = turned(in.inner.size());
  Vec2 size = turned({wanted.x > 0 ? wanted.x : content.x, wanted.y > 0 ? wanted.y : content.y});

  if (in.items++ > 0) in.fixed_length += in.gap;
  in.breadth = max(in.breadth, size.y);
  if (asked.x < 0) {
    ++in.fills;
    in.longest_fill = max(in.longest_fill, size.x);
    size.x = in.share;
  } else {
    in.fixed_length += size.x;
  }

  if (asked.y <= 0) size.y = room.y;
  if (in.horizontal && asked.x == 0 && !measuring_) size.x = clamp(room.x - in.cursor, 0, size.x);
  const float across = (room.y - size.y) * (in.horizontal ? 0.5F : align_share(in.align));
  last_item_ = box_at(in.inner.low + turned({in.cursor, across}), turned(size));
  in.cursor += size.x + in.gap;
  return last_item_;
}

Ui::Flow Ui::measure(Flow start, Body body) {
  const ScopedValue quiet(measuring_, true);
  const ScopedValue inside(flow_, &start);
  if (menu_ != nullptr) menu_->next = start.first_control;
  body();
  return start;
}

// Lays out a row or a column: at `where`, or if that is null as the next item.
Box Ui::arrange(bool horizontal, const UiPlacement* where, const UiLayout& layout, Body body,
                FunctionRef<void(Box)> draw_behind) {
  const Vec2 padding = layout.padding.value_or(Vec2{});
  Vec2 wanted{layout.width, layout.height};
  float width =
      where != nullptr ? anchored_box(*where, wanted, {}, window()).size().x : flow().width_for(wanted.x);
  const bool limited = layout.max_width > 0 && wanted.x == 0;
  if (limited) width = width > 0 ? min(width, layout.max_width) : layout.max_width;

  Flow pass{horizontal, layout.gap.value_or(theme.gap), layout.align, menu_ != nullptr ? menu_->next : 0};
  if (width > 0) pass.inner.high.x = max(width - 2 * padding.x, 1);
  Flow items = measure(pass, body);
  // How high a row's items are can depend on how wide they come out.
  if (horizontal && items.fills > 0 && width > 0) {
    pass.share = items.share_of(pass.inner.size().x);
    items = measure(pass, body);
  }

  const Vec2 content = items.content_size() + 2 * padding;
  if (limited) wanted.x = min(content.x, width);
  const Box box = where != nullptr ? anchored_box(*where, wanted, content, window()) : place(wanted, content);
  if (menu_ != nullptr && !measuring_) menu_->next = pass.first_control;
  draw_behind(box);
  if (!measuring_) {
    pass.inner = {box.low + padding, max(box.high - padding, box.low + padding)};
    const float length = horizontal ? pass.inner.size().x : pass.inner.size().y;
    pass.share = items.share_of(length);
    if (horizontal && items.fills == 0)
      pass.cursor = max(length - items.fixed_length, 0) * align_share(layout.align);
    const ScopedValue inside(flow_, &pass);
    body();
  }
  return last_item_ = box;
}

Box Ui::container(bool horizontal, const UiPlacement* where, const UiLayout& layout, Body body) {
  return arrange(horizontal, where, layout, body, [&](Box box) {
    if (layout.background) rectangle(box, *layout.background, layout.radius.value_or(theme.panel_radius));
  });
}

Box Ui::row(const UiPlacement& where, const UiLayout& layout, Body body) {
  return container(true, &where, layout, body);
}

Box Ui::column(const UiPlacement& where, const UiLayout& layout, Body body) {
  return container(false, &where, layout, body);
}

Box Ui::row(const UiLayout& layout, Body body) { return container(true, nullptr, layout, body); }

Box Ui::column(const UiLayout& layout, Body body) { return container(false, nullptr, layout, body); }

Box Ui::panel(const UiPlacement& where, const UiLayout& layout, Body body) {
  UiLayout padded = layout;
  padded.padding = layout.padding.value_or(theme.panel_padding);
  return arrange(false, &where, padded, body, [&](Box box) {
    const ScopedValue corners(theme.panel_radius, layout.radius.value_or(theme.panel_radius));
    panel(box, layout.background.value_or(theme.panel));
  });
}

void Ui::panel(Box box, Color color) {
  covers_mouse_ = covers_mouse_ || hovered(box);
  if (theme.panel_edge) return framed(box, color, *theme.panel_edge, theme.panel_radius);
  rectangle(box, color, theme.panel_radius);
}

Box Ui::item(float width, float height) { return place({width, height}, {}); }

Box Ui::space(float length) { return flow().horizontal ? item(length, 0) : item(0, length); }

Box Ui::separator() {
  rectangle(space(1), theme.hovered.fill);
  return last_item_;
}

}  // namespace muster
