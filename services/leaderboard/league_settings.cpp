#include "services/leaderboard/league_settings.hpp"

#include <set>

#include <fmt/format.h>

#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "core/catalogue/catalogue.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/league_members.hpp"

namespace hairpin::leaderboard {
namespace {

v1::LeagueSettings league_settings_from(const std::vector<services::Row>& rows,
                                        const std::string& league) {
  if (rows.empty()) {
    refuse_unknown_league(league);
  }
  v1::LeagueSettings settings;
  settings.ParseFromString(rows.front().blob(0));
  return settings;
}

void check_league_classes(const v1::LeagueSettings::Classes& classes) {
  using services::Reason;
  using services::Refusal;
  std::set<std::string> names;
  for (const v1::LeagueClass& each : classes.items()) {
    if (!names.insert(lower_case(each.name())).second) {
      throw Refusal(Reason::invalid, "Two classes are called \"{}\".", each.name());
    }
    if (!each.car().empty() && !each.car_class().empty()) {
      throw Refusal(Reason::invalid, "A class is tied to one car or one car class, but not both.");
    }
    if (!each.car().empty() && !catalogue::shipped_car(each.car())) {
      throw Refusal(Reason::invalid, "There is no car \"{}\". The road cars are: {}.",
                    excerpt(each.car()), fmt::join(catalogue::shipped_ids(), ", "));
    }
    if (!each.car_class().empty() && cars_of_class(each).empty()) {
      throw Refusal(Reason::invalid, "There is no car class \"{}\". There is: {}.",
                    excerpt(each.car_class()), fmt::join(catalogue::shipped_classes(), ", "));
    }
  }
}

/// The name as PostgreSQL spells it. It would read a name such as CET as a fixed offset, with no
/// summer time.
std::string checked_time_zone(services::Transaction& transaction, const std::string& zone) {
  const auto found = transaction.query(R"(
      SELECT name FROM pg_timezone_names WHERE lower(name) = lower($1) AND (name = 'UTC' OR name LIKE '%/%'))",
                                       zone);
  if (found.empty()) {
    throw services::Refusal(services::Reason::invalid,
                            "There is no time zone \"{}\". Give a name such as Europe/Berlin.",
                            excerpt(zone));
  }
  return found.front().text(0);
}

void apply_league_change(services::Transaction& transaction, v1::LeagueSettings& settings,
                         const v1::LeagueSettings& change) {
  check_league_classes(change.classes());
  // A merge would add to these two lists.
  if (change.has_by_place()) {
    settings.clear_by_place();
  }
  if (change.has_classes()) {
    settings.clear_classes();
  }
  settings.MergeFrom(change);
  if (change.has_time_zone()) {
    settings.set_time_zone(checked_time_zone(transaction, change.time_zone()));
  }
}

v1::LeagueSettings usual_league_settings() {
  v1::LeagueSettings settings;
  settings.set_time_zone("UTC");
  for (const int points : {25, 18, 15, 12, 10, 8, 6, 4, 2, 1}) {
    settings.mutable_by_place()->add_points(points);
  }
  return settings;
}

}  // namespace

void refuse_unknown_league(const std::string& league) {
  throw services::Refusal(services::Reason::not_found, "There is no league \"{}\".",
                          excerpt(league));
}

v1::LeagueSettings read_league_settings(services::Transaction& transaction,
                                        const std::string& league) {
  return league_settings_from(
      transaction.query("SELECT settings FROM leagues WHERE id = $1", league), league);
}

v1::LeagueSettings lock_league(services::Transaction& transaction, const std::string& league) {
  return league_settings_from(
      transaction.query("SELECT settings FROM leagues WHERE id = $1 FOR UPDATE", league), league);
}

std::vector<std::string> cars_of_class(const v1::LeagueClass& league_class) {
  return league_class.car().empty() ? catalogue::shipped_ids_in_class(league_class.car_class())
                                    : std::vector{league_class.car()};
}

std::string create_league(services::Database& database, const v1::CreateLeagueRequest& request) {
  std::string id = to_hex(secure_random(8));
  database.transact([&](services::Transaction& transaction) {
    lock_league_player(transaction, request.organiser());
    check_may_organise(transaction, request.organiser());
    if (transaction.query("SELECT count(*) FROM leagues").front().integer(0) >= max_leagues) {
      throw services::Refusal(services::Reason::conflict,
                              "This server has all the {} leagues that it may.", max_leagues);
    }
    v1::LeagueSettings settings = usual_league_settings();
    apply_league_change(transaction, settings, request.settings());
    transaction.query("INSERT INTO leagues VALUES ($1, $2, $3)", id,
                      services::Blob{settings.SerializeAsString()}, settings.listed());
    transaction.query("INSERT INTO league_members VALUES ($1, $2, 'member', 'organiser')", id,
                      request.organiser().id());
  });
  return id;
}

void change_league(services::Database& database, const v1::ChangeLeagueRequest& request) {
  database.transact([&](services::Transaction& transaction) {
    v1::LeagueSettings settings = lock_league(transaction, request.league());
    require_organiser(transaction, request.league(), request.player_id());
    apply_league_change(transaction, settings, request.settings());
    transaction.query("UPDATE leagues SET settings = $2, listed = $3 WHERE id = $1",
                      request.league(), services::Blob{settings.SerializeAsString()},
                      settings.listed());
    std::vector<std::string> classes{""};
    for (const v1::LeagueClass& each : settings.classes().items()) {
      classes.push_back(each.name());
    }
    transaction.query(
        "UPDATE league_members SET class = '' WHERE league_id = $1 AND class <> ALL ($2)",
        request.league(), classes);
  });
}

void delete_league(services::Database& database, const v1::DeleteLeagueRequest& request) {
  database.transact([&](services::Transaction& transaction) {
    lock_league(transaction, request.league());
    if (!request.by_moderator()) {
      require_organiser(transaction, request.league(), request.player_id());
    }
    transaction.query("DELETE FROM leagues WHERE id = $1", request.league());
  });
}

}  // namespace hairpin::leaderboard
