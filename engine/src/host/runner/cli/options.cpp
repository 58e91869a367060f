// Every option of the command line: its name, its help, and what it cannot go with. To add one, declare it in
// one of the `declare_` functions below, and give it a member in `Options`.
#include "host/runner/cli/options.hpp"

#include <fmt/core.h>

#include "muster/core/text.hpp"
#include "muster/net/link.hpp"
#include "muster/schedule/executors.hpp"

#include "host/runner/cli/program_arguments.hpp"
#include "network/net/messages.hpp"

namespace muster::running {
namespace {

std::string help_footer(const Program& program) {
  std::string text = "Scenes:\n";
  for (const SceneEntry& entry : program.scenes)
    text += fmt::format("  {:<10}{}\n", entry.name, entry.summary);
  text += fmt::format("\n{} replay FILE plays a replay, and checks its hashes.\n", program.name);
  if (!program.tools.empty()) text += "\nTools, each with its own --help:\n";
  for (const Tool& tool : program.tools) text += fmt::format("  {:<12}  {}\n", tool.name, tool.summary);
  return text;
}

class OptionsReader : ProgramArguments {
 public:
  OptionsReader(const Program& program, std::span<const char* const> arguments)
      : ProgramArguments(program.name, help_footer(program), arguments), program_(&program) {
    options_.threads = available_cores();
    text("SCENE", "",
         program.launcher ? "What to play. Without one, the launcher opens."
                          : "What to play. Default: the first.",
         scene_);
    text("FILE", "", "After `replay`: what to play.", file_);
    flag("--version", "Print the version, and exit.", version_);
    declare_settings();
    declare_running();
    declare_output();
    declare_history();
    declare_network();
    for (const SceneEntry& entry : program.scenes) declare_scene_options(entry);
  }

  Options read() {
    options_.help_or_version = parse_or_help();
    if (version_) options_.help_or_version = fmt::format("{} {}\n", program_->name, program_->version);
    if (!options_.help_or_version.empty()) return options_;

    refuse_extras();
    choose_meeting();
    choose_setup();
    for (const auto& [name, owner] : scene_options_given_) {
      if (owner != options_.setup.entry)
        throw InputError(name, "is only for the scene " + owner->name, "name that scene, or leave it out");
    }
    options_.size = size_.value_or(options_.setup.entry->size);
    if (options_.render && !options_.headless) {
      throw InputError("--render", "is for runs without a window", "add --headless, or leave it out");
    }
    if (options_.check_determinism) {
      refuse_beside("--check-determinism",
                    {"--render", "--dump", "--screenshot", "--save", "--record", "--trace"},
                    "check in a run of its own");
    }
    if (!options_.record)
      refuse_given({"--check-every"}, "is for a recording", "add --record FILE, or leave it out");
    return options_;
  }

 private:
  using Text = const std::string&;

  // ---- The options, in the order of the help

  void declare_settings() {
    SettingSources& sources = options_.setup.settings;
    text("--preset", "NAME", "A built-in set of settings, over the scene's defaults.", sources.preset);
    text("--config", "FILE", "Settings in TOML, over those.", sources.config_file);
    repeated("--set", "KEY=VALUE", "One setting, over all the rest. It can be repeated.",
             [&](Text assignment) { sources.assignments.push_back(assignment); });
    flag("--print-config", "Print the settings in force as TOML, and exit.", options_.print_config);
    flag("--print-reference", "Print the scene's settings and commands, and exit.", options_.print_reference);
  }

  void declare_running() {
    number("--seed", "N", "Default: 1 when headless, random in a window.", options_.seed, 0, UINT64_MAX);
    number("--threads", "N", "Exactly this many workers. Default: one for each core.", options_.threads, 1,
           most_threads);
    optional("--simd", "NAME", "auto, scalar, or one that this processor has: avx2, avx512, neon, wasm.",
             [this](Text name) { options_.simd = read_simd(name); });
    flag("--headless", "Open no window, and run as fast as possible.", options_.headless);
    number("--ticks", "N", "Stop after this many. Default when headless: 600.", options_.ticks, 0, INT64_MAX);
    text("--script", "FILE", "Commands to play, as JSON Lines.", options_.script);
  }

  void declare_output() {
    flag("--render", "With --headless: draw a frame after every tick, and time it.", options_.render);
    optional("--size", "WxH", "Of the window or the picture.",
             [this](Text size) { size_ = read_size(size); });
    optional("--detail", "LEVEL", "auto (by the frame time), low, medium or full.", [this](Text name) {
      options_.detail = static_cast<Detail>(choose("--detail", name, {"auto", "low", "medium", "full"}));
    });
    output_file("--dump", "Write the scene's state as JSON after the last tick.", options_.dump);
    output_file("--screenshot", "Write the last frame as PNG.", options_.screenshot);
    output_file("--trace", "Write when each system ran, as JSON that Perfetto opens.", options_.trace);
    flag("--json", "Print the summary as one JSON object.", options_.json);
  }

  void declare_history() {
    text("--load", "FILE", "Go on from a save, which has its own scene and settings.", load_);
    output_file("--save", "Write a save after the last tick.", options_.save);
    output_file("--record", "Write a replay.", options_.record);
    number("--check-every", "N", "With --record: the ticks between hashes. Default: 60, the most.",
           options_.check_every, 1, ticks_between_checks);
    number("--from", "TICK", "With `replay`: start there, by way of the nearest keyframe.", options_.from, 0,
           INT64_MAX);
    flag("--check-determinism",
         "Run twice without a window, in different ways, and name the first difference.",
         options_.check_determinism);
  }

  void declare_network() {
    optional("--host", "[ADDRESS:]PORT", "Host a network game. Port 0 takes any that is free.",
             [this](Text address) {
               net::listening_address(address, "--host");
               options_.meeting = {Meeting::Role::host, address};
             });
    optional("--join", "ADDRESS:PORT", "Join one. The host's settings rule.", [this](Text address) {
      net::host_address(address, "--join");
      options_.meeting = {Meeting::Role::guest, address};
    });
    text("--password", "TEXT",
         "What a host asks for, and a guest gives; or its join code. Default: $MUSTER_PASSWORD.",
         peer_.password);
    flag("--open", "With --host: let anyone in, without a password or a join code.", peer_.open);
    flag("--listed", "With --host: list the game on the local network.", peer_.listed);
    optional("--name", "TEXT", "What the others call you.", [this](Text name) {
      net::check_name(name, "--name");
      peer_.name = name;
    });
    number("--seat", "N", "Be this player, if nobody else is or has been.", peer_.seat, 0, most_seats - 1);
    flag("--spectate", "Watch, and take no seat.", peer_.spectate);
    flag("--real-time", "With --headless: keep the network game to the clock.", peer_.real_time);
  }

  void declare_scene_options(const SceneEntry& entry) {
    for (const FileOption& option : entry.file_options) {
      optional(option.flag, "FILE", entry.name + ": " + option.help, [&](Text path) {
        scene_options_given_.emplace_back(option.flag, &entry);
        options_.setup.settings.assignments.push_back(option.key + '=' + in_quotes(path));
      });
    }
    for (const Listing& listing : entry.listings) {
      flag_with_action(listing.flag, entry.name + ": " + listing.help, [&] {
        scene_options_given_.emplace_back(listing.flag, &entry);
        options_.listing = &listing;
      });
    }
  }

  // ---- Declaring an option that stores its value in `member`

  template <class Member>
  void text(Text name, Text kind, Text help, Member& member) {
    optional(name, kind, help, [&](Text value) { member = value; });
  }

  void output_file(Text name, Text help, std::optional<std::string>& member) {
    optional(name, "FILE", help, [name, &member](Text path) { member = output_path(name, path); });
  }

  template <class Member>
  void number(Text name, Text kind, Text help, Member& member, std::uint64_t low, std::uint64_t high) {
    optional(name, kind, help,
             [=, &member](Text value) { member = static_cast<Member>(whole(name, value, low, high)); });
  }

  // ---- Which options go together

  void refuse_extras() const {
    std::vector<std::string> extras = leftovers();
    if (file_ && (!replaying() || file_->starts_with('-'))) extras.insert(extras.begin(), *file_);
    if (scene_ && scene_->starts_with('-')) extras.insert(extras.begin(), *scene_);
    if (extras.empty()) return;
    refuse_unknown_options(extras);  // first, since such an option's value is left over too
    throw InputError(extras.front(), "is one argument too many",
                     "name one scene, and give settings as --set KEY=VALUE");
  }

  bool replaying() const { return scene_ && lower_case(*scene_) == "replay"; }

  void refuse_given(std::initializer_list<std::string> names, std::string_view problem,
                    std::string_view remedy) const {
    for (const std::string& name : names) {
      if (given(name)) throw InputError(name, problem, remedy);
    }
  }

  void refuse_beside(std::string_view other, std::initializer_list<std::string> names,
                     std::string_view remedy) const {
    refuse_given(names, fmt::format("cannot go with {}", other), remedy);
  }

  void choose_meeting() {
    if (!options_.meeting) {
      return refuse_given(
          {"--password", "--open", "--listed", "--name", "--seat", "--spectate", "--real-time"},
          "is for a network game", "add --host or --join, or leave it out");
    }
    constexpr std::string_view remedy = "leave one of them out";
    if (given("--host")) refuse_beside("--host", {"--join", "--check-determinism"}, remedy);
    if (options_.joins())
      refuse_beside("--join", {"--load", "--open", "--listed", "--check-determinism"}, remedy);
    if (peer_.open) refuse_beside("--open", {"--password"}, remedy);
    if (peer_.spectate) refuse_beside("--spectate", {"--seat"}, remedy);
    options_.meeting->self = peer_;
  }

  void choose_setup() {
    if (!replaying()) refuse_given({"--from"}, "is for replays", "leave it out");
    if (!replaying() && !load_) {
      if (scene_ && (scene_->ends_with(".replay") || scene_->ends_with(".save"))) {
        throw InputError(*scene_, "is not a scene",
                         "play a replay with `replay FILE`, or open a save with --load FILE");
      }
      options_.setup.entry = scene_ ? &find_scene(*program_, *scene_) : &default_scene();
      return;
    }

    const std::string_view way = replaying() ? "a replay" : "--load";
    constexpr std::string_view remedy = "leave it out, since the file has its own settings and seed";
    refuse_beside(way, {"--preset", "--config", "--seed"}, remedy);
    for (const auto& [name, owner] : scene_options_given_) refuse_beside(way, {name}, remedy);
    if (replaying()) {
      refuse_beside(way, {"--load", "--script", "--record", "--check-determinism", "--host", "--join"},
                    "make a save of the replay with --save, and go on from that");
      if (!file_) throw InputError("replay", "needs a file", "give one that --record wrote");
      return setup_from_file(*file_, FileKind::replay);
    }
    const SceneEntry* named = scene_ ? &find_scene(*program_, *scene_) : nullptr;
    setup_from_file(*load_, FileKind::save);
    if (named != nullptr && named != options_.setup.entry) {
      throw InputError(*load_,
                       fmt::format("is a save of {}, not of {}", options_.setup.entry->name, named->name),
                       "name that scene, or none");
    }
  }

  void setup_from_file(const std::string& path, FileKind kind) {
    const std::vector<std::string> typed = std::move(options_.setup.settings.assignments);
    GameSetup& setup = options_.setup = running::setup_from_file(*program_, path, kind);
    setup.settings.assignments = view_assignments_among(typed, *setup.entry);
    if (setup.settings.assignments == typed) return;
    throw InputError("--set",
                     fmt::format("cannot go with {}", kind == FileKind::save ? "--load" : "a replay"),
                     fmt::format("the file has its own settings, so set only {}.KEY",
                                 setup.entry->make_scene()->view_table()));
  }

  const SceneEntry& default_scene() const {
    if (!program_->launcher) return program_->scenes.front();
    for (const char* name :
         {"--preset", "--config", "--set", "--print-config", "--print-reference", "--headless", "--script",
          "--dump", "--save", "--check-determinism", "--host", "--join"}) {
      if (!given(name)) continue;
      throw InputError(
          name, "needs a scene",
          fmt::format("name one, as in: {} {} {}", program_->name, program_->scenes.front().name, name));
    }
    return *program_->launcher;
  }

  const Program* program_;
  Options options_;
  std::optional<std::string> scene_;
  std::optional<std::string> file_;
  std::optional<std::string> load_;
  std::optional<PixelSize> size_;
  std::vector<std::pair<std::string, const SceneEntry*>> scene_options_given_;
  PeerOptions peer_;
  bool version_ = false;
};

}  // namespace

Options parse_options(const Program& program, std::span<const char* const> arguments) {
  return OptionsReader(program, arguments).read();
}

}  // namespace muster::running
