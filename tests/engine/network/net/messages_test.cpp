#include "network/net/messages.hpp"

#include <rapidcheck/gtest.h>

#include "support/errors.hpp"

namespace lockstep_test::messages {
namespace {

using namespace muster;
using namespace muster::net;
using support::is_bad_input;

std::vector<std::string> packets_of_guests() {
  return {packet_of(Hello{{protocol_version, "test 1", "pushing", 5}, {1, 2}, {.name = "Zoë", .seat = 3}}),
          packet_of(SeatRequest{2}),
          packet_of(PlayerCommand{true, "{}"}),
          packet_of(MovePart{"{"}),
          packet_of(Progress{3, 9}),
          packet_of(DesyncNotice{4})};
}

std::vector<std::string> packets_of_hosts() {
  return {packet_of(Challenge{{7}, 9}),
          packet_of(Disconnect{true, "why"}),
          packet_of(Roster{1, {{"Blue", "easy"}}, {{1, "Zoë", 0, 20, true}}}),
          packet_of(Opening{"save", PackedSettings::of("settings"), 1, 2}),
          packet_of(TickBatch{2, std::vector<ConfirmedTick>(256, {{"a"}, 9})}),
          packet_of(DesyncSave{"save"})};
}

template <class Read>
void expect_only_whole_packets(const std::vector<std::string>& packets, Read read) {
  for (const std::string& packet : packets) {
    EXPECT_EQ(packet_of(read(packet)), packet);
    EXPECT_TRUE(is_bad_input([&] { read(packet + '\0'); }, {"a packet"}));
    for (std::size_t size = 0; size < packet.size(); ++size)
      ASSERT_TRUE(is_bad_input([&] { read(packet.substr(0, size)); }, {"a packet"})) << size;
  }
}

TEST(Packets, AreReadWholeOrNotAtAll) {
  expect_only_whole_packets(packets_of_guests(), read_from_guest);
  expect_only_whole_packets(packets_of_hosts(), read_from_host);
}

RC_GTEST_PROP(Packets, WithAByteChangedAreRefusedOrMeanWhatTheySay, (char byte)) {
  std::string packet = *rc::gen::elementOf(packets_of_hosts());
  packet[*rc::gen::inRange<std::size_t>(0, packet.size())] = byte;
  std::optional<FromHost> message;
  const bool refused = is_bad_input([&] { message = read_from_host(packet); }, {"a packet"});
  if (!refused) RC_ASSERT(packet_of(message.value()) == packet);
}

TEST(Packets, CarryNoTextThatCouldSteerATerminal) {
  for (const char* text : {"a\nb", "\x1b[2J", "\xc2\x9b", "\xff"}) {
    EXPECT_TRUE(is_bad_input([&] { read_from_host(packet_of(Disconnect{false, text})); }, {"one line"}));
    EXPECT_TRUE(is_bad_input([&] { read_from_guest(packet_of(Hello{.identity = {}, .options = {text}})); },
                             {"one line"}));
    EXPECT_TRUE(is_bad_input([&] { check_name(text, "--name"); }, {"--name"}));
  }
}

TEST(Packets, CarrySettingsPackedAndWithinTheirLimit) {
  const std::string text(5000, 'a');
  const PackedSettings packed = PackedSettings::of(text);
  EXPECT_LT(packed.stored.size(), 100U);
  EXPECT_EQ(packed.text(), text);
  EXPECT_TRUE(is_bad_input([&] { PackedSettings{packed.stored, 4999}.text(); }, {"a packet"}));
  EXPECT_TRUE(is_bad_input([&] { PackedSettings{packed.stored, UINT32_MAX}.text(); }, {"too long"}));
}

TEST(Packets, TakeFiveBytesForATickWithoutCommands) {
  EXPECT_EQ(packet_of(TickBatch{1, std::vector<ConfirmedTick>(6)}).size(), 3U + 6 * 5);
}

}  // namespace
}  // namespace lockstep_test::messages
