#pragma once

#include "client/render/headset_visuals.hpp"
#include "client/render/lamps.hpp"
#include "client/render/post_processor.hpp"
#include "client/render/scene_models.hpp"
#include "client/render/sun_shadows.hpp"
#include "client/render/view.hpp"
#include "client/render/world_visuals.hpp"

namespace hairpin::render {

/// Runs the passes that draw each view of a scene, in order.
class Frame {
 public:
  Frame();

  const Graphics& graphics() const { return graphics_; }
  void set_graphics(const Graphics& graphics, bool anisotropic);
  void show_scenery(std::shared_ptr<const scenery::Scenery> scenery);
  void refresh_land(const track::Area& reshaped, const track::Area& repainted) {
    world_->refresh_land(reshaped, repainted);
  }

  /// `size` is the screen's. No view may be a headset's.
  DrawCount draw(const Scene& scene, std::span<const View> views, Ogre::RenderTarget& screen,
                 glm::ivec2 size);
  /// Draws a headset's eyes with `panel` before them, and then copies both to the screen.
  DrawCount draw_eyes(const Scene& scene, const View& view, const Texture& panel,
                      Ogre::RenderTarget& screen, glm::ivec2 size);
  const Texture& eye_picture(std::size_t eye) const { return headset_.picture(eye); }

 private:
  /// The textures that one view draws through. Views differ in size, so each has its own.
  struct ViewTargets {
    std::unique_ptr<RenderTarget> picture;
    std::array<std::unique_ptr<RenderTarget>, 2> reflections;  ///< In water, by eye.
    std::unique_ptr<PostProcessor> post;
  };

  /// A full view's pictures: one, or one for each eye. They share their culling and their shadows.
  struct Pictures {
    std::span<const Viewpoint> eyes;
    std::span<Ogre::RenderTarget* const> targets;
    Viewpoint whole;  ///< Takes in all that the eyes see.
    glm::ivec2 size;
    Graphics graphics;
    CameraView at_shutter_opening;
  };

  void begin(const Scene& scene, std::size_t view_count);
  void use_scene(const Scene& scene);
  std::string defines(const Graphics& graphics, bool offscreen) const;
  bool has_lamps(const Graphics& graphics) const;
  Pass pass_of(const Viewpoint& view, float detail);

  void draw_full(const View& view, ViewTargets& own, Ogre::RenderTarget& screen, glm::ivec2 size);
  void draw_mirror(const View& view, ViewTargets& own, Ogre::RenderTarget& screen, glm::ivec2 size);
  void draw_plain(const View& view, Ogre::RenderTarget& screen, glm::ivec2 size);

  void draw_pictures(const Pictures& pictures, ViewTargets& own);
  void draw_sky_alone(const Pictures& pictures);
  void draw_shadows(const Viewpoint& view);
  void draw_reflection(RenderTarget& target, const Viewpoint& view, bool mirrored);
  void draw_opaque(const Pass& pass, const Graphics& graphics);
  void draw_marks(const Pass& pass);
  /// `post` is null when the view is drawn straight to its target.
  void draw_translucent(const Pictures& pictures, const Viewpoint& eye, const Pass& pass,
                        PostProcessor* post);

  Gpu gpu_;
  Graphics graphics_;
  const Scene* scene_ = nullptr;        ///< Valid only during a draw.
  std::vector<scenery::Light> lights_;  ///< Those chosen for the view that is being drawn.
  GpuMesh dome_;
  GpuMesh ground_shadows_;
  GpuMesh markings_;
  GpuMesh particles_;
  SunShadows sun_shadows_;
  std::unique_ptr<Lamps> lamps_;
  HeadsetVisuals headset_;
  std::vector<ViewTargets> view_targets_;
  std::unique_ptr<WorldVisuals> world_;
  SceneModels models_;
};

}  // namespace hairpin::render
