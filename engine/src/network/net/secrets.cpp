#include "network/net/secrets.hpp"

#include <stdexcept>

#include <sodium.h>

#include "muster/core/text.hpp"

namespace muster::net {
namespace {

constexpr std::string_view code_form = "....-....";
constexpr std::string_view code_symbols = "abcdefghjkmnpqrstuvwxyz23456789";  // none that looks like another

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
  start_sodium();
  std::string code(code_form);
  for (char& place : code) {
    if (place == '.') place = code_symbols[randombytes_uniform(code_symbols.size())];
  }
  return code;
}

std::string canonical_password(std::string password) {
  const std::string code = lower_case(trimmed(password));
  const auto fits = [](char letter, char form) {
    return form == '.' ? code_symbols.find(letter) != std::string_view::npos : letter == form;
  };
  if (std::ranges::equal(code, code_form, fits)) password = code;
  return password;
}

}  // namespace muster::net
