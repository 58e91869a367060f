#include "host/runner/session/session.hpp"

#include <random>

#include "muster/core/text.hpp"

#include "host/runner/cli/console.hpp"
#include "host/runner/cli/output_checks.hpp"
#include "host/runner/storage/storage.hpp"
#include "simulation/core/numbered_path.hpp"

namespace muster::running {
namespace {

std::unique_ptr<RunningGame> new_game(const RunContext& run, GameSetup setup) {
  constexpr unsigned easy_to_type = 1'000'000;
  std::optional<std::uint64_t> seed = setup.seed ? setup.seed : run.options.seed;
  if (!seed) seed = run.options.headless ? 1 : std::random_device{}() % easy_to_type;
  return std::make_unique<RunningGame>(run, std::move(setup), *seed);
}

}  // namespace

Session::Session(const RunContext& run) : run_(&run), setup_(run.options.setup) {
  const Options& options = run.options;
  if (options.joins()) {
    if (!options.headless) game_ = new_game(run, {setup_.entry});
    return;
  }
  const std::string script = read_script(options.script);
  game_ = new_game(run, setup_);
  game_->game().send_script(script, options.script.value_or(""));
  if (options.from) game_->skip_to(*options.from);
}

Session::Session(const RunContext& run, const GameSetup& setup, const std::optional<std::string>& loaded)
    : run_(&run), setup_(setup), game_(new_game(run, setup)) {
  for (StoredSave& save : stored_saves(run.program.name)) {
    if (save.path.string() == loaded) own_save_ = std::move(save);
  }
}

void Session::connect(Meeting meeting, const std::optional<std::string>& script_path) {
  if (!run_->options.headless) {
    meeting.self.real_time = true;
    meeting.self.ready = false;
  }
  network_ = meeting.role == Meeting::Role::host
                 ? std::make_unique<Network>(*run_, meeting, *game_)
                 : std::make_unique<Network>(*run_, meeting, setup_, script_path);
  if (game_) game_->show_party(network_->party(), *network_);
}

void Session::record_as_asked(bool follows) {
  if (!run_->options.record) return;
  std::string path = *run_->options.record;
  // For a guest that joins a game under way, the file may hold the same match up to the guest's restart.
  const bool rejoins = run_->options.joins() && game_->game().ticks_run() > 0;
  if (std::error_code unknown; follows || (rejoins && std::filesystem::is_regular_file(path, unknown))) {
    path = numbered_path(path).string();
    print_notice(run_->program.name, "Recording to " + path);
  }
  game_->record_to(path);
}

void Session::tick(bool last_of_frame) {
  game_->tick(last_of_frame);
  if (network_) network_->lockstep().confirm_tick();
}

std::filesystem::path Session::store_save(SaveSlot slot, const SaveLabel& label) {
  if (slot == SaveSlot::named) {
    std::filesystem::path named = labelled_save_path(run_->program.name, game_->entry().name, slot, label);
    game_->save(named, label);
    return named;
  }
  std::filesystem::path path = stored_save_path(run_->program.name, game_->entry().name, slot);
  if (slot != SaveSlot::quick) {
    // Another window may have gone on from the same file, and been left first.
    std::error_code gone;
    const bool still_own =
        own_save_ && own_save_->slot == slot && last_write_time(own_save_->path, gone) == own_save_->written;
    path = still_own ? own_save_->path : exists(path) ? numbered_path(path) : path;
  }
  create_directories(path.parent_path());
  game_->save(path, label);
  if (slot != SaveSlot::quick) own_save_ = {path, game_->entry().name, slot, last_write_time(path)};
  return path;
}

std::unique_ptr<Session> session_for_files(const RunContext& run, std::span<const std::string> paths) {
  std::exception_ptr refusal;
  std::vector<GameSetup> setups;
  // Beside a map or a model, a text is likely to be its licence.
  std::vector<std::string> by_likelihood(paths.begin(), paths.end());
  std::ranges::stable_partition(by_likelihood,
                                [](const std::string& path) { return !lower_case(path).ends_with(".txt"); });
  for (const std::string& path : by_likelihood)
    std::ranges::move(setups_for_file(run.program, path), std::back_inserter(setups));
  for (const GameSetup& setup : setups) {
    try {
      return std::make_unique<Session>(run, setup);
    } catch (const InputError&) {
      if (!refusal) refusal = std::current_exception();
    }
  }
  if (refusal) std::rethrow_exception(refusal);
  throw InputError(std::filesystem::path(paths.front()).filename().string(),
                   "is of a kind that no game here opens",
                   "give a .save or a .replay, or a game's own kind of file");
}

void begin_outputs(RunContext& run) {
  check_outputs(run.options);
  if (run.options.trace) run.trace = std::make_unique<tools::Trace>(*run.options.trace, run.program.name);
}

}  // namespace muster::running
