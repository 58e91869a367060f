// Settings and commands as a tree of values that remembers where each came from; reading and writing it as
// JSON.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "muster/core/math.hpp"

namespace muster {

/// Nothing, a bool, a number, a text, a list or a table.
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

/// Reads one JSON value. `origin` names it in messages. Throws InputError.
Value parse_json(std::string_view text, const std::string& origin);

/// On one line, as `parse_json` reads it back.
std::string to_json(const Value& value);

/// In double quotes and escaped, as both JSON and TOML read it.
std::string in_quotes(std::string_view text);

/// Writes JSON without holding it all in memory. Floats get the fewest digits that read back as the same
/// float.
///
///     json.object([&] { json.field("pos", at).key("hits").array([&] { for (int hit : hits) json.value(hit);
///     }); });
class JsonWriter {
 public:
  explicit JsonWriter(std::function<void(std::string_view)> sink) : sink_(std::move(sink)) {}

  template <class Fill>
  JsonWriter& object(Fill fill) {
    open('{');
    fill();
    return close('}');
  }

  template <class Fill>
  JsonWriter& array(Fill fill) {
    open('[');
    fill();
    return close(']');
  }

  /// `name` is written as it is, so it must need no escaping.
  JsonWriter& key(std::string_view name);

  template <class T>
  JsonWriter& field(std::string_view name, const T& content) {
    return key(name).value(content);
  }

  JsonWriter& value(std::string_view text) { return put(in_quotes(text)); }
  JsonWriter& value(std::nullptr_t) { return put("null"); }
  JsonWriter& value(float number);
  JsonWriter& value(double number);
  JsonWriter& value(Vec2 point);

  template <std::integral T>
  JsonWriter& value(T whole) {
    if constexpr (std::is_same_v<T, bool>) return put(whole ? "true" : "false");
    return put(std::to_string(whole));
  }

 private:
  JsonWriter& put(std::string_view text);
  void open(char bracket);
  JsonWriter& close(char bracket);
  void flush();

  std::function<void(std::string_view)> sink_;
  std::string pending_;
  int depth_ = 0;
  bool needs_comma_ = false;
};

}  // namespace muster
