// Writes what ran when, in the JSON array form of Chrome's trace events, which Perfetto opens.
#pragma once

#include <exception>

#include "muster/core/files.hpp"

#include "simulation/schedule/outline.hpp"
#include "simulation/schedule/profile.hpp"

namespace muster::tools {

// Events go to the file as they come. Use it on one thread, which it calls "main".
class Trace {
 public:
  // Throws if the file cannot be begun.
  Trace(const std::filesystem::path& path, std::string_view program);

  // It completes the file if an exception has ended the game.
  ~Trace();

  // Times its own scope, and adds that to `trace` unless it is null. The name must outlive it.
  class Span {
   public:
    Span(Trace* trace, std::string_view name);
    Span(const Span&) = delete;
    Span& operator=(const Span&) = delete;
    ~Span();

   private:
    Trace* trace_;
    std::string_view name_;
    Instant begin_;
  };

  // A tick that ends now, with its stages and systems.
  void add_tick(std::uint64_t tick, Instant begin, const Profile& profile, const Outline& outline);

  // Completes the file. Nothing may be added afterwards.
  void end();

  // A failed write ends the trace but not the game.
  void throw_any_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void add(std::string_view name, std::string_view category, std::thread::id thread, Instant begin,
           Instant end, std::string_view more = {});
  std::size_t number_of(std::thread::id thread);
  void flush();

  OutputFile file_;
  std::string pending_;
  std::exception_ptr failure_;
  bool ended_ = false;
  std::vector<std::thread::id> threads_;
  Instant start_ = std::chrono::steady_clock::now();
};

}  // namespace muster::tools
