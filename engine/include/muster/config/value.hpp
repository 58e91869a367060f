// Settings and commands as users wrote them: a tree that remembers where each part came from.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace muster {

struct Value {
  struct Entry;
  using List = std::vector<Value>;
  using Table = std::vector<Entry>;

  std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Table> data;
  std::string origin = {};  ///< Such as "game.toml:12", for messages.

  /// Null unless the value is of that kind.
  template <class T>
  const T* as() const {
    return std::get_if<T>(&data);
  }

  template <class T>
  T* as() {
    return std::get_if<T>(&data);
  }

  /// Null unless this is a table with that key.
  const Value* find(std::string_view key) const;

  /// The same through several tables, such as "map.file".
  const Value* find_dotted(std::string_view key) const;
  Value* find(std::string_view key);
};

/// The readers put keys in lower case.
struct Value::Entry {
  std::string key;
  Value value;
};

/// Sorts a table that has just been read by key. Throws InputError if two keys are the same.
void sort_keys(Value::Table& table);

/// As it is written in TOML, on one line.
std::string to_text(const Value& value);

/// The same, cut short enough for a message.
std::string excerpt(const Value& value);

}  // namespace muster
