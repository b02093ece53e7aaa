#include "services/leaderboard/leaderboards.hpp"

#include "services/leaderboard/leaderboard_choice.hpp"
#include "services/leaderboard/paging.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/tracks.hpp"

namespace hairpin::leaderboard {
namespace {

using services::Reason;
using services::Refusal;
using services::Row;
using services::Transaction;

/// The SQL columns of an entry, given a row of best_laps named `lap` and `join_result`. They are
/// subqueries, so that no plan reads more than the page's rows. `viewer_id` is the parameter that
/// holds the viewer's id, such as "$3".
std::string entry_columns(std::string_view viewer_id) {
  return fmt::format(R"(
      lap.time_ms, lap.set_at_ms, lap.player_id, lap.score, lap.assists,
      CASE WHEN {} THEN lap.race_id ELSE result.alias END,
      (SELECT name FROM racers WHERE player_id = lap.player_id),
      (SELECT verification FROM races WHERE id = lap.race_id), lap.towed,
      coalesce(result.racer, 0), coalesce(result.number, 0),
      (SELECT true FROM recordings WHERE race_id = lap.race_id),
      (SELECT true FROM ghosts
       WHERE (ghosts.race_id, ghosts.racer, ghosts.lap) = (lap.race_id, result.racer, result.number)))",
                     is_visible_to("lap.race_id", viewer_id));
}

constexpr std::string_view join_result = R"(
    LEFT JOIN LATERAL (
      SELECT alias, racer, lap_number(lap, race_results) AS number FROM race_results
      WHERE race_id = lap.race_id AND player_id = lap.player_id LIMIT 1) AS result ON true)";

v1::LeaderboardEntry entry_from(const Row& row, std::int64_t rank, const std::string& car) {
  v1::LeaderboardEntry entry;
  entry.set_rank(rank);
  entry.set_car(car);
  entry.set_time_ms(row.integer(3) > 0 ? 0 : row.integer(0));
  entry.set_set_at_ms(row.big_integer(1));
  entry.set_score(row.integer(3));
  entry.set_assists(row.boolean(4));
  entry.set_race_id(row.text(5));
  entry.set_name(row.text(6));
  entry.set_verification(row.text(7));
  entry.set_towed(row.boolean(8));
  entry.set_slot(row.integer(9));
  entry.set_lap(row.integer(10));
  entry.set_has_replay(row.boolean(11));
  entry.set_has_ghost(entry.lap() > 0 && (entry.has_replay() || row.boolean(12)));
  return entry;
}

struct LeaderboardCursor {
  std::int32_t time_ms = 0;
  std::int64_t set_at_ms = 0;
  std::string id;  ///< The player's id.

  static LeaderboardCursor at(const Row& row) {
    return {row.integer(0), row.big_integer(1), row.text(2)};
  }
  static void fields(auto& self, auto& visit) { visit(self.time_ms, self.set_at_ms, self.id); }
};

/// The cursor of a page with the player in its middle.
LeaderboardCursor cursor_around(Transaction& transaction, int leaderboard_id,
                                const std::string& player_id, int limit) {
  const auto own = transaction.query(
      "SELECT time_ms, set_at_ms, player_id FROM best_laps WHERE (player_id, board_id) = ($1, $2)",
      player_id, leaderboard_id);
  if (own.empty()) {
    throw Refusal(Reason::not_found, "That player has no time on this leaderboard.");
  }
  const LeaderboardCursor at = LeaderboardCursor::at(own.front());
  const auto before = transaction.query(R"(
      SELECT time_ms, set_at_ms, player_id FROM best_laps
      WHERE board_id = $1 AND (time_ms, set_at_ms, player_id) < ($2, $3, $4)
      ORDER BY time_ms DESC, set_at_ms DESC, player_id DESC OFFSET $5 LIMIT 1)",
                                        leaderboard_id, at.time_ms, at.set_at_ms, at.id, limit / 2);
  return before.empty() ? LeaderboardCursor() : LeaderboardCursor::at(before.front());
}

void read_page(Transaction& transaction, int leaderboard_id, const LeaderboardCursor& after,
               const v1::GetLeaderboardRequest& request, v1::GetLeaderboardResponse& page) {
  const auto rows = transaction.query(fmt::format(R"(
      SELECT {} FROM best_laps AS lap {}
      WHERE board_id = $1 AND (time_ms, set_at_ms, player_id) > ($2, $3, $4)
      ORDER BY time_ms, set_at_ms, player_id LIMIT $5)",
                                                  entry_columns("$6"), join_result),
                                      leaderboard_id, after.time_ms, after.set_at_ms, after.id,
                                      request.limit() + 1, request.viewer_id());
  const Row figures = transaction
                          .query(R"(
      SELECT (SELECT coalesce(sum(count), 0) FROM board_counts WHERE board_id = $1 AND shift = 18),
             coalesce((SELECT rank_of(best_laps) FROM best_laps WHERE (board_id, player_id) = ($1, $2)), 0))",
                                 leaderboard_id, rows.empty() ? "" : rows.front().text(2))
                          .front();
  page.set_total(figures.big_integer(0));
  for (int i = 0; i < std::min(static_cast<int>(rows.size()), request.limit()); ++i) {
    *page.add_entries() = entry_from(rows[i], figures.big_integer(1) + i, page.key().car());
  }
  if (std::ssize(rows) > request.limit()) {
    page.set_next(write_cursor(LeaderboardCursor::at(rows[request.limit() - 1])));
  }
}

}  // namespace

v1::GetLeaderboardResponse read_leaderboard(services::Database& database,
                                            const v1::GetLeaderboardRequest& request) {
  check_limit(request.limit());
  const auto cursor = read_cursor<LeaderboardCursor>(request.cursor());
  const v1::TrackSummary track = find_track(database, request.track());
  v1::GetLeaderboardResponse page;
  database.transact([&](Transaction& transaction) {
    transaction.run_script("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY");
    page.Clear();
    const int leaderboard_id = choose_leaderboard(transaction, track, request, page);
    const std::string& around = request.around_player_id();
    read_page(transaction, leaderboard_id,
              around.empty() ? cursor
                             : cursor_around(transaction, leaderboard_id, around, request.limit()),
              request, page);
  });
  return page;
}

DailyBoard read_daily_board(services::Database& database, int day, const std::string& car,
                            int limit, const std::string& viewer_id) {
  DailyBoard board;
  for (const Row& row : database.query(fmt::format(R"(
      WITH best AS (
        SELECT DISTINCT ON (player_id) player_id, board_id, race_id, time_ms, score, assists, set_at_ms, towed
        FROM daily_laps WHERE day = $1 ORDER BY player_id, time_ms, set_at_ms
      ), ranked AS (
        SELECT player_id AS ranked_id, row_number() OVER (ORDER BY time_ms, set_at_ms, player_id) AS place,
               count(*) OVER () AS total FROM best)
      SELECT {}, place, total FROM ranked JOIN best AS lap ON lap.player_id = ranked_id {}
      WHERE place <= $2 OR ranked_id = $3 ORDER BY place)",
                                                   entry_columns("$3"), join_result),
                                       day, limit, viewer_id)) {
    const v1::LeaderboardEntry entry = entry_from(row, row.big_integer(13), car);
    board.total = row.big_integer(14);
    if (entry.rank() <= limit) {
      board.top.push_back(entry);
    }
    if (row.text(2) == viewer_id) {
      board.own = entry;
    }
  }
  return board;
}

std::vector<v1::PersonalBest> personal_bests(Transaction& transaction, const std::string& player_id,
                                             const std::string& viewer_id) {
  std::vector<v1::PersonalBest> bests;
  for (const Row& row : transaction.query(fmt::format(R"(
      SELECT {}, rank_of(lap), all_track_names.name, title, boards.event, physics_version, car, car_hash, conditions
      FROM best_laps AS lap JOIN boards ON id = board_id JOIN tracks ON hash = track_hash
           JOIN all_track_names USING (hash) {}
      WHERE player_id = $1 AND season = ''
      ORDER BY physics_version DESC, title, boards.event, car, conditions, id DESC)",
                                                      entry_columns("$2"), join_result),
                                          player_id, viewer_id)) {
    v1::PersonalBest& best = bests.emplace_back();
    *best.mutable_key() =
        leaderboard_key(row.integer(17), row.text(18), row.text(19), row.text(20));
    *best.mutable_entry() = entry_from(row, row.big_integer(13), best.key().car());
    best.set_track(row.text(14));
    best.set_track_title(row.text(15));
    best.set_event(row.text(16));
  }
  std::ranges::stable_partition(bests, [](const auto& best) { return best.key().current(); });
  return bests;
}

}  // namespace hairpin::leaderboard
