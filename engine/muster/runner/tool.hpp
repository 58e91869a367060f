// Commands of a program that play no scene.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "muster/core/executor.hpp"

namespace muster {

struct ToolArgument {
  enum class Kind { input, output, flag };

  std::string name;  ///< A flag's starts with two dashes. The other kinds are required, in their order.
  std::string help;
  Kind kind = Kind::input;
};

/// The arguments that were given, by name. A flag's text is empty.
using ToolCall = std::map<std::string, std::string, std::less<>>;

/// A command that plays no scene: `PROGRAM NAME ARGUMENTS`.
struct Tool {
  std::string name;
  std::string summary;
  std::vector<ToolArgument> arguments;
  void (*run)(const ToolCall&, Executor&);
};

}  // namespace muster
