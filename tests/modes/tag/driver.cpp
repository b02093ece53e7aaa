// Tag's AI chases the nearest rival while it is "it", and otherwise drives in slow circles.

#include "core/ai/drivers.hpp"
#include "core/bodies/car/controls.hpp"
#include "tests/modes/tag/mode.hpp"
#include "tests/modes/tag/rivals.hpp"
#include "tests/modes/tag/state.hpp"

namespace hairpin::tag {
namespace {

constexpr float chasing_speed = 4;   // m/s
constexpr float circling_speed = 1;  // m/s

class TagDrivers : public ai::Drivers {
 public:
  physics::PackedControls drive(const race::Race& race, int racer,
                                const ai::Guide& /*guide*/) override {
    const physics::BodyState& own = race.state(racer);
    const std::optional<int> rival = nearest_rival(race, racer);
    car::Controls controls = car::Controls::assisted();
    if (race.scene().mode<State>().it == racer && rival) {
      const Vec2 way = race.state(*rival).pose.position - own.pose.position;
      controls.set_steer(2 * angle_between(Vec2(own.pose.forward()), way));
      controls.set_throttle(chasing_speed - own.speed());
    } else {
      controls.set_steer(1);
      controls.set_throttle(circling_speed - own.speed());
    }
    return controls;
  }
};

}  // namespace

std::unique_ptr<ai::Drivers> make_drivers(const race::Race& /*race*/) {
  return std::make_unique<TagDrivers>();
}

}  // namespace hairpin::tag
