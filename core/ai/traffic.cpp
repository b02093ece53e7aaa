#include "core/ai/traffic.hpp"

namespace hairpin::ai {
namespace {

constexpr float rubber_band_slack = 30;    // m from the players within which skill is unchanged
constexpr float rubber_band_length = 250;  // m more at which it has changed most
constexpr float rubber_band_strength = 0.5F;

/// Where the players who are still racing are, on average; with none, where the whole field is.
float rubber_band_anchor(const race::Race& race) {
  std::array<float, 2> sums{};
  std::array<float, 2> counts{};
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    if (!race.standing(racer).out()) {
      const int group = race.settings().entrants[racer].ai ? 1 : 0;
      sums[group] += static_cast<float>(race.standing(racer).progress.travelled);
      ++counts[group];
    }
  }
  return counts[0] > 0 ? sums[0] / counts[0] : sums[1] / std::max(counts[1], 1.0F);
}

float rubber_banded(float skill, float lead) {
  const float stretch = approach(lead, 0, rubber_band_slack) / rubber_band_length;
  return std::clamp(skill - rubber_band_strength * std::clamp(stretch, -1.0F, 1.0F), 0.0F, 1.0F);
}

std::optional<float> time_to_merge(const track::Road& road, const Sighting& car, float road_edge) {
  const auto& lane = road.pit_lane();
  if (!lane || car.offset * lane->side < road_edge || car.speed < 5) {
    return std::nullopt;
  }
  const float into = road.into_pit_lane(car.distance);
  if (into < lane->wall_end() - track::PitLane::box_margin || into > lane->length()) {
    return std::nullopt;
  }
  return std::max(lane->wall_end() + 0.6F * lane->apron - into, 0.0F) / (car.speed + 5);
}

}  // namespace

void look_around(const race::Race& race, std::vector<Sighting>& sightings) {
  const track::Road& road = race.track().road;
  const bool rubber_banding = race.settings().options.rubber_banding;
  const float anchor = rubber_banding ? rubber_band_anchor(race) : 0;
  sightings.assign(race.racer_count(), {});
  for (int racer = 0; racer < race.racer_count(); ++racer) {
    const auto& place = race.readings(racer).place;
    if (!place) {
      continue;
    }
    const physics::BodyState& car = race.state(racer);
    const race::Entrant& entrant = race.settings().entrants[racer];
    const Vec2 half = Vec2(race.body(racer).settings().size) / 2.0F;
    const track::RoadSection section = road.section(*place);
    const Vec2 nose(car.pose.forward());
    const Vec2 turned =
        glm::abs(Vec2(glm::dot(nose, section.forward), cross(section.forward, nose)));
    Sighting& seen = sightings[racer];
    seen.position = car.pose.position;
    seen.road_forward = section.forward;
    seen.distance = place->distance;
    seen.offset = place->offset;
    seen.speed = glm::dot(Vec2(car.velocity), section.forward);
    seen.drift = cross(section.forward, Vec2(car.velocity));
    seen.half_length = glm::dot(turned, half);
    seen.half_width = turned.y * half.x + turned.x * half.y;
    seen.travelled = static_cast<float>(race.standing(racer).progress.travelled);
    seen.skill = rubber_banding && entrant.ai
                     ? rubber_banded(entrant.skill, seen.travelled - anchor)
                     : entrant.skill;
    seen.merging_in = time_to_merge(road, seen, section.side(place->offset).width);
    seen.flag = race.standing(racer).flag;
    seen.solid = !car.ghost;
    seen.is_ai = entrant.ai;
    seen.launching = race.seconds() < 5 && (entrant.ai || car.speed() > 0.3F);
    seen.in_pits = road.in_pits(*place);
  }
}

}  // namespace hairpin::ai
