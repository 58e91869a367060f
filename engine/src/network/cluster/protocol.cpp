#include "network/cluster/protocol.hpp"

#include "simulation/core/wire.hpp"

namespace muster::cluster {

constexpr std::string_view message_source = "a message from another rank";

void send(Ranks& ranks, unsigned to, const Message& message) {
  WireWriter wire;
  wire.number(static_cast<std::uint8_t>(message.kind)).number(message.number).raw(message.bytes);
  ranks.send(to, std::move(wire.bytes));
}

std::optional<Message> receive(Ranks& ranks) {
  const std::optional<Ranks::Packet> packet = ranks.receive();
  if (!packet) return std::nullopt;
  WireReader wire(packet->bytes, message_source);
  const auto kind = static_cast<Message::Kind>(wire.number<std::uint8_t>());
  return Message{kind, wire.number<std::uint64_t>(), std::string(wire.rest()), packet->from};
}

std::string encode(const Hello& hello) {
  WireWriter wire;
  wire.text(hello.version).text(hello.affinity.host).count(hello.affinity.cores.size());
  for (const std::uint32_t core : hello.affinity.cores) wire.number(core);
  wire.count(hello.affinity.quotas.size());
  for (const os::CpuQuota& quota : hello.affinity.quotas) wire.number(quota.group).number(quota.cores);
  return wire.bytes;
}

Hello decode_hello(std::string_view bytes) {
  WireReader wire(bytes, message_source);
  Hello hello{std::string(wire.text()), {std::string(wire.text()), {}}};
  hello.affinity.cores.resize(wire.count(sizeof(std::uint32_t)));
  for (std::uint32_t& core : hello.affinity.cores) core = wire.number<std::uint32_t>();
  // Release 0.1 sends no quotas. Its hello must still parse, so that its version is refused.
  if (wire.rest().empty()) return hello;
  hello.affinity.quotas.resize(wire.count(sizeof(std::uint64_t) + sizeof(unsigned)));
  for (os::CpuQuota& quota : hello.affinity.quotas)
    quota = {wire.number<std::uint64_t>(), wire.number<unsigned>()};
  return hello;
}

}  // namespace muster::cluster
