#include "services/leaderboard/daily.hpp"

#include <map>

#include "core/base/digest.hpp"
#include "core/physics/time_step.hpp"
#include "services/leaderboard/leaderboards.hpp"
#include "services/leaderboard/medals.hpp"
#include "services/leaderboard/paging.hpp"
#include "services/leaderboard/timed_events.hpp"
#include "services/leaderboard/tracks.hpp"

namespace hairpin::leaderboard {
namespace {

using services::Reason;
using services::Refusal;
using services::Row;

constexpr std::int64_t milliseconds_a_day = 86'400'000;

std::string date_of_day(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

/// An empty date means today.
int day_of_date(const std::string& date, int today) {
  using namespace std::chrono;
  if (date.empty()) {
    return today;
  }
  if (date.size() == 10) {
    const auto part = [&](std::size_t from, std::size_t size) {
      return static_cast<int>(parse_integer(date.substr(from, size)).value_or(0));
    };
    const year_month_day parsed = year(part(0, 4)) / part(5, 2) / part(8, 2);
    const int number =
        parsed.ok() ? static_cast<int>(sys_days(parsed).time_since_epoch().count()) : 0;
    if (date_of_day(number) == date) {
      return number;
    }
  }
  throw Refusal(Reason::invalid, R"("{}" is not a date. Write it like 2027-01-31.)", excerpt(date));
}

/// `row` begins with the track's name and hash, the event and the car.
v1::TimedEvent daily_event_in(services::Database& database, const Row& row) {
  const v1::TrackSummary track = find_track(database, row.text(1));
  v1::TimedEvent event = find_timed_event(track, row.text(2)).value_or(v1::TimedEvent());
  event.set_track(row.text(0));
  event.set_car(row.text(3));
  return event;
}

/// The rotation's events, those that have gone longest without a turn first. Of those that have had
/// none, each track's main event comes first, in an order that is the same on every replica.
std::vector<v1::TimedEvent> daily_candidates(services::Database& database, int today) {
  std::map<std::pair<std::string, std::string>, int> last_turns;
  for (const Row& row : database.query(
           "SELECT track, event, max(day) FROM daily_tracks JOIN medal_sets ON id = set_id "
           "GROUP BY track, event")) {
    last_turns[{row.text(0), row.text(1)}] = row.integer(2);
  }
  std::map<std::tuple<int, bool, std::string>, v1::TimedEvent> in_order;
  for (const v1::TrackSummary& track : list_tracks(database)) {
    if (!is_in_rotation(track)) {
      continue;
    }
    for (const v1::TimedEvent& event : timed_events_of(track)) {
      in_order[{last_turns[{event.track(), event.event()}], event.event() != track.event(),
                digest(fmt::format("{}/{}/{}", today, event.track(), event.event()))}] = event;
    }
  }
  std::vector<v1::TimedEvent> candidates;
  candidates.reserve(in_order.size());
  for (auto& [turn, event] : in_order) {
    candidates.push_back(std::move(event));
  }
  return candidates;
}

/// Returns false while the medals of its choice are being driven. The first replica to choose wins.
bool choose_daily(services::Database& database, int today) {
  for (const v1::TimedEvent& event : daily_candidates(database, today)) {
    const MedalSet medals = request_medals(database, event, MedalUrgency::awaited);
    if (medals.is_pending()) {
      return false;
    }
    if (medals.is_ready()) {
      database.query("INSERT INTO daily_tracks VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", today,
                     event.track(), medals.id);
      return true;
    }
  }
  throw Refusal(Reason::not_found, "None of this server's tracks can be a daily track.");
}

/// No more laps can be set on an earlier version of a track, a car or the physics. So today's track
/// moves on to the present version, once that has its medals.
void follow_daily_version(services::Database& database, int today) {
  for (const Row& row : database.query(R"(
      SELECT track, hash, event, car, set_id
      FROM daily_tracks JOIN medal_sets ON id = set_id JOIN track_names ON name = track
      WHERE day = $1 AND author_id IS NULL AND physics_version <= $2)",
                                       today, physics::version)) {
    const auto event = find_timed_event(find_track(database, row.text(1)), row.text(2));
    if (!event) {
      return;
    }
    const MedalSet medals = request_medals(database, *event, MedalUrgency::awaited);
    if (medals.is_ready() && medals.id != row.integer(4)) {
      database.query("UPDATE daily_tracks SET set_id = $2 WHERE day = $1", today, medals.id);
    }
  }
}

}  // namespace

int day_at(std::int64_t unix_milliseconds) {
  return static_cast<int>(unix_milliseconds / milliseconds_a_day);
}

std::optional<v1::GetDailyResponse> read_daily(services::Database& database,
                                               const v1::GetDailyRequest& request, int today) {
  check_limit(request.limit());
  const int day = day_of_date(request.date(), today);
  if (day == today) {
    if (!database.query("SELECT FROM daily_tracks WHERE day = $1", today).empty()) {
      follow_daily_version(database, today);
    } else if (!choose_daily(database, today)) {
      return std::nullopt;
    }
  }
  const auto rows = database.query(R"(
      SELECT track, track_hash, event, car, times_ms FROM daily_tracks JOIN medal_sets ON id = set_id
      WHERE day = $1)",
                                   day);
  if (rows.empty()) {
    throw Refusal(Reason::not_found, "This server has no daily track for {}.", date_of_day(day));
  }
  v1::GetDailyResponse daily;
  daily.set_date(date_of_day(day));
  daily.set_ends_at_ms((day + 1) * milliseconds_a_day);
  *daily.mutable_event() = daily_event_in(database, rows.front());
  for (const int time_ms : rows.front().integers(4)) {
    daily.add_times_ms(time_ms);
  }
  const DailyBoard board =
      read_daily_board(database, day, daily.event().car(), request.limit(), request.viewer_id());
  daily.mutable_entries()->Assign(board.top.begin(), board.top.end());
  daily.set_total(board.total);
  if (board.own) {
    *daily.mutable_own() = *board.own;
  }
  return daily;
}

v1::ListPastDailiesResponse list_past_dailies(services::Database& database,
                                              const v1::ListPastDailiesRequest& request,
                                              int today) {
  check_limit(request.limit());
  const auto rows =
      database.query(R"(
      SELECT track, track_hash, event, car, past.day, coalesce(best.time_ms, 0),
             (SELECT name FROM racers WHERE player_id = best.player_id),
             (SELECT count(DISTINCT player_id) FROM daily_laps WHERE day = past.day)
      FROM (SELECT * FROM daily_tracks WHERE day < $1 ORDER BY day DESC LIMIT $2) AS past
           JOIN medal_sets ON id = set_id
           LEFT JOIN LATERAL (SELECT player_id, time_ms FROM daily_laps WHERE day = past.day
                              ORDER BY time_ms, set_at_ms, player_id LIMIT 1) AS best ON true
      ORDER BY past.day DESC)",
                     std::min(day_of_date(request.cursor(), today), today), request.limit() + 1);
  v1::ListPastDailiesResponse page;
  for (const Row& row : rows) {
    if (page.days_size() == request.limit()) {
      page.set_next(page.days(page.days_size() - 1).date());
      break;
    }
    v1::PastDaily& past = *page.add_days();
    *past.mutable_event() = daily_event_in(database, row);
    past.set_date(date_of_day(row.integer(4)));
    past.set_best_ms(row.integer(5));
    past.set_winner(row.text(6));
    past.set_players(row.big_integer(7));
  }
  return page;
}

v1::DailyStreak daily_streak(services::Database& database, const std::string& player_id,
                             int today) {
  v1::DailyStreak streak;
  int run = 0;
  int last_day = 0;
  // A lap counts whatever its version of the track, the car or the physics, so that an update in
  // the course of a day breaks no streak.
  for (const Row& row : database.query(R"(
      SELECT DISTINCT day
      FROM laps JOIN boards ON boards.id = board_id JOIN races ON races.id = race_id
           JOIN daily_tracks ON day = set_at_ms / $2 AND daily_tracks.track = races.track
           JOIN medal_sets ON (medal_sets.id, medal_sets.event, medal_sets.car) = (set_id, boards.event, boards.car)
      WHERE player_id = $1 AND season = '' AND conditions = 'dry' AND NOT struck AND NOT withheld AND NOT disqualified
      ORDER BY day)",
                                       player_id, milliseconds_a_day)) {
    run = row.integer(0) == last_day + 1 ? run + 1 : 1;
    last_day = row.integer(0);
    streak.set_longest(std::max(streak.longest(), run));
    streak.set_days(streak.days() + 1);
  }
  streak.set_current(last_day >= today - 1 ? run : 0);
  streak.set_today(last_day == today);
  return streak;
}

}  // namespace hairpin::leaderboard
