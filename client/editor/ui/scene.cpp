#include "client/editor/ui/scene.hpp"

namespace hairpin::editor {

bool Scene::prepare(Workshop& shop) {
  if (shop.drive) {
    const present::Presentation& race = *shop.drive->presentation();
    if (std::exchange(scenery_, race.stage()->scenery) != race.stage()->scenery) {
      renderer_.show_scenery(scenery_);
      renderer_.show_race(race.shown_settings());
    }
    return true;
  }
  if (!shop.shown) {
    return false;
  }
  Workshop::Shown& shown = *shop.shown;
  const bool is_new = std::exchange(scenery_, shown.stage.scenery) != shown.stage.scenery;
  if (is_new) {
    renderer_.show_scenery(scenery_);
    renderer_.show_race(shown.settings);
  }
  const Preview::Refreshed land = std::exchange(shown.refreshed, {});
  renderer_.refresh_land(land.reshaped, land.repainted);
  if (std::exchange(shown.things_moved, false) || is_new) {
    parked_ = present::parked_view(shown.stage, shown.settings);
  }
  return true;
}

void Scene::advance(const Workshop& shop, float seconds) {
  if (shop.drive) {
    const present::Presentation& race = *shop.drive->presentation();
    renderer_.advance(race.shown_view(), race.camera_view(), seconds * race.pace());
    return;
  }
  clock_ += seconds;
  parked_.seconds = clock_;  // So that what has a path moves along it.
  renderer_.advance(shop.shown ? parked_ : netcode::RaceView(), shop.sight.camera(), seconds);
}

}  // namespace hairpin::editor
