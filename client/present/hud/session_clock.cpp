#include "client/present/hud/session_clock.hpp"

namespace hairpin::present {

std::optional<SessionClock> session_clock(const race::Settings& settings,
                                          const netcode::RaceView& view) {
  constexpr double last_minutes = 300;  // s before the end at which an endless trial gets a clock
  constexpr std::array labels{"TIME TRIAL", "PRACTICE", "QUALIFYING"};
  const race::Session& session = settings.session;
  const double left =
      std::clamp<double>(session.seconds - view.seconds, 0, std::max(session.seconds, 0));
  const double until_closed =
      std::max(view.last_tick - view.tick(), 0.0) / physics::ticks_per_second;
  const bool can_be_closed_out = view.last_tick > 0 && !view.own().standing.out();

  if (!settings.against_the_clock()) {
    const bool is_won = settings.goal == track::Goal::time &&
                        std::ranges::any_of(view.racers, [](const netcode::RacerView& racer) {
                          return racer.standing.finished() && racer.standing.position == 1;
                        });
    if (is_won && can_be_closed_out) {
      return SessionClock{"RACE CLOSES IN", until_closed};
    }
    return session.seconds > 0 ? std::optional(SessionClock{"TIME LEFT", left}) : std::nullopt;
  }
  const std::string label = labels.at(static_cast<std::size_t>(session.kind));
  const bool is_endless = netcode::is_time_trial(settings) &&
                          session.seconds == race::longest_session_seconds && left > last_minutes;
  if (session.seconds == 0 || is_endless) {
    return SessionClock{label};
  }
  if (left == 0 && session.overtime_seconds > 0 && can_be_closed_out) {
    return SessionClock{"LAST LAP ENDS IN", until_closed};
  }
  return SessionClock{label, left};
}

std::string session_title(race::SessionKind kind) {
  constexpr std::array titles{"Race", "Practice", "Qualifying"};
  return titles.at(static_cast<std::size_t>(kind));
}

}  // namespace hairpin::present
