#include "muster/config/json.hpp"

#include "support/errors.hpp"

namespace muster::json_test {
namespace {

TEST(Json, IsWrittenWithShortestFloatsEscapesAndNoInfinity) {
  std::string text;
  JsonWriter json([&](std::string_view piece) { text += piece; });
  json.object([&] {
    json.field("at", Vec2{0.1F, -2}).field("name", "a\"\n\xff").field("far", HUGE_VALF).field("on", true);
    json.key("rows").array([&] { json.object([] {}).array([] {}).value(UINT64_MAX); });
  });
  EXPECT_EQ(text,
            "{\"at\": [0.1, -2], \"name\": \"a\\\"\\n\uFFFD\", \"far\": null, \"on\": true, "
            "\"rows\": [{}, [], 18446744073709551615]}\n");
}

TEST(Json, ALongFlatListIsWrittenInPieces) {
  std::size_t total = 0;
  std::size_t longest = 0;
  JsonWriter json([&](std::string_view piece) {
    total += piece.size();
    longest = std::max(longest, piece.size());
  });
  json.array([&] {
    for (int count = 0; count < 50000; ++count) json.value(12345678);
  });
  EXPECT_EQ(total, 500001U);
  EXPECT_LT(longest, 70000U);
}

TEST(Json, IsReadWithKeysInLowerCase) {
  EXPECT_EQ(to_text(parse_json(R"({"B": [1, 2.5, "X", null], "a": {"c": true}})", "line")),
            R"({a = {c = true}, b = [1, 2.5, "X", null]})");
}

TEST(Json, ThatIsMalformedSaysWhereAndWhy) {
  const auto is_refused = [](std::string_view text, support::Phrases phrases) {
    return support::is_bad_input([&] { parse_json(text, "a.jsonl:3"); }, phrases);
  };
  EXPECT_TRUE(is_refused("{tick: 0}", {"a.jsonl:3: is not JSON at column", "double quotes"}));
  EXPECT_TRUE(is_refused("{} {}", {"column 4"}));
  EXPECT_TRUE(is_refused({"{}\0{}", 5}, {"column 3"}));
  EXPECT_TRUE(is_refused("[1e999]", {"a.jsonl:3", "1e999"}));
  EXPECT_TRUE(is_refused("\"\xff\"", {"a.jsonl:3", "UTF-8"}));
  EXPECT_TRUE(is_refused(R"({"do": 1, "DO": 2})", {"a.jsonl:3", "\"do\" is given twice"}));
  EXPECT_TRUE(is_refused(std::string(60000, '['), {"a.jsonl:3", "nested too deeply", "16"}));
}

}  // namespace
}  // namespace muster::json_test
