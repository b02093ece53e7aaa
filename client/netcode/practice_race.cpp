#include "client/netcode/practice_race.hpp"

namespace hairpin::netcode {

PracticeRace::PracticeRace(std::shared_ptr<const track::Track> track, rules::RaceSettings settings,
                           ai::Guides guides)
    : race_(std::move(track), std::move(settings)),
      field_(race_, std::move(guides)),
      recorder_(race_),
      inputs_(race_.racer_count()) {}

double PracticeRace::update(double now, const Pilot& pilot) {
  constexpr double longest_catch_up = 0.25;  // s. A longer gap was a pause.
  if (now - next_tick_at_ > longest_catch_up) {
    next_tick_at_ = now;
  }
  for (; now >= next_tick_at_; next_tick_at_ += sim::tick_seconds) {
    step(pilot);
  }
  // Nobody else is waiting, so a few seconds after the player's flag the rest is run at once.
  constexpr double seconds_to_enjoy = 3;
  const rules::Standing& own = race_.standing(seat());
  while (own.finished() &&
         race_.seconds() > (own.finish_ms - own.penalty_ms) / 1000.0 + seconds_to_enjoy &&
         !race_.over()) {
    step(pilot);
  }
  return next_tick_at_;
}

void PracticeRace::step(const Pilot& pilot) {
  field_.drive_fillers(race_, inputs_);
  inputs_[seat()].controls = pilot(race_, seat());
  std::ranges::copy_if(
      recorder_.step(race_, inputs_), std::back_inserter(events_),
      [&](const rules::RaceEvent& event) { return wire::concerns(event, seat()); });
}

}  // namespace hairpin::netcode
