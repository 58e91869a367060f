// A view's request for another game, held back while the address that it is to be hosted on is looked up.
#pragma once

#include "muster/view/view.hpp"

#include "network/net/name_lookup.hpp"

namespace muster::running {

class PendingLaunch {
 public:
  /// Once a frame. Returns a launch that can start without a wait. A later request, or one to leave, takes
  /// the place of the one that waits. Throws InputError for an address that will not do.
  std::optional<Launch> take(Requests& requests);

  bool is_waiting() const { return lookup_.has_value(); }

 private:
  std::optional<Launch> launch_;
  std::optional<net::NameLookup> lookup_;
};

}  // namespace muster::running
