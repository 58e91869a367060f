#include "network/cluster/crew.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "muster/core/error.hpp"

#include "network/cluster/pool.hpp"

namespace muster::cluster {
namespace {

using detail::Note;

/// Calls `visit` until every other rank has sent a note of that kind. Other notes are dropped.
void hear_from_all(Ranks& ranks, Note::Kind kind, FunctionRef<void(unsigned, const Note&)> visit) {
  for (unsigned heard = 1; heard < ranks.count();) {
    const std::optional<Ranks::Letter> letter = ranks.receive();
    if (!letter) {
      std::this_thread::sleep_for(detail::between_looks);
    } else if (const Note note = detail::decode_note(letter->bytes); note.kind == kind) {
      visit(letter->from, note);
      ++heard;
    }
  }
}

}  // namespace

Crew::Crew(Worker worker, Ranks* ranks) : worker_(std::move(worker)), ranks_(ranks) {
  if (ranks != nullptr && ranks->own() != 0) misuse({"only rank 0 makes a Crew; the others call serve"});
}

Crew::~Crew() {
  if (ranks_ == nullptr) return;
  for (unsigned rank = 1; rank < ranks(); ++rank) ranks_->send(rank, encode(Note{Note::Kind::stop}));
  hear_from_all(*ranks_, Note::Kind::goodbye, [](unsigned, const Note&) {});
}

void Crew::start(std::optional<unsigned> threads) {
  if (!placements_.empty()) misuse({"a Crew is started only once"});
  if (threads == 0U) misuse({"a Crew needs at least one thread"});
  placements_.assign(ranks(), own_placement());
  if (ranks_ != nullptr) meet_ranks();

  const std::vector<unsigned> shares = threads ? std::vector(ranks(), *threads) : share_cores(placements_);
  for (unsigned rank = 1; rank < ranks(); ++rank)
    ranks_->send(rank, encode(Note{Note::Kind::start, shares[rank]}));
  pool_ = std::make_unique<detail::Pool>(worker_, shares[0]);
  // In turns, so that even a few jobs spread over the hosts.
  for (unsigned thread = 0, most = std::ranges::max(shares); thread < most; ++thread) {
    for (unsigned rank = 0; rank < ranks(); ++rank) {
      if (thread < shares[rank]) rank_of_thread_.push_back(rank);
    }
  }
  ready_ = true;
}

void Crew::run(std::size_t count, FunctionRef<std::string(std::size_t)> job,
               FunctionRef<void(std::size_t, std::string_view)> take) {
  if (!std::exchange(ready_, false)) misuse({"a Crew runs only after start, and not after a failure"});
  std::size_t given = 0;
  const auto give = [&](unsigned rank) {
    if (given == count) return;
    Note note{Note::Kind::job, given, job(given)};
    ++given;
    if (rank == 0) return pool_->add(std::move(note));
    ranks_->send(rank, encode(note));
  };
  std::ranges::for_each(rank_of_thread_, give);

  std::map<std::size_t, std::string> early;
  for (std::size_t taken = 0; taken < count;) {
    for (auto& [rank, note] : collect()) {
      if (note.kind != Note::Kind::answer)
        throw std::runtime_error(ranks() == 1 ? note.bytes : name_of(rank) + ": " + note.bytes);
      early.emplace(note.number, std::move(note.bytes));
      give(rank);
    }
    while (const auto next = early.extract(taken)) take(taken++, next.mapped());
  }
  ready_ = true;
}

void Crew::meet_ranks() {
  hear_from_all(*ranks_, Note::Kind::hello, [&](unsigned rank, const Note& note) {
    detail::Hello hello = detail::decode_hello(note.bytes);
    placements_[rank] = std::move(hello.placement);
    if (hello.version == worker_.version) return;
    throw std::runtime_error(
        fmt::format("{} has version {}, and rank 0 has {}; install the same on every host", name_of(rank),
                    hello.version, worker_.version));
  });
}

std::vector<std::pair<unsigned, Note>> Crew::collect() {
  std::vector<std::pair<unsigned, Note>> notes;
  while (const auto letter = ranks_ == nullptr ? std::nullopt : ranks_->receive())
    notes.emplace_back(letter->from, detail::decode_note(letter->bytes));
  const std::chrono::milliseconds patience =
      ranks_ == nullptr ? std::chrono::hours(1) : detail::between_looks;
  for (Note& note : pool_->collect(notes.empty() ? patience : std::chrono::milliseconds(0)))
    notes.emplace_back(0, std::move(note));
  return notes;
}

std::string Crew::name_of(unsigned rank) const {
  return fmt::format("rank {} on {}", rank, placements_[rank].host);
}

}  // namespace muster::cluster
