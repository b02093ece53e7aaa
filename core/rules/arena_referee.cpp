// The arena: coins and power-ups, against the clock.

#include "core/maths/random.hpp"
#include "core/rules/country_referee.hpp"

namespace hairpin::rules {
namespace {

constexpr int power_up_rest_ticks = 25 * sim::ticks_per_second;

/// The more that a coin is worth, the longer it is away.
int ticks_away(const track::Pickup& pickup) {
  return pickup.points == 0 ? power_up_rest_ticks
                            : (8 + std::min(pickup.points / 12, 20)) * sim::ticks_per_second;
}

float distance_from_move(Vec3 point, Vec3 from, Vec3 to) {
  const Vec3 move = to - from;
  const float share =
      std::clamp(glm::dot(point - from, move) / (glm::dot(move, move) + 1e-9F), 0.0F, 1.0F);
  return glm::distance(point, from + move * share);
}

class ArenaReferee : public CountryReferee {
 public:
  using CountryReferee::CountryReferee;

  /// A round with upgrades in it is no match for one without, so it does not rank.
  sim::CarState line_up(int racer, const sim::CarSettings& body) override {
    standing_of(racer).lap_is_clean = settings().entrants[racer].upgrades == Upgrades();
    return CountryReferee::line_up(racer, body);
  }

  sim::Modifiers modifiers_for(int racer) const override {
    sim::Modifiers modifiers = CountryReferee::modifiers_for(racer);
    modifiers.self_righting = true;
    const Upgrades& upgrades = settings().entrants[racer].upgrades;
    modifiers.thrust += 0.45F * static_cast<float>(upgrades.motor);
    modifiers.grip *= 1 + 0.06F * static_cast<float>(upgrades.tyres);
    const auto is_under = [&](Power power) {
      return race().status(racer).is_under(power, race().tick());
    };
    if (is_under(Power::nitro)) {
      modifiers.thrust += 6.5F;
      modifiers.drag += 0.3F;
    }
    modifiers.drag += is_under(Power::slow) ? 2.2F : 0;
    modifiers.steering *= is_under(Power::reverse_steering) ? -1.0F : 1.0F;
    modifiers.grip *= is_under(Power::low_friction) ? 0.3F : 1;
    return modifiers;
  }

 private:
  /// The seed deals the spawn points, so that no seat always has the best.
  const track::GridSlot& slot_of(int racer) const override {
    const int slots = static_cast<int>(event().grid.size());
    const int used = std::min((static_cast<int>(settings().entrants.size()) + 3) / 4 * 4, slots);
    return event().grid[(racer + Random(settings().seed).below(used)) % used];
  }

  void judge_together(std::span<const Input> inputs, std::span<const Vec3> from) override {
    for (int pickup = 0; pickup < std::ssize(scene().pickups); ++pickup) {
      if (race().tick() >= scene().pickups[pickup].back_at) {
        if (const auto taker = taker_of(race().track().furniture.pickups[pickup], from)) {
          give(pickup, *taker, inputs[*taker].by_ai);
        }
      }
    }
    CountryReferee::judge_together(inputs, from);
  }

  /// Of those who reached it in this tick, the one who came nearest.
  std::optional<int> taker_of(const track::Pickup& pickup, std::span<const Vec3> from) const {
    constexpr float furthest = 3;  // m
    std::optional<int> taker;
    float nearest = furthest;
    for (int racer = 0; racer < std::ssize(from); ++racer) {
      const Vec3 apart = from[racer] - pickup.position;
      if (glm::dot(apart, apart) > square(furthest) || race().status(racer).wrecked_at > 0 ||
          race().standing(racer).out()) {
        continue;
      }
      const float distance = distance_from_move(pickup.position + 0.2F * z_axis, from[racer],
                                                car(racer).pose.position);
      if (distance <
          std::min(nearest,
                   pickup_reach +
                       0.12F * static_cast<float>(settings().entrants[racer].upgrades.magnet))) {
        nearest = distance;
        taker = racer;
      }
    }
    return taker;
  }

  void give(int number, int racer, bool by_ai) {
    const track::Pickup& pickup = race().track().furniture.pickups[number];
    PickupState& state = scene().pickups[number];
    state.back_at = race().tick() + ticks_away(pickup);
    if (pickup.points == 0) {
      unleash(std::exchange(state.power, power_at(settings().seed, number, state.back_at)), racer);
      return;
    }
    RacerStatus& status = scene().racers[racer];
    const int points =
        pickup.points * (status.is_under(Power::double_points, race().tick()) ? 2 : 1);
    status.score += points;
    status.coins += by_ai ? 0 : points;
    note(EventKind::coin, racer, points);
  }

  void unleash(Power power, int taker) {
    note(EventKind::power, taker, static_cast<int>(power));
    for (int racer = 0; racer < race().racer_count(); ++racer) {
      if ((racer == taker) != traits(power).for_taker) {
        continue;
      }
      scene().racers[racer].under_until.at(static_cast<std::size_t>(power)) =
          race().tick() + traits(power).seconds * sim::ticks_per_second;
      if (power == Power::punch) {
        punch(racer, car(taker).pose.position);
      }
    }
  }

  /// Up and away, with a flat spin, so that it comes down on its wheels.
  void punch(int racer, Vec3 from) {
    sim::CarState state = car(racer);
    const Vec2 away = glm::normalize(Vec2(state.pose.position - from) + 1e-3F);
    state.velocity = Vec3(0.3F * Vec2(state.velocity) + 2.0F * away, 3.4F);
    state.angular_velocity = (racer % 2 == 0 ? 6.0F : -6.0F) * z_axis;
    set_car(racer, state);
  }
};

}  // namespace

std::unique_ptr<Referee> arena_referee(Race& race) {
  return std::make_unique<ArenaReferee>(race);
}

}  // namespace hairpin::rules
