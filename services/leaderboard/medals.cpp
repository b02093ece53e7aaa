#include "services/leaderboard/medals.hpp"

#include "core/competition/medal.hpp"
#include "core/physics/time_step.hpp"
#include "core/replay/container.hpp"
#include "services/common/cars.hpp"
#include "services/leaderboard/stored_file.hpp"
#include "services/leaderboard/timed_events.hpp"
#include "services/leaderboard/tracks.hpp"

namespace hairpin::leaderboard {
namespace {

using services::Reason;
using services::Refusal;

/// Anybody can publish tracks and ask for their medals, so only a few of those may be waiting.
void check_backlog(services::Database& database, const v1::TimedEvent& event,
                   const std::string& car_hash) {
  constexpr int most_pending = 20;
  if (database
          .query(R"(
      SELECT (SELECT count(*) FROM medal_sets WHERE state = 'pending' AND physics_version = $3) >= $5
             AND NOT EXISTS (SELECT FROM medal_sets
                             WHERE (track_hash, event, physics_version, car_hash) = ($1, $2, $3, $4)))",
                 event.track_hash(), event.event(), physics::version, car_hash, most_pending)
          .front()
          .boolean(0)) {
    throw Refusal(Reason::full, "The AI has too many medals to drive just now. Try again later.");
  }
}

v1::TimedEvent requested_timed_event(services::Database& database,
                                     const v1::GetMedalsRequest& request) {
  const v1::TrackSummary track = find_track(database, request.track());
  const std::string& name = request.event().empty() ? track.event() : request.event();
  std::optional<v1::TimedEvent> event = find_timed_event(track, name);
  if (!event) {
    throw Refusal(Reason::not_found, R"({} has no timed event "{}". Only those have medals.)",
                  track.title(), excerpt(name));
  }
  const catalogue::CarPointer car =
      services::checked_car(request.car(), race::mode_named(event->mode()));
  event->set_car(car->id);
  // A version that has lost its name goes by its hash.
  if (!is_in_rotation(track) || track.name() == track.hash()) {
    check_backlog(database, *event, car->hash);
  }
  return *event;
}

}  // namespace

MedalSet request_medals(services::Database& database, const v1::TimedEvent& event,
                        MedalUrgency urgency) {
  const catalogue::CarPointer car =
      services::checked_car(event.car(), race::mode_named(event.mode()));
  const bool awaited = urgency == MedalUrgency::awaited;
  // Nearly every request finds its row as it wants it, and so writes nothing.
  auto rows = database.query(R"(
      SELECT id, state, times_ms FROM medal_sets
      WHERE (track_hash, event, physics_version, car, car_hash) = ($1, $2, $3, $4, $5)
        AND (state <> 'pending' OR awaited OR NOT $6))",
                             event.track_hash(), event.event(), physics::version, car->id,
                             car->hash, awaited);
  if (rows.empty()) {
    rows = database.query(R"(
        INSERT INTO medal_sets (track_hash, event, physics_version, car, car_hash, awaited)
        VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (track_hash, event, physics_version, car, car_hash)
        DO UPDATE SET awaited = medal_sets.awaited OR excluded.awaited RETURNING id, state, times_ms)",
                          event.track_hash(), event.event(), physics::version, car->id, car->hash,
                          awaited);
  }
  return {rows.front().integer(0), rows.front().text(1), rows.front().integers(2)};
}

v1::GetMedalsResponse read_medals(services::Database& database,
                                  const v1::GetMedalsRequest& request) {
  v1::GetMedalsResponse response;
  *response.mutable_event() = requested_timed_event(database, request);
  const MedalSet set = request_medals(database, response.event(), MedalUrgency::whenever);
  response.set_state(set.state);
  response.mutable_times_ms()->Assign(set.times_ms.begin(), set.times_ms.end());
  return response;
}

std::optional<std::string> medal_ghost(services::Database& database,
                                       const v1::GetMedalGhostRequest& request) {
  if (!competition::find_medal(request.medal())) {
    throw Refusal(Reason::invalid, R"(There is no medal "{}". There is: {}.)",
                  excerpt(request.medal()), fmt::join(competition::medal_names.values, ", "));
  }
  const v1::TimedEvent event = requested_timed_event(database, request.medals());
  const MedalSet set = request_medals(database, event, MedalUrgency::whenever);
  if (set.is_pending()) {
    return std::nullopt;
  }
  const auto ghost =
      database.query("SELECT recording FROM medal_ghosts WHERE (set_id, medal) = ($1, $2)", set.id,
                     request.medal());
  if (ghost.empty()) {
    throw Refusal(Reason::not_found,
                  "The AI could not set clean laps at {} in that car, so it has no medals.",
                  event.track_title());
  }
  return replay::with_track(ghost.front().blob(0),
                            read_whole(open_package(database, event.track_hash())));
}

}  // namespace hairpin::leaderboard
