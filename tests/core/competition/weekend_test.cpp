#include "core/competition/weekend.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using competition::GridRule;

std::vector<competition::SessionPlan> plans_from(const std::string& text) {
  const Json parsed = parse_json(text, "The list");
  return competition::read_sessions(JsonView(parsed, "The list"));
}

TEST(Weekend, WhatIsLeftOutOfASessionIsFilledInAndSurvivesBeingWrittenOut) {
  const auto plans = plans_from(
      R"([{"kind": "qualifying"}, {"kind": "race", "laps": 4}, {"kind": "race", "minutes": 1.5}])");
  EXPECT_EQ(plans[0].seconds, 300);
  EXPECT_EQ(plans[1].grid, GridRule::qualifying);
  EXPECT_EQ(plans[2].grid, GridRule::previous);
  EXPECT_EQ(plans[2].seconds, 90);
  EXPECT_EQ(plans_from(dump_json(competition::sessions_to_json(plans))), plans);
}

TEST(Weekend, AListThatCannotBeRunIsRefusedWithItsCause) {
  for (const auto& [text, cause] :
       {std::pair(R"([{"kind": "warm-up"}])", "must be one of"),
        {R"([{"laps": 3}])", "kind"},
        {R"([{"kind": "race", "lap": 3}])", "is not known"},
        {R"([{"kind": "race", "laps": 3, "minutes": 3}])", "not both"},
        {R"([{"kind": "race", "minutes": 0}])", "minutes"},
        {R"([{"kind": "race", "grid": "qualifying"}])", "needs a qualifying session"}}) {
    EXPECT_THAT(error_of([&, text = text] { plans_from(text); }), HasSubstr(cause));
  }
}

TEST(Weekend, AReversedGridDoesNotRewardThoseWhoDidNotFinishOrWereNotThere) {
  competition::SessionResult race;
  for (const race::EntrantId entrant : {3U, 1U, 2U}) {
    race::Result& result = race.results.emplace_back();
    result.entrant = entrant;
    result.position = static_cast<int>(race.results.size());
    result.status = entrant == 2 ? race::Status::dnf : race::Status::finished;
  }
  const auto grid = [&](GridRule rule) {
    return competition::grid_for(rule, {4, 3, 2, 1}, {&race, 1}, 1);
  };
  EXPECT_THAT(grid(GridRule::previous), ElementsAre(3, 1, 2, 4));
  EXPECT_THAT(grid(GridRule::reverse), ElementsAre(1, 3, 2, 4));
  EXPECT_THAT(grid(GridRule::manual), ElementsAre(4, 3, 2, 1));
}

}  // namespace
}  // namespace hairpin::test
