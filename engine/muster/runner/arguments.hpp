// Reading the values of command-line options. Each throws an InputError that names the option.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "muster/core/simd.hpp"

namespace muster::running {

inline constexpr std::uint64_t most_threads = 1024;

std::uint64_t whole(std::string_view option, std::string_view text, std::uint64_t low, std::uint64_t high);

/// The place of `text` among the names, in any letter case.
std::size_t choose(std::string_view option, std::string_view text, std::vector<std::string> names);

Simd read_simd(std::string_view text);

/// Finds the common mistakes now, so that they do not cost a whole run.
std::string output_path(std::string_view option, const std::string& text);

}  // namespace muster::running
