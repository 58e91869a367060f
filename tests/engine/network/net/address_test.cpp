#include "muster/net/link.hpp"

#include "support/errors.hpp"

namespace lockstep_test::addresses {
namespace {

using namespace muster::net;
using support::is_bad_input;

TEST(Addresses, AreReadAsPeopleTypeThem) {
  EXPECT_EQ(listening_address("7777", "--host").text(), "0.0.0.0:7777");
  EXPECT_EQ(listening_address(":0", "--host").text(), "0.0.0.0:0");
  EXPECT_EQ(listening_address("127.0.0.1:65535", "--host").text(), "127.0.0.1:65535");
  EXPECT_EQ(host_address(" localhost:7777\r\n", "--join").text(), "localhost:7777");
}

TEST(Addresses, ThatWillNotDoAreRefusedWithTheCause) {
  for (const char* text : {"", "localhost", "localhost:", "65536", "-1", "7777x", "77.5"})
    EXPECT_TRUE(is_bad_input([&] { listening_address(text, "--host"); }, {"--host", "port"})) << text;
  EXPECT_TRUE(is_bad_input([] { host_address("7777", "--join"); }, {"--join", "names no host"}));
  EXPECT_TRUE(is_bad_input([] { host_address("localhost:0", "--join"); }, {"port 0"}));
  EXPECT_TRUE(is_bad_input([] { host_address("[::1]:7777", "--join"); }, {"IPv4"}));
}

}  // namespace
}  // namespace lockstep_test::addresses
