#include "services/leaderboard/replay_check.hpp"

#include <nlohmann/json.hpp>

#include "core/replay/classified.hpp"
#include "services/common/race_records.hpp"
#include "services/leaderboard/laps.hpp"

namespace hairpin::leaderboard {
namespace {

bool is_result(const v1::RacerResult& stored, const race::Result& driven) {
  race::Result result = services::from_message(stored);
  result.name = driven.name;  // Players can change their names.
  // A stored result identifies its racer by the slot alone.
  result.racer = driven.racer;
  result.entrant = driven.entrant;
  return result == driven;
}

bool has_results(const replay::Replay& replay, const v1::RaceRecord& race) {
  const race::Settings& settings = replay.settings;
  const std::vector<race::Result>& simulated = replay.results.value();
  // Results that were stored before migration 0009 have no status, and were never classified.
  if (race.results().empty() || race.results(0).status().empty()) {
    return std::ranges::equal(race.results(), simulated, is_result);
  }
  // A replay does not say who left or was banned, so that is taken from the stored results.
  std::vector<competition::Drive> drives = replay::drives_of(replay);
  for (const v1::RacerResult& stored : race.results()) {
    if (stored.slot() < 0 || stored.slot() >= std::ssize(drives)) {
      return false;
    }
    competition::Drive& drive = drives[settings.racer_in(stored.slot())];
    drive.left = stored.left();
    drive.banned = stored.status() == name_of(race::Status::dsq);
  }
  return std::ranges::equal(
      race.results(), competition::classify(simulated, drives, settings.against_the_clock()),
      [](const v1::RacerResult& stored, const competition::ClassifiedResult& driven) {
        return is_result(stored, driven.result) &&
               std::ranges::equal(stored.lap_ms(), driven.lap_ms);
      });
}

bool has_lap(const replay::Replay& replay, const replay::Verdict& verdict,
             const v1::RaceRecord& race, const v1::RankedLap& lap) {
  const auto slot =
      std::ranges::find(race.player_ids(), lap.player_id()) - race.player_ids().begin();
  const auto conditions =
      std::ranges::find(race::conditions_names, lap.conditions()) - race::conditions_names.begin();
  if (slot >= std::ssize(verdict.standings) || conditions == std::ssize(race::conditions_names)) {
    return false;
  }
  const int racer = replay.settings.racer_in(static_cast<int>(slot));
  const race::RankedLap& driven = verdict.standings[racer].ranked_laps.at(conditions);
  const catalogue::Car& car = replay.settings.car_of(racer);
  const int score = replay.settings.goal == track::Goal::score
                        ? std::ranges::find(*replay.results, racer, &race::Result::racer)->score
                        : 0;
  return driven.time_ms > 0 && score == lap.score() &&
         sort_key(driven.time_ms, score) == sort_key(lap.time_ms(), lap.score()) &&
         driven.used_aids == lap.assists() && driven.towed == lap.towed() && car.id == lap.car() &&
         car.hash == lap.car_hash();
}

}  // namespace

replay::Verdict check_replay(const v1::FinishedRace& finished, const replay::FileSource& file) {
  using replay::Outcome;
  replay::Replay replay;
  replay::Verdict verdict;
  try {
    replay = replay::open_replay(file, "The replay");
    verdict = replay::verify(replay);
    if (verdict.outcome == Outcome::mismatch) {
      const race::Race can_start(std::make_shared<track::Track>(replay.track()), replay.settings);
    }
  } catch (const Error& error) {
    // A race that this build cannot even start may be from a later one, whose replicas can.
    return {Outcome::cannot_check, error.what()};
  }
  if (verdict.outcome != Outcome::verified) {
    return verdict;
  }
  if (!has_results(replay, finished.race())) {
    return {Outcome::mismatch, "The stored results are not those of the replay."};
  }
  for (const v1::RankedLap& lap : finished.laps()) {
    if (!has_lap(replay, verdict, finished.race(), lap)) {
      return {Outcome::mismatch, "A lap on the leaderboards is not in the replay."};
    }
  }
  return verdict;
}

}  // namespace hairpin::leaderboard
