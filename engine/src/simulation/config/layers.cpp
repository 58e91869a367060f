#include "simulation/config/layers.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "muster/core/error.hpp"
#include "muster/core/text.hpp"

#include "simulation/config/toml.hpp"

namespace muster {
namespace {

Value& part_of(Value& parent, const std::string& part, const std::string& origin) {
  if (auto* list = parent.as<Value::List>()) {
    std::vector<std::string> ids;
    for (Value& element : *list) {
      const Value* id = element.find("id");
      if (id == nullptr || id->as<std::string>() == nullptr) continue;
      ids.push_back(*id->as<std::string>());
      if (lower_case(ids.back()) == part) return element;
    }
    if (!ids.empty()) throw InputError(origin, "nothing has the id " + excerpt({part}), suggest(part, ids));
  }
  if (parent.as<Value::Table>() == nullptr) parent = {Value::Table{}, origin};
  Value* found = parent.find(part);
  return found != nullptr ? *found : parent.as<Value::Table>()->emplace_back(Value::Entry{part, {}}).value;
}

}  // namespace

void lay_over(Value& base, Value over) {
  auto* lower = base.as<Value::Table>();
  auto* upper = over.as<Value::Table>();
  if (lower == nullptr || upper == nullptr) {
    base = std::move(over);
    return;
  }
  std::map<std::string, std::size_t> places;
  for (const Value::Entry& entry : *lower) places.emplace(entry.key, places.size());
  for (Value::Entry& entry : *upper) {
    if (const auto place = places.find(entry.key); place != places.end()) {
      lay_over((*lower)[place->second].value, std::move(entry.value));
    } else {
      lower->push_back(std::move(entry));
    }
  }
}

void apply_assignment(Value& settings, std::string_view assignment, const std::string& origin) {
  constexpr int most_parts = 16;
  const std::size_t equals = assignment.find('=');
  std::string_view key = trimmed(assignment.substr(0, equals));
  if (equals == std::string_view::npos || key.empty() || std::ranges::count(key, '.') >= most_parts) {
    throw InputError(origin, excerpt({std::string(assignment)}) + " is not KEY=VALUE",
                     "write a dotted key, an equals sign and a value, such as table.key=7");
  }
  Value value = parse_toml_value(trimmed(assignment.substr(equals + 1)), fmt::format("{} {}", origin, key));
  Value* target = &settings;
  for (std::size_t dot = 0; dot != std::string_view::npos; key.remove_prefix(dot + 1)) {
    dot = key.find('.');
    target = &part_of(*target, lower_case(key.substr(0, dot)), origin);
  }
  lay_over(*target, std::move(value));
}

}  // namespace muster
