#include "client/present/presenter.hpp"

#include "client/present/hud/advice.hpp"
#include "core/base/text.hpp"

namespace hairpin::present {
namespace {

using race::EventKind;

/// Empty for an event that is not news.
std::string news_of(const race::RaceEvent& event, const std::string& name, bool timed) {
  switch (event.kind) {
    case EventKind::finish:
      return timed ? fmt::format("{} finished in {}", name, format_time(event.value / 1000.0)) : "";
    case EventKind::wreck:
      return name + (event.value == 1 ? " drowned" : " was wrecked");
    case EventKind::pit_stop:
      return name + " made a pit stop";
    case EventKind::retirement:
      return name + " retired";
    default:
      return {};
  }
}

/// Against the clock, only a racer's new best time is news.
std::string news_of_lap(const race::RaceEvent& event, const std::string& name,
                        const netcode::RaceView& view) {
  const bool is_best =
      event.kind == EventKind::lap && event.value == view.racers.at(event.racer).status.best_lap_ms;
  return is_best && event.racer != view.seat
             ? fmt::format("{} set {}", name, format_time(event.value / 1000.0))
             : "";
}

std::optional<ui::Colour> flash_for(const race::RaceEvent& event, const race::Standing& own) {
  constexpr int hard_hit = 400;  // cm/s
  switch (event.kind) {
    case EventKind::lap:
      return event.value == own.best_lap_ms ? ui::mint : ui::white;
    case EventKind::gate_missed:
    case EventKind::penalty:
      return ui::gold;
    case EventKind::contact:
      return event.value > hard_hit ? std::optional(ui::accent) : std::nullopt;
    default:
      return std::nullopt;
  }
}

}  // namespace

void Presenter::admit(const std::vector<race::Entrant>& entrants) {
  for (int racer = settings_.seats_taken(); racer < std::ssize(entrants) && !entrants[racer].vacant;
       ++racer) {
    settings_.take_vacant_seat(entrants[racer].id, entrants[racer].name);
  }
}

std::string Presenter::advice(const HudFrame& frame) const {
  return common_advice(frame, is_overturned(frame.view.own()));
}

Announcement Presenter::announce(const race::RaceEvent& event,
                                 const netcode::RaceView& view) const {
  const std::string& name = settings_.entrants.at(event.racer).name;
  return {.news = settings_.against_the_clock()
                      ? news_of_lap(event, name, view)
                      : news_of(event, name, settings_.goal == track::Goal::time),
          .flash = event.racer == view.seat ? flash_for(event, view.own().standing) : std::nullopt};
}

CameraKind Presenter::driving_camera(CameraKind chosen, const netcode::RaceView& /*view*/,
                                     bool /*in_headset*/) const {
  return chosen;
}

scenery::MeshData Presenter::braking_line(const ai::Guide& /*guide*/,
                                          const netcode::RaceView& /*view*/) const {
  return {};
}

}  // namespace hairpin::present
