#pragma once

#include "tests/client/screens/group_test.hpp"

namespace hairpin::test {

/// The screens of leagues and stewarding, for a player named "Racer 1". The test is the server.
class LeagueTest : public GroupTest {
 protected:
  void sign_in() {
    launch();
    game->identity.adopt(game->server.gateway(), {racer_name(1), "token"});
  }

  /// Answers the request that starts with `request`, and returns its body.
  Json serve(const std::string& request, const Json& answer, int status = 200) {
    std::string asked;
    while (!asked.starts_with(request + " ")) {
      asked = server.await_caller();
    }
    server.answer(status, dump_json(answer));
    return Json::parse(asked.substr(asked.find("\r\n\r\n")), nullptr, false);
  }

  void await_answers() {
    ASSERT_TRUE(run_until([&] { return !game->screens.top().requests().busy(); }));
  }

  static Json round_of(int number, const std::string& state) {
    return {{"id", fmt::format("r{}", number)},
            {"number", number},
            {"name", ""},
            {"track", "proving-ground"},
            {"starts_at", "2030-05-17T23:30:00.000Z"},
            {"starts_in_s", 7200},
            {"opens_minutes", 10},
            {"state", state},
            {"open", state == "open"},
            {"counts", true},
            {"room", Json::parse(R"({"sessions": [{"kind": "race"}]})")},
            {"races", Json::array()}};
  }

  /// `state` is the player's: "member", "invited", or empty for a stranger.
  static Json league_of(const std::string& id, const std::string& state, const Json& rounds) {
    return {{"id", id},
            {"name", "League " + id},
            {"description", "Fridays"},
            {"organiser", "Olga"},
            {"entry", "invitation"},
            {"member_count", 2},
            {"own", state.empty() ? Json() : Json{{"state", state}, {"team", ""}, {"class", ""}}},
            {"next_round", rounds.empty() ? Json() : rounds.back()},
            {"rounds", rounds}};
  }

  /// The class has only the last driver, and the one team has them all.
  static Json standings_of(int drivers) {
    const auto row = [](int position, const std::string& name, int points) {
      return Json{{"position", position}, {"name", name}, {"points", points}, {"wins", 0},
                  {"team", "Owls"},       {"left", false}};
    };
    Json standings = Json::parse(R"({"classes": [{"name": "GT"}]})");
    for (int number = 1; number <= drivers; ++number) {
      standings["standings"].push_back(row(number, racer_name(number), 100 - number));
    }
    standings["classes"][0]["standings"].push_back(row(1, racer_name(drivers), 25));
    standings["teams"].push_back(row(1, "Owls", 300));
    return standings;
  }

  void open_leagues(const Json& invitations, const Json& own, const Json& listed) {
    screens::open_leagues(*game);
    settle();
    serve("GET /api/v1/me/leagues", {{"leagues", own}, {"invitations", invitations}});
    serve("GET /api/v1/leagues", {{"leagues", listed}});
    await_answers();
  }

  /// The list of leagues must be open.
  void open_league(const Json& league, int drivers) {
    choose(league["name"].get<std::string>());
    const std::string path = "GET /api/v1/leagues/" + league["id"].get<std::string>();
    const auto league_has_come = game->screens.top().requests().newest_success();
    serve(path, league);
    ASSERT_TRUE(run_until([&] { return *league_has_come; }));
    serve(path + "/standings", standings_of(drivers));
    await_answers();
  }

  static Json ruling_of(double added_seconds) {
    return {{"add_s", added_seconds},
            {"disqualify", false},
            {"reason", "Too late on the brakes"},
            {"steward", "Stew"}};
  }

  /// The first is open, the second dismissed, and the rest upheld.
  void open_protests(int count) {
    Json protests = Json::array();
    for (int index = 0; index < count; ++index) {
      protests.push_back({{"race", "past"},
                          {"track_title", "Ring"},
                          {"name", racer_name(index + 2)},
                          {"at_s", 61.5},
                          {"reason", "Dived"},
                          {"made_at", "2030-05-17T23:30:00.000Z"},
                          {"ruling", index == 0 ? Json() : ruling_of(5 * (index - 1))}});
    }
    screens::open_protests(*game);
    settle();
    serve("GET /api/v1/me/protests", {{"protests", protests}});
    await_answers();
  }

  /// The grid finished in reverse, and the last, who started on pole, was given 5 s.
  void open_decided_race(int racers) {
    std::vector<race::Result> results;
    for (int place = 1; place <= racers; ++place) {
      results.push_back(
          race::as_simulated({racer_name(place), false, 0, place, true, 9000, 1000 * place}));
      results.back().slot = racers - place;
    }
    results.back().incident_points = 4;
    Json stored = Json::parse(R"({"track": "proving-ground", "track_title": "Proving Ground",
      "event": "race", "mode": "circuit", "session": "race", "has_replay": true})");
    stored["results"] = race::results_to_json(results);
    for (Json& row : stored["results"]) {
      row.update({{"car", "gt"}, {"added_s", row["grid"] == 1 ? 5 : 0}});
    }
    stored["decisions"].push_back(ruling_of(5));
    stored["decisions"][0]["grid"] = 1;
    screens::open_decided_race(*game, "past");
    settle();
    serve("GET /api/v1/races/past", stored);
    await_answers();
  }

  const Json none = Json::array();
};

}  // namespace hairpin::test
