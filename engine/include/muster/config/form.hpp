// Settings, and the fields of commands. Each is declared once, with its default, its rule and its help.
// Reading, checking, printing and the reference page all follow from that.
#pragma once

#include <optional>

#include "muster/config/json.hpp"
#include "muster/core/detail/float_rules.hpp"
#include "muster/core/math.hpp"

namespace muster {

/// Where a value belongs, for messages.
struct Place {
  const Value& value;
  std::string key;

  [[noreturn]] void refuse(std::string_view problem, std::string_view remedy) const;

  /// Refuses the value as not being what the rule expects.
  [[noreturn]] void expected(std::string_view what) const;

  /// The folder of the settings file that the value came from, which its paths are relative to. Empty if it
  /// came from anywhere else.
  std::string folder() const;
};

/// One row of the table that `--print-reference` writes.
struct FieldReference {
  std::string key;
  std::string fallback;  ///< Empty if there is no default.
  std::string expects;
  std::string help;
};

/// Gives keys, rules and help to members that exist already. The default is what the member held before.
///
///     void describe(Form& form, Wind& wind) {
///       form.field("wind.speed", wind.speed, Number{0, 100}, "Metres a second.");
///     }
class Form {
 public:
  /// Reads `place`, a table, into what `fill` declares. Throws InputError for a bad value or an unknown key.
  template <class Fill>
  static void read(const Place& place, Fill fill) {
    const detail::StandardFloatMode float_mode;
    Form survey(Mode::survey);
    fill(survey);
    survey.refuse_unknown(place);
    Form reader(Mode::read, &place);
    fill(reader);
  }

  /// The values of what `fill` declares, as a table.
  template <class Fill>
  static Value write(Fill fill) {
    const detail::StandardFloatMode float_mode;
    Form writer(Mode::write);
    fill(writer);
    return std::move(writer.written_);
  }

  template <class Fill>
  static std::vector<FieldReference> reference(Fill fill) {
    Form lister(Mode::reference);
    fill(lister);
    return std::move(lister.fields_);
  }

  /// `key` is in lower case, and may be dotted.
  template <class T, class Rule>
  void field(std::string_view key, T& member, const Rule& rule, std::string_view help) {
    declare(key, member, rule, help, false);
  }

  /// A field without a default.
  template <class T, class Rule>
  void required(std::string_view key, T& member, const Rule& rule, std::string_view help) {
    declare(key, member, rule, help, true);
  }

  /// For a rule that spans fields. It goes after them, and blames `key`.
  void check(bool holds, std::string_view key, std::string_view problem, std::string_view remedy) const;

 private:
  enum class Mode { survey, read, write, reference };

  explicit Form(Mode mode, const Place* source = nullptr) : mode_(mode), source_(source) {}

  template <class T, class Rule>
  void declare(std::string_view key, T& member, const Rule& rule, std::string_view help, bool needed) {
    switch (mode_) {
      case Mode::survey: keys_.emplace_back(key); break;
      case Mode::write: put(key, rule.write(member)); break;
      case Mode::read:
        if (const Value* given = find(key)) {
          rule.read(Place{*given, path(key)}, member);
        } else {
          check(!needed, key, "is missing", "give " + rule.expects());
        }
        break;
      case Mode::reference:
        list(key, needed ? Value{} : rule.write(member), rule.expects(), help);
        if constexpr (requires { rule.inner_fields(); }) list_inner(key, rule.inner_fields());
        break;
    }
  }

  const Value* find(std::string_view key) const;
  std::string path(std::string_view key) const;
  void put(std::string_view key, Value value);
  void list(std::string_view key, const Value& fallback, std::string expects, std::string_view help);
  void list_inner(std::string_view key, std::vector<FieldReference> inner);
  void refuse_unknown(const Place& place, const std::string& prefix = "") const;

  Mode mode_;
  const Place* source_;
  std::vector<std::string> keys_;
  Value written_{Value::Table{}};
  std::vector<FieldReference> fields_;
};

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

/// True or false, for a bool.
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
