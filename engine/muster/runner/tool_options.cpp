// The command line of a tool.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include "muster/runner/arguments.hpp"
#include "muster/runner/options.hpp"
#include "muster/schedule/executors.hpp"

namespace muster::running {

Options parse_tool(const Program& program, const Tool& tool, int argument_count,
                   const char* const* arguments) {
  Options options;
  options.tool = &tool;
  options.threads = available_cores();
  CLI::App app(tool.summary, program.name + ' ' + tool.name);
  for (const ToolArgument& argument : tool.arguments) {
    const auto take = [&](const std::string& text) {
      const bool written = argument.kind == ToolArgument::Kind::output;
      options.tool_call[argument.name] = written ? output_path(argument.name, text) : text;
    };
    if (argument.kind == ToolArgument::Kind::flag) {
      app.add_flag_callback(
          argument.name, [take] { take(""); }, argument.help);
    } else {
      app.add_option_function<std::string>(argument.name, take, argument.help)->type_name("")->required();
    }
  }
  try {
    app.parse(argument_count, arguments);
  } catch (const CLI::CallForHelp&) {
    options.answer = app.help();
  } catch (const CLI::ParseError& error) {
    throw InputError(tool.name, error.what(), fmt::format("see {} --help", app.get_name()));
  }
  return options;
}

}  // namespace muster::running
