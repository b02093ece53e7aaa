// What has just happened: lines of news, and a flash at the screen's edges.

#include "client/ui/hud.hpp"
#include "core/base/text.hpp"

namespace hairpin::ui {
namespace {

using rules::EventKind;

double age_of(const rules::RaceEvent& event, const netcode::RaceView& view) {
  return view.seconds -
         (static_cast<double>(event.tick) - rules::countdown_ticks) / sim::ticks_per_second;
}

/// Null unless the event is the taking of one.
const rules::PowerTraits* power_of(const rules::RaceEvent& event) {
  return event.kind == EventKind::power && event.value >= 0 &&
                 event.value < std::ssize(rules::powers)
             ? &rules::powers.at(event.value)
             : nullptr;
}

/// Empty for an event that is not news.
std::string news_of(const rules::RaceEvent& event, const std::string& name, bool timed) {
  if (const rules::PowerTraits* power = power_of(event)) {
    return fmt::format("{} took {}", name, power->title);
  }
  switch (event.kind) {
    case EventKind::finish:
      return timed ? fmt::format("{} finished in {}", name, format_time(event.value / 1000.0)) : "";
    case EventKind::wreck:
      return name + (event.value == 1 ? " drowned" : " was wrecked");
    case EventKind::penalty:
      return name + " has a drive-through";
    case EventKind::pit_stop:
      return name + " made a pit stop";
    case EventKind::retirement:
      return name + " retired";
    default:
      return {};
  }
}

std::optional<Colour> flash_for(const rules::RaceEvent& event, const netcode::RaceView& view) {
  constexpr int hard_hit = 400;  // cm/s
  if (const rules::PowerTraits* power = power_of(event);
      power != nullptr && power->for_taker == (event.racer == view.seat)) {
    return Colour{power->colour};
  }
  if (event.racer != view.seat) {
    return event.kind == EventKind::hit ? std::optional(accent) : std::nullopt;
  }
  const rules::Standing& own = view.own().standing;
  switch (event.kind) {
    case EventKind::lap:
      return event.value == own.best_lap_ms ? mint : white;
    case EventKind::gate_missed:
    case EventKind::penalty:
      return gold;
    case EventKind::contact:
      return event.value > hard_hit ? std::optional(accent) : std::nullopt;
    default:
      return std::nullopt;
  }
}

}  // namespace

void draw_news(const HudFrame& frame) {
  constexpr double seconds_shown = 5;
  constexpr std::size_t most_lines = 3;
  const Canvas& canvas = frame.canvas;
  const std::vector<rules::Entrant>& entrants = frame.settings.entrants;
  std::vector<std::string> lines;
  for (std::size_t racer = 0; racer < entrants.size(); ++racer) {
    if ((frame.speaking >> racer & 1U) != 0) {
      lines.push_back(entrants[racer].name + " is talking");
    }
  }
  for (auto event = frame.view.events.rbegin(); event != frame.view.events.rend(); ++event) {
    const std::string words =
        news_of(*event, entrants[event->racer].name, frame.settings.goal == track::Goal::time);
    if (age_of(*event, frame.view) < seconds_shown && !words.empty()) {
      lines.push_back(words);
    }
  }
  lines.resize(std::min(lines.size(), most_lines));
  float y = canvas.size().y - hud_margin - frame.foot - 190;
  for (const std::string& words : lines) {
    y -= 34;
    const Box box{{hud_margin, y}, {canvas.width_of(Font::label, words) + 24, 30}};
    canvas.fill(box, plate);
    canvas.text(box.at(0.5F, 0.5F), Font::label, white, words, Align::centre);
  }
}

void draw_flash(const HudFrame& frame) {
  constexpr double length = 0.7;  // s
  const netcode::RaceView& view = frame.view;
  for (const rules::RaceEvent& event : view.events) {
    const auto colour = flash_for(event, view);
    const auto left = static_cast<float>(1 - age_of(event, view) / length);
    if (frame.options.flashes && colour && left > 0) {
      const Vec2 band = frame.canvas.size() * Vec2(0.16F, 1);
      const Colour edge = colour->faded(0.5F * std::min(left, 1.0F));
      frame.canvas.fade({{0, 0}, band}, edge, edge.faded(0));
      frame.canvas.fade({frame.canvas.size() - band, band}, edge.faded(0), edge);
    }
  }
}

}  // namespace hairpin::ui
