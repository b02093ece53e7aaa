#include "client/present/hud/advice.hpp"

namespace hairpin::present {
namespace {

std::string reset_advice(const HudFrame& frame, std::string_view effect) {
  return frame.reset_prompt.empty() ? "Bind \"Back on track\" under Controls"
                                    : fmt::format("Press {} to {}", frame.reset_prompt, effect);
}

std::string advice_before_a_lap(const HudFrame& frame) {
  const int sprint = frame.settings.session.sprint_metres;
  std::string words =
      frame.track.road.closed() ? "Your lap starts at the line" : "The clock starts as you set off";
  if (sprint > 0) {
    words = fmt::format("The first {} m from the line are timed", sprint);
  }
  return frame.reset_prompt.empty()
             ? words
             : fmt::format("{}   \u00B7   {} restarts", words, frame.reset_prompt);
}

std::string advice_against_the_clock(const HudFrame& frame, bool is_stuck) {
  constexpr double seconds_shown = 4;
  const netcode::RaceView& view = frame.view;
  const race::Standing& standing = view.own().standing;
  const int limit = frame.settings.session.seconds;
  if (standing.finished()) {
    const std::vector<int> order = netcode::running_order(view, true);
    return standing.best_lap_ms == 0
               ? "The session is over, and you set no time"
               : fmt::format("The session is over. You are in place {} of {}",
                             std::ranges::find(order, view.seat) - order.begin() + 1, order.size());
  }
  if (standing.restart_ticks > 0) {
    return "Your next run starts in a moment";
  }
  if (is_stuck) {
    return reset_advice(frame, "start again");
  }
  if (!standing.timing) {
    return advice_before_a_lap(frame);
  }
  return limit > 0 && view.seconds >= limit && view.seconds < limit + seconds_shown
             ? "Time is up, but this lap still counts"
             : "";
}

}  // namespace

bool is_overturned(const netcode::RacerView& racer) {
  return racer.state().pose.up().z < 0.3F && racer.state().speed() < 8;
}

std::string common_advice(const HudFrame& frame, bool overturned) {
  const netcode::RaceView& view = frame.view;
  const netcode::RacerView& own = view.own();
  const bool is_stuck = own.standing.progress.off_course || overturned;
  if (own.status.wrecked_at > 0) {
    return own.status.drowned ? "Drowned" : "Wrecked";
  }
  if (frame.settings.against_the_clock()) {
    return advice_against_the_clock(frame, is_stuck);
  }
  if (own.standing.finished()) {
    return frame.settings.goal == track::Goal::none
               ? "Time is up"
               : fmt::format("You finished in place {} of {}", own.standing.position,
                             view.racers.size());
  }
  return is_stuck ? reset_advice(frame, "get back on track") : "";
}

}  // namespace hairpin::present
