#include "client/present/picture.hpp"

#include "client/present/camera/placement.hpp"
#include "client/present/screenshots.hpp"

namespace hairpin::present {

void Picture::show_stage(const std::shared_ptr<const Stage>& stage) {
  if (std::exchange(stage_, stage) != stage) {
    clear_scenes();
    showroom_.reset();
    renderer_.show_scenery(stage->scenery);
  }
}

void Picture::clear_scenes() {
  views_ = {{{Vec3(0), Vec3(2, 0, 1)}}};
  players_.clear();
  showroom_scene_.reset();
}

bool Picture::show(const Presentations& players) {
  show_stage(players.front()->stage());
  showroom_.reset();
  if (std::ranges::equal(players, players_, [](const auto& player, const PlayerScene& shown) {
        return player == shown.player.lock();
      })) {
    return false;
  }
  clear_scenes();
  players_.reserve(players.size());
  for (const auto& player : players) {
    auto scene = std::make_unique<RaceScene>(stage_->scenery, player->shown_settings());
    players_.push_back({player, std::move(scene)});
  }
  return true;
}

bool Picture::show(const std::shared_ptr<const Stage>& stage, const Showroom& showroom,
                   bool is_for_stage) {
  for (PlayerScene& shown : players_) {
    shown.player.reset();  // The race's last frame stays until there is a stage to replace it.
  }
  if (!stage) {
    return false;
  }
  show_stage(stage);
  if ((showroom_ && !is_for_stage) || showroom_ == showroom) {
    return false;
  }
  clear_scenes();
  showroom_ = showroom;  // This comes first, so that one that cannot be shown is tried only once.
  const race::Settings settings = showroom_settings(*stage, showroom);
  parked_ = parked_view(*stage, settings);
  showroom_scene_.emplace(stage->scenery, settings);
  return true;
}

void Picture::advance(const ui::Canvas& canvas, const PictureStep& step) {
  try {
    if (showroom_scene_) {
      advance_showroom(step);
    } else if (players_.empty()) {
      sky_.clock += step.showroom_seconds;
      views_ = {{{Vec3(0), Vec3(2, 0, step.in_headset ? 0 : 1)}}};
    } else if (!players_.front().player.expired()) {
      views_.clear();
      for (const PlayerScene& shown : players_) {
        advance_player(shown, canvas, step);
      }
    }
  } catch (const std::exception&) {
    clear_scenes();
    throw;
  }
}

void Picture::advance_player(const PlayerScene& shown, const ui::Canvas& canvas,
                             const PictureStep& step) {
  const std::shared_ptr<const Presentation> player = shown.player.lock();
  shown.scene->advance(player->shown_view(), player->camera_view(),
                       step.race_seconds * player->pace(), renderer_.graphics().detail());
  render::Scene& scene = shown.scene->scene();
  scene.markings = step.shows_aids ? player->braking_line() : scenery::MeshData();
  render::View& main = views_.emplace_back(shown.scene->main_view());
  main.viewport = player->viewport;
  main.scene = &scene;
  const auto mirror = player->mirror(canvas.part(player->viewport).size());
  if (mirror && step.shows_aids) {
    views_.emplace_back(*mirror).scene = &scene;
  }
}

void Picture::advance_showroom(const PictureStep& step) {
  const float seconds = step.showroom_seconds;
  clock_ += step.in_headset ? 0 : seconds;
  turntable_ = step.turns_car ? std::remainder(turntable_ + 0.5F * seconds, 2 * pi)
                              : turntable_ * std::exp(-6 * seconds);
  netcode::RaceView view = parked_;
  view.racers[view.seat].body->state().pose.rotation *= glm::angleAxis(turntable_, z_axis);
  const render::CameraView camera = showroom_view(parked_.own().state().pose, clock_,
                                                  showroom_scene_->presenter().showroom_scale());
  showroom_scene_->advance(view, step.in_headset ? render::seated(camera, true) : camera, seconds,
                           renderer_.graphics().detail());
  views_ = {showroom_scene_->main_view()};
  views_.front().scene = &showroom_scene_->scene();
}

render::DrawCount Picture::draw(const std::filesystem::path& screenshot,
                                const render::Stereo* stereo) {
  render::View& first = views_.front();
  first.stereo = stereo;
  return draw_frame(renderer_, first.scene != nullptr ? *first.scene : sky_, views_, screenshot);
}

}  // namespace hairpin::present
