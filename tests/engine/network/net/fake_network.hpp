// Links in memory, on a clock that only the test moves.
#pragma once

#include <deque>
#include <map>

#include "muster/net/link.hpp"

namespace lockstep_test {

using namespace muster;
using namespace muster::net;

class FakeNetwork {
 public:
  /// FakeLink 0 is the host's.
  std::unique_ptr<Link> make_link(std::size_t end);

  /// Both sides find out that the guest's connection is lost.
  void cut(std::size_t guest);

  double now = 0;
  double delay = 0.01;            ///< Each way.
  double seconds_a_snapshot = 0;  ///< That the host is busy for each game that it sends.
  bool host_answers = true;
  bool is_public = false;

 private:
  class FakeLink;

  void post(std::size_t to, LinkEvent event) { inboxes_[to].emplace_back(now + delay, std::move(event)); }

  std::map<std::size_t, std::deque<std::pair<double, LinkEvent>>> inboxes_;
  std::map<PeerId, std::size_t> guests_;  // of the open connections
  PeerId last_id_ = 0;
};

}  // namespace lockstep_test
