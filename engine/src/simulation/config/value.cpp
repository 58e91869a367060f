#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "muster/config/json.hpp"
#include "muster/core/error.hpp"

namespace muster {

const Value* Value::find_dotted(std::string_view key) const {
  const Value* value = this;
  for (std::size_t dot = 0; dot != std::string_view::npos && value != nullptr; key.remove_prefix(dot + 1)) {
    dot = key.find('.');
    value = value->find(key.substr(0, dot));
  }
  return value;
}

const Value* Value::find(std::string_view key) const {
  const Table* table = as<Table>();
  if (table == nullptr) return nullptr;
  const auto found = std::ranges::find(*table, key, &Entry::key);
  return found == table->end() ? nullptr : &found->value;
}

Value* Value::find(std::string_view key) { return const_cast<Value*>(std::as_const(*this).find(key)); }

void sort_keys(Value::Table& table) {
  std::ranges::stable_sort(table, {}, &Value::Entry::key);
  const auto twice = std::ranges::adjacent_find(table, {}, &Value::Entry::key);
  if (twice != table.end()) {
    throw InputError(twice->value.origin, fmt::format("the key {} is given twice", excerpt({twice->key})),
                     "keep one (letter case does not tell keys apart)");
  }
}

std::string to_text(const Value& value) {
  if (const auto* flag = value.as<bool>()) return fmt::to_string(*flag);
  if (const auto* whole = value.as<std::int64_t>()) return fmt::to_string(*whole);
  if (const auto* number = value.as<double>()) return fmt::to_string(*number);
  if (const auto* text = value.as<std::string>()) return in_quotes(*text);
  std::vector<std::string> parts;
  if (const auto* list = value.as<Value::List>()) {
    for (const Value& element : *list) parts.push_back(to_text(element));
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }
  if (const auto* table = value.as<Value::Table>()) {
    for (const auto& [key, element] : *table) parts.push_back(fmt::format("{} = {}", key, to_text(element)));
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
  }
  return "null";
}

std::string excerpt(const Value& value) {
  constexpr std::size_t longest = 60;
  const std::string text = to_text(value);
  return text.size() <= longest ? text : fmt::format("{:.{}}...", text, longest);
}

}  // namespace muster
