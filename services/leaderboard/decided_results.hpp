#pragma once

// Reads stewards' decisions, and applies those that stand to races as they were stored.

#include <hairpin/v1/stewarding.pb.h>

#include "core/competition/decisions.hpp"
#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

competition::Ranking ranking_of(const v1::RaceRecord& race);

/// SQL for the present name of the steward whose id is in `column`, which is null for the
/// operator's token.
std::string steward_name(std::string_view column);

/// Gives each race its decisions. Where one stands, the results move to `original_results`, and the
/// decided ones take their place.
void add_decisions(services::Transaction& transaction, std::vector<v1::RaceRecord>& races);

/// The decisions that a player made or undid, and those against them, the oldest first.
std::vector<v1::ExportStewardingResponse::RaceDecision> decisions_involving(
    services::Transaction& transaction, const std::string& player_id);

}  // namespace hairpin::leaderboard
