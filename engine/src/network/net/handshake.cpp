#include "muster/net/handshake.hpp"

#include <fmt/core.h>

#include "muster/core/wire.hpp"

namespace muster::net {

Identity identity_of(const Scene& scene, std::string name, std::string program) {
  Hasher data;
  data.add(scene.default_settings());
  data.add(std::uint64_t{scene.revisions().size()});
  Schedule schedule;
  scene.add_systems(schedule);
  data.add(schedule.stages());
  return {protocol_version, std::move(program), std::move(name), data.digest()};
}

Hello hello_for(const Greeting& greeting, const Identity& identity, const Visitor& visitor) {
  // With the name, since players on one machine have one key.
  const Token seat_secret = keyed_hash(keyed_hash({}, visitor.seat_key),
                                       WireWriter().number(greeting.match).text(visitor.name).bytes);
  return {identity, keyed_hash(greeting.nonce, visitor.password), visitor, seat_secret};
}

Door::Door(Link& link, Identity identity, std::string password)
    : link_(&link), identity_(std::move(identity)), password_(std::move(password)) {
  std::memcpy(&match_, random_token().data(), sizeof match_);
  link.use_password(password_);
}

void Door::hear(const LinkEvent& event) {
  if (event.kind == LinkEvent::Kind::connected) {
    const Call& call = callers_[event.peer] = {random_token(), link_->now()};
    return link_->send(event.peer, packet_of(Greeting{call.nonce, match_}));
  }
  const auto found = callers_.find(event.peer);
  if (found == callers_.end()) return;
  try {
    if (event.kind == LinkEvent::Kind::packet && !found->second.hello) {
      const FromGuest message = read_from_guest(event.bytes);
      if (const auto* hello = std::get_if<Hello>(&message)) {
        found->second = {found->second.nonce, link_->now(), *hello};
        return;
      }
    }
  } catch (const InputError&) {
    link_->send(event.peer, packet_of(Bye{false, "it sent a malformed packet"}));
  }
  link_->close(event.peer);
  callers_.erase(found);
}

std::optional<Door::Caller> Door::next(double all_heard_since) {
  constexpr double verdicts_a_second = 2;
  const double now = link_->now();
  verdicts_.earn((now - std::exchange(earned_until_, now)) * verdicts_a_second);
  std::erase_if(callers_, [&](const auto& entry) {
    const bool mute = !entry.second.hello && now - entry.second.since > calling_time;
    if (mute) link_->close(entry.first);
    return mute;
  });
  for (const auto& [peer, call] : callers_) {
    if (!call.hello || call.since > std::max(all_heard_since, now - longest_silence - 1)) continue;
    if (!verdicts_.spend()) break;
    Caller caller{peer, call.hello->visitor, call.hello->seat_secret, judge(*call.hello, call.nonce)};
    callers_.erase(caller.peer);
    return caller;
  }
  return std::nullopt;
}

Refusal Door::judge(const Hello& hello, const Token& nonce) const {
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
