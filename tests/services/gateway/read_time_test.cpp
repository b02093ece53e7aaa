#include "services/gateway/read_time.hpp"

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(ReadTime, ReadsOneInstantInEveryZoneAndForm) {
  // `date -ud 2030-05-17T19:30Z +%s`
  constexpr std::int64_t instant_ms = 1'905'276'600'000;
  for (const char* text :
       {"2030-05-17T19:30Z", "2030-05-17T19:30:00.250Z", "2030-05-17 21:30+02:00",
        "2030-05-18T01:15:00+05:45", "2030-05-17T16:00-03:30"}) {
    EXPECT_EQ(gateway::read_time(text), instant_ms) << text;
  }
  EXPECT_EQ(gateway::read_time("2030-05-17T19:30:09Z"), instant_ms + 9000);
}

TEST(ReadTime, RefusesATimeWithNoZoneOrThatNoCalendarHas) {
  for (const char* text : {"", "tonight", "2030-05-17", "2030-05-17T19:30", "2030-02-29T19:30Z",
                           "2030-05-17T24:00Z", "2030-05-17T19:30:61Z", "2030-05-17T19:30+2",
                           "2030-05-17T19:30Z ", "2030-05-17T19:30:00."}) {
    EXPECT_FALSE(gateway::read_time(text).has_value()) << text;
  }
}

}  // namespace
}  // namespace hairpin::test
