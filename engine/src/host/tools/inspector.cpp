#include "host/tools/inspector.hpp"

namespace muster::tools {
namespace {

constexpr PixelSize inspector_design{800, 600};

Box panel_place(Vec2 size) {
  constexpr float width = 310;
  const Box bar = TimeBar::place(size);
  return {{bar.high.x - width, 8}, {bar.high.x, bar.low.y - 6}};
}

// Three lines at most. The last takes all that is left, and is cut short with an ellipsis.
void show_help(const Page& page, Box box) {
  constexpr std::size_t most_lines = 3;
  const TextStyle style{13, page.help_color};
  const float scale = page.ui.scale();  // the font has whole sizes only, so lines are fitted in pixels
  const std::vector<std::string_view> lines =
      wrap_text(page.help, box.size().x * scale, {style.size * scale});
  page.ui.column(box, {.gap = 3}, [&] {
    for (std::size_t line = 0; line < std::min(lines.size(), most_lines); ++line)
      page.ui.label(
          line + 1 == most_lines ? std::string_view(lines[line].begin(), lines.back().end()) : lines[line],
          style);
  });
}

}  // namespace

bool Inspector::has_time() const {
  return open_ || time_control_.paused() || time_control_.seeking() || time_control_.game().in_past() ||
         time_control_.timeline().replay() != nullptr;
}

float Inspector::speed() const {
  return time_control_.paused() || time_control_.seeking() || bar_.scrubbing() ? 0 : time_control_.speed();
}

void Inspector::open(bool running) {
  if (!schedule_page_) schedule_page_.emplace(outline_of(time_control_.game().scene()));
  // One more tick gives the schedule its first times.
  if (has_time() ? speed() > 0 : running) time_control_.step(1);
  time_control_.pause();
  open_ = true;
  hidden_ = false;
}

void Inspector::close() {
  open_ = hidden_ = false;
  bar_ = {};
  editor_.stop();
  const Timeline& timeline = time_control_.timeline();
  if (timeline.replay() == nullptr && time_control_.position() >= timeline.last()) time_control_.resume();
}

const Input& Inspector::control(const Input& input, bool running) {
  const bool had_keys = has_time() || input.pressed(Key::f1);
  const bool was_editing = editor_.editing();
  if (input.pressed(Key::f1) && open_) {
    close();
  } else if (input.pressed(Key::f1)) {
    open(running);
  } else if (was_editing) {
    editor_.type(input);
  } else if (had_keys) {
    read_keys(input);
  }
  has_left_button_ = has_left_button_ && input.held(Button::left);
  for_game_ = input;
  if (had_keys || has_left_button_) withhold(input, was_editing);
  return for_game_;
}

void Inspector::read_keys(const Input& input) {
  bar_.read_keys(input, time_control_);
  if (input.pressed(Key::tab)) {
    hidden_ = !hidden_;
    bar_ = {};
  }
  if (!input.pressed(Key::escape)) return;
  leaving_ = !open_ && time_control_.timeline().replay() != nullptr;
  // In the past, Esc first closes the inspector and then goes back to the present.
  if (!open_ && !leaving_) time_control_.go_to(time_control_.timeline().last());
  close();
}

bool Inspector::covers(Vec2 pixel, PixelSize size) const {
  const float scale = Ui::scale_for(size, inspector_design);
  const Vec2 extent = size.extent() / scale;
  return !hidden_ && (TimeBar::place(extent).contains(pixel / scale) ||
                      (open_ && panel_place(extent).contains(pixel / scale)));
}

PixelSize Inspector::uncovered(PixelSize window) const {
  if (!has_time() || hidden_) return window;
  const float scale = Ui::scale_for(window, inspector_design);
  const Box panel = panel_place(window.extent() / scale);
  const Vec2 free = max(Vec2{panel.low.x, panel.high.y - bar_.notes_height()} * scale, {1, 1});
  return {open_ ? static_cast<int>(free.x) : window.width, static_cast<int>(free.y)};
}

void Inspector::withhold(const Input& input, bool all_keys) {
  for_game_.text.clear();
  for (const Key key : {Key::space, Key::left, Key::right, Key::up, Key::down, Key::home, Key::end, Key::tab,
                        Key::escape, Key::enter})
    for_game_.forget(key);
  for (int key = 0; all_keys && key < static_cast<int>(key_count); ++key)
    for_game_.forget(static_cast<Key>(key));

  const bool covered = covers(input.mouse, input.size);
  if (input.pressed(Button::left)) has_left_button_ = covered || open_;
  if (has_left_button_ || open_) for_game_.forget(Button::left);
  if (!covered) return;
  for_game_.mouse = {-1, -1};
  for_game_.mouse_moved = {};
  for_game_.wheel = 0;
  for_game_.forget(Button::middle);
  for_game_.forget(Button::right);
}

void Inspector::choose(Entity entity) {
  if (!entity) return;
  entity_page_.choose(entity);
  tab_ = Tab::entity;
  hidden_ = false;
}

void Inspector::draw(const Input& input, Overlay& overlay, Locate locate) {
  if (!has_time()) return;
  overlay.set_order(std::numeric_limits<float>::max());
  Ui ui(input, overlay, inspector_design);
  const World& world = time_control_.game().world();
  if (open_) {
    if (input.pressed(Button::left)) {
      time_control_.forget_refusal();
      editor_.stop();
    }
    const Box free{{}, uncovered(input.size).extent()};
    if (tab_ == Tab::world) mark(world_page_.pointed_at(), world, locate, free, theme::text, overlay);
    mark(entity_page_.entity(), world, locate, free, theme::accent, overlay);
  }
  const bool picking = open_ && input.pressed(Button::left) && !covers(input.mouse, input.size);
  if (hidden_) {
    ui.text(ui.size() - Vec2{8, 20}, "Tab shows the bar", {13, theme::text, Align::right});
  } else {
    show_controls(ui);
  }
  // Last, since it may bring back the panel, which must not get the same click.
  if (picking) choose(entity_at(input.mouse, world, locate));
}

void Inspector::show_controls(Ui& ui) {
  if (open_) show_panel(ui);
  if (!bar_.show(ui, time_control_, open_ ? panel_place(ui.size()).low.x - 6 : ui.size().x - 8, open_))
    return;
  time_control_.resume();
  close();
}

void Inspector::show_page(Page& page) {
  const World& world = time_control_.game().world();
  switch (tab_) {
    case Tab::world: choose(world_page_.show(page, world, time_control_.timeline(), editor_)); break;
    case Tab::entity: entity_page_.show(page, world, editor_); break;
    case Tab::schedule: schedule_page_->show(page); break;
  }
}

void Inspector::show_panel(Ui& ui) {
  Page page{ui};
  Box help;
  ui.panel(panel_place(ui.size()), {.gap = 5, .padding = Vec2{8, 9}, .background = backing}, [&] {
    auto tab = static_cast<std::size_t>(tab_);
    if (ui.choice(tab, {"World", "Entity", "Schedule"}, {.text_size = 14, .height = 24}))
      tab_ = static_cast<Tab>(tab);
    ui.column({.height = Ui::fill, .gap = 1, .padding = Vec2{0, 4}}, [&] { show_page(page); });
    ui.separator();
    help = ui.item(0, 49);
  });
  editor_.explain(page);
  show_help(page, {help.low + Vec2{6, 0}, help.high - Vec2{6, 0}});
}

}  // namespace muster::tools
