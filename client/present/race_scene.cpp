#include "client/present/race_scene.hpp"

#include "client/present/effects/ambient_visuals.hpp"
#include "client/present/effects/prop_visuals.hpp"
#include "client/present/presenters.hpp"

namespace hairpin::present {
namespace {

bool is_indoors(const scenery::Scenery& scenery) {
  return scenery.track->terrain.climate == track::Climate::indoor;
}

}  // namespace

RaceScene::RaceScene(std::shared_ptr<const scenery::Scenery> scenery,
                     const race::Settings& settings)
    : scenery_(std::move(scenery)),
      presenter_(make_presenter(*scenery_->track, settings)),
      visuals_(presenter_->make_visuals()),
      particles_(shipped_particle_kinds(),
                 [&shown = *scenery_](Vec3 at) { return floor_of(shown, at); }) {
  visuals_.push_back(std::make_unique<PropVisuals>(*scenery_->track));
  visuals_.push_back(std::make_unique<AmbientVisuals>(presenter_traits(settings.mode).fire_scale));
  if (settings.options.weather != race::Weather::clear && !is_indoors(*scenery_)) {
    scene_.precipitation = settings.options.weather == race::Weather::snow
                               ? render::Precipitation::snow
                               : render::Precipitation::rain;
  }
  scene_.daylight = light_at(0);
}

scenery::Daylight RaceScene::light_at(float wetness) const {
  const race::Settings& settings = presenter_->settings();
  if (const auto light = presenter_traits(settings.mode).light) {
    return light(wetness);
  }
  return is_indoors(*scenery_) ? scenery::indoor_light()
                               : scenery::daylight_at(settings.options.time.minutes, wetness);
}

void RaceScene::advance(const netcode::RaceView& view, const render::CameraView& camera,
                        float seconds, float density) {
  constexpr float longest_catch_up = 0.5F;  // s
  constexpr float clouds_period = 24'000;   // s
  move_camera(camera, seconds);
  scene_.clock = std::fmod(scene_.clock + seconds, clouds_period);
  scene_.wetness = view.wetness;
  scene_.daylight = light_at(view.wetness);
  scene_.batches.clear();
  scene_.actors.clear();
  scene_.lights.clear();
  scene_.particles.clear();
  scene_.ground_shadows = {};
  seconds = std::min(seconds, longest_catch_up);
  if (last_ && view.seconds < last_->seconds - 1) {
    skid_marks_ = {};  // A replay has been wound back.
  }
  const bool runs_on = last_ && std::abs(view.seconds - last_->seconds) <= 1 + seconds;
  clock_ += seconds;

  std::vector<Figure> figures;
  const SceneFrame frame{*scenery_,  view,       runs_on ? &*last_ : nullptr,
                         camera,     seconds,    density,
                         clock_,     scene_,     figures,
                         particles_, skid_marks_};
  leave_trails(frame);
  for (const auto& each : visuals_) {
    each->show(frame);
  }
  add_figures(figures);
  scene_.particles.insert(scene_.particles.end(), particles_.live().begin(),
                          particles_.live().end());
  last_ = view;
}

void RaceScene::move_camera(const render::CameraView& camera, float seconds) {
  constexpr float shutter_seconds = 1.0F / 110;
  constexpr float fastest = 150;  // m/s. A camera that moves faster has cut to another place.
  const render::CameraView before = std::exchange(main_view_.camera, camera);
  main_view_.at_shutter_opening.reset();
  if (!last_ || seconds <= 0) {
    return;
  }
  const Vec3 velocity = (camera.position - before.position) / seconds;
  const bool has_cut = glm::length(velocity) >= fastest;
  scene_.eye_velocity = has_cut ? Vec3(0) : velocity;
  if (!has_cut) {
    const float share = shutter_seconds / seconds;
    render::CameraView& opening = main_view_.at_shutter_opening.emplace(camera);
    opening.position += share * (before.position - camera.position);
    opening.target += share * (before.target - camera.target);
    opening.up += share * (before.up - camera.up);
  }
}

void RaceScene::leave_trails(SceneFrame step) {
  constexpr float longest_step = 1.0F / 20;  // s
  const auto steps = static_cast<int>(std::ceil(step.seconds / longest_step));
  step.seconds /= static_cast<float>(std::max(steps, 1));
  for (int left = steps - 1; left >= 0; --left) {
    particles_.advance(step.seconds, is_indoors(*scenery_) ? Vec3(0) : scenery::wind);
    for (const auto& each : visuals_) {
      each->leave_trails(step, step.seconds * static_cast<float>(left));
    }
  }
}

void RaceScene::add_figures(const std::vector<Figure>& figures) {
  if (figures.empty()) {
    return;
  }
  if (!figure_model_) {
    figure_model_ = std::make_shared<scenery::Model>(
        figure_model(scenery_->track->objects, scenery_->own_models));
  }
  render::Batch& batch =
      scene_.batches.emplace_back(render::Batch{figure_model_, {"model", "solid"}});
  std::ranges::transform(figures, std::back_inserter(batch.pieces), &Figure::piece);
}

}  // namespace hairpin::present
