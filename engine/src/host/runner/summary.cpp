#include "host/runner/summary.hpp"

#include <fmt/core.h>

#include "muster/core/files.hpp"

#include "host/runner/outputs.hpp"

namespace muster::running {
namespace {

constexpr std::size_t rejections_in_words = 10;

void write_timings(JsonWriter& json, std::string_view key, const Timings& timings) {
  json.key(key).object([&] {
    json.field("mean", static_cast<float>(timings.mean()))
        .field("p50", timings.percentile(0.5))
        .field("p99", timings.percentile(0.99))
        .field("max", timings.longest());
  });
}

void write_replay(JsonWriter& json, const Replay& replay) {
  const Recording& recording = replay.recording();
  json.field("first_tick", recording.first_tick()).field("last_tick", recording.last_tick());
  json.field("cut_short", recording.cut_short()).key("changes").array([&] {
    for (const std::string& change : replay.changes()) json.value(change);
  });
  const std::optional<Mismatch>& mismatch = replay.mismatch();
  if (!mismatch) return;
  json.key("mismatch").object([&] {
    json.field("last_good", mismatch->last_good)
        .field("first_bad", mismatch->first_bad)
        .key("types")
        .array([&] {
          for (const std::string& type : mismatch->types) json.value(type);
        });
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

void print_json(const Options& options, const Play& play, const Renderer* renderer, const Network* network) {
  const Game& game = play.game();
  JsonWriter json(print);
  json.object([&] {
    json.field("scene", play.entry().name)
        .field("ticks", game.ticks_run())
        .field("finished", game.finished())
        .field("entities", game.world().count())
        .field("hash", hash_text(game))
        .field("seed", game.world().singleton<Clock>().seed)
        .field("threads", play.executor().threads())
        .field("simd", name_of(options.simd));
    write_timings(json, "tick_ms", play.tick_times());
    if (options.render || !options.headless) {
      write_timings(json, "frame_ms", play.frame_times());
      const FrameStats drawn = play.last_drawn();
      json.key("drawn").object([&] {
        json.field("meshes", drawn.meshes).field("impostors", drawn.impostors);
        json.field("dots", drawn.dots).field("culled", drawn.culled);
      });
      json.field("device", renderer->device_name());
    }
    if (play.replay() != nullptr) json.key("replay").object([&] { write_replay(json, *play.replay()); });
    if (network != nullptr) json.key("network").object([&] { network->write_summary(json); });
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

std::string summary_words(const Options& options, const Play& play, const Renderer* renderer,
                          const Network* network) {
  const Game& game = play.game();
  std::string text =
      fmt::format("scene     {}, seed {}\nticks     {}\nentities  {}\nhash      {}\nthreads   {}, {}\n",
                  play.entry().name, game.world().singleton<Clock>().seed, game.ticks_run(),
                  game.world().count(), hash_text(game), play.executor().threads(), name_of(options.simd));
  text += timings_line("tick", play.tick_times());
  if (options.render || !options.headless) {
    const FrameStats drawn = play.last_drawn();
    text += timings_line("frame", play.frame_times());
    text += fmt::format("drawn     {} meshes, {} impostors, {} dots, {} out of view, on {}\n", drawn.meshes,
                        drawn.impostors, drawn.dots, drawn.culled, renderer->device_name());
  }
  if (game.finished()) text += "finished  the game is over\n";
  if (play.replay() != nullptr) text += replay_lines(*play.replay());
  if (network != nullptr) text += network->summary_line();
  const auto rejections = game.rejections();
  for (const Rejection& one : rejections.first(std::min(rejections.size(), rejections_in_words))) {
    text += fmt::format("rejected  {} at tick {}: {}\n", one.command, one.tick, one.reason);
  }
  if (rejections.size() > rejections_in_words) {
    text += fmt::format("rejected  {} more, which --json lists\n", rejections.size() - rejections_in_words);
  }
  return text;
}

}  // namespace

std::string hash_text(const Game& game) { return fmt::format("{:016x}", game.world().hash()); }

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
  }
}

void tell(const Program& program, const std::string& words) {
  std::fprintf(stderr, "%s: %s\n", program.name.c_str(), words.c_str());
}

void finish(const Options& options, Play& play, PixelSize size, const Renderer* renderer,
            const Network* network) {
  // One that fails must not cost the others.
  std::string failures;
  const auto attempt = [&](bool wanted, FunctionRef<void()> write) {
    try {
      if (wanted) write();
    } catch (const std::exception& error) {
      failures.append(failures.empty() ? "" : "\n").append(error.what());
    }
  };
  // A command may have read one of them since the start.
  const auto attempt_file = [&](const Output& output, FunctionRef<void()> write) {
    attempt(output.path.has_value(), [&] {
      require_own_files({output});
      write();
    });
  };
  attempt_file(save_output(options), [&] { play.save(*options.save); });
  attempt(true, [&] { play.finish_recording(); });
  attempt_file({"--dump", options.dump}, [&] {
    OutputFile file(*options.dump);
    JsonWriter json([&](std::string_view text) { file.write(text); });
    play.dump(json, size);
    file.commit();
  });
  attempt_file({"--screenshot", options.screenshot},
               [&] { write_png(*options.screenshot, renderer->read_image()); });
  attempt(options.json, [&] { print_json(options, play, renderer, network); });
  attempt(!options.json, [&] {
    const std::string words = summary_words(options, play, renderer, network);
    takes_standard_output(options) ? static_cast<void>(std::fputs(words.c_str(), stderr)) : print(words);
  });
  if (!failures.empty()) throw std::runtime_error(failures);
  if (network != nullptr) network->throw_any_failure();
  const Replay* replay = play.replay();
  if (replay != nullptr && replay->mismatch() && !replay->rules_changed())
    throw std::runtime_error(replay->recording().source() + ": " + to_text(*replay->mismatch()));
}

}  // namespace muster::running
