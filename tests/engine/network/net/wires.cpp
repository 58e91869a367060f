#include "engine/network/net/wires.hpp"

#include <algorithm>

#include "muster/net/messages.hpp"

namespace lockstep_test {

class Wires::End final : public Link {
 public:
  End(Wires& wires, std::size_t end) : wires_(&wires), end_(end) {}

  void dial() override {
    if (!wires_->host_answers) return;
    const PeerId id = ++wires_->last_id_;
    wires_->guests_[id] = end_;
    for (const std::size_t to : {std::size_t{0}, end_}) wires_->post(to, {LinkEvent::Kind::connected, id});
  }

  std::optional<LinkEvent> receive() override {
    auto& inbox = wires_->inboxes_[end_];
    if (inbox.empty() || inbox.front().first > now()) return std::nullopt;
    LinkEvent event = std::move(inbox.front().second);
    inbox.pop_front();
    return event;
  }

  void send(PeerId peer, std::string_view bytes) override {
    if (end_ == 0 && bytes.starts_with(packet_of(Opening{}).front()))
      wires_->now += wires_->seconds_a_snapshot;
    pass({LinkEvent::Kind::packet, peer, std::string(bytes)});
  }

  void close(PeerId peer) override {
    pass({LinkEvent::Kind::closed, peer});
    wires_->guests_.erase(peer);
    std::erase_if(wires_->inboxes_[end_], [&](const auto& entry) { return entry.second.peer == peer; });
  }

  bool idle() const override {
    return std::ranges::none_of(wires_->guests_,
                                [&](const auto& entry) { return end_ == 0 || entry.second == end_; });
  }

  bool is_public() const override { return wires_->is_public; }
  void flush() override {}
  void wait(double /*seconds*/) override {}
  double now() const override { return wires_->now; }
  double round_trip(PeerId /*peer*/) const override { return 2 * wires_->delay; }
  Traffic traffic() const override { return {}; }

 private:
  void pass(LinkEvent event) {
    const auto found = wires_->guests_.find(event.peer);
    if (found != wires_->guests_.end()) wires_->post(end_ == 0 ? found->second : 0, std::move(event));
  }

  Wires* wires_;
  std::size_t end_;
};

std::unique_ptr<Link> Wires::plug(std::size_t end) { return std::make_unique<End>(*this, end); }

void Wires::cut(std::size_t guest) {
  std::erase_if(guests_, [&](const auto& entry) {
    if (entry.second != guest) return false;
    for (const std::size_t to : {std::size_t{0}, guest}) post(to, {LinkEvent::Kind::lost, entry.first});
    return true;
  });
}

}  // namespace lockstep_test
