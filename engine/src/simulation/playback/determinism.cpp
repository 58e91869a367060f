#include "muster/playback/determinism.hpp"

#include <fmt/format.h>

namespace muster {
namespace {

std::optional<Difference> difference_between(const Game& first, const Game& second) {
  if (first.world().hash() == second.world().hash()) return std::nullopt;
  return first_difference(capture(first.world()), capture(second.world()))
      .value_or(Difference{{}, "an asset", "", "one hash", "another"});
}

/// Runs one tick of both a system at a time. Empty if they stay the same.
std::optional<Divergence> compare_by_system(Game& reference, Game& other, std::vector<std::string>& writers,
                                            std::string_view type) {
  struct Step {
    SavedWorld state;
    std::uint64_t messages;
  };
  const std::uint64_t tick = reference.ticks_run();
  std::vector<Step> steps;
  writers.clear();
  reference.tick([&](const SystemReport& report) {
    steps.push_back({capture(reference.world()), report.messages_hash});
    if (report.may_change(type)) writers.emplace_back(report.name);
  });

  std::optional<Divergence> found;
  std::string sender;
  auto step = steps.begin();
  other.tick([&](const SystemReport& report) {
    if (found) return;
    if (auto difference = first_difference(step->state, capture(other.world())))
      found = {tick, {std::string(report.name)}, std::move(*difference), sender};
    if (sender.empty() && step->messages != report.messages_hash) sender = report.name;
    ++step;
  });
  return found;
}

// A race may need several tries to show again, and state that is kept outside the world may need a new game.
Divergence locate(Game& reference, std::unique_ptr<Game> other,
                  FunctionRef<std::unique_ptr<Game>()> start_other, const Snapshot& before,
                  Divergence first_guess) {
  constexpr int tries = 8;
  for (int attempt = 0; attempt < tries; ++attempt) {
    if (attempt == tries / 2) other = start_other();
    reference.restore(before);
    other->restore(before);
    if (auto found = compare_by_system(reference, *other, first_guess.systems, first_guess.difference.type))
      return *found;
  }
  // A restore drops derived data, so only a game that has come the whole way has what `reference` had.
  other = start_other();
  while (other->ticks_run() < first_guess.tick) other->tick();
  reference.restore(before);
  std::optional<Divergence> found =
      compare_by_system(*other, reference, first_guess.systems, first_guess.difference.type);
  if (found) found->after_restore = true;
  return found.value_or(first_guess);
}

}  // namespace

std::string to_text(const Divergence& divergence) {
  std::string text = fmt::format("tick {}, {} {}, {}", divergence.tick,
                                 divergence.systems.size() == 1 ? "system" : "one of the systems",
                                 fmt::join(divergence.systems, ", "), to_text(divergence.difference));
  if (!divergence.sender.empty())
    text += fmt::format("; the messages from {} differed before that", divergence.sender);
  if (divergence.after_restore)
    text +=
        "; a restore makes the difference, so derived data holds something that does not follow from the "
        "state";
  return text;
}

std::optional<Divergence> check_determinism(Game& reference, FunctionRef<std::unique_ptr<Game>()> start_other,
                                            std::uint64_t ticks) {
  constexpr std::uint64_t rewind_period = 13;
  constexpr std::uint64_t longest_rewind = 5;
  reference.check_for_nan();
  std::unique_ptr<Game> other = start_other();
  if (auto difference = difference_between(reference, *other))
    return Divergence{reference.ticks_run(), {"populate"}, std::move(*difference), ""};

  Snapshot before;
  for (std::uint64_t done = 0; done < ticks && !reference.finished(); ++done) {
    const std::uint64_t tick = reference.ticks_run();
    if (std::has_single_bit(done) && done > 2) {
      SavedWorld saved = capture(other->world());
      other = start_other();
      other->load(std::move(saved), other->scene().revisions().size(), "the game's own state");
      if (auto difference = difference_between(reference, *other))
        return Divergence{tick, {"loading"}, std::move(*difference), ""};
    }
    before.take(reference.world());
    if (done % rewind_period == rewind_period - 1) {
      for (std::uint64_t ahead = 0; ahead <= done % longest_rewind; ++ahead) other->tick();
    }
    other->restore(before);
    reference.tick();
    other->tick();
    if (auto difference = difference_between(reference, *other))
      return locate(reference, std::move(other), start_other, before, {tick, {}, std::move(*difference), ""});
  }
  return std::nullopt;
}

}  // namespace muster
