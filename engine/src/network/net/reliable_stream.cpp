#include "network/net/reliable_stream.hpp"

#include <cmath>
#include <utility>

#include "muster/core/error.hpp"

#include "network/net/limits.hpp"
#include "simulation/core/wire.hpp"

namespace muster::net {
namespace {

// A datagram has flags, a stamp of the sender's clock, and the next segment that it needs. Then, as flagged:
constexpr unsigned has_echo = 1;     // the last stamp that it got, plus the time since
constexpr unsigned has_gaps = 2;     // a bit for each later segment that it has
constexpr unsigned has_segment = 4;  // a number, and bytes to the end
constexpr unsigned has_aborted = 8;

constexpr std::size_t segment_bytes = ReliableStream::max_datagram_bytes - (1 + 2 + 4 + 2 + 8 + 4);
constexpr std::uint32_t window_segments = 64;

// An acknowledgement is delayed so that it can share a datagram. One of its own costs as much as a batch of
// ticks.
constexpr double acknowledgement_delay = 0.2;
constexpr double keep_alive_interval = 0.6;

/// Milliseconds, which wrap.
std::uint16_t stamp_of(double seconds) { return static_cast<std::uint16_t>(std::llround(seconds * 1000)); }

}  // namespace

void ReliableStream::send(std::string_view packet) {
  if (!closing_) unsent_.append(WireWriter().count(packet.size()).bytes).append(packet);
}

void ReliableStream::abort() {
  state_ = State::lost;
  answer_at_ = 0;
}

void ReliableStream::take(std::string_view datagram, double now) {
  if (state_ != State::open) return;
  try {
    WireReader wire(datagram, "a datagram");
    const unsigned flags = wire.number<std::uint8_t>();
    if ((flags & has_aborted) != 0) return abort();
    their_stamp_ = wire.number<std::uint16_t>();
    heard_at_ = now;
    const auto next = wire.number<std::uint32_t>();
    if ((flags & has_echo) != 0) time_round_trip(wire.number<std::uint16_t>(), now);
    take_acknowledgement(next, (flags & has_gaps) != 0 ? wire.number<std::uint64_t>() : 0, now);
    if ((flags & has_segment) == 0) return;
    const auto number = wire.number<std::uint32_t>();
    take_segment(number, wire.rest(), now);
  } catch (const InputError&) {
    abort();
  }
}

void ReliableStream::time_round_trip(std::uint16_t echo, double now) {
  // Rounding can make the difference slightly negative.
  const double sample = std::max<int>(static_cast<std::int16_t>(stamp_of(now) - echo), 0) / 1000.0;
  const double mean = round_trip_.value_or(sample);
  jitter_ += (std::abs(sample - mean) - jitter_) / 4;
  round_trip_ = mean + (sample - mean) / 8;
}

void ReliableStream::take_acknowledgement(std::uint32_t next, std::uint64_t beyond, double now) {
  std::erase_if(in_flight_, [&](const Segment& segment) {
    const std::uint32_t place = segment.number - next - 1;
    const bool arrived = segment.number < next || (place < window_segments && (beyond >> place & 1U) != 0);
    if (arrived) newest_arrived_ = std::max(newest_arrived_, segment.sent_at);
    if (segment.number < next) advanced_at_ = now;
    return arrived;
  });
  if (end_sent_ && in_flight_.empty()) state_ = State::closed;
}

void ReliableStream::take_segment(std::uint32_t number, std::string_view bytes, double now) {
  // The sender must hear at once of a gap or a needless repeat, and before its window fills.
  const bool urgent =
      number != next_to_take_ || !early_.empty() || bytes.empty() || ++unacknowledged_ >= window_segments / 8;
  answer_at_ = urgent ? now : answer_at_.value_or(now + acknowledgement_delay);
  if (number - next_to_take_ <= window_segments) early_.emplace(number, bytes);
  for (; const auto next = early_.extract(next_to_take_); ++next_to_take_) {
    if (next.mapped().empty()) state_ = State::closed;
    if (!closing_) unsplit_ += next.mapped();
  }
  split_packets();
}

void ReliableStream::split_packets() {
  std::string_view rest = unsplit_;
  while (rest.size() >= sizeof(std::uint32_t)) {
    WireReader wire(rest, "a packet");
    const std::size_t size = wire.number<std::uint32_t>();
    if (size > longest_packet_) return abort();
    if (size > wire.rest().size()) break;
    packets_.emplace_back(wire.raw(size));
    rest = wire.rest();
  }
  if (rest.size() < unsplit_.size()) unsplit_ = std::string(rest);
}

std::optional<std::string> ReliableStream::next_packet() {
  if (closing_ || packets_.empty()) return std::nullopt;
  std::string packet = std::move(packets_.front());
  packets_.pop_front();
  return packet;
}

void ReliableStream::check_timeouts(double now) {
  // If the other end sends but never acknowledges, packets would pile up here for ever.
  const bool stuck = !in_flight_.empty() && now - advanced_at_ > 4 * silence_timeout;
  if (state_ == State::open && (stuck || now - heard_at_ > silence_timeout)) abort();
}

bool ReliableStream::seems_lost(const Segment& segment, double now) const {
  constexpr double unmeasured_round_trip = 0.3;
  constexpr double frame = 0.03;  // a peer answers once a frame
  const double answer_time = round_trip_.value_or(unmeasured_round_trip) + 2 * jitter_ + frame;
  const double age = now - segment.sent_at;
  if (segment.sent_at < newest_arrived_) return age > answer_time;
  // Only full segments back off. Small ones cause no congestion, and the game waits for them.
  const unsigned backoff = segment.bytes.size() == segment_bytes ? std::min(segment.times_sent, 4U) : 1;
  return age > (answer_time + acknowledgement_delay) * backoff;
}

ReliableStream::Segment* ReliableStream::segment_due(double now) {
  for (Segment& segment : in_flight_) {
    if (seems_lost(segment, now)) return &segment;
  }
  if (unsent_.empty() && (!closing_ || end_sent_)) return nullptr;
  if (in_flight_.empty()) {
    advanced_at_ = now;
  } else if (next_to_send_ - in_flight_.front().number >= window_segments) {
    return nullptr;
  }
  end_sent_ = unsent_.empty();
  in_flight_.push_back({next_to_send_++, unsent_.substr(unsent_start_, segment_bytes)});
  unsent_start_ += in_flight_.back().bytes.size();
  if (2 * unsent_start_ >= unsent_.size()) unsent_ = unsent_.substr(std::exchange(unsent_start_, 0));
  return &in_flight_.back();
}

std::optional<std::string> ReliableStream::next_datagram(double now) {
  Segment* const segment = state_ == State::open ? segment_due(now) : nullptr;
  if (segment == nullptr && now < std::min(answer_at_.value_or(HUGE_VAL), sent_at_ + keep_alive_interval))
    return std::nullopt;
  sent_at_ = now;
  answer_at_.reset();
  unacknowledged_ = 0;

  WireWriter wire;
  wire.number(static_cast<std::uint8_t>((their_stamp_ ? has_echo : 0) | (early_.empty() ? 0 : has_gaps) |
                                        (segment != nullptr ? has_segment : 0) |
                                        (state_ == State::lost ? has_aborted : 0)));
  wire.number(stamp_of(now)).number(next_to_take_);
  if (their_stamp_) wire.number(static_cast<std::uint16_t>(*their_stamp_ + stamp_of(now - heard_at_)));
  std::uint64_t beyond = 0;
  for (const auto& [number, bytes] : early_) beyond |= std::uint64_t{1} << (number - next_to_take_ - 1);
  if (beyond != 0) wire.number(beyond);
  if (segment != nullptr) {
    wire.number(segment->number).raw(segment->bytes);
    segment->sent_at = now;
    ++segment->times_sent;
  }
  return std::move(wire.bytes);
}

}  // namespace muster::net
