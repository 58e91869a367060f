#include "muster/runner/arguments.hpp"

#include <charconv>
#include <filesystem>

#include <fmt/core.h>

#include "muster/config/json.hpp"
#include "muster/config/rules.hpp"
#include "muster/core/error.hpp"

namespace muster::running {

std::uint64_t whole(std::string_view option, std::string_view text, std::uint64_t low, std::uint64_t high) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end() || number < low || number > high) {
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

Simd read_simd(std::string_view text) {
  const std::vector<Simd> supported = supported_simd();
  std::vector<std::string> names{"auto"};
  for (const Simd simd : supported) names.emplace_back(name_of(simd));
  const std::size_t chosen = choose("--simd, on this processor", text, names);
  return chosen == 0 ? best_simd() : supported[chosen - 1];
}

std::string output_path(std::string_view option, const std::string& text) {
  const std::filesystem::path path(text);
  std::error_code unreadable;
  if (!path.has_filename() || is_directory(path, unreadable)) {
    throw InputError(option, fmt::format("{} is not a file's name", in_quotes(text)),
                     "name the file to write");
  }
  if (path.has_parent_path() && !is_directory(path.parent_path(), unreadable)) {
    throw InputError(option, fmt::format("the folder of {} does not exist", text), "make it first");
  }
  return text;
}

}  // namespace muster::running
