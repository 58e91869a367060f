#include "muster/config/form.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "muster/core/error.hpp"
#include "muster/core/text.hpp"

#include "simulation/config/layers.hpp"

namespace muster {
namespace {

std::string joined(std::string_view outer, std::string_view inner) {
  return outer.empty() ? std::string(inner) : fmt::format("{}.{}", outer, inner);
}

}  // namespace

void Place::refuse(std::string_view problem, std::string_view remedy) const {
  const bool named = key.empty() || value.origin.ends_with(key);
  const std::string_view gap = named || value.origin.empty() ? "" : ": ";
  throw InputError(fmt::format("{}{}{:.100}", value.origin, gap, named ? "" : key), problem, remedy);
}

void Place::expected(std::string_view what) const {
  refuse(excerpt(value) + " is not allowed", fmt::format("give {}", what));
}

std::string Place::folder() const {
  const std::size_t colon = value.origin.find_last_not_of("0123456789");
  if (colon == std::string::npos || value.origin[colon] != ':') return "";
  return value.origin.substr(0, value.origin.rfind('/', colon) + 1);
}

void Form::check(bool holds, std::string_view key, std::string_view problem, std::string_view remedy) const {
  if (holds || mode_ != Mode::read) return;
  const Value* given = find(key);
  Place{given != nullptr ? *given : source_->value, path(key)}.refuse(problem, remedy);
}

const Value* Form::find(std::string_view key) const { return source_->value.find_dotted(key); }

std::string Form::path(std::string_view key) const { return joined(source_->key, key); }

void Form::put(std::string_view key, Value value) {
  if (value.as<std::monostate>() != nullptr) return;
  for (std::size_t dot = 0; dot != std::string_view::npos; key = key.substr(0, dot)) {
    dot = key.rfind('.');
    value = {Value::Table{{std::string(key.substr(dot + 1)), std::move(value)}}};
  }
  lay_over(written_, std::move(value));
}

void Form::list(std::string_view key, const Value& fallback, std::string expects, std::string_view help) {
  const bool absent = fallback.as<std::monostate>() != nullptr;
  fields_.push_back(
      {std::string(key), absent ? "" : to_text(fallback), std::move(expects), std::string(help)});
}

void Form::list_inner(std::string_view key, std::vector<FieldReference> inner) {
  fields_.back().fallback.clear();
  for (FieldReference& field : inner) {
    field.key = fmt::format("{}[].{}", key, field.key);
    fields_.push_back(std::move(field));
  }
}

void Form::refuse_unknown(const Place& place, const std::string& prefix) const {
  const auto* table = place.value.as<Value::Table>();
  if (table == nullptr) place.expected("a table of keys and values");
  for (const auto& [name, value] : *table) {
    std::string key = joined(prefix, name);
    Place inner{value, joined(place.key, name)};
    if (name.empty())
      Place{value, place.key}.refuse("has a key without a name", "name it, or remove the stray dot");
    if (name.find('.') != std::string::npos)
      inner.refuse("is one key with a dot in it", "leave out its quotes");
    if (std::ranges::count(keys_, key) > 0) continue;

    // An unknown table is blamed through its first key, which makes for a closer suggestion.
    const auto* below = value.as<Value::Table>();
    const bool known =
        std::ranges::any_of(keys_, [&](const std::string& one) { return one.starts_with(key + '.'); });
    if (known || (below != nullptr && !below->empty())) {
      refuse_unknown(inner, key);
    } else {
      inner.refuse("is not a known key", suggest(key, keys_));
    }
  }
}

}  // namespace muster
