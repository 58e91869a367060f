#include "muster/net/handshake.hpp"

#include <fmt/core.h>
#include <sodium.h>

namespace muster::net {
namespace {

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("the system gives no random numbers");
}

Token proof_of(std::string_view password, const Token& nonce) {
  Token proof;
  crypto_generichash(proof.data(), proof.size(), reinterpret_cast<const unsigned char*>(password.data()),
                     password.size(), nonce.data(), nonce.size());
  return proof;
}

}  // namespace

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
  start_sodium();
  return {identity, proof_of(visitor.password, greeting.nonce), visitor};
}

Door::Door(Link& link, Identity identity, std::string password)
    : link_(&link), identity_(std::move(identity)), password_(std::move(password)) {
  start_sodium();
  randombytes_buf(&match_, sizeof match_);
}

void Door::hear(const LinkEvent& event) {
  if (event.kind == LinkEvent::Kind::connected) {
    Call& call = callers_[event.peer] = {.since = link_->now()};
    randombytes_buf(call.nonce.data(), call.nonce.size());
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
    Caller caller{peer, call.hello->visitor, judge(*call.hello, call.nonce)};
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
    return sodium_memcmp(proof_of(password, nonce).data(), hello.proof.data(), hello.proof.size()) == 0;
  };
  if (password_.empty() || proves(password_)) return {};
  return proves("") ? "the game needs a password" : "the password is wrong";
}

}  // namespace muster::net
