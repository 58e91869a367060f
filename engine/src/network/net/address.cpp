// Parsing and printing addresses.
#include <algorithm>

#include <fmt/core.h>

#include "muster/config/json.hpp"
#include "muster/core/detail/shape.hpp"
#include "muster/core/error.hpp"
#include "muster/core/text.hpp"
#include "muster/net/link.hpp"

namespace muster::net {
namespace {

Address split_address(std::string_view text, std::string_view place, std::string_view remedy) {
  text = trimmed(text);
  if (std::ranges::count(text, ':') > 1)
    throw InputError(place, in_quotes(text) + " has more than one colon, and only IPv4 will do", remedy);
  const std::size_t colon = text.find(':');
  Address address;
  if (colon != std::string_view::npos) address.host = text.substr(0, colon);
  if (!parse_number(NumberType::u16, text.substr(colon + 1), &address.port))
    throw InputError(place, in_quotes(text) + " does not end in a port, a number up to 65535", remedy);
  return address;
}

}  // namespace

std::string Address::text() const { return fmt::format("{}:{}", host.empty() ? "0.0.0.0" : host, port); }

Address listening_address(std::string_view text, std::string_view place) {
  return split_address(text, place, "write 7777, or 192.168.1.5:7777 to listen on that address alone");
}

Address host_address(std::string_view text, std::string_view place) {
  constexpr std::string_view remedy = "write the host's address and port, such as 192.168.1.5:7777";
  Address address = split_address(text, place, remedy);
  if (address.host.empty()) throw InputError(place, in_quotes(text) + " names no host", remedy);
  if (address.port == 0) throw InputError(place, "no host listens on port 0", remedy);
  return address;
}

}  // namespace muster::net
