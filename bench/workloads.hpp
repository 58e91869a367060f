// The work that is timed: the shipped scenes, with nothing but settings changed.
#pragma once

#include "muster/scene/game.hpp"

#include "bench/contestant.hpp"

namespace bench {

/// How EnTT's side is set up. `in_spatial_order` starts with its storage in the order of Muster's rows.
enum class Peer { plain, on_one_thread, in_spatial_order };

struct Workload {
  std::string_view name;
  std::string_view title;
  std::unique_ptr<muster::Scene> (*make_scene)();
  std::vector<std::string> settings;
  int ticks;
  Peer peer = Peer::plain;
  void (*before_tick)(muster::Game&) = nullptr;
};

/// Those that are timed beside a peer.
std::vector<Workload> workloads();

/// Those that show how time and memory grow, and the worst that a tick can be.
std::vector<Workload> extremes();

class MusterContestant final : public Contestant {
 public:
  MusterContestant(const Workload& workload, muster::Executor& executor, muster::Simd simd);

  void tick() override;
  std::uint64_t outcome() const override;
  Start state() const;

  /// The units' places in `state()`, in the order of their rows.
  std::vector<std::uint32_t> unit_order() const;

  const muster::Game& game() const { return game_; }

 private:
  std::unique_ptr<muster::Scene> scene_;
  muster::Game game_;
  void (*before_tick_)(muster::Game&);
};

}  // namespace bench
