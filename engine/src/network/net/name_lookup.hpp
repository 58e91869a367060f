// Finding the IPv4 address of a name, which can take many seconds.
#pragma once

#include <future>
#include <optional>

#include "muster/net/address.hpp"

namespace muster::net {

/// It works in the background, and can be dropped at any time without a wait.
class NameLookup {
 public:
  explicit NameLookup(Address address);

  /// At once for an address that has no name in it.
  bool is_done(std::chrono::milliseconds patience = {}) const;

  /// The address in numbers. Waits if it is not done. Throws InputError for a name that is not known.
  Address result() const;

 private:
  Address address_;
  std::shared_future<std::optional<std::string>> number_;
};

}  // namespace muster::net
