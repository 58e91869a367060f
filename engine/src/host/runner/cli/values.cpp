// Reading the values of options, for the program's own command line and for tools.
#include <filesystem>

#include <fmt/core.h>

#include "muster/config/form.hpp"
#include "muster/config/json.hpp"
#include "muster/core/detail/shape.hpp"
#include "muster/core/error.hpp"
#include "muster/core/files.hpp"
#include "muster/runner/tool.hpp"

#include "simulation/os/os.hpp"

namespace muster::running {

std::uint64_t whole(std::string_view option, std::string_view text, std::uint64_t low, std::uint64_t high) {
  std::uint64_t number = 0;
  if (!parse_number(NumberType::u64, text, &number) || number < low || number > high) {
    throw InputError(option, fmt::format("cannot be {}", in_quotes(text)),
                     fmt::format("give a whole number from {} to {}", low, high));
  }
  return number;
}

std::size_t choose(std::string_view option, std::string_view text, std::vector<std::string> names) {
  std::size_t chosen = 0;
  Choice{std::move(names)}.read({Value{std::string(text), std::string(option)}, ""}, chosen);
  return chosen;
}

PixelSize read_size(std::string_view text) {
  constexpr std::uint64_t largest_side = 16384;
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) {
    throw InputError("--size", fmt::format("cannot be {}", in_quotes(text)), "give a size such as 1280x720");
  }
  return {static_cast<int>(whole("the width in --size", text.substr(0, cross), 1, largest_side)),
          static_cast<int>(whole("the height in --size", text.substr(cross + 1), 1, largest_side))};
}

Simd read_simd(std::string_view text) {
  const std::vector<Simd> supported = supported_simd();
  std::vector<std::string> names{"auto"};
  for (const Simd simd : supported) names.emplace_back(name_of(simd));
  const std::size_t chosen = choose("--simd, on this processor", text, names);
  return chosen == 0 ? best_simd() : supported[chosen - 1];
}

std::string output_path(std::string_view option, const std::string& text) {
  const std::filesystem::path path = text == "-" ? os::standard_output_path() : std::filesystem::path(text);
  std::error_code unreadable;
  if (!path.has_filename() || is_directory(path, unreadable)) {
    throw InputError(option, fmt::format("{} is not a file's name", in_quotes(text)),
                     "name the file to write");
  }
  if (path.has_parent_path() && !is_directory(path.parent_path(), unreadable)) {
    throw InputError(option, fmt::format("the folder of {} does not exist", text), "make it first");
  }
  try {
    OutputFile::require_writable(path);
  } catch (const std::system_error& error) {
    throw InputError(option, error.what(), "name a file that you may write, in a folder that you may");
  }
  return path.string();
}

void require_own_files(std::initializer_list<Output> outputs) {
  constexpr std::string_view remedy = "give it a file of its own";
  for (const Output& output : outputs) {
    std::error_code unknown;
    if (!output.path || std::filesystem::is_character_file(*output.path, unknown)) continue;
    if (!output.may_be_input && is_input(*output.path))
      throw InputError(output.option, fmt::format("{} is also an input", *output.path), remedy);
    for (const Output& other : std::span(outputs.begin(), &output)) {
      if (!other.path || !same_file(*other.path, *output.path)) continue;
      throw InputError(output.option, fmt::format("{} is the same file as {}", *output.path, other.option),
                       remedy);
    }
  }
}

}  // namespace muster::running
