#include "network/cluster/protocol.hpp"

#include "simulation/core/wire.hpp"

namespace muster::cluster::detail {
namespace {

constexpr std::string_view note_source = "a message from another rank";

}  // namespace

std::string encode(const Note& note) {
  return WireWriter().number(static_cast<std::uint8_t>(note.kind)).number(note.number).raw(note.bytes).bytes;
}

std::string encode(const Hello& hello) {
  WireWriter wire;
  wire.text(hello.version).text(hello.placement.host).count(hello.placement.cores.size());
  for (const std::uint32_t core : hello.placement.cores) wire.number(core);
  wire.count(hello.placement.quotas.size());
  for (const os::CpuQuota& quota : hello.placement.quotas) wire.number(quota.group).number(quota.cores);
  return wire.bytes;
}

Note decode_note(std::string_view bytes) {
  WireReader wire(bytes, note_source);
  return {static_cast<Note::Kind>(wire.number<std::uint8_t>()), wire.number<std::uint64_t>(),
          std::string(wire.rest())};
}

Hello decode_hello(std::string_view bytes) {
  WireReader wire(bytes, note_source);
  Hello hello{std::string(wire.text()), {std::string(wire.text()), {}}};
  hello.placement.cores.resize(wire.count(sizeof(std::uint32_t)));
  for (std::uint32_t& core : hello.placement.cores) core = wire.number<std::uint32_t>();
  // A rank of a release without them must get as far as having its version refused.
  if (wire.rest().empty()) return hello;
  hello.placement.quotas.resize(wire.count(sizeof(std::uint64_t) + sizeof(unsigned)));
  for (os::CpuQuota& quota : hello.placement.quotas)
    quota = {wire.number<std::uint64_t>(), wire.number<unsigned>()};
  return hello;
}

}  // namespace muster::cluster::detail
