// Reading JSON, and writing it piece by piece.
#pragma once

#include <concepts>
#include <functional>

#include "muster/config/value.hpp"
#include "muster/core/math.hpp"

namespace muster {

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
