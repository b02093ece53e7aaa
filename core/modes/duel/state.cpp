#include "core/modes/duel/state.hpp"

#include <algorithm>

#include "core/modes/duel/mode.hpp"
#include "core/physics/body_state.hpp"
#include "core/race/mode_state.hpp"

namespace hairpin::duel {
namespace {

bool is_sane(std::int32_t figure) {
  return figure >= -1000 && figure < 1 << 28;
}

bool is_possible_blade(const fighter::Blade& blade) {
  return glm::length(blade.hand) < 2 && std::abs(glm::length(blade.way) - 1) < 0.01F;
}

bool is_possible_stance(const fighter::Stance& stance) {
  return physics::BodyState{stance.pose}.is_possible() && is_possible_blade(stance.blade);
}

bool is_possible_duellist(const Duellist& each) {
  return is_possible_blade(each.blade) && is_sane(each.health) && is_sane(each.spent_ticks) &&
         is_sane(each.reeling_ticks) && std::ranges::all_of(each.past, is_possible_stance);
}

}  // namespace

bool State::is_possible() const {
  return is_sane(bout.round) && is_sane(bout.starts_at) && is_sane(bout.ended_at) &&
         bout.winner >= -1 && bout.winner <= 1 &&
         std::ranges::all_of(fighters, is_possible_duellist);
}

std::unique_ptr<race::ModeState> make_state(const track::Track& /*track*/,
                                            const race::Settings& /*settings*/) {
  return std::make_unique<race::ModeStateOf<State>>();
}

}  // namespace hairpin::duel
