#include "client/present/car/car_presenter.hpp"

#include "client/present/car/car_cameras.hpp"
#include "client/present/car/car_effects.hpp"
#include "client/present/car/car_visuals.hpp"
#include "client/present/car/engine_sounds.hpp"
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
  sounds.push_back(std::make_unique<ContactSounds>(settings(), audio::Material::bodywork));
  return sounds;
}

std::unique_ptr<FollowCameras> CarPresenter::make_cameras(int racer) const {
  return std::make_unique<CarCameras>(cars_.of(racer));
}

float CarPresenter::draw_panels(const HudFrame& frame) const {
  RacingPanels panels{own_dial(frame.view)};
  if (frame.settings.goal == track::Goal::score) {
    panels.counter = {"SCORE", frame.view.own().status.score};
  }
  return draw_racing_panels(frame, panels);
}

float CarPresenter::showroom_scale() const {
  return std::pow(cars_.kinds().front().settings.scale, 0.9F);
}

}  // namespace hairpin::present
