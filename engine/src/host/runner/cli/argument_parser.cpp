// Splits a command line into options and values. CLI11 is slow to compile, so no other file includes it.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "muster/core/text.hpp"
#include "muster/scene/scene.hpp"

#include "host/runner/cli/console.hpp"
#include "host/runner/cli/program_arguments.hpp"

namespace muster {

struct ToolOptions::Parser {
  CLI::App app;
  std::span<const char* const> arguments;
  std::vector<std::string> names{"--help"};

  CLI::Option* add(const std::string& name, const std::string& kind, const std::string& help,
                   const Take& take) {
    return app.add_option_function<std::string>(names.emplace_back(name), take, help)->type_name(kind);
  }

  void refuse_unknown_options(std::span<const std::string> extras) const {
    for (const std::string& extra : extras) {
      if (extra.starts_with('-')) throw InputError(extra, "is not an option", suggest(extra, names));
    }
  }
};

ToolOptions::ToolOptions(const std::string& program, const Tool& tool, std::span<const char* const> arguments)
    : parser_(new Parser{CLI::App(tool.summary, program + ' ' + tool.name), arguments}) {}

ToolOptions::~ToolOptions() = default;

void ToolOptions::required(const std::string& name, const std::string& kind, const std::string& help,
                           const Take& take) {
  parser_->add(name, kind, help, take)->required();
}

void ToolOptions::optional(const std::string& name, const std::string& kind, const std::string& help,
                           const Take& take) {
  parser_->add(name, kind, help, take);
}

void ToolOptions::repeated(const std::string& name, const std::string& kind, const std::string& help,
                           const Take& take) {
  parser_->add(name, kind, help, [](const std::string&) {})->take_last()->each(take);
}

void ToolOptions::flag(const std::string& name, const std::string& help, bool& given) {
  parser_->app.add_flag(parser_->names.emplace_back(name), given, help);
}

void ToolOptions::settings(SettingSources& sources) {
  optional("--preset", "NAME", "A built-in set of settings, over the defaults.",
           [&](const std::string& name) { sources.preset = name; });
  optional("--config", "FILE", "Settings in TOML, over those.",
           [&](const std::string& path) { sources.config_file = path; });
  repeated("--set", "KEY=VALUE", "One setting, over those. It can be repeated.",
           [&](const std::string& assignment) { sources.assignments.push_back(assignment); });
}

bool ToolOptions::parse() {
  CLI::App& app = parser_->app;
  try {
    app.parse(static_cast<int>(parser_->arguments.size()), parser_->arguments.data());
    return true;
  } catch (const CLI::CallForHelp&) {
    running::print(app.help());
    return false;
  } catch (const CLI::ParseError& error) {
    std::erase_if(parser_->names, [](const std::string& name) { return !name.starts_with('-'); });
    parser_->refuse_unknown_options(app.remaining());
    throw InputError(lower_case(parser_->arguments[0]), error.what(), "see " + app.get_name() + " --help");
  }
}

namespace running {

ProgramArguments::ProgramArguments(const std::string& program, const std::string& footer,
                                   std::span<const char* const> arguments)
    : ToolOptions(program, {}, arguments) {
  parser_->app.name(program)->footer(footer)->allow_extras()->get_formatter()->column_width(24);
}

void ProgramArguments::flag_with_action(const std::string& name, const std::string& help,
                                        const std::function<void()>& action) {
  parser_->app.add_flag_callback(parser_->names.emplace_back(name), action, help);
}

std::string ProgramArguments::parse_or_help() {
  try {
    parser_->app.parse(static_cast<int>(parser_->arguments.size()), parser_->arguments.data());
    return "";
  } catch (const CLI::CallForHelp&) {
    return parser_->app.help();
  } catch (const CLI::ParseError& error) {
    throw InputError("the command line", error.what(), "see --help");
  }
}

bool ProgramArguments::given(const std::string& name) const { return parser_->app.count(name) > 0; }

std::vector<std::string> ProgramArguments::leftovers() const { return parser_->app.remaining(); }

void ProgramArguments::refuse_unknown_options(std::span<const std::string> arguments) const {
  parser_->refuse_unknown_options(arguments);
}

}  // namespace running
}  // namespace muster
