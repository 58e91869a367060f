// Fuzzes the readers of packets. An input is one packet, and if it is read, it must be written back the same.
#include "fuzz/scenes.hpp"
#include "network/net/command_filter.hpp"
#include "network/net/messages.hpp"

namespace fuzz {
namespace {

using namespace muster::net;

const CommandTable& forest_commands() {
  static const std::unique_ptr<Scene> scene = make_scene("forest");
  static InlineExecutor executor;
  static const Game game = [] {
    configure(*scene, {});
    return Game(*scene, executor);
  }();
  return game.commands();
}

void read_contents(const FromGuest& message) {
  const auto* order = std::get_if<PlayerCommand>(&message);
  if (order == nullptr) return;
  if (const std::optional<Command> move = read_move(forest_commands(), order->text))
    CommandFilter().admit(*move, 1);
}

void read_contents(const FromHost& message) {
  if (const auto* opening = std::get_if<Opening>(&message)) opening->settings.text();
}

void try_reader(std::string_view packet, const auto& read) {
  try {
    const auto message = read(packet);
    const std::string again = packet_of(message);
    // The rest of another version's Hello is passed over.
    if (again != packet && (message.index() != 0 || !packet.starts_with(again)))
      throw std::logic_error("a packet does not mean what it says");
    read_contents(message);
  } catch (const InputError&) {
    return;
  }
}

}  // namespace
}  // namespace fuzz

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view packet(reinterpret_cast<const char*>(data), size);
  fuzz::try_reader(packet, muster::net::read_from_guest);
  fuzz::try_reader(packet, muster::net::read_from_host);
  return 0;
}
