#include "client/netcode/ghost.hpp"

#include "core/replay/laps.hpp"

namespace hairpin::netcode {

Ghost::Ghost(std::shared_ptr<ReplayPlayer> player, int racer, double seconds)
    : player_(std::move(player)), racer_(racer) {
  using race::EventKind;
  int lap = 0;
  double began = 0;
  bool broken = false;
  for (const race::RaceEvent& event : player_->events()) {
    if (event.racer != racer) {
      continue;
    }
    broken = broken || replay::breaks_lap(event.kind);
    if (event.kind != EventKind::lap) {
      continue;
    }
    const double time = event.value / 1000.0;
    if (!std::exchange(broken, false) &&
        (lap_seconds_ == 0 || std::abs(time - seconds) < std::abs(lap_seconds_ - seconds))) {
      std::tie(lap_, began_, lap_seconds_) = std::tuple(lap, began, time);
    }
    ++lap;
    began += time;
  }
  if (lap_seconds_ <= 0) {
    throw Error("{} did not drive a whole, unbroken lap in that race.", driver().name);
  }
}

race::Settings Ghost::joining(race::Settings settings) const {
  race::Entrant ghost = driver();
  ghost.id = 0;
  ghost.car = static_cast<std::uint8_t>(settings.cars.size());
  settings.enter(std::move(ghost));
  settings.cars.push_back(car());
  return settings;
}

RaceView Ghost::joining(RaceView view) const {
  constexpr double run_on = 3;  // s past its line, so that it does not stop in plain sight
  const double into = view.seconds - view.own().standing.lap_start_ms / 1000.0;
  RacerView& ghost = view.racers.emplace_back(
      player_->racer_at(began_ + std::clamp(into, 0.0, lap_seconds_ + run_on), racer_));
  ghost.faint = true;
  return view;
}

}  // namespace hairpin::netcode
