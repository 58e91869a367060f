// Custom properties, and the defaults that a Tiled project gives each class.
#pragma once

#include "simulation/tiles/document.hpp"

namespace muster::tiles::reading {

inline constexpr std::string_view project_extension = ".tiled-project";

class Classes {
 public:
  /// Properties count against `bytes`.
  explicit Classes(Quota& bytes) : bytes_(&bytes) {}

  /// Of two classes with one name, the first stays. Throws InputError.
  void add_project(std::string_view json, const std::string& file);

  /// Those that the element itself sets.
  Properties own_properties(Element owner) const;

  /// Adds the class's members that `properties` lacks. `use` is the project's word for the kind of owner.
  void add_defaults(Element owner, std::string_view type, std::string_view use, Properties& properties) const;

  /// Both of those.
  Properties properties(Element owner, std::string_view use) const;

 private:
  struct Class {
    std::vector<std::string> uses;
    Properties members;
    std::vector<std::pair<std::string, std::string>> class_members;  // each name, and its class
  };

  void read_value(Element value, const std::string& name, int depth, Properties& into) const;
  void add_members(Element owner, std::string_view type, const std::string& prefix, int depth,
                   Properties& into) const;
  void add(Element owner, const std::string& name, std::string_view value, Properties& into) const;

  Quota* bytes_;
  std::map<std::string, Class, std::less<>> classes_;
};

/// What `solid` or `collides` says, in any letter case. Empty if there is neither.
std::optional<bool> marks_solid(const Properties& properties);

}  // namespace muster::tiles::reading
