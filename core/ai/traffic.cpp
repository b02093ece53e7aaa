#include "core/ai/traffic.hpp"

namespace hairpin::ai {

void look_around(const rules::Race& race, std::vector<Sighting>& sightings) {
  sightings.assign(race.racer_count(), {});
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    const auto& place = race.readings(racer).place;
    if (!place) {
      continue;
    }
    const sim::CarState& car = race.car(racer);
    const rules::Entrant& entrant = race.settings().entrants[racer];
    const Vec2 half = Vec2(race.car_settings(racer).size) / 2.0F;
    const Vec2 along = race.track().road.section(*place).forward;
    const Vec2 nose(car.pose.forward());
    const Vec2 velocity(car.velocity);
    const Vec2 turned = glm::abs(Vec2(glm::dot(nose, along), cross(along, nose)));
    sightings[racer] = {!car.ghost,
                        car.pose.position,
                        place->distance,
                        place->offset,
                        glm::dot(velocity, along),
                        cross(along, velocity),
                        glm::dot(turned, half),
                        turned.y * half.x + turned.x * half.y,
                        entrant.ai ? std::optional(entrant.skill) : std::nullopt,
                        race.seconds() < 5 && (entrant.ai || car.speed() > 0.3F)};
  }
}

}  // namespace hairpin::ai
