// What the program's main command line needs of the argument parser, beyond what a tool's does.
#pragma once

#include "muster/runner/tool.hpp"

namespace muster::running {

class ProgramArguments : public ToolOptions {
 public:
  // `footer` ends the help.
  ProgramArguments(const std::string& program, const std::string& footer,
                   std::span<const char* const> arguments);

  void flag_with_action(const std::string& name, const std::string& help,
                        const std::function<void()>& action);

  // In place of `parse`. Returns the help if that was asked for, and accepts leftovers. Throws InputError.
  std::string parse_or_help();

  bool given(const std::string& name) const;

  // The arguments that no option took.
  std::vector<std::string> leftovers() const;

  // Throws InputError, naming the nearest option, for the first of these that starts with a dash.
  void refuse_unknown_options(std::span<const std::string> arguments) const;
};

}  // namespace muster::running
