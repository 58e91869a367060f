// Commands of a program that play no scene.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

namespace muster {

class ToolOptions;
struct SettingSources;

/// A command that plays no scene: `PROGRAM NAME ARGUMENTS`.
struct Tool {
  std::string name;  ///< In lower case.
  std::string summary;

  /// Declares its options, parses them, does its work, and returns what goes to standard output.
  std::function<std::string(ToolOptions&)> run;
};

/// The command line of a tool. `parse` hands each value to the function that was declared with it.
/// arguments.hpp reads the common kinds of value.
class ToolOptions {
 public:
  using Take = std::function<void(const std::string&)>;

  /// `arguments` start with the tool's name, and must outlive this.
  ToolOptions(const std::string& program, const Tool& tool, std::span<const char* const> arguments);
  ~ToolOptions();

  /// A name without dashes is of an argument that is known by its place. `kind` stands for the value in the
  /// help.
  void required(const std::string& name, const std::string& kind, const std::string& help, const Take& take);
  void optional(const std::string& name, const std::string& kind, const std::string& help, const Take& take);
  void repeated(const std::string& name, const std::string& kind, const std::string& help, const Take& take);
  void flag(const std::string& name, const std::string& help, bool& given);

  /// --preset, --config and --set, as a scene has them.
  void settings(SettingSources& sources);

  /// False if it has printed the help, which is then all there is to do. Throws InputError.
  [[nodiscard]] bool parse();

 private:
  struct Parser;
  std::unique_ptr<Parser> parser_;
};

}  // namespace muster
