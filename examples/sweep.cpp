// A scene that states its outcome, which gives its program the `sweep` command:
//   example_sweep sweep --matches 200 --vary naps=0.5,0.6,0.7 --out races.csv --report races.html
#include "muster/runner/program.hpp"

using namespace muster;

// clang-format off
struct Track { float naps = 0; int hare = 0; int tortoise = 0; };  MUSTER_SINGLETON(Track, naps, hare, tortoise);
// clang-format on

void step(Write<Track> track, Random random) {
  track->tortoise += 2;
  if (random.fraction() >= track->naps) track->hare += 5;
}

struct Race : Scene {
  float naps = 0.6F;

  void declare_settings(Form& form) override {
    form.field("naps", naps, Number{0, 1}, "The share of ticks in which the hare sleeps.");
  }
  void add_systems(Schedule& schedule) const override { schedule.add<step>("step"); }
  void populate(World& world, Random /*random*/) const override { world.set_singleton(Track{naps}); }

  bool finished(const World& world) const override {
    const auto& track = world.singleton<Track>();
    return track.hare >= 1000 || track.tortoise >= 1000;
  }
  MatchOutcome match_outcome(const World& world) const override {
    const auto& track = world.singleton<Track>();
    MatchOutcome result{.teams = 2, .numbers = {{"distance", track.hare, track.tortoise}}};
    if (track.hare != track.tortoise) result.winner = track.hare > track.tortoise ? 0 : 1;
    return result;
  }
};

struct Blank : View {
  void draw(const Frame& /*frame*/, DrawList& /*list*/) override {}
};

int main(int count, char** arguments) {
  Program program{"example_sweep", "1.0", {scene_entry<Race, Blank>("race", "A hare and a tortoise.")}};
#ifdef MUSTER_HAS_MPI  // defined by linking muster::mpi
  program.connect_ranks = cluster::connect_mpi;
#endif
  return run(program, count, arguments);
}
