#pragma once

#include "client/netcode/race_view.hpp"
#include "client/present/effects/figure.hpp"
#include "client/present/effects/particles.hpp"
#include "client/present/effects/skid_marks.hpp"
#include "client/render/camera.hpp"

namespace hairpin::present {

/// One frame of a race's picture while it is being put together: what to show, and where to add it.
struct SceneFrame {
  const scenery::Scenery& scenery;
  const netcode::RaceView& view;
  /// The frame before. Null at first, and after a replay has jumped.
  const netcode::RaceView* last;
  const render::CameraView& camera;
  float seconds;  ///< Since the frame before.
  float density;  ///< Multiplies the number of particles.
  float clock;    ///< s that have been shown so far

  render::Scene& scene;
  std::vector<Figure>& figures;
  Particles& particles;
  SkidMarks& skid_marks;

  Vec3 eye() const { return camera.position; }
  const track::Track& track() const { return *scenery.track; }
  /// Turns particles a second into particles in this frame.
  float rate() const { return seconds * density; }
  /// Draws a halo round a light.
  void add_glow(Vec3 at, float radius, Vec3 colour) const {
    scene.particles.push_back({&particles.kind("glow"), at, Vec3(0), 0, 0, radius, colour});
  }
};

/// Shows one part of a race, such as its cars or its gates.
class Visuals {
 public:
  virtual ~Visuals() = default;

  /// Emits smoke and dust. A slow frame is cut into several steps, so that its trails are the same
  /// as those of quick ones. `behind` is how many seconds before the frame this step ends.
  virtual void leave_trails(const SceneFrame& /*step*/, float /*behind*/) {}

  /// Adds all else, once a frame.
  virtual void show(const SceneFrame& frame) = 0;
};

using VisualsList = std::vector<std::unique_ptr<Visuals>>;

}  // namespace hairpin::present
