// Commands of a program that play no scene.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

namespace muster {

class ToolOptions;

/// A command that plays no scene: `PROGRAM NAME ARGUMENTS`.
struct Tool {
  std::string name;  ///< In lower case.
  std::string summary;
  std::function<void(ToolOptions&)> run;  ///< Declares its options, parses them, and does its work.
};

/// The command line of a tool. `parse` hands each value to the function that was declared with it.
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

  /// False if it has printed the help, which is then all there is to do. Throws InputError.
  [[nodiscard]] bool parse();

 private:
  struct Parser;
  std::unique_ptr<Parser> parser_;
};

}  // namespace muster
