#include "network/net/messages.hpp"

#include <fmt/core.h>

#include "network/net/limits.hpp"
#include "simulation/config/toml.hpp"
#include "simulation/core/one_line.hpp"
#include "simulation/core/wire.hpp"
#include "simulation/persist/records.hpp"

namespace muster::net {
namespace {

constexpr std::size_t max_label_bytes = 64;
constexpr std::size_t max_reason_bytes = 512;
constexpr std::uint8_t no_seat = UINT8_MAX;

struct Packer {
  WireWriter wire;

  void number(auto value) { wire.number(value); }
  void flag(bool value) { wire.number<std::uint8_t>(value ? 1 : 0); }
  void seat(std::optional<std::uint32_t> value) {
    number(static_cast<std::uint8_t>(value.value_or(no_seat)));
  }
  void bytes(const std::string& value, std::size_t /*longest*/) { wire.text(value); }
  void line(const std::string& value, std::size_t /*longest*/) { wire.text(value); }
  void skip_rest() {}

  // Lengths take a byte for each 255, since most lists are empty.
  template <class T>
  void list(const std::vector<T>& values, std::size_t /*most*/, const auto& each) {
    std::size_t left = values.size();
    for (; left >= UINT8_MAX; left -= UINT8_MAX) number(std::uint8_t{UINT8_MAX});
    number(static_cast<std::uint8_t>(left));
    for (const T& value : values) each(value);
  }
};

struct Unpacker {
  WireReader wire;

  template <class T>
  void number(T& value) {
    value = wire.number<T>();
  }

  void flag(bool& value) {
    const auto byte = wire.number<std::uint8_t>();
    if (byte > 1) wire.refuse("a flag is neither on nor off");
    value = byte == 1;
  }

  void seat(std::optional<std::uint32_t>& value) {
    const auto byte = wire.number<std::uint8_t>();
    if (byte == no_seat) return;
    if (byte >= most_seats) wire.refuse("a seat's number is too high");
    value = byte;
  }

  void bytes(std::string& value, std::size_t longest) { value = wire.text(longest); }

  void line(std::string& value, std::size_t longest) {
    bytes(value, longest);
    if (!is_one_line(value)) wire.refuse("some text is not one line of UTF-8");
  }

  void skip_rest() { wire.raw(wire.rest().size()); }

  template <class T>
  void list(std::vector<T>& values, std::size_t most, const auto& each) {
    std::size_t size = 0;
    for (std::uint8_t part = UINT8_MAX; part == UINT8_MAX; size += part) number(part);
    if (size > std::min(most, wire.rest().size())) wire.refuse("a list is too long");
    values.resize(size);
    for (T& value : values) each(value);
  }
};

template <class Given, class Message>
concept Is = std::same_as<std::remove_const_t<Given>, Message>;

// One function a message lists its fields, and serves both the Packer and the Unpacker.

void layout(auto& io, Is<Hello> auto& hello) {
  io.number(hello.identity.protocol);
  if (hello.identity.protocol != protocol_version) return io.skip_rest();
  io.line(hello.identity.program, max_label_bytes);
  io.line(hello.identity.scene, max_label_bytes);
  io.number(hello.identity.data);
  for (auto& byte : hello.proof) io.number(byte);
  io.line(hello.options.name, max_name_bytes);
  io.seat(hello.options.seat);
  io.flag(hello.options.spectate);
  io.flag(hello.options.real_time);
  io.flag(hello.options.ready);
  for (auto& byte : hello.seat_secret) io.number(byte);
}

void layout(auto& io, Is<SeatRequest> auto& sit) { io.seat(sit.seat); }

void layout(auto& io, Is<PlayerCommand> auto& order) {
  io.flag(order.timed);
  io.bytes(order.text, move_part_bytes);
}

void layout(auto& io, Is<MovePart> auto& part) { io.bytes(part.text, move_part_bytes); }

void layout(auto& io, Is<Progress> auto& progress) {
  io.number(progress.reached);
  io.number(progress.horizon);
}

void layout(auto& io, Is<DesyncNotice> auto& strayed) { io.number(strayed.tick); }

void layout(auto& io, Is<ReadyNotice> auto& notice) { io.flag(notice.ready); }

void layout(auto& io, Is<ChatRequest> auto& request) { io.line(request.text, ChatLine::most_bytes); }

void layout(auto& io, Is<ChatLine> auto& said) {
  io.line(said.name, max_label_bytes);
  io.line(said.text, ChatLine::most_bytes);
}

void layout(auto& io, Is<Announcement> auto& announcement) {
  auto& game = announcement.game;
  io.line(announcement.program, max_label_bytes);
  io.line(game.scene, max_label_bytes);
  io.line(game.title, max_label_bytes);
  io.line(game.host_name, max_label_bytes);
  io.line(game.address, max_label_bytes);
  io.number(game.players);
  io.number(game.seats);
  io.flag(game.needs_password);
  io.flag(game.started);
}

std::string announcement_prefix() { return WireWriter().raw("MUSTERLN").number(protocol_version).bytes; }

void layout(auto& io, Is<Challenge> auto& challenge) {
  for (auto& byte : challenge.nonce) io.number(byte);
  io.number(challenge.match);
}

void layout(auto& io, Is<Disconnect> auto& disconnect) {
  io.flag(disconnect.ended);
  io.line(disconnect.reason, max_reason_bytes);
}

void layout(auto& io, Is<Roster> auto& roster) {
  io.number(roster.you);
  io.list(roster.seats, most_seats, [&](auto& seat) {
    io.line(seat.team, max_label_bytes);
    io.line(seat.bot, max_label_bytes);
  });
  io.list(roster.members, max_peers, [&](auto& member) {
    io.number(member.id);
    io.line(member.name, max_label_bytes);
    io.seat(member.seat);
    io.number(member.round_trip_ms);
    io.flag(member.awaited);
    io.flag(member.ready);
  });
}

void layout(auto& io, Is<Opening> auto& opening) {
  io.bytes(opening.save, max_host_packet_bytes);
  io.bytes(opening.settings.stored, max_toml_bytes);
  io.number(opening.settings.size);
  io.number(opening.seed);
  io.number(opening.hash);
}

void layout(auto& io, Is<TickBatch> auto& batch) {
  constexpr std::size_t most_commands = std::size_t{1024} * max_peers;
  io.number(batch.speed);
  io.list(batch.ticks, max_batch_ticks, [&](auto& tick) {
    // The limit is doubled, since the host may have given the command a tick with more digits.
    io.list(tick.commands, most_commands, [&](auto& text) { io.bytes(text, 2 * max_move_bytes); });
    io.number(tick.hash);
  });
}

void layout(auto& io, Is<DesyncSave> auto& host_save) { io.bytes(host_save.save, max_host_packet_bytes); }

template <class Message>
std::string pack(const Message& message) {
  Packer io;
  io.number(static_cast<std::uint8_t>(message.index()));
  std::visit([&](const auto& body) { layout(io, body); }, message);
  return std::move(io.wire.bytes);
}

template <class... Kinds>
void unpack(std::string_view packet, std::size_t longest, std::variant<Kinds...>& message) {
  Unpacker io{{packet, "a packet"}};
  if (packet.size() > longest) io.wire.refuse("it is too long");
  const std::size_t kind = io.wire.number<std::uint8_t>();
  if (kind >= sizeof...(Kinds)) io.wire.refuse("its kind is not known");
  std::size_t number = 0;
  ((number++ == kind ? layout(io, message.template emplace<Kinds>()) : void()), ...);
  io.wire.finish();
}

}  // namespace

PackedSettings PackedSettings::of(std::string_view text) {
  return {file_format::stored_form(text), static_cast<std::uint32_t>(text.size())};
}

std::string PackedSettings::text() const {
  if (size > max_toml_bytes) refuse_as_damaged("a packet", "its settings are too long");
  return file_format::Record{.size = size, .stored = stored}.content("a packet");
}

std::string packet_of(const FromGuest& message) { return pack(message); }
std::string packet_of(const FromHost& message) { return pack(message); }

FromGuest read_from_guest(std::string_view packet) {
  FromGuest message;
  unpack(packet, max_guest_packet_bytes, message);
  return message;
}

FromHost read_from_host(std::string_view packet) {
  FromHost message;
  unpack(packet, max_host_packet_bytes, message);
  return message;
}

std::string packet_of(const Announcement& announcement) {
  return announcement_prefix() + pack(std::variant<Announcement>(announcement));
}

std::optional<Announcement> read_announcement(std::string_view packet) {
  const std::string prefix = announcement_prefix();
  if (!packet.starts_with(prefix)) return std::nullopt;
  try {
    std::variant<Announcement> message;
    unpack(packet.substr(prefix.size()), max_guest_packet_bytes, message);
    return std::get<0>(std::move(message));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void check_line(std::string_view text, std::size_t most_bytes, std::string_view place,
                std::string_view problem) {
  if (text.size() > most_bytes || !is_one_line(text))
    throw InputError(place, problem, fmt::format("give one line of UTF-8, of at most {} bytes", most_bytes));
}

void check_name(std::string_view name, std::string_view place) {
  check_line(name, max_name_bytes, place, "will not do as a name");
}

}  // namespace muster::net
