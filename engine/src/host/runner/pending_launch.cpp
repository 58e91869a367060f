#include "host/runner/pending_launch.hpp"

namespace muster::running {

std::optional<Launch> PendingLaunch::take(Requests& requests) {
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

}  // namespace muster::running
