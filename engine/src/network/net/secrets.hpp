// Random secrets, and the keys that are made from secrets.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace muster::net {

/// A key, a nonce or a hash.
using Token = std::array<std::uint8_t, 32>;

Token random_token();

/// BLAKE2b.
Token keyed_hash(const Token& key, std::string_view text);

/// Compares in constant time.
bool same_token(const Token& one, const Token& other);

/// Argon2id, which is slow on purpose.
Token stretched_password(std::string_view password, const Token& salt);

/// A password that is easy to read out, such as "k7qm-2xpd".
std::string random_join_code();

/// In lower case if it looks like a join code, which players type in either. Any other stays as it is.
std::string canonical_password(std::string password);

}  // namespace muster::net
