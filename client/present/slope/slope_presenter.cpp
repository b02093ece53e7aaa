#include "client/present/slope/slope_presenter.hpp"

#include "client/present/country/clock_sounds.hpp"
#include "client/present/country/country_hud.hpp"
#include "client/present/country/gate_visuals.hpp"
#include "client/present/hud/advice.hpp"
#include "client/present/slope/rider_cameras.hpp"
#include "client/present/slope/rider_controller.hpp"
#include "client/present/slope/rider_visuals.hpp"
#include "client/present/sound/contact_sounds.hpp"
#include "core/modes/slope/mode.hpp"

namespace hairpin::present {
namespace {

constexpr GateStyle slalom_gates{"gate_flag", 1.7F, {0xE8321F, 0x1F5BEA}, std::nullopt};

}  // namespace

VisualsList SlopePresenter::make_visuals() const {
  VisualsList visuals;
  visuals.push_back(std::make_unique<RiderVisuals>(settings()));
  visuals.push_back(std::make_unique<GateVisuals>(event(), slalom_gates));
  return visuals;
}

SoundsList SlopePresenter::make_sounds() const {
  SoundsList sounds;
  sounds.push_back(std::make_unique<ContactSounds>(*this, audio::Material::soil));
  sounds.push_back(std::make_unique<ClockSounds>(event()));
  return sounds;
}

std::unique_ptr<FollowCameras> SlopePresenter::make_cameras(int racer) const {
  return std::make_unique<RiderCameras>(settings().car_of(racer).settings().size.x);
}

std::unique_ptr<Controller> SlopePresenter::make_controller() const {
  return std::make_unique<RiderController>();
}

input::Forces SlopePresenter::forces(const netcode::RaceView& view) const {
  return forces_of(snowboard_in(view.own()));
}

Prompts SlopePresenter::prompts(const input::Bindings& bindings,
                                const input::FrameInput& player) const {
  return steering_prompts(bindings, player,
                          {"Carve, or spin", "Tuck, or push", "Brake", "Hold, then jump"});
}

GroundContacts SlopePresenter::ground_contacts(const netcode::RacerView& racer) const {
  const snowboard::Readings& edge = snowboard_in(racer).readings();
  // The whole edge is on the snow, so it is as loud as four tyres.
  GroundContacts contacts;
  contacts.fill({edge.load, edge.slip, edge.surface});
  return contacts;
}

float SlopePresenter::draw_panels(const HudFrame& frame) const {
  constexpr float fastest_ride = 36;  // m/s, which fills the dial
  const float below =
      draw_racing_panels(frame, {.dial = {frame.view.own().state().speed() / fastest_ride},
                                 .counter = country_counter(frame, "GATE"),
                                 .tags = {.height = 1.9F}});
  Signals signals(frame.canvas, draw_clock(frame));
  add_country_signals(signals, frame);
  add_weather_signal(signals, frame);
  return below;
}

std::string SlopePresenter::advice(const HudFrame& frame) const {
  // A rider may well be upside down in the air.
  const netcode::RacerView& own = frame.view.own();
  return common_advice(frame, is_overturned(own) && snowboard_in(own).state().air_ticks == 0);
}

Announcement SlopePresenter::announce(const race::RaceEvent& event,
                                      const netcode::RaceView& view) const {
  Announcement told = announce_in_country(Presenter::announce(event, view), event, view);
  if (event.racer == view.seat && event.kind == slope::trick_event) {
    const int turns = event.value % slope::trick_turns_kept;
    told.cheer = {fmt::format("{}  +{}", turns > 0 ? fmt::format("{}\u00B0", 180 * turns) : "Air",
                              event.value / slope::trick_turns_kept)};
    told.cue = chime("trick");
  } else if (event.racer == view.seat && event.kind == slope::fall_event) {
    told.cheer = {"Wipeout", ui::accent};
    told.cue = chime("mishap");
  }
  return told;
}

}  // namespace hairpin::present
