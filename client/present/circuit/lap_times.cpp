#include "client/present/circuit/lap_times.hpp"

#include "core/base/text.hpp"

namespace hairpin::present {
namespace {

/// The figure's sign says the same, for a player who cannot tell the colours apart.
ui::Colour colour_of_loss(double seconds) {
  return seconds <= 0 ? ui::mint : ui::Colour{0xFF8A70};
}

/// Each sector shows its time, or its loss if there is a lap to compare with. The last lap's
/// sectors stay for the first seconds of a new one.
void draw_sectors(const HudFrame& frame, const ui::Box& row,
                  std::optional<netcode::LapTrace> rival) {
  constexpr double lingering = 4;  // s
  const netcode::RaceView& view = frame.view;
  netcode::LapTrace lap = frame.timing.present_lap(view);
  const race::Standing& standing = view.own().standing;
  if (lap.lap > 0 &&
      (standing.finished() || view.seconds < standing.lap_start_ms / 1000.0 + lingering)) {
    --lap.lap;
  }
  if (rival && rival->log == lap.log && rival->lap == lap.lap) {
    rival.reset();
  }
  for (int sector = 0; sector < netcode::Timing::sectors; ++sector) {
    const ui::Box cell{row.at(static_cast<float>(sector) / 3, 0) + Vec2(2, 0),
                       {row.size.x / 3 - 4, row.size.y}};
    const auto own = frame.timing.sector_seconds(view, lap, sector);
    const auto theirs =
        own && rival ? frame.timing.sector_seconds(view, *rival, sector) : std::nullopt;
    frame.canvas.fill(cell, ui::white.faded(0.1F), 4);
    if (theirs) {
      frame.canvas.text(cell.at(0.5F, 0.5F), ui::Font::label, colour_of_loss(*own - *theirs),
                        fmt::format("{:+.2f}", *own - *theirs), ui::Align::centre);
    } else {
      frame.canvas.text(cell.at(0.5F, 0.5F), ui::Font::label, own ? ui::white : ui::muted,
                        own ? fmt::format("{:.2f}", *own) : fmt::format("S{}", sector + 1),
                        ui::Align::centre);
    }
  }
}

}  // namespace

void draw_lap_times(const HudFrame& frame) {
  const ui::Canvas& canvas = frame.canvas;
  const netcode::RaceView& view = frame.view;
  const race::Standing& standing = view.own().standing;
  const ui::Box box{{canvas.size().x - hud_margin - 236, hud_margin}, {236, 170}};
  const double running = standing.finished()
                             ? standing.finish_ms / 1000.0
                             : std::max(view.seconds - standing.lap_start_ms / 1000.0, 0.0);
  canvas.fill(box, ui::plate);
  canvas.figures(box.at(1, 0) + Vec2(-18, 30), ui::Font::heading, ui::white, format_time(running),
                 ui::Align::right);
  const auto rival = frame.rival_lap ? frame.rival_lap : frame.timing.best_lap(view);
  draw_sectors(frame, {box.corner + Vec2(14, 58), {box.size.x - 28, 24}}, rival);

  float y = 74;
  const auto line = [&](const char* label, ui::Colour colour, const std::string& figures) {
    y += 26;
    canvas.text(box.corner + Vec2(18, y), ui::Font::label, ui::muted, label);
    canvas.figures(box.at(1, 0) + Vec2(-16, y), ui::Font::body, colour, figures, ui::Align::right);
  };
  const auto delta = rival && !standing.out() ? frame.timing.delta(view, *rival) : std::nullopt;
  line(frame.rival_lap ? "TO GHOST" : "TO BEST", delta ? colour_of_loss(*delta) : ui::muted,
       delta ? fmt::format("{:+.2f}", *delta) : "-.--");
  for (const auto& [label, ms] :
       {std::pair{"LAST", standing.last_lap_ms}, {"BEST", standing.best_lap_ms}}) {
    line(label, ms > 0 ? ui::white : ui::muted, ms > 0 ? format_time(ms / 1000.0) : "-:--.---");
  }
}

}  // namespace hairpin::present
