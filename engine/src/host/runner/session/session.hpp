// A game together with its network and its stored saves. A headless run has one session, and a window has one
// after another.
#pragma once

#include "host/runner/session/network.hpp"

namespace muster::running {

// The constructors and `connect` throw InputError.
class Session {
 public:
  // What the command line describes, with its script queued. A guest has no game until its host sends one,
  // but in a window it has one with the default settings to show meanwhile.
  explicit Session(const RunContext& run);

  // What a view asks for. `loaded` is the path of the save that it goes on from.
  Session(const RunContext& run, const GameSetup& setup, const std::optional<std::string>& loaded = {});

  // Hosts the game, or joins another. A guest plays the script in each game that it is sent.
  void connect(Meeting meeting, const std::optional<std::string>& script_path = {});

  // Whether this is a guest whose host has sent no game yet.
  bool awaits_game() const { return network_ && !network_->first_tick(); }

  // Puts a game from `Network::poll` in place of the last, which it returns.
  std::unique_ptr<RunningGame> replace_game(std::unique_ptr<RunningGame> sent) {
    return std::exchange(game_, std::move(sent));
  }

  // Carries out --record, if it was given. The game gets a numbered file if it `follows` another of this run.
  void record_as_asked(bool follows);

  // Call `tick` only when `prepare_tick` is true. It is false while the network has no tick ready.
  bool prepare_tick() { return !network_ || network_->lockstep().prepare_tick(); }
  void tick(bool last_of_frame);

  // Saves into the player's data folder, and returns where. Apart from the quick save and a named one, it
  // replaces only a file that holds an earlier moment of this game. Throws InputError or std::system_error.
  std::filesystem::path store_save(SaveSlot slot, const SaveLabel& label);

  const RunContext& run() const { return *run_; }
  RunningGame& game() const { return *game_; }

  // Null for a local game.
  Network* network() const { return network_.get(); }

 private:
  const RunContext* run_;
  GameSetup setup_;
  std::optional<StoredSave> own_save_;
  std::unique_ptr<RunningGame> game_;
  std::unique_ptr<Network> network_;  // last, so that it is destroyed before the game
};

// Checks the outputs and starts any trace. Call it once the first game and its view have read their files.
void begin_outputs(RunContext& run);

// The first game that one of the files starts. Throws the first InputError if none does.
std::unique_ptr<Session> session_for_files(const RunContext& run, std::span<const std::string> paths);

}  // namespace muster::running
