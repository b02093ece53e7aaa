#pragma once

// The races that wait to be verified, in PostgreSQL. Replicas share them by claiming one at a time.
// A race of an earlier physics version is never queued, since this build cannot run it. One of a
// later version is queued, and left to the replicas that can.

#include <chrono>
#include <optional>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

enum class CheckPriority { normal, high };

/// Queues the races that have had no check. One that is waiting already may only move ahead.
void queue_checks(services::Transaction& transaction, const std::vector<std::string>& race_ids,
                  CheckPriority priority);

struct CheckClaim {
  std::string race_id;
  int tries = 0;          ///< Including this one.
  bool is_retry = false;  ///< The race is marked `cannot_check`, and is getting another chance.
  bool is_earlier_physics = false;
};

/// A claim lapses unless it is renewed this often, so one whose replica died is soon taken over.
inline constexpr std::chrono::seconds claim_renewal(5);

/// Takes the most urgent race that waits. If none does, takes one that could not be checked
/// before; the pause between such retries doubles from a minute up to a day.
std::optional<CheckClaim> claim_check(services::Database& database);
void renew_claim(services::Database& database, const std::string& race_id);
/// Hands a race back without counting the try. It can be claimed again after `pause`.
void release_claim(services::Database& database, const std::string& race_id,
                   std::chrono::seconds pause);

/// Ends the pause of every race that could not be checked.
void retry_checks_now(services::Database& database);

/// Takes the races of earlier physics versions out of the queue, and leaves them `unchecked`.
void drop_earlier_checks(services::Database& database);

struct CheckBacklog {
  std::int64_t races_waiting = 0;
  double longest_wait_s = 0;  ///< Since that race finished.
  /// They could not be checked, and the operator has neither struck nor restored all their laps.
  std::int64_t races_withheld = 0;
};

CheckBacklog check_backlog(services::Database& database);

}  // namespace hairpin::leaderboard
