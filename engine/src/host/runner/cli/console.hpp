// The runner's text on standard output and standard error.
#pragma once

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

namespace muster::running {

// Throws std::system_error if standard output does not take all of it.
inline void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

// A line on standard error, after the program's name.
inline void print_notice(const std::string& program, const std::string& words) {
  std::fprintf(stderr, "%s: %s\n", program.c_str(), words.c_str());
}

}  // namespace muster::running
