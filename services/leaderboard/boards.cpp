#include "services/leaderboard/boards.hpp"

#include <chrono>

#include "core/base/bytes.hpp"
#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "core/sim/car_settings.hpp"
#include "core/sim/time_step.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/tracks.hpp"

namespace hairpin::leaderboard {
namespace {

using services::Reason;
using services::Refusal;

/// The last row of a page. The next page starts after it, however many rows have come in above.
struct Cursor {
  std::uint32_t rank = 0;
  std::int32_t time_ms = 0;
  std::int64_t set_at_ms = 0;
  std::string player_id;

  static void fields(auto& self, auto& visit) {
    visit(self.rank, self.time_ms, self.set_at_ms, self.player_id);
  }
};

Cursor read_cursor(const std::string& text) {
  try {
    Cursor cursor = text.empty() ? Cursor{} : from_bytes<Cursor>(from_hex(text));
    if (is_printable(cursor.player_id)) {
      return cursor;
    }
  } catch (const Error&) {
    // Refused below, with a message that the caller can act on.
  }
  throw Refusal(Reason::invalid, "The cursor is not valid. Use the \"next\" of the page before.");
}

void check_season(std::string_view season) {
  const bool is_quarter = season.size() == 7 && parse_integer(season.substr(0, 4)) &&
                          season.substr(4, 2) == "-Q" && season[6] >= '1' && season[6] <= '4';
  if (!season.empty() && !is_quarter) {
    throw Refusal(Reason::invalid,
                  "\"{}\" is not a season. A season is a quarter, such as 2027-Q1.",
                  excerpt(season));
  }
}

}  // namespace

std::string season_at(std::int64_t unix_milliseconds) {
  using namespace std::chrono;
  const year_month_day date(floor<days>(sys_time<milliseconds>(milliseconds(unix_milliseconds))));
  return fmt::format("{}-Q{}", static_cast<int>(date.year()),
                     (static_cast<unsigned>(date.month()) + 2) / 3);
}

void enter_lap(services::Transaction& transaction, const v1::RaceRecord& race,
               const v1::RankedLap& lap) {
  transaction.query(R"(
      INSERT INTO board_entries (track_hash, event, car, physics_version, season, player_id, name,
                                 time_ms, assists, set_at_ms, race_id)
      SELECT $1, $2, $3, $4, season, $6, $7, $8, $9, $10, $11 FROM unnest(ARRAY['', $5]) AS season
      ON CONFLICT (track_hash, event, car, physics_version, season, player_id) DO UPDATE
      SET name = excluded.name, time_ms = excluded.time_ms, assists = excluded.assists,
          set_at_ms = excluded.set_at_ms, race_id = excluded.race_id, verified = false
      WHERE (excluded.time_ms, excluded.set_at_ms) < (board_entries.time_ms, board_entries.set_at_ms))",
                    race.track_hash(), race.event(), lap.car(), race.physics_version(),
                    season_at(race.finished_at_ms()), lap.player_id(), lap.name(), lap.time_ms(),
                    lap.assists(), race.finished_at_ms(), race.id());
}

v1::GetBoardResponse read_board(services::Database& database, const v1::GetBoardRequest& request) {
  if (request.limit() < 1 || request.limit() > max_board_page) {
    throw Refusal(Reason::invalid, "The limit must be from 1 to {}.", max_board_page);
  }
  check_season(request.season());
  Cursor cursor = read_cursor(request.cursor());
  const v1::TrackSummary track = find_track(database, request.track());
  const std::string car = request.car().empty() ? std::string(sim::default_car) : request.car();
  const auto rows =
      database.query(R"(
      SELECT time_ms, set_at_ms, player_id, name, score, assists, verified, race_id FROM board_entries
      WHERE (track_hash, event, car, physics_version, season) = ($1, $2, $3, $4, $5)
        AND (time_ms, set_at_ms, player_id) > ($6, $7, $8)
      ORDER BY time_ms, set_at_ms, player_id LIMIT $9)",
                     track.hash(), request.event().empty() ? track.event() : request.event(), car,
                     sim::physics_version, request.season(), cursor.time_ms, cursor.set_at_ms,
                     cursor.player_id, request.limit() + 1);

  v1::GetBoardResponse page;
  for (const services::Row& row : rows) {
    if (page.entries_size() == request.limit()) {
      page.set_next(to_hex(to_bytes(cursor)));
      break;
    }
    cursor = {cursor.rank + 1, row.integer(0), row.big_integer(1), row.text(2)};
    v1::BoardEntry& entry = *page.add_entries();
    entry.set_rank(cursor.rank);
    entry.set_time_ms(cursor.time_ms);
    entry.set_set_at_ms(cursor.set_at_ms);
    entry.set_name(row.text(3));
    entry.set_score(row.integer(4));
    entry.set_car(car);
    entry.set_assists(row.boolean(5));
    entry.set_verified(row.boolean(6));
    entry.set_race_id(row.text(7));
  }
  return page;
}

}  // namespace hairpin::leaderboard
