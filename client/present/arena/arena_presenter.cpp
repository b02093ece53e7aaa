#include "client/present/arena/arena_presenter.hpp"

#include "client/present/arena/pickup_visuals.hpp"
#include "client/present/country/clock_sounds.hpp"
#include "client/present/country/country_hud.hpp"
#include "client/present/country/gate_visuals.hpp"
#include "core/modes/arena/mode.hpp"
#include "core/modes/arena/state.hpp"

namespace hairpin::present {
namespace {

/// The power-up that was taken, or null for any other event.
const arena::PowerTraits* power_of(const race::RaceEvent& event) {
  return event.kind == arena::power_event && event.value >= 0 &&
                 event.value < std::ssize(arena::powers)
             ? &arena::powers.at(event.value)
             : nullptr;
}

/// A row for each power that the followed car is under, with the seconds that are left.
void add_power_signals(Signals& signals, const netcode::RaceView& view) {
  constexpr std::array<const char*, arena::powers.size()> meanings{
      "Hold the throttle", "Every coin counts twice", "Thrown into the air",
      "You are held back", "Left is right",           "The floor is like ice"};
  for (std::size_t power = 0; power < arena::powers.size(); ++power) {
    const double left =
        (view.mode<arena::State>().under_until.at(view.seat).at(power) - view.tick()) /
        physics::ticks_per_second;
    if (left > 0) {
      std::string heading(arena::powers.at(power).title);
      std::ranges::transform(heading, heading.begin(),
                             [](char letter) { return std::toupper(letter); });
      signals.add({arena::powers.at(power).colour}, fmt::format("{:.0f}", std::ceil(left)), heading,
                  meanings.at(power));
    }
  }
}

std::vector<MapDot> pickup_dots(const HudFrame& frame) {
  const netcode::RaceView& view = frame.view;
  const std::vector<track::Pickup>& pickups = frame.track.objects.pickups;
  const std::vector<arena::PickupState>& states = view.mode<arena::State>().pickups;
  std::vector<MapDot> dots;
  for (std::size_t i = 0; i < std::min(states.size(), pickups.size()); ++i) {
    if (const track::Pickup& pickup = pickups[i]; view.tick() >= states[i].back_at) {
      dots.push_back({pickup.position, pickup.points == 50 ? 1.3F : 2.2F,
                      pickup.points > 0 ? ui::gold : ui::mint});
    }
  }
  return dots;
}

}  // namespace

VisualsList ArenaPresenter::make_visuals() const {
  VisualsList visuals = CarPresenter::make_visuals();
  visuals.push_back(std::make_unique<PickupVisuals>());
  visuals.push_back(std::make_unique<GateVisuals>(event()));
  return visuals;
}

SoundsList ArenaPresenter::make_sounds() const {
  SoundsList sounds = CarPresenter::make_sounds();
  sounds.push_back(std::make_unique<ClockSounds>(event()));
  return sounds;
}

float ArenaPresenter::draw_panels(const HudFrame& frame) const {
  const float below = draw_racing_panels(frame, {.dial = own_dial(frame.view),
                                                 .counter = country_counter(frame, "CHECKPOINT"),
                                                 .tags = {.range = 12, .height = 0.4F},
                                                 .map_dots = pickup_dots(frame)});
  Signals signals(frame.canvas, draw_clock(frame));
  add_power_signals(signals, frame.view);
  add_country_signals(signals, frame);
  add_damage_signal(signals, frame);
  add_weather_signal(signals, frame);
  return below;
}

Announcement ArenaPresenter::announce(const race::RaceEvent& event,
                                      const netcode::RaceView& view) const {
  Announcement told = announce_in_country(CarPresenter::announce(event, view), event, view);
  const bool is_own = event.racer == view.seat;
  if (event.kind == arena::coin_event && is_own) {
    told.cheer = {fmt::format("+{}", event.value)};
    told.cue = chime("coin", 0.9F + static_cast<float>(std::clamp(event.value, 0, 400)) / 500);
  } else if (const arena::PowerTraits* power = power_of(event)) {
    told.news = fmt::format("{} took {}", settings().entrants.at(event.racer).name, power->title);
    if (power->for_taker == is_own) {
      told.flash = ui::Colour{power->colour};
    }
    if (is_own || !power->for_taker) {
      told.cue = chime(std::string(power->name));
    }
  }
  return told;
}

}  // namespace hairpin::present
