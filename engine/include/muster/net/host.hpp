// The host of a lockstep game: it lets guests in, seats them, and seals each tick.
#pragma once

#include "muster/net/attendee.hpp"
#include "muster/net/handshake.hpp"
#include "muster/net/history.hpp"
#include "muster/net/seating.hpp"
#include "muster/net/session.hpp"
#include "muster/persist/recording.hpp"

namespace muster::net {

class Host final : public Session {
 public:
  /// Opens the lobby. The game's scene must have seats, and its script must be queued already.
  /// Throws InputError if `self` asks for a seat that there is not.
  Host(std::unique_ptr<Link> link, Game& game, Origin origin, const Visitor& self);

  void poll() override;
  std::uint64_t ticks_ready() const override;
  bool prepare_tick() override;
  void confirm_tick() override;
  void sit(std::optional<std::uint32_t> seat) override { move(0, seat); }
  void leave() override;

  /// Those that have neither a person nor a bot.
  std::vector<std::uint32_t> open_seats() const;
  bool is_full() const { return open_seats().empty(); }

  /// Closes the lobby. Bots take the seats that are empty.
  void start();

  /// Their seat is not kept for them.
  void remove(std::uint32_t guest);

  /// The password that this host has made for itself, since it was given none. Otherwise empty.
  const std::string& join_code() const { return join_code_; }

  /// The tick of the first that a guest has reported.
  std::optional<std::uint64_t> first_desync() const { return first_desync_; }

  /// Guests in a window follow it. At 0 the game is paused, and nobody is blamed for the wait.
  void set_speed(std::uint8_t speed) { party_.speed = speed; }

  /// Whether ticks should keep to the clock: someone has asked for it, or may be about to come in.
  bool in_real_time() const;

 private:
  struct Inquiry {
    PeerId peer;
    Desync desync;
    std::unique_ptr<History::Rerun> rerun;
  };

  void order(Command command) override { attendees_.at(0).keep(std::move(command)); }

  // Members, in host.cpp.
  void hear(const LinkEvent& event);
  void take(PeerId peer, const FromGuest& message);
  void admit_callers();
  void add(PeerId peer, Visitor visitor, const Token& seat_secret);
  void open_for(const std::vector<PeerId>& peers);
  void move(PeerId peer, std::optional<std::uint32_t> seat);
  void dismiss(PeerId peer, const std::string& reason);
  void forget(PeerId peer, const std::string& how);
  void pass_time();
  void send_roster();
  Member& member(PeerId peer) { return *std::ranges::find(party_.members, peer, &Member::id); }

  // Ticks, in host_ticks.cpp.
  bool wants_real_time() const;
  bool waits_for(PeerId peer, const Attendee& attendee) const;
  void charge_latecomers(double seconds);
  void hand_seats_over();
  void send_turn();
  void inquire(PeerId peer, std::uint64_t tick);
  void follow_inquiry();

  Origin origin_;
  std::string join_code_;
  Door door_;
  Seating seating_;
  std::map<PeerId, Attendee> attendees_;      // with the host as 0
  std::optional<std::uint32_t> shared_seat_;  // the host's, where the settings' bot goes on playing
  History history_;
  std::deque<Inquiry> inquiries_;
  Allowance reruns_{4};  // each takes time, and leaves a file
  std::optional<std::uint64_t> first_desync_;
  Allowance wait_for_latecomers_{2};  // seconds, for all together, so that joining again earns none
  bool latecomers_overdue_ = false;
  double next_admission_at_ = 0;
  double expects_a_call_until_ = 0;  // from a player who was lost
  Turn turn_;
  SealedTick running_;
  Roster last_roster_;
  double polled_at_ = 0;
  double turn_sent_at_ = 0;
  double roster_sent_at_ = 0;
  double timed_trips_at_ = 0;
};

}  // namespace muster::net
