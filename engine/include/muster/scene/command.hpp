// Commands: the one way in which keys, clicks and scripts change a simulation.
#pragma once

#include <any>
#include <functional>

#include "muster/config/form.hpp"
#include "muster/core/random.hpp"
#include "muster/ecs/world.hpp"

namespace muster {

/// Why the rules refused a command, which must then have changed nothing. Empty if it was carried out.
using Refusal = std::optional<std::string>;

/// A command whose fields have been checked.
struct Command {
  std::uint64_t tick = 0;
  std::string_view name;
  std::function<Refusal(World&, Random)> apply;

  /// As a line of a script, with every field, so that it means the same should a default change.
  std::function<std::string()> text;

  bool reads_files = false;
  bool scripted = false;
  std::optional<std::uint32_t> seat = {};  ///< Whose move it is, if it is a player's.
};

/// The longest that a command may be, as a line of a script.
inline constexpr std::size_t max_command_bytes = std::size_t{16} << 20U;

/// A command and its fields, as `--print-reference` lists them.
struct CommandReference {
  std::string_view name;
  std::string help;
  std::vector<FieldReference> fields;
};

/// The commands that a scene understands. Each is a struct with a `static constexpr std::string_view name`.
class CommandTable {
 public:
  /// `declare(Form&, T&)` declares the fields. `apply(World&, const T&, Random)` returns a Refusal.
  template <class T, class Declare, class Apply>
  CommandTable& add(std::string help, const Declare& declare, Apply apply) {
    insert({T::name, std::move(help), T{},
            [declare](Form& form, std::any& fields) { declare(form, std::any_cast<T&>(fields)); },
            [apply = std::move(apply)](World& world, const std::any& fields, Random random) -> Refusal {
              return apply(world, std::any_cast<const T&>(fields), random);
            }});
    return *this;
  }

  /// Marks the command that was added last as depending on more than its fields and the world. Replays and
  /// the timeline then keep the state after it, and never carry it out again.
  CommandTable& reads_files();

  /// Marks a command as a move of the player whose seat that field holds. A network game takes no others.
  template <class T>
  CommandTable& by_seat(std::uint32_t T::*field) {
    kinds_[number_of(T::name)].seat = [field](const std::any& fields) {
      return std::any_cast<const T&>(fields).*field;
    };
    return *this;
  }

  /// Whether a line of a script names a command that is marked `by_seat`. It reads no other field.
  bool is_move(const Value& line) const;

  /// Has `notice` called whenever a world is loaded or restored. Use it where a field's rule depends on the
  /// state, such as a list of ids that can change.
  void when_restored(std::function<void(const World&)> notice) { notices_.push_back(std::move(notice)); }
  void tell_restored(const World& world) const;

  /// Reads a table with "tick", "do" and the command's fields. Throws InputError. The table must outlive the
  /// result.
  Command read(const Value& line) const;

  /// Reads a command from a save or a replay, which the game accepted once. Meanwhile `rereading` is true,
  /// and a rule that depends on earlier commands must accept the value, since a recording may lack those
  /// commands.
  Command reread(const Value& line) const;
  bool rereading() const { return rereading_; }

  /// Writes the command out and reads it back, so that it passes the same checks as a line of a script.
  template <class T>
  Command make(std::uint64_t tick, const T& fields) const {
    return make_erased(tick, T::name, fields);
  }

  std::vector<CommandReference> reference() const;

 private:
  struct Kind {
    std::string_view name;
    std::string help;
    std::any defaults;
    std::function<void(Form&, std::any&)> declare;
    std::function<Refusal(World&, const std::any&, Random)> apply;
    bool reads_files = false;
    std::function<std::uint32_t(const std::any&)> seat = {};
  };

  void insert(Kind kind);
  std::size_t number_of(std::string_view name) const;
  std::size_t number_in(const Value& line) const;
  void declare_head(Form& form, std::uint64_t& tick, std::size_t& kind) const;
  Value write(std::uint64_t tick, std::size_t kind, std::any fields) const;
  Command make_erased(std::uint64_t tick, std::string_view name, std::any fields) const;

  std::vector<Kind> kinds_;
  Choice names_;
  std::vector<std::function<void(const World&)>> notices_;
  mutable bool rereading_ = false;
};

}  // namespace muster
