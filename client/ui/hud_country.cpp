// The HUD in open country: the clock, the score, the way to the next checkpoint, and what has
// just been won.

#include "client/ui/hud.hpp"
#include "client/ui/panels.hpp"
#include "core/base/text.hpp"

namespace hairpin::ui {
namespace {

using rules::EventKind;

/// Empty for an event that wins and loses nothing.
std::pair<std::string, Colour> cheer_for(const rules::RaceEvent& event) {
  switch (event.kind) {
    case EventKind::coin:
      return {fmt::format("+{}", event.value), gold};
    case EventKind::trick: {
      const int turns = event.value % rules::trick_turns_kept;
      return {fmt::format("{}  +{}", turns > 0 ? fmt::format("{}\u00B0", 180 * turns) : "Air",
                          event.value / rules::trick_turns_kept),
              gold};
    }
    case EventKind::gate_missed:
      return {fmt::format("Missed the gate  +{} s", event.value / 1000), accent};
    case EventKind::fall:
      return {"Wipeout", accent};
    default:
      return {{}, white};
  }
}

}  // namespace

Colour clock_colour(double seconds_left) {
  constexpr double last_seconds = 10;
  return seconds_left <= last_seconds ? accent : white;
}

void draw_clock(const HudFrame& frame, const track::Event& event) {
  const Canvas& canvas = frame.canvas;
  const netcode::RacerView& own = frame.view.own();
  const double elapsed = own.standing.finished()
                             ? own.standing.finish_ms / 1000.0
                             : std::max(frame.view.seconds, 0.0) + own.standing.penalty_ms / 1000.0;
  const bool counts_down = event.goal == track::Goal::score && event.seconds > 0;
  const bool has_tricks = event.goal == track::Goal::time && own.status.score > 0;
  const Box box{{canvas.size().x - hud_margin - 236, hud_margin}, {236, has_tricks ? 106 : 80}};
  canvas.fill(box, plate);
  canvas.text(box.corner + Vec2(18, 18), Font::label, muted, counts_down ? "TIME LEFT" : "TIME");
  const double left = std::max(event.seconds - elapsed, 0.0);
  const auto whole = static_cast<int>(std::ceil(left));
  canvas.figures(
      box.at(1, 0) + Vec2(-18, 50), Font::heading, counts_down ? clock_colour(left) : white,
      counts_down ? fmt::format("{}:{:02}", whole / 60, whole % 60) : format_time(elapsed),
      Align::right);
  if (has_tricks) {
    canvas.text(box.corner + Vec2(18, 88), Font::label, muted, "TRICKS");
    canvas.figures(box.at(1, 0) + Vec2(-16, 88), Font::body, gold, std::to_string(own.status.score),
                   Align::right);
  }
}

void draw_way(const HudFrame& frame, const track::Event& event) {
  const Canvas& canvas = frame.canvas;
  const netcode::RacerView& own = frame.view.own();
  const int next = own.standing.progress.gates_passed;
  if (event.mode != rules::rally_mode || own.standing.out() ||
      next >= std::ssize(event.checkpoints)) {
    return;
  }
  const Vec3 checkpoint = event.checkpoints[next].position;
  const Vec2 toward = checkpoint - own.car.pose.position;
  const Box room{{290, 130}, canvas.size() - Vec2(580, 330)};
  const auto seen = frame.lens.project(checkpoint + 9.0F * z_axis);
  Vec2 tip = glm::clamp(seen.value_or(Vec2(0)), room.corner, room.at(1, 1));
  Vec2 pointing(0, 1);
  if (!seen || tip.x != seen->x) {
    const float side = frame.lens.is_to_the_right(checkpoint) ? 1 : -1;
    tip = room.at(0.5F + side / 2, 0.5F);
    pointing = {side, 0};
  }
  const std::array points{tip - 13.0F * (pointing + left_of(pointing)), tip,
                          tip - 13.0F * (pointing - left_of(pointing))};
  canvas.line(points, 12, plate);
  canvas.line(points, 6, gold);
  const float metres = glm::length(toward);
  draw_tag(canvas, tip - Vec2(7 * pointing.x, 22),
           frame.options.miles ? fmt::format("{:.0f} yd", 10 * std::round(metres / 9.144F))
                               : fmt::format("{:.0f} m", 10 * std::round(metres / 10)),
           gold);
}

void draw_cheers(const HudFrame& frame) {
  constexpr double seconds_shown = 1.4;
  const Canvas& canvas = frame.canvas;
  const netcode::RaceView& view = frame.view;
  for (auto event = view.events.rbegin(); event != view.events.rend(); ++event) {
    const auto age =
        static_cast<float>((view.tick() - event->tick) / sim::ticks_per_second / seconds_shown);
    if (const auto [words, colour] = cheer_for(*event);
        event->racer == view.seat && !words.empty() && age < 1) {
      const float strength = 1 - glm::smoothstep(0.7F, 1.0F, age);
      const float width = canvas.width_of(Font::heading, words) + 40;
      const Box box{{(canvas.size().x - width) / 2, 215 - 20 * age}, {width, 54}};
      canvas.fill(box, plate.faded(strength), 27);
      canvas.text(box.at(0.5F, 0.5F), Font::heading, colour.faded(strength), words, Align::centre);
      return;
    }
  }
}

}  // namespace hairpin::ui
