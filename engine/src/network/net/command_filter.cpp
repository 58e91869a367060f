#include "network/net/command_filter.hpp"

#include "muster/config/json.hpp"

namespace muster::net {

Refusal CommandFilter::admit(const Command& command, std::optional<std::uint32_t> seat) {
  constexpr double moves_a_tick = 0.5;
  if (!command.seat || command.reads_files) return std::string(not_a_move);
  if (!seat) return "a spectator has no seat to command";
  if (command.seat != seat) return "that is another player's seat";
  if (command.text().size() > max_move_bytes) return "it is too long for a network game";
  if (command.tick < tick_) return "it is out of order";
  moves_.earn(static_cast<double>(command.tick - std::exchange(tick_, command.tick)) * moves_a_tick);
  if (!moves_.spend()) return "that is too many commands at once";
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
