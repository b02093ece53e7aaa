// One against one, with swords, in rounds.

#include "core/rules/referee.hpp"
#include "core/sim/car_dynamics.hpp"

namespace hairpin::rules {
namespace {

constexpr int ticks_to_reel = 26;
constexpr int ticks_after_a_round = 3 * sim::ticks_per_second;
constexpr int ticks_before_a_round = 3 * sim::ticks_per_second / 2;

class DuelReferee : public Referee {
 public:
  using Referee::Referee;

  sim::CarState line_up(int racer, const sim::CarSettings& body) override {
    const track::GridSlot& slot = event().grid[racer];
    const sim::CarState state{
        .pose = {sim::car_at_rest(body, race().track(), event().place_of(slot), 0).pose.position,
                 glm::angleAxis(event().heading + slot.turn, z_axis)},
        .controls = {}};
    Duellist& fighter = duel().fighters.at(racer) = {};
    fighter.past.fill({state.pose, {}});
    duel().bout.starts_at = std::max(duel().bout.starts_at, countdown_ticks);
    return state;
  }

  int time_limit() const override {
    return countdown_ticks +
           most_rounds * (round_ticks() + ticks_after_a_round + ticks_before_a_round);
  }

  sim::Modifiers modifiers_for(int racer) const override {
    const bool stands = race().scene().duel.value().fighters.at(racer).health > 0;
    return {.faces = stands ? std::optional<Vec2>(car(1 - racer).pose.position) : std::nullopt};
  }

  void move_with_bodies() override {
    constexpr float reeling_vigour = 0.12F;
    for (int racer = 0; racer < 2; ++racer) {
      Duellist& fighter = duel().fighters.at(racer);
      if (fighter.health > 0) {
        fighter.blade = sim::wield(fighter.blade,
                                   fighter.reeling_ticks > ticks_to_reel / 2
                                       ? sim::Blade()
                                       : car(racer).controls.sword.blade(),
                                   fighter.reeling_ticks > 0 ? reeling_vigour : 1);
      }
      fighter.reeling_ticks = std::max(fighter.reeling_ticks - 1, 0);
      fighter.stance_at(race().tick()) = {car(racer).pose, fighter.blade};
    }
  }

 private:
  Duel& duel() { return scene().duel.value(); }
  int round_ticks() const { return event().seconds * sim::ticks_per_second; }

  sim::Controls govern(int /*racer*/, sim::Controls controls) const override {
    if (!race().scene().duel.value().bout.is_on(race().tick())) {
      controls.set_steer(0);
      controls.set_throttle(0);
      controls.set_brake(0);
    }
    return controls;
  }

  bool grants_resets() const override { return false; }
  sim::CarState put_back(int racer) override { return line_up(racer, race().car_settings(racer)); }
  void judge(int racer, const Input& /*input*/, Vec3 /*from*/) override { fire_triggers(racer); }

  void judge_together(std::span<const Input> inputs, std::span<const Vec3> /*from*/) override {
    const Bout& bout = duel().bout;
    if (bout.is_on(race().tick())) {
      // Both are found before either counts, so that neither seat has the better of it.
      const std::array touches{touch_by(0, inputs[0].controls.sword.lag),
                               touch_by(1, inputs[1].controls.sword.lag)};
      judge_touch(0, touches[0]);
      judge_touch(1, touches[1]);
      judge_round();
    } else if (bout.ended_at > 0 && race().tick() >= bout.ended_at + ticks_after_a_round) {
      go_on();
    }
  }

  sim::Passage passage_of(int racer, int ticks_ago = 0) {
    Duellist& fighter = duel().fighters.at(racer);
    const int tick = race().tick() - ticks_ago;
    return {fighter.stance_at(tick - 1), fighter.stance_at(tick)};
  }

  /// The defender's blade counts both where the attacker saw it and where it is now, so that lag
  /// takes no parry away.
  std::optional<sim::Touch> touch_by(int racer, int lag) {
    const sim::Passage own = passage_of(racer);
    const sim::Passage seen = passage_of(1 - racer, std::min(lag, longest_rewind));
    std::optional<sim::Touch> first = sim::sweep(own, seen, sim::Target::body);
    for (const sim::Passage& defender : {seen, passage_of(1 - racer)}) {
      const auto parry = sim::sweep(own, defender, sim::Target::blade);
      const bool is_attack = parry && parry->speed >= slowest_strike &&
                             own.blade_speed() > 0.7F * defender.blade_speed();
      if (is_attack && (!first || parry->share < first->share)) {
        first = parry;
      }
    }
    return first;
  }

  void judge_touch(int racer, const std::optional<sim::Touch>& touch) {
    Duellist& own = duel().fighters.at(racer);
    Duellist& other = duel().fighters.at(1 - racer);
    if (!touch) {
      own.spent_ticks = std::max(own.spent_ticks - 1, 0);
      return;
    }
    const bool is_parry = touch->limb == sim::Limb::blade;
    const bool is_fresh = std::exchange(own.spent_ticks, ticks_to_recover) == 0;
    if (!is_fresh || touch->speed < slowest_strike) {
      return;
    }
    if (is_parry) {
      own.blade = passage_of(racer).at(touch->share).blade;
      own.stance_at(race().tick()).blade = own.blade;
      own.reeling_ticks = ticks_to_reel;
      note(EventKind::parry, 1 - racer, static_cast<int>(100 * touch->speed));
      return;
    }
    const int harm = harm_of(touch->limb, touch->speed);
    other.health -= harm;
    ++standing_of(racer).contacts;
    note(EventKind::hit, racer, harm * limbs_kept + static_cast<int>(touch->limb));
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
      note(EventKind::round_won, bout.winner, bout.round);
    }
  }

  void go_on() {
    Bout& bout = duel().bout;
    const bool is_decided =
        bout.round >= most_rounds ||
        std::max(race().status(0).score, race().status(1).score) >= rounds_to_win;
    if (!is_decided) {
      bout = {bout.round + 1, race().tick() + ticks_before_a_round};
    }
    for (int racer = 0; racer < 2; ++racer) {
      is_decided ? finish(racer, milliseconds_at(1)) : set_car(racer, put_back(racer));
    }
  }
};

}  // namespace

int harm_of(sim::Limb limb, float speed) {
  constexpr std::array shares{1.5F, 1.0F, 0.5F, 0.65F, 0.0F};
  constexpr float hardest = 16;  // m/s, past which it is no worse
  return speed < slowest_strike ? 0
                                : static_cast<int>(shares.at(static_cast<std::size_t>(limb)) *
                                                   (4 + 1.5F * std::min(speed, hardest)));
}

std::unique_ptr<Referee> duel_referee(Race& race) {
  return std::make_unique<DuelReferee>(race);
}

}  // namespace hairpin::rules
