// Letting a guest in: the same program and data, and the password.
#pragma once

#include <map>

#include "muster/net/limits.hpp"
#include "muster/net/link.hpp"
#include "muster/net/messages.hpp"
#include "muster/scene/scene.hpp"

namespace muster::net {

/// `name` is the scene's, and `program` the program's with its version. The settings in force do not count.
Identity identity_of(const Scene& scene, std::string name, std::string program);

/// It proves the password, which a link of the game's own may not have checked, and does not hold it.
Hello hello_for(const Greeting& greeting, const Identity& identity, const Visitor& visitor);

/// Connections that have not finished the handshake.
class Door {
 public:
  struct Caller {
    PeerId peer = 0;
    Visitor visitor;
    Token seat_secret{};
    Refusal refusal;
  };

  Door(Link& link, Identity identity, std::string password);

  /// For the events of anyone who is not yet in. Whoever says anything but one Hello is cut off.
  void hear(const LinkEvent& event);

  /// The next who has said Hello, judged. A guest who comes back may still have a dead connection in their
  /// seat, so nobody is let in until every player has been heard since, or has had time to be lost.
  std::optional<Caller> next(double all_heard_since);

  bool has_callers() const { return !callers_.empty(); }

 private:
  struct Call {
    Token nonce{};
    double since = 0;
    std::optional<Hello> hello = {};
  };

  Refusal judge(const Hello& hello, const Token& nonce) const;

  Link* link_;
  Identity identity_;
  std::string password_;
  std::uint64_t match_ = 0;
  std::map<PeerId, Call> callers_;
  Allowance verdicts_{most_members};  // each may be a guess at the password
  double earned_until_ = 0;
};

}  // namespace muster::net
