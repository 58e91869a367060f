// In place of udp_link.cpp, in a browser.
#include "muster/core/error.hpp"
#include "muster/net/link.hpp"

namespace muster::net {

std::unique_ptr<Link> listen(Address& address) { return link_to(address); }

std::unique_ptr<Link> link_to(const Address& host) {
  throw InputError(host.text(), "cannot be reached from a browser",
                   "play together with the program for Windows or Linux");
}

}  // namespace muster::net
