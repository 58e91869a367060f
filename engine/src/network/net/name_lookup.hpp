// Finding the IPv4 address of a name, which can take many seconds.
#pragma once

#include <future>
#include <optional>

#include "muster/net/link.hpp"

namespace muster::net {

/// It works in the background, and can be dropped at any time without a wait.
class NameLookup {
 public:
  explicit NameLookup(Address address);

  /// Whether `result` is ready, after waiting for up to `wait`. An address in numbers is ready at once.
  bool is_done(std::chrono::milliseconds wait = {}) const;

  /// The address in numbers. Waits if it is not done. Throws InputError for a name that is not known.
  Address result() const;

 private:
  Address address_;
  std::shared_future<std::optional<std::string>> number_;
};

}  // namespace muster::net
