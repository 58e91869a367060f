// Whole packets, once each and in order, over datagrams that may be lost, repeated or reordered.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace muster::net {

/// One end of a connection. It has no socket and no clock: times are the caller's, in seconds.
///
/// Packets are joined, each after its length, and cut into numbered segments. An empty segment ends the
/// stream. Every datagram says which segments have arrived, and may carry one.
class ReliableStream {
 public:
  enum class State { open, closed, lost };

  static constexpr std::size_t max_datagram_bytes = 1200;

  /// A longer packet from the other end loses the connection.
  ReliableStream(std::size_t longest_packet, double now) : longest_packet_(longest_packet), heard_at_(now) {}

  void send(std::string_view packet);

  /// The stream is closed once the other end has all that was sent. No more packets are received.
  void close() { closing_ = true; }
  bool closing() const { return closing_; }

  /// Gives the connection up, and tells the other end once.
  void abort();

  /// For a datagram that is known to come from the other end.
  void take(std::string_view datagram, double now);

  /// Call it until there is none, several times a second, and once more when the stream is no longer open.
  std::optional<std::string> next_datagram(double now);

  std::optional<std::string> next_packet();

  /// Call it after taking all that has arrived, so that a stall of this end's is not taken for silence.
  void check_timeouts(double now);

  State state() const { return state_; }
  double round_trip() const { return round_trip_.value_or(0); }

 private:
  struct Segment {
    std::uint32_t number = 0;
    std::string bytes;
    double sent_at = 0;
    unsigned times_sent = 0;
  };

  void time_round_trip(std::uint16_t echo, double now);
  void take_acknowledgement(std::uint32_t next, std::uint64_t beyond, double now);
  void take_segment(std::uint32_t number, std::string_view bytes, double now);
  void split_packets();
  bool seems_lost(const Segment& segment, double now) const;
  Segment* segment_due(double now);

  std::size_t longest_packet_;
  State state_ = State::open;
  bool closing_ = false;

  std::string unsent_;
  std::size_t unsent_start_ = 0;
  std::deque<Segment> in_flight_;
  std::uint32_t next_to_send_ = 0;
  bool end_sent_ = false;
  double sent_at_ = 0;
  double advanced_at_ = 0;     // when the send window last moved
  double newest_arrived_ = 0;  // when the last segment that is known to have arrived was sent

  std::uint32_t next_to_take_ = 0;
  std::map<std::uint32_t, std::string> early_;
  std::string unsplit_;
  std::deque<std::string> packets_;
  unsigned unacknowledged_ = 0;
  std::optional<double> answer_at_;
  double heard_at_;

  std::optional<std::uint16_t> their_stamp_;  // of the datagram at `heard_at_`
  std::optional<double> round_trip_;
  double jitter_ = 0;
};

}  // namespace muster::net
