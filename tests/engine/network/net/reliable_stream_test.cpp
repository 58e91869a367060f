#include "network/net/reliable_stream.hpp"

#include <array>
#include <random>

#include <gtest/gtest.h>

#include "network/net/limits.hpp"

namespace lockstep_test::streams {
namespace {

using namespace muster::net;
using Packets = std::vector<std::string>;
using State = ReliableStream::State;

constexpr std::size_t longest = 300'000;

/// Two ends, and a line that delays, reorders, loses and repeats.
struct Line {
  void run_for(double seconds) {
    for (const double end = now + seconds; now < end; now += 0.01) {
      for (std::size_t side = 0; side < 2; ++side) step(side);
    }
  }

  void step(std::size_t side) {
    ReliableStream& end = ends.at(side);
    for (auto& due = on_the_way.at(side); !due.empty() && due.begin()->first <= now; due.erase(due.begin()))
      end.take(due.begin()->second, now);
    while (std::optional<std::string> packet = end.next_packet()) received.at(side).push_back(*packet);
    end.check_timeouts(now);
    while (const std::optional<std::string> datagram = end.next_datagram(now)) {
      ASSERT_LE(datagram->size(), ReliableStream::max_datagram_bytes);
      bytes += datagram->size();
      for (int copies = chance(random) < loss ? 0 : chance(random) < loss ? 2 : 1; copies > 0; --copies)
        on_the_way.at(1 - side).emplace(now + 0.1 + jitter * chance(random), *datagram);
    }
  }

  double loss = 0;
  double jitter = 0;
  std::mt19937 random{1};
  std::uniform_real_distribution<double> chance{0, 1};
  double now = 0;
  std::size_t bytes = 0;
  std::array<ReliableStream, 2> ends{ReliableStream(longest, 0), ReliableStream(longest, 0)};
  std::array<std::multimap<double, std::string>, 2> on_the_way = {};
  std::array<Packets, 2> received = {};
};

TEST(ReliableStream, DeliversEachPacketOnceAndInOrderOnABadLineAndThenCloses) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    Line line{.loss = 0.25, .jitter = 0.2, .random = std::mt19937(seed)};
    std::array<Packets, 2> sent;
    for (std::size_t number = 0; number < 200; ++number) {
      std::string packet(number % 99 == 1 ? longest : line.random() % 2000 * (number % 3), ' ');
      for (char& byte : packet) byte = static_cast<char>(line.random());
      line.ends.at(number % 2).send(sent.at(number % 2).emplace_back(std::move(packet)));
      line.run_for(0.05);
    }
    line.run_for(60);
    line.ends[0].send(sent[0].emplace_back("last"));
    line.ends[0].close();
    line.run_for(4);
    EXPECT_TRUE(line.received[1] == sent[0] && line.received[0] == sent[1]) << seed;
    EXPECT_EQ(line.ends[1].state(), State::closed) << seed;
  }
}

TEST(ReliableStream, RepeatsNothingOnAGoodLineAndKnowsItsRoundTrip) {
  Line line;
  line.run_for(100);
  line.bytes = 0;
  line.ends[0].send(std::string(longest, 'a'));
  line.ends[0].close();
  line.run_for(2);
  EXPECT_EQ(line.ends[0].state(), State::closed);
  EXPECT_EQ(line.received[1].size(), 1U);
  EXPECT_LT(line.bytes, longest + longest / 50);
  EXPECT_NEAR(line.ends[0].round_trip(), 0.21, 0.02);
}

TEST(ReliableStream, IsLostAfterSilence) {
  Line line{.loss = 1};
  line.run_for(silence_timeout - 0.1);
  EXPECT_EQ(line.ends[0].state(), State::open);
  line.run_for(0.2);
  EXPECT_EQ(line.ends[0].state(), State::lost);
}

TEST(ReliableStream, IsLostAtBothEndsOverAPacketThatIsTooLong) {
  Line line;
  line.ends[0].send(std::string(longest + 1, 'a'));
  line.run_for(1);
  EXPECT_EQ(line.ends[0].state(), State::lost);
  EXPECT_EQ(line.ends[1].state(), State::lost);
}

TEST(ReliableStream, IsLostIfTheOtherEndSendsButNeverAcknowledges) {
  ReliableStream stream(longest, 0);
  stream.send("unheard");
  const std::string alive = ReliableStream(longest, 0).next_datagram(1).value();
  int second = 0;
  for (; second < 60 && stream.state() == State::open; ++second) {
    stream.next_datagram(second);
    stream.take(alive, second);
    stream.check_timeouts(second);
  }
  EXPECT_GT(second, 2 * silence_timeout);
  EXPECT_EQ(stream.state(), State::lost);
}

}  // namespace
}  // namespace lockstep_test::streams
