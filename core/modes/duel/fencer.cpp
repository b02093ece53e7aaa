// The duel's AI.

#include "core/ai/drivers.hpp"
#include "core/bodies/fighter/controls.hpp"
#include "core/maths/random.hpp"
#include "core/modes/duel/mode.hpp"
#include "core/modes/duel/state.hpp"

namespace hairpin::duel {
namespace {

/// What a fencer carries from one tick to the next.
struct FencerMemory {
  enum class Mood : std::uint8_t { closing, circling, signalling, striking, withdrawing, blocking };

  Mood mood = Mood::closing;
  std::int32_t ticks = 0;     ///< Ticks in that mood.
  std::int32_t patience = 0;  ///< Ticks that it will circle for.
  float circle = 0;           ///< To the left, -1 to 1.
  std::uint8_t line = 0;      ///< Which of the `cuts` it attacks or guards on.
  std::uint8_t threat = 0;    ///< The line that the opponent is drawn back on, plus one; or 0.
  std::int32_t threat_ticks = 0;

  static void fields(auto& self, auto& visit) {
    visit(self.mood, self.ticks, self.patience, self.circle, self.line, self.threat,
          self.threat_ticks);
  }
};

using Mood = FencerMemory::Mood;

constexpr float cutting_range = 1.36F;  // m between the two
constexpr float waiting_range = 2.15F;
constexpr std::array<Vec2, 4> cuts{{{0, 1}, {0.97F, 0.24F}, {-0.97F, 0.24F}, {-0.7F, 0.7F}}};

/// One tick's thinking.
class Fencer {
 public:
  Fencer(const race::Race& race, int racer, FencerMemory& memory)
      : memory_(memory),
        own_(race.scene().mode<State>().fighters.at(racer)),
        other_(race.scene().mode<State>().fighters.at(1 - racer)),
        skill_(race.settings().entrants[racer].skill),
        aggression_(race.settings().entrants[racer].aggression),
        range_(glm::distance(race.state(0).pose.position, race.state(1).pose.position)),
        chance_(Random(std::uint64_t{race.settings().seed} << 32U |
                       static_cast<std::uint32_t>(2 * race.tick() + racer))
                    .next()) {}

  fighter::Controls decide() {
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
      memory_.circle = chance_.uniform(0.4F, 1);
      memory_.circle *= chance_.below(2) == 0 ? 1.0F : -1.0F;
    } else if (mood == Mood::signalling) {
      memory_.line = static_cast<std::uint8_t>(chance_.below(cuts.size()));
    }
  }

  /// The fencer knows only what a player would: where the other's blade is.
  void watch() {
    const fighter::Blade& blade = other_.blade;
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
        return ticks > by_skill(20, fighter::strike_ticks) + 4 || own_.reeling_ticks > 0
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

  fighter::Controls act() const {
    fighter::Blade blade;
    float wanted_range = waiting_range;
    float aside = 0;
    if (memory_.mood == Mood::circling) {
      aside = memory_.circle;
    } else if (memory_.mood == Mood::signalling || memory_.mood == Mood::striking) {
      const float share = static_cast<float>(memory_.ticks) /
                          static_cast<float>(by_skill(20, fighter::strike_ticks));
      blade =
          fighter::strike_from(line(), memory_.mood == Mood::striking ? std::min(share, 1.0F) : 0);
      wanted_range = cutting_range;
    } else if (memory_.mood == Mood::blocking) {
      blade = fighter::guard_on(line() * Vec2(-1, 1));  // The other's left is its own right.
      wanted_range = std::max(range_, cutting_range);
    }
    fighter::Controls controls;
    controls.step_forward.set(std::max(2.5F * (range_ - wanted_range), -0.7F));
    controls.step_left.set(aside);
    // Between moves its blade is unhurried, and so hurts nobody by chance.
    const bool is_urgent = memory_.mood == Mood::striking || memory_.mood == Mood::blocking;
    controls.sword = fighter::SwordOrder::toward(is_urgent || memory_.mood == Mood::signalling
                                                     ? blade
                                                     : fighter::wield(own_.blade, blade, 0.3F));
    return controls;
  }

  FencerMemory& memory_;
  const Duellist& own_;
  const Duellist& other_;
  float skill_;
  float aggression_;
  float range_;
  Random chance_;
};

class Fencers : public ai::Drivers {
 public:
  physics::PackedControls drive(const race::Race& race, int racer,
                                const ai::Guide& /*guide*/) override {
    FencerMemory& memory = memories_.at(racer);
    if (!race.scene().mode<State>().bout.is_on(race.tick())) {
      memory = {};
      return {};
    }
    return Fencer(race, racer, memory).decide();
  }

  void save(ByteWriter& write) const override { write(memories_); }

  void restore(ByteView bytes, const ai::Guide& /*guide*/) override {
    memories_ = from_bytes<decltype(memories_)>(bytes);
  }

 private:
  std::array<FencerMemory, 2> memories_;
};

}  // namespace

std::unique_ptr<ai::Drivers> make_drivers(const race::Race& /*race*/) {
  return std::make_unique<Fencers>();
}

}  // namespace hairpin::duel
