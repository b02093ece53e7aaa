#include "client/editor/ui/scene.hpp"

#include "client/present/screenshots.hpp"

namespace hairpin::editor {

bool Scene::prepare(Editor& editor) {
  if (editor.drive) {
    const present::Presentation& race = *editor.drive->presentation();
    if (std::exchange(scenery_, race.stage()->scenery) != race.stage()->scenery) {
      renderer_.show_scenery(scenery_);
      race_.emplace(scenery_, race.shown_settings());
    }
    return true;
  }
  if (editor.preview.shown() == nullptr) {
    return false;
  }
  ShownTrack& shown = *editor.preview.shown();
  const bool is_new = std::exchange(scenery_, shown.stage.scenery) != shown.stage.scenery;
  if (is_new) {
    renderer_.show_scenery(scenery_);
    race_.emplace(scenery_, shown.settings);
  }
  const Preview::Refreshed land = std::exchange(shown.refreshed, {});
  renderer_.refresh_land(land.reshaped, land.repainted);
  if (std::exchange(shown.objects_moved, false) || is_new) {
    parked_ = present::parked_view(shown.stage, shown.settings);
  }
  return true;
}

void Scene::advance(const Editor& editor, const std::vector<render::View>& panes, Vec2 canvas_size,
                    float seconds) {
  const float density = renderer_.graphics().detail();
  if (!race_) {
    views_ = {{editor.camera.view()}};
    return;
  }
  if (editor.drive) {
    const present::Presentation& race = *editor.drive->presentation();
    race_->advance(race.shown_view(), race.camera_view(), seconds * race.pace(), density);
    race_->scene().markings = race.braking_line();
    views_ = {race_->main_view()};
    if (const auto mirror = race.mirror(canvas_size)) {
      views_.push_back(*mirror);
    }
    return;
  }
  clock_ += seconds;
  parked_.seconds = clock_;  // Hazards then move along their paths.
  race_->advance(parked_, editor.camera.view(), seconds, density);
  views_ = panes.empty() ? std::vector{race_->main_view()} : panes;
}

render::DrawCount Scene::draw(const std::filesystem::path& screenshot) {
  const render::Scene sky;
  return present::draw_frame(renderer_, race_ ? race_->scene() : sky, views_, screenshot);
}

}  // namespace hairpin::editor
