// A group of settings that is written once: as a struct, as keys of the settings file, and as a singleton.
#pragma once

#include <tuple>

#include "muster/scene/scene.hpp"

/// Defines the struct `Type`, with a member for each `(type, name, default, rule, help)`. Its keys are
/// `table.name`, or just `name` if `table` is empty. It is also a singleton, and has a `describe(Form&,
/// Type&)`.
///
///     MUSTER_SETTINGS(Wind, "wind",
///                     (float, speed, 4, Number{0, 100}, "Metres a second."),
///                     (bool, gusts, false, Flag{}, "Whether it varies."));
#define MUSTER_SETTINGS(Type, table, ...)                                                         \
  struct Type {                                                                                   \
    static constexpr const char* settings_table = table;                                          \
    MUSTER_DETAIL_EACH(MUSTER_DETAIL_SETTING_MEMBER, __VA_ARGS__)                                 \
  };                                                                                              \
  [[maybe_unused]] inline void describe(::muster::Form& form, Type& settings){MUSTER_DETAIL_EACH( \
      MUSTER_DETAIL_SETTING_FIELD,                                                                \
      __VA_ARGS__)} MUSTER_DETAIL_SINGLETON(Type MUSTER_DETAIL_EACH(MUSTER_DETAIL_SETTING_NAME,   \
                                                                    __VA_ARGS__))

#define MUSTER_DETAIL_SINGLETON(...) MUSTER_SINGLETON(__VA_ARGS__)
#define MUSTER_DETAIL_EACH(apply, ...) MUSTER_DETAIL_RESCAN(MUSTER_DETAIL_EACH_FROM(apply, __VA_ARGS__))
#define MUSTER_DETAIL_EACH_NEXT() MUSTER_DETAIL_EACH_FROM
#define MUSTER_DETAIL_EACH_FROM(apply, first, ...) \
  apply first __VA_OPT__(MUSTER_DETAIL_EACH_NEXT MUSTER_DETAIL_CALL(apply, __VA_ARGS__))
// Braces do not hide commas from the preprocessor, so functions take the default, the rule and the help
// apart.
#define MUSTER_DETAIL_SETTING_MEMBER(type, name, ...) \
  type name = ::muster::detail::default_of<type>(__VA_ARGS__);
#define MUSTER_DETAIL_SETTING_FIELD(type, name, ...) \
  ::muster::detail::declare_setting(form, settings.settings_table, #name, settings.name, __VA_ARGS__);
#define MUSTER_DETAIL_SETTING_NAME(type, name, ...) , name

namespace muster {
namespace detail {

template <class T, class Rule>
constexpr T default_of(std::type_identity_t<T> fallback, const Rule& /*rule*/, std::string_view /*help*/) {
  return fallback;
}

template <class T, class Rule>
void declare_setting(Form& form, std::string_view table, std::string_view name, T& member,
                     const std::type_identity_t<T>& /*fallback*/, const Rule& rule, std::string_view help) {
  form.field(std::string(table).append(table.empty() ? "" : ".").append(name), member, rule, help);
}

}  // namespace detail

/// A scene with groups of settings from MUSTER_SETTINGS. Each is in the world before `populate`, so systems
/// take it as `Read<Group>`, and the inspector can change it within its rules. A group in the view's table
/// stays out.
template <class... Group>
class SceneWith : public Scene {
 public:
  /// A group as it was configured.
  template <class Chosen = std::tuple_element_t<0, std::tuple<Group...>>>
  const Chosen& settings() const {
    return std::get<Chosen>(groups_);
  }

 private:
  void declare_groups(Form& form) final { (describe(form, std::get<Group>(groups_)), ...); }

  void add_missing_groups(World& world) const final {
    const auto add = [&]<class One>(const One& group) {
      if (is_state<One>() && world.find_singleton<One>() == nullptr) world.set_singleton(group);
    };
    (add(settings<Group>()), ...);
  }

  void check_groups(const World& world) const final {
    const auto read_back = [&]<class One>(One copy) {
      if (is_state<One>()) Described<One>::read({Described<One>::write(world.singleton<One>()), ""}, copy);
    };
    (read_back(settings<Group>()), ...);
  }

  template <class One>
  bool is_state() const {
    const std::string_view table = One::settings_table;
    return table.substr(0, table.find('.')) != view_table();
  }

  std::tuple<Group...> groups_;
};

}  // namespace muster
