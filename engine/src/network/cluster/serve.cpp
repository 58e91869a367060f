// The part of every rank but 0.
#include "network/cluster/crew.hpp"
#include "network/cluster/pool.hpp"

namespace muster::cluster {
namespace {

using detail::Note;

/// Does what rank 0 has asked since the last call. False if that was to stop.
bool obey(const Worker& worker, Ranks& ranks, std::optional<detail::Pool>& pool) {
  while (const auto letter = ranks.receive()) {
    Note note = detail::decode_note(letter->bytes);
    if (note.kind == Note::Kind::stop) return false;
    if (note.kind == Note::Kind::job && pool)
      pool->add(std::move(note));
    else if (note.kind == Note::Kind::start) {
      try {
        pool.emplace(worker, static_cast<unsigned>(note.number));
      } catch (const std::system_error& error) {
        ranks.send(0, encode(Note{Note::Kind::failure, 0, std::string("no threads: ") + error.what()}));
      }
    }
  }
  return true;
}

}  // namespace

void serve(const Worker& worker, Ranks& ranks) {
  ranks.send(0, encode(Note{Note::Kind::hello, 0, encode(detail::Hello{worker.version, own_placement()})}));
  std::optional<detail::Pool> pool;
  while (obey(worker, ranks, pool)) {
    if (!pool) {
      std::this_thread::sleep_for(detail::between_looks);
      continue;
    }
    for (const Note& note : pool->collect(detail::between_looks)) ranks.send(0, encode(note));
  }
  pool.reset();
  ranks.send(0, encode(Note{Note::Kind::goodbye}));
}

}  // namespace muster::cluster
