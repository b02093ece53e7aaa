#pragma once

#include <map>
#include <string>

#include "core/maths/geometry.hpp"

namespace hairpin::scenery {

/// content/shaders/particle.frag draws them, by these numbers.
enum class Sprite { puff, dot, streak, ring };

/// One kind of particle, as content/particles.json has it. A pair is at birth and at death.
struct ParticleKind {
  std::string name;
  Sprite sprite = Sprite::puff;
  float life = 1;  ///< s
  Vec2 radius{1};  ///< m
  Vec3 colour{1};
  Vec3 last_colour{1};
  float opacity = 1;
  float glow = 0;       ///< Above 0, it gives this much light of its own, and hides nothing.
  float rise = 0;       ///< m/s², upward
  float drag = 0;       ///< 1/s, toward the wind's speed
  float scatter = 0;    ///< m/s, added at random at birth
  bool lands = false;   ///< It ends at the ground or the water, and else passes through.
  std::string landing;  ///< The kind that it then becomes, if any.
};

using ParticleKinds = std::map<std::string, ParticleKind, std::less<>>;

/// Throws Error, naming `source` and the key.
ParticleKinds parse_particle_kinds(std::string_view text, const std::string& source);

/// Those of content/particles.json.
ParticleKinds shipped_particle_kinds();

}  // namespace hairpin::scenery
