#include "services/race_instance/finished_race.hpp"

#include "core/competition/classification.hpp"
#include "services/common/clock.hpp"
#include "services/common/race_records.hpp"
#include "services/race_instance/requested_settings.hpp"

namespace hairpin::race_instance {
namespace {

std::vector<competition::Drive> drives_in(const RaceReport& report) {
  std::vector<competition::Drive> drives;
  for (std::size_t seat = 0; seat < report.tallies.size(); ++seat) {
    const Departure departure = report.departures.at(seat);
    drives.push_back(
        {report.tallies[seat], departure == Departure::left, departure == Departure::banned});
  }
  return drives;
}

/// A clean lap ranks whatever became of the rest of the race, unless its player was banned.
void add_ranked_laps(v1::FinishedRace& finished, const v1::Player& player,
                     const catalogue::Car& car, const race::Standing& standing,
                     const v1::RacerResult& result) {
  const bool by_score = finished.race().goal() == name_of(track::Goal::score);
  if ((by_score && result.score() <= 0) || result.status() == name_of(race::Status::dsq)) {
    return;
  }
  for (std::size_t conditions = 0; conditions < standing.ranked_laps.size(); ++conditions) {
    const race::RankedLap& driven = standing.ranked_laps.at(conditions);
    if (driven.time_ms == 0) {
      continue;
    }
    v1::RankedLap& lap = *finished.add_laps();
    lap.set_player_id(player.id());
    lap.set_name(player.name());
    lap.set_bot(player.bot());
    lap.set_car(car.id);
    lap.set_car_hash(car.hash);
    lap.set_conditions(std::string(race::conditions_names.at(conditions)));
    lap.set_time_ms(driven.time_ms);
    lap.set_score(by_score ? result.score() : 0);
    lap.set_assists(driven.used_aids);
    lap.set_towed(driven.towed);
  }
}

/// Lists everyone who was given a seat. A seat reveals the opponents, so staying away must cost as
/// much rating as losing to them.
void add_contenders(v1::FinishedRace& finished, const v1::CreateRaceRequest& request) {
  for (int i = 0; i < request.players_size(); ++i) {
    v1::Contender& contender = *finished.add_contenders();
    contender.set_player_id(request.players(i).id());
    contender.set_bot(request.players(i).bot());
    if (i < request.parties_size()) {
      contender.set_party(request.parties(i));
    }
  }
}

v1::IncidentList incidents_in(const RaceReport& report, const race::Settings& settings) {
  std::vector<race::Incident> incidents;
  for (const Tally& tally : report.tallies) {
    incidents.insert(incidents.end(), tally.incidents.begin(), tally.incidents.end());
  }
  std::ranges::stable_sort(incidents, {}, &race::Incident::tick);
  v1::IncidentList list;
  for (const race::Incident& incident : incidents) {
    v1::Incident& row = *list.add_incidents();
    row.set_at_ms(static_cast<int>(std::int64_t{1000} * (incident.tick - race::countdown_ticks) /
                                   physics::ticks_per_second));
    row.set_kind(static_cast<std::uint32_t>(incident.kind));
    row.set_cause(static_cast<std::uint32_t>(incident.cause));
    row.set_slot(settings.slot_of(incident.racer));
    if (incident.other >= 0) {
      row.set_other_slot(settings.slot_of(incident.other));
    }
    row.set_points(incident.points);
  }
  return list;
}

}  // namespace

v1::FinishedRace finished_race(const v1::CreateRaceRequest& request, const race::Settings& settings,
                               RaceReport report) {
  v1::FinishedRace finished;
  finished.set_recording(std::move(report.recording));
  v1::RaceRecord& race = *finished.mutable_race();
  race.set_id(request.race_id());
  race.set_track(settings.track_name);
  race.set_track_hash(settings.track_hash);
  race.set_event(settings.event);
  race.set_mode(settings.mode);
  race.set_goal(std::string(name_of(settings.goal)));
  race.set_laps(settings.laps);
  race.set_session(std::string(name_of(settings.session.kind)));
  race.set_seconds(settings.session.seconds);
  race.set_physics_version(physics::version);
  race.set_finished_at_ms(services::unix_milliseconds());
  race.set_room(request.format().room());
  race.set_is_private(request.format().is_private());
  race.set_weekend_id(request.format().weekend_id());
  race.set_host_id(request.format().host_id());
  race.set_league(request.format().league());
  race.set_league_round(request.format().league_round());
  *race.mutable_incidents() = incidents_in(report, settings);
  const std::vector<competition::Drive> drives = drives_in(report);
  for (const auto& [result, lap_ms] :
       competition::classify(report.results, drives, settings.against_the_clock())) {
    v1::RacerResult& row = *race.add_results() = services::to_message(result);
    row.mutable_lap_ms()->Assign(lap_ms.begin(), lap_ms.end());
    row.set_left(drives[result.racer].left);
    row.set_car(settings.car_of(result.racer).id);
    row.set_colour(settings.entrants[result.racer].colour);
    race.add_player_ids();
  }
  for (int i = 0; i < request.players_size(); ++i) {
    const int racer = settings.racer_of(entrant_id_of(request, i));
    const int slot = settings.slot_of(racer);
    race.set_player_ids(slot, request.players(i).id());
    add_ranked_laps(finished, request.players(i), settings.car_of(racer), report.standings[racer],
                    *std::ranges::find(race.results(), slot, &v1::RacerResult::slot));
  }
  if (settings.ranked) {
    add_contenders(finished, request);
  }
  return finished;
}

v1::SessionOutcome outcome_of(const v1::RaceRecord& race, const race::Settings& settings) {
  v1::SessionOutcome outcome;
  for (const v1::RacerResult& result : race.results()) {
    v1::Placing& placing = *outcome.add_placings();
    placing.set_entrant(settings.grid.at(result.slot()));
    placing.set_player_id(race.player_ids(result.slot()));
    placing.set_name(result.name());
    placing.set_car(result.car());
    placing.set_status(result.status());
    placing.set_best_lap_ms(result.best_lap_ms());
    placing.set_total_ms(result.total_ms());
    placing.set_laps(result.lap_ms_size());
    placing.set_score(result.score());
  }
  return outcome;
}

}  // namespace hairpin::race_instance
