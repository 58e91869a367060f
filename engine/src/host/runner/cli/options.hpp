// What the command line asks for. options.cpp declares each option.
#pragma once

#include "muster/render/renderer.hpp"

#include "host/runner/cli/game_setup.hpp"

namespace muster::running {

inline constexpr std::uint64_t default_headless_ticks = 600;

struct Options {
  std::string help_or_version;  // If not empty, the program prints it and does nothing else.
  GameSetup setup;
  bool print_config = false;
  bool print_reference = false;
  const Listing* listing = nullptr;

  std::optional<std::uint64_t> seed;
  unsigned threads = 1;
  Simd simd = best_simd();
  std::optional<std::uint64_t> ticks;
  std::optional<std::string> script;
  std::optional<std::uint64_t> from;  // The tick of a replay to start at.
  bool check_determinism = false;

  std::optional<Meeting> meeting;
  bool joins() const { return meeting && meeting->role == Meeting::Role::guest; }

  bool headless = false;
  bool render = false;
  PixelSize size;
  Detail detail = Detail::automatic;

  std::optional<std::string> dump;
  std::optional<std::string> screenshot;
  std::optional<std::string> save;
  std::optional<std::string> record;
  std::optional<std::string> trace;
  std::uint64_t check_every = ticks_between_checks;
  bool json = false;
};

// Throws InputError.
Options parse_options(const Program& program, std::span<const char* const> arguments);

}  // namespace muster::running
