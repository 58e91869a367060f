#include "simulation/tiles/classes.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "muster/core/error.hpp"
#include "muster/tiles/reader.hpp"

namespace muster::tiles::reading {
namespace {

void flatten(const nlohmann::json& value, const std::string& name, int depth, Properties& into) {
  if (!value.is_structured()) {
    into.values[name] = value.is_string() ? value.get<std::string>() : value.dump();
  } else if (depth < limits::nesting) {
    for (const auto& [key, part] : value.items()) {
      const bool is_item = value.is_array() && part.contains("value");
      flatten(is_item ? part["value"] : part, fmt::format("{}.{}", name, key), depth + 1, into);
    }
  }
}

void require_shallow(Element element, int depth) {
  if (depth > limits::nesting) {
    element.fail("its properties are nested too deeply, or a class holds itself",
                 fmt::format("the limit is {} levels", limits::nesting));
  }
}

}  // namespace

void Classes::add_project(std::string_view json, const std::string& file) {
  try {
    nlohmann::json project = nlohmann::json::parse(json);
    for (nlohmann::json& type : project["propertyTypes"]) {
      if (type["type"] != "class") continue;
      Class read{type.value("useAs", std::vector<std::string>()), {}, {}};
      for (nlohmann::json& member : type["members"]) {
        const std::string name = member["name"];
        if (!member["value"].is_null()) flatten(member["value"], name, 0, read.members);
        if (member["type"] == "class") read.class_members.emplace_back(name, member["propertyType"]);
      }
      classes_.try_emplace(type["name"].get<std::string>(), std::move(read));
    }
  } catch (const nlohmann::json::exception&) {
    throw InputError(file, "is cut off, or is not a Tiled project", save_again);
  }
}

Properties Classes::own_properties(Element owner) const {
  Properties properties;
  owner.child("properties").each("property", [&](Element property) {
    read_value(property, std::string(trimmed(property.text("name"))), 0, properties);
  });
  return properties;
}

void Classes::add_defaults(Element owner, std::string_view type, std::string_view use,
                           Properties& properties) const {
  const auto found = classes_.find(type);
  if (found != classes_.end() && std::ranges::count(found->second.uses, use) > 0)
    add_members(owner, type, "", 0, properties);
}

Properties Classes::properties(Element owner, std::string_view use) const {
  Properties properties = own_properties(owner);
  add_defaults(owner, owner.text("class"), use, properties);
  return properties;
}

void Classes::read_value(Element value, const std::string& name, int depth, Properties& into) const {
  require_shallow(value, depth);
  const std::string_view type = value.text("type");
  if (type == "list") {
    int number = 0;
    value.each("item", [&](Element item) {
      read_value(item, fmt::format("{}.{}", name, number++), depth + 1, into);
    });
  } else if (type == "class" || value.child("properties")) {
    value.child("properties").each("property", [&](Element member) {
      read_value(member, fmt::format("{}.{}", name, member.text("name")), depth + 1, into);
    });
    add_members(value, value.text("propertytype"), name + '.', depth, into);
  } else {
    into.values.erase(name);
    add(value, name, value.has("value") ? value.text("value") : value.content(), into);
  }
}

void Classes::add_members(Element owner, std::string_view type, const std::string& prefix, int depth,
                          Properties& into) const {
  const auto found = classes_.find(type);
  if (found == classes_.end()) return;
  require_shallow(owner, depth);
  owner.spend(*bytes_, property_bytes + std::ssize(prefix));
  for (const auto& [name, value] : found->second.members.values) add(owner, prefix + name, value, into);
  for (const auto& [name, inner] : found->second.class_members)
    add_members(owner, inner, prefix + name + '.', depth + 1, into);
}

void Classes::add(Element owner, const std::string& name, std::string_view value, Properties& into) const {
  owner.spend(*bytes_, property_bytes + std::ssize(name) + std::ssize(value));
  into.values.try_emplace(name, value);
}

std::optional<bool> marks_solid(const Properties& properties) {
  std::optional<bool> solid;
  for (const auto& [name, value] : properties.values) {
    if (same_word(name, "solid") || same_word(name, "collides"))
      solid = solid.value_or(false) || properties.flag(name);
  }
  return solid;
}

}  // namespace muster::tiles::reading
