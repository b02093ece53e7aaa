#include "core/modes/country/referee.hpp"

#include "core/bodies/snowboard/snowboard.hpp"
#include "core/modes/slope/mode.hpp"

namespace hairpin::slope {
namespace {

constexpr int missed_gate_ms = 3000;
constexpr int least_trick_ticks = 36;  // A trick needs this long in the air.
constexpr int points_a_second = 120;
constexpr int points_a_half_turn = 75;  // The first. Each is worth that much more than the last.

class SlopeReferee : public country::Referee {
 public:
  using Referee::Referee;

 private:
  physics::PackedControls govern(int racer, physics::PackedControls asked) const override {
    snowboard::Controls stopping;
    stopping.brake.set(1);
    const race::Standing& standing = race().standing(racer);
    const bool rides =
        standing.timing || physics::unpack<snowboard::Controls>(asked).tuck.get() > 0;
    return race().started() && !standing.slowing_down() && rides ? asked : stopping;
  }

  bool is_level_enough(Vec3 /*normal*/) const override { return true; }

  /// No brake holds on every slope, so the starting gate holds the rider.
  void judge_start(int racer) override { put(racer, line_up(racer)); }

  void judge(int racer, const race::Input& input, Vec3 from) override {
    const auto& landing = race().body<snowboard::Snowboard>(racer).readings().landing;
    if (landing && landing->fell) {
      note(fall_event, racer);
    } else if (landing && (landing->air_ticks >= least_trick_ticks || landing->half_turns > 0)) {
      const int turns = std::min(landing->half_turns, trick_turns_kept - 1);
      const int points = points_a_second * landing->air_ticks / physics::ticks_per_second / 5 * 5 +
                         points_a_half_turn * turns * (turns + 1) / 2;
      scene().racers[racer].score += points;
      note(trick_event, racer, points * trick_turns_kept + turns);
    }
    Referee::judge(racer, input, from);
  }

  /// A gate is judged as the rider crosses its line, between its posts or not.
  void judge_checkpoint(int racer, const track::Checkpoint& next, Vec2 from, Vec2 to) override {
    constexpr float half_a_rider = 0.3F;  // m
    const float before = glm::dot(from - Vec2(next.position), next.forward);
    const float after = glm::dot(to - Vec2(next.position), next.forward);
    if (after >= 0) {
      const float share = before < 0 ? before / (before - after) : 0;
      const float aside =
          std::abs(cross(next.forward, glm::mix(from, to, share) - Vec2(next.position)));
      const bool missed = aside > next.radius + half_a_rider && event().goal == track::Goal::time;
      pass_checkpoint(racer, share, missed ? missed_gate_ms : 0);
    }
  }
};

}  // namespace

std::unique_ptr<race::Referee> make_referee(race::Race& race) {
  return std::make_unique<SlopeReferee>(race);
}

}  // namespace hairpin::slope
