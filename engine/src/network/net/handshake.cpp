#include "network/net/handshake.hpp"

#include <fmt/core.h>

#include "simulation/core/wire.hpp"

namespace muster::net {

Identity identity_of(const Scene& scene, std::string name, std::string program) {
  Hasher data;
  data.add(scene.default_settings());
  data.add(std::uint64_t{scene.revisions().size()});
  return {protocol_version, std::move(program), std::move(name), data.digest()};
}

std::uint64_t opening_hash(const Game& game) {
  Schedule schedule;
  game.scene().add_systems(schedule);
  Hasher hasher;
  hasher.add(schedule.stages());
  hasher.add(game.world().hash());
  return hasher.digest();
}

Hello hello_for(const Challenge& challenge, const Identity& identity, const PeerOptions& options) {
  // The name is included, since players on one machine share a seat key.
  const Token seat_secret = keyed_hash(keyed_hash({}, options.seat_key),
                                       WireWriter().number(challenge.match).text(options.name).bytes);
  return {identity, keyed_hash(challenge.nonce, options.password), options, seat_secret};
}

PendingConnections::PendingConnections(Link& link, Identity identity, std::string password)
    : link_(&link), identity_(std::move(identity)), password_(std::move(password)) {
  std::memcpy(&match_, random_token().data(), sizeof match_);
  link.use_password(password_);
}

void PendingConnections::on_event(const LinkEvent& event) {
  if (event.kind == LinkEvent::Kind::connected) {
    const Connection& connection = connections_[event.peer] = {random_token(), link_->now()};
    return link_->send(event.peer, packet_of(Challenge{connection.nonce, match_}));
  }
  const auto found = connections_.find(event.peer);
  if (found == connections_.end()) return;
  try {
    if (event.kind == LinkEvent::Kind::packet && !found->second.hello) {
      const FromGuest message = read_from_guest(event.bytes);
      if (const auto* hello = std::get_if<Hello>(&message)) {
        found->second = {found->second.nonce, link_->now(), *hello};
        return;
      }
    }
  } catch (const InputError&) {
    link_->send(event.peer, packet_of(Disconnect{false, "it sent a malformed packet"}));
  }
  link_->close(event.peer);
  connections_.erase(found);
}

std::optional<PendingConnections::Joiner> PendingConnections::next(double all_heard_since) {
  constexpr double attempts_a_second = 2;
  const double now = link_->now();
  attempts_.earn((now - std::exchange(earned_until_, now)) * attempts_a_second);
  std::erase_if(connections_, [&](const auto& entry) {
    const bool silent = !entry.second.hello && now - entry.second.since > connect_timeout;
    if (silent) link_->close(entry.first);
    return silent;
  });
  for (const auto& [peer, connection] : connections_) {
    if (!connection.hello || connection.since > std::max(all_heard_since, now - silence_timeout - 1))
      continue;
    if (!attempts_.spend()) break;
    Joiner joiner{peer, connection.hello->options, connection.hello->seat_secret,
                  check_hello(*connection.hello, connection.nonce)};
    connections_.erase(joiner.peer);
    return joiner;
  }
  return std::nullopt;
}

Refusal PendingConnections::check_hello(const Hello& hello, const Token& nonce) const {
  const Identity& theirs = hello.identity;
  if (theirs.protocol != identity_.protocol)
    return fmt::format("the host runs {}, and the guest another version", identity_.program);
  if (theirs.program != identity_.program)
    return fmt::format("the host runs {}, and the guest {}", identity_.program, theirs.program);
  if (theirs.scene != identity_.scene)
    return fmt::format("the host plays {}, and the guest {}", identity_.scene, theirs.scene);
  if (theirs.data != identity_.data) return "the two programs were built with different rules or data";
  const auto proves = [&](std::string_view password) {
    return same_token(keyed_hash(nonce, password), hello.proof);
  };
  if (password_.empty() || proves(password_)) return {};
  return proves("") ? "the game needs a password" : "the password is wrong";
}

}  // namespace muster::net
