#include "core/modes/country/referee.hpp"

#include "core/maths/random.hpp"
#include "core/modes/arena/mode.hpp"
#include "core/modes/arena/state.hpp"

namespace hairpin::arena {
namespace {

constexpr int power_up_rest_ticks = 25 * physics::ticks_per_second;

/// The more that a coin is worth, the longer it is away.
int ticks_away(const track::Pickup& pickup) {
  return pickup.points == 0 ? power_up_rest_ticks
                            : (8 + std::min(pickup.points / 12, 20)) * physics::ticks_per_second;
}

/// The power that a power-up's place holds from `tick` on.
Power power_at(std::uint32_t seed, int pickup, int tick) {
  int all_odds = 0;
  for (const PowerTraits& power : powers) {
    all_odds += power.odds;
  }
  int draw = Random(std::uint64_t{seed} << 32U | static_cast<std::uint32_t>(tick * 128 + pickup))
                 .below(all_odds);
  std::size_t power = 0;
  while ((draw -= powers.at(power).odds) >= 0) {
    ++power;
  }
  return static_cast<Power>(power);
}

float distance_from_move(Vec3 point, Vec3 from, Vec3 to) {
  const Vec3 move = to - from;
  const float share =
      std::clamp(glm::dot(point - from, move) / (glm::dot(move, move) + 1e-9F), 0.0F, 1.0F);
  return glm::distance(point, from + move * share);
}

class ArenaReferee : public country::Referee {
 public:
  using Referee::Referee;

  physics::Modifiers modifiers_for(int racer) const override {
    physics::Modifiers modifiers = Referee::modifiers_for(racer);
    modifiers.self_righting = true;
    const race::Upgrades& upgrades = settings().entrants[racer].upgrades;
    modifiers.thrust += 0.45F * static_cast<float>(upgrades.motor);
    modifiers.grip *= 1 + 0.06F * static_cast<float>(upgrades.tyres);
    const auto is_under = [&](Power power) {
      return race().scene().mode<State>().is_under(racer, power, race().tick());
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
  State& arena() { return scene().mode<State>(); }

  /// A round with upgrades in it is no match for one without, so it does not rank.
  Pose line_up(int racer) override {
    standing_of(racer).lap_is_clean = settings().entrants[racer].upgrades == race::Upgrades();
    return Referee::line_up(racer);
  }

  /// The seed deals the spawn points, so that no seat always has the best.
  const track::GridSlot& start_of(int racer) const override {
    const int slots = static_cast<int>(event().grid.size());
    const int used = std::min((static_cast<int>(settings().entrants.size()) + 3) / 4 * 4, slots);
    return event().grid[(slot_of(racer) + Random(settings().seed).below(used)) % used];
  }

  void judge_together(std::span<const race::Input> inputs, std::span<const Vec3> from) override {
    for (int pickup = 0; pickup < std::ssize(arena().pickups); ++pickup) {
      if (race().tick() >= arena().pickups[pickup].back_at) {
        if (const auto taker = taker_of(race().track().objects.pickups[pickup], from)) {
          give(pickup, *taker, inputs[*taker].by_ai);
        }
      }
    }
    Referee::judge_together(inputs, from);
  }

  /// The racer who came nearest to a pickup, of those who reached it in this tick.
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
                                                state(racer).pose.position);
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
    const track::Pickup& pickup = race().track().objects.pickups[number];
    PickupState& place = arena().pickups[number];
    place.back_at = race().tick() + ticks_away(pickup);
    if (pickup.points == 0) {
      unleash(std::exchange(place.power, power_at(settings().seed, number, place.back_at)), racer);
      return;
    }
    race::RacerStatus& status = scene().racers[racer];
    const int points =
        pickup.points * (arena().is_under(racer, Power::double_points, race().tick()) ? 2 : 1);
    status.score += points;
    status.coins += by_ai ? 0 : points;
    note(coin_event, racer, points);
  }

  void unleash(Power power, int taker) {
    note(power_event, taker, static_cast<int>(power));
    for (int racer = 0; racer < race().racer_count(); ++racer) {
      if ((racer == taker) != traits(power).for_taker) {
        continue;
      }
      arena().under_until.at(racer).at(static_cast<std::size_t>(power)) =
          race().tick() + traits(power).seconds * physics::ticks_per_second;
      if (power == Power::punch) {
        punch(racer, state(taker).pose.position);
      }
    }
  }

  /// Throws a car up and away, with a flat spin, so that it comes down on its wheels.
  void punch(int racer, Vec3 from) {
    physics::BodyState hit = state(racer);
    const Vec2 away = glm::normalize(Vec2(hit.pose.position - from) + 1e-3F);
    hit.velocity = Vec3(0.3F * Vec2(hit.velocity) + 2.0F * away, 3.4F);
    hit.angular_velocity = (racer % 2 == 0 ? 6.0F : -6.0F) * z_axis;
    set_motion(racer, hit);
  }
};

}  // namespace

std::unique_ptr<race::ModeState> make_state(const track::Track& track,
                                            const race::Settings& settings) {
  State first;
  for (int pickup = 0; pickup < std::ssize(track.objects.pickups); ++pickup) {
    first.pickups.push_back({0, power_at(settings.seed, pickup, 0)});
  }
  return std::make_unique<race::ModeStateOf<State>>(std::move(first));
}

std::unique_ptr<race::Referee> make_referee(race::Race& race) {
  return std::make_unique<ArenaReferee>(race);
}

}  // namespace hairpin::arena
