#include "simulation/tiles/document.hpp"

#include <charconv>

#include <fmt/format.h>

#include "muster/core/detail/shape.hpp"
#include "muster/core/error.hpp"

namespace muster::tiles::reading {
namespace {

bool is_json(std::string_view text) { return trimmed(without_byte_order_mark(text)).starts_with('{'); }

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  return muster::parse_number(NumberType::f64, text, &number) ? std::optional(number) : std::nullopt;
}

std::string quoted_excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  return fmt::format("\"{}{}\"", text.substr(0, longest), text.size() > longest ? "..." : "");
}

void Quota::spend(std::int64_t amount, FunctionRef<std::string()> place) {
  spent_ += amount;
  if (spent_ <= limit_) return;
  throw InputError(place(), fmt::format("makes the map too large, at {} {}", spent_, unit_),
                   fmt::format("the limit is {}", limit_));
}

Document::Document(std::filesystem::path path, std::string bytes, const char* kind, Quota& markup)
    : path_(std::move(path)) {
  const auto file = [&] { return path_.string(); };
  if (is_json(bytes)) {
    translate_json(std::move(bytes), file(), kind, tree_.root(), [&] { markup.spend(1, file); });
  } else {
    markup.spend(std::ranges::count(bytes, '<') + std::ranges::count(bytes, '='), file);
    const pugi::xml_parse_result parsed = tree_.load_buffer(bytes.data(), bytes.size());
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (parsed.status == pugi::status_no_document_element) {
      throw InputError(file(), bytes.empty() ? "is empty" : "is neither XML nor a JSON object in UTF-8",
                       fmt::format("give a {} saved by Tiled", kind));
    }
    if (parsed.encoding == pugi::encoding_utf8) text_ = std::move(bytes);
    if (!parsed) {
      throw InputError(place(parsed.offset),
                       fmt::format("the XML is cut off or broken ({})", parsed.description()), save_again);
    }
  }
  if (root().name() != kind) {
    throw InputError(file(), fmt::format("holds a {}, not a {}", quoted_excerpt(root().name()), kind),
                     fmt::format("give a {} saved by Tiled", kind));
  }
}

std::string Document::place(std::ptrdiff_t offset) const {
  if (text_.empty() || offset < 0) return path_.string();
  return fmt::format("{}:{}", path_.string(),
                     1 + std::ranges::count(std::string_view(text_).substr(0, offset), '\n'));
}

void Element::each(std::string_view name, FunctionRef<void(Element)> visit) const {
  for (const pugi::xml_node node : node_.children()) {
    if (node.type() == pugi::node_element && (name.empty() || name == node.name())) visit({*document_, node});
  }
}

std::int64_t Element::whole(const char* attribute, std::int64_t low, std::int64_t high,
                            std::optional<std::int64_t> fallback) const {
  if (fallback && !has(attribute)) return *fallback;
  const std::optional<double> value = parse_number(text(attribute));
  if (!value || *value != std::floor(*value) || *value < static_cast<double>(low) ||
      *value > static_cast<double>(high)) {
    refuse(attribute, fmt::format("a whole number from {} to {}", low, high));
  }
  return static_cast<std::int64_t>(*value);
}

int Element::integer(const char* attribute, int low, int high, std::optional<int> fallback) const {
  return static_cast<int>(whole(attribute, low, high, fallback));
}

float Element::number(const char* attribute, float fallback) const {
  if (!has(attribute)) return fallback;
  const std::optional<double> value = parse_number(text(attribute));
  if (!value || std::abs(*value) > largest_number) {
    refuse(attribute, fmt::format("a number from -{0} to {0}", largest_number));
  }
  return static_cast<float>(*value);
}

Vec2 Element::pair(const char* x, const char* y, Vec2 fallback) const {
  return {number(x, fallback.x), number(y, fallback.y)};
}

bool Element::flag(const char* attribute, bool fallback) const {
  return has(attribute) ? choice(attribute, {"0", "1", "false", "true"}) % 2 == 1 : fallback;
}

std::optional<Color> Element::color(const char* attribute) const {
  std::string_view digits = trimmed(text(attribute));
  if (digits.empty()) return std::nullopt;
  if (digits.starts_with('#')) digits.remove_prefix(1);
  std::uint32_t value = 0;
  if ((digits.size() != 6 && digits.size() != 8) ||
      std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr !=
          digits.data() + digits.size()) {
    refuse(attribute, "a colour, as #rrggbb or #aarrggbb");
  }
  return Color::hex(value).with_alpha(digits.size() == 8 ? static_cast<std::uint8_t>(value >> 24) : 255);
}

std::size_t Element::choice(const char* attribute, std::initializer_list<std::string_view> names) const {
  const std::string_view value = trimmed(text(attribute));
  if (value.empty()) return 0;
  const auto* found =
      std::ranges::find_if(names, [&](std::string_view name) { return same_word(name, value); });
  if (found == names.end()) refuse(attribute, fmt::format("one of \"{}\"", fmt::join(names, "\", \"")));
  return static_cast<std::size_t>(found - names.begin());
}

std::filesystem::path Element::path(const char* attribute) const {
  std::string relative(text(attribute));
  std::ranges::replace(relative, '\\', '/');
  // A drive's letter counts on every system, since a save carries the map to the others.
  const bool has_drive = relative.find(":/") == 1;
  return ((has_drive ? "" : document_->path().parent_path()) / relative).lexically_normal();
}

std::string Element::place() const {
  // Messages name data and images by the layer or the tileset that holds them.
  Element named = *this;
  while (named.name() == "data" || named.name() == "chunk" || named.name() == "image") {
    named.node_ = named.node_.parent();
  }
  const std::string_view label = named.text("name").empty() ? named.text("id") : named.text("name");
  return fmt::format("{}: {}{}", document_->place(node_.offset_debug()), named.name(),
                     label.empty() ? "" : ' ' + quoted_excerpt(label));
}

void Element::fail(std::string_view problem, std::string_view remedy) const {
  throw InputError(place(), problem, remedy);
}

void Element::spend(Quota& quota, std::int64_t amount) const {
  quota.spend(amount, [this] { return place(); });
}

void Element::refuse(const char* attribute, std::string_view expected) const {
  fail(has(attribute) ? fmt::format("{} cannot be {}", attribute, quoted_excerpt(text(attribute)))
                      : fmt::format("{} is missing", attribute),
       fmt::format("give {}", expected));
}

}  // namespace muster::tiles::reading
