#pragma once

#include "client/render/model_set.hpp"
#include "client/scenery/bodywork.hpp"
#include "client/scenery/debris.hpp"
#include "client/scenery/driver_pose.hpp"

namespace hairpin::render {

/// The cars of one race, with wheels that steer, spin and ride on their springs, and with their
/// dents. Boards and fighters are not among them. The track must outlive it.
class CarVisuals {
 public:
  CarVisuals(const rules::RaceSettings& settings, const track::Track& track);

  /// A car that would fill the picture is hidden, unless it is the player's.
  void advance(const netcode::RaceView& view, const CameraView& camera, float seconds);

  void draw(const Pass& pass);
  /// The one whose cockpit the camera is in, if any.
  const std::vector<scenery::Actor>& drivers() const { return drivers_; }

  /// The shadow that each casts straight down, which seats it on the road whatever the sun does.
  scenery::MeshData contact_shadows() const;

 private:
  struct Kit {
    sim::CarSettings settings;
    ModelSet model;
    scenery::Bodywork bodywork;
    scenery::Debris fallen_parts;
  };
  struct Visual {
    std::size_t kit;
    Vec3 paint;
    float livery;
    std::array<float, sim::wheel_count> wheel_angles = {};
    std::optional<netcode::RacerView> shown = {};
    bool from_inside = false;
    rules::Dents dents = {};
    std::unique_ptr<ModelSet> dented = {};  ///< Its own "body", once it has any.
  };

  void follow_dents(Visual& car, const netcode::RacerView& racer);
  void queue(const Pass& pass, Visual& car, const netcode::RacerView& racer);

  std::vector<Kit> kits_;
  std::vector<Visual> cars_;
  scenery::DriverPose driver_;
  std::vector<scenery::Actor> drivers_;
  float zoom_ = 1;
};

}  // namespace hairpin::render
