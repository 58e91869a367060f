// Where a host listens, as people type it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace muster::net {

struct Address {
  std::string host;  ///< A name or an IPv4 address. A listener with none takes every interface.
  std::uint16_t port = 0;

  std::string text() const;
};

/// Reads "[ADDRESS:]PORT", where port 0 asks for any free one. Throws InputError, naming `place`.
Address listening_address(std::string_view text, std::string_view place);

/// Reads "ADDRESS:PORT". Throws InputError, naming `place`.
Address host_address(std::string_view text, std::string_view place);

}  // namespace muster::net
