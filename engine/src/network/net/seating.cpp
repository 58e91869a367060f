#include "network/net/seating.hpp"

namespace muster::net {

std::optional<std::uint32_t> Seating::choose(const Party& party, const PeerOptions& options,
                                             const Token& secret) const {
  if (options.spectate) return std::nullopt;
  const auto rank = [&](std::uint32_t seat) {
    return std::tuple(!reserved_for_.at(seat), seat != options.seat, !party.seats[seat].bot.empty());
  };
  std::optional<std::uint32_t> best;
  for (std::uint32_t seat = 0; seat < party.seats.size(); ++seat) {
    const bool allowed = same_token(reserved_for_.at(seat).value_or(secret), secret);
    if (is_free(party, seat) && allowed && (!best || rank(seat) < rank(*best))) best = seat;
  }
  return best;
}

bool is_free(const Party& party, std::uint32_t seat) {
  return seat < party.seats.size() && party.at(seat) == nullptr;
}

std::string unused_name(const Party& party, const std::string& name) {
  std::string tried = name;
  for (int number = 2; std::ranges::count(party.members, tried, &Peer::name) > 0; ++number)
    tried = name + ' ' + std::to_string(number);
  return tried;
}

}  // namespace muster::net
