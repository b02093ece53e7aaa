#pragma once

#include "client/render/graphics.hpp"
#include "client/render/view.hpp"

namespace hairpin::render {

/// The picture that the scene is drawn to when it is not drawn straight to the screen, and the
/// passes that work on all of it.
class Finisher {
 public:
  explicit Finisher(glm::ivec2 size);

  glm::ivec2 size() const { return plate_.light.size(); }
  const Plate& plate() const { return plate_; }

  /// Once all that is opaque is drawn: ambient occlusion, light shafts and motion blur.
  /// `at_opening` is where the camera was when the shutter opened.
  void veil(Gpu& gpu, const Graphics& graphics, const View& view, const View& at_opening);

  /// For water to refract.
  void copy_scene(Gpu& gpu);

  /// Bloom, the tone curve and anti-aliasing.
  void finish(Gpu& gpu, const Graphics& graphics, Ogre::RenderTarget& screen);

 private:
  void bloom(Gpu& gpu);

  Plate plate_;
  std::array<Texture, 2> halves_;
  std::vector<Texture> glare_;  ///< From a quarter of the size, down.
  Texture toned_;
};

}  // namespace hairpin::render
