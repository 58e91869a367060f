#include "host/tools/trace.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "muster/config/json.hpp"

namespace muster::tools {

Trace::Trace(const std::filesystem::path& path, std::string_view program) : file_(path) {
  file_.write(fmt::format(R"([{{"name":"process_name","ph":"M","pid":1,"tid":1,"args":{{"name":{}}}}})",
                          in_quotes(program)));
  file_.commit();
  number_of(std::this_thread::get_id());
}

Trace::Span::Span(Trace* trace, std::string_view name)
    : trace_(trace), name_(name), begin_(trace != nullptr ? std::chrono::steady_clock::now() : Instant{}) {}

Trace::Span::~Span() {
  if (trace_ == nullptr) return;
  try {
    trace_->add(name_, "frame", std::this_thread::get_id(), begin_, std::chrono::steady_clock::now());
  } catch (...) {
    trace_->failure_ = std::current_exception();
  }
}

void Trace::add_tick(std::uint64_t tick, Instant begin, const Profile& profile, const Outline& outline) {
  const Instant end = std::chrono::steady_clock::now();
  const Span writing(this, "write the trace");
  add("tick", "tick", std::this_thread::get_id(), begin, end, fmt::format(R"(,"args":{{"tick":{}}})", tick));
  for (const Lap& lap : profile.laps()) {
    const auto add_lap = [&](std::string_view name, std::string_view category) {
      add(name, category, lap.thread, lap.begin, lap.end);
    };
    const std::string& system = outline.systems[outline.stage_starts[lap.stage] + lap.system].name;
    switch (lap.kind) {
      case Lap::Kind::stage: add_lap(fmt::format("stage {}", lap.stage + 1), "stage"); break;
      case Lap::Kind::prepare: add_lap("prepare " + system, "prepare"); break;
      case Lap::Kind::run: add_lap(system, "system"); break;
      case Lap::Kind::merge: add_lap("merge " + system, "merge"); break;
    }
  }
}

Trace::~Trace() {
  if (std::uncaught_exceptions() > 0) end();
}

void Trace::end() {
  if (std::exchange(ended_, true)) return;
  pending_ += "]\n";
  flush();
}

// Times are microseconds. They keep every nanosecond, since rounding could make nested events overlap.
void Trace::add(std::string_view name, std::string_view category, std::thread::id thread, Instant begin,
                Instant end, std::string_view more) {
  constexpr std::size_t most_pending = std::size_t{64} << 10U;
  if (failure_) return;
  const std::size_t number = number_of(thread);
  const auto at = std::chrono::nanoseconds(begin - start_).count();
  const auto lasting = std::chrono::nanoseconds(end - begin).count();
  pending_ += ",\n";
  fmt::format_to(std::back_inserter(pending_),
                 R"({{"name":{},"cat":"{}","ph":"X","pid":1,"tid":{},"ts":{}.{:03},"dur":{}.{:03}{}}})",
                 in_quotes(name), category, number, at / 1000, at % 1000, lasting / 1000, lasting % 1000,
                 more);
  if (pending_.size() > most_pending) flush();
}

std::size_t Trace::number_of(std::thread::id thread) {
  const std::size_t known = std::ranges::find(threads_, thread) - threads_.begin();
  if (known < threads_.size()) return known + 1;
  threads_.push_back(thread);
  pending_ += ",\n";
  pending_ += fmt::format(R"({{"name":"thread_name","ph":"M","pid":1,"tid":{},"args":{{"name":"{}"}}}})",
                          known + 1, known == 0 ? "main" : fmt::format("worker {}", known));
  return known + 1;
}

void Trace::flush() {
  if (failure_) return;
  try {
    file_.write(pending_);
    file_.commit();
  } catch (const std::exception&) {
    failure_ = std::current_exception();
  }
  pending_.clear();
}

}  // namespace muster::tools
