#include "client/present/picture.hpp"

namespace hairpin::present {

void Picture::show_stage(const std::shared_ptr<const Stage>& stage) {
  if (std::exchange(stage_, stage) != stage) {
    renderer_.show_scenery(stage->scenery);
    race_.reset();
    showroom_.reset();
  }
}

bool Picture::show(const std::shared_ptr<const Presentation>& race) {
  show_stage(race->stage());
  showroom_.reset();
  const bool is_new = std::exchange(race_, race).lock() != race;
  if (is_new) {
    renderer_.show_race(race->shown_settings());
  }
  return is_new;
}

bool Picture::show(const std::shared_ptr<const Stage>& stage, const Showroom& showroom,
                   bool is_for_stage) {
  race_.reset();
  if (!stage) {
    return false;
  }
  show_stage(stage);
  if ((showroom_ && !is_for_stage) || showroom_ == showroom) {
    return false;
  }
  showroom_ = showroom;
  const rules::RaceSettings settings = offline_settings(*stage, {.car = showroom.car,
                                                                 .paint = showroom.paint,
                                                                 .event = showroom.event,
                                                                 .weather = showroom.weather,
                                                                 .time = showroom.time});
  parked_ = parked_view(*stage, settings);
  const sim::CarSettings car = sim::parse_car(settings.cars.front());
  showroom_scale_ = car.has_wheels() ? std::pow(car.scale, 0.9F) : 0.75F;
  renderer_.show_race(settings);
  return true;
}

void Picture::advance(const PictureStep& step) {
  const std::shared_ptr<const Presentation> race = race_.lock();
  const float seconds = step.showroom_seconds;
  renderer_.set_aids(race && step.shows_aids ? race->aids(step.canvas_size)
                                             : render::DrivingAids());
  if (race) {
    renderer_.advance(race->shown_view(), race->camera_view(), step.race_seconds * race->pace());
  } else if (showroom_) {
    clock_ += step.in_headset ? 0 : seconds;
    turntable_ = step.turns_car ? std::remainder(turntable_ + 0.5F * seconds, 2 * pi)
                                : turntable_ * std::exp(-6 * seconds);
    netcode::RaceView view = parked_;
    view.racers[view.seat].car.pose.rotation *= glm::angleAxis(turntable_, z_axis);
    const render::CameraView camera =
        render::showroom_view(parked_.own().car.pose, clock_, showroom_scale_);
    renderer_.advance(view, step.in_headset ? render::seated(camera, true) : camera, seconds);
  } else {
    renderer_.advance({}, {Vec3(0), Vec3(2, 0, step.in_headset ? 0 : 1)}, seconds);
  }
}

}  // namespace hairpin::present
