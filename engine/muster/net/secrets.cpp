#include "muster/net/secrets.hpp"

#include <stdexcept>

#include <sodium.h>

namespace muster::net {
namespace {

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("the system gives no random numbers");
}

}  // namespace

Token random_token() {
  start_sodium();
  Token token;
  randombytes_buf(token.data(), token.size());
  return token;
}

Token keyed_hash(const Token& key, std::string_view text) {
  start_sodium();
  Token hash;
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size(), key.data(), key.size());
  return hash;
}

bool same_token(const Token& one, const Token& other) {
  return sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

Token stretched_password(std::string_view password, const Token& salt) {
  constexpr unsigned passes = 3;
  constexpr std::size_t memory_bytes = std::size_t{64} << 20U;
  static_assert(sizeof salt >= crypto_pwhash_SALTBYTES);
  start_sodium();
  Token key;
  if (crypto_pwhash(key.data(), key.size(), password.data(), password.size(), salt.data(), passes,
                    memory_bytes, crypto_pwhash_ALG_ARGON2ID13) != 0)
    throw std::bad_alloc();
  return key;
}

std::string random_join_code() {
  constexpr std::string_view symbols = "abcdefghjkmnpqrstuvwxyz23456789";  // none that looks like another
  start_sodium();
  std::string code = "....-....";
  for (char& place : code) {
    if (place == '.') place = symbols[randombytes_uniform(symbols.size())];
  }
  return code;
}

}  // namespace muster::net
