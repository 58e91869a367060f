// This machine's end of a network game, as its host or as a guest, with a window or without.
#pragma once

#include "muster/net/guest.hpp"
#include "muster/net/host.hpp"
#include "muster/net/local_games.hpp"

#include "host/runner/session/running_game.hpp"

namespace muster::running {

// It must be destroyed before the game that it hosts, or the last one that `poll` returned.
class Network final : public PartyControls {
 public:
  // The first hosts and the second joins. They throw InputError, or std::system_error if no socket opens.
  Network(const RunContext& run, const Meeting& meeting, RunningGame& hosted);
  Network(const RunContext& run, const Meeting& meeting, GameSetup setup,
          const std::optional<std::string>& script_path);

  // Receives and sends. When a guest's host has sent a game, returns it, to replace the guest's last. If that
  // cannot be started, or the host's name is not known, it starts leaving and throws InputError.
  std::unique_ptr<RunningGame> poll();

  // For a window: the game seconds in a real one, in a frame of this length. The host's wish counts for all.
  float speed(float seconds, float wished);

  // Tells the others. Then call `keep_leaving` in place of `poll` until it is false, which is when they have
  // heard it or this long has passed.
  void start_leaving(double seconds = 2);
  bool keep_leaving();

  // Sentences for the player, on who came and went.
  std::vector<std::string> take_news() { return std::exchange(news_, {}); }

  net::Session& lockstep() const { return *session_; }
  net::Link& link() const { return session_->link(); }
  const Party& party() const { return session_->party(); }
  std::span<const std::uint64_t> desync_ticks() const { return desync_ticks_; }

  // Null for a guest.
  net::Host* host() const { return host_; }

  // "player 2", or "a spectator".
  std::string own_place() const;

  // Where the first game began. Empty while a guest has had no game.
  std::optional<std::uint64_t> first_tick() const { return first_tick_; }

  void sit(std::optional<std::uint32_t> seat) override { session_->sit(seat); }
  void set_ready(bool ready) override { session_->set_ready(ready); }
  void start() override;
  void remove(std::uint32_t guest) override;
  void say(std::string_view text) override;
  std::string join_code() const override { return host_ != nullptr ? host_->join_code() : ""; }
  std::string address() const override {
    return address_.host.empty() ? std::to_string(address_.port) : address_.text();
  }
  std::optional<std::string> failure() const override;
  void throw_any_failure() const;

 private:
  struct Leaving {
    double patience = 0;  // in seconds
    double deadline = 0;  // by the link's clock
    bool said_goodbye = false;
  };

  std::unique_ptr<RunningGame> open(net::Opening opening);
  void gather_news();
  void announce();
  void say_goodbye();

  const RunContext* run_;
  net::Address address_;
  GameSetup setup_;  // a guest's own, as are the next two
  std::string script_path_;
  std::string script_;
  std::unique_ptr<net::Session> session_;
  net::Host* host_ = nullptr;
  net::Guest* guest_ = nullptr;
  const RunningGame* hosted_ = nullptr;
  std::optional<net::GameAnnouncer> announcer_;
  bool needs_password_ = false;
  net::Pacer pacer_;
  int tick_rate_ = ticks_per_second;  // of a guest's game
  Leaving leaving_;
  std::optional<std::uint64_t> first_tick_;
  std::optional<std::string> join_failure_;
  std::vector<std::uint64_t> desync_ticks_;
  std::vector<std::string> news_;
};

}  // namespace muster::running
