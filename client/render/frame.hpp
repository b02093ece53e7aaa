#pragma once

#include "client/render/actor_visuals.hpp"
#include "client/render/car_visuals.hpp"
#include "client/render/driving_aids.hpp"
#include "client/render/figure_visuals.hpp"
#include "client/render/finisher.hpp"
#include "client/render/headset_visuals.hpp"
#include "client/render/lamps.hpp"
#include "client/render/sun_shadows.hpp"
#include "client/render/world_visuals.hpp"
#include "client/scenery/race_effects.hpp"

namespace hairpin::render {

/// The scene, and the order of the passes that draw it.
class Frame {
 public:
  Frame();

  void set_graphics(const Graphics& graphics, bool anisotropic);
  void show_scenery(std::shared_ptr<const scenery::Scenery> scenery);
  void show_race(const rules::RaceSettings& settings);
  void advance(const netcode::RaceView& view, const CameraView& camera, float seconds);
  void set_aids(const DrivingAids& aids);
  void refresh_land(const track::Area& reshaped, const track::Area& repainted) {
    world_->refresh_land(reshaped, repainted);
  }
  DrawCount draw(Ogre::RenderTarget& screen, glm::ivec2 size);
  /// The eyes, with the interface on a panel; and both again on the screen.
  DrawCount draw(const Stereo& stereo, const Texture& panel, Ogre::RenderTarget& screen,
                 glm::ivec2 size);
  const Texture& eye_picture(std::size_t eye) const { return headset_.picture(eye); }

 private:
  /// All that is shown of one race.
  struct Show {
    Show(const scenery::Scenery& scenery, const rules::RaceSettings& settings);

    /// The cars, and all else that moves.
    void draw(const Pass& pass);

    rules::Weather weather;
    float wetness = 0;
    CarVisuals cars;
    scenery::RaceEffects effects;
    std::optional<FigureVisuals> figures;
    ActorVisuals actors;
    Lamps lamps;
    std::vector<scenery::Light> lights;  ///< Those that the frame is lit by.
  };

  std::string defines(const Graphics& graphics, bool offscreen) const;
  bool has_lamps(const Graphics& graphics) const;
  Pass pass_of(const View& view, float detail);
  void set_weather();
  void draw_shadows(const View& view);
  /// `whole` takes in all of `views`, and is what is culled and shadowed for.
  void draw_views(std::span<const View> views, const View& whole,
                  std::span<Ogre::RenderTarget* const> targets, glm::ivec2 size);
  void draw_plainly(std::unique_ptr<Plate>& plate, glm::ivec2 size, const View& view,
                    bool mirrored);
  void draw_rear_view(Ogre::RenderTarget& screen, glm::ivec2 size);
  void draw_pane(Ogre::RenderTarget& screen, glm::ivec2 size, const Pane& pane);
  void draw_opaque(const Pass& pass, const Graphics& graphics);
  void draw_marks(const Pass& pass);
  void draw_translucent(const View& view, const Pass& pass, bool has_water);

  Gpu gpu_;
  Graphics graphics_;
  GpuMesh dome_;
  GpuMesh marks_;
  GpuMesh particles_;
  GpuMesh braking_line_;
  std::optional<RearView> rear_view_;
  std::vector<Pane> panes_;
  std::unique_ptr<Plate> rear_plate_;
  SunShadows sun_shadows_;
  std::array<std::unique_ptr<Plate>, 2> mirrors_;  ///< By eye.
  HeadsetVisuals headset_;
  std::unique_ptr<Finisher> finisher_;
  std::unique_ptr<WorldVisuals> world_;
  std::unique_ptr<Show> show_;
  CameraView camera_;
  CameraView at_opening_;
  float clock_ = 0;  ///< s
};

}  // namespace hairpin::render
