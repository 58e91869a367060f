// The kinds of value that a Form's fields take. A rule is any type with `read`, `write` and `expects`.
#pragma once

#include <optional>

#include "muster/config/form.hpp"
#include "muster/core/math.hpp"

namespace muster {

/// A finite number in a closed range, for a float or a double.
struct Number {
  double low;
  double high;

  void read(const Place& place, double& member) const;
  void read(const Place& place, float& member) const;
  static Value write(double member) { return {member}; }
  static Value write(float member);
  std::string expects() const;
};

/// A whole number in a closed range, for any integer that can hold the range.
struct Whole {
  std::int64_t low;
  std::int64_t high;

  template <class T>
  void read(const Place& place, T& member) const {
    member = static_cast<T>(checked(place));
  }
  template <class T>
  static Value write(T member) {
    return {static_cast<std::int64_t>(member)};
  }
  std::string expects() const;

 private:
  std::int64_t checked(const Place& place) const;
};

struct Flag {
  static void read(const Place& place, bool& member);
  static Value write(bool member) { return {member}; }
  static std::string expects() { return "true or false"; }
};

/// Text of 1 to `longest` bytes, on one line.
struct Text {
  std::size_t longest = 64;

  void read(const Place& place, std::string& member) const;
  static Value write(const std::string& member) { return {member}; }
  std::string expects() const;
};

/// One of some names, in any letter case. The member, an enum or an integer, holds the name's position.
struct Choice {
  std::vector<std::string> names;

  template <class T>
  void read(const Place& place, T& member) const {
    member = static_cast<T>(position(place));
  }
  template <class T>
  Value write(T member) const {
    const auto position = static_cast<std::size_t>(member);
    if (position < names.size()) return {names[position]};
    return {static_cast<std::int64_t>(member)};  // which `read` refuses
  }
  std::string expects() const;

 private:
  std::size_t position(const Place& place) const;
};

/// Two numbers, for a Vec2.
struct Pair {
  Number each;

  void read(const Place& place, Vec2& member) const;
  static Value write(Vec2 member) { return {Value::List{Number::write(member.x), Number::write(member.y)}}; }
  std::string expects() const;
};

/// The coordinates of two opposite corners, for a Box.
struct Corners {
  Number each;

  void read(const Place& place, Box& member) const;
  static Value write(Box member);
  std::string expects() const;
};

/// "#rrggbb", for a std::uint32_t that holds 0xrrggbb.
struct HexColour {
  static void read(const Place& place, std::uint32_t& member);
  static Value write(std::uint32_t member);
  static std::string expects() { return "a colour such as \"#d9a441\""; }
};

/// For a std::optional, which stays empty unless the key is given.
template <class Rule>
struct Maybe {
  Rule rule;

  template <class T>
  void read(const Place& place, std::optional<T>& member) const {
    rule.read(place, member.emplace());
  }
  template <class T>
  Value write(const std::optional<T>& member) const {
    return member ? rule.write(*member) : Value{};
  }
  std::string expects() const { return rule.expects(); }
};

/// For a struct that has a `describe(Form&, T&)` in its namespace.
template <class T>
struct Described {
  static void read(const Place& place, T& member) {
    Form::read(place, [&](Form& form) { describe(form, member); });
  }
  static Value write(T member) {
    return Form::write([&](Form& form) { describe(form, member); });
  }
  static std::string expects() { return "a table"; }
  static std::vector<FieldReference> fields() {
    return Form::reference([member = T{}](Form& form) mutable { describe(form, member); });
  }
};

/// For a std::vector. Messages number its elements from 0.
template <class Rule>
struct ListOf {
  Rule rule;
  std::size_t fewest;
  std::size_t most;

  template <class T>
  void read(const Place& place, std::vector<T>& member) const {
    const auto* list = place.value.as<Value::List>();
    if (list == nullptr || list->size() < fewest || list->size() > most) place.expected(expects());
    member.assign(list->size(), T{});
    for (std::size_t index = 0; index < list->size(); ++index) {
      rule.read(Place{(*list)[index], place.key + '[' + std::to_string(index) + ']'}, member[index]);
    }
  }
  template <class T>
  Value write(const std::vector<T>& member) const {
    Value::List list;
    list.reserve(member.size());
    for (const T& element : member) list.push_back(rule.write(element));
    return {std::move(list)};
  }
  std::string expects() const {
    return "a list of " + std::to_string(fewest) + " to " + std::to_string(most) + " entries, each " +
           rule.expects();
  }
  std::vector<FieldReference> inner_fields() const requires requires { Rule::fields(); }
  { return Rule::fields(); }
};

template <class Rule>
Maybe(Rule) -> Maybe<Rule>;
template <class Rule>
ListOf(Rule, std::size_t, std::size_t) -> ListOf<Rule>;

}  // namespace muster
