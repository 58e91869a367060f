#include "presentation/gltf/json.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace muster::gltf {
namespace {

constexpr std::size_t most_depth = 64;
constexpr std::size_t most_objects = 200'000;
constexpr std::size_t most_values = 2'000'000;

/// The index of the quote that ends the string opened at `start`, or the end of the text.
std::size_t end_of_string(std::string_view json, std::size_t start) {
  std::size_t index = start + 1;
  while (index < json.size() && json[index] != '"') index += json[index] == '\\' ? 2 : 1;
  return std::min(index, json.size());
}

/// A parsed value takes many times the room of its text, so they are counted first.
void check_bulk(std::string_view json) {
  std::size_t depth = 0;
  std::size_t objects = 0;
  std::size_t values = 0;
  for (std::size_t index = 0; index < json.size(); ++index) {
    switch (json[index]) {
      case '"': index = end_of_string(json, index); break;
      case '{': ++objects; [[fallthrough]];
      case '[':
        if (++depth > most_depth) fail_over_limit(most_depth, "levels of JSON");
        [[fallthrough]];
      case ',': ++values; break;
      case '}':
      case ']': depth -= std::min<std::size_t>(depth, 1); break;
      default: break;
    }
  }
  if (objects > most_objects) fail_over_limit(most_objects, "JSON objects");
  if (values > most_values) fail_over_limit(most_values, "JSON values");
}

}  // namespace

void fail_over_limit(std::size_t limit, std::string_view things) {
  throw FormatError(fmt::format("has more than {} {}", limit, things), "export a simpler model");
}

std::string one_line(std::string_view text) {
  constexpr std::size_t longest = 200;
  std::string line(text.substr(0, longest));
  std::ranges::replace_if(
      line, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text.size() > longest ? line + "..." : line;
}

JsonTree::JsonTree(std::string_view text) {
  check_bulk(text);
  try {
    root_ = std::make_unique<nlohmann::json>(nlohmann::json::parse(text));
  } catch (const nlohmann::json::exception& error) {
    const std::string_view message = error.what();
    throw FormatError("cannot be loaded as glTF: " + one_line(message.substr(message.find(' ') + 1)));
  }
}

JsonTree::~JsonTree() = default;

void Json::fail(std::string_view expected) const {
  throw FormatError(fmt::format("needs {} for {}", expected, key_));
}

Json Json::operator[](std::string_view key) const {
  if (value_ == nullptr) return {nullptr, key};
  if (!value_->is_object()) fail("an object");
  const auto found = value_->find(key);
  return {found == value_->end() || found->is_null() ? nullptr : &*found, key};
}

std::size_t Json::size() const {
  if (value_ != nullptr && !value_->is_array()) fail("a list");
  return value_ != nullptr ? value_->size() : 0;
}

Json Json::operator[](std::size_t index) const {
  return {index < size() ? &(*value_)[index] : nullptr, key_};
}

double Json::number(double otherwise) const {
  if (value_ != nullptr && !value_->is_number()) fail("a number");
  return value_ != nullptr ? value_->get<double>() : otherwise;
}

bool Json::flag() const {
  if (value_ != nullptr && !value_->is_boolean()) fail("true or false");
  return value_ != nullptr && value_->get<bool>();
}

std::string_view Json::text() const {
  if (value_ != nullptr && !value_->is_string()) fail("text");
  return value_ != nullptr ? value_->get_ref<const std::string&>() : std::string_view();
}

std::size_t Json::whole() const {
  const double value = number(-1);
  if (value < 0 || value != std::floor(value)) fail("a whole number from 0 up");
  return static_cast<std::size_t>(std::min(value, double{UINT32_MAX}));  // which is past every limit
}

std::size_t Json::index(std::size_t count, std::string_view kind) const {
  if (value_ != nullptr && (number(0) < 0 || whole() >= count))
    throw FormatError(fmt::format("refers to {} {}, which does not exist", kind, number(0)));
  return whole();
}

void Json::read_numbers(std::span<double> numbers) const {
  if (value_ == nullptr) return;
  if (size() != numbers.size()) fail(fmt::format("{} numbers", numbers.size()));
  for (std::size_t one = 0; one < numbers.size(); ++one) numbers[one] = (*this)[one].number(0);
}

}  // namespace muster::gltf
