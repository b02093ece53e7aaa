#include <set>

#include "core/catalogue/catalogue.hpp"
#include "tests/services/lobby/simulated_server.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

class Weekends : public testing::Test {
 protected:
  void join(int number, bool spectator = false) {
    lobby::welcome_member(group, lobby::add_member(group, numbered_player(number), spectator));
  }

  v1::Member& member(int number) { return lobby::member_with_id(group, std::to_string(number)); }

  /// Player 1 is the host, and all are ready.
  void make_room(int players, const std::string& sessions, bool ai = false) {
    group.set_code("ROOM");
    v1::RoomChange change;
    change.set_sessions_json(sessions);
    change.set_ai(ai);
    change_room(change);
    for (int number = 1; number <= players; ++number) {
      join(number);
      member(number).set_ready(true);
    }
  }

  void change_room(const v1::RoomChange& change) {
    lobby::change_room(group, change,
                       [&](const auto& format) { return server.complete_format(format); });
  }

  v1::EnqueueRequest start(bool without_unready = false) {
    v1::ActRequest request;
    request.set_without_unready(without_unready);
    return lobby::start_room(group, request, server, server.now_ms);
  }

  void make_quick_group(int players) {
    lobby::open_quick_group(group, "", server, {}, server.now_ms);
    for (int number = 1; number <= players; ++number) {
      join(number);
    }
  }

  /// Each step is taken twice, as if the first lobby died before it could save the group.
  void run_until(const std::function<bool()>& done) {
    for (int steps = 0; !done(); ++steps, server.now_ms += 250) {
      ASSERT_LT(steps, 20'000);
      v1::Group unsaved = group;
      if (unsaved.has_weekend()) {
        lobby::conduct(unsaved, server, {}, server.now_ms);
      }
      lobby::conduct(group, server, {}, server.now_ms);
    }
  }

  void run_for(int seconds) {
    run_until(
        [&, end = server.now_ms + std::int64_t{1000} * seconds] { return server.now_ms >= end; });
  }

  void run_to_session(int index) {
    run_until([&] {
      const v1::Weekend& weekend = group.weekend();
      return weekend.done_size() == index && !weekend.heats().empty() &&
             !weekend.heats(0).race_id().empty();
    });
  }

  /// The players' numbers on a heat's grid, with 0 for the AI.
  std::vector<int> grid(int heat = 0) const {
    std::vector<int> numbers;
    for (const std::uint32_t id :
         server.sessions.at(group.weekend().heats(heat).race_id()).order.field().grid()) {
      numbers.push_back(id >= competition::first_rival_id
                            ? 0
                            : std::stoi(group.weekend().player_ids(static_cast<int>(id) - 1)));
    }
    return numbers;
  }

  SimulatedServer server;
  v1::Group group;
};

TEST_F(Weekends, SessionsFollowByThemselvesWithOneRaceEachAndGridsByTheirRules) {
  make_room(3, R"([{"kind": "qualifying", "minutes": 1}, {"kind": "race"},
                   {"kind": "race", "grid": "reverse"}, {"kind": "race", "grid": "standings"}])");
  start();
  run_to_session(1);
  EXPECT_THAT(grid(), ElementsAre(3, 2, 1));
  run_to_session(2);
  EXPECT_THAT(grid(), ElementsAre(1, 2, 3));
  run_to_session(3);
  EXPECT_THAT(grid(), ElementsAre(3, 2, 1));
  run_until([&] { return !group.has_weekend(); });
  EXPECT_EQ(server.sessions.size(), 4);
  EXPECT_EQ(group.calls_made(), 3 * 4);
  EXPECT_EQ(group.stopped_because(), "");
  EXPECT_EQ(group.standings(0).name(), "Player 3");
  EXPECT_EQ(group.standings(0).points(), 75);
}

TEST_F(Weekends, TheHostDoesNotAlwaysHavePoleUnlessTheOrderIsSetSo) {
  make_room(1, "", true);
  std::set<std::ptrdiff_t> slots;
  for (int weekend = 0; weekend < 30; ++weekend) {
    start();
    run_to_session(0);
    const std::vector<int> order = grid();
    slots.insert(std::ranges::find(order, 1) - order.begin());
  }
  EXPECT_GT(slots.size(), 2);

  group.clear_weekend();
  join(2);
  v1::RoomChange change;
  change.set_sessions_json(R"([{"kind": "race", "grid": "manual"}])");
  change.set_grid(3);
  change.mutable_order()->add_names("player 2");
  change_room(change);
  member(2).set_ready(true);
  start();
  run_to_session(0);
  EXPECT_THAT(grid(), ElementsAre(2, 1, 0));
}

TEST_F(Weekends, ARoomsRaceIsPrivateUnlessItIsListedAndIsAskedForByItsHost) {
  make_room(2, "");
  group.set_host_id("2");
  for (const bool listed : {true, false}) {
    v1::RoomChange change;
    change.set_listed(listed);
    member(1).set_ready(true);
    change_room(change);
    const v1::EnqueueRequest party = start();
    EXPECT_EQ(party.format().is_private(), !listed);
    EXPECT_EQ(party.asker_id(), "2");
  }
}

TEST_F(Weekends, TheUnreadyAreLeftOutUntilTheyAreReadyAndSpectatorsOnlyWatch) {
  make_room(3, R"([{"kind": "practice", "minutes": 1}, {"kind": "race"}])");
  member(2).set_ready(false);
  member(3).set_ready(false);
  join(4, true);
  EXPECT_THAT(error_of([&] { start(); }), HasSubstr("Player 2 is not ready"));
  start(true);
  run_for(5);
  EXPECT_THAT(grid(), ElementsAre(1));
  EXPECT_TRUE(member(4).call().to_watch());
  member(2).set_ready(true);
  lobby::welcome_member(group, member(2));
  run_for(5);
  EXPECT_THAT(grid(), ElementsAre(1, 2));
  run_to_session(1);
  EXPECT_THAT(grid(), testing::UnorderedElementsAre(1, 2));
  EXPECT_EQ(member(3).call().number(), 0);
}

TEST_F(Weekends, ARestartLeavesNoResultAndASkipKeepsTheTimes) {
  make_room(2, R"([{"kind": "qualifying", "minutes": 30}, {"kind": "race"}])");
  start();
  run_for(10);
  const std::string first = member(1).call().race_id();
  lobby::restart_session(group);
  run_for(10);
  EXPECT_TRUE(server.sessions.at(first).discarded);
  const std::string second = member(1).call().race_id();
  EXPECT_NE(second, first);
  lobby::skip_session(group);
  run_for(5);
  EXPECT_EQ(group.last_session().heats(0).race_id(), second);
  EXPECT_THAT(grid(), ElementsAre(2, 1));
  EXPECT_THAT(error_of([&] { lobby::skip_session(group); }), HasSubstr("cannot be skipped"));
}

TEST_F(Weekends, ASessionThatIsLostStopsTheWeekendAndSaysSo) {
  make_room(1, R"([{"kind": "qualifying"}, {"kind": "race"}])");
  server.has_room = false;
  start();
  run_for(10);
  EXPECT_TRUE(lobby::awaits_first_race(group));
  run_for(400);
  EXPECT_EQ(group.stopped_because(), "The server had no room for the qualifying.");
  server.has_room = true;
  start();
  run_for(10);
  EXPECT_THAT(error_of([&] { start(); }), HasSubstr("under way"));
  server.end_race(member(1).call().race_id(), true);
  run_for(10);
  EXPECT_FALSE(group.has_weekend());
  EXPECT_EQ(group.stopped_because(), "The qualifying ended with no result.");
}

TEST_F(Weekends, AllWhoComeDuringAQuickQualifyingRaceTogetherAndLatecomersWatch) {
  make_quick_group(1);
  run_for(20);
  join(2);
  run_for(2);
  EXPECT_EQ(member(2).call().race_id(), member(1).call().race_id());
  run_for(40);
  join(3);  // The clock has run out, so they set no time.
  run_to_session(1);
  EXPECT_THAT(grid(), ElementsAre(2, 1, 0, 0, 0, 0, 0, 3));
  join(4);
  run_for(1);
  EXPECT_TRUE(member(4).call().to_watch());

  run_until([&] { return group.has_vote(); });
  lobby::cast_vote(group, member(4), 2);
  EXPECT_THAT(error_of([&] { lobby::cast_vote(group, member(1), 4); }), HasSubstr("1 to 3"));
  const v1::Round voted = group.vote().choices(1);
  run_to_session(0);
  EXPECT_EQ(group.room().format().track(), voted.track());
  EXPECT_EQ(member(1).car().name(), voted.car_class());
  EXPECT_THAT(grid(), ElementsAre(1, 2, 3, 4, 0, 0, 0, 0));
}

TEST_F(Weekends, SomeoneAloneCanStartAtOnceButNotOverAnothersHead) {
  server.lap_ms = [](const std::string& id) { return id.empty() ? 30'000 : 0; };
  make_quick_group(2);
  run_for(5);
  member(1).set_ready(true);
  run_for(5);
  EXPECT_EQ(group.weekend().done_size(), 0);
  lobby::remove_member(group, "2");
  run_for(2);
  EXPECT_EQ(group.weekend().done_size(), 1);
  EXPECT_FALSE(group.weekend().heats(0).race_id().empty());
}

TEST_F(Weekends, TooManyForOneGridAreSplitByRatingWithPartiesKeptTogether) {
  make_quick_group(1);
  run_for(5);
  for (int number = 2; number <= 40; ++number) {
    join(number);
    run_for(number % 4 == 0 ? 1 : 0);
  }
  member(1).set_party_code("PARTY");
  member(40).set_party_code("PARTY");
  run_for(5);
  EXPECT_EQ(group.weekend().heats_size(), 3) << "The heat that they all moved to ran out of seats.";
  run_to_session(1);
  ASSERT_EQ(group.weekend().heats_size(), 2);
  std::vector<int> upper{40};
  for (int number = 39; number >= 21; --number) {
    upper.push_back(number);
  }
  upper.push_back(1);
  EXPECT_EQ(grid(0), upper);
  EXPECT_EQ(grid(1).size(), 19);
  EXPECT_EQ(grid(1).front(), 20);
}

TEST_F(Weekends, ASplitKeepsCleanDriversTogetherAndAPartyGoesWithItsRoughestMember) {
  server.safety_of = [](int player) { return player % 2 == 1 ? 80.0 : 20.0; };
  make_quick_group(40);
  for (const int number : {37, 38}) {
    member(number).set_party_code("PARTY");
  }
  run_to_session(1);
  ASSERT_EQ(group.weekend().heats_size(), 2);
  std::vector<int> clean{40, 39};  // The quickest of the others fills the seat that 37 leaves.
  for (int number = 35; number >= 1; number -= 2) {
    clean.push_back(number);
  }
  EXPECT_EQ(grid(0), clean);
  EXPECT_THAT(grid(1), testing::IsSupersetOf({37, 38}));
}

TEST_F(Weekends, ThirtyTwoShareAQuickQualifyingThatBeganWithAiOnTheSameClock) {
  make_quick_group(1);
  for (int number = 2; number <= 32; ++number) {
    run_for(number % 2);
    join(number);
  }
  run_for(2);
  lobby::enter_session(group, member(1));
  run_for(1);
  const std::string shared = member(32).call().race_id();
  for (const v1::Member& each : group.members()) {
    EXPECT_EQ(each.call().race_id(), shared) << each.player().name();
  }
  const SimulatedServer::Session& first = server.sessions.at(group.weekend().heats(0).race_id());
  EXPECT_LE(first.ends_at_ms, server.now_ms);
  EXPECT_LE(std::abs(server.sessions.at(shared).ends_at_ms - first.green_at_ms - 63'000), 1500);
  run_to_session(1);
  EXPECT_EQ(grid().size(), 32);
}

TEST_F(Weekends, AnEntrantWhoQualifiedInTwoHeatsHasTheBetterTime) {
  v1::SessionRecord& record = *group.mutable_weekend()->add_done();
  record.set_kind("qualifying");
  for (const auto& times : {std::array{30'000, 0, 33'000}, std::array{0, 32'000, 31'000}}) {
    v1::SessionOutcome& outcome = *record.add_heats()->mutable_outcome();
    for (const int time_ms : times) {
      v1::Placing& placing = *outcome.add_placings();
      placing.set_entrant(outcome.placings_size());
      placing.set_best_lap_ms(time_ms);
      placing.set_status(time_ms > 0 ? "finished" : "dnf");
    }
  }
  EXPECT_THAT(competition::grid_for(competition::GridRule::qualifying, {2, 3, 1},
                                    lobby::results_so_far(group.weekend()), 0),
              ElementsAre(1, 3, 2));
}

TEST_F(Weekends, PlayersWhoAreAllReadyStillGetToReadEachResult) {
  make_quick_group(1);
  run_for(40);
  member(1).set_ready(true);
  run_until([&] { return group.weekend().done_size() == 1; });
  run_for(1);
  EXPECT_TRUE(group.weekend().heats().empty());
  run_until([&] { return group.has_vote(); });
  member(1).set_ready(true);
  run_for(4);
  EXPECT_TRUE(group.has_vote());
  run_for(2);
  EXPECT_FALSE(group.has_vote());
}

TEST_F(Weekends, AWeekendThatStopsEndsTheHeatsThatWereRunning) {
  make_quick_group(40);
  server.takes = [](const std::string& key) { return !key.ends_with(":0"); };
  run_for(5);
  const std::string running = group.weekend().heats(1).race_id();
  ASSERT_TRUE(server.find_session(running).running());
  server.takes = [](const std::string&) -> bool {
    throw services::Refusal(services::Reason::invalid, "The track is damaged.");
  };
  run_for(1);
  EXPECT_EQ(group.stopped_because(), "The track is damaged.");
  EXPECT_FALSE(server.find_session(running).running());
}

TEST_F(Weekends, ALatecomerWhoPractisesThroughARaceVotesAndIsCalledToTheNextRound) {
  make_quick_group(1);
  run_to_session(1);
  join(2);  // They practise offline, so the server hears no more of them until they vote.
  run_until([&] { return group.has_vote(); });
  EXPECT_EQ(member(2).races_missed(), 0);
  EXPECT_EQ(member(2).call().race_id(), "") << "Nothing calls them back to the race that is over.";
  lobby::cast_vote(group, member(2), 3);
  const v1::Round voted = group.vote().choices(2);
  run_to_session(0);
  EXPECT_EQ(group.round().track(), voted.track());
  EXPECT_EQ(member(2).call().race_id(), member(1).call().race_id());
  EXPECT_FALSE(member(2).call().to_watch());
}

TEST_F(Weekends, AMemberWhoSetsNoTimeInTwoRoundsIsDropped) {
  server.lap_ms = [](const std::string& id) { return id == "2" ? 0 : 30'000; };
  make_quick_group(2);
  run_until([&] { return group.has_vote(); });
  EXPECT_EQ(group.members_size(), 2);
  run_to_session(0);
  run_until([&] { return group.has_vote(); });
  EXPECT_EQ(group.members_size(), 1);
}

TEST_F(Weekends, TheRotationHasEveryCircuitInEveryClassUnlessTheOperatorChooses) {
  std::set<std::pair<std::string, std::string>> seen;
  const std::vector<v1::Round> rounds = lobby::rotation_of(server.list_tracks(), {});
  for (const v1::Round& round : rounds) {
    seen.emplace(round.track(), round.car_class());
  }
  EXPECT_EQ(seen.size(), 3 * catalogue::shipped_classes().size());
  EXPECT_EQ(rounds.front().track(), "short");
  EXPECT_EQ(rounds.front().laps(), 5);
  EXPECT_EQ(lobby::rotation_of(server.list_tracks(), {"endless, short"}).front().track(),
            "endless");
  EXPECT_THAT(error_of([&] { lobby::rotation_of(server.list_tracks(), {"nowhere"}); }),
              HasSubstr("no circuit"));
}

}  // namespace
}  // namespace hairpin::test
