#include "client/present/picture.hpp"

#include "client/present/camera/placement.hpp"
#include "client/present/screenshots.hpp"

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
    scene_.emplace(stage_->scenery, race->shown_settings());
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
  const race::Settings settings = offline_settings(*stage, {.car = showroom.car,
                                                            .paint = showroom.paint,
                                                            .event = showroom.event,
                                                            .weather = showroom.weather,
                                                            .time = showroom.time});
  parked_ = parked_view(*stage, settings);
  scene_.emplace(stage->scenery, settings);
  return true;
}

void Picture::advance(const PictureStep& step) {
  const std::shared_ptr<const Presentation> race = race_.lock();
  const float density = renderer_.graphics().detail();
  if (race && scene_) {
    scene_->advance(race->shown_view(), race->camera_view(), step.race_seconds * race->pace(),
                    density);
    scene_->scene().markings = step.shows_aids ? race->braking_line() : scenery::MeshData();
    views_ = {scene_->main_view()};
    if (const auto mirror = race->mirror(step.canvas_size); mirror && step.shows_aids) {
      views_.push_back(*mirror);
    }
  } else if (showroom_ && scene_) {
    const float seconds = step.showroom_seconds;
    clock_ += step.in_headset ? 0 : seconds;
    turntable_ = step.turns_car ? std::remainder(turntable_ + 0.5F * seconds, 2 * pi)
                                : turntable_ * std::exp(-6 * seconds);
    netcode::RaceView view = parked_;
    view.racers[view.seat].body->state().pose.rotation *= glm::angleAxis(turntable_, z_axis);
    const render::CameraView camera =
        showroom_view(parked_.own().state().pose, clock_, scene_->presenter().showroom_scale());
    scene_->advance(view, step.in_headset ? render::seated(camera, true) : camera, seconds,
                    density);
    views_ = {scene_->main_view()};
  } else if (!scene_) {
    sky_.clock += step.showroom_seconds;
    views_ = {{{Vec3(0), Vec3(2, 0, step.in_headset ? 0 : 1)}}};
  }
}

render::DrawCount Picture::draw(const std::filesystem::path& screenshot,
                                const render::Stereo* stereo) {
  views_.front().stereo = stereo;
  return draw_frame(renderer_, scene_ ? scene_->scene() : sky_, views_, screenshot);
}

}  // namespace hairpin::present
