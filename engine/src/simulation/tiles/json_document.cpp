// Translates Tiled's JSON into the TMX tree that means the same, so that one reader serves both formats. It
// does so while parsing, so a layer's tile numbers never become a tree.
#include <deque>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "muster/core/error.hpp"
#include "muster/tiles/reader.hpp"

#include "simulation/tiles/document.hpp"

namespace muster::tiles::reading {
namespace {

struct JsonListName {
  std::string_view key;
  const char* wrapper;  // null if the items go straight into their owner
  const char* item;
};

constexpr std::array list_spellings{
    JsonListName{"layers", nullptr, "layer"},        JsonListName{"tilesets", nullptr, "tileset"},
    JsonListName{"objects", nullptr, "object"},      JsonListName{"tiles", nullptr, "tile"},
    JsonListName{"chunks", "data", "chunk"},         JsonListName{"properties", "properties", "property"},
    JsonListName{"animation", "animation", "frame"}, JsonListName{"polygon", "polygon", "point"},
    JsonListName{"polyline", "polyline", "point"},   JsonListName{"value", nullptr, "item"},
};

void hand_over(pugi::xml_node from, const char* name, pugi::xml_node to, const char* new_name) {
  if (const pugi::xml_attribute given = from.attribute(name)) to.append_copy(given).set_name(new_name);
}

void respell(pugi::xml_node node) {
  if (*node.attribute("image").value() != '\0') {
    const pugi::xml_node image = node.append_child("image");
    hand_over(node, "image", image, "source");
    hand_over(node, "transparentcolor", image, "trans");
  }
  if (std::string_view(node.name()) != "layer") return;

  const pugi::xml_attribute type = node.attribute("type");
  if (!type.empty() && std::string_view(type.value()) != "tilelayer") node.set_name(type.value());
  if (pugi::xml_node data = node.child("data")) {
    hand_over(node, "encoding", data, "encoding");
    hand_over(node, "compression", data, "compression");
    if (data.attribute("encoding").empty()) data.append_attribute("encoding") = "csv";
  }
}

/// The parser takes longer over base64 than all the rest of reading does. So long strings of plain ASCII are
/// taken out of the text first. Each leaves "" and spaces, which keeps the places in error messages right.
class LongStrings {
 public:
  explicit LongStrings(std::string& text) {
    constexpr std::size_t shortest = 256;
    std::size_t number = 0;
    for (std::size_t start = text.find('"'); start != std::string::npos; ++number) {
      bool plain = true;
      std::size_t end = ++start;
      for (; end < text.size() && text[end] != '"'; ++end) {
        plain = plain && text[end] >= ' ' && text[end] <= '~';
        if (text[end] != '\\') continue;
        ++end;
        plain = plain && text[end] == '/';
      }
      if (end >= text.size()) return;
      if (plain && end - start >= shortest) {
        std::erase(taken_.emplace_back(number, text.substr(start, end - start)).second, '\\');
        text[start] = '"';
        std::fill_n(&text[start + 1], end - start, ' ');
      }
      start = text.find('"', end + 1);
    }
  }

  /// To be called with every key and string that is parsed, in their order.
  std::string restored(const std::string& parsed) {
    const std::size_t number = seen_++;
    if (taken_.empty() || taken_.front().first != number) return parsed;
    std::string text = std::move(taken_.front().second);
    taken_.pop_front();
    return text;
  }

 private:
  std::deque<std::pair<std::size_t, std::string>> taken_;  // with their numbers among all strings
  std::size_t seen_ = 0;
};

class JsonTranslator final : public nlohmann::json_sax<nlohmann::json> {
 public:
  JsonTranslator(std::string file, LongStrings strings, pugi::xml_node root, FunctionRef<void()> count)
      : file_(std::move(file)), strings_(std::move(strings)), root_(root), count_(count) {}

  bool null() override { return in_numbers() ? scalar("null") : true; }
  bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return scalar(fmt::format_int(value).c_str()); }
  bool number_unsigned(number_unsigned_t value) override { return scalar(fmt::format_int(value).c_str()); }
  bool number_float(number_float_t value, const string_t& /*written*/) override {
    return scalar(fmt::to_string(value).c_str());
  }
  bool string(string_t& value) override { return scalar(strings_.restored(value).c_str()); }
  bool binary(binary_t& /*value*/) override { return true; }

  bool key(string_t& name) override {
    key_ = strings_.restored(name);
    return true;
  }

  bool start_object(std::size_t /*size*/) override { return open(object_level()); }
  bool start_array(std::size_t /*size*/) override { return open(array_level()); }

  bool end_object() override {
    if (levels_.back().role == Role::element) respell(levels_.back().node);
    levels_.pop_back();
    return true;
  }

  bool end_array() override {
    if (in_numbers()) set_data(levels_.back().node, std::exchange(numbers_, {}).c_str());
    levels_.pop_back();
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view reason = error.what();
    reason = reason.substr(reason.find("] ") + 2);
    throw InputError(
        file_, fmt::format("the JSON is cut off or broken ({:.200})", reason.substr(0, reason.find(';'))),
        save_again);
  }

 private:
  // The last three are how files older than Tiled 1.2 list properties and tiles: as tables, by name or id.
  // The members of a class are named values too.
  enum class Role { skipped, element, list, numbers, named_values, tiles_by_id, values_by_id };

  struct Level {
    Role role = Role::skipped;
    pugi::xml_node node = {};
    const char* item = nullptr;
  };

  bool in_numbers() const { return levels_.back().role == Role::numbers; }

  bool open(Level level) {
    if (levels_.size() > 2 * limits::nesting + 8) {
      throw InputError(file_, "is nested too deeply", fmt::format("groups can be {} deep", limits::nesting));
    }
    count_();
    levels_.push_back(level);
    return true;
  }

  Level object_level() {
    if (levels_.empty()) return {Role::element, root_};
    Level& outer = levels_.back();
    if (outer.role == Role::list) return {Role::element, outer.node.append_child(outer.item)};
    if (outer.role == Role::tiles_by_id || outer.role == Role::values_by_id) {
      pugi::xml_node tile = outer.node.append_child("tile");
      tile.append_attribute("id") = key_.c_str();
      if (outer.role == Role::tiles_by_id) return {Role::element, tile};
      return {Role::named_values, tile.append_child("properties")};
    }
    if (outer.role == Role::named_values)
      return {Role::named_values, add_property(outer).append_child("properties")};
    if (outer.role != Role::element) return {};
    if (key_ == "properties" || key_ == "value")
      return {Role::named_values, outer.node.append_child("properties")};
    if (key_ == "tiles") return {Role::tiles_by_id, outer.node};
    if (key_ == "tileproperties") return {Role::values_by_id, outer.node};
    return {Role::element, outer.node.append_child(key_.c_str())};
  }

  Level array_level() {
    Level& outer = levels_.back();
    if (outer.role == Role::named_values) {
      pugi::xml_node list = add_property(outer);
      list.append_attribute("type") = "list";
      return {Role::list, list, "item"};
    }
    if (outer.role != Role::element) return {};
    if (key_ == "data") return {Role::numbers, outer.node};
    const auto list = std::ranges::find(list_spellings, key_, &JsonListName::key);
    if (list == list_spellings.end()) return {};
    return {Role::list, list->wrapper != nullptr ? outer.node.append_child(list->wrapper) : outer.node,
            list->item};
  }

  pugi::xml_node add_property(Level& owner) const {
    pugi::xml_node property = owner.node.append_child("property");
    property.append_attribute("name") = key_.c_str();
    return property;
  }

  static void set_data(pugi::xml_node owner, const char* text) {
    (std::string_view(owner.name()) == "chunk" ? owner : owner.append_child("data")).text() = text;
  }

  bool scalar(const char* text) {
    Level& level = levels_.back();
    if (level.role == Role::numbers) {
      numbers_.append(text).push_back(',');
    } else if (level.role == Role::named_values) {
      count_();
      add_property(level).append_attribute("value") = text;
    } else if (level.role == Role::element) {
      count_();
      if (key_ == "data") {
        set_data(level.node, text);
      } else {
        level.node.append_attribute(key_.c_str()) = text;
      }
    }
    return true;
  }

  std::string file_;
  LongStrings strings_;
  pugi::xml_node root_;
  FunctionRef<void()> count_;
  std::vector<Level> levels_;
  std::string key_;
  std::string numbers_;
};

}  // namespace

void translate_json(std::string text, const std::string& file, const char* kind, pugi::xml_node tree,
                    FunctionRef<void()> count) {
  pugi::xml_node root = tree.append_child(kind);
  JsonTranslator translator(file, LongStrings(text), root, count);
  nlohmann::json::sax_parse(text, &translator);
  if (const pugi::xml_attribute type = root.attribute("type")) root.set_name(type.value());
}

}  // namespace muster::tiles::reading
