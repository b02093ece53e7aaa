#include "client/render/particle.hpp"

#include <algorithm>

namespace hairpin::render {
namespace {

constexpr float shutter = 1.0F / 45;  // s, over which a streak is drawn out
constexpr float thinnest = 0.0009F;   // rad. Anything thinner is drawn this wide, and fainter.

/// Half the width and half the length of a particle's quad.
std::pair<Vec3, Vec3> quad_axes(const Particle& particle, float radius, Vec3 back,
                                Vec3 eye_velocity) {
  if (particle.kind->sprite == Sprite::ring) {
    return {radius * x_axis, radius * y_axis};
  }
  Vec3 along = glm::cross(back, z_axis + 0.01F * x_axis);
  along = std::cos(40 * particle.variation) * along +
          std::sin(40 * particle.variation) * glm::cross(back, along);
  Vec3 stretch(0);
  if (particle.kind->sprite == Sprite::streak) {
    stretch = (particle.velocity - 0.5F * eye_velocity) * shutter;
    along = stretch + 1e-4F * along;
  }
  const Vec3 across = glm::normalize(glm::cross(along, back));
  return {radius * across, radius * glm::cross(back, across) + stretch};
}

}  // namespace

scenery::MeshData particle_quads(std::vector<Particle> particles, const scenery::Frustum& frustum,
                                 Vec3 eye, Vec3 eye_velocity) {
  const auto radius_of = [](const Particle& particle) {
    const Vec2 radii = particle.kind->radius;
    return particle.scale * glm::mix(radii.x, radii.y, std::sqrt(particle.age));
  };
  std::erase_if(particles, [&](const Particle& particle) {
    return !frustum.sees(scenery::Bounds::around(particle.position, radius_of(particle)));
  });
  std::ranges::sort(particles, std::greater(), [&](const Particle& particle) {
    return glm::dot(particle.position - eye, particle.position - eye);
  });
  scenery::MeshData mesh;
  for (const Particle& particle : particles) {
    const ParticleKind& kind = *particle.kind;
    const float range = glm::distance(particle.position, eye) + 1e-3F;
    const float own_radius = radius_of(particle);
    const float radius = std::max(own_radius, thinnest * range);
    // Fade a particle that would fill the picture: it hides the road, and costs the most to draw.
    const float opacity =
        kind.opacity * own_radius / radius *
        (1 - glm::smoothstep(kind.sprite == Sprite::puff ? 0.1F : 0.7F, 1.0F, particle.age)) *
        glm::smoothstep(2.0F, 4.5F, range / radius) * glm::smoothstep(0.6F, 2.0F, range);
    if (opacity < 0.008F) {
      continue;
    }
    const auto [across, along] =
        quad_axes(particle, radius, (eye - particle.position) / range, eye_velocity);
    const Vec3 colour = glm::mix(kind.colour, kind.last_colour, particle.age) * particle.tint;
    const auto corner = [&, across = across, along = along](float x, float y) {
      const Vec3 out = x * across + y * along;
      // A puff shades its own underside.
      const float lit = kind.sprite == Sprite::puff
                            ? 0.7F + 0.3F * particle.variation + 0.4F * out.z / radius
                            : 1;
      return scenery::Vertex{particle.position + out,
                             Vec3(x, y, particle.variation),
                             colour * std::max(lit, 0.0F),
                             {opacity, kind.glow, static_cast<float>(kind.sprite), radius}};
    };
    mesh.add_quad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
  }
  return mesh;
}

}  // namespace hairpin::render
