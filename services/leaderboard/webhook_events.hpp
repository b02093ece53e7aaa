#pragma once

// Decides what is posted. Each call adds to the outbox of every webhook that gets its event, in the
// transaction of the event itself, so that a kill loses no message.

#include <hairpin/v1/leaderboard.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Posts nothing for a private race, a practice, a time trial, or a race that no person drove in.
/// Bots count as people if the server ranks them.
void queue_result_message(services::Transaction& transaction, const v1::FinishedRace& finished,
                          bool rank_bots);

/// Call it when a race has been verified. It posts each lap of that race which beats all others of
/// its all-time leaderboard, leaving aside those that still wait for their check. Posts nothing for
/// a private race or a practice.
void queue_record_messages(services::Transaction& transaction, const std::string& race_id);

void queue_report_message(services::Transaction& transaction, const std::string& report_id);

}  // namespace hairpin::leaderboard
