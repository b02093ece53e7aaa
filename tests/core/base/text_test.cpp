#include "core/base/text.hpp"

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include "core/base/json.hpp"
#include "core/competition/player_name.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using namespace std::string_literals;

TEST(Text, DecodesWhatEditorsSave) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBFx\r\ny\rz\n"), "x\ny\nz\n");
  EXPECT_EQ(decode_text("\xFF\xFEx\0\xE9\0"s), "xé");
  EXPECT_EQ(decode_text("\xFE\xFF\0x\0\xE9"s), "xé");
  EXPECT_EQ(decode_text("x\xE9"), "xé");
  EXPECT_EQ(decode_text(""), "");
}

TEST(Text, OneAccentInEnglishProseIsNotTakenForAnotherEncoding) {
  const std::string prose = "The run to the end of the hill in the rain at Åre, and on to the inn";
  EXPECT_EQ(decode_text(prose), prose);
}

TEST(Text, DamagedUtf16IsRefused) {
  EXPECT_THAT(error_of([] { decode_text("\xFF\xFE\0\xD8x\0"s); }), HasSubstr("Save it again"));
}

TEST(Text, AnExcerptOfAnythingIsOneShortLine) {
  EXPECT_TRUE(rc::check([](const std::string& text) {
    return excerpt(text).find('\n') == std::string::npos && count_characters(excerpt(text)) <= 51;
  }));
}

TEST(Text, TimesRoundIntoTheNextMinute) {
  EXPECT_EQ(format_time(83.4564), "1:23.456");
  EXPECT_EQ(format_time(59.9996), "1:00.000");
}

TEST(Names, AreCountedInCharactersOfAnyScript) {
  std::string name;
  for (int i = 0; i < 24; ++i) {
    name += "李";
  }
  EXPECT_EQ(competition::checked_name(" " + name + " "), name);
  EXPECT_THAT(error_of([&] { competition::checked_name(name + "a"); }), HasSubstr("has 25"));
  for (const std::string& bad : {"  "s, "a\nb"s, "a\0b"s, "\xFF"s, "\x1B[2J"s}) {
    EXPECT_THROW(competition::checked_name(bad), std::exception);
  }
}

TEST(Json, ErrorsGiveTheLineOrTheKey) {
  EXPECT_THAT(error_of([] { parse_json("{\n\"a\": oops}", "f.json"); }),
              HasSubstr("f.json, line 2"));
  const Json json = parse_json(R"({"a": [{"b": "text"}], "version": 3})", "f.json");
  const JsonView view(json, "f.json");
  EXPECT_EQ(error_of([&] { view["a"].items(1, 1)[0]["b"].integer(0, 9); }),
            R"(f.json: "a[0].b" must be a whole number from 0 to 9.)");
  EXPECT_THAT(error_of([&] { view.require_version(2); }), HasSubstr("Update Hairpin"));
}

TEST(Json, NestsSixtyFourLevelsAndNoMore) {
  const auto nested = [](int depth) {
    return std::string(depth, '[') + R"("[[\"[")" + std::string(depth, ']');
  };
  EXPECT_NO_THROW(parse_json(nested(64), "f"));
  EXPECT_THAT(error_of([&] { parse_json(nested(65), "f"); }), HasSubstr("64 levels"));
}

}  // namespace
}  // namespace hairpin::test
