#pragma once

// Makes and undoes stewards' decisions. Wins, laps and ratings follow in the same transaction.

#include "services/leaderboard/hearing.hpp"

namespace hairpin::leaderboard {

/// Each throws Refusal as stewarding.proto describes.
v1::DecideResponse decide(services::Database& database, const v1::DecideRequest& request);
v1::UndoDecisionResponse undo_decision(services::Database& database,
                                       const v1::UndoDecisionRequest& request);

/// The same, for a caller who opened the hearing under `lock_race`. The first returns the
/// decision's id.
std::int64_t decide(const Hearing& hearing, const v1::NamedRacer& racer, const v1::Ruling& ruling);
void undo_decision(const Hearing& hearing, std::int64_t id);

}  // namespace hairpin::leaderboard
