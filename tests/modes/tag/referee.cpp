#include "core/modes/country/referee.hpp"

#include "tests/modes/tag/mode.hpp"
#include "tests/modes/tag/rivals.hpp"
#include "tests/modes/tag/state.hpp"

namespace hairpin::tag {
namespace {

constexpr float reach = 1;  // m
constexpr int safe_ticks = 2 * physics::ticks_per_second;

class TagReferee : public country::Referee {
 public:
  using Referee::Referee;

 private:
  void judge_together(std::span<const race::Input> inputs, std::span<const Vec3> from) override {
    auto& game = scene().mode<State>();
    if (const auto rival = nearest_rival(race(), game.it);
        rival && race().tick() >= game.safe_until && gap_between(race(), game.it, *rival) < reach) {
      game = {*rival, race().tick() + safe_ticks};
    }
    if (race().tick() % physics::ticks_per_second == 0) {
      for (int racer = 0; racer < race().racer_count(); ++racer) {
        scene().racers[racer].score += racer == game.it ? 0 : 1;
      }
    }
    Referee::judge_together(inputs, from);
  }
};

}  // namespace

/// Whoever starts last is "it".
std::unique_ptr<race::ModeState> make_state(const track::Track& /*track*/,
                                            const race::Settings& settings) {
  return std::make_unique<race::ModeStateOf<State>>(State{settings.racer_of(settings.grid.back())});
}

std::unique_ptr<race::Referee> make_referee(race::Race& race) {
  return std::make_unique<TagReferee>(race);
}

}  // namespace hairpin::tag
