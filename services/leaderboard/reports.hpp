#pragma once

// Takes players' reports, closes them, and forgets them. report_lists.hpp reads them.

#include <hairpin/v1/reports.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

inline constexpr int most_open_reports = 1000;
inline constexpr int most_open_reports_by_one = 20;
inline constexpr int most_reasons_kept = 50;  ///< For one report.
inline constexpr std::chrono::days closed_reports_kept{90};

// Both throw Refusal, as reports.proto describes.
void add_report(services::Database& database, const v1::AddReportRequest& request);
void close_report(services::Database& database, const v1::CloseReportRequest& request);

/// Deletes the reports about a deleted player, and their words from all others. What they reported
/// stays, since its evidence is the server's.
void remove_from_reports(services::Transaction& transaction, const std::string& player_id);

void forget_closed_reports(services::Database& database, std::int64_t now_ms);

}  // namespace hairpin::leaderboard
