#include "muster/playback/replay.hpp"

#include <map>

#include <fmt/format.h>

namespace muster {
namespace {

std::string name_of_type(std::uint32_t hash) {
  if (hash == Fingerprint::id_of(type_name<Entity>)) return "which entities there are";
  for (const detail::KnownType* type : detail::KnownType::all()) {
    if (Fingerprint::id_of(type->facts.name) == hash) return std::string(type->facts.name);
  }
  return "a type that this program lacks";
}

}  // namespace

std::string to_text(const Mismatch& mismatch) {
  const std::uint64_t last = mismatch.first_bad - 1;
  std::string text = fmt::format("it first differs from the recording {}, in {}",
                                 mismatch.last_good >= last
                                     ? fmt::format("in tick {}", last)
                                     : fmt::format("in one of the ticks {} to {}", mismatch.last_good, last),
                                 fmt::join(mismatch.types, ", "));
  if (mismatch.difference)
    text += ". At the next keyframe, recorded against played: " + to_text(*mismatch.difference);
  return text;
}

Replay::Replay(const Recording& recording, Game& game, const Origin& now)
    : recording_(&recording), game_(&game), rules_changed_(recording.origin().revision < now.revision) {
  list_changes(now);
  load(recording.keyframes().front());
  std::vector<Command> commands;
  std::size_t unreadable = 0;
  for (const Recording::Line& line : recording.commands()) {
    try {
      commands.push_back(read_command(game, recording, line));
    } catch (const InputError& error) {
      if (!rules_changed_) throw;
      if (unreadable++ == 0)
        changes_.push_back(fmt::format("Commands are left out, such as: {}.", error.what()));
    }
  }
  // A jump keyframe holds the result of each of these, so a replay never reads the files that it names.
  std::erase_if(commands, [](const Command& command) { return command.reads_files; });
  game.foresee(std::move(commands), recording.last_tick());
}

void Replay::list_changes(const Origin& now) {
  const Origin& then = recording_->origin();
  if (then.program != now.program) changes_.push_back(fmt::format("It was recorded by {}.", then.program));
  const std::vector<std::string_view> revisions = game_->scene().revisions();
  for (std::size_t index = then.revision; index < revisions.size(); ++index)
    changes_.emplace_back(revisions[index]);

  if (then.systems == now.systems) return;
  const std::size_t before = changes_.size();
  const std::set<std::string> old_systems(then.systems.begin(), then.systems.end());
  for (const std::string& system : now.systems) {
    if (!old_systems.contains(system)) changes_.push_back(fmt::format("The system {} is new.", system));
  }
  for (const std::string& system : old_systems) {
    if (std::ranges::count(now.systems, system) == 0)
      changes_.push_back(fmt::format("The system {} is gone.", system));
  }
  if (changes_.size() == before) changes_.emplace_back("The systems run in another order.");
}

const Recording::Keyframe& Replay::find_keyframe(std::uint64_t tick) const {
  const std::vector<Recording::Keyframe>& keyframes = recording_->keyframes();
  const auto after = std::ranges::upper_bound(keyframes, tick, {}, &Recording::Keyframe::tick);
  return after == keyframes.begin() ? keyframes.front() : *(after - 1);
}

void Replay::go_to_keyframe_for(std::uint64_t tick) { load(find_keyframe(tick)); }

void Replay::load(const Recording::Keyframe& keyframe) {
  std::set<std::uint32_t> fresh;
  for (const LayoutChange& change : load_keyframe(*game_, *recording_, keyframe)) {
    if (reshaped_.contains(Fingerprint::id_of(change.type))) continue;
    fresh.insert(Fingerprint::id_of(change.type));
    changes_.push_back(fmt::format("{} {}.", change.type, change.what));
  }
  reshaped_.merge(fresh);
}

void Replay::step() {
  if (at_end()) return;
  const Recording::Keyframe& keyframe = find_keyframe(game_->ticks_run() + 1);
  const bool reaches_keyframe = keyframe.tick == game_->ticks_run() + 1;
  if (reaches_keyframe && keyframe.jump) return load(keyframe);

  game_->tick();
  check();
  if (!reaches_keyframe || !mismatch_ || mismatch_->first_bad > keyframe.tick) return;
  if (mismatch_->difference) return load(keyframe);
  const SavedWorld played = capture(game_->world());
  load(keyframe);
  mismatch_->difference = first_difference(capture(game_->world()), played);
}

void Replay::check() {
  const std::uint64_t tick = game_->ticks_run();
  const std::vector<Recording::Check>& checks = recording_->checks();
  const auto found = std::ranges::lower_bound(checks, tick, {}, &Recording::Check::tick);
  if (found == checks.end() || found->tick != tick || (mismatch_ && mismatch_->first_bad <= tick)) return;

  std::map<std::uint32_t, std::array<std::optional<std::uint32_t>, 2>> states;
  for (const Fingerprint recorded : found->fingerprints) states[recorded.type][0] = recorded.state;
  for (const Fingerprint played : fingerprints_of(game_->world())) states[played.type][1] = played.state;
  std::set<std::string> types;
  constexpr std::size_t most_named = 12;
  for (const auto& [type, state] : states) {
    if (state[0] != state[1] && !reshaped_.contains(type) && types.size() < most_named)
      types.insert(name_of_type(type));
  }
  if (types.empty()) return;
  const std::uint64_t last_good = found == checks.begin() ? recording_->first_tick() : (found - 1)->tick;
  mismatch_ = {last_good, tick, {types.begin(), types.end()}, {}};
}

}  // namespace muster
