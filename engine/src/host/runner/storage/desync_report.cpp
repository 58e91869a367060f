// Saves the two states of a desync, so that its cause can be found.
#include <fmt/core.h>

#include "muster/core/files.hpp"
#include "muster/persist/recording.hpp"
#include "muster/persist/saved_world.hpp"

#include "host/runner/storage/storage.hpp"

namespace muster::running {
namespace {

SavedWorld state_in(const std::string& save) {
  const Recording recording(save, "the host's state", FileKind::save);
  return recording.state_at(recording.keyframes().front());
}

std::string comparison_of(const net::Desync& desync) {
  if (desync.guest_save.empty() && desync.host_save.empty()) return "Only the guest's state is saved.";
  if (desync.guest_save.empty()) return "The guest has both states.";
  if (desync.host_save.empty()) return "The host has not sent its state.";
  const std::optional<Difference> difference =
      first_difference(state_in(desync.host_save), state_in(desync.guest_save));
  if (!difference)
    return "On running the tick again the host agrees with this guest, so it is the host that strayed.";
  return fmt::format("The host's state and this one first differ at {}.", to_text(*difference));
}

}  // namespace

std::string report_desync(std::string_view program, const net::Desync& desync) {
  std::string report = fmt::format("Desync at tick {}.", desync.tick);
  try {
    for (const auto& [side, save] : {std::pair{"host", &desync.host_save}, {"guest", &desync.guest_save}}) {
      if (save->empty()) continue;
      const std::filesystem::path path =
          new_stored_path(program, "desyncs", fmt::format("tick-{}-{}.save", desync.tick, side));
      write_file(path, *save);
      report += fmt::format(" The {}'s state is in {}.", side, path.string());
    }
    return report + ' ' + comparison_of(desync);
  } catch (const std::exception& error) {
    return report + ' ' + error.what();
  }
}

}  // namespace muster::running
