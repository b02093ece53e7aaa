#include "client/shell/picture.hpp"

namespace hairpin::shell {

bool Picture::prepare(const Game& game) {
  renderer_.set_graphics(game.graphics());
  const std::shared_ptr<Presentation> presentation = game.presentation();
  const std::shared_ptr<const Stage>& stage = presentation ? presentation->stage() : game.stage();
  if (!stage) {
    return false;
  }
  if (std::exchange(stage_, stage) != stage) {
    renderer_.show_scenery(stage->scenery);
    shown_.reset();
    parking_.reset();
  }
  if (presentation) {
    parking_.reset();
    const bool is_new = std::exchange(shown_, presentation).lock() != presentation;
    if (is_new) {
      renderer_.show_race(presentation->shown_settings());
    }
    return is_new;
  }
  PracticeOptions options = game.practice_options();
  const Parking wanted(game.practice_car(), options.weather, options.time, options.paint,
                       options.event);
  // The car may be for a track that has yet to be loaded.
  if ((parking_ && stage->choice != game.chosen_track().name) ||
      std::exchange(parking_, wanted) == wanted) {
    return false;
  }
  options.cars = rules::default_grid;
  const rules::RaceSettings settings =
      practice_settings(*stage, {}, {}, game.practice_car(), options);
  parked_ = parked_view(*stage, settings);
  const sim::CarSettings car = sim::parse_car(settings.cars.front());
  showroom_scale_ = car.has_wheels() ? std::pow(car.scale, 0.9F) : 0.75F;
  shown_.reset();
  renderer_.show_race(settings);
  return true;
}

void Picture::advance(const Game& game, Vec2 canvas_size, float seconds, float race_seconds,
                      bool is_worn) {
  const std::shared_ptr<Presentation> presentation = game.presentation();
  const bool has_hud = game.screen() == Screen::race;
  renderer_.set_aids(presentation && has_hud ? presentation->aids(canvas_size)
                                             : render::DrivingAids());
  if (presentation) {
    renderer_.advance(presentation->shown_view(), presentation->camera_view(),
                      race_seconds * presentation->pace());
  } else if (parking_) {
    clock_ += is_worn ? 0 : seconds;
    turntable_ = game.screen() == Screen::garage
                     ? std::remainder(turntable_ + 0.5F * seconds, 2 * pi)
                     : turntable_ * std::exp(-6 * seconds);
    netcode::RaceView view = parked_;
    view.racers[view.seat].car.pose.rotation *= glm::angleAxis(turntable_, z_axis);
    const render::CameraView camera =
        render::showroom_view(parked_.own().car.pose, clock_, showroom_scale_);
    renderer_.advance(view, is_worn ? render::seated(camera, true) : camera, seconds);
  } else {
    renderer_.advance({}, {Vec3(0), Vec3(2, 0, is_worn ? 0 : 1)}, seconds);
  }
}

}  // namespace hairpin::shell
