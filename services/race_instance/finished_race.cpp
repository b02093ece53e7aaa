#include "services/race_instance/finished_race.hpp"

#include "services/common/clock.hpp"
#include "services/common/race_records.hpp"
#include "services/race_instance/orders.hpp"

namespace hairpin::race_instance {
namespace {

void add_player(v1::FinishedRace& finished, const v1::Player& player, int seat,
                const rules::RaceSettings& settings, const RaceReport& report) {
  finished.mutable_race()->set_player_ids(seat, player.id());
  const bool by_score = settings.goal == track::Goal::score;
  const int score = std::ranges::find(report.results, seat, &rules::Result::racer)->score;
  if (const rules::Standing& standing = report.standings[seat];
      standing.ranked_lap_ms > 0 && (score > 0 || !by_score)) {
    v1::RankedLap& lap = *finished.add_laps();
    lap.set_player_id(player.id());
    lap.set_name(player.name());
    lap.set_bot(player.bot());
    lap.set_car(settings.cars[settings.entrants[seat].car].name);
    lap.set_time_ms(standing.ranked_lap_ms);
    lap.set_score(by_score ? score : 0);
    lap.set_assists(standing.ranked_lap_used_aids);
  }
  // One who never arrived may never have been told. One who left cannot be carried by the AI.
  if (const Tally& tally = report.tallies[seat]; settings.ranked && tally.ticks_by_player > 0) {
    v1::Contender& contender = *finished.add_contenders();
    contender.set_player_id(player.id());
    contender.set_bot(player.bot());
    contender.set_abandoned(3 * tally.ticks_by_ai > tally.ticks_by_player);
  }
}

}  // namespace

v1::FinishedRace finished_race(const v1::CreateRaceRequest& request,
                               const rules::RaceSettings& settings, RaceReport report) {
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
  race.set_physics_version(sim::physics_version);
  race.set_finished_at_ms(services::unix_milliseconds());
  for (const rules::Result& result : report.results) {
    v1::RacerResult& row = *race.add_results() = services::to_message(result);
    const std::vector<int>& laps = report.tallies[result.racer].lap_ms;
    row.mutable_lap_ms()->Assign(laps.begin(), laps.end());
    row.set_car(settings.cars[settings.entrants[result.racer].car].name);
    row.set_colour(settings.entrants[result.racer].colour);
    race.add_player_ids();
  }
  for (int i = 0; i < request.players_size(); ++i) {
    add_player(finished, request.players(i), seat_of(i, request), settings, report);
  }
  return finished;
}

}  // namespace hairpin::race_instance
