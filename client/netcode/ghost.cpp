#include "client/netcode/ghost.hpp"

#include "core/replay/laps.hpp"

namespace hairpin::netcode {
namespace {

struct ReplayedLap {
  double began = 0;  ///< s since the green light
  int time_ms = 0;
  std::vector<double> gates = {};  ///< When it passed each, in s since the green light.
};

std::vector<ReplayedLap> unbroken_laps(const ReplayPlayer& player, int racer) {
  std::vector<ReplayedLap> laps;
  ReplayedLap lap;
  bool broken = false;
  for (const race::RaceEvent& event : player.events()) {
    if (event.racer != racer) {
      continue;
    }
    broken = broken || replay::breaks_lap(event.kind);
    if (event.kind == race::EventKind::lap_start) {
      lap = {event.value / 1000.0};
      broken = false;
    } else if (event.kind == race::EventKind::gate) {
      lap.gates.push_back(player.seconds_at(event.tick));
    } else if (event.kind == race::EventKind::lap) {
      lap.time_ms = event.value;
      if (!std::exchange(broken, false) && lap.time_ms > 0) {
        laps.push_back(lap);
      }
      lap = {lap.began + event.value / 1000.0};
    }
  }
  return laps;
}

RecordedLap recorded_from(ReplayPlayer& player, int racer, const ReplayedLap& lap) {
  constexpr double run_on = 3;  // s past its line, so that it does not vanish in plain sight
  const track::Track& track = *player.venue().track;
  const race::Course course{track.road, track.event(player.settings().event)};
  const double seconds = std::min({lap.time_ms / 1000.0, player.last_seconds() - lap.began,
                                   double{race::longest_session_seconds}});
  RecordedLap recorded{lap.time_ms, {}};
  for (double into = 0; recorded.marks.empty() || into < seconds + run_on;
       into += RecordedLap::mark_interval) {
    const auto passed = std::ranges::upper_bound(lap.gates, lap.began + into) - lap.gates.begin();
    recorded.mark(course, *player.racer_at(lap.began + into, racer).body, static_cast<int>(passed),
                  into);
  }
  return recorded;
}

}  // namespace

Ghost::Ghost(const std::shared_ptr<ReplayPlayer>& player, int racer, double seconds)
    : venue_(player->venue()),
      driver_(player->settings().entrants.at(racer)),
      car_(player->settings().cars[driver_.car]) {
  const std::vector<ReplayedLap> laps = unbroken_laps(*player, racer);
  const auto nearest = std::ranges::min_element(
      laps, {}, [&](const ReplayedLap& lap) { return std::abs(lap.time_ms / 1000.0 - seconds); });
  if (nearest == laps.end()) {
    throw Error("{} did not drive a whole, unbroken lap in that race.", driver_.name);
  }
  lap_ = std::make_shared<const RecordedLap>(recorded_from(*player, racer, *nearest));
  const race::Forecast forecast = race::forecast_for(player->settings(), *venue_.track);
  conditions_ = race::conditions_between(forecast.wetness_at(nearest->began),
                                         forecast.wetness_at(nearest->began + lap_seconds()));
}

race::Settings with_ghost(race::Settings settings, race::Entrant driver,
                          catalogue::CarPointer car) {
  driver.id = 0;
  driver.car = static_cast<std::uint8_t>(settings.cars.size());
  settings.enter(std::move(driver));
  settings.cars.push_back(std::move(car));
  return settings;
}

RaceView with_ghost(RaceView view, const RecordedLap* lap, const catalogue::Car& car,
                    const track::Track& track) {
  const race::Standing& own = view.own().standing;
  RacerView ghost{*car.body};
  ghost.faint = ghost.status.absent = true;
  if (lap != nullptr && own.timing && !own.out()) {
    ghost = lap->ghost_at(view.seconds - own.lap_start_ms / 1000.0, *car.body, track);
  }
  view.racers.push_back(std::move(ghost));
  return view;
}

}  // namespace hairpin::netcode
