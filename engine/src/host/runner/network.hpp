// A game's ties to other machines, with a window or without.
#pragma once

#include "muster/net/guest.hpp"
#include "muster/net/host.hpp"

#include "host/runner/play.hpp"

namespace muster::running {

/// It must go before the last game that it was given, or gave.
class Network {
 public:
  /// What a guest brings to the games that its host sends.
  struct Kit {
    Start start;
    Executor* executor = nullptr;
    Simd simd = Simd::scalar;
    std::optional<std::string> script = {};   ///< Its path.
    std::optional<std::uint64_t> ticks = {};  ///< After which it leaves.
  };

  // These throw InputError, or std::system_error if there is no socket to be had.
  Network(const Program& program, const Meeting& meeting, Play& hosted);
  Network(const Program& program, const Meeting& meeting, Kit kit);

  /// Returns the game that takes the place of a guest's last, when the host has sent one. Throws InputError,
  /// having left, if that cannot be started, or the host's name is not known.
  std::unique_ptr<Play> poll();

  /// For a window: the game seconds in a real one, in a frame of this length. The host's wish counts for all.
  float speed(float seconds, float wished);

  /// Tells the others, and waits up to this long for them to have heard it.
  void leave(double seconds);

  std::vector<std::string> take_news() { return std::exchange(news_, {}); }

  net::Session& session() const { return *session_; }
  const Party& party() const { return session_->party(); }

  /// Null for a guest.
  net::Host* host() const { return host_; }
  const net::Address& address() const { return address_; }

  /// Where the first game began. None while a guest has had no game.
  std::optional<std::uint64_t> first_tick() const { return first_tick_; }

  /// Why a guest's game is over, unless that was someone's choice. For a host, that it has seen a desync.
  std::optional<std::string> failure() const;
  void throw_any_failure() const;

  void write_summary(JsonWriter& json) const;
  std::string summary_line() const;

 private:
  std::unique_ptr<Play> open(net::Opening opening);
  void gather_news();

  const Program* program_;
  net::Address address_;
  Kit kit_;
  std::string script_;
  std::unique_ptr<net::Session> session_;
  net::Host* host_ = nullptr;
  net::Guest* guest_ = nullptr;
  net::Pacer pacer_;
  std::optional<std::uint64_t> first_tick_;
  std::optional<std::string> unopened_;
  std::vector<std::uint64_t> desync_ticks_;
  std::vector<std::string> news_;
};

}  // namespace muster::running
