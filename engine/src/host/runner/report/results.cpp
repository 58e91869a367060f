#include "host/runner/report/results.hpp"

#include <fmt/core.h>

#include "muster/core/files.hpp"

#include "host/runner/cli/console.hpp"
#include "host/runner/cli/output_checks.hpp"

namespace muster::running {
namespace {

constexpr std::size_t rejections_in_words = 10;

template <class Values>
void write_array(JsonWriter& json, std::string_view key, const Values& values) {
  json.key(key).array([&] {
    for (const auto& value : values) json.value(value);
  });
}

void write_timings(JsonWriter& json, std::string_view key, const Timings& timings) {
  json.key(key).object([&] {
    json.field("mean", static_cast<float>(timings.mean())).field("p50", timings.percentile(0.5));
    json.field("p99", timings.percentile(0.99)).field("max", timings.longest());
  });
}

void write_replay(JsonWriter& json, const Replay& replay) {
  const Recording& recording = replay.recording();
  json.field("first_tick", recording.first_tick()).field("last_tick", recording.last_tick());
  json.field("cut_short", recording.cut_short());
  write_array(json, "changes", replay.changes());
  const std::optional<Mismatch>& mismatch = replay.mismatch();
  if (!mismatch) return;
  json.key("mismatch").object([&] {
    json.field("last_good", mismatch->last_good).field("first_bad", mismatch->first_bad);
    write_array(json, "types", mismatch->types);
  });
}

std::string replay_lines(const Replay& replay) {
  const Recording& recording = replay.recording();
  std::string text =
      fmt::format("replay    ticks {} to {}{}; {}\n", recording.first_tick(), recording.last_tick(),
                  recording.cut_short() ? ", where it is cut short" : "",
                  replay.mismatch() ? "it has followed the keyframes since it went astray"
                                    : "every hash on the way matches");
  for (const std::string& change : replay.changes()) text += fmt::format("changed   {}\n", change);
  if (replay.mismatch() && replay.rules_changed())
    text += fmt::format("mismatch  {}\n", to_text(*replay.mismatch()));
  return text;
}

void write_network(JsonWriter& json, const Network& network) {
  const net::Traffic traffic = network.link().traffic();
  json.field("role", std::string_view(network.host() != nullptr ? "host" : "guest")).key("seat");
  const std::optional<std::uint32_t> seat = network.party().own_seat();
  seat ? json.value(*seat) : json.value(nullptr);
  json.field("first_tick", network.first_tick().value_or(0));
  json.field("seconds", static_cast<float>(network.link().now()));
  json.field("bytes_sent", traffic.sent).field("bytes_received", traffic.received);
  json.field("round_trip_ms", network.party().round_trip_ms)
      .field("input_delay_ms", network.party().input_delay_ms);
  write_array(json, "desyncs", network.desync_ticks());
}

std::string network_line(const Network& network) {
  const net::Traffic traffic = network.link().traffic();
  return fmt::format("network   {} as {}; {} bytes sent and {} received in {:.1f} s\n",
                     network.host() != nullptr ? "hosted" : "joined", network.own_place(), traffic.sent,
                     traffic.received, network.link().now());
}

void print_json(const Session& session, const Renderer* renderer) {
  const RunContext& run = session.run();
  const RunningGame& running = session.game();
  const Game& game = running.game();
  JsonWriter json(print);
  json.object([&] {
    json.field("scene", running.entry().name).field("ticks", game.ticks_run());
    json.field("finished", game.finished()).field("entities", game.world().count());
    json.field("hash", hash_text(game)).field("seed", game.world().singleton<Clock>().seed);
    json.field("threads", run.executor.threads()).field("simd", name_of(run.options.simd));
    write_timings(json, "tick_ms", running.tick_times);
    if (run.options.render || !run.options.headless) {
      write_timings(json, "frame_ms", running.frame_times);
      const FrameStats drawn = running.last_drawn;
      json.key("drawn").object([&] {
        json.field("meshes", drawn.meshes).field("impostors", drawn.impostors);
        json.field("dots", drawn.dots).field("culled", drawn.culled);
      });
      json.field("device", renderer->device_name());
    }
    if (running.replay() != nullptr)
      json.key("replay").object([&] { write_replay(json, *running.replay()); });
    if (const Network* network = session.network())
      json.key("network").object([&] { write_network(json, *network); });
    json.key("rejected").array([&] {
      for (const Rejection& one : game.rejections()) {
        json.object(
            [&] { json.field("tick", one.tick).field("do", one.command).field("reason", one.reason); });
      }
    });
  });
}

std::string timings_line(std::string_view label, const Timings& timings) {
  return fmt::format("{:<9} {:.3f} ms on average, median {:.3f}, 99th percentile {:.3f}, longest {:.3f}\n",
                     label, timings.mean(), timings.percentile(0.5), timings.percentile(0.99),
                     timings.longest());
}

std::string summary_words(const Session& session, const Renderer* renderer) {
  const RunContext& run = session.run();
  const RunningGame& running = session.game();
  const Game& game = running.game();
  std::string text =
      fmt::format("scene     {}, seed {}\nticks     {}\nentities  {}\nhash      {}\nthreads   {}, {}\n",
                  running.entry().name, game.world().singleton<Clock>().seed, game.ticks_run(),
                  game.world().count(), hash_text(game), run.executor.threads(), name_of(run.options.simd));
  text += timings_line("tick", running.tick_times);
  if (run.options.render || !run.options.headless) {
    const FrameStats drawn = running.last_drawn;
    text += timings_line("frame", running.frame_times);
    text += fmt::format("drawn     {} meshes, {} impostors, {} dots, {} out of view, on {}\n", drawn.meshes,
                        drawn.impostors, drawn.dots, drawn.culled, renderer->device_name());
  }
  if (game.finished()) text += "finished  the game is over\n";
  if (running.replay() != nullptr) text += replay_lines(*running.replay());
  if (const Network* network = session.network()) text += network_line(*network);
  const auto rejections = game.rejections();
  for (const Rejection& one : rejections.first(std::min(rejections.size(), rejections_in_words))) {
    text += fmt::format("rejected  {} at tick {}: {}\n", one.command, one.tick, one.reason);
  }
  if (rejections.size() > rejections_in_words) {
    text += fmt::format("rejected  {} more, which --json lists\n", rejections.size() - rejections_in_words);
  }
  return text;
}

void print_summary(const Session& session, const Renderer* renderer) {
  const Options& options = session.run().options;
  if (options.json) return print_json(session, renderer);
  const std::string words = summary_words(session, renderer);
  if (!takes_standard_output(options)) return print(words);
  std::fputs(words.c_str(), stderr);
}

}  // namespace

std::string hash_text(const Game& game) { return fmt::format("{:016x}", game.world().hash()); }

void write_results(const Session& session, PixelSize size, const Renderer* renderer) {
  const Options& options = session.run().options;
  RunningGame& game = session.game();
  WriteFailures failures;
  // Checked again, since a command of the game may have read that file in the meantime.
  const auto attempt_file = [&](const Output& output, FunctionRef<void()> write) {
    if (!output.path) return;
    failures.attempt([&] {
      require_own_files({output});
      write();
    });
  };
  attempt_file(save_output(options), [&] { game.save(*options.save); });
  failures.attempt([&] { game.finish_recording(); });
  attempt_file({"--dump", options.dump}, [&] {
    OutputFile file(*options.dump);
    JsonWriter json([&](std::string_view text) { file.write(text); });
    game.dump(json, size);
    file.commit();
  });
  attempt_file({"--screenshot", options.screenshot},
               [&] { write_png(*options.screenshot, renderer->read_image()); });
  failures.attempt([&] { print_summary(session, renderer); });
  failures.throw_any();
  if (session.network() != nullptr) session.network()->throw_any_failure();
  const Replay* replay = game.replay();
  if (replay != nullptr && replay->mismatch() && !replay->rules_changed())
    throw std::runtime_error(replay->recording().source() + ": " + to_text(*replay->mismatch()));
}

}  // namespace muster::running
