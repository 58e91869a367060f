// The state behind a Host. host.cpp handles its peers, and host_ticks.cpp its ticks and desyncs.
#pragma once

#include "muster/net/host.hpp"

#include "network/net/handshake.hpp"
#include "network/net/peer_state.hpp"
#include "network/net/session_impl.hpp"
#include "network/net/tick_history.hpp"

namespace muster::net {

class HostImpl final : public SessionImpl {
 public:
  HostImpl(std::unique_ptr<Link> link, Game& game, Origin origin, const PeerOptions& self);

  void poll() override;
  std::uint64_t ticks_ready() const override;
  bool prepare_tick() override;
  void confirm_tick() override;
  void sit(std::optional<std::uint32_t> seat) override { change_seat(0, seat); }
  void set_ready(bool /*ready*/) override {}
  void say(std::string text) override { pass_on(0, std::move(text)); }
  void leave() override;

  // As in Host.
  void start();
  void remove(std::uint32_t guest);
  bool in_real_time() const;

 private:
  friend class Host;

  /// A guest that has reported a desync, and waits for the host's state after that tick.
  struct PendingDesync {
    PeerId peer;
    Desync desync;
    std::unique_ptr<TickHistory::Rerun> rerun;  // null if the host has no state to give
  };

  void submit(Command command) override { peers_.at(0).queue(std::move(command)); }

  // Peers, in host.cpp.
  void on_event(const LinkEvent& event);
  void on_message(PeerId peer, const FromGuest& message);
  void admit_pending();
  std::optional<std::uint32_t> choose_seat(const PeerOptions& options, const Token& secret) const;
  void add_peer(PeerId peer, PeerOptions options, const Token& seat_secret);
  void send_opening(const std::vector<PeerId>& peers);
  void change_seat(PeerId peer, std::optional<std::uint32_t> seat);
  void pass_on(PeerId speaker, std::string text);
  void kick(PeerId peer, const std::string& reason);
  void erase_peer(PeerId peer, const std::string& how);
  void update_timers();
  void send_roster();
  Peer& member(PeerId peer) { return *std::ranges::find(party_.members, peer, &Peer::id); }

  // Ticks, in host_ticks.cpp.
  bool wants_real_time() const;
  bool waits_for(PeerId peer, const PeerState& state) const;
  void charge_latecomers(double seconds);
  void hand_seats_over();
  void send_batch();
  void on_desync(PeerId peer, std::uint64_t tick);
  void answer_desyncs();

  Origin origin_;
  std::string join_code_;
  PendingConnections pending_;
  std::array<std::optional<Token>, most_seats> reserved_for_;  // the secrets of players who dropped out
  std::map<PeerId, PeerState> peers_;                          // with the host as 0
  std::optional<std::uint32_t> shared_seat_;  // the host's default seat, which keeps any bot that it has
  TickHistory history_;
  std::deque<PendingDesync> pending_desyncs_;
  Budget reruns_{4};  // each takes time, and leaves a file
  std::optional<std::uint64_t> first_desync_;
  Budget wait_for_latecomers_{2};  // seconds, shared by all of them, so that joining again gains nothing
  bool latecomers_overdue_ = false;
  double next_admission_at_ = 0;
  double expects_reconnect_until_ = 0;  // after a player's connection was lost
  TickBatch batch_;                     // the ticks that have not been sent
  ConfirmedTick running_;               // between prepare_tick and confirm_tick
  Roster last_roster_;
  double polled_at_ = 0;
  double batch_sent_at_ = 0;
  double roster_sent_at_ = 0;
  double round_trips_updated_at_ = 0;
};

}  // namespace muster::net
