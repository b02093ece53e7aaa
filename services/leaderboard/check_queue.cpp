#include "services/leaderboard/check_queue.hpp"

#include "core/physics/time_step.hpp"

namespace hairpin::leaderboard {
namespace {

constexpr const char* claim_length = "20 seconds";

}  // namespace

void queue_checks(services::Transaction& transaction, const std::vector<std::string>& race_ids,
                  CheckPriority priority) {
  transaction.query(R"(
      UPDATE races SET verification = 'pending', check_first = $2,
                       check_after = CASE verification WHEN 'pending' THEN check_after ELSE now() END
      WHERE id = ANY ($1) AND physics_version >= $3
        AND (verification = 'unchecked' OR (verification = 'pending' AND $2 AND NOT check_first)))",
                    race_ids, priority == CheckPriority::high, physics::version);
}

std::optional<CheckClaim> claim_check(services::Database& database) {
  // The next retry is put off before this one starts, so the pause holds however this one ends.
  const auto claimed = database.query(R"(
      UPDATE races SET check_tries = check_tries + 1, check_after = now() + CASE verification
        WHEN 'pending' THEN $1::interval
        ELSE least(interval '2 minutes' * 2 ^ least(check_tries, 10), interval '1 day') END
      WHERE id = coalesce(
        (SELECT id FROM races WHERE verification = 'pending' AND physics_version <= $2 AND check_after <= now()
         ORDER BY check_first DESC, check_after LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED),
        (SELECT id FROM races WHERE verification = 'cannot_check' AND physics_version = $2 AND check_after <= now()
         ORDER BY check_after LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING id, check_tries, verification <> 'pending', physics_version < $2)",
                                      claim_length, physics::version);
  if (claimed.empty()) {
    return std::nullopt;
  }
  const services::Row& row = claimed.front();
  return CheckClaim{row.text(0), row.integer(1), row.boolean(2), row.boolean(3)};
}

void renew_claim(services::Database& database, const std::string& race_id) {
  database.query(
      "UPDATE races SET check_after = greatest(check_after, now() + $2::interval) WHERE id = $1",
      race_id, claim_length);
}

void release_claim(services::Database& database, const std::string& race_id,
                   std::chrono::seconds pause) {
  database.query(R"(
      UPDATE races SET check_after = now() + make_interval(secs => $2), check_tries = greatest(check_tries - 1, 0)
      WHERE id = $1)",
                 race_id, pause.count());
}

// These two skip locked rows. They hold no leaderboard's lock, so waiting could deadlock.

void retry_checks_now(services::Database& database) {
  database.query(R"(
      UPDATE races SET check_after = now() WHERE id IN (
        SELECT id FROM races WHERE verification = 'cannot_check' AND physics_version = $1
        FOR NO KEY UPDATE SKIP LOCKED))",
                 physics::version);
}

void drop_earlier_checks(services::Database& database) {
  database.query(R"(
      UPDATE races SET verification = 'unchecked' WHERE id IN (
        SELECT id FROM races WHERE verification = 'pending' AND physics_version < $1
        FOR NO KEY UPDATE SKIP LOCKED))",
                 physics::version);
}

CheckBacklog check_backlog(services::Database& database) {
  const auto rows = database.query(R"(
      SELECT count(*), greatest(extract(epoch FROM now()) - min(finished_at_ms) / 1000.0, 0),
             (SELECT count(*) FROM races WHERE verification = 'cannot_check'
                AND EXISTS (SELECT FROM laps WHERE race_id = id AND withheld AND NOT struck))
      FROM races WHERE verification = 'pending')");
  const services::Row& row = rows.front();
  return {row.big_integer(0), row.real(1), row.big_integer(2)};
}

}  // namespace hairpin::leaderboard
