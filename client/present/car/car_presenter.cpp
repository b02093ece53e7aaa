#include "client/present/car/car_presenter.hpp"

#include "client/present/car/car_cameras.hpp"
#include "client/present/car/car_controller.hpp"
#include "client/present/car/car_effects.hpp"
#include "client/present/car/car_visuals.hpp"
#include "client/present/car/engine_sounds.hpp"
#include "client/present/country/country_hud.hpp"
#include "client/present/sound/contact_sounds.hpp"

namespace hairpin::present {

VisualsList CarPresenter::make_visuals() const {
  VisualsList visuals;
  visuals.push_back(std::make_unique<CarVisuals>(track(), settings(), cars_));
  visuals.push_back(std::make_unique<CarEffects>(cars_));
  return visuals;
}

SoundsList CarPresenter::make_sounds() const {
  SoundsList sounds;
  sounds.push_back(std::make_unique<EngineSounds>(cars_));
  sounds.push_back(std::make_unique<ContactSounds>(*this, audio::Material::bodywork));
  return sounds;
}

std::unique_ptr<FollowCameras> CarPresenter::make_cameras(int racer) const {
  return std::make_unique<CarCameras>(cars_.of(racer));
}

std::unique_ptr<Controller> CarPresenter::make_controller() const {
  return std::make_unique<CarController>();
}

input::Forces CarPresenter::forces(const netcode::RaceView& view) const {
  return forces_of(car_in(view.own()));
}

Prompts CarPresenter::prompts(const input::Bindings& bindings,
                              const input::FrameInput& player) const {
  using input::Action;
  return steering_prompts(
      bindings, player,
      {"Steer", input::traits(Action::throttle).title, input::traits(Action::brake).title,
       input::traits(Action::handbrake).title});
}

GroundContacts CarPresenter::ground_contacts(const netcode::RacerView& racer) const {
  GroundContacts contacts;
  std::ranges::transform(car_in(racer).readings().wheels, contacts.begin(),
                         [](const car::WheelReading& wheel) {
                           return GroundContact{wheel.load, wheel.slip, wheel.surface};
                         });
  return contacts;
}

float CarPresenter::draw_panels(const HudFrame& frame) const {
  RacingPanels panels{own_dial(frame.view)};
  if (frame.settings.goal == track::Goal::score) {
    panels.counter = {"SCORE", frame.view.own().status.score};
  }
  const float below = draw_racing_panels(frame, panels);
  if (track().is_open_country()) {
    draw_clock(frame);
  }
  return below;
}

float CarPresenter::showroom_scale() const {
  return std::pow(cars_.kinds().front().settings.scale, 0.9F);
}

}  // namespace hairpin::present
