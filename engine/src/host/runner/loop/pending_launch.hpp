// Starting a hosted game without waiting for a name server.
#pragma once

#include "muster/view/view.hpp"

#include "network/net/name_lookup.hpp"

namespace muster::running {

// A view's request for another game, held back while the address that it is to be hosted on is looked up.
class PendingLaunch {
 public:
  // Once a frame. Returns a launch that can start without a wait. A later request, or one to leave, takes
  // the place of the one that waits. Throws InputError for an address that will not do.
  std::optional<Launch> take(Requests& requests) {
    if (requests.next || requests.leave) {
      lookup_.reset();
      launch_ = std::exchange(requests.next, std::nullopt);
      if (!launch_ || !launch_->meeting || launch_->meeting->role != Meeting::Role::host) return launch_;
      lookup_.emplace(net::listening_address(launch_->meeting->address, "the address"));
    }
    if (!lookup_ || !lookup_->is_done()) return std::nullopt;
    const net::Address found = std::exchange(lookup_, std::nullopt)->result();
    if (!found.host.empty()) launch_->meeting->address = found.text();
    return launch_;
  }

  bool is_waiting() const { return lookup_.has_value(); }

 private:
  std::optional<Launch> launch_;
  std::optional<net::NameLookup> lookup_;
};

}  // namespace muster::running
