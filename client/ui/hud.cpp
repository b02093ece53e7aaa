#include "client/ui/hud.hpp"

#include "client/ui/race_control.hpp"

namespace hairpin::ui {
namespace {

void draw_figures(const HudFrame& frame) {
  std::string words = fmt::format("{:.0f} FPS", frame.frames_a_second);
  if (frame.view.round_trip > 0) {
    words += fmt::format("   \u00B7   PING {:.0f} ms", 1000 * frame.view.round_trip);
  }
  const Canvas& canvas = frame.canvas;
  const float width = canvas.width_of(Font::label, words) + 20;
  const Box box{canvas.size() - Vec2(width + 2 * hud_margin + 176, hud_margin + frame.foot + 26),
                {width, 26}};
  canvas.fill(box, plate);
  canvas.text(box.at(0.5F, 0.5F), Font::label, white, words, Align::centre);
}

}  // namespace

Box mirror_box(Vec2 canvas_size) {
  return {{canvas_size.x / 2 - 180, hud_margin}, {360, 90}};
}

Hud::Hud(const track::Track& track, const rules::RaceSettings& settings)
    : course_{track.road, track.event(settings.event)},
      furniture_(track.furniture),
      map_(track, settings.event) {
  for (const sim::CarFile& car : settings.cars) {
    rev_limits_.push_back(sim::parse_car(car).engine.limit_rpm);
  }
}

float Hud::draw_race(const HudFrame& frame) const {
  const Canvas& canvas = frame.canvas;
  if (frame.options.name_tags) {
    draw_name_tags(frame);
  }
  if (frame.driving) {
    draw_cars_alongside(frame);
  }
  if (frame.has_mirror) {
    canvas.stroke(mirror_box(canvas.size()), ink, 6, 4);
  }
  draw_place(frame);
  draw_order(frame);
  if (course_.road.empty()) {
    draw_clock(frame, course_.event);
    draw_way(frame, course_.event);
    draw_cheers(frame);
  } else {
    draw_lap_times(frame);
  }
  draw_speed(frame);
  draw_map(frame);
  const float top = frame.has_mirror ? mirror_box(canvas.size()).at(0, 1).y + 12 : hud_margin;
  const float below = draw_start_lights(canvas, frame.view, top);
  draw_race_control(canvas, frame.lens, course_.road, frame.view,
                    !frame.driving || frame.settings.goal == track::Goal::none);
  return below;
}

void Hud::draw(const HudFrame& frame) const {
  const Canvas& canvas = frame.canvas;
  if (frame.driving) {
    draw_flash(frame);
  }
  float below = 0;
  if (frame.view.bout) {
    draw_duel(frame, *frame.view.bout, course_.event);
  } else {
    below = draw_race(frame);
  }
  draw_news(frame);
  if (frame.options.figures) {
    draw_figures(frame);
  }
  if (const std::string words = notice(frame); !words.empty()) {
    const float width = canvas.width_of(Font::body, words) + 56;
    const float top =
        frame.all_players ? 408 : 140;  // Below the list of players, while that is up.
    const Box box{{(canvas.size().x - width) / 2, std::max(below, top)}, {width, 50}};
    canvas.fill(box, plate, 25);
    canvas.text(box.at(0.5F, 0.5F), Font::body, gold, words, Align::centre);
  }
}

void Hud::draw_place(const HudFrame& frame) const {
  const Canvas& canvas = frame.canvas;
  const rules::Standing& standing = frame.view.own().standing;
  const netcode::RaceView& view = frame.view;
  const track::Event& event = course_.event;
  const auto gates = static_cast<int>(event.checkpoints.size());
  // Each is a label, a figure, and what that is out of, or 0.
  std::vector<std::tuple<const char*, int, int>> plates;
  if (event.goal != track::Goal::none) {
    plates.emplace_back("PLACE", standing.position, view.racers.size());
  }
  if (!course_.road.empty()) {
    plates.emplace_back("LAP",
                        std::min(course_.laps_done(standing.progress) + 1, frame.settings.laps),
                        frame.settings.laps);
  } else if (event.goal == track::Goal::time) {
    plates.emplace_back(event.mode == rules::slope_mode ? "GATE" : "CHECKPOINT",
                        std::min(standing.progress.gates_passed + 1, gates), gates);
  } else if (event.mode != rules::rally_mode) {
    plates.emplace_back("SCORE", view.own().status.score, 0);
  }
  float x = hud_margin;
  for (const auto& [label, value, total] : plates) {
    const std::string figure = std::to_string(value);
    const float width = canvas.width_of(Font::heading, figure);
    const Box box{{x, hud_margin}, {std::max(width + 28, 124.0F), 80}};
    canvas.fill(box, plate);
    canvas.text(box.corner + Vec2(16, 18), Font::label, muted, label, Align::left, box.size.x - 24);
    canvas.text(box.corner + Vec2(14, 50), Font::heading, total > 0 ? white : gold, figure);
    canvas.text(box.corner + Vec2(20 + width, 56), Font::body, muted,
                total > 0 ? fmt::format("/ {}", total) : "");
    x += box.size.x + 8;
  }
}

void Hud::draw_speed(const HudFrame& frame) const {
  constexpr float mile_an_hour = 0.44704F;  // m/s
  constexpr float red_line = 0.88F;
  const Canvas& canvas = frame.canvas;
  const sim::CarState& car = frame.view.own().car;
  const Vec2 centre = canvas.size() - Vec2(hud_margin + 92) - Vec2(0, frame.foot);
  const auto arc = [&](float from, float to, Colour colour) {
    std::array<Vec2, 32> points{};
    for (std::size_t i = 0; i < points.size(); ++i) {
      const float angle =
          pi * (0.75F + 1.5F * glm::mix(from, to, static_cast<float>(i) / (points.size() - 1)));
      points[i] = centre + 77.0F * Vec2(std::cos(angle), std::sin(angle));
    }
    canvas.line(points, 9, colour);
  };
  constexpr float fastest_ride = 36;  // m/s, which fills a board's dial
  const float rev_limit = rev_limits_[frame.settings.entrants[frame.view.seat].car];
  const float revs =
      std::min(rev_limit > 0 ? car.rpm / rev_limit : car.speed() / fastest_ride, 1.0F);
  const bool miles = frame.options.miles;
  canvas.disc(centre, 92, plate);
  arc(0, red_line, white.faded(0.18F));
  arc(red_line, 1, accent.faded(0.4F));
  arc(0, revs, revs > red_line ? accent : white);
  canvas.figures(centre + Vec2(-2, -10), Font::heading, white,
                 fmt::format("{:.0f}", car.speed() / (miles ? mile_an_hour : kmh(1))),
                 Align::centre);
  canvas.text(centre + Vec2(0, 20), Font::label, muted, miles ? "MPH" : "KM/H", Align::centre);
  if (car.gear < 0 || rules::mode_named(frame.settings.mode).fleet == sim::Fleet::road) {
    canvas.text(centre + Vec2(-2, 60), Font::heading, gold,
                car.gear < 0 ? "R" : std::to_string(car.gear), Align::centre);
  }
}

void Hud::draw_map(const HudFrame& frame) const {
  const Canvas& canvas = frame.canvas;
  const netcode::RaceView& view = frame.view;
  const Box box{{hud_margin, canvas.size().y - hud_margin - 184 - frame.foot}, {184, 184}};
  map_.draw(canvas, box, view.own().standing.progress.gates_passed);
  for (std::size_t i = 0; i < std::min(view.pickups.size(), furniture_.pickups.size()); ++i) {
    const track::Pickup& pickup = furniture_.pickups[i];
    if (view.tick() >= view.pickups[i].back_at) {
      canvas.disc(map_.place(box, pickup.position), pickup.points == 50 ? 1.3F : 2.2F,
                  pickup.points > 0 ? gold : mint);
    }
  }
  for (std::size_t racer = 0; racer < view.racers.size(); ++racer) {
    canvas.disc(map_.place(box, view.racers[racer].car.pose.position), 4,
                {frame.settings.entrants[racer].colour});
  }
  const Vec2 own = map_.place(box, view.own().car.pose.position);
  canvas.disc(own, 7.5F, white);
  canvas.disc(own, 5, {frame.settings.entrants[view.seat].colour});
}

std::string Hud::notice(const HudFrame& frame) const {
  const netcode::RaceView& view = frame.view;
  const netcode::RacerView& own = view.own();
  if (view.out_of_touch) {
    return "The connection was lost. Looking for the race";
  }
  if (view.phase == wire::Phase::waiting) {
    return view.resumes_in > 0 ? "Get ready: the race goes on from here"
                               : "Waiting for the other drivers";
  }
  if (!frame.driving || view.bout) {
    return {};
  }
  if (own.status.wrecked_at > 0) {
    return own.status.drowned ? "Drowned" : "Wrecked";
  }
  if (view.seconds < 0 && !course_.road.empty() && own.car.controls.throttle() > 0 &&
      !own.standing.jumped_start) {
    return "Wait for green, or it is a jump start";
  }
  if (own.standing.finished()) {
    return frame.settings.goal == track::Goal::none
               ? "Time is up"
               : fmt::format("You finished in place {} of {}", own.standing.position,
                             view.racers.size());
  }
  if (own.standing.progress.off_course ||
      (own.car.pose.up().z < 0.3F && own.status.rider.air_ticks == 0 && own.car.speed() < 8)) {
    return frame.reset_prompt.empty()
               ? "Bind \"Back on track\" under Controls"
               : fmt::format("Press {} to get back on track", frame.reset_prompt);
  }
  if (const auto& place = own.readings.place) {
    const Vec2 forward = course_.road.section(*place).forward;
    if (glm::dot(Vec2(own.car.velocity), forward) < -3 && own.car.forward_speed() > 0) {
      return "Wrong way";
    }
  }
  const int laps = frame.settings.laps;
  const bool on_last_lap = laps > 1 && course_.laps_done(own.standing.progress) == laps - 1;
  return on_last_lap && view.seconds < own.standing.lap_start_ms / 1000.0 + 3 ? "Final lap" : "";
}

}  // namespace hairpin::ui
