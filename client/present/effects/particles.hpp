#pragma once

#include <functional>
#include <span>

#include "client/present/effects/particle_kinds.hpp"
#include "core/maths/random.hpp"

namespace hairpin::present {

/// A pool of particles, which never grows: when it is full, new ones are dropped.
class Particles {
 public:
  static constexpr std::size_t capacity = 6000;

  /// The height of what a falling thing would land on.
  using Floor = std::function<float(Vec3)>;

  Particles(ParticleKinds kinds, Floor floor);

  /// Throws Error if there is no such kind.
  const render::ParticleKind& kind(std::string_view name) const;

  /// Makes `count` particles on average, each somewhere between `from` and `to`. `scale` multiplies
  /// their size and their scatter.
  void emit(std::string_view name, float count, Vec3 from, Vec3 to, Vec3 velocity, float scale = 1,
            Vec3 tint = Vec3(1));

  void advance(float seconds, Vec3 wind);
  std::span<const render::Particle> live() const { return live_; }

 private:
  ParticleKinds kinds_;
  Floor floor_;
  Random random_{1};
  std::vector<render::Particle> live_;
};

}  // namespace hairpin::present
