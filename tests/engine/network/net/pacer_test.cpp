#include <gtest/gtest.h>

#include "muster/net/guest.hpp"

namespace lockstep_test::pacing {
namespace {

/// A guest at 60 frames a second, to whom the host's ticks come in bursts.
struct Follower {
  void follow(int frames, int burst) {
    for (int frame = 1; frame <= frames; ++frame) {
      if (frame % burst == 0) ready += static_cast<std::uint64_t>(burst);
      owed += pacer.speed(muster::tick_seconds, ready, 1);
      const auto due = static_cast<std::uint64_t>(owed);
      if (due > ready) ++stalls;
      owed -= static_cast<float>(due);
      ready -= std::min(due, ready);
    }
  }

  muster::net::Pacer pacer;
  std::uint64_t ready = 0;
  float owed = 0;
  int stalls = 0;
};

TEST(Pacer, BuffersEnoughForABadConnectionAndLessOnceItImproves) {
  Follower guest;
  guest.follow(600, 30);
  guest.stalls = 0;
  guest.follow(1800, 30);
  EXPECT_EQ(guest.stalls, 0);
  guest.follow(600, 6);
  EXPECT_LE(guest.ready, 9U);
  EXPECT_EQ(guest.stalls, 0);
}

TEST(Pacer, WorksOffALongBacklogInSeconds) {
  Follower guest;
  guest.ready = 1200;
  guest.follow(480, 6);
  EXPECT_LE(guest.ready, 12U);
}

}  // namespace
}  // namespace lockstep_test::pacing
