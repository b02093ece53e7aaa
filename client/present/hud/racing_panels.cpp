#include "client/present/hud/racing_panels.hpp"

#include <map>

#include "client/present/hud/session_clock.hpp"

namespace hairpin::present {
namespace {

/// Returns where the next panel to its right starts.
float draw_counter(const ui::Canvas& canvas, float x, const Counter& counter) {
  const auto& [label, value, total] = counter;
  const std::string figure = value == 0 && total > 0 ? "-" : std::to_string(value);
  const float width = canvas.width_of(ui::Font::heading, figure);
  const ui::Box box{{x, hud_margin}, {std::max(width + 28, 124.0F), 80}};
  canvas.fill(box, ui::plate);
  canvas.text(box.corner + Vec2(16, 18), ui::Font::label, ui::muted, label, ui::Align::left,
              box.size.x - 24);
  canvas.text(box.corner + Vec2(14, 50), ui::Font::heading, total > 0 ? ui::white : ui::gold,
              figure);
  canvas.text(box.corner + Vec2(20 + width, 56), ui::Font::body, ui::muted,
              total > 0 ? fmt::format("/ {}", total) : "");
  return x + box.size.x + 8;
}

/// Returns where the next panel to its right starts.
float draw_session_clock(const ui::Canvas& canvas, float x, const SessionClock& clock) {
  const ui::Box box{{x, hud_margin}, {156, 80}};
  canvas.fill(box, ui::plate);
  if (clock.seconds_left) {
    const auto whole = static_cast<int>(std::ceil(*clock.seconds_left));
    canvas.text(box.corner + Vec2(16, 18), ui::Font::label, ui::gold, clock.label, ui::Align::left,
                box.size.x - 28);
    canvas.figures(box.corner + Vec2(14, 50), ui::Font::heading, clock_colour(*clock.seconds_left),
                   fmt::format("{}:{:02}", whole / 60, whole % 60), ui::Align::left);
  } else {
    canvas.text(box.at(0.5F, 0.5F), ui::Font::body, ui::gold, clock.label, ui::Align::centre,
                box.size.x - 24);
  }
  return x + box.size.x + 8;
}

/// Returns how far to the right they reach.
float draw_counters(const HudFrame& frame, const std::optional<Counter>& extra) {
  const netcode::RaceView& view = frame.view;
  const bool against_the_clock = frame.settings.against_the_clock();
  const std::vector<int> order = netcode::running_order(view, against_the_clock);
  float x = hud_margin;
  if (frame.event().goal != track::Goal::none && (!against_the_clock || order.size() > 1)) {
    const auto place = static_cast<int>(std::ranges::find(order, view.seat) - order.begin()) + 1;
    const bool has_place = !against_the_clock || view.own().status.best_lap_ms > 0;
    x = draw_counter(frame.canvas, x,
                     {"PLACE", has_place ? place : 0, static_cast<int>(order.size())});
  }
  if (extra) {
    x = draw_counter(frame.canvas, x, *extra);
  }
  const auto clock = session_clock(frame.settings, view);
  return clock ? draw_session_clock(frame.canvas, x, *clock) : x;
}

void draw_dial(const HudFrame& frame, const Dial& dial) {
  constexpr float mile_an_hour = 0.44704F;  // m/s
  const ui::Canvas& canvas = frame.canvas;
  const Vec2 centre = canvas.size() - Vec2(hud_margin + 92) - Vec2(0, frame.foot);
  const auto arc = [&](float from, float to, ui::Colour colour) {
    std::array<Vec2, 32> points{};
    for (std::size_t i = 0; i < points.size(); ++i) {
      const float angle =
          pi * (0.75F + 1.5F * glm::mix(from, to, static_cast<float>(i) / (points.size() - 1)));
      points[i] = centre + 77.0F * Vec2(std::cos(angle), std::sin(angle));
    }
    canvas.line(points, 9, colour);
  };
  const bool miles = frame.options.miles;
  canvas.disc(centre, 92, ui::plate);
  arc(0, dial.red_line, ui::white.faded(0.18F));
  arc(dial.red_line, 1, ui::accent.faded(0.4F));
  arc(0, std::min(dial.share, 1.0F), dial.share > dial.red_line ? ui::accent : ui::white);
  canvas.figures(
      centre + Vec2(-2, -10), ui::Font::heading, ui::white,
      fmt::format("{:.0f}", frame.view.own().state().speed() / (miles ? mile_an_hour : kmh(1))),
      ui::Align::centre);
  canvas.text(centre + Vec2(0, 20), ui::Font::label, ui::muted, miles ? "MPH" : "KM/H",
              ui::Align::centre);
  if (!dial.gear.empty()) {
    canvas.text(centre + Vec2(-2, 60), ui::Font::heading, ui::gold, dial.gear, ui::Align::centre);
  }
}

void draw_map(const HudFrame& frame, const std::vector<MapDot>& dots) {
  const ui::Canvas& canvas = frame.canvas;
  const netcode::RaceView& view = frame.view;
  const ui::Box box{{hud_margin, canvas.size().y - hud_margin - 184 - frame.foot}, {184, 184}};
  frame.map.draw(canvas, box, view.own().standing.progress.gates_passed);
  for (const MapDot& dot : dots) {
    canvas.disc(frame.map.place(box, dot.place), dot.radius, dot.colour);
  }
  for (std::size_t racer = 0; racer < view.racers.size(); ++racer) {
    if (!view.racers[racer].status.absent) {
      canvas.disc(frame.map.place(box, view.racers[racer].state().pose.position), 4,
                  {frame.settings.entrants[racer].colour});
    }
  }
  if (view.own().status.absent) {
    return;
  }
  const Vec2 own = frame.map.place(box, view.own().state().pose.position);
  canvas.disc(own, 7.5F, ui::white);
  canvas.disc(own, 5, {frame.settings.entrants[view.seat].colour});
}

float draw_start_lights(const ui::Canvas& canvas, const netcode::RaceView& view, float top) {
  constexpr ui::Colour green{0x19B37A};
  const bool resuming = view.resumes_in > 0 && !view.out_of_touch;
  if (!resuming && (view.phase != wire::Phase::running || view.seconds > 0.8)) {
    return top;
  }
  const bool go = !resuming && view.seconds >= 0;
  const int left = static_cast<int>(std::ceil(resuming ? view.resumes_in : -view.seconds));
  const ui::Box box{{canvas.size().x / 2 - 146, top}, {292, 100}};
  canvas.fill(box, ui::plate, 50);
  for (int light = 0; light < 3; ++light) {
    const Vec2 centre = box.at(0.5F, 0.5F) + Vec2(96 * (light - 1), 0);
    const bool lit = light <= 3 - left;
    canvas.disc(centre, 40, go ? green : (lit ? ui::accent : ui::white.faded(0.12F)));
    if (go ? light == 1 : light == 3 - left) {
      canvas.text(centre, ui::Font::heading, ui::white, go ? "GO" : std::to_string(left),
                  ui::Align::centre);
    }
  }
  return box.at(0, 1).y + 12;
}

}  // namespace

float draw_racing_panels(const HudFrame& frame, const RacingPanels& panels) {
  const ui::Canvas& canvas = frame.canvas;
  if (frame.options.name_tags) {
    draw_name_tags(frame, panels.tags);
  }
  if (frame.has_mirror) {
    canvas.stroke(mirror_box(canvas.size()), ui::ink, 6, 4);
  }
  const float counters_end = draw_counters(frame, panels.counter);
  draw_order(frame, panels.shows_scores);
  draw_dial(frame, panels.dial);
  draw_map(frame, panels.map_dots);
  const bool is_top_taken = frame.has_mirror || counters_end > canvas.size().x / 2 - 146;
  const float top = is_top_taken ? mirror_box(canvas.size()).at(0, 1).y + 12 : hud_margin;
  return draw_start_lights(canvas, frame.view, frame.all_players ? below_all_players : top);
}

void draw_name_tags(const HudFrame& frame, NameTags tags) {
  constexpr std::size_t most_tags = 4;
  const ui::Canvas& canvas = frame.canvas;
  const netcode::RaceView& view = frame.view;
  std::multimap<float, int> by_range;
  for (int racer = 0; racer < std::ssize(view.racers); ++racer) {
    const float range =
        glm::distance(view.racers[racer].state().pose.position, view.own().state().pose.position);
    // A ghost that is nearer has faded out, and would hang its name on the followed racer.
    const bool is_apart = !view.racers[racer].faint || range > 10;
    if (racer != view.seat && range < tags.range && is_apart && !view.racers[racer].status.absent) {
      by_range.emplace(range, racer);
    }
  }
  std::vector<ui::Box> drawn;
  for (const auto& [range, racer] : by_range) {
    const auto at =
        frame.lens.project(view.racers[racer].state().pose.position + tags.height * z_axis);
    if (!at || drawn.size() == most_tags) {
      continue;
    }
    const std::string& name = frame.settings.entrants[racer].name;
    const Vec2 size(std::min(canvas.width_of(ui::Font::label, name), 150.0F) + 16, 21);
    const ui::Box box{*at - size * Vec2(0.5F, 1), size};
    if (std::ranges::any_of(drawn, [&](const ui::Box& other) { return box.overlaps(other); })) {
      continue;
    }
    const float strength = 1 - glm::smoothstep(0.7F * tags.range, tags.range, range);
    drawn.push_back(box);
    canvas.fill(box, ui::plate.faded(0.8F * strength), 10);
    canvas.text(box.at(0.5F, 0.5F), ui::Font::label, ui::white.faded(strength), name,
                ui::Align::centre, 150);
  }
}

}  // namespace hairpin::present
