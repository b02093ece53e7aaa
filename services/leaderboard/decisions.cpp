#include "services/leaderboard/decisions.hpp"

#include "services/common/clock.hpp"
#include "services/common/race_records.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/decided_results.hpp"
#include "services/leaderboard/laps.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/rating_history.hpp"
#include "services/leaderboard/safety_ratings.hpp"

namespace hairpin::leaderboard {
namespace {

void check_ruling(const v1::RaceRecord& race, const v1::RacerResult& result,
                  const v1::Ruling& ruling) {
  using services::Reason;
  using services::Refusal;
  constexpr int most_added_ms = 3'600'000;
  if (ruling.disqualify() ? ruling.add_ms() != 0
                          : ruling.add_ms() < 1 || ruling.add_ms() > most_added_ms) {
    throw Refusal(Reason::invalid, "A decision either adds up to an hour, or disqualifies.");
  }
  if (ruling.disqualify()) {
    return;
  }
  if (ranking_of(race) == competition::Ranking::score) {
    throw Refusal(Reason::conflict,
                  "This race did not go by time, so a racer can only be disqualified.");
  }
  if (!has_time(services::from_message(result), ranking_of(race))) {
    throw Refusal(Reason::conflict, "That racer {}, and so has no time to add to.",
                  result.status() == "dsq" ? "is disqualified" : "did not finish");
  }
}

/// Each authority has its own allowance, so that a host cannot use up the staff's.
void check_decision_count(const Hearing& hearing) {
  constexpr int most_decisions = 100;
  const auto made =
      hearing.transaction->query("SELECT FROM decisions WHERE (race_id, authority) = ($1, $2)",
                                 hearing.race.id(), static_cast<int>(hearing.authority));
  if (std::ssize(made) >= most_decisions) {
    throw services::Refusal(services::Reason::conflict,
                            "A race can have {} decisions, counting those that were undone.",
                            most_decisions);
  }
}

/// Leaderboards are the whole server's, so only its staff can take a lap off them.
std::vector<std::string> disqualified_by_staff(services::Transaction& transaction,
                                               const std::string& race_id) {
  std::vector<std::string> player_ids;
  for (const services::Row& row : transaction.query(R"(
      SELECT player_id FROM decisions JOIN race_results USING (race_id, racer)
      WHERE race_id = $1 AND disqualify AND authority = $2 AND undone_at_ms IS NULL)",
                                                    race_id, static_cast<int>(Authority::staff))) {
    player_ids.push_back(row.text(0));
  }
  return player_ids;
}

/// Works out afresh all that is kept of a race apart from its results.
void follow_decisions(services::Transaction& transaction, const std::string& race_id) {
  const v1::RaceRecord race = load_race(transaction, race_id);
  const v1::RacerResult& first = race.results(0);
  transaction.query(
      "UPDATE races SET decided_winner = CASE WHEN $2 THEN $3::integer END WHERE id = $1", race_id,
      race.original_results_size() > 0, first.finished() ? first.slot() : -1);
  set_laps_disqualified(transaction, race_id, disqualified_by_staff(transaction, race_id));
  rate_again(transaction, race);
  charge_decisions_to_safety(transaction, race_id);
}

}  // namespace

std::int64_t decide(const Hearing& hearing, const v1::NamedRacer& racer, const v1::Ruling& ruling) {
  hearing.require();
  const v1::RacerResult& result = hearing.result_of(racer);
  const std::string reason = checked_reason(ruling.reason());
  check_ruling(hearing.race, result, ruling);
  check_decision_count(hearing);
  hearing.note_caller();
  const auto made = hearing.transaction->query(
      R"(
      INSERT INTO decisions (race_id, racer, add_ms, disqualify, reason, steward_id, authority, at_ms)
      VALUES ($1, $2, $3, $4, $5, nullif($6, ''), $7, $8) RETURNING id)",
      hearing.race.id(), result.slot(), ruling.add_ms(), ruling.disqualify(), reason,
      hearing.caller.player_id(), static_cast<int>(hearing.authority),
      services::unix_milliseconds());
  follow_decisions(*hearing.transaction, hearing.race.id());
  return made.front().big_integer(0);
}

void undo_decision(const Hearing& hearing, std::int64_t id) {
  hearing.require();
  services::Transaction& transaction = *hearing.transaction;
  const auto found = transaction.query(
      "SELECT authority, undone_at_ms IS NOT NULL, racer FROM decisions WHERE (race_id, id) = ($1, "
      "$2)",
      hearing.race.id(), id);
  if (found.empty()) {
    throw services::Refusal(services::Reason::not_found, "This race has no decision {}.", id);
  }
  hearing.require(static_cast<Authority>(found.front().integer(0)));
  hearing.require_impartial(found.front().integer(2));
  if (found.front().boolean(1)) {
    throw services::Refusal(services::Reason::conflict, "That decision has been undone already.");
  }
  hearing.note_caller();
  transaction.query(R"(
      WITH reopened AS (UPDATE protests SET decision_id = NULL WHERE (race_id, decision_id) = ($1, $2))
      UPDATE decisions SET undone_at_ms = $3, undone_by = nullif($4, '') WHERE id = $2)",
                    hearing.race.id(), id, services::unix_milliseconds(),
                    hearing.caller.player_id());
  follow_decisions(transaction, hearing.race.id());
}

v1::DecideResponse decide(services::Database& database, const v1::DecideRequest& request) {
  v1::DecideResponse response;
  database.transact([&](services::Transaction& transaction) {
    lock_race(transaction, request.race_id());
    response.set_decision_id(decide(open_hearing(transaction, request.caller(), request.race_id()),
                                    request.racer(), request.ruling()));
    *response.mutable_race() = load_race(transaction, request.race_id());
  });
  return response;
}

v1::UndoDecisionResponse undo_decision(services::Database& database,
                                       const v1::UndoDecisionRequest& request) {
  v1::UndoDecisionResponse response;
  database.transact([&](services::Transaction& transaction) {
    lock_race(transaction, request.race_id());
    undo_decision(open_hearing(transaction, request.caller(), request.race_id()),
                  request.decision_id());
    *response.mutable_race() = load_race(transaction, request.race_id());
  });
  return response;
}

}  // namespace hairpin::leaderboard
