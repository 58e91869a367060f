// The command line of a tool.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "muster/core/text.hpp"
#include "muster/runner/tool.hpp"

#include "host/runner/summary.hpp"

namespace muster {

struct ToolOptions::Parser {
  CLI::App app;
  std::span<const char* const> arguments;
  std::vector<std::string> names{"--help"};

  CLI::Option* add(const std::string& name, const std::string& kind, const std::string& help,
                   const Take& take) {
    if (name.starts_with('-')) names.push_back(name);
    return app.add_option_function<std::string>(name, take, help)->type_name(kind);
  }

  void refuse_unknown_options() const {
    for (const std::string& extra : app.remaining()) {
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
  parser_->names.push_back(name);
  parser_->app.add_flag(name, given, help);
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
    parser_->refuse_unknown_options();
    throw InputError(lower_case(parser_->arguments[0]), error.what(), "see " + app.get_name() + " --help");
  }
}

}  // namespace muster
