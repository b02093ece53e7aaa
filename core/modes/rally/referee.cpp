#include "core/modes/country/referee.hpp"

#include "core/modes/rally/mode.hpp"

namespace hairpin::rally {
namespace {

class RallyReferee : public country::Referee {
 public:
  using Referee::Referee;

 private:
  /// A checkpoint counts as the car enters its circle, from any side and at any height.
  void judge_checkpoint(int racer, const track::Checkpoint& next, Vec2 from, Vec2 to) override {
    const float before = glm::distance(from, Vec2(next.position)) - next.radius;
    const float after = glm::distance(to, Vec2(next.position)) - next.radius;
    if (after <= 0 && race().status(racer).wrecked_at == 0) {
      pass_checkpoint(racer, before > 0 ? before / (before - after) : 0);
    }
  }
};

}  // namespace

std::unique_ptr<race::Referee> make_referee(race::Race& race) {
  return std::make_unique<RallyReferee>(race);
}

}  // namespace hairpin::rally
