#include "services/leaderboard/races.hpp"

#include "core/base/text.hpp"
#include "core/replay/container.hpp"
#include "services/common/race_records.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/boards.hpp"

namespace hairpin::leaderboard {
namespace {

const services::Row& the_race(const std::vector<services::Row>& rows, const std::string& id) {
  if (rows.empty()) {
    throw services::Refusal(services::Reason::not_found,
                            "There is no finished race \"{}\". It may still be running.",
                            excerpt(id));
  }
  return rows.front();
}

}  // namespace

bool store_race(services::Database& database, const v1::FinishedRace& finished, bool rank_bots) {
  const v1::RaceRecord& race = finished.race();
  bool is_new = false;
  database.transact([&](services::Transaction& transaction) {
    const auto inserted =
        transaction.query(R"(
        INSERT INTO races (id, track, track_hash, event, mode, laps, physics_version, finished_at_ms)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id)",
                          race.id(), race.track(), race.track_hash(), race.event(), race.mode(),
                          race.laps(), race.physics_version(), race.finished_at_ms());
    is_new = !inserted.empty();
    if (!is_new) {
      return;
    }
    transaction.query("INSERT INTO recordings (race_id, recording) VALUES ($1, $2)", race.id(),
                      services::Blob{finished.recording()});
    for (const v1::RacerResult& result : race.results()) {
      transaction.query(R"(
          INSERT INTO race_results (race_id, racer, player_id, name, position, finished, best_lap_ms,
                                    total_ms, score, contacts, resets, pit_stops, penalties,
                                    penalty_ms, jump_start, retired)
          VALUES ($1, $2, nullif($3, ''), $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16))",
                        race.id(), result.racer(), race.player_ids().at(result.racer()),
                        result.name(), result.position(), result.finished(), result.best_lap_ms(),
                        result.total_ms(), result.score(), result.contacts(), result.resets(),
                        result.pit_stops(), result.penalties(), result.penalty_ms(),
                        result.jump_start(), result.retired());
    }
    for (const v1::RankedLap& lap : finished.laps()) {
      if (rank_bots || !lap.bot()) {
        enter_lap(transaction, race, lap);
      }
    }
  });
  return is_new;
}

v1::RaceRecord load_race(services::Database& database, const std::string& id) {
  const auto rows = database.query(R"(
      SELECT track, track_hash, event, mode, laps, physics_version, finished_at_ms,
             name, player_id, racer, position, finished, best_lap_ms, total_ms, score, contacts,
             resets, pit_stops, penalties, penalty_ms, jump_start, retired
      FROM races JOIN race_results ON race_id = id WHERE id = $1 ORDER BY position)",
                                   id);
  const services::Row& first = the_race(rows, id);
  v1::RaceRecord race;
  race.set_id(id);
  race.set_track(first.text(0));
  race.set_track_hash(first.text(1));
  race.set_event(first.text(2));
  race.set_mode(first.text(3));
  race.set_laps(first.integer(4));
  race.set_physics_version(first.integer(5));
  race.set_finished_at_ms(first.big_integer(6));
  std::vector<std::string> player_ids(rows.size());
  for (const services::Row& row : rows) {
    player_ids.at(row.integer(9)) = row.text(8);
    *race.add_results() = services::to_message(
        {row.text(7), row.text(8).empty(), row.integer(9), row.integer(10), row.boolean(11),
         row.integer(12), row.integer(13), row.integer(14), row.integer(15), row.integer(16),
         row.integer(17), row.integer(18), row.integer(19), row.boolean(20), row.boolean(21)});
  }
  race.mutable_player_ids()->Assign(player_ids.begin(), player_ids.end());
  return race;
}

std::string load_replay(services::Database& database, const std::string& id) {
  const auto rows = database.query(R"(
      SELECT recording, package
      FROM recordings JOIN races ON id = race_id JOIN tracks ON hash = track_hash WHERE id = $1)",
                                   id);
  const services::Row& row = the_race(rows, id);
  return replay::with_track(row.blob(0), row.blob(1));
}

}  // namespace hairpin::leaderboard
