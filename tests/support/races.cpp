#include "tests/support/races.hpp"

#include "core/sim/car_dynamics.hpp"

namespace hairpin::test {

rules::RaceSettings settings_on(const track::Track& track, int players, int fillers, int laps,
                                const std::string& car) {
  rules::RaceSettings settings = rules::settings_for(track, "test", laps);
  settings.cars = {sim::read_car_file(car)};
  for (int player = 1; player <= players; ++player) {
    settings.entrants.push_back({fmt::format("Player {}", player)});
  }
  ai::fill_grid(settings, players + fillers);
  return settings;
}

GreenRace::GreenRace(const TrackPointer& track, int players, int laps, const std::string& car)
    : GreenRace(track, settings_on(*track, players, 0, laps, car)) {}

GreenRace::GreenRace(const TrackPointer& track, const rules::RaceSettings& settings)
    : Race(track, settings) {
  hold({}, rules::countdown_ticks);
}

std::vector<rules::RaceEvent> GreenRace::hold(sim::Controls controls, int ticks) {
  const std::vector<rules::Input> inputs(racer_count(), {controls});
  std::vector<rules::RaceEvent> all;
  for (int tick = 0; tick < ticks; ++tick) {
    const auto events = step(inputs);
    all.insert(all.end(), events.begin(), events.end());
  }
  return all;
}

void GreenRace::put(int racer, float distance, float offset, float speed) {
  const sim::CarSettings& settings = car_settings(racer);
  sim::CarState state = sim::car_at_rest(settings, track().road.section(distance), offset);
  state.velocity = state.pose.forward() * speed;
  state.wheel_spin.fill(speed / settings.wheel_radius);
  while (state.gear < settings.gearbox.top_gear() &&
         state.wheel_spin[0] * settings.gearbox.ratio(state.gear) * 30 / pi >
             0.9F * settings.engine.limit_rpm) {
    ++state.gear;
  }
  set_car(racer, state);
}

void GreenRace::start_at(int racer, float distance, float offset, float speed) {
  put(racer, distance, offset, speed);
  rules::Standing moved = standing(racer);
  course().put_at(moved.progress, distance - course().event.start);
  while (course().gate_distance(moved.progress.gates_passed) <= moved.progress.travelled) {
    ++moved.progress.gates_passed;
  }
  set_standing(racer, moved);
}

void aim_car(rules::Race& race, int racer, float angle) {
  sim::CarState car = race.car(racer);
  const Quat turn = glm::angleAxis(angle, z_axis);
  car.pose.rotation = turn * car.pose.rotation;
  car.velocity = turn * car.velocity;
  race.set_car(racer, car);
}

sim::Controls pedals(float throttle, float brake, float steer) {
  sim::Controls controls = sim::Controls::assisted();
  controls.set_throttle(throttle);
  controls.set_brake(brake);
  controls.set_steer(steer);
  return controls;
}

sim::Controls reset_button() {
  sim::Controls controls;
  controls.set(sim::Button::reset, true);
  return controls;
}

bool drive_until(rules::Race& race, ai::Field& field, const std::function<bool()>& done) {
  for (std::vector<rules::Input> inputs(race.racer_count(), {{}, true}); !race.over();
       race.step(inputs)) {
    if (done()) {
      return true;
    }
    field.drive_fillers(race, inputs);
  }
  return false;
}

void let_ai_drive(rules::Race& race, int most_ticks) {
  ai::Field field(race);
  drive_until(race, field, [&] { return most_ticks-- == 0; });
}

}  // namespace hairpin::test
