// DTLS 1.2 with ECDHE-PSK and ChaCha20-Poly1305 (RFC 7905), by OpenSSL. The shared key is the stretched
// password. Datagrams go in and come out as bytes.
#pragma once

#include <memory>
#include <optional>

#include "muster/core/function_ref.hpp"

#include "network/net/secrets.hpp"

namespace muster::net {

/// What all the sessions of a host, or of a guest, share. It must outlive them.
class DtlsContext {
 public:
  enum class Side { host, guest };

  /// With an empty password, a host lets in anyone, and a guest joins only such a host.
  DtlsContext(Side side, std::string password);
  ~DtlsContext();

 private:
  friend class DtlsSession;
  struct State;
  std::unique_ptr<State> state_;
};

class DtlsSession {
 public:
  enum class Stage { handshake, secure, failed };

  /// A guest's handshake starts with the first `advance`.
  explicit DtlsSession(DtlsContext& context);
  ~DtlsSession();

  /// For a host's new session: answers a first datagram with a cookie, and keeps no state about it. Returns
  /// true once a client has sent the cookie back, which proves that it receives at `sender`. The session then
  /// belongs to that client.
  bool listen(std::string_view datagram, std::string_view sender);

  /// Calls `take` with each decrypted record. Once the session is secure, forged and repeated records are
  /// ignored.
  void receive(std::string_view datagram, FunctionRef<void(std::string_view)> take);

  /// Encrypts the bytes for `take_output`. Only once the session is secure.
  void send(std::string_view bytes);

  /// Continues the handshake, and retransmits what has had no answer.
  void advance();

  /// The datagram that the last of those calls has made. Empty if it made none.
  std::string take_output();

  Stage stage() const;

  /// Why the handshake failed, if the password was the reason.
  const std::optional<std::string>& refusal() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace muster::net
