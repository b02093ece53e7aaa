#pragma once

// Private to this folder.

#include "client/render/daylight.hpp"
#include "client/render/ogre_scene.hpp"

namespace hairpin::render {

/// Adds the sun, with two shadow maps that follow the camera: a sharp one near it, and a wide one.
/// With a `map_size` of 0 there are no shadows.
void add_sun(Ogre::SceneManager& scene, int map_size);

/// `overcast` runs from 0, a clear sky, to 1, rain clouds and a wet road.
void set_sky(Ogre::SceneManager& scene, const Daylight& daylight, float overcast);

}  // namespace hairpin::render
