#include "services/gateway/league_exports.hpp"

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(LeagueExports, TextThatStartsLikeAFormulaStaysText) {
  for (const std::string start : {"=", "+", "-", "@", "\t"}) {
    EXPECT_EQ(gateway::csv_text(start + "A1"), "\"'" + start + "A1\"");
  }
  EXPECT_EQ(gateway::csv_text("x;=1+1;"), "\"x;'=1+1;\"");
  EXPECT_EQ(gateway::csv_text("a=\"b\",c"), "\"a=\"\"b\"\",c\"");
}

TEST(LeagueExports, ACalendarWithNoRoundsStillHasAComponent) {
  EXPECT_THAT(gateway::league_calendar({}, 0), HasSubstr("END:VTIMEZONE\r\nEND:VCALENDAR\r\n"));
}

}  // namespace
}  // namespace hairpin::test
