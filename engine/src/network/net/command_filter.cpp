#include "network/net/command_filter.hpp"

#include "muster/config/json.hpp"

namespace muster::net {

Refusal CommandFilter::admit(const Command& command, std::optional<std::uint32_t> seat) {
  constexpr double moves_a_tick = 0.5;
  if (!command.seat || command.reads_files) return std::string(not_a_move);
  if (!seat) return "a spectator has no seat to command";
  if (command.seat != seat) return "that is another player's seat";
  const std::size_t bytes = command.text().size();
  if (bytes > max_move_bytes) return "it is too long for a network game";
  if (command.tick < tick_) return "it is out of order";
  const auto ticks = static_cast<double>(command.tick - std::exchange(tick_, command.tick));
  moves_.earn(ticks * moves_a_tick);
  bytes_.earn(ticks * long_move_bytes_a_tick);
  if (!moves_.spend()) return "that is too many commands at once";
  if (bytes > move_part_bytes && !bytes_.spend(static_cast<double>(bytes)))
    return "that is too many long commands at once";
  return {};
}

std::optional<Command> read_move(const CommandTable& table, std::string_view text,
                                 std::optional<std::uint64_t> tick) {
  Value line = parse_json(text, "a move");
  if (!table.is_move(line)) return std::nullopt;
  if (Value* stated = line.find("tick"); stated != nullptr && tick)
    stated->data = static_cast<std::int64_t>(*tick);
  // `reread` ignores the commands that were read before, which differ from peer to peer.
  return table.reread(line);
}

}  // namespace muster::net
