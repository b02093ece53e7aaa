#include "tests/support/scenarios.hpp"

namespace hairpin::test {
namespace {

/// A player who is slow, and takes no notice of anyone.
car::Controls keep_to_line(const race::Race& race, int racer, const ai::RacingLine& line,
                           float speed) {
  const physics::BodyState& car = race.state(racer);
  const Vec3 target = line.at(race.readings(racer).place->distance + 8).position;
  return pedals(speed - car.speed(), 0,
                2 * angle_between(Vec2(car.pose.forward()), Vec2(target - car.pose.position)));
}

std::vector<race::Result> run_to_the_flag(race::Race& race, ai::Field& field) {
  drive_until(race, field, [] { return false; });
  std::vector<race::Result> results = race::results_of(race);
  std::ranges::sort(results, {}, &race::Result::racer);
  return results;
}

}  // namespace

Scenarios::Scenarios(TrackPointer track)
    : track_(std::move(track)), guides_(ai::make_guides(*track_, settings_on(*track_, 1))) {}

std::string Scenarios::pass(float distance, float heading, float speed) const {
  race::Settings settings = settings_on(*track_, 2, 0, 10);
  settings.entrants[0].skill = 1;
  GreenRace race(track_, settings);
  race.set_tick(race::countdown_ticks + 10 * physics::ticks_per_second);
  const ai::RacingLine& line = guides_[0]->line();
  race.start_at(0, distance - 450, line.offset_at(track_->road.wrap(distance - 450)));
  race.start_at(1, distance, line.offset_at(track_->road.wrap(distance)), speed);
  car::State parked = race.car(1);
  parked.pose.rotation = parked.pose.rotation * glm::angleAxis(heading, z_axis);
  race.set_state(1, parked);

  ai::Field field(race, guides_);
  const auto lead = [&] {
    return race.standing(0).progress.travelled - race.standing(1).progress.travelled;
  };
  float nearest_to_line = 99;
  for (int tick = 0; lead() < 300; ++tick) {
    race.step(std::vector<race::Input>{
        {field.drive(race, 0)},
        {speed == 0 ? car::Controls() : keep_to_line(race, 1, line, speed)}});
    if (race.standing(0).contacts + race.standing(0).resets > 0 ||
        tick > 100 * physics::ticks_per_second) {
      return fmt::format("{} contacts and {} resets, {:.0f} m ahead", race.standing(0).contacts,
                         race.standing(0).resets, lead());
    }
    if (const track::RoadPlace place = race.readings(0).place.value(); lead() > 200) {
      nearest_to_line =
          std::min(nearest_to_line, std::abs(place.offset - line.offset_at(place.distance)));
    }
  }
  return nearest_to_line < 0.3F ? "" : "never rejoined the line";
}

std::vector<std::string> Scenarios::pass_obstacles(int places) const {
  std::vector<std::string> faults;
  for (int place = 0; place < places; ++place) {
    const float distance =
        460 + track_->road.length() * static_cast<float>(place) / static_cast<float>(places);
    for (const auto& [name, heading, speed] :
         {std::tuple{"lengthways", 0.0F, 0.0F}, {"across", pi / 2, 0.0F}, {"slow", 0.0F, 11.0F}}) {
      if (const std::string fault = pass(distance, heading, speed); !fault.empty()) {
        faults.push_back(fmt::format("{} at {:.0f} m: {}", name, distance, fault));
      }
    }
  }
  return faults;
}

race::Settings Scenarios::pack(std::uint32_t seed, int cars) const {
  race::Settings settings = settings_on(*track_, 0, 0, 3);
  settings.seed = seed;
  ai::fill_grid(settings, cars);
  return settings;
}

std::vector<race::Result> Scenarios::fastest_from_last(std::uint32_t seed) const {
  race::Settings settings = pack(seed, 20);
  settings.entrants.back().skill = 1;
  race::Race race(track_, settings);
  ai::Field field(race, guides_);
  return run_to_the_flag(race, field);
}

std::vector<race::Result> Scenarios::pit_together(std::uint32_t seed, int cars, int every) const {
  race::Race race(track_, pack(seed, cars));
  ai::Field field(race, guides_);
  for (int racer = 0; racer < cars; racer += every) {
    field.call_in(racer);
  }
  return run_to_the_flag(race, field);
}

}  // namespace hairpin::test
