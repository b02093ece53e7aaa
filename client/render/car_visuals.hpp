#pragma once

// Private to this folder.

#include "client/render/ogre_scene.hpp"
#include "client/session/race_view.hpp"

namespace hairpin::render {

/// The cars of one race, with wheels that steer, spin and ride on their springs.
class CarVisuals {
 public:
  CarVisuals(Ogre::SceneManager& scene, const rules::RaceSettings& settings);

  /// A car that would fill the picture at `camera` is hidden, unless it is the player's.
  void update(const session::RaceView& view, Vec3 camera, float seconds);

 private:
  struct Visual {
    sim::CarSettings settings;
    Vec3 paint;
    Ogre::SceneNode* node;
    Ogre::Entity* body;
    std::array<Ogre::SceneNode*, sim::wheel_count> wheels;
    std::array<float, sim::wheel_count> wheel_angles;
  };

  SceneGroup group_;
  std::vector<Visual> cars_;
};

}  // namespace hairpin::render
