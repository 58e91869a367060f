#include "muster/config/json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "muster/core/detail/float_rules.hpp"
#include "muster/core/error.hpp"
#include "muster/core/text.hpp"

namespace muster {
namespace {

using Json = nlohmann::json;

// Builds a Value as the parser goes, which shows repeated keys and lets deep nesting be refused at once.
class Builder final : public Json::json_sax_t {
 public:
  explicit Builder(const std::string& origin) : origin_(origin) {}

  Value take() { return std::move(root_); }

  bool null() override { return add(std::monostate{}); }
  bool boolean(bool flag) override { return add(flag); }
  bool number_integer(std::int64_t whole) override { return add(whole); }
  bool number_float(double number, const std::string& /*text*/) override { return add(number); }
  bool string(std::string& text) override { return add(std::move(text)); }
  bool binary(Json::binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Value::Table{}); }
  bool start_array(std::size_t /*size*/) override { return open(Value::List{}); }

  bool number_unsigned(std::uint64_t whole) override {
    return whole <= INT64_MAX ? add(static_cast<std::int64_t>(whole)) : add(static_cast<double>(whole));
  }

  bool key(std::string& name) override {
    open_.back()->as<Value::Table>()->push_back({lower_case(name), {}});
    return true;
  }

  bool end_object() override {
    sort_keys(*open_.back()->as<Value::Table>());
    return end_array();
  }

  bool end_array() override {
    open_.pop_back();
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    // The library's text is "[its code] where - reason; last read: the input", of which the reason helps.
    std::string_view reason = error.what();
    reason.remove_prefix(reason.find(reason.find(" - ") != std::string_view::npos ? " - " : "] ") + 2);
    reason = reason.substr(reason.find_first_not_of(' '), 200);
    throw InputError(
        origin_,
        fmt::format("is not JSON at column {}: {}", position, reason.substr(0, reason.find("; last"))),
        "write one object a line, with keys and text in double quotes, and save it as UTF-8");
  }

 private:
  Value& next() {
    if (open_.empty()) return root_;
    if (auto* list = open_.back()->as<Value::List>()) return list->emplace_back();
    return open_.back()->as<Value::Table>()->back().value;
  }

  template <class T>
  bool add(T data) {
    next() = {std::move(data), origin_};
    return true;
  }

  template <class T>
  bool open(T empty) {
    constexpr std::size_t max_depth = 16;
    if (open_.size() == max_depth) {
      throw InputError(origin_, "is nested too deeply", fmt::format("the limit is {} levels", max_depth));
    }
    open_.push_back(&(next() = {std::move(empty), origin_}));
    return true;
  }

  const std::string& origin_;
  Value root_;
  std::vector<Value*> open_;
};

}  // namespace

Value parse_json(std::string_view text, const std::string& origin) {
  // The parser would take it for the end of the text, and ignore the rest.
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    throw InputError(origin, fmt::format("is not JSON at column {}: a zero byte", zero + 1),
                     "save it as UTF-8");
  }
  const detail::StandardFloatMode float_mode;
  Builder builder(origin);
  Json::sax_parse(text, &builder);
  return builder.take();
}

std::string to_json(const Value& value) {
  std::string parts;
  if (const auto* list = value.as<Value::List>()) {
    for (const Value& element : *list) parts += (parts.empty() ? "" : ",") + to_json(element);
    return '[' + parts + ']';
  }
  if (const auto* table = value.as<Value::Table>()) {
    for (const auto& [key, element] : *table)
      parts += (parts.empty() ? "" : ",") + in_quotes(key) + ':' + to_json(element);
    return '{' + parts + '}';
  }
  const auto* number = value.as<double>();
  return number != nullptr ? Json(*number).dump() : to_text(value);
}

std::string in_quotes(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

JsonWriter& JsonWriter::key(std::string_view name) {
  put(fmt::format("\"{}\": ", name));
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::value(float number) {
  return std::isfinite(number) ? put(fmt::format("{}", number)) : value(nullptr);
}
JsonWriter& JsonWriter::value(double number) {
  return std::isfinite(number) ? put(fmt::format("{}", number)) : value(nullptr);
}

JsonWriter& JsonWriter::value(Vec2 point) {
  return array([&] { value(point.x).value(point.y); });
}

JsonWriter& JsonWriter::put(std::string_view text) {
  constexpr std::size_t flush_size = 65536;
  if (pending_.size() >= flush_size) flush();
  if (needs_comma_) pending_ += ", ";
  pending_ += text;
  needs_comma_ = true;
  return *this;
}

void JsonWriter::open(char bracket) {
  put({&bracket, 1});
  needs_comma_ = false;
  ++depth_;
}

JsonWriter& JsonWriter::close(char bracket) {
  pending_ += bracket;
  needs_comma_ = --depth_ > 0;
  if (depth_ == 0) {
    pending_ += '\n';
    flush();
  }
  return *this;
}

void JsonWriter::flush() {
  sink_(pending_);
  pending_.clear();
}

}  // namespace muster
