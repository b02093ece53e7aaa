#include "client/ui/hud.hpp"

#include "client/ui/panels.hpp"
#include "client/ui/race_control.hpp"
#include "core/base/text.hpp"

namespace hairpin::ui {
namespace {

constexpr float hud_margin = 24;

void draw_times(const Canvas& canvas, const session::RaceView& view) {
  const rules::Standing& standing = view.own().standing;
  const Box box{{canvas.size().x - hud_margin - 236, hud_margin}, {236, 116}};
  const double running = standing.finished()
                             ? standing.finish_ms / 1000.0
                             : std::max(view.seconds - standing.lap_start_ms / 1000.0, 0.0);
  canvas.fill(box, plate);
  canvas.figures(box.at(1, 0) + Vec2(-18, 30), Font::heading, white, format_time(running),
                 Align::right);
  float y = 70;
  for (const auto& [label, ms] :
       {std::pair{"LAST", standing.last_lap_ms}, {"BEST", standing.best_lap_ms}}) {
    canvas.text(box.corner + Vec2(18, y), Font::label, muted, label);
    canvas.figures(box.at(1, 0) + Vec2(-16, y), Font::body, ms > 0 ? white : muted,
                   ms > 0 ? format_time(ms / 1000.0) : "-:--.---", Align::right);
    y += 26;
  }
}

}  // namespace

Hud::Hud(const track::Track& track, const rules::RaceSettings& settings)
    : track_(track), settings_(settings), course_{track.road, track.event(settings.event)} {
  for (const sim::CarFile& car : settings.cars) {
    rev_limits_.push_back(sim::parse_car(car).engine.limit_rpm);
  }
  constexpr int steps = 240;
  Vec2 low(track.road.nodes().front().centre);
  Vec2 high = low;
  for (int step = 0; step <= steps; ++step) {
    const Vec2 point = outline_.emplace_back(
        track.road.section(track.road.length() * static_cast<float>(step) / steps).centre);
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  middle_ = (low + high) / 2.0F;
  extent_ = std::max(high.x - low.x, high.y - low.y);
}

void Hud::draw(const Canvas& canvas, const Lens& lens, const session::RaceView& view,
               bool spectating) const {
  draw_place(canvas, view);
  draw_times(canvas, view);
  draw_speed(canvas, view);
  draw_map(canvas, view);
  draw_race_control(canvas, lens, track_.road, view, spectating);
  draw_news(canvas, view);
  if (spectating) {
    draw_hint(canvas,
              fmt::format("Watching {}   \u00B7   Left and right: another car   \u00B7   Esc: menu",
                          settings_.entrants[view.seat].name));
    return;
  }
  if (view.seconds < 1) {
    draw_hint(canvas,
              "Arrows or WASD to drive   \u00B7   Space: handbrake   \u00B7   R: back on track   "
              "\u00B7   Esc: menu");
  }
  if (const std::string words = notice(view); !words.empty()) {
    const float width = canvas.width_of(Font::body, words) + 56;
    const Box box{{(canvas.size().x - width) / 2, 156}, {width, 50}};
    canvas.fill(box, plate, 25);
    canvas.text(box.at(0.5F, 0.5F), Font::body, gold, words, Align::centre);
  }
}

void Hud::draw_place(const Canvas& canvas, const session::RaceView& view) const {
  const rules::Standing& standing = view.own().standing;
  const int lap = std::min(course_.laps_done(standing.progress) + 1, settings_.laps);
  float x = hud_margin;
  for (const auto& [label, value, total] :
       {std::tuple<const char*, int, std::size_t>{"PLACE", standing.position, view.racers.size()},
        {"LAP", lap, settings_.laps}}) {
    const Box box{{x, hud_margin}, {124, 80}};
    canvas.fill(box, plate);
    canvas.text(box.corner + Vec2(16, 18), Font::label, muted, label);
    const std::string figure = std::to_string(value);
    canvas.text(box.corner + Vec2(14, 50), Font::heading, white, figure);
    canvas.text(box.corner + Vec2(20 + canvas.width_of(Font::heading, figure), 56), Font::body,
                muted, fmt::format("/ {}", total));
    x += box.size.x + 8;
  }
}

void Hud::draw_speed(const Canvas& canvas, const session::RaceView& view) const {
  const sim::CarState& car = view.own().car;
  const Vec2 centre = canvas.size() - Vec2(hud_margin + 92);
  const auto arc = [&](float from, float to, Colour colour) {
    std::array<Vec2, 32> points{};
    for (std::size_t i = 0; i < points.size(); ++i) {
      const float angle =
          pi * (0.75F + 1.5F * glm::mix(from, to, static_cast<float>(i) / (points.size() - 1)));
      points[i] = centre + 77.0F * Vec2(std::cos(angle), std::sin(angle));
    }
    canvas.line(points, 9, colour);
  };
  constexpr float red_line = 0.88F;
  const float revs = std::min(car.rpm / rev_limits_[settings_.entrants[view.seat].car], 1.0F);
  canvas.disc(centre, 92, plate);
  arc(0, red_line, white.faded(0.18F));
  arc(red_line, 1, accent.faded(0.4F));
  arc(0, revs, revs > red_line ? accent : white);
  canvas.figures(centre + Vec2(-2, -10), Font::heading, white,
                 fmt::format("{:.0f}", car.speed() * 3.6F), Align::centre);
  canvas.text(centre + Vec2(0, 20), Font::label, muted, "KM/H", Align::centre);
  canvas.text(centre + Vec2(-2, 60), Font::heading, gold,
              car.gear < 0 ? "R" : std::to_string(car.gear), Align::centre);
}

void Hud::draw_map(const Canvas& canvas, const session::RaceView& view) const {
  const Box box{{hud_margin, canvas.size().y - hud_margin - 184}, {184, 184}};
  const auto on_map = [&](Vec2 point) {
    return box.at(0.5F, 0.5F) +
           glm::clamp((point - middle_) / extent_, -0.56F, 0.56F) * Vec2(150, -150);
  };
  std::vector<Vec2> points(outline_.size());
  std::ranges::transform(outline_, points.begin(), on_map);
  canvas.fill(box, plate);
  canvas.line(points, 4, white.faded(0.5F));
  for (std::size_t racer = 0; racer < view.racers.size(); ++racer) {
    canvas.disc(on_map(view.racers[racer].car.pose.position), 4,
                {settings_.entrants[racer].colour});
  }
  canvas.disc(on_map(view.own().car.pose.position), 7.5F, white);
  canvas.disc(on_map(view.own().car.pose.position), 5, {settings_.entrants[view.seat].colour});
}

/// Empty for an event that is not news.
std::string Hud::news_of(const rules::RaceEvent& event) const {
  const std::string& name = settings_.entrants[event.racer].name;
  switch (event.kind) {
    case rules::EventKind::finish:
      return fmt::format("{} finished in {}", name, format_time(event.value / 1000.0));
    case rules::EventKind::penalty:
      return name + " has a drive-through";
    case rules::EventKind::pit_stop:
      return name + " made a pit stop";
    case rules::EventKind::retirement:
      return name + " retired";
    default:
      return {};
  }
}

void Hud::draw_news(const Canvas& canvas, const session::RaceView& view) const {
  constexpr double seconds_shown = 5;
  constexpr int most_lines = 3;
  int lines = 0;
  for (auto event = view.events.rbegin(); event != view.events.rend() && lines < most_lines;
       ++event) {
    const double age = view.seconds - (static_cast<double>(event->tick) - rules::countdown_ticks) /
                                          sim::ticks_per_second;
    if (const std::string words = news_of(*event); age < seconds_shown && !words.empty()) {
      const Box box{
          {hud_margin, canvas.size().y - hud_margin - 224 - 34 * static_cast<float>(lines++)},
          {canvas.width_of(Font::label, words) + 24, 30}};
      canvas.fill(box, plate);
      canvas.text(box.at(0.5F, 0.5F), Font::label, white, words, Align::centre);
    }
  }
}

std::string Hud::notice(const session::RaceView& view) const {
  const session::RacerView& own = view.own();
  if (view.out_of_touch) {
    return "The connection was lost. Looking for the race";
  }
  if (view.phase == wire::Phase::waiting) {
    return view.resumes_in > 0 ? "Get ready: the race goes on from here"
                               : "Waiting for the other drivers";
  }
  if (view.seconds < 0 && own.car.controls.throttle() > 0 && !own.standing.jumped_start) {
    return "Wait for green, or it is a jump start";
  }
  if (own.standing.finished()) {
    return fmt::format("You finished in place {} of {}", own.standing.position, view.racers.size());
  }
  if (own.standing.progress.off_course || own.car.pose.up().z < 0.3F) {
    return "Press R, or Y on a gamepad, to get back on track";
  }
  if (const auto& place = own.readings.place) {
    const Vec2 forward = track_.road.section(*place).forward;
    if (glm::dot(Vec2(own.car.velocity), forward) < -3 && own.car.forward_speed() > 0) {
      return "Wrong way";
    }
  }
  const bool on_last_lap =
      settings_.laps > 1 && course_.laps_done(own.standing.progress) == settings_.laps - 1;
  return on_last_lap && view.seconds < own.standing.lap_start_ms / 1000.0 + 3 ? "Final lap" : "";
}

}  // namespace hairpin::ui
