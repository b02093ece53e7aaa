#include "services/leaderboard/replay_check.hpp"

#include <nlohmann/json.hpp>

#include "core/replay/classified.hpp"
#include "core/replay/container.hpp"
#include "services/common/race_records.hpp"
#include "services/leaderboard/laps.hpp"

namespace hairpin::leaderboard {
namespace {

bool is_as_shipped(const sim::CarFile& car) {
  return sim::shipped_fleet_of(car.name) &&
         parse_json(sim::read_car_file(car.name).json, car.name) == parse_json(car.json, car.name);
}

bool is_result(const v1::RacerResult& stored, const rules::Result& driven) {
  rules::Result result = services::from_message(stored);
  result.name = driven.name;  // Players can change their names.
  return result == driven;
}

bool has_results(const replay::Replay& replay, const v1::RaceRecord& race) {
  const std::vector<rules::Result>& simulated = replay.results.value();
  if (race.results().empty() || race.results(0).status().empty()) {
    return std::ranges::equal(race.results(), simulated, is_result);
  }
  // Who left and who was banned is the server's word: a replay does not hold it.
  std::vector<rules::Drive> drives = replay::drives_of(replay);
  for (const v1::RacerResult& stored : race.results()) {
    if (stored.racer() < 0 || stored.racer() >= std::ssize(drives)) {
      return false;
    }
    drives[stored.racer()].left = stored.left();
    drives[stored.racer()].banned = stored.status() == name_of(rules::Status::dsq);
  }
  return std::ranges::equal(
      race.results(), rules::classify(simulated, drives, replay.settings.time_trial()),
      [](const v1::RacerResult& stored, const rules::ClassifiedResult& driven) {
        return is_result(stored, driven.result) &&
               std::ranges::equal(stored.lap_ms(), driven.lap_ms);
      });
}

bool has_lap(const replay::Replay& replay, const replay::Verdict& verdict,
             const v1::RaceRecord& race, const v1::RankedLap& lap) {
  const auto seat =
      std::ranges::find(race.player_ids(), lap.player_id()) - race.player_ids().begin();
  if (seat >= std::ssize(verdict.standings)) {
    return false;
  }
  const int time_ms = verdict.standings[seat].ranked_lap_ms;
  const int score = replay.settings.goal == track::Goal::score
                        ? std::ranges::find(*replay.results, seat, &rules::Result::racer)->score
                        : 0;
  return time_ms > 0 && score == lap.score() &&
         sort_key(time_ms, score) == sort_key(lap.time_ms(), lap.score()) &&
         verdict.standings[seat].ranked_lap_used_aids == lap.assists() &&
         replay.settings.cars[replay.settings.entrants[seat].car].name == lap.car();
}

}  // namespace

replay::Verdict check_replay(const v1::ReplayCheck& check) {
  using replay::Outcome;
  const v1::FinishedRace& finished = check.finished();
  replay::Replay replay;
  try {
    replay = replay::read_replay(replay::with_track(finished.recording(), check.track_package()),
                                 "The replay");
  } catch (const Error& error) {
    return {Outcome::mismatch, error.what()};
  }
  replay::Verdict verdict = replay::verify(replay);
  if (verdict.outcome != Outcome::verified) {
    return verdict;
  }
  if (!has_results(replay, finished.race())) {
    return {Outcome::mismatch, "The stored results are not those of the replay."};
  }
  for (const v1::RankedLap& lap : finished.laps()) {
    if (!has_lap(replay, verdict, finished.race(), lap)) {
      return {Outcome::mismatch, "A lap on the boards is not in the replay."};
    }
  }
  if (!std::ranges::all_of(replay.settings.cars, is_as_shipped)) {
    return {Outcome::cannot_check, "The race had a car that differs from this server's."};
  }
  return verdict;
}

}  // namespace hairpin::leaderboard
