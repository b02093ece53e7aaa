#pragma once

// Finished races, in PostgreSQL.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// An SQL condition that says whether a viewer may be told of a race. Both arguments are SQL too,
/// such as "lap.race_id" and "$2". Anyone with a private race's id can see it, so every query that
/// lists ids must use this.
std::string is_visible_to(std::string_view race_id, std::string_view viewer_id);

/// Commits the result, the replay, the laps and the ratings together. False, with nothing changed,
/// if the race was stored before.
bool store_race(services::Database& database, const v1::FinishedRace& finished, bool rank_bots);

/// Takes the locks that storing a race takes, in the same order: its players, then its track.
void lock_race(services::Transaction& transaction, const std::string& race_id);

/// Loads the races with these ids, the newest first, without their incidents. Their results follow
/// the stewards' decisions that stand.
std::vector<v1::RaceRecord> load_races(services::Database& database,
                                       const std::vector<std::string>& ids);
std::vector<v1::RaceRecord> load_races(services::Transaction& transaction,
                                       const std::vector<std::string>& ids);

/// Loads a race, even a private one. Throws Refusal if there is no such race.
v1::RaceRecord load_race(services::Database& database, const std::string& id);
v1::RaceRecord load_race(services::Transaction& transaction, const std::string& id);

/// `race` with the results that it had at the flag, which are those of its replay.
v1::RaceRecord without_decisions(v1::RaceRecord race);

v1::ListResultsResponse list_results(services::Database& database,
                                     const v1::ListResultsRequest& request);

}  // namespace hairpin::leaderboard
