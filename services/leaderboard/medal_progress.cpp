#include "services/leaderboard/medal_progress.hpp"

#include <algorithm>
#include <map>

#include "core/catalogue/catalogue.hpp"
#include "core/physics/time_step.hpp"
#include "services/leaderboard/daily.hpp"
#include "services/leaderboard/medals.hpp"
#include "services/leaderboard/timed_events.hpp"
#include "services/leaderboard/tracks.hpp"

namespace hairpin::leaderboard {
namespace {

struct BestInCar {
  catalogue::CarPointer car;
  int time_ms = 0;
};

/// By the track's hash and the event.
using BestsByEvent = std::map<std::pair<std::string, std::string>, std::vector<BestInCar>>;

BestsByEvent current_dry_bests(services::Database& database, const std::string& player_id) {
  BestsByEvent bests;
  for (const services::Row& row : database.query(R"(
      SELECT track_hash, event, car, car_hash, time_ms FROM best_laps JOIN boards ON id = board_id
      WHERE (player_id, physics_version, season, conditions, score) = ($1, $2, '', 'dry', 0)
      ORDER BY time_ms)",
                                                 player_id, physics::version)) {
    const catalogue::CarPointer car = catalogue::shipped_car(row.text(2));
    if (car && car->hash == row.text(3)) {
      bests[{row.text(0), row.text(1)}].push_back({car, row.integer(4)});
    }
  }
  return bests;
}

/// Higher is better: by the medals won, and then by how near the time is to the author's.
std::pair<std::ptrdiff_t, double> medal_merit(const v1::EventProgress& progress) {
  const auto& times = progress.times_ms();
  if (times.empty()) {
    return {0, 0};
  }
  return {std::ranges::count_if(times, [&](int time_ms) { return progress.best_ms() <= time_ms; }),
          static_cast<double>(times[times.size() - 1]) / progress.best_ms()};
}

/// Adds the event as the player stands in it with their most successful car.
void add_event_progress(services::Database& database, const v1::TimedEvent& event,
                        const std::vector<BestInCar>& bests,
                        v1::GetMedalProgressResponse& response) {
  v1::EventProgress& best = *response.add_events();
  *best.mutable_event() = event;
  for (const auto& [car, time_ms] : bests) {
    if (car->fleet != race::mode_named(event.mode()).fleet) {
      continue;
    }
    v1::EventProgress progress;
    *progress.mutable_event() = event;
    progress.mutable_event()->set_car(car->id);
    progress.set_best_ms(time_ms);
    const MedalSet medals = request_medals(database, progress.event(), MedalUrgency::whenever);
    progress.mutable_times_ms()->Assign(medals.times_ms.begin(), medals.times_ms.end());
    response.set_pending(response.pending() || medals.is_pending());
    if (best.best_ms() == 0 || medal_merit(progress) > medal_merit(best)) {
      best = progress;
    }
  }
}

}  // namespace

v1::GetMedalProgressResponse read_medal_progress(services::Database& database,
                                                 const std::string& player_id, int today) {
  BestsByEvent bests = current_dry_bests(database, player_id);
  v1::GetMedalProgressResponse response;
  for (const v1::TrackSummary& track : list_tracks(database)) {
    for (const v1::TimedEvent& event : timed_events_of(track)) {
      const std::vector<BestInCar>& driven = bests[{event.track_hash(), event.event()}];
      if (is_in_rotation(track) || !driven.empty()) {
        add_event_progress(database, event, driven, response);
      }
    }
  }
  *response.mutable_streak() = daily_streak(database, player_id, today);
  return response;
}

}  // namespace hairpin::leaderboard
