#pragma once

// Private to this folder.

#include "client/render/ogre_scene.hpp"

namespace hairpin::render {

/// Adds the sun, with two shadow maps that follow the camera: a sharp one near it, and a wide one.
/// With a `map_size` of 0 there are no shadows.
void add_sun(Ogre::SceneManager& scene, int map_size);

}  // namespace hairpin::render
