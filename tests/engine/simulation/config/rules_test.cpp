#include "muster/config/form.hpp"

#include "simulation/config/toml.hpp"
#include "support/errors.hpp"

namespace muster::rules_test {
namespace {

template <class T, class Rule>
T read_as(const Rule& rule, std::string_view text) {
  T member{};
  rule.read(Place{parse_toml_value(text, "source"), "key"}, member);
  return member;
}

template <class T, class Rule>
void expect_refused(const Rule& rule, support::Phrases texts, std::string_view remedy) {
  for (const std::string_view text : texts) {
    EXPECT_TRUE(support::is_bad_input([&] { read_as<T>(rule, text); }, {"source: key", remedy})) << text;
  }
}

TEST(Rules, ANumberMayBeWholeAndMustBeInItsRange) {
  const Number rule{-1, 2.5};
  EXPECT_EQ(read_as<float>(rule, "-1"), -1);
  EXPECT_EQ(read_as<double>(rule, "2.5"), 2.5);
  expect_refused<float>(rule, {"2.50000001", "-2", "nan", "inf", "-inf", "1e999", "true", "\"1\"", "[1]", ""},
                        "a number from -1 to 2.5");
}

TEST(Rules, ANumberIsFiniteEvenIfItsRangeIsNot) {
  const Number rule{-HUGE_VAL, HUGE_VAL};
  expect_refused<double>(rule, {"inf", "-inf", "nan"}, "a number");
  expect_refused<float>(rule, {"inf", "1e39", "-1e39"}, "a number");
}

TEST(Rules, ANumberIsNeverMinusZero) {
  EXPECT_FALSE(std::signbit(read_as<double>(Number{-1, 1}, "-0.0")));
  EXPECT_FALSE(std::signbit(read_as<float>(Number{-1, 1}, "-1e-60")));
}

TEST(Rules, AFloatAtTheEndOfItsRangeReadsBack) {
  for (const double end : {0.123456789, 1.0 / 3, 1.0 / 60, 16777217.0, 16777219.0}) {
    const Number rule{end, end};
    const auto first = read_as<float>(rule, to_text({end}));
    EXPECT_EQ(read_as<float>(rule, to_text(Number::write(first))), first);
  }
}

TEST(Rules, AWholeNumberMayHaveAnExponentButNoFraction) {
  EXPECT_EQ(read_as<int>(Whole{0, 1000000}, "1e6"), 1000000);
  EXPECT_EQ(read_as<std::int64_t>(Whole{0, INT64_MAX}, "9223372036854775807"), INT64_MAX);
  expect_refused<int>(Whole{0, 10}, {"1.5", "-1", "11", "4294967297", "1e30", "nan", "inf", "ten"},
                      "a whole number from 0 to 10");
}

TEST(Rules, FlagsAndChoicesIgnoreLetterCase) {
  const Choice choice{{"grid", "all_pairs"}};
  EXPECT_TRUE(read_as<bool>(Flag{}, "True"));
  EXPECT_EQ(read_as<int>(choice, "ALL_pairs"), 1);
  expect_refused<bool>(Flag{}, {"1", "yes"}, "true or false");
  expect_refused<int>(choice, {"allpairs"}, "did you mean all_pairs?");
  expect_refused<int>(choice, {"0"}, R"(one of "grid", "all_pairs")");
  expect_refused<int>(Choice{}, {"grid"}, "remove it");
}

TEST(Rules, TextIsOneShortLineOfUtf8) {
  EXPECT_EQ(read_as<std::string>(Text{6}, "ещё"), "ещё");
  expect_refused<std::string>(Text{6}, {"", "seventh", R"("a\nb")", "7"}, "1 to 6 bytes");
  EXPECT_TRUE(support::is_bad_input([] { read_as<std::string>(Text{}, "caf\xe9s"); }, {"source", "utf-8"}));
}

TEST(Rules, PairsCornersAndColoursHaveOneShape) {
  const Number each{0, 9};
  EXPECT_TRUE(read_as<Vec2>(Pair{each}, "[1, 2.5]") == (Vec2{1, 2.5}));
  EXPECT_TRUE(read_as<Box>(Corners{each}, "[3, 2, 1, 4]") == (Box{{1, 2}, {3, 4}}));
  EXPECT_EQ(read_as<std::uint32_t>(HexColour{}, "#D9a441"), 0xd9a441U);
  expect_refused<Vec2>(Pair{each}, {"1", "[1]", "[1, 2, 3]", "[1, nan]", "[10, 1]"}, "from 0 to 9");
  expect_refused<std::uint32_t>(HexColour{}, {"#fff", "d9a4410", "#d9a44g", "#-9a441"}, "a colour");
}

TEST(Rules, AListHasLimitsAndNumbersItsEntries) {
  const ListOf rule{Whole{0, 9}, 1, 2};
  EXPECT_EQ(read_as<std::vector<int>>(rule, "[3, 4]"), (std::vector{3, 4}));
  expect_refused<std::vector<int>>(rule, {"[]", "[1, 2, 3]", "1"}, "a list of 1 to 2 entries");
  expect_refused<std::vector<int>>(rule, {"[1, 10]"}, "key[1]: 10 is not allowed");
}

}  // namespace
}  // namespace muster::rules_test
