#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/format.h>

#include "muster/config/form.hpp"
#include "muster/core/detail/shape.hpp"
#include "muster/core/text.hpp"

namespace muster {
namespace {

// NaN unless the value is a number, so that it fails every test of a range.
double number_in(const Value& value) {
  if (const auto* whole = value.as<std::int64_t>()) return static_cast<double>(*whole);
  return value.as<double>() != nullptr ? *value.as<double>() : std::numeric_limits<double>::quiet_NaN();
}

std::string span_of(Number range) { return fmt::format("from {} to {}", range.low, range.high); }

template <std::size_t Count>
std::array<float, Count> read_numbers(const Place& place, Number each, const std::string& expects) {
  const auto* list = place.value.as<Value::List>();
  if (list == nullptr || list->size() != Count) place.expected(expects);
  std::array<float, Count> numbers{};
  for (std::size_t index = 0; index < Count; ++index) each.read({(*list)[index], place.key}, numbers[index]);
  return numbers;
}

}  // namespace

void Number::read(const Place& place, double& member) const {
  const double number = number_in(place.value);
  if (!std::isfinite(number) || number < low || number > high) place.expected(expects());
  member = number + 0.0;  // turns -0 into 0, which would hash differently
}

void Number::read(const Place& place, float& member) const {
  constexpr double largest = std::numeric_limits<float>::max();
  const Number range{std::max(low, -largest), std::min(high, largest)};
  // The float nearest to an end of the range may lie just outside it, and must still read back.
  double number = number_in(place.value);
  const auto is_end = [&](double end) { return number == number_in(write(static_cast<float>(end))); };
  if (is_end(range.low) || is_end(range.high)) {
    number = std::clamp(number, range.low, range.high);
  } else {
    range.read(place, number);
  }
  member = static_cast<float>(number) + 0.0F;  // a tiny negative number rounds to -0
}

// By way of its shortest digits, so that 1.2F is written as 1.2.
Value Number::write(float member) {
  const std::string digits = fmt::to_string(member);
  auto number = static_cast<double>(member);  // it stays so if it is not finite
  parse_number(NumberType::f64, digits, &number);
  return {number};
}

std::string Number::expects() const { return "a number " + span_of(*this); }

std::int64_t Whole::checked(const Place& place) const {
  // 1e6 is a natural way to write a count.
  const double number = number_in(place.value);
  const auto* whole = place.value.as<std::int64_t>();
  if (whole == nullptr && (number != std::floor(number) || std::abs(number) > 0x1p53))
    place.expected(expects());
  const std::int64_t exact = whole != nullptr ? *whole : static_cast<std::int64_t>(number);
  if (exact < low || exact > high) place.expected(expects());
  return exact;
}

std::string Whole::expects() const { return fmt::format("a whole number from {} to {}", low, high); }

void Flag::read(const Place& place, bool& member) {
  const auto* text = place.value.as<std::string>();
  const std::string word = text != nullptr ? lower_case(*text) : to_text(place.value);
  if (word != "true" && word != "false") place.expected(expects());
  member = word == "true";
}

void Text::read(const Place& place, std::string& member) const {
  const auto is_control = [](unsigned char byte) { return byte < 0x20 || byte == 0x7f; };
  const auto* text = place.value.as<std::string>();
  if (text == nullptr || text->empty() || text->size() > longest || std::ranges::any_of(*text, is_control)) {
    place.expected(expects());
  }
  member = *text;
}

std::string Text::expects() const { return fmt::format("a line of text, 1 to {} bytes long", longest); }

std::size_t Choice::position(const Place& place) const {
  const auto* text = place.value.as<std::string>();
  if (text == nullptr) place.expected(expects());
  const auto found = std::ranges::find(names, lower_case(*text), lower_case);
  if (found == names.end()) place.refuse(excerpt(place.value) + " is not known", suggest(*text, names));
  return static_cast<std::size_t>(found - names.begin());
}

std::string Choice::expects() const { return fmt::format("one of \"{}\"", fmt::join(names, "\", \"")); }

void Pair::read(const Place& place, Vec2& member) const {
  const auto [x, y] = read_numbers<2>(place, each, expects());
  member = {x, y};
}

std::string Pair::expects() const { return "a list of two numbers " + span_of(each); }

void Corners::read(const Place& place, Box& member) const {
  const auto [x0, y0, x1, y1] = read_numbers<4>(place, each, expects());
  member = {min(Vec2{x0, y0}, Vec2{x1, y1}), max(Vec2{x0, y0}, Vec2{x1, y1})};
}

Value Corners::write(Box member) {
  return {Value::List{Number::write(member.low.x), Number::write(member.low.y), Number::write(member.high.x),
                      Number::write(member.high.y)}};
}

std::string Corners::expects() const { return "a list of four numbers " + span_of(each); }

void HexColour::read(const Place& place, std::uint32_t& member) {
  const auto* text = place.value.as<std::string>();
  if (text == nullptr || text->size() != 7 || text->front() != '#' ||
      std::from_chars(text->data() + 1, text->data() + 7, member, 16).ptr != text->data() + 7) {
    place.expected(expects());
  }
}

Value HexColour::write(std::uint32_t member) { return {fmt::format("#{:06x}", member)}; }

}  // namespace muster
