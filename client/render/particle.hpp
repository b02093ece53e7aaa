#pragma once

#include <string>

#include "client/scenery/mesh_data.hpp"

namespace hairpin::render {

/// content/shaders/particle.frag draws them, by these numbers.
enum class Sprite { puff, dot, streak, ring };

/// One kind of particle, as content/particles.json has it. The two radii are at birth and at death.
struct ParticleKind {
  std::string name;
  Sprite sprite = Sprite::puff;
  float life = 1;  ///< s
  Vec2 radius{1};  ///< m
  Vec3 colour{1};
  Vec3 last_colour{1};
  float opacity = 1;
  float glow = 0;       ///< Above 0, the particle gives off this much light, and hides nothing.
  float rise = 0;       ///< m/s², upward
  float drag = 0;       ///< 1/s, toward the wind's speed
  float scatter = 0;    ///< m/s, added at random at birth
  bool lands = false;   ///< The particle ends when it reaches the ground or water.
  std::string landing;  ///< The kind that it becomes on landing, if any.
};

struct Particle {
  const ParticleKind* kind = nullptr;
  Vec3 position{0};
  Vec3 velocity{0};
  float age = 0;        ///< As a share of its life.
  float variation = 0;  ///< 0 to 1, which varies its look.
  float scale = 1;
  Vec3 tint{1};
};

/// Quads that face a camera at `eye`, furthest first, as particle.vert takes them. Streaks lie
/// along their motion as the camera sees it, and rings lie flat.
scenery::MeshData particle_quads(std::vector<Particle> particles, const scenery::Frustum& frustum,
                                 Vec3 eye, Vec3 eye_velocity);

}  // namespace hairpin::render
