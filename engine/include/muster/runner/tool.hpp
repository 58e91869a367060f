// Tools: commands of a program that play no scene, such as `render-map`, and the reading of their arguments.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "muster/core/simd.hpp"
#include "muster/input/input.hpp"

namespace muster {

class ToolOptions;
struct SettingSources;

/// A command that plays no scene: `PROGRAM NAME ARGUMENTS`. List it in `Program::tools`.
struct Tool {
  /// In lower case.
  std::string name;
  /// One line for the program's help.
  std::string summary;
  /// Declares its options, parses them, does its work, and returns what goes to standard output.
  std::function<std::string(ToolOptions&)> run;
};

/// The tool `render-map MAP OUT.png [--tiles-only]`, for any program that uses Tiled maps.
Tool render_map_tool();

/// The tool `render-model MODEL OUT.png`, for any program that uses glTF models.
Tool render_model_tool();

/// The command line of a tool. Declare each option, and then call `parse`.
class ToolOptions {
 public:
  /// Receives an option's value during `parse`. It may throw InputError.
  using Take = std::function<void(const std::string&)>;

  /// `arguments` start with the tool's name, and must outlive this.
  ToolOptions(const std::string& program, const Tool& tool, std::span<const char* const> arguments);
  ~ToolOptions();

  /// An option that must be given. A name without dashes is a positional argument. `kind` stands for the
  /// value in the help, as in "FILE".
  void required(const std::string& name, const std::string& kind, const std::string& help, const Take& take);
  /// One that may be left out.
  void optional(const std::string& name, const std::string& kind, const std::string& help, const Take& take);
  /// One that may be given many times. `take` gets each value in turn.
  void repeated(const std::string& name, const std::string& kind, const std::string& help, const Take& take);
  /// One without a value.
  void flag(const std::string& name, const std::string& help, bool& given);

  /// Declares --preset, --config and --set, as a scene has them.
  void settings(SettingSources& sources);

  /// False if it has printed the help, and the tool should return at once. Throws InputError.
  [[nodiscard]] bool parse();

 protected:
  struct Parser;
  std::unique_ptr<Parser> parser_;
};

}  // namespace muster

/// Reading the common kinds of value. Each function throws an InputError that names the option.
namespace muster::running {

/// The highest value of --threads.
inline constexpr std::uint64_t most_threads = 1024;

/// A whole number from `low` to `high`.
std::uint64_t whole(std::string_view option, std::string_view text, std::uint64_t low, std::uint64_t high);

/// The index of `text` among the names, in any letter case.
std::size_t choose(std::string_view option, std::string_view text, std::vector<std::string> names);

/// The value of --size, such as "1280x720".
PixelSize read_size(std::string_view text);

/// The value of --simd: "auto", or an instruction set that this processor has.
Simd read_simd(std::string_view text);

/// The path of a file to write. It refuses now what could not be written later. "-" is standard output.
std::string output_path(std::string_view option, const std::string& text);

/// A file that an option asks to have written.
struct Output {
  std::string_view option;
  /// Empty if the option was not given.
  std::optional<std::string> path;
  /// Whether it may replace a file that the program has read.
  bool may_be_input = false;
};

/// Refuses an output that is the same file as another, or as one that has been read. Call it once the inputs
/// are read, and before anything is written.
void require_own_files(std::initializer_list<Output> outputs);

}  // namespace muster::running
