#include "host/runner/seat_key.hpp"

#include <fmt/format.h>

#include "muster/core/files.hpp"
#include "muster/runner/stored_saves.hpp"

#include "network/net/secrets.hpp"

namespace muster::running {

std::string stored_seat_key(std::string_view program) {
  namespace fs = std::filesystem;
  const fs::path draft = new_stored_path(program, "keys", net::random_join_code());
  const fs::path path = draft.parent_path() / "seat.key";
  if (!exists(path)) {
    permissions(path.parent_path(), fs::perms::owner_all);
    write_file(draft, fmt::format("{:02x}\n", fmt::join(net::random_token(), "")));
    // A link replaces nothing, so guests that start together all read the same key. Not every disk has links.
    std::error_code failed;
    create_hard_link(draft, path, failed);
    if (!exists(path)) rename(draft, path);
    remove(draft);
  }
  constexpr std::size_t longest_key = 1024;
  return read_file(path, longest_key);
}

}  // namespace muster::running
