#include "services/leaderboard/medal_laps.hpp"

#include "core/ai/field.hpp"
#include "core/competition/medal.hpp"
#include "core/replay/container.hpp"
#include "core/replay/lap_cut.hpp"
#include "core/replay/names.hpp"
#include "core/replay/recorder.hpp"
#include "core/replay/verify.hpp"
#include "core/track/track_format.hpp"
#include "services/common/cars.hpp"
#include "services/leaderboard/timed_events.hpp"

namespace hairpin::leaderboard {
namespace {

/// The first four are the medals' own. The rest stand in for a drive that had no clean lap, or was
/// too close to another.
constexpr std::array medal_skills{1.0F, 0.8F, 0.5F, 0.1F, 0.95F, 0.65F, 0.3F, 0.0F,
                                  0.9F, 0.7F, 0.4F, 0.2F, 0.85F, 0.55F, 0.05F};

/// Two medals differ by at least this share of their time.
constexpr double least_medal_gap = 0.003;

race::Settings medal_settings(const v1::MedalOrder& order, const track::Track& track) {
  // On a circuit the second lap may begin faster than the run-up allows, as a player's would.
  constexpr int laps = 2;
  const race::Mode* mode = time_trial_mode(track.event(order.event()).mode);
  if (mode == nullptr) {
    throw Error("The event has no time trial.");
  }
  race::Settings settings =
      race::settings_for(track, order.track(), laps, order.event(), mode->name);
  settings.cars = {services::checked_car(order.car(), *mode)};
  settings.enter({.name = "AI", .ai = true, .colour = 0xFFFFFF});
  return settings;
}

/// Empty if the AI set no clean lap.
std::optional<v1::MedalLap> best_verified_lap(race::Race& race, const ai::Guides& guides,
                                              ByteView package) {
  ai::Field field(race, guides);
  replay::Recorder recorder(race);
  std::vector<race::Input> inputs(1);
  while (!race.over()) {
    field.drive_fillers(race, inputs);
    recorder.step(race, inputs);
  }
  if (race.standing(0).best_lap_ms == 0) {
    return std::nullopt;
  }
  const replay::Replay replay = replay::read_replay(
      replay::with_track(std::move(recorder).finish(race), package), "The AI's drive");
  const replay::Verdict verdict = replay::verify(replay);
  if (verdict.outcome != replay::Outcome::verified) {
    throw Error("The AI's drive did not verify. {}", verdict.reason);
  }
  const int time_ms = verdict.standings.at(0).best_lap_ms;
  const std::vector<replay::LapEnd>& laps = replay.index.laps.at(0);
  const auto index = std::ranges::find(laps, time_ms, &replay::LapEnd::time_ms) - laps.begin();
  std::optional<Bytes> ghost = replay::cut_lap(replay, 0, static_cast<int>(index) + 1);
  if (!ghost) {
    return std::nullopt;
  }
  v1::MedalLap lap;
  lap.set_time_ms(time_ms);
  lap.set_ghost(std::move(*ghost));
  return lap;
}

/// The slowest first. There may be fewer than four.
std::vector<v1::MedalLap> distinct_laps(const v1::MedalOrder& order) {
  const auto track = std::make_shared<const track::Track>(
      track::decode_track(track::unpack_track(order.package()), order.track()));
  race::Settings settings = medal_settings(order, *track);
  const ai::Guides guides = ai::make_guides(*track, settings);
  std::vector<v1::MedalLap> laps;
  for (const float skill : medal_skills) {
    settings.entrants.front().skill = skill;
    race::Race race(track, settings);
    std::optional<v1::MedalLap> lap = best_verified_lap(race, guides, order.package());
    const auto is_too_close = [&](const v1::MedalLap& other) {
      return std::abs(other.time_ms() - lap->time_ms()) < least_medal_gap * other.time_ms();
    };
    if (lap && std::ranges::none_of(laps, is_too_close)) {
      laps.push_back(std::move(*lap));
    }
    if (laps.size() == competition::all_medals.size()) {
      break;
    }
  }
  std::ranges::sort(laps, std::greater(), &v1::MedalLap::time_ms);
  return laps;
}

}  // namespace

v1::MedalLaps drive_medal_laps(const v1::MedalOrder& order) {
  v1::MedalLaps answer;
  try {
    std::vector<v1::MedalLap> laps = distinct_laps(order);
    if (laps.size() < competition::all_medals.size()) {
      throw Error("The AI set only {} clean times that differ.", laps.size());
    }
    for (const competition::Medal medal : competition::all_medals) {
      v1::MedalLap& lap = laps[answer.laps_size()];
      const replay::Names names{{0, fmt::format("{} medal", competition::medal_titles[medal])}};
      lap.set_ghost(replay::with_names(lap.ghost(), names));
      *answer.add_laps() = std::move(lap);
    }
  } catch (const Error& error) {
    answer.clear_laps();
    answer.set_failure(error.what());
  }
  return answer;
}

}  // namespace hairpin::leaderboard
