#include "core/competition/rating.hpp"
#include "services/common/clock.hpp"
#include "services/leaderboard/aliases.hpp"
#include "services/leaderboard/decisions.hpp"
#include "services/leaderboard/protests.hpp"
#include "services/leaderboard/ratings.hpp"
#include "services/leaderboard/verdicts.hpp"
#include "tests/services/leaderboard/made_up_races.hpp"

namespace hairpin::test {
namespace {

class Stewards : public Leaderboards {
 protected:
  static constexpr int disqualify = -1;
  static constexpr int dismiss = 0;

  /// The racers finish a second apart, with 40 clean corners each. A room's race is not rated.
  v1::FinishedRace finish_of(const std::vector<std::string>& players,
                             const std::string& host = {}) {
    v1::FinishedRace finished = race_between(players);
    v1::RaceRecord& race = *finished.mutable_race();
    race.set_finished_at_ms(services::unix_milliseconds() + races_made);
    race.set_host_id(host);
    for (v1::RacerResult& result : *race.mutable_results()) {
      result.set_total_ms(60'000 + 1000 * result.slot());
      result.set_corners(40);
    }
    if (!host.empty()) {
      finished.clear_contenders();
    }
    return finished;
  }

  void store(const v1::FinishedRace& finished) {
    leaderboard::store_race(database, finished, false);
  }

  /// "staff" is a moderator.
  template <class Request>
  static Request asked_by(const std::string& caller) {
    Request request;
    request.mutable_caller()->set_player_id(caller);
    request.mutable_caller()->set_name(caller);
    request.mutable_caller()->set_is_staff(caller == "staff");
    return request;
  }

  static v1::Ruling ruling_of(int add_s) {
    v1::Ruling ruling;
    ruling.set_add_ms(1000 * std::max(add_s, 0));
    ruling.set_disqualify(add_s == disqualify);
    ruling.set_reason("Seen by bo.");
    return ruling;
  }

  std::int64_t decide(const std::string& caller, const std::string& player, int add_s,
                      const std::string& race = "1") {
    auto request = asked_by<v1::DecideRequest>(caller);
    request.set_race_id(race);
    request.mutable_racer()->set_player_id(player);
    *request.mutable_ruling() = ruling_of(add_s);
    return leaderboard::decide(database, request).decision_id();
  }

  void undo(const std::string& caller, std::int64_t id, const std::string& race = "1") {
    auto request = asked_by<v1::UndoDecisionRequest>(caller);
    request.set_race_id(race);
    request.set_decision_id(id);
    leaderboard::undo_decision(database, request);
  }

  std::int64_t protest(const std::string& caller, const std::string& player,
                       const std::string& race = "1") {
    auto request = asked_by<v1::MakeProtestRequest>(caller);
    request.set_race_id(race);
    request.mutable_racer()->set_player_id(player);
    request.set_reason("Rammed.");
    return leaderboard::make_protest(database, request).id();
  }

  void rule(const std::string& caller, std::int64_t id, int add_s) {
    auto request = asked_by<v1::RuleOnProtestRequest>(caller);
    request.set_protest_id(id);
    *request.mutable_ruling() = ruling_of(add_s);
    leaderboard::rule_on_protest(database, request);
  }

  void reopen(const std::string& caller, std::int64_t id) {
    auto request = asked_by<v1::UndoRulingRequest>(caller);
    request.set_protest_id(id);
    leaderboard::undo_ruling(database, request);
  }

  std::vector<std::string> races_waiting_for(const std::string& caller) {
    std::vector<std::string> races;
    const auto found = leaderboard::waiting_protests(
        database, asked_by<v1::ListWaitingProtestsRequest>(caller).caller());
    std::ranges::transform(found.protests(), std::back_inserter(races), &v1::Protest::race_id);
    return races;
  }

  std::vector<std::string> order() {
    std::vector<std::string> players;
    std::ranges::transform(leaderboard::load_races(database, {"1"}).at(0).results(),
                           std::back_inserter(players), &v1::RacerResult::name);
    return players;
  }

  /// A player's rating and each step to it, with nothing to say whose they are.
  std::vector<double> career(const std::string& player) {
    const v1::GetProfileResponse profile = leaderboard::read_profile(database, player);
    const v1::Rating& rating = profile.ratings(0).rating();
    std::vector<double> figures{rating.mu(), rating.sigma(), static_cast<double>(rating.races())};
    std::ranges::transform(profile.history(), std::back_inserter(figures), &v1::RatingPoint::shown);
    return figures;
  }

  v1::SafetyRating safety(const std::string& player) {
    return leaderboard::read_profile(database, player).safety();
  }

  void add_league_steward(const std::string& player) {
    database.query(R"(
        WITH league AS (INSERT INTO leagues (id, settings, listed) VALUES ('cup', '', true)),
             racer AS (INSERT INTO racers VALUES ($1, $1))
        INSERT INTO league_members (league_id, player_id, state, role) VALUES ('cup', $1, 'member', 'steward'))",
                   player);
  }
};

TEST_F(Stewards, ResultsAndWinsFollowADecisionAndItsUndoingAndTheOriginalStays) {
  store(finish_of({"ada", "bo", "cy"}, "host"));
  const auto wins = [&](const char* player) {
    return leaderboard::read_profile(database, player).wins();
  };
  const std::int64_t id = decide("host", "ada", 5);
  EXPECT_THAT(order(), ElementsAre("bo", "cy", "ada"));
  EXPECT_THAT((std::array{wins("ada"), wins("bo")}), ElementsAre(0, 1));
  v1::RaceRecord race = leaderboard::load_race(database, "1");
  EXPECT_EQ(race.results(2).total_ms(), 65'000);
  EXPECT_EQ(race.original_results(0).total_ms(), 60'000);

  undo("host", id);
  EXPECT_THAT(order(), ElementsAre("ada", "bo", "cy"));
  EXPECT_THAT((std::array{wins("ada"), wins("bo")}), ElementsAre(1, 0));
  race = leaderboard::load_race(database, "1");
  EXPECT_THAT(race.original_results(), IsEmpty());
  EXPECT_EQ(race.decisions(0).undone_by(), "host");
  EXPECT_THAT(error_of([&] { undo("host", id); }), HasSubstr("undone already"));

  decide("host", "ada", disqualify);
  EXPECT_THAT(error_of([&] { decide("host", "ada", 5); }), HasSubstr("is disqualified"));
  EXPECT_THAT(error_of([&] { decide("host", "di", 5); }), HasSubstr("was in this race"));
}

TEST_F(Stewards, RatingsFollowADecisionThroughLaterRacesAndItsUndoingLeavesNoTrace) {
  // The players in capitals have the same races, and no decision.
  const auto both = [&](std::vector<std::string> players) {
    store(finish_of(players));
    for (std::string& player : players) {
      player[0] = static_cast<char>(std::toupper(player[0]));
    }
    store(finish_of(players));
  };
  both({"ada", "bo", "cy"});
  both({"ada", "di"});
  const std::int64_t id = decide("staff", "ada", disqualify);
  const auto last = competition::rate(std::vector<competition::Placing>{{{}, 3}, {{}, 1}, {{}, 2}});
  const auto then = competition::rate(std::vector<competition::Placing>{{last[0], 1}, {{}, 2}});
  EXPECT_EQ(career("ada"),
            (std::vector{then[0].mu, then[0].sigma, 2.0, last[0].shown(), then[0].shown()}));
  EXPECT_DOUBLE_EQ(rating_of("bo").mu(), last[1].mu);
  EXPECT_EQ(career("di"), career("Di"));

  both({"bo", "di", "ada", "ed"});
  EXPECT_LT(rating_of("ada").mu(), rating_of("Ada").mu());
  delete_account("cy");
  undo("staff", id);
  for (const auto& [player, twin] :
       {std::pair("ada", "Ada"), {"bo", "Bo"}, {"di", "Di"}, {"ed", "Ed"}}) {
    EXPECT_EQ(career(player), career(twin)) << player;
  }
}

TEST_F(Stewards, OnlyTheStaffDecideOnARatedRaceOrTakeALapOffTheLeaderboards) {
  store(finish_of({"ada", "bo"}, "bo"));
  decide("bo", "ada", disqualify);
  EXPECT_THAT(names(), ElementsAre("ada"));
  const std::int64_t id = decide("staff", "ada", disqualify);
  EXPECT_THAT(names(), IsEmpty());
  strike("1", "ada");
  undo("staff", id);
  EXPECT_THAT(names(), IsEmpty()) << "The strike still stands.";
  strike("1", "ada", true);
  EXPECT_THAT(names(), ElementsAre("ada"));

  v1::FinishedRace rated = finish_of({"ada", "bo"});
  rated.mutable_race()->set_host_id("bo");
  store(rated);
  EXPECT_THAT(error_of([&] { decide("bo", "ada", 5, "2"); }), HasSubstr("Only this race's host"));
}

TEST_F(Stewards, NobodyUndoesWhatAHigherAuthorityDecided) {
  add_league_steward("steward");
  v1::FinishedRace finished = finish_of({"ada", "bo"}, "ada");
  finished.mutable_race()->set_league("cup");
  store(finished);
  EXPECT_THAT(error_of([&] { decide("bo", "ada", 5); }), HasSubstr("Only this race's host"));
  EXPECT_THAT(error_of([&] { decide("ada", "bo", 5); }), HasSubstr("league's stewards"))
      << "A league's host has no say.";
  const std::int64_t id = decide("steward", "ada", 5);
  const std::int64_t dismissed = protest("ada", "bo");
  rule("steward", dismissed, dismiss);
  EXPECT_THAT(error_of([&] { undo("steward", decide("staff", "ada", 5)); }), HasSubstr("staff"));

  database.query("DELETE FROM leagues");
  EXPECT_THAT(error_of([&] { undo("ada", id); }), HasSubstr("A league steward decided"));
  EXPECT_THAT(error_of([&] { reopen("ada", dismissed); }), HasSubstr("A league steward decided"));
  undo("staff", id);
  undo("staff", decide("ada", "bo", 5));
}

TEST_F(Stewards, AProtestWaitsForThoseWhoHearItAndOpensAgainIfItsRulingIsUndone) {
  add_league_steward("steward");
  v1::FinishedRace finished = finish_of({"ada", "bo"}, "host");
  finished.mutable_race()->set_is_private(true);
  finished.mutable_race()->set_league("cup");
  store(finished);
  store(finish_of({"ada", "bo"}));
  const std::int64_t id = protest("bo", "ada");
  protest("ada", "bo", "2");
  EXPECT_THAT(races_waiting_for("host"), IsEmpty());
  EXPECT_THAT(races_waiting_for("steward"), ElementsAre("1"));
  EXPECT_THAT(races_waiting_for("staff"), ElementsAre("2"));
  EXPECT_THAT(races_waiting_for("ada"), IsEmpty());
  EXPECT_THAT(error_of([&] { rule("ada", id, dismiss); }), HasSubstr("Only this race's host"));

  rule("staff", id, dismiss);
  EXPECT_THAT(races_waiting_for("steward"), IsEmpty());
  EXPECT_THAT(error_of([&] { rule("steward", id, 5); }), HasSubstr("staff has ruled"));
  reopen("staff", id);
  rule("steward", id, 5);
  EXPECT_THAT(order(), ElementsAre("bo", "ada"));
  const v1::Protest seen = leaderboard::own_protests(database, "bo").protests(0);
  EXPECT_EQ(std::pair(seen.steward(), seen.ruling().add_ms()),
            std::pair(std::string("steward"), 5000));
  reopen("steward", id);
  EXPECT_THAT(order(), ElementsAre("ada", "bo"));
  EXPECT_THAT(races_waiting_for("steward"), ElementsAre("1"));
  database.query("DELETE FROM leagues");
  EXPECT_THAT(races_waiting_for("host"), ElementsAre("1"));
}

TEST_F(Stewards, OnlyThoseWhoDroveProtestAndOnlySoOftenAndSoLate) {
  const auto refusal = [&](const char* caller, const char* race) {
    return error_of([&] { protest(caller, "ada", race); });
  };
  v1::FinishedRace finished = finish_of({"ada", "bo", "absent"});
  finished.mutable_race()->mutable_results(2)->set_status("dns");
  store(finished);
  EXPECT_THAT(refusal("stranger", "1"), HasSubstr("who drove"));
  EXPECT_THAT(refusal("absent", "1"), HasSubstr("who drove"));
  EXPECT_THAT(refusal("ada", "1"), HasSubstr("yourself"));
  for (int made = 0; made < 20; ++made) {
    if (made > 0 && made % 3 == 0) {
      EXPECT_THAT(refusal("bo", "1"), HasSubstr("3 protests in one race"));
      store(finish_of({"ada", "bo"}));
    }
    protest("bo", "ada", std::to_string(races_made));
  }
  EXPECT_THAT(refusal("bo", "7"), HasSubstr("20 in a day"));
  store(race_between({"ada", "late"}));
  EXPECT_THAT(refusal("late", "8"), HasSubstr("48 hours"));
}

TEST_F(Stewards, AnAliasShowsADecisionWithNobodysNameAndTakesNone) {
  v1::FinishedRace finished = finish_of({"ada", "bo"}, "bo");
  finished.mutable_race()->set_is_private(true);
  store(finished);
  undo("bo", decide("bo", "ada", 1));
  decide("bo", "ada", 5);
  const std::string alias = around("ada", 1).entries(0).race_id();
  v1::RaceRecord shown = leaderboard::show_race(database, alias);
  shown.clear_host_id();  // The API shows no player's id.
  EXPECT_EQ(shown.results(1).name(), "ada");
  EXPECT_THAT(shown.DebugString(), testing::Not(HasSubstr("bo")));
  EXPECT_THAT(error_of([&] { decide("staff", "ada", 5, alias); }), HasSubstr("no finished race"));
}

TEST_F(Stewards, DeletingAnAccountRemovesItsProtestsAndItsNameButLeavesTheDecisions) {
  store(finish_of({"bo", "ada", "cy"}, "host"));
  rule("host", protest("ada", "bo"), 5);
  protest("bo", "cy");
  EXPECT_EQ(leaderboard::export_stewarding(database, "bo").protests_size(), 1);
  EXPECT_EQ(leaderboard::export_stewarding(database, "bo").decisions_size(), 1);
  EXPECT_EQ(leaderboard::export_stewarding(database, "cy").ByteSizeLong(), 0);
  delete_account("bo");
  delete_account("host");
  EXPECT_THAT(database.query("SELECT FROM protests"), IsEmpty());
  EXPECT_THAT(order(), ElementsAre("ada", "cy", ""));
  const v1::Decision decision = leaderboard::load_race(database, "1").decisions(0);
  EXPECT_THAT((std::array{decision.steward(), decision.reason()}),
              ElementsAre("Deleted player", ""));
}

TEST_F(Stewards, SafetyIsEarnedOnlyAgainstAStrangerWhoDroveInAPublicRace) {
  store(finish_of({"ada"}));
  store(finish_of({"ada", "bo"}, "ada"));
  v1::FinishedRace finished = finish_of({"ada", "friend", "absent", "bot"});
  finished.mutable_contenders(0)->set_party(0);
  finished.mutable_contenders(1)->set_party(0);
  finished.mutable_race()->mutable_results(2)->set_corners(0);
  finished.mutable_contenders(3)->set_bot(true);
  store(finished);
  EXPECT_EQ(safety("ada").rating(), 50);
  EXPECT_EQ(safety("bot").corners(), 0);

  finished = finish_of({"ada", "quitter"});
  finished.mutable_race()->mutable_results(1)->set_status("dnf");
  finished.mutable_race()->mutable_results(1)->set_corners(0);
  finished.mutable_race()->mutable_results(1)->set_incident_points(4);
  store(finished);
  v1::GetRatingsRequest ask;
  for (const char* player : {"quitter", "newcomer", "ada"}) {
    ask.add_player_ids(player);
  }
  database.transact([&](services::Transaction& transaction) {
    const v1::GetRatingsResponse known = leaderboard::read_ratings(transaction, ask);
    EXPECT_NEAR(known.safety(0).rating(), 100 / (1 + 20 * 0.09), 1e-9);
    EXPECT_EQ(known.safety(1).rating(), 50);
    EXPECT_GT(known.safety(2).rating(), 55);
  });
}

TEST_F(Stewards, SafetyFollowsADecisionAndForgetsARaceThatFailsItsCheck) {
  store(finish_of({"ada", "bo"}));
  const double clean = safety("ada").rating();
  rule("staff", protest("ada", "bo"), dismiss);
  const std::int64_t id = decide("staff", "ada", 5);
  EXPECT_EQ(safety("ada").incident_points(), 4);
  EXPECT_LT(safety("ada").rating(), 50);
  EXPECT_EQ(safety("bo").rating(), clean);
  undo("staff", id);
  EXPECT_EQ(safety("ada").rating(), clean);
  leaderboard::record_verdict(database, "1", replay::Outcome::mismatch);
  EXPECT_EQ(safety("ada").rating(), 50);
}

}  // namespace
}  // namespace hairpin::test
