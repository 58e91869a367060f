// One of Tiled's files as a tree of TMX elements, with checked values.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <vector>

#include <pugixml.hpp>

#include "muster/tiles/map.hpp"

namespace muster::tiles::reading {

inline constexpr double largest_number = 1e8;

/// A limit on how much of something one map may have, with the total so far.
class Quota {
 public:
  Quota(std::int64_t limit, std::string_view unit) : limit_(limit), unit_(unit) {}

  /// Adds to the total. Past the limit it throws InputError, naming `place`.
  void spend(std::int64_t amount, FunctionRef<std::string()> place);

 private:
  std::int64_t limit_;
  std::string_view unit_;
  std::int64_t spent_ = 0;
};

class Document;

/// An XML element. A missing one has no attributes or children. Bad values throw InputError.
class Element {
 public:
  Element(const Document& document, pugi::xml_node node) : document_(&document), node_(node) {}

  explicit operator bool() const { return !node_.empty(); }
  std::string_view name() const { return node_.name(); }
  std::string_view content() const { return node_.text().get(); }
  Element child(const char* name) const { return {*document_, node_.child(name)}; }

  /// Visits the child elements with this name, or all of them.
  void each(std::string_view name, FunctionRef<void(Element)> visit) const;

  bool has(const char* attribute) const { return !node_.attribute(attribute).empty(); }
  std::string_view text(const char* attribute) const { return node_.attribute(attribute).value(); }

  /// Without a fallback, the attribute must be there.
  std::int64_t whole(const char* attribute, std::int64_t low, std::int64_t high,
                     std::optional<std::int64_t> fallback = {}) const;
  int integer(const char* attribute, int low, int high, std::optional<int> fallback = {}) const;
  float number(const char* attribute, float fallback) const;
  Vec2 pair(const char* x, const char* y, Vec2 fallback = {}) const;
  bool flag(const char* attribute, bool fallback) const;
  std::optional<Color> color(const char* attribute) const;

  /// The position of the value among `names`, or 0 if there is none.
  std::size_t choice(const char* attribute, std::initializer_list<std::string_view> names) const;

  /// The file that an attribute names, relative to this one.
  std::filesystem::path path(const char* attribute) const;

  /// Its class, which older versions of Tiled call its type.
  std::string_view type() const { return text(text("class").empty() ? "type" : "class"); }

  /// The file, the line where there is one, and the element.
  std::string place() const;
  [[noreturn]] void fail(std::string_view problem, std::string_view remedy) const;
  void spend(Quota& quota, std::int64_t amount) const;

 private:
  [[noreturn]] void refuse(const char* attribute, std::string_view expected) const;

  const Document* document_;
  pugi::xml_node node_;
};

class Document {
 public:
  /// `kind` is the root that it must have: "map", "tileset" or "template".
  Document(std::filesystem::path path, std::string bytes, const char* kind, Quota& markup);

  Element root() const { return {*this, tree_.document_element()}; }
  const std::filesystem::path& path() const { return path_; }

  /// The file, with the line of this byte if that is known.
  std::string place(std::ptrdiff_t offset) const;

 private:
  std::filesystem::path path_;
  std::string text_;  // empty unless the tree's offsets refer to it
  pugi::xml_document tree_;
};

/// Builds the TMX tree that says the same as a JSON file. `count` is called for each part of it.
void translate_json(std::string text, const std::string& file, const char* kind, pugi::xml_node tree,
                    FunctionRef<void()> count);

/// Empty unless the text, apart from spaces around it, is a finite number.
std::optional<double> parse_number(std::string_view text);

/// In quotes, and cut short enough for a message.
std::string quoted_excerpt(std::string_view text);

/// About the memory that a property takes, apart from its name and its value.
inline constexpr std::int64_t property_bytes = 112;

inline constexpr std::string_view save_again = "save the file again from Tiled";

/// The `count` numbers in `holder`, which is `data` or one of its chunks, still as the file counts tiles.
/// There are none if it is blank.
std::vector<TileRef> decode_cells(Element data, Element holder, std::size_t count);

std::string decode_base64(Element holder);

}  // namespace muster::tiles::reading
