// Lap and sector times, the live delta, and the order with its gaps.

#include <numeric>

#include "client/ui/hud.hpp"
#include "core/base/text.hpp"

namespace hairpin::ui {
namespace {

/// The sign says it too.
Colour colour_of_loss(double seconds) {
  return seconds <= 0 ? mint : Colour{0xFF8A70};
}

/// Each is its time, or its loss if there is a lap to compare with. For the first seconds of a lap
/// they are the last lap's.
void draw_sectors(const HudFrame& frame, const Box& row, std::optional<netcode::LapTrace> rival) {
  constexpr double lingering = 4;  // s
  const netcode::RaceView& view = frame.view;
  netcode::LapTrace lap = frame.timing.present_lap(view);
  const rules::Standing& standing = view.own().standing;
  if (lap.lap > 0 &&
      (standing.finished() || view.seconds < standing.lap_start_ms / 1000.0 + lingering)) {
    --lap.lap;
  }
  if (rival && rival->passage == lap.passage && rival->lap == lap.lap) {
    rival.reset();
  }
  for (int sector = 0; sector < netcode::Timing::sectors; ++sector) {
    const Box cell{row.at(static_cast<float>(sector) / 3, 0) + Vec2(2, 0),
                   {row.size.x / 3 - 4, row.size.y}};
    const auto own = frame.timing.sector_seconds(view, lap, sector);
    const auto theirs =
        own && rival ? frame.timing.sector_seconds(view, *rival, sector) : std::nullopt;
    frame.canvas.fill(cell, white.faded(0.1F), 4);
    if (theirs) {
      frame.canvas.text(cell.at(0.5F, 0.5F), Font::label, colour_of_loss(*own - *theirs),
                        fmt::format("{:+.2f}", *own - *theirs), Align::centre);
    } else {
      frame.canvas.text(cell.at(0.5F, 0.5F), Font::label, own ? white : muted,
                        own ? fmt::format("{:.2f}", *own) : fmt::format("S{}", sector + 1),
                        Align::centre);
    }
  }
}

/// From the followed racer.
std::string gap_words(const HudFrame& frame, int racer) {
  const netcode::RaceView& view = frame.view;
  const rules::Standing& standing = view.racers[racer].standing;
  if (frame.settings.goal != track::Goal::time) {
    return frame.settings.mode == rules::rally_mode
               ? ""
               : std::to_string(view.racers[racer].status.score);
  }
  if (standing.out()) {
    return standing.retired ? "OUT" : "FIN";
  }
  const bool ahead = standing.position < view.own().standing.position;
  const auto gap =
      ahead ? frame.timing.gap(view, racer, view.seat) : frame.timing.gap(view, view.seat, racer);
  return gap && racer != view.seat && !frame.settings.time_trial()
             ? fmt::format("{}{:.1f}", ahead ? '-' : '+', *gap)
             : "";
}

void draw_order_row(const HudFrame& frame, const Box& box, int racer) {
  const Canvas& canvas = frame.canvas;
  const rules::Entrant& entrant = frame.settings.entrants[racer];
  const bool is_own = racer == frame.view.seat;
  const Colour words = is_own ? ink : white;
  canvas.fill(box, is_own ? white.faded(0.9F) : plate, 4);
  canvas.text(box.at(0, 0.5F) + Vec2(26, 0), Font::label, words,
              std::to_string(frame.view.racers[racer].standing.position), Align::right);
  canvas.fill({box.at(0, 0.5F) + Vec2(33, -7), {5, 14}}, {entrant.colour}, 2);
  canvas.text(box.at(0, 0.5F) + Vec2(46, 0), Font::label, words, entrant.name, Align::left,
              box.size.x - 104);
  canvas.figures(box.at(1, 0.5F) - Vec2(10, 0), Font::label, words, gap_words(frame, racer),
                 Align::right);
}

}  // namespace

void draw_lap_times(const HudFrame& frame) {
  const Canvas& canvas = frame.canvas;
  const netcode::RaceView& view = frame.view;
  const rules::Standing& standing = view.own().standing;
  const Box box{{canvas.size().x - hud_margin - 236, hud_margin}, {236, 170}};
  const double running = standing.finished()
                             ? standing.finish_ms / 1000.0
                             : std::max(view.seconds - standing.lap_start_ms / 1000.0, 0.0);
  canvas.fill(box, plate);
  canvas.figures(box.at(1, 0) + Vec2(-18, 30), Font::heading, white, format_time(running),
                 Align::right);
  const auto rival = frame.rival_lap ? frame.rival_lap : frame.timing.best_lap(view);
  draw_sectors(frame, {box.corner + Vec2(14, 58), {box.size.x - 28, 24}}, rival);

  float y = 74;
  const auto line = [&](const char* label, Colour colour, const std::string& figures) {
    y += 26;
    canvas.text(box.corner + Vec2(18, y), Font::label, muted, label);
    canvas.figures(box.at(1, 0) + Vec2(-16, y), Font::body, colour, figures, Align::right);
  };
  const auto delta = rival && !standing.out() ? frame.timing.delta(view, *rival) : std::nullopt;
  line(frame.rival_lap ? "TO GHOST" : "TO BEST", delta ? colour_of_loss(*delta) : muted,
       delta ? fmt::format("{:+.2f}", *delta) : "-.--");
  for (const auto& [label, ms] :
       {std::pair{"LAST", standing.last_lap_ms}, {"BEST", standing.best_lap_ms}}) {
    line(label, ms > 0 ? white : muted, ms > 0 ? format_time(ms / 1000.0) : "-:--.---");
  }
}

void draw_order(const HudFrame& frame) {
  constexpr int usual_rows = 5;
  constexpr int rows_a_column = 11;  // So that 32 take three, and end above the news.
  const netcode::RaceView& view = frame.view;
  const auto count = static_cast<int>(view.racers.size());
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](int racer) { return view.racers[racer].standing.position; });
  const int rows = frame.all_players ? count : std::min(usual_rows, count);
  const int own = static_cast<int>(std::ranges::find(order, view.seat) - order.begin());
  const int first = std::clamp(own - usual_rows / 2, 0, count - rows);
  for (int row = 0; row < rows && count > 1; ++row) {
    const glm::ivec2 cell(row / rows_a_column, row % rows_a_column);
    draw_order_row(frame, {Vec2(hud_margin, 112) + Vec2(cell) * Vec2(262, 26), {256, 24}},
                   order[first + row]);
  }
}

}  // namespace hairpin::ui
