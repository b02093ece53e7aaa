// A rally: checkpoints in order, by any route.

#include "core/rules/country_referee.hpp"

namespace hairpin::rules {
namespace {

class RallyReferee : public CountryReferee {
 public:
  using CountryReferee::CountryReferee;

 private:
  /// It counts as the car enters its circle, from any side and at any height.
  void judge_checkpoint(int racer, const track::Checkpoint& next, Vec2 from, Vec2 to) override {
    const float before = glm::distance(from, Vec2(next.position)) - next.radius;
    const float after = glm::distance(to, Vec2(next.position)) - next.radius;
    if (after <= 0 && race().status(racer).wrecked_at == 0) {
      pass_checkpoint(racer, before > 0 ? before / (before - after) : 0);
    }
  }
};

}  // namespace

std::unique_ptr<Referee> rally_referee(Race& race) {
  return std::make_unique<RallyReferee>(race);
}

}  // namespace hairpin::rules
