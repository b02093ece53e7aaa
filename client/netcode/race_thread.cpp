#include "client/netcode/race_thread.hpp"

namespace hairpin::netcode {

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

RaceThread::RaceThread(RaceSource& source, Pilot pilot, std::function<void()> after_ticks)
    : after_ticks_(std::move(after_ticks)), followed_(source.seat()) {
  publish(source, 0);
  earlier_ = latest_;
  thread_ = std::jthread([this, &source, pilot = std::move(pilot)](const std::stop_token& stop) {
    try {
      run(source, pilot, stop);
    } catch (...) {
      const std::lock_guard lock(mutex_);
      failure_ = std::current_exception();
    }
  });
}

void RaceThread::run(RaceSource& source, const Pilot& pilot, const std::stop_token& stop) {
  double due = steady_seconds();
  while (!stop.stop_requested()) {
    double next = steady_seconds() + physics::tick_seconds;
    if (!paused_) {
      source.follow(followed_);
      next = source.update(steady_seconds(), pilot);
      // Stamped with when the tick was due, so that this thread's lateness does not shake the
      // picture.
      publish(source, due);
      if (after_ticks_) {
        after_ticks_();
      }
    }
    due = next;
    std::this_thread::sleep_for(
        std::chrono::duration<double>(std::min(next - steady_seconds(), 0.05)));
  }
}

void RaceThread::publish(const RaceSource& source, double now) {
  const race::Race& race = source.race();
  RaceView view = view_of(race);
  view.phase = source.phase();
  view.seat = source.seat();
  view.out_of_touch = source.out_of_touch();
  view.resumes_in = source.resumes_in();
  view.round_trip = source.round_trip();
  view.last_tick = source.last_tick();
  if (const int seats = race.settings().seats_taken();
      std::exchange(seats_taken_, seats) != seats) {
    entrants_ = std::make_shared<const std::vector<race::Entrant>>(race.settings().entrants);
  }
  view.entrants = entrants_;
  const auto events = source.events().last(std::min<std::size_t>(source.events().size(), 32));
  view.events.assign(events.begin(), events.end());
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    view.racers[racer].driver = source.driver(racer);
    view.racers[racer].body->state().pose = source.shown_pose(racer);
  }
  const std::lock_guard lock(mutex_);
  for (std::size_t racer = 0; racer < latest_.racers.size(); ++racer) {
    float& hit = view.racers[racer].body->readings().impact_speed;
    hit = std::max(hit, latest_.racers[racer].readings().impact_speed);
  }
  if (view.seconds != latest_.seconds) {
    earlier_ = std::move(latest_);
    published_at_ = now;
  }
  latest_ = std::move(view);
}

RaceView RaceThread::view() {
  const std::lock_guard lock(mutex_);
  if (failure_) {
    std::rethrow_exception(failure_);
  }
  const double share = (steady_seconds() - published_at_) / physics::tick_seconds;
  RaceView view = between(earlier_, latest_, static_cast<float>(std::clamp(share, 0.0, 1.0)));
  for (RacerView& racer : latest_.racers) {
    racer.body->readings().impact_speed = 0;
  }
  return view;
}

}  // namespace hairpin::netcode
