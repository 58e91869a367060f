// A glTF file's JSON, with the type of every value checked.
#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace muster::gltf {

/// What is wrong with the file. `read_gltf` adds its name.
class FormatError : public std::runtime_error {
 public:
  explicit FormatError(const std::string& problem,
                       const char* advice = "mend the file, or export it again as glTF 2.0")
      : std::runtime_error(problem), remedy(advice) {}

  const char* remedy;
};

[[noreturn]] void fail_over_limit(std::size_t limit, std::string_view things);

/// A value that may be missing, as is everything inside a missing one. It is valid as long as its JsonTree.
class Json {
 public:
  Json(const nlohmann::json* value, std::string_view key) : value_(value), key_(key) {}

  explicit operator bool() const { return value_ != nullptr; }

  /// The key must outlive the result.
  Json operator[](std::string_view key) const;
  Json extension(std::string_view name) const { return (*this)["extensions"][name]; }

  /// Of a list.
  std::size_t size() const;
  Json operator[](std::size_t index) const;

  double number(double otherwise) const;
  bool flag() const;
  std::string_view text() const;

  /// A number from 0 up, which may be written as 36.0.
  std::size_t whole() const;
  std::size_t whole(std::size_t otherwise) const { return *this ? whole() : otherwise; }

  /// The place in a list of `count` that this refers to. `kind` is what the list holds.
  std::size_t index(std::size_t count, std::string_view kind) const;

  /// A list of as many numbers as the vector has.
  template <class Vector>
  Vector numbers(Vector otherwise) const {
    read_numbers({&otherwise[0], static_cast<std::size_t>(Vector::length())});
    return otherwise;
  }

  /// Leaves them as they are if it is missing.
  void read_numbers(std::span<double> numbers) const;

 private:
  [[noreturn]] void fail(std::string_view expected) const;

  const nlohmann::json* value_;
  std::string_view key_;
};

class JsonTree {
 public:
  explicit JsonTree(std::string_view text);
  ~JsonTree();

  Json root() const { return {root_.get(), "the file"}; }

 private:
  std::unique_ptr<nlohmann::json> root_;
};

/// For a name or a message that goes into an error.
std::string one_line(std::string_view text);

}  // namespace muster::gltf
