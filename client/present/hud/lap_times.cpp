#include "client/present/hud/lap_times.hpp"

#include "core/base/text.hpp"

namespace hairpin::present {
namespace {

/// The figure's sign says the same, for a player who cannot tell the colours apart.
ui::Colour colour_of_loss(double seconds) {
  return seconds <= 0 ? ui::mint : ui::Colour{0xFF8A70};
}

/// A sector shows the time to beat until it is driven, and then its own time or its loss.
void draw_sectors(const ui::Canvas& canvas, const ui::Box& row, const netcode::Splits& splits) {
  for (int sector = 0; sector < netcode::Timing::sectors; ++sector) {
    const ui::Box cell{row.at(static_cast<float>(sector) / 3, 0) + Vec2(2, 0),
                       {row.size.x / 3 - 4, row.size.y}};
    const auto write = [&](ui::Colour colour, const std::string& words) {
      canvas.text(cell.at(0.5F, 0.5F), ui::Font::label, colour, words, ui::Align::centre);
    };
    const std::optional<double> own = splits.own.at(sector);
    const std::optional<double> theirs = splits.rival.at(sector);
    canvas.fill(cell, ui::white.faded(0.1F), 4);
    if (own && theirs) {
      write(colour_of_loss(*own - *theirs), fmt::format("{:+.2f}", *own - *theirs));
    } else if (own || theirs) {
      write(own ? ui::white : ui::muted, fmt::format("{:.2f}", own ? *own : *theirs));
    } else {
      write(ui::muted, fmt::format("S{}", sector + 1));
    }
  }
}

double seconds_on_the_clock(const HudFrame& frame) {
  const race::Standing& standing = frame.view.own().standing;
  if (standing.finished()) {
    return (frame.lap_timer != nullptr ? standing.best_lap_ms : standing.finish_ms) / 1000.0;
  }
  if (!standing.timing) {
    return standing.restart_ticks > 0 ? standing.last_lap_ms / 1000.0 : 0;
  }
  // A missed gate is part of a run's time, but a penalty on a road is no part of a lap's.
  const int added_ms = frame.track.is_open_country() ? standing.penalty_ms : 0;
  return std::max(frame.view.seconds - (standing.lap_start_ms - added_ms) / 1000.0, 0.0);
}

/// Labels, each with a lap's milliseconds.
std::vector<std::pair<const char*, int>> laps_to_list(const HudFrame& frame) {
  const race::Standing& standing = frame.view.own().standing;
  const netcode::LapTimer* timer = frame.lap_timer;
  const netcode::RecordedLap* best = timer != nullptr ? timer->best(frame.view) : nullptr;
  const bool is_of_all_time =
      best != nullptr && frame.driving && netcode::is_time_trial(frame.settings);
  std::vector<std::pair<const char*, int>> laps{
      {"LAST", standing.last_lap_ms},
      {"BEST", is_of_all_time ? best->time_ms : standing.best_lap_ms}};
  if (timer != nullptr && timer->ghost) {
    laps.emplace_back("GHOST", timer->ghost->time_ms);
  }
  return laps;
}

}  // namespace

float draw_lap_times(const HudFrame& frame) {
  constexpr float line_height = 26;
  const ui::Canvas& canvas = frame.canvas;
  const netcode::LapTimer* timer = frame.lap_timer;
  const netcode::Splits splits =
      timer != nullptr ? timer->splits(frame.view) : frame.timing.splits(frame.view);
  const auto laps = laps_to_list(frame);
  const ui::Box box{{canvas.size().x - hud_margin - 236, hud_margin},
                    {236, 118 + line_height * static_cast<float>(laps.size())}};
  const double running = seconds_on_the_clock(frame);
  canvas.fill(box, ui::plate);
  canvas.figures(box.at(1, 0) + Vec2(-18, 30), ui::Font::heading,
                 running > 0 ? ui::white : ui::muted, format_time(running), ui::Align::right);
  draw_sectors(canvas, {box.corner + Vec2(14, 58), {box.size.x - 28, 24}}, splits);

  float y = 74;
  const auto line = [&](const char* label, ui::Colour colour, const std::string& figures) {
    y += line_height;
    canvas.text(box.corner + Vec2(18, y), ui::Font::label, ui::muted, label);
    canvas.figures(box.at(1, 0) + Vec2(-16, y), ui::Font::body, colour, figures, ui::Align::right);
  };
  line(timer != nullptr && timer->ghost ? "TO GHOST" : "TO BEST",
       splits.delta ? colour_of_loss(*splits.delta) : ui::muted,
       splits.delta ? fmt::format("{:+.2f}", *splits.delta) : "-.--");
  for (const auto& [label, ms] : laps) {
    line(label, ms > 0 ? ui::white : ui::muted, ms > 0 ? format_time(ms / 1000.0) : "-:--.---");
  }
  return box.at(0, 1).y + 8;
}

}  // namespace hairpin::present
