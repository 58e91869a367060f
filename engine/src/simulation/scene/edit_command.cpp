#include "simulation/scene/edit_command.hpp"

#include "simulation/scene/singleton_edit.hpp"

namespace muster {
namespace {

/// Kept as text, since only the field knows the number's type.
struct AnyNumber {
  static void read(const Place& place, std::string& member) {
    const Value& value = place.value;
    if (value.as<std::string>() != nullptr) return Text{}.read(place, member);
    if (value.as<bool>() == nullptr && value.as<std::int64_t>() == nullptr && value.as<double>() == nullptr)
      place.expected(expects());
    member = to_text(value);
  }
  static Value write(const std::string& member) { return {member}; }
  static std::string expects() { return "a number, true or false"; }
};

constexpr std::size_t longest_edit_name = 256;

}  // namespace

Refusal verdict_of(FunctionRef<Refusal()> check) {
  try {
    return check();
  } catch (const Misuse& broken_rule) {
    return broken_rule.what();
  } catch (const InputError& bad_setting) {
    return bad_setting.what();
  }
}

void add_edit_commands(CommandTable& table, const Scene& scene) {
  table.add<EditField>(
      "Sets one number of one entity.",
      [](Form& form, EditField& command) {
        FieldEdit& edit = command.edit;
        form.required("entity", edit.entity.index, Whole{0, UINT32_MAX}, "Its handle's index.");
        form.required("generation", edit.entity.generation, Whole{1, UINT32_MAX}, "Its handle's generation.");
        form.required("component", edit.component, Text{longest_edit_name}, "The component's name.");
        form.required("field", edit.field, Text{longest_edit_name}, "Dotted, such as `at.x`.");
        form.required("value", edit.value, AnyNumber{}, "The new value.");
      },
      [&scene](World& world, const EditField& command, Random /*random*/) {
        const auto check = [&] { return scene.check_edit(world, command.edit.entity); };
        return edit_field(world, command.edit, [&] { return verdict_of(check); });
      });
  table.add<EditSingleton>(
      "Sets one number of one singleton.",
      [](Form& form, EditSingleton& edit) {
        form.required("singleton", edit.singleton, Text{longest_edit_name}, "The singleton's name.");
        form.required("field", edit.field, Text{longest_edit_name}, "Dotted, such as `players.0.gold`.");
        form.required("value", edit.value, AnyNumber{}, "The new value.");
      },
      [&scene](World& world, const EditSingleton& edit, Random /*random*/) {
        const auto check = [&] {
          scene.check_groups(world);
          return scene.check(world);
        };
        return edit_singleton(world, edit, [&] { return verdict_of(check); });
      });
}

}  // namespace muster
