#include "network/net/dtls.hpp"

#include <algorithm>
#include <stdexcept>

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <sodium.h>

#include "network/net/udp_socket.hpp"

namespace muster::net {
namespace {

using namespace std::string_view_literals;

/// The host's "identity hint" is its salt in hexadecimal, or this if it has no password.
constexpr const char* open_hint = "open";

/// DTLS answers a wrong key with silence, which a player could not tell from a closed port. So the host sends
/// this: a record with the fatal alert decrypt_error.
constexpr std::string_view wrong_key_alert = "\x15\xfe\xfd\0\0\0\0\0\0\0\0\0\x02\x02\x33"sv;
constexpr std::string_view wrong_password = "the password is wrong";

struct DtlsRecord {
  static constexpr std::size_t header_bytes = 13;
  static constexpr std::size_t tag_bytes = 16;

  /// Takes the next off the front of a datagram.
  static std::optional<DtlsRecord> next_in(std::string_view& datagram) {
    if (datagram.size() < header_bytes) return std::nullopt;
    const std::size_t size = header_bytes + DtlsRecord{datagram}.number_at(11);
    if (size > datagram.size()) return std::nullopt;
    const DtlsRecord record{datagram.substr(0, size)};
    datagram.remove_prefix(size);
    return record;
  }

  std::size_t number_at(std::size_t place) const {
    return std::size_t{static_cast<std::uint8_t>(bytes[place])} << 8U |
           static_cast<std::uint8_t>(bytes[place + 1]);
  }

  bool is_handshake() const { return bytes[0] == SSL3_RT_HANDSHAKE; }
  bool has_our_version() const { return number_at(1) == DTLS1_2_VERSION; }
  bool is_plain() const { return number_at(3) == 0; }

  /// OpenSSL 3.0 ends a session over a record that is too short for its tag, which anyone can send.
  bool looks_encrypted() const {
    return has_our_version() && number_at(3) == 1 && bytes.size() >= header_bytes + tag_bytes;
  }

  std::string_view bytes;
};

void require_of_openssl(bool worked) {
  if (!worked) throw std::runtime_error("OpenSSL cannot set up DTLS 1.2 with ECDHE-PSK-CHACHA20-POLY1305");
}

}  // namespace

struct DtlsContext::State {
  /// Null for a hint that is no salt.
  const Token* key_for(std::string_view given_hint) {
    if (given_hint == hint) return &key;
    Token salt{};
    if (given_hint.size() != 2 * salt.size() ||
        sodium_hex2bin(salt.data(), salt.size(), given_hint.data(), given_hint.size(), nullptr, nullptr,
                       nullptr) != 0)
      return nullptr;
    key = stretched_password(password, salt);
    hint = given_hint;
    return &key;
  }

  Side side;
  std::string password;
  std::string hint = open_hint;
  Token key{};  // for that hint
  Token cookie_key = random_token();
  std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> ssl{SSL_CTX_new(DTLS_method()), SSL_CTX_free};
};

struct DtlsSession::State {
  static State& of(SSL* ssl) { return *static_cast<State*>(SSL_get_app_data(ssl)); }

  static unsigned give_key(const Token* key, unsigned char* to, unsigned room) {
    if (key == nullptr || room < key->size()) return 0;
    std::ranges::copy(*key, to);
    return sizeof *key;
  }

  static unsigned key_of_host(SSL* ssl, const char* /*identity*/, unsigned char* key, unsigned room) {
    return give_key(&of(ssl).context->key, key, room);
  }

  static unsigned key_of_guest(SSL* ssl, const char* hint, char* identity, unsigned /*identity_room*/,
                               unsigned char* key, unsigned room) {
    State& state = of(ssl);
    if (hint == nullptr) return 0;
    *identity = '\0';
    // A guest that has a password refuses an open host, which could be an impostor.
    if (const bool open = std::string_view(hint) == open_hint; open != state.context->password.empty()) {
      state.refusal =
          open ? "the game has no password, so leave it out" : "the game needs a password or a join code";
      return 0;
    }
    try {
      return give_key(state.context->key_for(hint), key, room);
    } catch (const std::bad_alloc&) {  // which must not pass through C
      state.refusal = "there is not enough memory to check the password";
      return 0;
    }
  }

  static int make_cookie(SSL* ssl, unsigned char* cookie, unsigned* size) {
    *size = give_key(&of(ssl).cookie, cookie, DTLS1_COOKIE_LENGTH);
    return 1;
  }

  static int check_cookie(SSL* ssl, const unsigned char* cookie, unsigned size) {
    return size == sizeof(Token) && sodium_memcmp(cookie, of(ssl).cookie.data(), size) == 0 ? 1 : 0;
  }

  /// Gives OpenSSL the input for its next call, and clears the thread's old errors, which would affect that
  /// call.
  void put(std::string_view bytes) const {
    BIO_reset(SSL_get_rbio(ssl.get()));
    BIO_write(SSL_get_rbio(ssl.get()), bytes.data(), static_cast<int>(bytes.size()));
    ERR_clear_error();
  }

  void check_result(int result) {
    if (result <= 0 && SSL_get_error(ssl.get(), result) != SSL_ERROR_WANT_READ) stage = Stage::failed;
  }

  void run_handshake(std::string_view bytes) {
    put(bytes);
    const int result = SSL_do_handshake(ssl.get());
    check_result(result);
    if (result == 1) stage = Stage::secure;
  }

  void take_handshake(const DtlsRecord& record) {
    const bool finished = record.looks_encrypted() && record.is_handshake();
    if (!finished && !record.is_plain()) return;
    if (context->side == DtlsContext::Side::guest) {
      if (record.bytes != wrong_key_alert) return run_handshake(record.bytes);
    } else {
      // A handshake is one guess at the password, though OpenSSL would try any number of Finished messages.
      // It would also look for them inside a record whose version or length it does not like.
      constexpr std::size_t longest_record = 256;
      if (!record.has_our_version() || record.bytes.size() > longest_record) return;
      run_handshake(record.bytes);
      if (!finished || stage == Stage::secure) return;
      BIO_reset(SSL_get_wbio(ssl.get()));
      BIO_write(SSL_get_wbio(ssl.get()), wrong_key_alert.data(), wrong_key_alert.size());
    }
    stage = Stage::failed;
    refusal = wrong_password;
  }

  DtlsContext::State* context;
  std::unique_ptr<SSL, decltype(&SSL_free)> ssl{SSL_new(context->ssl.get()), SSL_free};
  Stage stage = Stage::handshake;
  Token cookie{};
  std::optional<std::string> refusal = {};
};

DtlsContext::DtlsContext(Side side, std::string password)
    : state_(std::make_unique<State>(State{side, std::move(password)})) {
  SSL_CTX* const ssl = state_->ssl.get();
  require_of_openssl(ssl != nullptr && SSL_CTX_set_min_proto_version(ssl, DTLS1_2_VERSION) == 1 &&
                     SSL_CTX_set_max_proto_version(ssl, DTLS1_2_VERSION) == 1 &&
                     SSL_CTX_set_cipher_list(ssl, "ECDHE-PSK-CHACHA20-POLY1305") == 1 &&
                     SSL_CTX_set1_groups_list(ssl, "X25519") == 1);
  SSL_CTX_set_options(ssl, SSL_OP_NO_QUERY_MTU | SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_session_cache_mode(ssl, SSL_SESS_CACHE_OFF);
  if (side == Side::guest) return;
  if (!state_->password.empty()) {
    const Token salt = random_token();
    std::array<char, 2 * sizeof salt + 1> hint{};
    state_->key_for(sodium_bin2hex(hint.data(), hint.size(), salt.data(), salt.size()));
  }
  require_of_openssl(SSL_CTX_use_psk_identity_hint(ssl, state_->hint.c_str()) == 1);
}

DtlsContext::~DtlsContext() = default;

DtlsSession::DtlsSession(DtlsContext& context)
    : state_(std::make_unique<State>(State{context.state_.get()})) {
  SSL* const ssl = state_->ssl.get();
  require_of_openssl(ssl != nullptr);
  // What one call writes is one datagram, so a flight of the handshake arrives whole or not at all.
  SSL_set_bio(ssl, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
  require_of_openssl(SSL_get_rbio(ssl) != nullptr && SSL_get_wbio(ssl) != nullptr);
  SSL_set_app_data(ssl, state_.get());
  // A fixed timer: with the usual doubling, three losses would use up a guest's time for connecting.
  DTLS_set_timer_cb(ssl, [](SSL* /*ssl*/, unsigned /*last*/) { return 400'000U; });
  if (state_->context->side == DtlsContext::Side::host) {
    SSL_CTX_set_cookie_generate_cb(SSL_get_SSL_CTX(ssl), State::make_cookie);
    SSL_CTX_set_cookie_verify_cb(SSL_get_SSL_CTX(ssl), State::check_cookie);
    SSL_set_psk_server_callback(ssl, State::key_of_host);
    SSL_set_accept_state(ssl);
  } else {
    SSL_set_psk_client_callback(ssl, State::key_of_guest);
    SSL_set_connect_state(ssl);
  }
  SSL_set_mtu(ssl, UdpSocket::max_datagram_bytes);
}

DtlsSession::~DtlsSession() = default;

bool DtlsSession::listen(std::string_view datagram, std::string_view sender) {
  const std::optional<DtlsRecord> hello = DtlsRecord::next_in(datagram);
  if (!hello || !hello->is_plain()) return false;
  const std::unique_ptr<BIO_ADDR, decltype(&BIO_ADDR_free)> unused(BIO_ADDR_new(), BIO_ADDR_free);
  state_->cookie = keyed_hash(state_->context->cookie_key, sender);
  state_->put(hello->bytes);
  return unused && DTLSv1_listen(state_->ssl.get(), unused.get()) == 1;
}

void DtlsSession::receive(std::string_view datagram, FunctionRef<void(std::string_view)> take) {
  while (const std::optional<DtlsRecord> record = DtlsRecord::next_in(datagram)) {
    if (stage() == Stage::handshake) {
      state_->take_handshake(*record);
    } else if (stage() == Stage::secure && record->looks_encrypted()) {
      std::array<char, UdpSocket::max_datagram_bytes> bytes;
      state_->put(record->bytes);
      const int size = SSL_read(state_->ssl.get(), bytes.data(), bytes.size());
      state_->check_result(size);
      if (size > 0) take({bytes.data(), static_cast<std::size_t>(size)});
    }
  }
}

void DtlsSession::send(std::string_view bytes) {
  ERR_clear_error();
  state_->check_result(SSL_write(state_->ssl.get(), bytes.data(), static_cast<int>(bytes.size())));
}

void DtlsSession::advance() {
  if (stage() == Stage::handshake) state_->run_handshake({});
}

std::string DtlsSession::take_output() {
  BIO* const output = SSL_get_wbio(state_->ssl.get());
  std::string datagram(BIO_ctrl_pending(output), '\0');
  BIO_read(output, datagram.data(), static_cast<int>(datagram.size()));
  return datagram;
}

DtlsSession::Stage DtlsSession::stage() const { return state_->stage; }

const std::optional<std::string>& DtlsSession::refusal() const { return state_->refusal; }

}  // namespace muster::net
