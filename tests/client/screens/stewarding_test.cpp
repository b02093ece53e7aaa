// Protests, stewards' decisions and reports.

#include "client/screens/flows/protest.hpp"
#include "client/screens/flows/reports.hpp"
#include "client/screens/parts/social_words.hpp"
#include "client/screens/parts/tables.hpp"
#include "tests/client/screens/league_test.hpp"

namespace hairpin::test {
namespace {

TEST(LikelyAccused, IsAgainstTheFollowedCarOrElseTheOtherCarOfTheIncident) {
  const auto accused = [](int followed, const std::optional<race::Incident>& incident) {
    return screens::likely_accused({"race", 10, 0, followed, incident});
  };
  EXPECT_EQ(accused(2, {}), 2);
  EXPECT_EQ(accused(2, race::Incident{.racer = 2, .other = 3}), 2);
  EXPECT_EQ(accused(0, race::Incident{.racer = 3, .other = 0}), 3);
  EXPECT_EQ(accused(0, race::Incident{.racer = 0, .other = 4}), 4);
  EXPECT_EQ(accused(0, race::Incident{.racer = 0}), std::nullopt);
  EXPECT_EQ(accused(0, {}), std::nullopt);
}

using StewardingScreens = LeagueTest;

TEST_F(StewardingScreens, AProtestNeedsARacerAndAReasonAndNamesTheRacerByTheirGridSlot) {
  sign_in();
  race::Settings settings;
  for (int number = 1; number <= 3; ++number) {
    settings.enter({.name = racer_name(number)});
  }
  std::ranges::reverse(settings.grid);
  screens::offer_protest(*game, settings, {"past", 12.5, 0, 0});
  settle();
  choose("Send");
  EXPECT_EQ(game->social.changes().notice, "Choose whom the protest is against.");
  go_to("AGAINST");
  press(Kind::right);
  press(Kind::right);
  EXPECT_EQ(focus(), "AGAINST: Racer 3");
  choose("Send");
  EXPECT_EQ(game->social.changes().notice, "Give a reason.");
  go_to("REASON");
  type(" Dived ");
  choose("Send");
  EXPECT_EQ(serve("POST /api/v1/races/past/protests", Json::object(), 201),
            Json::parse(R"({"grid": 1, "at_s": 12.5, "reason": "Dived"})"));
  EXPECT_TRUE(reaches("menu"));
}

TEST_F(StewardingScreens, EachProtestShowsHowItWasDecided) {
  sign_in();
  open_protests(3);
  for (const char* row :
       {"Racer 2, at Ring: Waiting", "Racer 3, at Ring: Dismissed", "Racer 4, at Ring: +5 s"}) {
    press(Kind::next);
    EXPECT_EQ(focus(), row);
  }
}

TEST_F(StewardingScreens, ADecidedResultShowsAddedTimeIncidentPointsAndWhoWasPenalised) {
  sign_in();
  open_decided_race(3);
  go_to("3 Racer 3  (+5 s)");
  EXPECT_THAT(focus(), testing::EndsWith("4 incident points"));
  go_to("Racer 3");
  EXPECT_EQ(focus(), "Racer 3: +5 s");
}

TEST(ResultNotes, GiveIncidentPoints) {
  race::Settings settings;
  settings.mode = "circuit";
  settings.enter({.name = "Ada"});
  race::Result result = race::as_simulated({"Ada", false, 0, 1, true, 9000, 9000});
  EXPECT_EQ(screens::results_table({result}, settings, 0, true).rows.at(0).note, "");
  result.incident_points = 1;
  EXPECT_EQ(screens::results_table({result}, settings, 0, true).rows.at(0).note,
            "1 incident point");
}

using ReportScreens = LeagueTest;

TEST_F(ReportScreens, AMembersNameIsReportedWithAReason) {
  enter(room_of(3));
  choose("Racer 2");
  choose("Report");
  EXPECT_THAT(labels(), ElementsAre("Racer 2", "Back"));
  press(Kind::accept);
  type("Rude");
  choose("Report");
  EXPECT_EQ(serve("POST /api/v1/reports", Json::object(), 201),
            Json::parse(R"({"name": "Racer 2", "reason": "Rude"})"));
  EXPECT_TRUE(reaches("group"));
  EXPECT_EQ(game->groups->requests().notice, "The moderators have your report.");
}

TEST_F(ReportScreens, AShippedTrackCannotBeReported) {
  launch();
  screens::offer_track_report(*game, shell::shipped_choices(), "proving-ground");
  settle();
  EXPECT_THAT(labels(), ElementsAre("Close"));
}

TEST(Shortened, CutsBetweenCharacters) {
  EXPECT_EQ(screens::shortened("ÅÅÅÅÅ", 5), "ÅÅÅÅÅ");
  EXPECT_EQ(screens::shortened("ÅÅÅÅÅÅ", 5), "ÅÅ...");
}

}  // namespace

}  // namespace hairpin::test
