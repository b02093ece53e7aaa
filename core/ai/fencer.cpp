#include "core/ai/fencer.hpp"

#include "core/maths/random.hpp"

namespace hairpin::ai {
namespace {

using Mood = FencerMemory::Mood;

constexpr float cutting_range = 1.36F;  // m between the two
constexpr float waiting_range = 2.15F;
constexpr std::array<Vec2, 4> cuts{{{0, 1}, {0.97F, 0.24F}, {-0.97F, 0.24F}, {-0.7F, 0.7F}}};

/// One tick's thinking.
class Fencer {
 public:
  Fencer(const rules::Race& race, int racer, FencerMemory& memory)
      : memory_(memory),
        own_(race.scene().duel.value().fighters.at(racer)),
        other_(race.scene().duel.value().fighters.at(1 - racer)),
        skill_(race.settings().entrants[racer].skill),
        aggression_(race.settings().entrants[racer].aggression),
        range_(glm::distance(race.car(0).pose.position, race.car(1).pose.position)),
        chance_(Random(std::uint64_t{race.settings().seed} << 32U |
                       static_cast<std::uint32_t>(2 * race.tick() + racer))
                    .next()) {}

  sim::Controls decide() {
    ++memory_.ticks;
    watch();
    change_mood();
    return act();
  }

 private:
  int by_skill(float worst, float best) const {
    return static_cast<int>(glm::mix(worst, best, skill_));
  }
  int signal_ticks() const { return by_skill(52, 27); }
  Vec2 line() const { return cuts.at(memory_.line % cuts.size()); }

  void take_up(Mood mood) {
    memory_.mood = mood;
    memory_.ticks = 0;
    if (mood == Mood::circling) {
      memory_.patience = static_cast<int>(chance_.uniform(15, 130 - 60 * aggression_));
      memory_.circle = chance_.uniform(0.4F, 1) * (chance_.below(2) == 0 ? 1.0F : -1.0F);
    } else if (mood == Mood::signalling) {
      memory_.line = static_cast<std::uint8_t>(chance_.below(cuts.size()));
    }
  }

  /// It knows only what a player would: where the other's blade is.
  void watch() {
    const sim::Blade& blade = other_.blade;
    const Vec2 side(blade.way.y, blade.way.z);
    const bool is_drawn_back = blade.way.x < 0.05F && blade.hand.x < 0.33F && range_ < 2.8F;
    const auto* nearest =
        std::ranges::max_element(cuts, {}, [&](Vec2 cut) { return glm::dot(cut, side); });
    const auto threat = static_cast<std::uint8_t>(is_drawn_back ? nearest - cuts.begin() + 1 : 0);
    memory_.threat_ticks = threat == memory_.threat ? memory_.threat_ticks + 1 : 0;
    memory_.threat = threat;
  }

  void answer_threat() {
    const bool is_committed = memory_.mood == Mood::striking || (memory_.mood == Mood::signalling &&
                                                                 memory_.ticks > by_skill(10, 18));
    if (memory_.threat == 0 || memory_.threat_ticks != by_skill(34, 7) || is_committed) {
      return;
    }
    take_up(Mood::blocking);
    const bool misreads = chance_.uniform() < glm::mix(0.6F, 0.22F, skill_);
    memory_.line =
        static_cast<std::uint8_t>(memory_.threat - 1 + (misreads ? 1 + chance_.below(2) : 0));
  }

  void change_mood() {
    answer_threat();
    const int ticks = memory_.ticks;
    const bool has_an_opening = other_.reeling_ticks > 0 && chance_.uniform() < 0.3F * skill_;
    switch (memory_.mood) {
      case Mood::closing:
        return range_ < waiting_range + 0.3F ? take_up(Mood::circling) : void();
      case Mood::circling:
        if (range_ > waiting_range + 1) {
          return take_up(Mood::closing);
        }
        return ticks > memory_.patience || has_an_opening ? take_up(Mood::signalling) : void();
      case Mood::signalling:
        if (own_.reeling_ticks > 0) {
          memory_.ticks = 0;  // Its blade is not drawn back yet, so it has signalled nothing.
        }
        if (ticks > 3 * signal_ticks()) {
          return take_up(Mood::circling);
        }
        return ticks > signal_ticks() && range_ < cutting_range + 0.2F ? take_up(Mood::striking)
                                                                       : void();
      case Mood::striking:
        return ticks > by_skill(20, sim::strike_ticks) + 4 || own_.reeling_ticks > 0
                   ? take_up(Mood::withdrawing)
                   : void();
      case Mood::withdrawing:
        return ticks > by_skill(50, 22) ? take_up(Mood::circling) : void();
      case Mood::blocking:
        if (has_an_opening) {
          return take_up(Mood::signalling);
        }
        return memory_.threat == 0 && memory_.threat_ticks > 24 ? take_up(Mood::circling) : void();
    }
  }

  sim::Controls act() const {
    sim::Blade blade;
    float wanted_range = waiting_range;
    float aside = 0;
    if (memory_.mood == Mood::circling) {
      aside = memory_.circle;
    } else if (memory_.mood == Mood::signalling || memory_.mood == Mood::striking) {
      const float share =
          static_cast<float>(memory_.ticks) / static_cast<float>(by_skill(20, sim::strike_ticks));
      blade = sim::strike_from(line(), memory_.mood == Mood::striking ? std::min(share, 1.0F) : 0);
      wanted_range = cutting_range;
    } else if (memory_.mood == Mood::blocking) {
      blade = sim::guard_on(line() * Vec2(-1, 1));  // The other's left is its own right.
      wanted_range = std::max(range_, cutting_range);
    }
    sim::Controls controls;
    const float urge = 2.5F * (range_ - wanted_range);
    controls.set_throttle(urge);
    controls.set_brake(std::min(-urge, 0.7F));
    controls.set_steer(aside);
    // Between moves its blade is unhurried, and so hurts nobody by chance.
    const bool is_urgent = memory_.mood == Mood::striking || memory_.mood == Mood::blocking;
    controls.sword = sim::SwordOrder::toward(is_urgent || memory_.mood == Mood::signalling
                                                 ? blade
                                                 : sim::wield(own_.blade, blade, 0.3F));
    return controls;
  }

  FencerMemory& memory_;
  const rules::Duellist& own_;
  const rules::Duellist& other_;
  float skill_;
  float aggression_;
  float range_;
  Random chance_;
};

}  // namespace

sim::Controls fence(const rules::Race& race, int racer, FencerMemory& memory) {
  if (!race.scene().duel.value().bout.is_on(race.tick())) {
    memory = {};
    return {};
  }
  return Fencer(race, racer, memory).decide();
}

}  // namespace hairpin::ai
