// Labels, paragraphs and text fields, and fitting text into a width.
#include <algorithm>

#include <linebreak.h>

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

std::string dots_for(std::string_view text) {
  std::string dots;
  for (std::size_t left = character_ends(text).size(); left > 0; --left) dots += "•";
  return dots;
}

// No more bytes than this can fit, so a huge text is never measured whole.
std::string_view as_much_as_might_fit(std::string_view text, float width, const TextStyle& style) {
  constexpr float most_bytes_a_size = 32;
  return text.substr(
      0, static_cast<std::size_t>(clamp(width / max(style.size, 1), 1, 1e4F) * most_bytes_a_size));
}

// The most whole characters that fit, with `ending` after them. It is a count of bytes, and at least `fewest`
// characters.
std::size_t bytes_that_fit(std::string_view text, std::string_view ending, float width,
                           const TextStyle& style, std::ptrdiff_t fewest) {
  const std::vector<std::size_t> ends = character_ends(as_much_as_might_fit(text, width, style));
  const auto too_many = std::partition_point(
      ends.begin() + std::min(fewest, std::ssize(ends)), ends.end(), [&](std::size_t end) {
        return text_width(std::string(text.substr(0, end)).append(ending), style) <= width;
      });
  return too_many == ends.begin() ? 0 : too_many[-1];
}

std::string_view without_trailing_space(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \r\n") + 1);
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
  [[maybe_unused]] static const bool ready = (init_linebreak(), true);
  std::string breaks(words.size(), LINEBREAK_NOBREAK);  // after each byte
  if (!words.empty())
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(words.data()), words.size(), nullptr, breaks.data());

  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start < words.size();) {
    const std::string_view rest = as_much_as_might_fit(words.substr(start), width, style);
    std::size_t taken = 0;
    for (std::size_t end = 1; end <= rest.size(); ++end) {
      const char kind = start + end == words.size() ? char{LINEBREAK_MUSTBREAK} : breaks[start + end - 1];
      if (kind != LINEBREAK_MUSTBREAK && kind != LINEBREAK_ALLOWBREAK) continue;
      if (text_width(without_trailing_space(rest.substr(0, end)), style) > width) break;
      taken = end;
      if (kind == LINEBREAK_MUSTBREAK) break;
    }
    if (taken == 0) taken = bytes_that_fit(rest, "", width, style, 1);
    lines.push_back(without_trailing_space(rest.substr(0, taken)));
    start += taken;
  }
  return lines;
}

std::string shortened(std::string_view line, float width, const TextStyle& style) {
  if (line == as_much_as_might_fit(line, width, style) && text_width(line, style) <= width)
    return std::string(line);
  return std::string(line.substr(0, bytes_that_fit(line, "…", width, style, 0))) + "…";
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
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const char key = keys[index];
    if (key == '\n') return true;
    if (std::exchange(selected_, false)) text_.clear();
    if (key != '\b') text_ += key;
    const bool whole = index + 1 == keys.size() || !continues_character(keys[index + 1]);
    if (key == '\b' || (whole && text_.size() > most_bytes_)) drop_last_character(text_);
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

  TextStyle letters{style.text_size > 0 ? style.text_size : theme.text_size, theme.text};
  const std::string unfinished = focused ? input_->composing : "";
  std::string shown = (line.selected() && !unfinished.empty() ? "" : line.text()) + unfinished;
  if (style.secret) shown = dots_for(shown);
  const float room = box.size().x - 2 * margin;
  while (focused && !shown.empty() && width_of(shown, letters) > room)
    shown.erase(0, character_ends(shown).front());
  shown = shortened(shown, room * scale() + text_slack, in_pixels(letters, scale()));
  const float width = width_of(shown, letters);
  const Vec2 start{aligned_x(box.grown(-margin), style.align) - width * align_share(style.align),
                   box.centre().y - letters.size / 2};
  framed(box, theme.panel.with_alpha(255), focused ? theme.accent : theme.hovered.fill, 4);
  if (focused && line.selected()) rectangle(box_at(start, {width, letters.size}), theme.hovered.fill);

  letters.marked_bytes = static_cast<std::uint32_t>(shown.size() - std::min(unfinished.size(), shown.size()));
  letters.marked_color = std::exchange(letters.color, theme.accent);
  text(start, shown, letters);
  if (!focused) return entered;
  // The caret is at the left of a line whose first letter is not.
  letters.marked_bytes = 1;
  const float caret = marked_span(shown, letters).first > 0 ? -2 : width + 1;
  rectangle(box_at(start + Vec2{caret, 0}, {1.5F, letters.size}), theme.accent);
  overlay_->caret = Box{fit_.to_pixels({start.x + caret, box.low.y}), fit_.to_pixels(box.high)};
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
