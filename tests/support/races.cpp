#include "tests/support/races.hpp"

#include "core/bodies/car/dynamics.hpp"
#include "core/physics/placement.hpp"

namespace hairpin::test {

race::Settings settings_on(const track::Track& track, int players, int fillers, int laps,
                           const std::string& car) {
  race::Settings settings = race::settings_for(track, "test", laps);
  settings.cars = {catalogue::load_car(car)};
  for (int player = 1; player <= players; ++player) {
    settings.enter({fmt::format("Player {}", player)});
  }
  ai::fill_grid(settings, players + fillers);
  return settings;
}

GreenRace::GreenRace(const TrackPointer& track, int players, int laps, const std::string& car)
    : GreenRace(track, settings_on(*track, players, 0, laps, car)) {}

GreenRace::GreenRace(const TrackPointer& track, const race::Settings& settings)
    : Race(track, settings) {
  hold({}, race::countdown_ticks);
}

std::vector<race::RaceEvent> GreenRace::hold(physics::PackedControls controls, int ticks) {
  const std::vector<race::Input> inputs(racer_count(), {controls});
  std::vector<race::RaceEvent> all;
  for (int tick = 0; tick < ticks; ++tick) {
    const auto events = step(inputs);
    all.insert(all.end(), events.begin(), events.end());
  }
  return all;
}

void GreenRace::put(int racer, float distance, float offset, float speed) {
  const car::Settings& settings = car_settings(racer);
  car::State state = car::at_rest(
      settings, physics::standing_pose(settings, track().road.section(distance), offset));
  state.velocity = state.pose.forward() * speed;
  state.wheel_spin.fill(speed / settings.wheel_radius);
  while (state.gear < settings.gearbox.top_gear() &&
         state.wheel_spin[0] * settings.gearbox.ratio(state.gear) * 30 / pi >
             0.9F * settings.engine.limit_rpm) {
    ++state.gear;
  }
  set_state(racer, state);
}

void GreenRace::start_at(int racer, float distance, float offset, float speed) {
  put(racer, distance, offset, speed);
  race::Standing moved = standing(racer);
  course().put_at(moved.progress, distance - course().event.start);
  while (course().gate_distance(moved.progress.gates_passed) <= moved.progress.travelled) {
    ++moved.progress.gates_passed;
  }
  moved.laps = static_cast<std::uint16_t>(course().laps_done(moved.progress));
  set_standing(racer, moved);
}

void aim_car(race::Race& race, int racer, float angle) {
  physics::BodyState car = race.state(racer);
  const Quat turn = glm::angleAxis(angle, z_axis);
  car.pose.rotation = turn * car.pose.rotation;
  car.velocity = turn * car.velocity;
  race.set_motion(racer, car);
}

car::Controls pedals(float throttle, float brake, float steer) {
  car::Controls controls = car::Controls::assisted();
  controls.set_throttle(throttle);
  controls.set_brake(brake);
  controls.set_steer(steer);
  return controls;
}

car::Controls reset_button() {
  car::Controls controls;
  controls.set(car::Button::reset, true);
  return controls;
}

bool drive_until(race::Race& race, ai::Field& field, const std::function<bool()>& done) {
  for (std::vector<race::Input> inputs(race.racer_count(), {{}, true}); !race.over();
       race.step(inputs)) {
    if (done()) {
      return true;
    }
    field.drive_fillers(race, inputs);
    // Against the clock the AI stands in for nobody, so it drives as the players themselves.
    for (int racer = 0; race.against_the_clock() && racer < race.racer_count(); ++racer) {
      if (!race.settings().entrants[racer].ai) {
        inputs[racer] = {field.drive(race, racer)};
      }
    }
  }
  return false;
}

void let_ai_drive(race::Race& race, int most_ticks) {
  ai::Field field(race);
  drive_until(race, field, [&] { return most_ticks-- == 0; });
}

}  // namespace hairpin::test
