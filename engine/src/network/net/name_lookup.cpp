#include "network/net/name_lookup.hpp"

#include <array>
#include <thread>

#include <arpa/inet.h>
#include <netdb.h>

#include "muster/config/json.hpp"
#include "muster/core/error.hpp"

namespace muster::net {
namespace {

std::optional<std::string> number_of(const std::string& name) {
  addrinfo wanted{};
  wanted.ai_family = AF_INET;
  addrinfo* found = nullptr;
  if (getaddrinfo(name.c_str(), nullptr, &wanted, &found) != 0) return std::nullopt;
  std::array<char, INET_ADDRSTRLEN> text{};
  inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(found->ai_addr)->sin_addr, text.data(),
            text.size());
  freeaddrinfo(found);
  return text.data();
}

}  // namespace

NameLookup::NameLookup(Address address) : address_(std::move(address)) {
  std::promise<std::optional<std::string>> promise;
  number_ = promise.get_future();
  if (in_addr unused{}; address_.host.empty() || inet_pton(AF_INET, address_.host.c_str(), &unused) == 1) {
    promise.set_value(address_.host);
    return;
  }
  // Detached, since getaddrinfo cannot be cancelled.
  std::thread([name = address_.host, promise = std::move(promise)]() mutable {
    promise.set_value(number_of(name));
  }).detach();
}

bool NameLookup::is_done(std::chrono::milliseconds patience) const {
  return number_.wait_for(patience) == std::future_status::ready;
}

Address NameLookup::result() const {
  if (const std::optional<std::string>& number = number_.get()) return {*number, address_.port};
  throw InputError(in_quotes(address_.host), "is neither an IPv4 address nor a name that has one",
                   "check its spelling");
}

}  // namespace muster::net
