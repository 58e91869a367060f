#include "simulation/scene/edit_command.hpp"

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

}  // namespace

void add_edit_command(CommandTable& table, const Scene& scene) {
  table.add<EditField>(
      "Sets one number of one entity.",
      [](Form& form, EditField& command) {
        constexpr std::size_t longest_name = 256;
        FieldEdit& edit = command.edit;
        form.required("entity", edit.entity.index, Whole{0, UINT32_MAX}, "Its handle's index.");
        form.required("generation", edit.entity.generation, Whole{1, UINT32_MAX}, "Its handle's generation.");
        form.required("component", edit.component, Text{longest_name}, "The component's name.");
        form.required("field", edit.field, Text{longest_name}, "Dotted, such as `at.x`.");
        form.required("value", edit.value, AnyNumber{}, "The new value.");
      },
      [&scene](World& world, const EditField& command, Random /*random*/) {
        return edit_field(world, command.edit, [&]() -> Refusal {
          try {
            return scene.check_edit(world, command.edit.entity);
          } catch (const Misuse& broken_rule) {
            return broken_rule.what();
          }
        });
      });
}

}  // namespace muster
