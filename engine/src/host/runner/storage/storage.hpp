// The files in the player's data folder: saves, replays, the seat key and the states of desyncs.
#pragma once

#include "muster/net/session.hpp"
#include "muster/runner/program.hpp"

namespace muster::running {

// A scene has one quick save. In the other slots each game has a file: this is the first, and the rest are
// numbered. Its folder may not exist yet. Throws InputError if the environment names no data folder.
std::filesystem::path stored_save_path(std::string_view program, std::string_view scene, SaveSlot slot);

// For a named save: the one of that game and name. For an autosave: the oldest of that game's three. Without
// one, a new path. Throws likewise, or std::system_error.
std::filesystem::path labelled_save_path(std::string_view program, std::string_view scene, SaveSlot slot,
                                         const SaveLabel& label);

// A path that no file has yet, in a folder that it makes there. Throws likewise, or std::system_error.
std::filesystem::path new_stored_path(std::string_view program, std::string_view folder,
                                      std::string_view name);

// The secret by which a guest gets its seat back after a restart. It is made when first needed. Throws
// likewise.
std::string stored_seat_key(std::string_view program);

// Saves the host's and the guest's state. Returns, for the player, where they are and how they differ.
std::string report_desync(std::string_view program, const net::Desync& desync);

}  // namespace muster::running
