#pragma once

#include <nlohmann/json.hpp>

#include "client/screens/flows/home.hpp"
#include "core/ai/field.hpp"
#include "tests/client/screens/screen_test.hpp"

namespace hairpin::test {

/// Screens of a player, "Racer 1", whose server has put them in a group. The test is the server.
class GroupTest : public ScreenTest {
 protected:
  static std::string racer_name(int number) { return fmt::format("Racer {}", number); }

  /// A room that the player hosts, in which nobody is ready.
  static Json room_of(int players) {
    Json group = Json::parse(R"({
      "code": "ABCD2345", "members": [], "quick": false, "weekend": null, "vote": null,
      "last_results": [], "standings": [], "stopped_because": "",
      "room": {"name": "Sunday", "track": "proving-ground", "mode": "circuit", "laps": 3,
               "grid": 32, "sessions": [{"kind": "race"}]}})");
    for (int number = 1; number <= players; ++number) {
      group["members"].push_back({{"name", racer_name(number)},
                                  {"car", number % 2 == 0 ? "rally" : "gt"},
                                  {"colour", "#1f7bea"},
                                  {"host", number == 1},
                                  {"ready", false},
                                  {"spectator", false},
                                  {"vote", 0}});
    }
    return group;
  }

  /// The same after a race, with its result and standings.
  static Json raced_room_of(int players) {
    Json group = room_of(players);
    Json rows = Json::array();
    for (int number = 1; number <= std::min(players, race::max_racers); ++number) {
      rows.push_back({{"name", racer_name(number)},
                      {"ai", false},
                      {"car", "gt"},
                      {"status", "finished"},
                      {"best_lap_s", 30 + number},
                      {"total_s", 90 + number},
                      {"laps", 3},
                      {"score", 0}});
      group["standings"].push_back({{"name", racer_name(number)}, {"points", 40 - number}});
    }
    group["last_results"].push_back(
        {{"race", "last"}, {"session", "race"}, {"track", "proving-ground"}, {"results", rows}});
    return group;
  }

  /// A quick race's group, whose vote is open.
  static Json voting_group_of(int players) {
    Json group = raced_room_of(players);
    group["quick"] = true;
    group["members"][0]["host"] = false;
    group["vote"] = Json::parse(R"({"ends_in_s": 10, "choices": [
      {"track": "a", "title": "Larch Valley", "class": "gt", "laps": 2, "votes": 0},
      {"track": "b", "title": "Marten Park", "class": "rally", "laps": 3, "votes": 0},
      {"track": "c", "title": "Proving Ground", "class": "muscle", "laps": 1, "votes": 0}]})");
    return group;
  }

  void enter(const Json& group) {
    if (!game) {
      launch();
    }
    game->screens.close_all_but_root();
    api::Credentials credentials;
    credentials.name = racer_name(1);
    credentials.token = "token";
    game->groups = std::make_unique<shell::GroupClient>(game->server.gateway(), credentials);
    server.await_request("GET /api/v1/group ");
    server.answer(200, dump_json(group));
    server.await_request("GET /api/v1/me ");
    server.answer(401, "{}");
    game->groups->requests().finish_within(std::chrono::minutes(1));
    game->groups->follow();
    screens::go_home(*game);
    settle();
  }

  /// Waits for the request that starts with `request`, and answers it.
  void answer(const std::string& request, const Json& body, int status = 200) {
    server.await_request(request + " ");
    server.answer(status, dump_json(body));
    ASSERT_TRUE(run_until([&] { return !game->groups || !game->groups->requests().busy(); }));
  }

  /// Puts the player in a qualifying session, whose instance never answers.
  void start_qualifying(int players, bool spectator = false) {
    ASSERT_TRUE(run_until([&] { return game->backdrop.stage() != nullptr; }));
    const auto stage = game->backdrop.stage();
    api::Match match;
    match.race_id = "qualifying";
    match.instance = server.address();
    match.invitation = wire::invite(match.race_id, 0, 0, Bytes(wire::key_bytes, 'k'));
    match.spectator = spectator;
    race::Settings& settings = match.settings;
    settings = present::offline_settings(
        *stage, {.car = catalogue::shipped_car("gt"), .name = racer_name(1), .racers = 1});
    race::set_session(settings, {race::SessionKind::qualifying, 60});
    for (int number = 2; number <= std::min(players, race::max_racers); ++number) {
      settings.enter({.name = racer_name(number)});
    }
    screens::open_race(
        *game,
        std::make_shared<shell::ActiveRace>(
            stage, match, ai::make_guides(*stage->venue.track, settings, home.path()),
            shell::RaceSetup()),
        {});
    settle();
  }

  /// Ends that session, in which everybody set a time.
  void show_results() {
    std::vector<race::Result> results;
    for (const race::Entrant& entrant : game->race.active()->settings().entrants) {
      const auto slot = static_cast<int>(results.size());
      results.push_back(
          race::as_simulated({entrant.name, false, slot, slot + 1, true, 9000 + slot}));
      results.back().slot = slot;
    }
    game->race.finish();
    game->screens.close_all_but_root();
    screens::open_results(*game, {});
    settle();
    const int before = menu().focus().count();
    server.await_request("GET /api/v1/races/qualifying ");
    server.answer(200, dump_json({{"results", race::results_to_json(results)}}));
    ASSERT_TRUE(run_until([&] { return menu().focus().count() == before + std::ssize(results); }));
  }

  const api::Room& room() const { return game->groups->group().value().room.value(); }
};

}  // namespace hairpin::test
