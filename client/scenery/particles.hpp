#pragma once

#include <functional>
#include <span>

#include "client/scenery/mesh_data.hpp"
#include "client/scenery/particle_kinds.hpp"
#include "core/maths/random.hpp"

namespace hairpin::scenery {

struct Particle {
  const ParticleKind* kind = nullptr;
  Vec3 position{0};
  Vec3 velocity{0};
  float age = 0;   ///< As a share of its life.
  float luck = 0;  ///< 0 to 1, which varies its look.
  float scale = 1;
  Vec3 tint{1};
};

/// A pool of particles, which never grows: when it is full, new ones are dropped.
class Particles {
 public:
  static constexpr std::size_t capacity = 6000;

  /// The height of what a falling thing would land on.
  using Floor = std::function<float(Vec3)>;

  Particles(ParticleKinds kinds, Floor floor);

  /// Throws Error if there is no such kind.
  const ParticleKind& kind(std::string_view name) const;

  /// One on average, if `count` is 1, each somewhere between `from` and `to`. `scale` is for
  /// its size and its scatter.
  void emit(std::string_view name, float count, Vec3 from, Vec3 to, Vec3 velocity, float scale = 1,
            Vec3 tint = Vec3(1));

  void advance(float seconds, Vec3 wind);
  std::span<const Particle> live() const { return live_; }

 private:
  ParticleKinds kinds_;
  Floor floor_;
  Random chance_{1};
  std::vector<Particle> live_;
};

/// Quads that face a camera at `eye`, furthest first, as particle.vert takes them. Streaks lie
/// along their motion as the camera sees it, and rings lie flat.
MeshData particle_quads(std::vector<Particle> particles, const Frustum& frustum, Vec3 eye,
                        Vec3 eye_velocity);

}  // namespace hairpin::scenery
