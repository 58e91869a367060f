// Labels, paragraphs and text fields, and fitting text into a width.
#include "presentation/ui/passes.hpp"

namespace muster {
namespace {

// The distance between the lines of a paragraph, in text sizes.
constexpr float line_spacing = 1.25F;

// In pixels. A box that was sized for a text must not cut it short through rounding.
constexpr float text_slack = 0.05F;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; }

void drop_last_character(std::string& text) {
  while (!text.empty() && continues_character(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

std::string dots_for(std::string text) {
  std::string dots;
  for (; !text.empty(); drop_last_character(text)) dots += "•";
  return dots;
}

// The font has whole sizes only, so text is fitted in pixels and not in units.
TextStyle in_pixels(TextStyle style, float scale) {
  style.size *= scale;
  return style;
}

float aligned_x(Box box, Align align) { return box.low.x + box.size().x * align_share(align); }

}  // namespace

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z')
    result[0] = static_cast<char>(result[0] - 'a' + 'A');
  return result;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::vector<std::string_view> wrap_text(std::string_view words, float width, const TextStyle& style) {
  std::vector<std::string_view> lines;
  while (!words.empty()) {
    const auto word_end = [&](std::size_t from) { return std::min(words.find(' ', from), words.size()); };
    std::size_t end = word_end(0);
    while (end < words.size() && text_width(words.substr(0, word_end(end + 1)), style) <= width)
      end = word_end(end + 1);
    lines.push_back(words.substr(0, end));
    words.remove_prefix(std::min(end + 1, words.size()));
  }
  return lines;
}

std::string shortened(std::string_view line, float width, const TextStyle& style) {
  if (text_width(line, style) <= width) return std::string(line);
  const auto surely_enough = static_cast<std::size_t>(max(width, 0) / style.size * 8);
  std::string start(line.substr(0, surely_enough));
  do {
    drop_last_character(start);
  } while (!start.empty() && text_width(start + "…", style) > width);
  return start + "…";
}

Box Ui::label(std::string_view line, const TextStyle& style, float width) {
  const Box box = place({width, 0}, {width_of(line, style), style.size});
  if (measuring_ || line.empty()) return box;
  text({aligned_x(box, style.align), box.centre().y - style.size / 2},
       shortened(line, box.size().x * scale() + text_slack, in_pixels(style, scale())), style);
  return box;
}

Box Ui::paragraph(std::string_view words, const TextStyle& style) {
  const float width = flow().width_for(fill);
  const std::vector<std::string_view> lines =
      width > 0 ? wrap_text(words, width * scale() + text_slack, in_pixels(style, scale()))
                : std::vector(words.empty() ? 0 : 1, words);
  const float pitch = style.size * line_spacing;
  Vec2 content{0, max(pitch * static_cast<float>(lines.size()) - (pitch - style.size), 0)};
  for (const std::string_view line : lines) content.x = max(content.x, width_of(line, style));

  const Box box = place({fill, 0}, content);
  Vec2 pen{aligned_x(box, style.align), box.centre().y - content.y / 2};
  for (const std::string_view line : lines) text(std::exchange(pen, pen + Vec2{0, pitch}), line, style);
  return box;
}

bool LineEdit::type(std::string_view keys) {
  constexpr std::size_t most_bytes = 64;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const char key = keys[index];
    if (key == '\n') return true;
    if (std::exchange(selected_, false)) text_.clear();
    if (key != '\b') text_ += key;
    const bool whole = index + 1 == keys.size() || !continues_character(keys[index + 1]);
    if (key == '\b' || (whole && text_.size() > most_bytes)) drop_last_character(text_);
  }
  return false;
}

bool Ui::text_field(LineEdit& line, const FieldStyle& style) {
  constexpr float usual_width = 160;
  constexpr float margin = 6;
  const Box box = place({style.width, style.height}, {usual_width, theme.control_height});
  const Response response = respond(box, {Control::Kind::text_field});
  if (measuring_) return false;
  const bool focused = menu_ == nullptr || response.focused;
  const bool typed_in = menu_ == nullptr || response.typed_in;
  if (!typed_in && (focused || response.clicked)) line.select();
  const bool entered = typed_in && style.reads_keys && line.type(input_->text);

  const TextStyle letters{style.text_size > 0 ? style.text_size : theme.text_size, theme.text};
  const std::string shown = shortened(style.secret ? dots_for(line.text()) : line.text(),
                                      (box.size().x - 2 * margin) * scale(), in_pixels(letters, scale()));
  const float width = width_of(shown, letters);
  const Vec2 start{aligned_x(box.grown(-margin), style.align) - width * align_share(style.align),
                   box.centre().y - letters.size / 2};
  framed(box, theme.panel.with_alpha(255), focused ? theme.accent : theme.hovered.fill, 4);
  if (focused && line.selected()) rectangle(box_at(start, {width, letters.size}), theme.hovered.fill);
  text(start, shown, letters);
  if (focused) rectangle(box_at(start + Vec2{width + 1, 0}, {1.5F, letters.size}), theme.accent);
  return entered;
}

float Ui::paragraph(Vec2 at, float width, std::string_view words, TextStyle style) const {
  float height = 0;
  for (const std::string_view row : wrap_text(words, width, style)) {
    text(at + Vec2{0, height}, row, style);
    height += style.size * line_spacing;
  }
  return height;
}

}  // namespace muster
