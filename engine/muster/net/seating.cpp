#include "muster/net/seating.hpp"

namespace muster::net {

std::optional<std::uint32_t> Seating::give(const Party& party, const Visitor& visitor, double now) {
  if (visitor.spectate) return std::nullopt;
  const auto rank = [&](std::uint32_t seat) {
    const std::optional<std::string>& last = left_by_.at(seat);
    return std::tuple(seat != visitor.seat, last != visitor.name, last.has_value(),
                      !party.seats[seat].bot.empty());
  };
  std::optional<std::uint32_t> best;
  for (std::uint32_t seat = 0; seat < party.seats.size(); ++seat) {
    const bool held = held_until_.at(seat) > now && seat != visitor.seat && left_by_.at(seat) != visitor.name;
    if (is_free(party, seat) && !held && (!best || rank(seat) < rank(*best))) best = seat;
  }
  if (best) held_until_.at(*best) = 0;
  return best;
}

bool is_free(const Party& party, std::uint32_t seat) {
  return seat < party.seats.size() && party.at(seat) == nullptr;
}

std::string unused_name(const Party& party, const std::string& name) {
  std::string tried = name;
  for (int number = 2; std::ranges::count(party.members, tried, &Member::name) > 0; ++number)
    tried = name + ' ' + std::to_string(number);
  return tried;
}

}  // namespace muster::net
