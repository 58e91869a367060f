#include "host/runner/options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include "muster/core/text.hpp"
#include "muster/net/link.hpp"
#include "muster/schedule/executors.hpp"

#include "host/runner/arguments.hpp"
#include "network/net/messages.hpp"

namespace muster::running {
namespace {

constexpr std::uint64_t largest_side = 16384;

PixelSize read_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) {
    throw InputError("--size", fmt::format("cannot be {}", in_quotes(text)), "give a size such as 1280x720");
  }
  return {static_cast<int>(whole("the width in --size", text.substr(0, cross), 1, largest_side)),
          static_cast<int>(whole("the height in --size", text.substr(cross + 1), 1, largest_side))};
}

/// Collects what the command line gives, as it is parsed.
class Parser {
 public:
  explicit Parser(const Program& program) : program_(&program), app_("", program.name) {
    std::string scenes = "Scenes:\n";
    for (const SceneEntry& entry : program.scenes)
      scenes += fmt::format("  {:<10}{}\n", entry.name, entry.summary);
    scenes += fmt::format("\n{} replay FILE plays a replay, and checks its hashes.\n", program.name);
    if (!program.tools.empty()) scenes += "\nTools, each with its own --help:\n";
    for (const Tool& tool : program.tools) scenes += fmt::format("  {:<10}  {}\n", tool.name, tool.summary);
    app_.footer(scenes)->allow_extras()->get_formatter()->column_width(24);
    options_.threads = available_cores();

    value("SCENE", "",
          program.launcher ? "What to play. Without one, the launcher opens."
                           : "What to play. Default: the first.",
          [this](const std::string& name) { scene_ = name; });
    value("FILE", "", "After `replay`: what to play.", [this](const std::string& path) { file_ = path; });
    flag("--version", version_, "Print the version, and exit.");
    declare_settings();
    declare_running();
    declare_output();
    declare_history();
    declare_network();
    for (const SceneEntry& entry : program.scenes) declare_own_options(entry);
  }

  Options parse(int argument_count, const char* const* arguments) {
    try {
      app_.parse(argument_count, arguments);
    } catch (const CLI::CallForHelp&) {
      options_.answer = app_.help();
    } catch (const CLI::ParseError& error) {
      throw InputError("the command line", error.what(), "see --help");
    }
    if (version_) options_.answer = fmt::format("{} {}\n", program_->name, program_->version);
    if (!options_.answer.empty()) return options_;

    refuse_extras();
    choose_meeting();
    choose_start();
    for (const auto& [name, owner] : own_options_given_) {
      if (owner != options_.start.entry)
        throw InputError(name, "is only for the scene " + owner->name, "name that scene, or leave it out");
    }
    options_.size = size_.value_or(options_.start.entry->size);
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
  CLI::Option* value(const std::string& name, const std::string& kind, const std::string& help,
                     const std::function<void(const std::string&)>& take) {
    names_.push_back(name);
    return app_.add_option_function<std::string>(name, take, help)->type_name(kind);
  }

  void flag(const std::string& name, bool& member, const std::string& help) {
    names_.push_back(name);
    app_.add_flag(name, member, help);
  }

  void declare_settings() {
    SettingSources& settings = options_.start.settings;
    value("--preset", "NAME", "A built-in set of settings, over the scene's defaults.",
          [&](const std::string& name) { settings.preset = name; });
    value("--config", "FILE", "Settings in TOML, over those.",
          [&](const std::string& path) { settings.config_file = path; });
    value("--set", "KEY=VALUE", "One setting, over all the rest. It can be repeated.",
          [](const std::string&) {})
        ->take_last()
        ->each([&](const std::string& assignment) { settings.assignments.push_back(assignment); });
    flag("--print-config", options_.print_config, "Print the settings in force as TOML, and exit.");
    flag("--print-reference", options_.print_reference, "Print the scene's settings and commands, and exit.");
  }

  void declare_running() {
    value("--seed", "N", "Default: 1 when headless, random in a window.",
          [this](const std::string& text) { options_.seed = whole("--seed", text, 0, UINT64_MAX); });
    value("--threads", "N", "Exactly this many workers. Default: one for each core.",
          [this](const std::string& text) {
            options_.threads = static_cast<unsigned>(whole("--threads", text, 1, most_threads));
          });
    value("--simd", "NAME", "auto, scalar, or one that this processor has: avx2, avx512, neon.",
          [this](const std::string& name) { options_.simd = read_simd(name); });
    flag("--headless", options_.headless, "Open no window, and run as fast as possible.");
    value("--ticks", "N", "Stop after this many. Default when headless: 600.",
          [this](const std::string& text) { options_.ticks = whole("--ticks", text, 0, INT64_MAX); });
    value("--script", "FILE", "Commands to play, as JSON Lines.",
          [this](const std::string& path) { options_.script = path; });
  }

  void declare_output() {
    flag("--render", options_.render, "With --headless: draw a frame after every tick, and time it.");
    value("--size", "WxH", "Of the window or the picture.",
          [this](const std::string& text) { size_ = read_size(text); });
    value(
        "--detail", "LEVEL", "auto (by the frame time), low, medium or full.",
        [this](const std::string& name) {
          options_.detail = static_cast<Detail>(choose("--detail", name, {"auto", "low", "medium", "full"}));
        });
    value("--dump", "FILE", "Write the scene's state as JSON after the last tick.",
          [this](const std::string& path) { options_.dump = output_path("--dump", path); });
    value("--screenshot", "FILE", "Write the last frame as PNG.",
          [this](const std::string& path) { options_.screenshot = output_path("--screenshot", path); });
    value("--trace", "FILE", "Write when each system ran, as JSON that Perfetto opens.",
          [this](const std::string& path) { options_.trace = output_path("--trace", path); });
    flag("--json", options_.json, "Print the summary as one JSON object.");
  }

  void declare_history() {
    value("--load", "FILE", "Go on from a save, which has its own scene and settings.",
          [this](const std::string& path) { load_ = path; });
    value("--save", "FILE", "Write a save after the last tick.",
          [this](const std::string& path) { options_.save = output_path("--save", path); });
    value("--record", "FILE", "Write a replay.",
          [this](const std::string& path) { options_.record = output_path("--record", path); });
    value("--check-every", "N", "With --record: the ticks between hashes. Default: 60, the most.",
          [this](const std::string& text) {
            options_.check_every = whole("--check-every", text, 1, ticks_between_checks);
          });
    value("--from", "TICK", "With `replay`: start there, by way of the nearest keyframe.",
          [this](const std::string& text) { options_.from = whole("--from", text, 0, INT64_MAX); });
    flag("--check-determinism", options_.check_determinism,
         "Run twice without a window, in different ways, and name the first difference.");
  }

  void declare_network() {
    value("--host", "[ADDRESS:]PORT", "Host a network game. Port 0 takes any that is free.",
          [this](const std::string& text) {
            net::listening_address(text, "--host");
            options_.meeting = {Meeting::Role::host, text};
          });
    value("--join", "ADDRESS:PORT", "Join one. The host's settings rule.", [this](const std::string& text) {
      net::host_address(text, "--join");
      options_.meeting = {Meeting::Role::guest, text};
    });
    value("--password", "TEXT",
          "What a host asks for, and a guest gives; or its join code. Default: $MUSTER_PASSWORD.",
          [this](const std::string& text) { peer_options_.password = text; });
    flag("--open", peer_options_.open, "With --host: let anyone in, without a password or a join code.");
    value("--name", "TEXT", "What the others call you.", [this](const std::string& text) {
      net::check_name(text, "--name");
      peer_options_.name = text;
    });
    value("--seat", "N", "Be this player, if nobody else is or has been.", [this](const std::string& text) {
      peer_options_.seat = static_cast<std::uint32_t>(whole("--seat", text, 0, most_seats - 1));
    });
    flag("--spectate", peer_options_.spectate, "Watch, and take no seat.");
    flag("--real-time", peer_options_.real_time, "With --headless: keep the network game to the clock.");
  }

  void declare_own_options(const SceneEntry& entry) {
    for (const FileOption& option : entry.file_options) {
      value(option.flag, "FILE", entry.name + ": " + option.help, [&](const std::string& path) {
        own_options_given_.emplace_back(option.flag, &entry);
        options_.start.settings.assignments.push_back(option.key + '=' + in_quotes(path));
      });
    }
    for (const Listing& listing : entry.listings) {
      names_.push_back(listing.flag);
      const auto take = [&] {
        own_options_given_.emplace_back(listing.flag, &entry);
        options_.listing = &listing;
      };
      app_.add_flag_callback(listing.flag, take, entry.name + ": " + listing.help);
    }
  }

  void refuse_extras() const {
    std::vector<std::string> extras = app_.remaining();
    if (file_ && (!replaying() || file_->starts_with('-'))) extras.insert(extras.begin(), *file_);
    if (scene_ && scene_->starts_with('-')) extras.insert(extras.begin(), *scene_);
    if (extras.empty()) return;
    // The value of an unknown option is left over too, and is not the mistake.
    for (const std::string& extra : extras) {
      if (extra.starts_with('-')) throw InputError(extra, "is not an option", suggest(extra, names_));
    }
    throw InputError(extras.front(), "is one argument too many",
                     "name one scene, and give settings as --set KEY=VALUE");
  }

  bool replaying() const { return scene_ && lower_case(*scene_) == "replay"; }

  void refuse_given(std::initializer_list<std::string> names, std::string_view problem,
                    std::string_view remedy) const {
    for (const std::string& name : names) {
      if (app_.count(name) > 0) throw InputError(name, problem, remedy);
    }
  }

  void refuse_beside(std::string_view other, std::initializer_list<std::string> names,
                     std::string_view remedy) const {
    refuse_given(names, fmt::format("cannot go with {}", other), remedy);
  }

  void choose_meeting() {
    if (!options_.meeting) {
      return refuse_given({"--password", "--open", "--name", "--seat", "--spectate", "--real-time"},
                          "is for a network game", "add --host or --join, or leave it out");
    }
    constexpr std::string_view remedy = "leave one of them out";
    if (app_.count("--host") > 0) refuse_beside("--host", {"--join", "--check-determinism"}, remedy);
    if (options_.joins()) refuse_beside("--join", {"--load", "--open", "--check-determinism"}, remedy);
    if (peer_options_.open) refuse_beside("--open", {"--password"}, remedy);
    if (peer_options_.spectate) refuse_beside("--spectate", {"--seat"}, remedy);
    options_.meeting->self = peer_options_;
  }

  void choose_start() {
    if (!replaying()) refuse_given({"--from"}, "is for replays", "leave it out");
    if (!replaying() && !load_) {
      if (scene_ && (scene_->ends_with(".replay") || scene_->ends_with(".save"))) {
        throw InputError(*scene_, "is not a scene",
                         "play a replay with `replay FILE`, or open a save with --load FILE");
      }
      options_.start.entry = scene_ ? &find_scene(*program_, *scene_) : &default_scene();
      return;
    }

    const std::string_view way = replaying() ? "a replay" : "--load";
    constexpr std::string_view remedy = "leave it out, since the file has its own settings and seed";
    refuse_beside(way, {"--preset", "--config", "--seed"}, remedy);
    for (const auto& [name, owner] : own_options_given_) refuse_beside(way, {name}, remedy);
    if (replaying()) {
      refuse_beside(way, {"--load", "--script", "--record", "--check-determinism", "--host", "--join"},
                    "make a save of the replay with --save, and go on from that");
      if (!file_) throw InputError("replay", "needs a file", "give one that --record wrote");
      return start_from_file(*file_, FileKind::replay);
    }
    const SceneEntry* named = scene_ ? &find_scene(*program_, *scene_) : nullptr;
    start_from_file(*load_, FileKind::save);
    if (named != nullptr && named != options_.start.entry) {
      throw InputError(*load_,
                       fmt::format("is a save of {}, not of {}", options_.start.entry->name, named->name),
                       "name that scene, or none");
    }
  }

  void start_from_file(const std::string& path, FileKind kind) {
    const std::vector<std::string> given = std::move(options_.start.settings.assignments);
    Start& start = options_.start = running::start_from_file(*program_, path, kind);
    start.settings.assignments = view_assignments_among(given, *start.entry);
    if (start.settings.assignments == given) return;
    throw InputError("--set",
                     fmt::format("cannot go with {}", kind == FileKind::save ? "--load" : "a replay"),
                     fmt::format("the file has its own settings, so set only {}.KEY",
                                 start.entry->make_scene()->view_table()));
  }

  const SceneEntry& default_scene() const {
    if (!program_->launcher) return program_->scenes.front();
    for (const char* name :
         {"--preset", "--config", "--set", "--print-config", "--print-reference", "--headless", "--script",
          "--dump", "--save", "--check-determinism", "--host", "--join"}) {
      if (app_.count(name) == 0) continue;
      throw InputError(
          name, "needs a scene",
          fmt::format("name one, as in: {} {} {}", program_->name, program_->scenes.front().name, name));
    }
    return *program_->launcher;
  }

  const Program* program_;
  CLI::App app_;
  std::vector<std::string> names_{"--help"};
  Options options_;
  std::optional<std::string> scene_;
  std::optional<std::string> file_;
  std::optional<std::string> load_;
  std::optional<PixelSize> size_;
  std::vector<std::pair<std::string, const SceneEntry*>> own_options_given_;
  PeerOptions peer_options_;
  bool version_ = false;
};

}  // namespace

Options parse_options(const Program& program, int argument_count, const char* const* arguments) {
  return Parser(program).parse(argument_count, arguments);
}

}  // namespace muster::running
