#include "client/present/country/country_hud.hpp"

#include "client/present/hud/lap_times.hpp"
#include "core/base/text.hpp"

namespace hairpin::present {

float draw_clock(const HudFrame& frame) {
  if (frame.settings.against_the_clock()) {
    return draw_lap_times(frame);
  }
  const track::Event& event = frame.event();
  const ui::Canvas& canvas = frame.canvas;
  const netcode::RacerView& own = frame.view.own();
  const double elapsed = own.standing.finished()
                             ? own.standing.finish_ms / 1000.0
                             : std::max(frame.view.seconds, 0.0) + own.standing.penalty_ms / 1000.0;
  const bool counts_down = event.goal == track::Goal::score && event.seconds > 0;
  const bool has_tricks = event.goal == track::Goal::time && own.status.score > 0;
  const ui::Box box{{canvas.size().x - hud_margin - 236, hud_margin}, {236, has_tricks ? 106 : 80}};
  canvas.fill(box, ui::plate);
  canvas.text(box.corner + Vec2(18, 18), ui::Font::label, ui::muted,
              counts_down ? "TIME LEFT" : "TIME");
  const double left = std::max(event.seconds - elapsed, 0.0);
  const auto whole = static_cast<int>(std::ceil(left));
  canvas.figures(
      box.at(1, 0) + Vec2(-18, 50), ui::Font::heading, counts_down ? clock_colour(left) : ui::white,
      counts_down ? fmt::format("{}:{:02}", whole / 60, whole % 60) : format_time(elapsed),
      ui::Align::right);
  if (has_tricks) {
    canvas.text(box.corner + Vec2(18, 88), ui::Font::label, ui::muted, "TRICKS");
    canvas.figures(box.at(1, 0) + Vec2(-16, 88), ui::Font::body, ui::gold,
                   std::to_string(own.status.score), ui::Align::right);
  }
  return box.at(0, 1).y + 8;
}

Counter country_counter(const HudFrame& frame, const char* gate_label) {
  const netcode::RacerView& own = frame.view.own();
  if (frame.event().goal != track::Goal::time) {
    return {"SCORE", own.status.score};
  }
  const auto gates = static_cast<int>(frame.event().checkpoints.size());
  return {gate_label, std::min(own.standing.progress.gates_passed + 1, gates), gates};
}

void add_country_signals(Signals& signals, const HudFrame& frame) {
  add_flag_signal(signals, frame);
  add_unranked_signal(signals, frame, "OFF THE LEADERBOARD");
}

Announcement announce_in_country(Announcement plain, const race::RaceEvent& event,
                                 const netcode::RaceView& view) {
  if (event.racer != view.seat) {
    return plain;
  }
  if (event.kind == race::EventKind::gate) {
    plain.cue = chime("lap", 1.2F);
  } else if (event.kind == race::EventKind::gate_missed) {
    plain.cheer = {fmt::format("Missed the gate  +{} s", event.value / 1000), ui::accent};
    plain.cue = chime("mishap");
  } else if (event.kind == race::EventKind::wreck) {
    plain.cue = chime("mishap");
  }
  return plain;
}

}  // namespace hairpin::present
