#include "muster/playback/save.hpp"

#include <fmt/core.h>

#include "muster/core/files.hpp"

#include "simulation/core/numbered_path.hpp"
#include "simulation/persist/recording_writer.hpp"

namespace muster {

Origin origin_of(Scene& scene, std::string name, std::string program) {
  Origin origin{std::move(program),
                std::move(name),
                static_cast<std::uint32_t>(scene.revisions().size()),
                game_settings_text(scene),
                {}};
  Schedule schedule;
  scene.add_systems(schedule);
  for (const std::vector<std::string>& stage : schedule.stages())
    origin.systems.insert(origin.systems.end(), stage.begin(), stage.end());
  return origin;
}

namespace {

std::vector<Recording::Line> commands_to_save(const Game& game) {
  std::vector<Recording::Line> lines;
  game.each_command_due([&](const Command& command) {
    if (!command.scripted && !game.in_past()) lines.push_back({command.tick, command.text()});
  });
  return lines;
}

std::string encoded_save(const World& world, std::span<const Recording::Line> commands, const Origin& origin,
                         const SaveLabel& label) {
  const std::uint64_t tick = world.singleton<Clock>().tick;
  std::string bytes;
  RecordingWriter writer([&](std::string_view more) { bytes += more; }, FileKind::save, origin, label);
  writer.keyframe(tick, capture(world));
  for (const Recording::Line& line : commands) writer.command(line.tick, line.text);
  writer.end(tick);
  return bytes;
}

void write_checked(const std::filesystem::path& path, const std::string& bytes, Scene& new_scene) {
  std::error_code unknown;
  if (is_other(path, unknown))
    return write_file(path, bytes);  // a pipe or a device, where nothing is replaced
  try {
    const Recording save(bytes, "the new save", FileKind::save);
    configure(new_scene, settings_of(save));
    InlineExecutor executor;
    Game trial(new_scene, executor, {}, Game::Start::empty);
    load_save(trial, save);
  } catch (const std::exception& error) {
    std::filesystem::path aside = path.string() + ".unloadable";
    if (exists(aside, unknown)) aside = numbered_path(aside, /*before_extension=*/false);
    write_file(aside, bytes);
    throw std::runtime_error(
        fmt::format("{} is left as it was, since this game would not load again ({}). It is in {}",
                    path.string(), error.what(), aside.string()));
  }
  write_file(path, bytes);
}

}  // namespace

std::string save_bytes(const Game& game, const Origin& origin) {
  return encoded_save(game.world(), commands_to_save(game), origin, {});
}

void write_save(const std::filesystem::path& path, const Game& game, const Origin& origin, Scene& new_scene,
                const SaveLabel& label) {
  write_checked(path, encoded_save(game.world(), commands_to_save(game), origin, label), new_scene);
}

void SaveDraft::take(const Game& game, const Origin& origin) {
  snapshot_.take(game.world());
  commands_ = commands_to_save(game);
  origin_ = origin;
}

void SaveDraft::write(const std::filesystem::path& path, Scene& new_scene, const SaveLabel& label) const {
  World world;
  snapshot_.restore(world);
  write_checked(path, encoded_save(world, commands_, origin_, label), new_scene);
}

SettingSources settings_of(const Recording& recording) {
  return {.stored = StoredSettings{recording.origin().settings, recording.source() + ": its settings"}};
}

std::vector<LayoutChange> load_keyframe(Game& game, const Recording& recording,
                                        const Recording::Keyframe& keyframe) {
  SavedWorld saved = recording.state_at(keyframe);
  bool on_time = false;
  saved.each(type_name<Clock>, [&](const SavedType& clock) {
    const SavedField* tick = clock.find("tick");
    on_time = tick != nullptr && tick->values<std::uint64_t>() == std::vector{keyframe.tick};
  });
  if (!on_time) refuse_as_damaged(recording.source(), "a state is not of the tick that it states");
  return game.load(std::move(saved), recording.origin().revision, recording.source(), recording.most_bytes());
}

Command read_command(const Game& game, const Recording& recording, const Recording::Line& line) {
  const std::string place = fmt::format("{}: a command at tick {}", recording.source(), line.tick);
  if (line.text.size() > max_command_bytes) refuse_as_damaged(place, "it is too long");
  Command command = game.commands().reread(parse_json(line.text, place));
  if (command.tick != line.tick) refuse_as_damaged(place, "it is for another tick");
  return command;
}

void load_save(Game& game, const Recording& save) {
  load_keyframe(game, save, save.keyframes().front());
  for (const Recording::Line& line : save.commands()) game.queue(read_command(game, save, line));
}

}  // namespace muster
