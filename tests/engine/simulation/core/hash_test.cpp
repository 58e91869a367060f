#include "muster/core/hash.hpp"

#include <set>

#include <gtest/gtest.h>

namespace muster::hash_test {
namespace {

struct Ledger {
  std::string owner;
  std::vector<std::string> lines;
  std::array<Vec2, 2> ends;
};
MUSTER_FIELDS(Ledger, owner, lines, ends);

struct Upright {
  int low;
  int high;
};
MUSTER_FIELDS(Upright, low, high);

struct Reversed {
  int high;
  int low;
};
MUSTER_FIELDS(Reversed, high, low);

template <class T>
std::uint64_t digest_of(const T& value) {
  Hasher hasher;
  hasher.add(value);
  return hasher.digest();
}

TEST(Hash, MatchesThePublishedValuesOfItsAlgorithms) {
  EXPECT_EQ(hash_name("foobar"), 0x85944171f73967e8U);
  EXPECT_EQ(Hasher().digest(), 0x2d06800538d394c2U);
}

TEST(Hash, DoesNotDependOnHowBytesAreSplit) {
  std::string bytes;
  for (int number = 0; number < 1000; ++number) bytes += std::to_string(number);
  std::set<std::uint64_t> digests;
  for (const std::size_t split : {0, 1, 256, 1025}) {
    Hasher hasher;
    hasher.add_bytes(bytes.data(), split);
    hasher.add_bytes(bytes.data() + split, bytes.size() - split);
    digests.insert(hasher.digest());
  }
  EXPECT_EQ(digests.size(), 1U);
}

TEST(Hash, SeesEveryFieldAndWhereEachTextEnds) {
  const std::vector<Ledger> ledgers{{"", {}, {}},         {"ab", {}, {}},       {"", {"ab"}, {}},
                                    {"", {"a", "b"}, {}}, {"", {"ab", ""}, {}}, {"", {}, {{{}, {0, 1}}}}};
  std::set<std::uint64_t> digests;
  for (const Ledger& ledger : ledgers) digests.insert(digest_of(ledger));
  EXPECT_EQ(digests.size(), ledgers.size());
}

TEST(Hash, MatchesFieldsByNameNotByPlace) {
  EXPECT_EQ(digest_of(Upright{1, 2}), digest_of(Reversed{2, 1}));
  EXPECT_NE(digest_of(Upright{1, 2}), digest_of(Reversed{1, 2}));
}

}  // namespace
}  // namespace muster::hash_test
