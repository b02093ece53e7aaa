#include "services/leaderboard/aliases.hpp"

#include "services/leaderboard/races.hpp"

namespace hairpin::leaderboard {
namespace {

/// At most one row, with the race's id and the slot of the alias's player.
std::vector<services::Row> find_alias(services::Database& database, const std::string& alias) {
  return database.query("SELECT race_id, racer FROM race_results WHERE alias = $1", alias);
}

}  // namespace

void give_aliases(services::Transaction& transaction, const v1::RaceRecord& race) {
  if (race.is_private()) {
    transaction.query(R"(
        UPDATE race_results SET alias = replace(gen_random_uuid()::text, '-', '')
        WHERE race_id = $1 AND player_id IN (SELECT player_id FROM laps WHERE race_id = $1))",
                      race.id());
  }
}

std::string race_id_behind(services::Database& database, const std::string& id_or_alias) {
  const std::vector<services::Row> found = find_alias(database, id_or_alias);
  return found.empty() ? id_or_alias : found.front().text(0);
}

v1::RaceRecord show_race(services::Database& database, const std::string& id_or_alias) {
  const std::vector<services::Row> found = find_alias(database, id_or_alias);
  if (found.empty()) {
    return load_race(database, id_or_alias);
  }
  v1::RaceRecord race = load_race(database, found.front().text(0));
  race.set_id(id_or_alias);
  race.clear_player_ids();
  race.clear_league();
  for (auto* results : {race.mutable_results(), race.mutable_original_results()}) {
    for (v1::RacerResult& result : *results) {
      if (!result.ai() && result.slot() != found.front().integer(1)) {
        result.set_name(fmt::format("Anonymous {}", result.slot() + 1));
        result.set_anonymous(true);
        result.set_deleted(false);
        result.clear_rating();
      }
    }
  }
  for (v1::Decision& decision : *race.mutable_decisions()) {
    decision.clear_reason();  // It may name anybody.
    decision.clear_steward();
    decision.clear_undone_by();
  }
  return race;
}

}  // namespace hairpin::leaderboard
