// A setting or a command's field is declared once, and reading, checking, printing and the reference follow:
//
//     void describe(Form& form, Wind& wind) {
//       form.field("wind.speed", wind.speed, Number{0, 100}, "Metres a second.");
//     }
//
// The default is whatever the member held before. The rules, such as Number, are in rules.hpp.
#pragma once

#include "muster/config/value.hpp"
#include "muster/core/float_mode.hpp"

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

struct FieldReference {
  std::string key;
  std::string fallback;  ///< Empty if there is no default.
  std::string expects;
  std::string help;
};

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

}  // namespace muster
