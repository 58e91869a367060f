#include "network/net/name_lookup.hpp"

#include <thread>

#include "muster/config/json.hpp"
#include "muster/core/error.hpp"

#include "network/net/udp_socket.hpp"

namespace muster::net {

NameLookup::NameLookup(Address address) : address_(std::move(address)) {
  std::promise<std::optional<std::string>> promise;
  number_ = promise.get_future();
  if (address_.host.empty() || is_ipv4_address(address_.host)) {
    promise.set_value(address_.host);
    return;
  }
  // Detached, since the lookup cannot be cancelled.
  std::thread([name = address_.host, promise = std::move(promise)]() mutable {
    promise.set_value(resolve_name(name));
  }).detach();
}

bool NameLookup::is_done(std::chrono::milliseconds wait) const {
  return number_.wait_for(wait) == std::future_status::ready;
}

Address NameLookup::result() const {
  if (const std::optional<std::string>& number = number_.get()) return {*number, address_.port};
  throw InputError(in_quotes(address_.host), "is neither an IPv4 address nor a name that has one",
                   "check its spelling");
}

}  // namespace muster::net
