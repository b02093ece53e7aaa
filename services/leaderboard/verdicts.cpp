#include "services/leaderboard/verdicts.hpp"

#include "services/leaderboard/laps.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/rating_history.hpp"
#include "services/leaderboard/webhook_events.hpp"

namespace hairpin::leaderboard {
namespace {

/// Another replica may have taken over the claim, and have given a final verdict first.
bool change_mark(services::Transaction& transaction, const std::string& race_id,
                 replay::Outcome outcome) {
  return !transaction
              .query(R"(
      UPDATE races SET verification = $2, check_tries = 0,
                       check_after = now() + CASE $2 WHEN 'cannot_check' THEN interval '1 minute' ELSE '0' END
      WHERE id = $1 AND verification IN ('pending', 'cannot_check') AND verification <> $2 RETURNING id)",
                     race_id, name_of(outcome))
              .empty();
}

}  // namespace

bool record_verdict(services::Database& database, const std::string& race_id,
                    replay::Outcome outcome) {
  bool changed = false;
  database.transact([&](services::Transaction& transaction) {
    lock_race(transaction, race_id);
    changed = change_mark(transaction, race_id, outcome);
    if (!changed) {
      return;
    }
    set_laps_withheld(transaction, race_id, outcome != replay::Outcome::verified);
    if (outcome == replay::Outcome::verified) {
      queue_record_messages(transaction, race_id);
    }
    if (outcome == replay::Outcome::mismatch) {
      undo_ratings(transaction, race_id);
    }
  });
  return changed;
}

}  // namespace hairpin::leaderboard
