#include "services/leaderboard/races.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "services/common/race_records.hpp"
#include "services/leaderboard/aliases.hpp"
#include "services/leaderboard/check_queue.hpp"
#include "services/leaderboard/decided_results.hpp"
#include "services/leaderboard/laps.hpp"
#include "services/leaderboard/league_rounds.hpp"
#include "services/leaderboard/paging.hpp"
#include "services/leaderboard/ratings.hpp"
#include "services/leaderboard/stored_file.hpp"
#include "services/leaderboard/webhook_events.hpp"

namespace hairpin::leaderboard {
namespace {

/// Locks the race's players, always in one order. Returns those who have not deleted their
/// accounts.
std::set<std::string> lock_players(services::Transaction& transaction, const v1::RaceRecord& race) {
  std::map<std::string, std::string> names;
  for (const v1::RacerResult& result : race.results()) {
    names[race.player_ids().at(result.slot())] = result.name();
  }
  names.erase("");
  std::set<std::string> present;
  for (const auto& [id, name] : names) {
    if (transaction
            .query(R"(
        INSERT INTO racers VALUES ($1, $2) ON CONFLICT (player_id) DO UPDATE SET name = racers.name
        RETURNING name IS NOT NULL)",
                   id, name)
            .front()
            .boolean(0)) {
      present.insert(id);
    }
  }
  return present;
}

void insert_result(services::Transaction& transaction, const v1::RaceRecord& race,
                   const v1::RacerResult& result, const std::string& name) {
  transaction.query(R"(
      INSERT INTO race_results (race_id, racer, player_id, name, position, finished, best_lap_ms, total_ms,
                                score, contacts, resets, pit_stops, penalties, penalty_ms, jump_start,
                                retired, finished_at_ms, lap_ms, car, colour, coins, status, ai_share, left_race,
                                incident_points, corners)
      VALUES ($1, $2, nullif($3, ''), $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
              $19, $20, $21, nullif($22, ''), $23, $24, $25, $26))",
                    race.id(), result.slot(), race.player_ids().at(result.slot()), name,
                    result.position(), result.finished(), result.best_lap_ms(), result.total_ms(),
                    result.score(), result.contacts(), result.resets(), result.pit_stops(),
                    result.penalties(), result.penalty_ms(), result.jump_start(), result.retired(),
                    race.finished_at_ms(), fmt::format("{{{}}}", fmt::join(result.lap_ms(), ",")),
                    result.car(), result.colour(), result.coins(), result.status(),
                    result.ai_share(), result.left(), result.incident_points(), result.corners());
}

v1::RacerResult result_from(const services::Row& row) {
  const bool ai = row.text(1).empty();
  v1::RacerResult result = services::to_message(
      {row.text(2), ai, row.integer(3), row.integer(4), row.boolean(5), row.integer(6),
       row.integer(7), row.integer(8), row.integer(9), row.integer(10), row.integer(11),
       row.integer(12), row.integer(13), row.boolean(14), row.boolean(15), row.integer(21)});
  result.set_slot(row.integer(3));
  result.set_status(row.text(22));
  result.set_ai_share(static_cast<float>(row.real(23)));
  result.set_left(row.boolean(24));
  result.set_incident_points(row.integer(25));
  result.set_corners(row.integer(26));
  const std::vector<int> laps = row.integers(16);
  result.mutable_lap_ms()->Assign(laps.begin(), laps.end());
  result.set_car(row.text(17));
  result.set_colour(row.integer(18));
  if (!row.text(19).empty()) {
    result.mutable_rating()->set_before(row.real(19));
    result.mutable_rating()->set_after(row.real(20));
  }
  result.set_deleted(!ai && result.name().empty());
  return result;
}

struct RaceCursor {
  std::int64_t finished_at_ms = INT64_MAX;
  std::string id;

  static void fields(auto& self, auto& visit) { visit(self.finished_at_ms, self.id); }
};

/// Finds the finishing time and id of each race on a page, and of the first race after it. Each
/// query has an index that gives its rows in order.
std::vector<services::Row> find_page(services::Database& database,
                                     const v1::ListResultsRequest& request) {
  const auto after = read_cursor<RaceCursor>(request.cursor());
  const auto page = [&](const std::string& sql, const auto&... parameters) {
    return database.query(sql + " ORDER BY 1 DESC, 2 DESC LIMIT $3", after.finished_at_ms, after.id,
                          request.limit() + 1, parameters...);
  };
  if (!request.room().empty()) {
    return page(R"(
        SELECT finished_at_ms, id FROM races WHERE room = $4 AND (finished_at_ms, id) < ($1, $2)
          AND ($5 = '' OR EXISTS (SELECT FROM race_results WHERE race_id = id AND player_id = $5)))",
                request.room(), request.player_id());
  }
  if (!request.player_id().empty()) {
    return page(fmt::format(R"(
        SELECT finished_at_ms, race_id FROM race_results AS own
        WHERE player_id = $4 AND (finished_at_ms, race_id) < ($1, $2) AND {})",
                            is_visible_to("own.race_id", "$5")),
                request.player_id(), request.viewer_id());
  }
  return page(R"(
      (SELECT finished_at_ms, id FROM races WHERE NOT private AND (finished_at_ms, id) < ($1, $2)
       ORDER BY 1 DESC, 2 DESC LIMIT $3)
      UNION
      (SELECT finished_at_ms, race_id FROM race_results WHERE player_id = $4 AND (finished_at_ms, race_id) < ($1, $2)
       ORDER BY 1 DESC, 2 DESC LIMIT $3))",
              request.viewer_id());
}

}  // namespace

std::string is_visible_to(std::string_view race_id, std::string_view viewer_id) {
  return fmt::format(R"((
      SELECT NOT private OR EXISTS (
        SELECT FROM race_results AS seat WHERE seat.race_id = races.id AND seat.player_id = {})
      FROM races WHERE races.id = {}))",
                     viewer_id, race_id);
}

bool store_race(services::Database& database, const v1::FinishedRace& finished, bool rank_bots) {
  const v1::RaceRecord& race = finished.race();
  bool is_new = false;
  database.transact([&](services::Transaction& transaction) {
    is_new = !transaction
                  .query(R"(
        INSERT INTO races (id, track, track_hash, event, mode, laps, physics_version, finished_at_ms, goal,
                           room, private, session, seconds, incidents, weekend_id, host_id, league, league_round)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, nullif($10, ''), $11, coalesce(nullif($12, ''), 'race'), $13,
                $14, nullif($15, ''), nullif($16, ''), nullif($17, ''), nullif($18, ''))
        ON CONFLICT DO NOTHING RETURNING id)",
                         race.id(), race.track(), race.track_hash(), race.event(), race.mode(),
                         race.laps(), race.physics_version(), race.finished_at_ms(), race.goal(),
                         race.room(), race.is_private(), race.session(), race.seconds(),
                         services::Blob{race.incidents().SerializeAsString()}, race.weekend_id(),
                         race.host_id(), race.league(), race.league_round())
                  .empty();
    if (!is_new) {
      return;
    }
    insert_recording(transaction, race.id(), finished.recording());
    const std::set<std::string> present = lock_players(transaction, race);
    for (const v1::RacerResult& result : race.results()) {
      const bool named = result.ai() || present.contains(race.player_ids(result.slot()));
      insert_result(transaction, race, result, named ? result.name() : "");
    }
    const auto that_count = [&]<class Item>(const google::protobuf::RepeatedPtrField<Item>& items) {
      std::vector<Item> kept;
      std::ranges::copy_if(items, std::back_inserter(kept), [&](const Item& item) {
        return (rank_bots || !item.bot()) && present.contains(item.player_id());
      });
      return kept;
    };
    if (rate_race(transaction, race, that_count(finished.contenders()))) {
      queue_checks(transaction, {race.id()}, CheckPriority::high);
    }
    enter_laps(transaction, race, that_count(finished.laps()));
    give_aliases(transaction, race);
    queue_result_message(transaction, finished, rank_bots);
    enter_in_league(transaction, race);
  });
  return is_new;
}

void lock_race(services::Transaction& transaction, const std::string& race_id) {
  transaction.query(R"(
      SELECT FROM racers WHERE player_id IN (SELECT player_id FROM race_results WHERE race_id = $1)
      ORDER BY player_id COLLATE "C" FOR NO KEY UPDATE)",
                    race_id);
  lock_leaderboards_of_race(transaction, race_id);
}

std::vector<v1::RaceRecord> load_races(services::Database& database,
                                       const std::vector<std::string>& ids) {
  std::vector<v1::RaceRecord> races;
  database.transact(
      [&](services::Transaction& transaction) { races = load_races(transaction, ids); });
  return races;
}

std::vector<v1::RaceRecord> load_races(services::Transaction& transaction,
                                       const std::vector<std::string>& ids) {
  std::vector<v1::RaceRecord> races;
  for (const services::Row& row : transaction.query(R"(
      SELECT id, track, track_hash, races.event, races.mode, laps, physics_version, finished_at_ms,
             verification, EXISTS (SELECT FROM recordings WHERE race_id = id), title, goal, private,
             session, seconds, weekend_id, host_id, league, league_round
      FROM races JOIN tracks ON hash = track_hash WHERE id = ANY ($1) ORDER BY finished_at_ms DESC, id DESC)",
                                                    ids)) {
    v1::RaceRecord& race = races.emplace_back();
    race.set_id(row.text(0));
    race.set_track(row.text(1));
    race.set_track_hash(row.text(2));
    race.set_event(row.text(3));
    race.set_mode(row.text(4));
    race.set_laps(row.integer(5));
    race.set_physics_version(row.integer(6));
    race.set_finished_at_ms(row.big_integer(7));
    race.set_verification(row.text(8));
    race.set_has_replay(row.boolean(9));
    race.set_track_title(row.text(10));
    race.set_goal(row.text(11));
    race.set_is_private(row.boolean(12));
    race.set_session(row.text(13));
    race.set_seconds(row.integer(14));
    race.set_weekend_id(row.text(15));
    race.set_host_id(row.text(16));
    race.set_league(row.text(17));
    race.set_league_round(row.text(18));
  }
  for (const services::Row& row : transaction.query(R"(
      SELECT race_id, player_id, coalesce(racers.name, race_results.name), racer, position, finished,
             best_lap_ms, total_ms, score, contacts, resets, pit_stops, penalties, penalty_ms, jump_start,
             retired, lap_ms, car, colour, rating_before, rating_after, coins, status,
             coalesce(ai_share, 0), left_race, incident_points, corners
      FROM race_results LEFT JOIN racers USING (player_id) WHERE race_id = ANY ($1) ORDER BY racer)",
                                                    ids)) {
    // A race that was committed between the two queries is left out.
    if (const auto race = std::ranges::find(races, row.text(0), &v1::RaceRecord::id);
        race != races.end()) {
      race->add_player_ids(row.text(1));
      *race->add_results() = result_from(row);
    }
  }
  for (v1::RaceRecord& race : races) {
    std::sort(race.mutable_results()->begin(), race.mutable_results()->end(),
              [](const auto& a, const auto& b) { return a.position() < b.position(); });
  }
  add_decisions(transaction, races);
  return races;
}

v1::RaceRecord load_race(services::Database& database, const std::string& id) {
  v1::RaceRecord race;
  database.transact([&](services::Transaction& transaction) { race = load_race(transaction, id); });
  return race;
}

v1::RaceRecord load_race(services::Transaction& transaction, const std::string& id) {
  std::vector<v1::RaceRecord> races = load_races(transaction, {id});
  if (races.empty()) {
    throw services::Refusal(services::Reason::not_found,
                            "There is no finished race \"{}\". It may still be running.",
                            excerpt(id));
  }
  for (const services::Row& row :
       transaction.query("SELECT incidents FROM races WHERE id = $1", id)) {
    races.front().mutable_incidents()->ParseFromString(row.blob(0));
  }
  return races.front();
}

v1::RaceRecord without_decisions(v1::RaceRecord race) {
  if (race.original_results_size() > 0) {
    race.mutable_results()->Swap(race.mutable_original_results());
  }
  race.clear_original_results();
  race.clear_decisions();
  return race;
}

v1::ListResultsResponse list_results(services::Database& database,
                                     const v1::ListResultsRequest& request) {
  check_limit(request.limit());
  const std::vector<services::Row> rows = find_page(database, request);
  v1::ListResultsResponse page;
  std::vector<std::string> ids;
  for (const services::Row& row : rows) {
    if (std::ssize(ids) == request.limit()) {
      page.set_next(write_cursor(RaceCursor{rows[ids.size() - 1].big_integer(0), ids.back()}));
    } else {
      ids.push_back(row.text(1));
    }
  }
  for (v1::RaceRecord& race : load_races(database, ids)) {
    race.clear_decisions();
    race.clear_original_results();
    *page.add_races() = std::move(race);
  }
  return page;
}

}  // namespace hairpin::leaderboard
