#pragma once

#include "client/render/graphics.hpp"
#include "client/render/viewpoint.hpp"

namespace hairpin::render {

/// The picture that the scene is drawn to when it is not drawn straight to the screen, and the
/// passes that work on all of it.
class PostProcessor {
 public:
  explicit PostProcessor(glm::ivec2 size);

  glm::ivec2 size() const { return scene_.light.size(); }
  const RenderTarget& scene() const { return scene_; }

  /// Call once all that is opaque is drawn. It adds ambient occlusion, light shafts and motion
  /// blur. `at_opening` is where the camera was when the shutter opened.
  void add_depth_effects(Gpu& gpu, const Graphics& graphics, const Viewpoint& view,
                         const Viewpoint& at_opening);

  /// Copies the scene so far, for water to refract.
  void copy_scene(Gpu& gpu);

  /// Adds bloom, the tone curve and anti-aliasing, and writes the result to `screen`.
  void finish(Gpu& gpu, const Graphics& graphics, Ogre::RenderTarget& screen);

 private:
  void bloom(Gpu& gpu);

  RenderTarget scene_;
  std::array<Texture, 2> halves_;
  std::vector<Texture> glare_;  ///< From a quarter of the size, down.
  Texture toned_;
};

}  // namespace hairpin::render
