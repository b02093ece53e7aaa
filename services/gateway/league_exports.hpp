#pragma once

// A league's standings for a spreadsheet, and its rounds for a calendar.

#include <hairpin/v1/leagues.pb.h>

namespace hairpin::gateway {

/// One field of RFC 4180. Text that a spreadsheet would take for a formula gets an apostrophe.
std::string csv_text(std::string_view text);

using StandingsRows = google::protobuf::RepeatedPtrField<v1::StandingsRow>;

/// `rows` is one of the tables of `tables`. It has a column for each round.
std::string drivers_csv(const v1::GetStandingsResponse& tables, const StandingsRows& rows);
std::string teams_csv(const v1::GetStandingsResponse& tables);

/// One line of RFC 5545 that holds text: escaped, folded at 75 bytes, and ended.
std::string calendar_text_line(std::string_view name, std::string_view text);

/// An iCalendar file with an event for each round of the calendar. Its times are in UTC, so that
/// every calendar shows them in its own zone.
std::string league_calendar(const v1::League& league, std::int64_t now_ms);

}  // namespace hairpin::gateway
