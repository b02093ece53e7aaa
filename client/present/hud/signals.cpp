#include "client/present/hud/signals.hpp"

namespace hairpin::present {

ui::Box Signals::add(const std::string& heading, const std::string& detail) {
  const ui::Box box{{canvas_.size().x - 260, top_}, {236, 56}};
  top_ += 61;
  canvas_.fill(box, ui::plate);
  canvas_.text(box.corner + Vec2(64, 19), ui::Font::label, ui::white, heading, ui::Align::left,
               164);
  canvas_.text(box.corner + Vec2(64, 38), ui::Font::label, ui::muted, detail, ui::Align::left, 164);
  return {box.corner + Vec2(12, 13), {40, 30}};
}

void Signals::add(ui::Colour colour, const std::string& sign, const std::string& heading,
                  const std::string& detail) {
  const ui::Box box = add(heading, detail);
  canvas_.fill(box, colour, 4);
  canvas_.text(box.at(0.5F, 0.5F), ui::Font::body, ui::ink, sign, ui::Align::centre, 34);
}

void add_flag_signal(Signals& signals, const HudFrame& frame) {
  const race::Standing& standing = frame.view.own().standing;
  if (standing.flag == race::Flag::yellow) {
    signals.add(ui::gold, "", "YELLOW FLAG", "A car is stopped ahead");
  } else if (standing.flag == race::Flag::blue) {
    signals.add({0x1F7BEA}, "", "BLUE FLAG", "Let the leaders by");
  } else if (standing.flag == race::Flag::chequered) {
    const ui::Box flag = signals.add(
        "CHEQUERED FLAG", standing.finished() ? "You have finished" : "The finish is ahead");
    for (int square = 0; square < 12; ++square) {
      const glm::ivec2 cell(square % 4, square / 4);
      frame.canvas.fill({flag.corner + 10.0F * Vec2(cell), {10, 10}},
                        (cell.x + cell.y) % 2 == 0 ? ui::white : ui::Colour{0}, 0);
    }
  }
}

void add_unranked_signal(Signals& signals, const HudFrame& frame, const std::string& heading) {
  const race::Standing& standing = frame.view.own().standing;
  if (standing.lap_is_clean || !standing.timing || standing.finished() || !frame.driving) {
    return;
  }
  if (frame.settings.against_the_clock()) {
    signals.add(ui::muted, "X", "IT WILL NOT COUNT",
                frame.reset_prompt.empty() ? "" : frame.reset_prompt + " restarts");
  } else if (frame.settings.goal != track::Goal::none) {
    signals.add(
        ui::muted, "X", heading,
        standing.touch_ticks > 0 ? "Contact: it will not be ranked" : "It will not be ranked");
  }
}

void add_weather_signal(Signals& signals, const HudFrame& frame) {
  const netcode::RaceView& view = frame.view;
  if (view.wetness > 0) {
    signals.add(
        {0x8FC7FF}, fmt::format("{:.0f}", 100 * race::grip_when(view.wetness)),
        frame.settings.options.weather == race::Weather::snow ? "SNOW: GRIP, %" : "RAIN: GRIP, %",
        "Brake earlier");
  }
}

}  // namespace hairpin::present
