#include "client/present/circuit/rulings.hpp"

#include "client/present/hud/incident_words.hpp"
#include "core/modes/circuit/pit_visit.hpp"

namespace hairpin::present {
namespace {

const race::OffenceRule& rule_in(const race::RaceEvent& event) {
  return race::rule_for(static_cast<race::Offence>(event.value));
}

void add_warning_signal(Signals& signals, const netcode::RaceView& view) {
  constexpr int ticks_shown = 6 * physics::ticks_per_second;
  const auto warning =
      std::find_if(view.events.rbegin(), view.events.rend(), [&](const race::RaceEvent& event) {
        return event.kind == race::EventKind::warning && event.racer == view.seat &&
               view.tick() - event.tick < ticks_shown;
      });
  if (warning != view.events.rend()) {
    signals.add(ui::gold, "!", "WARNING", fmt::format("For {}", rule_in(*warning).words));
  }
}

}  // namespace

std::string ruling_news(const race::RaceEvent& event, const race::Settings& settings, int seat) {
  const std::string& name = settings.entrants.at(event.racer).name;
  if (event.kind == race::EventKind::penalty && !settings.against_the_clock()) {
    const race::OffenceRule& rule = rule_in(event);
    return rule.added_ms > 0
               ? fmt::format("{} has {} s added for {}", name, rule.added_ms / 1000, rule.words)
               : fmt::format("{} has a drive-through for {}", name, rule.words);
  }
  if (event.kind == race::EventKind::ghosted) {
    return name + " is now a ghost, for ramming";
  }
  const auto incident = race::incident_of(event, static_cast<int>(settings.entrants.size()));
  return incident && (incident->racer == seat || incident->other == seat)
             ? incident_words(*incident, settings)
             : "";
}

void add_ruling_signals(Signals& signals, const HudFrame& frame) {
  const track::Road& road = frame.track.road;
  const race::Standing& standing = frame.view.own().standing;
  add_warning_signal(signals, frame.view);
  if (standing.drive_throughs > 0) {
    signals.add(ui::accent,
                standing.drive_throughs > 1 ? std::to_string(standing.drive_throughs) : "!",
                road.pit_lane()
                    ? "DRIVE THROUGH THE PITS"
                    : fmt::format("{} S WILL BE ADDED", circuit::unserved_penalty_ms(road) / 1000),
                fmt::format("For {}", race::rule_for(standing.last_offence).words));
  }
  if (standing.penalty_ms > 0 && !standing.finished()) {
    signals.add(ui::accent, fmt::format("+{}", standing.penalty_ms / 1000), "TIME PENALTY",
                "Added at the finish");
  }
}

void add_incident_points_signal(Signals& signals, const HudFrame& frame) {
  constexpr float row_and_dial = 270;
  const race::Standing& standing = frame.view.own().standing;
  if (standing.incident_points > 0 &&
      signals.top() + row_and_dial + frame.foot < frame.canvas.size().y) {
    signals.add(ui::muted, std::to_string(standing.incident_points),
                standing.ghosted ? "GHOST, FOR RAMMING" : "INCIDENT POINTS",
                standing.ghosted ? "You can touch nobody" : "Keep it clean");
  }
}

}  // namespace hairpin::present
