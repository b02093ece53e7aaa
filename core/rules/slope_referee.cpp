// The slope: gates, which cannot be climbed back to, and tricks.

#include "core/rules/country_referee.hpp"

namespace hairpin::rules {
namespace {

constexpr int missed_gate_ms = 3000;
constexpr int least_trick_ticks = 36;  // In the air.
constexpr int points_a_second = 120;
constexpr int points_a_half_turn = 75;  // The first. Each is worth that much more than the last.

class SlopeReferee : public CountryReferee {
 public:
  using CountryReferee::CountryReferee;

 private:
  sim::Controls govern(int racer, sim::Controls controls) const override {
    if (!race().started() || race().standing(racer).out()) {
      controls = {};
      controls.set_brake(1);
    }
    return controls;
  }

  /// No brake holds on every slope, so the gate does.
  void judge_start(int racer) override {
    set_car(racer, line_up(racer, race().car_settings(racer)));
    scene().racers[racer].rider = {};
  }

  void judge(int racer, const Input& input, Vec3 from) override {
    if (const auto& landing = readings(racer).landing; landing && landing->fell) {
      note(EventKind::fall, racer);
    } else if (landing && (landing->air_ticks >= least_trick_ticks || landing->half_turns > 0)) {
      const int turns = std::min(landing->half_turns, trick_turns_kept - 1);
      const int points = points_a_second * landing->air_ticks / sim::ticks_per_second / 5 * 5 +
                         points_a_half_turn * turns * (turns + 1) / 2;
      scene().racers[racer].score += points;
      note(EventKind::trick, racer, points * trick_turns_kept + turns);
    }
    CountryReferee::judge(racer, input, from);
  }

  /// It is judged as the rider crosses its line, between its posts or not.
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

std::unique_ptr<Referee> slope_referee(Race& race) {
  return std::make_unique<SlopeReferee>(race);
}

}  // namespace hairpin::rules
