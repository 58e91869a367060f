#include "engine/network/net/fake_network.hpp"

#include <algorithm>

#include "network/net/messages.hpp"

namespace lockstep_test {

class FakeNetwork::FakeLink final : public Link {
 public:
  FakeLink(FakeNetwork& network, std::size_t end) : network_(&network), end_(end) {}

  void dial() override {
    if (!network_->host_answers) return;
    const PeerId id = ++network_->last_id_;
    network_->guests_[id] = end_;
    for (const std::size_t to : {std::size_t{0}, end_}) network_->post(to, {LinkEvent::Kind::connected, id});
  }

  std::optional<LinkEvent> receive() override {
    auto& inbox = network_->inboxes_[end_];
    if (inbox.empty() || inbox.front().first > now()) return std::nullopt;
    LinkEvent event = std::move(inbox.front().second);
    inbox.pop_front();
    return event;
  }

  void send(PeerId peer, std::string_view bytes) override {
    if (end_ == 0 && bytes.starts_with(packet_of(Opening{}).front()))
      network_->now += network_->seconds_a_snapshot;
    pass({LinkEvent::Kind::packet, peer, std::string(bytes)});
  }

  void close(PeerId peer) override {
    pass({LinkEvent::Kind::closed, peer});
    network_->guests_.erase(peer);
    std::erase_if(network_->inboxes_[end_], [&](const auto& entry) { return entry.second.peer == peer; });
  }

  bool idle() const override {
    return std::ranges::none_of(network_->guests_,
                                [&](const auto& entry) { return end_ == 0 || entry.second == end_; });
  }

  bool is_public() const override { return network_->is_public; }
  void flush() override {}
  void wait(double /*seconds*/) override {}
  double now() const override { return network_->now; }
  double round_trip(PeerId /*peer*/) const override { return 2 * network_->delay; }
  Traffic traffic() const override { return {}; }

 private:
  void pass(LinkEvent event) {
    const auto found = network_->guests_.find(event.peer);
    if (found != network_->guests_.end()) network_->post(end_ == 0 ? found->second : 0, std::move(event));
  }

  FakeNetwork* network_;
  std::size_t end_;
};

std::unique_ptr<Link> FakeNetwork::make_link(std::size_t end) {
  return std::make_unique<FakeLink>(*this, end);
}

void FakeNetwork::cut(std::size_t guest) {
  std::erase_if(guests_, [&](const auto& entry) {
    if (entry.second != guest) return false;
    for (const std::size_t to : {std::size_t{0}, guest}) post(to, {LinkEvent::Kind::lost, entry.first});
    return true;
  });
}

}  // namespace lockstep_test
