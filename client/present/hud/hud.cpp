#include "client/present/hud/hud.hpp"

namespace hairpin::present {
namespace {

double age_of(const race::RaceEvent& event, const netcode::RaceView& view) {
  return view.seconds -
         (static_cast<double>(event.tick) - race::countdown_ticks) / physics::ticks_per_second;
}

void draw_frame_rate(const HudFrame& frame) {
  std::string words = fmt::format("{:.0f} FPS", frame.frames_a_second);
  if (frame.view.round_trip > 0) {
    words += fmt::format("   \u00B7   PING {:.0f} ms", 1000 * frame.view.round_trip);
  }
  const ui::Canvas& canvas = frame.canvas;
  const float width = canvas.width_of(ui::Font::label, words) + 20;
  const ui::Box box{
      canvas.size() - Vec2(width + 2 * hud_margin + 176, hud_margin + frame.foot + 26),
      {width, 26}};
  canvas.fill(box, ui::plate);
  canvas.text(box.at(0.5F, 0.5F), ui::Font::label, ui::white, words, ui::Align::centre);
}

std::string notice(const Presenter& presenter, const HudFrame& frame) {
  const netcode::RaceView& view = frame.view;
  if (view.out_of_touch) {
    return "The connection was lost. Looking for the race";
  }
  if (view.phase == wire::Phase::waiting) {
    return view.resumes_in > 0 ? "Get ready: the race goes on from here"
                               : "Waiting for the other drivers";
  }
  return frame.driving ? presenter.advice(frame) : "";
}

}  // namespace

void draw_hud(const Presenter& presenter, const HudFrame& frame) {
  if (frame.driving) {
    draw_flash(presenter, frame);
  }
  const float below = presenter.draw_panels(frame);
  draw_cheer(presenter, frame);
  draw_news(presenter, frame);
  if (frame.options.figures) {
    draw_frame_rate(frame);
  }
  if (const std::string words = notice(presenter, frame); !words.empty()) {
    const ui::Canvas& canvas = frame.canvas;
    const float width = canvas.width_of(ui::Font::body, words) + 56;
    const float top = frame.all_players ? below_all_players : 140;
    const ui::Box box{{(canvas.size().x - width) / 2, std::max(below, top)}, {width, 50}};
    canvas.fill(box, ui::plate, 25);
    canvas.text(box.at(0.5F, 0.5F), ui::Font::body, ui::gold, words, ui::Align::centre);
  }
}

void draw_news(const Presenter& presenter, const HudFrame& frame) {
  constexpr double seconds_shown = 5;
  constexpr std::size_t most_lines = 3;
  const ui::Canvas& canvas = frame.canvas;
  const std::vector<race::Entrant>& entrants = frame.settings.entrants;
  std::vector<std::string> lines;
  for (std::size_t racer = 0; racer < entrants.size(); ++racer) {
    if ((frame.speaking >> racer & 1U) != 0) {
      lines.push_back(entrants[racer].name + " is talking");
    }
  }
  for (auto event = frame.view.events.rbegin(); event != frame.view.events.rend(); ++event) {
    if (age_of(*event, frame.view) >= seconds_shown) {
      continue;
    }
    if (std::string words = presenter.announce(*event, frame.view).news; !words.empty()) {
      lines.push_back(std::move(words));
    }
  }
  lines.resize(std::min(lines.size(), most_lines));
  float y = canvas.size().y - hud_margin - frame.foot - 190;
  for (const std::string& words : lines) {
    y -= 34;
    const ui::Box box{{hud_margin, y}, {canvas.width_of(ui::Font::label, words) + 24, 30}};
    canvas.fill(box, ui::plate);
    canvas.text(box.at(0.5F, 0.5F), ui::Font::label, ui::white, words, ui::Align::centre);
  }
}

void draw_flash(const Presenter& presenter, const HudFrame& frame) {
  constexpr double length = 0.7;  // s
  const netcode::RaceView& view = frame.view;
  for (const race::RaceEvent& event : view.events) {
    const auto left = static_cast<float>(1 - age_of(event, view) / length);
    const auto colour = left > 0 ? presenter.announce(event, view).flash : std::nullopt;
    if (frame.options.flashes && colour) {
      const Vec2 band = frame.canvas.size() * Vec2(0.16F, 1);
      const ui::Colour edge = colour->faded(0.5F * std::min(left, 1.0F));
      frame.canvas.fade({{0, 0}, band}, edge, edge.faded(0));
      frame.canvas.fade({frame.canvas.size() - band, band}, edge.faded(0), edge);
    }
  }
}

void draw_cheer(const Presenter& presenter, const HudFrame& frame) {
  constexpr double seconds_shown = 1.4;
  const ui::Canvas& canvas = frame.canvas;
  const netcode::RaceView& view = frame.view;
  for (auto event = view.events.rbegin(); event != view.events.rend(); ++event) {
    const auto age =
        static_cast<float>((view.tick() - event->tick) / physics::ticks_per_second / seconds_shown);
    if (event->racer != view.seat || age >= 1) {
      continue;
    }
    if (const auto [words, colour] = presenter.announce(*event, view).cheer; !words.empty()) {
      const float strength = 1 - glm::smoothstep(0.7F, 1.0F, age);
      const float width = canvas.width_of(ui::Font::heading, words) + 40;
      const ui::Box box{{(canvas.size().x - width) / 2, 215 - 20 * age}, {width, 54}};
      canvas.fill(box, ui::plate.faded(strength), 27);
      canvas.text(box.at(0.5F, 0.5F), ui::Font::heading, colour.faded(strength), words,
                  ui::Align::centre);
      return;
    }
  }
}

}  // namespace hairpin::present
