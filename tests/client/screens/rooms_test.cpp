// A room's screens, and those of a quick race.

#include "client/screens/parts/member_rows.hpp"
#include "client/screens/parts/session_list.hpp"
#include "client/screens/parts/weekend_words.hpp"
#include "tests/client/screens/group_test.hpp"

namespace hairpin::test {
namespace {

using competition::GridRule;
using race::SessionKind;
using testing::Not;

class RoomScreens : public GroupTest {
 protected:
  static Json in_session(Json group, int session) {
    group["room"]["sessions"] = Json::parse(R"([{"kind": "qualifying"}, {"kind": "race"}])");
    group["weekend"] = {{"session", session}, {"races", {"running"}}, {"next_in_s", 0}};
    return group;
  }
};

using QuickRaceScreens = RoomScreens;

TEST_F(RoomScreens, ATimeTrialOffersMinutesAndNeitherContactNorAi) {
  Json group = room_of(2);
  enter(group);
  EXPECT_THAT(labels(), testing::IsSupersetOf({"CONTACT", "AI IN EMPTY SEATS"}));
  EXPECT_THAT(labels(), Not(Contains("MINUTES")));

  group["room"]["mode"] = "time-trial";
  enter(group);
  EXPECT_THAT(labels(), Not(Contains("CONTACT")));
  EXPECT_THAT(labels(), Not(Contains("AI IN EMPTY SEATS")));
  choose("MINUTES");
  EXPECT_EQ(api::change_to(room())["sessions"][0]["minutes"], 2);
  EXPECT_THAT(labels(), Not(Contains("LAPS")));
}

TEST_F(RoomScreens, OnlyATimedEventHasATimeTrialPracticeAndQualifying) {
  launch();
  const auto& tracks = game->choice.tracks();
  const auto events = std::ranges::find(tracks, "mountain", &shell::TrackChoice::name)->events;
  std::set<bool> kinds_seen;
  for (const track::EventListing& event : events) {
    const bool is_timed = event.goal == track::Goal::time;
    kinds_seen.insert(is_timed);
    Json group = room_of(1);
    group["room"].update({{"track", "mountain"}, {"event", event.name}, {"mode", event.mode}});
    enter(group);
    EXPECT_EQ(std::ranges::count(labels(), "MODE") > 0, is_timed) << event.name;
    choose("Sessions and rules");
    EXPECT_EQ(std::ranges::count(labels(), "Add qualifying") > 0, is_timed) << event.name;
  }
  EXPECT_EQ(kinds_seen.size(), 2);
}

TEST_F(RoomScreens, AHostBuildsAWeekendWhoseRaceStartsAsInQualifying) {
  enter(room_of(2));
  choose("Sessions and rules");
  for (const char* label : {"Add qualifying", "Add a race", "Add practice"}) {
    choose(label);
  }
  EXPECT_EQ(api::change_to(room()), Json::parse(R"({"sessions": [
      {"kind": "practice", "minutes": 10}, {"kind": "qualifying", "minutes": 5},
      {"kind": "race", "grid": "qualifying"}, {"kind": "race", "grid": "previous"}]})"));

  go_to("QUALIFYING");
  choose("Remove");
  EXPECT_EQ(room().sessions.at(1), (competition::SessionPlan{.grid = GridRule::random}));
}

TEST(SessionList, TheServerAcceptsWhateverIsLeftAfterARemoval) {
  screens::Sessions all{{}};
  for (const SessionKind kind :
       {SessionKind::qualifying, SessionKind::race, SessionKind::practice}) {
    all = screens::with_session(all, kind);
  }
  all.back().grid = GridRule::qualifying;
  for (int index = 0; index < std::ssize(all); ++index) {
    const screens::Sessions left = screens::without_session(all, index);
    const Json json = competition::sessions_to_json(left);
    EXPECT_EQ(competition::read_sessions(JsonView(json, "Sessions")).size(), all.size() - 1);
  }
}

TEST_F(RoomScreens, TheGridIsPickedFromPoleBackwards) {
  Json group = room_of(4);
  group["members"][1]["spectator"] = true;
  enter(group);
  choose("Sessions and rules");
  choose("Grid order");
  choose("Racer 4");
  choose("Racer 3");
  EXPECT_THAT(room().order, ElementsAre("Racer 4", "Racer 3", "Racer 1"));
}

TEST_F(RoomScreens, AGuestCanChangeNoSessionOrRule) {
  Json group = room_of(2);
  group["members"][0]["host"] = false;
  enter(group);
  choose("Sessions and rules");
  EXPECT_THAT(labels(), ElementsAre("Back", "Grid order"));
}

TEST_F(RoomScreens, EachMemberIsShownInTheCarThatTheRoomAllows) {
  Json group = room_of(2);
  enter(group);
  go_to("Racer 2");
  EXPECT_EQ(focus(), "Racer 2: Marten Rally");
  group["room"]["car"] = "muscle";
  enter(group);
  choose("YOUR CAR");
  EXPECT_EQ(focus(), "YOUR CAR: Bison V8");
  go_to("Racer 2");
  EXPECT_EQ(focus(), "Racer 2: Bison V8");
}

TEST_F(RoomScreens, AHostWhoIsRefusedMayStartWithoutTheUnready) {
  enter(room_of(2));
  choose("Start the race");
  answer("POST /api/v1/group/start", {{"error", {{"message", "Racer 2 is not ready."}}}}, 409);
  EXPECT_EQ(focus(), "Start without them");
}

TEST_F(RoomScreens, APlayerStepsOutOfQualifyingAndAsksToGoBackIn) {
  const Json group = in_session(room_of(2), 1);
  enter(group);
  start_qualifying(2);
  press(Kind::back);
  choose("Step out to the room");
  ASSERT_EQ(screen(), "group");
  EXPECT_EQ(focus(), "Go out on track");
  press(Kind::accept);
  answer("POST /api/v1/group/session", group);

  enter(in_session(room_of(2), 2));
  EXPECT_EQ(focus(), "Watch");
  choose("Race control");
  EXPECT_THAT(labels(), ElementsAre("Restart", "Call it off", "Cancel"));
}

TEST_F(RoomScreens, TheSessionsClockRunsOnForAPlayerWhoHasSteppedOut) {
  Json group = in_session(room_of(2), 1);
  group["weekend"]["races"] = {"qualifying"};
  enter(group);
  EXPECT_EQ(screens::weekend_status(*game->groups), "Qualifying is under way.");
  start_qualifying(2);
  press(Kind::back);
  choose("Step out to the room");
  EXPECT_THAT(screens::weekend_status(*game->groups),
              testing::MatchesRegex("Qualifying has (1:00|[0-9]+ s) left."));
  choose("Go out on track");
  answer("POST /api/v1/group/session", in_session(room_of(2), 2));
  EXPECT_EQ(screens::weekend_status(*game->groups), "Race is under way.");
}

TEST_F(RoomScreens, ASessionsResultsSayWhatIsNextAndNotThatItIsUnderWay) {
  enter(in_session(room_of(2), 1));
  EXPECT_EQ(screens::status_after(*game->groups, "running"), "Race is next.");
  enter(in_session(room_of(2), 2));
  EXPECT_EQ(screens::status_after(*game->groups, "running"), "");
  EXPECT_EQ(screens::status_after(*game->groups, "earlier"), "Race is under way.");
}

TEST_F(RoomScreens, DriversAreCountedAndListedBeforeSpectators) {
  Json group = room_of(4);
  group["members"][1].update({{"spectator", true}, {"ready", true}});
  group["members"][2]["ready"] = true;
  enter(group);
  EXPECT_EQ(screens::member_count_words(*game->groups->group()), "3 drivers, 2 ready, 1 watching");
  go_to("Racer 1");
  std::vector<std::string> names = labels();
  names.resize(4);
  EXPECT_THAT(names, ElementsAre("Racer 1", "Racer 3", "Racer 4", "Racer 2"));
}

TEST_F(RoomScreens, AScheduledRoomAsksNobodyToBeReady) {
  Json group = room_of(2);
  group["members"][0]["host"] = false;
  group["weekend"] = {{"session", 1}, {"races", Json::array()}, {"next_in_s", 500}};
  enter(group);
  EXPECT_EQ(focus(), "Waiting for the start");
  EXPECT_EQ(screens::member_count_words(*game->groups->group()), "2 drivers");
  group["members"][1]["host"] = true;
  enter(group);
  EXPECT_EQ(focus(), "Ready up");
}

TEST_F(RoomScreens, ALineIsTypedDuringARaceWhichThenGoesOn) {
  enter(in_session(room_of(2), 1));
  start_qualifying(2);
  game->players.front().input.readings[{std::string(input::keyboard), "T"}] = 1;
  settle();
  ASSERT_EQ(screen(), "chat");
  type("Sorry!");
  press(Kind::accept);
  EXPECT_EQ(screen(), "race");
  answer("POST /api/v1/group/chat", room_of(2));
}

TEST_F(QuickRaceScreens, QuickRaceIsTheFirstButtonAndSaysIfThereIsNoServer) {
  launch_with_no_server();
  EXPECT_EQ(focus(), "Quick race");
  press(Kind::accept);
  ASSERT_TRUE(reaches("problem"));
  press(Kind::back);
  EXPECT_EQ(screen(), "menu");
}

TEST_F(QuickRaceScreens, AVoteTakesTheFocusAndShowsItsCounts) {
  Json group = voting_group_of(3);
  enter(group);
  EXPECT_THAT(focus(), testing::StartsWith("Vote for Larch Valley"));
  press(Kind::down);
  press(Kind::accept);
  group["members"][0]["vote"] = 2;
  group["vote"]["choices"][1]["votes"] = 2;
  answer("PUT /api/v1/group/vote", group);
  EXPECT_EQ(focus(), "Vote for Marten Park, Marten Rally, 3 laps: 2, with yours");
}

TEST_F(QuickRaceScreens, QualifyingsResultsLeadOnToTheGroupWhereFriendsCanBeInvited) {
  Json group = in_session(voting_group_of(2), 1);
  group["vote"] = nullptr;
  enter(room_of(1));  // Whose screen loads a track.
  ASSERT_TRUE(run_until([&] { return game->backdrop.stage() != nullptr; }));
  enter(group);
  start_qualifying(2);
  show_results();
  EXPECT_EQ(focus(), "Continue");
  EXPECT_THAT(labels(), Contains("Invite"));
  press(Kind::accept);
  ASSERT_EQ(screen(), "quick");
  choose("Invite");
  EXPECT_EQ(screen(), "friends");
  press(Kind::back);
  EXPECT_EQ(screen(), "quick");
}

TEST_F(QuickRaceScreens, EnterAsksForTheRaceDuringQualifying) {
  Json group = in_session(voting_group_of(1), 1);
  group["vote"] = nullptr;
  enter(room_of(1));  // Whose screen loads a track.
  ASSERT_TRUE(run_until([&] { return game->backdrop.stage() != nullptr; }));
  enter(group);
  start_qualifying(1);
  press(Kind::back);
  EXPECT_THAT(labels(), Contains("Start the race now"));
  press(Kind::back);
  press(Kind::accept);
  answer("POST /api/v1/group/skip", group);
}

TEST_F(QuickRaceScreens, ALatecomerPractisesOfflineOnTheTrackAndThenLeavesForTheMenu) {
  enter(room_of(1));
  ASSERT_TRUE(run_until([&] { return game->backdrop.stage() != nullptr; }));
  Json group = in_session(voting_group_of(3), 2);
  group["vote"] = nullptr;
  group["room"]["track"] = game->backdrop.stage()->venue.name;
  enter(group);
  start_qualifying(3, true);
  press(Kind::accept);
  ASSERT_TRUE(run_until([&] { return screen() == "race" && !game->race.active()->is_online(); }));
  EXPECT_EQ(game->race.active()->settings().session.kind, SessionKind::practice);
  EXPECT_TRUE(screens::is_in_quick_race(*game));

  press(Kind::back);
  choose("Leave Quick race");
  answer("DELETE /api/v1/group", Json::object());
  EXPECT_EQ(screen(), "menu");
  EXPECT_EQ(game->groups, nullptr);
}

TEST_F(QuickRaceScreens, LeavingLeadsBackToThePartyThatThePlayerCameWith) {
  enter(voting_group_of(3));
  choose("Leave");
  Json party = room_of(2);
  party.update({{"code", "PARTY234"}, {"room", nullptr}});
  answer("DELETE /api/v1/group", party);
  EXPECT_EQ(screen(), "group");
  EXPECT_EQ(focus(), "Find a race");
}

}  // namespace
}  // namespace hairpin::test
