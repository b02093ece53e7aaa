#include "client/netcode/practice_race.hpp"

namespace hairpin::netcode {

PracticeRace::PracticeRace(std::shared_ptr<const track::Track> track, race::Settings settings,
                           ai::Guides guides)
    : race_(std::move(track), std::move(settings)),
      field_(race_, std::move(guides)),
      recorder_(race_),
      inputs_(race_.racer_count()) {
  for (int racer = 0; racer < race_.racer_count(); ++racer) {
    if (!race_.settings().entrants[racer].ai) {
      seats_.push_back(racer);
    }
  }
  if (seats_.empty()) {
    throw Error("An offline race needs a player.");
  }
}

double PracticeRace::update(double now, const Pilot& pilot) {
  constexpr double longest_catch_up = 0.25;  // s. A longer gap was a pause.
  if (is_skipped_ && !race_.over()) {
    // A few seconds at a time, so that the clock is seen to run and the player can still leave.
    for (int tick = 0; tick < 5 * physics::ticks_per_second; ++tick) {
      step(pilot);
    }
    return now;
  }
  if (now - next_tick_at_ > longest_catch_up) {
    next_tick_at_ = now;
  }
  for (; now >= next_tick_at_; next_tick_at_ += physics::tick_seconds) {
    step(pilot);
  }
  // Nobody else is waiting, so once the players are done the rest of the race is run at once.
  while (players_are_done() && !race_.over()) {
    step(pilot);
  }
  return next_tick_at_;
}

bool PracticeRace::players_are_done() const {
  constexpr double seconds_to_enjoy = 3;
  return std::ranges::all_of(seats_, [&](int seat) {
    const race::Standing& own = race_.standing(seat);
    return own.finished() &&
           race_.seconds() > (own.finish_ms - own.penalty_ms) / 1000.0 + seconds_to_enjoy;
  });
}

void PracticeRace::step(const Pilot& pilot) {
  field_.drive_fillers(race_, inputs_);
  for (const int seat : seats_) {
    inputs_[seat] = is_skipped_ ? race::Input{{}, true} : race::Input{pilot(race_, seat)};
  }
  for (const race::RaceEvent& event : recorder_.step(race_, inputs_)) {
    if (std::ranges::any_of(seats_, [&](int seat) { return race_.mode().concerns(event, seat); })) {
      events_.push_back(event);
    }
  }
}

}  // namespace hairpin::netcode
