#include "muster/net/seating.hpp"

namespace muster::net {

std::optional<std::uint32_t> Seating::give(const Party& party, const Visitor& visitor,
                                           const Token& secret) const {
  if (visitor.spectate) return std::nullopt;
  const auto rank = [&](std::uint32_t seat) {
    return std::tuple(!kept_for_.at(seat), seat != visitor.seat, !party.seats[seat].bot.empty());
  };
  std::optional<std::uint32_t> best;
  for (std::uint32_t seat = 0; seat < party.seats.size(); ++seat) {
    const bool allowed = same_token(kept_for_.at(seat).value_or(secret), secret);
    if (is_free(party, seat) && allowed && (!best || rank(seat) < rank(*best))) best = seat;
  }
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
