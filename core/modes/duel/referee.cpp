#include "core/race/referee.hpp"

#include "core/bodies/fighter/controls.hpp"
#include "core/modes/duel/mode.hpp"
#include "core/modes/duel/state.hpp"
#include "core/physics/placement.hpp"

namespace hairpin::duel {
namespace {

constexpr int ticks_to_reel = 26;
constexpr int ticks_after_a_round = 3 * physics::ticks_per_second;
constexpr int ticks_before_a_round = 3 * physics::ticks_per_second / 2;

fighter::SwordOrder sword_of(physics::PackedControls controls) {
  return physics::unpack<fighter::Controls>(controls).sword;
}

class DuelReferee : public race::Referee {
 public:
  using Referee::Referee;

  int time_limit() const override {
    return race::countdown_ticks +
           most_rounds * (round_ticks() + ticks_after_a_round + ticks_before_a_round);
  }

  physics::Modifiers modifiers_for(int racer) const override {
    const bool stands = duel().fighters.at(racer).health > 0;
    return {.faces = stands ? std::optional<Vec2>(state(1 - racer).pose.position) : std::nullopt};
  }

  void move_with_bodies() override {
    constexpr float reeling_vigour = 0.12F;
    for (int racer = 0; racer < 2; ++racer) {
      Duellist& fighter = duel().fighters.at(racer);
      if (fighter.health > 0) {
        fighter.blade = fighter::wield(fighter.blade,
                                       fighter.reeling_ticks > ticks_to_reel / 2
                                           ? fighter::Blade()
                                           : sword_of(race().body(racer).controls()).blade(),
                                       fighter.reeling_ticks > 0 ? reeling_vigour : 1);
      }
      fighter.reeling_ticks = std::max(fighter.reeling_ticks - 1, 0);
      fighter.stance_at(race().tick()) = {state(racer).pose, fighter.blade};
    }
  }

 private:
  State& duel() { return scene().mode<State>(); }
  const State& duel() const { return race().scene().mode<State>(); }
  int round_ticks() const { return event().seconds * physics::ticks_per_second; }

  Pose line_up(int racer) override {
    const track::GridSlot& slot = event().grid[slot_of(racer)];
    const Pose upright{
        physics::standing_pose(body_settings(racer), race().track(), event().place_of(slot), 0)
            .position,
        angle_axis(event().heading + slot.turn, z_axis)};
    Duellist& fighter = duel().fighters.at(racer) = {};
    fighter.past.fill({upright, {}});
    return upright;
  }

  /// Between rounds a fighter may move the sword, but not walk.
  physics::PackedControls govern(int /*racer*/, physics::PackedControls asked) const override {
    return duel().bout.is_on(race().tick()) ? asked : fighter::Controls{{}, {}, sword_of(asked)};
  }

  bool grants_resets() const override { return false; }
  Pose put_back(int racer) override { return line_up(racer); }
  void judge(int racer, const race::Input& /*input*/, Vec3 /*from*/) override {
    fire_triggers(racer);
  }

  void judge_together(std::span<const race::Input> inputs,
                      std::span<const Vec3> /*from*/) override {
    const Bout& bout = duel().bout;
    if (bout.is_on(race().tick())) {
      // Both are found before either counts, so that neither seat has the better of it.
      const std::array touches{touch_by(0, sword_of(inputs[0].controls).lag),
                               touch_by(1, sword_of(inputs[1].controls).lag)};
      judge_touch(0, touches[0]);
      judge_touch(1, touches[1]);
      judge_round();
    } else if (bout.ended_at > 0 && race().tick() >= bout.ended_at + ticks_after_a_round) {
      start_next_round_or_finish();
    }
  }

  fighter::Passage passage_of(int racer, int ticks_ago = 0) {
    Duellist& fighter = duel().fighters.at(racer);
    const int tick = race().tick() - ticks_ago;
    return {fighter.stance_at(tick - 1), fighter.stance_at(tick)};
  }

  /// The defender's blade counts both where the attacker saw it and where it is now, so that lag
  /// takes no parry away.
  std::optional<fighter::Touch> touch_by(int racer, int lag) {
    const fighter::Passage own = passage_of(racer);
    const fighter::Passage seen = passage_of(1 - racer, std::min(lag, longest_rewind));
    std::optional<fighter::Touch> first = fighter::sweep(own, seen, fighter::Target::body);
    const std::array blades{seen, passage_of(1 - racer)};
    for (const fighter::Passage& defender : std::span(blades).first(lag == 0 ? 1 : 2)) {
      const auto parry = fighter::sweep(own, defender, fighter::Target::blade);
      const bool is_attack = parry && parry->speed >= slowest_strike &&
                             own.blade_speed() > 0.7F * defender.blade_speed();
      if (is_attack && (!first || parry->share < first->share)) {
        first = parry;
      }
    }
    return first;
  }

  void judge_touch(int racer, const std::optional<fighter::Touch>& touch) {
    Duellist& own = duel().fighters.at(racer);
    Duellist& other = duel().fighters.at(1 - racer);
    if (!touch) {
      own.spent_ticks = std::max(own.spent_ticks - 1, 0);
      return;
    }
    const bool is_parry = touch->limb == fighter::Limb::blade;
    const bool is_fresh = std::exchange(own.spent_ticks, ticks_to_recover) == 0;
    if (!is_fresh || touch->speed < slowest_strike) {
      return;
    }
    if (is_parry) {
      own.blade = passage_of(racer).at(touch->share).blade;
      own.stance_at(race().tick()).blade = own.blade;
      own.reeling_ticks = ticks_to_reel;
      note(parry_event, 1 - racer, static_cast<int>(100 * touch->speed));
      return;
    }
    const int harm = harm_of(touch->limb, touch->speed);
    other.health -= harm;
    ++standing_of(racer).contacts;
    note(hit_event, racer, harm * limbs_kept + static_cast<int>(touch->limb));
  }

  void judge_round() {
    Bout& bout = duel().bout;
    const int first = duel().fighters[0].health;
    const int second = duel().fighters[1].health;
    if (std::min(first, second) > 0 && race().tick() < bout.starts_at + round_ticks()) {
      return;
    }
    bout.ended_at = race().tick();
    if (first != second) {
      bout.winner = first > second ? 0 : 1;
      ++scene().racers[bout.winner].score;
      note(round_won_event, bout.winner, bout.round);
    }
  }

  void start_next_round_or_finish() {
    Bout& bout = duel().bout;
    const bool is_decided =
        bout.round >= most_rounds ||
        std::max(race().status(0).score, race().status(1).score) >= rounds_to_win;
    if (!is_decided) {
      bout = {bout.round + 1, race().tick() + ticks_before_a_round};
    }
    for (int racer = 0; racer < 2; ++racer) {
      is_decided ? finish(racer, milliseconds_at(1)) : put(racer, put_back(racer));
    }
  }
};

}  // namespace

int harm_of(fighter::Limb limb, float speed) {
  constexpr std::array shares{1.5F, 1.0F, 0.5F, 0.65F, 0.0F};
  constexpr float hardest = 16;  // m/s, past which it is no worse
  return speed < slowest_strike ? 0
                                : static_cast<int>(shares.at(static_cast<std::size_t>(limb)) *
                                                   (4 + 1.5F * std::min(speed, hardest)));
}

std::unique_ptr<race::Referee> make_referee(race::Race& race) {
  return std::make_unique<DuelReferee>(race);
}

}  // namespace hairpin::duel
