// Reading the values of command-line options. Each throws an InputError that names the option.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "muster/core/simd.hpp"

namespace muster::running {

inline constexpr std::uint64_t most_threads = 1024;

std::uint64_t whole(std::string_view option, std::string_view text, std::uint64_t low, std::uint64_t high);

/// The place of `text` among the names, in any letter case.
std::size_t choose(std::string_view option, std::string_view text, std::vector<std::string> names);

Simd read_simd(std::string_view text);

/// Refuses now what could not be written after the run. "-" is standard output.
std::string output_path(std::string_view option, const std::string& text);

struct Output {
  std::string_view option;
  std::optional<std::string> path;
  bool may_be_input = false;
};

/// Refuses an output that is another one, or a file that has been read. So call it once the inputs are read,
/// and before anything is written.
void require_own_files(std::initializer_list<Output> outputs);

}  // namespace muster::running
