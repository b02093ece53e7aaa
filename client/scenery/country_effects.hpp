#pragma once

#include "client/scenery/debris.hpp"
#include "client/scenery/particles.hpp"
#include "client/scenery/rider_pose.hpp"
#include "client/scenery/skid_marks.hpp"

namespace hairpin::scenery {

/// What the modes in open country add to a race's effects: riders with their spray, tracks and
/// shadows; sparkles and the glow of power-ups; and splinters. The track must outlive it.
class CountryEffects {
 public:
  CountryEffects(const track::Track& track, const rules::RaceSettings& settings);

  /// `density` scales how many particles are made.
  void advance(const netcode::RaceView& view, Vec3 eye, float seconds, float density,
               Particles& particles, SkidMarks& marks);

  /// As of the last `advance`.
  const std::vector<Figure>& figures() const { return figures_; }
  const std::vector<Actor>& actors() const { return actors_; }
  /// Of the riders and the fighters, straight down, as shade.frag takes them. They show where a
  /// jump will end.
  const MeshData& shadows() const { return shadows_; }

 private:
  struct Rider {
    int racer;
    Vec3 paint;
    RiderPose pose = {};
  };

  void follow_rider(Rider& rider, const netcode::RacerView& racer, float seconds, float rate,
                    Particles& particles, SkidMarks& marks);
  void follow_pickups(const netcode::RaceView& view, Vec3 eye, float rate, Particles& particles);
  void follow_props(const netcode::RaceView& view, float rate, Particles& particles);
  /// `core` is half the length and the width of its darkest part.
  void add_shadow(const Pose& feet, Vec2 core);

  const track::Track& track_;
  const track::Event& event_;
  std::vector<Rider> riders_;
  Debris debris_;
  std::optional<netcode::RaceView> last_;
  std::vector<Figure> figures_;
  std::vector<Actor> actors_;
  MeshData shadows_;
};

}  // namespace hairpin::scenery
