#pragma once

// Draws scenes with the real renderer, and measures the pictures.

#include "client/render/renderer.hpp"
#include "tests/support/testing.hpp"
#include "tools/gallery/test_scenes.hpp"

namespace hairpin::test {

/// A part of a picture, in pixels from its bottom left corner.
struct Patch {
  glm::ivec2 low;
  glm::ivec2 high;
};

/// Values are the screen's, from 0 to 255.
struct Shot {
  static constexpr glm::ivec2 size{480, 270};
  static constexpr Patch all{{1, 1}, {479, 269}};
  static constexpr Patch top{{1, 250}, {479, 269}};

  /// Fails the test if `point` is out of view.
  Patch at(Vec3 point, int radius = 2) const;
  bool shows(Vec3 point) const;
  Vec3 colour(Patch patch) const;
  float brightness(Patch patch) const;
  /// The root mean square of the steps from one pixel to the next.
  float contrast(Patch patch) const;

  render::CameraView camera;
  track::RgbImage image;
  render::DrawCount count;
};

/// The same scene, without and with something.
struct Comparison {
  /// In brightness, with its sign.
  float gain(Patch patch) const { return on.brightness(patch) - off.brightness(patch); }
  float gain(Vec3 point) const { return gain(on.at(point)); }
  /// The mean of each pixel's, without its sign.
  float change(Patch patch) const;
  float change(Vec3 point, int radius = 2) const { return change(on.at(point, radius)); }

  Shot off;
  Shot on;
};

/// One renderer serves every test, so each effect is switched while it runs.
class Studio : public testing::Test {
 protected:
  static const present::Stage& stage();
  static const track::Track& track() { return *stage().venue.track; }

  /// On the road, `ahead` metres past a place on an open straight.
  static Vec3 road_point(float ahead, float left = 0, float up = 0);

  /// One red car, standing at `road_point(0)`.
  static gallery::TestScene scene(const render::CameraView& camera, std::string_view time = "12:00",
                                  race::Weather weather = race::Weather::clear);

  /// Straight down on `point`, taking in `span` metres from the top of the picture to the bottom.
  static render::CameraView from_above(Vec3 point, float height, float span);

  /// Low, and without the smoke and rain that would get in the way.
  static render::Graphics plain();

  static Shot shoot(const gallery::TestScene& staged, const render::Graphics& graphics = plain());
  static Shot shoot(const gallery::TestScene& staged, const render::Stereo& stereo,
                    const render::Graphics& graphics);
  /// Draws the scene through these views, in place of its own camera's.
  static Shot shoot(const gallery::TestScene& staged, std::vector<render::View> views,
                    const render::Graphics& graphics);
  /// Draws the last shot's scene and views again.
  static Shot shoot_again();
  static Comparison compare(const gallery::TestScene& staged, render::Effect effect,
                            const render::Graphics& graphics = plain());
};

}  // namespace hairpin::test
