#pragma once

// Reads reports, for moderators and for the players who made them.

#include <hairpin/v1/reports.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// Throws Refusal for a bad limit or cursor.
v1::ListReportsResponse list_reports(services::Database& database,
                                     const v1::ListReportsRequest& request);

v1::ListOwnReportsResponse list_own_reports(services::Database& database,
                                            const std::string& player_id);

}  // namespace hairpin::leaderboard
