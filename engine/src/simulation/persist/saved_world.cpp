#include "muster/persist/saved_world.hpp"

#include <utility>

#include "muster/ecs/detail/type_registry.hpp"

namespace muster {
namespace {

/// The names under which a type's fields are saved: its own, and those of the engine's wrappers for buffers
/// and change tracking. Each comes with the prefix of the fields' paths.
std::array<std::pair<std::string, std::string>, 4> forms_of(std::string_view type) {
  const auto wrapped = [&](std::string_view wrapper) {
    return std::string(wrapper) + '<' + std::string(type) + '>';
  };
  return {{{std::string(type), ""},
           {wrapped(detail::buffer_tag_name), ""},
           {wrapped(detail::buffers_name), "by_index[].items[]."},
           {wrapped(detail::seen_name), "sights[].values[]."}}};
}

void rename_in(SavedType& saved, std::string_view from, std::string_view to) {
  for (SavedField& field : saved.fields) {
    if (!field.name.starts_with(from)) continue;
    if (field.name.size() == from.size() || field.name.find_first_of(".[#@", from.size()) == from.size())
      field.name.replace(0, from.size(), to);
  }
}

}  // namespace

SavedField* SavedType::find(std::string_view field) {
  return const_cast<SavedField*>(std::as_const(*this).find(field));
}

const SavedField* SavedType::find(std::string_view field) const {
  const auto found = std::ranges::find(fields, field, &SavedField::name);
  return found == fields.end() ? nullptr : &*found;
}

void SavedWorld::each(std::string_view type, FunctionRef<void(SavedType&)> visit) {
  const auto visit_named = [&](std::vector<SavedType>& types) {
    for (SavedType& saved : types) {
      if (saved.name == type) visit(saved);
    }
  };
  for (SavedTable& table : tables) visit_named(table.components);
  visit_named(singletons);
}

void SavedWorld::rename_type(std::string_view from, std::string_view to) {
  const auto old_forms = forms_of(from);
  const auto new_forms = forms_of(to);
  for (std::size_t form = 0; form < old_forms.size(); ++form)
    each(old_forms[form].first, [&](SavedType& saved) { saved.name = new_forms[form].first; });
}

void SavedWorld::drop_type(std::string_view type) {
  const auto forms = forms_of(type);
  const auto named = [&](const SavedType& saved) {
    return std::ranges::any_of(forms, [&](const auto& form) { return form.first == saved.name; });
  };
  for (SavedTable& table : tables) std::erase_if(table.components, named);
  std::erase_if(singletons, named);
}

void SavedWorld::rename_field(std::string_view type, std::string_view from, std::string_view to) {
  for (const auto& form : forms_of(type)) {
    each(form.first, [&](SavedType& saved) {
      rename_in(saved, form.second + std::string(from), form.second + std::string(to));
    });
  }
}

}  // namespace muster
