#pragma once

#include "client/netcode/race_view.hpp"
#include "client/render/trail_camera.hpp"

namespace hairpin::render {

/// The first three are for driving with.
enum class CameraKind { chase, bonnet, cockpit, television, director, free };

inline constexpr std::array<std::string_view, 6> camera_names{"chase",      "bonnet",   "cockpit",
                                                              "television", "director", "free"};
inline constexpr int driving_cameras = 3;

/// Chooses whom to show, and from where, as a television director would.
class Director {
 public:
  struct Shot {
    int racer = 0;
    CameraKind kind = CameraKind::television;
  };

  /// It holds a shot for some seconds, unless there is a crash to cut to.
  Shot direct(const netcode::RaceView& view);

 private:
  Shot shot_;
  std::optional<double> cut_at_;
  int cuts_ = 0;
};

/// What the player is doing to the camera. Each figure is from -1 to 1.
struct Grip {
  Vec2 look{0};  ///< Left and up.
  bool back = false;
  Vec3 move{0};  ///< Forward, left and up, for the free camera.
};

/// All the cameras of one race. The track must outlive it.
class CameraRig {
 public:
  CameraRig(const track::Track& track, const rules::RaceSettings& settings);

  /// On the racer that `view` follows. `seconds` are the player's, and `pace` is how fast the race
  /// goes in them.
  void update(CameraKind kind, const netcode::RaceView& view, const Grip& grip, float seconds,
              float pace);

  const CameraView& view() const { return view_; }
  Vec3 velocity() const { return velocity_; }  ///< m/s
  /// What the followed car's mirror shows.
  const CameraView& behind() const { return behind_; }

  bool shakes = true;

 private:
  void shake(const netcode::RacerView& racer, double clock, float seconds);

  const track::Track& track_;
  std::vector<sim::CarSettings> cars_;  ///< By racer.
  ChaseCamera chase_;
  TrailCamera trail_;
  CameraView view_;
  CameraView behind_;
  Vec3 velocity_{0};
  Vec2 look_{0};
  float jolt_ = 0;
  int seat_ = -1;
};

}  // namespace hairpin::render
