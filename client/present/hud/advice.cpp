#include "client/present/hud/advice.hpp"

namespace hairpin::present {

bool is_overturned(const netcode::RacerView& racer) {
  return racer.state().pose.up().z < 0.3F && racer.state().speed() < 8;
}

std::string common_advice(const HudFrame& frame, bool overturned) {
  const netcode::RaceView& view = frame.view;
  const netcode::RacerView& own = view.own();
  if (own.status.wrecked_at > 0) {
    return own.status.drowned ? "Drowned" : "Wrecked";
  }
  if (own.standing.finished()) {
    return frame.settings.goal == track::Goal::none
               ? "Time is up"
               : fmt::format("You finished in place {} of {}", own.standing.position,
                             view.racers.size());
  }
  if (own.standing.progress.off_course || overturned) {
    return frame.reset_prompt.empty()
               ? "Bind \"Back on track\" under Controls"
               : fmt::format("Press {} to get back on track", frame.reset_prompt);
  }
  return {};
}

}  // namespace hairpin::present
