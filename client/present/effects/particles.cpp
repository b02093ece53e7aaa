#include "client/present/effects/particles.hpp"

#include "core/base/error.hpp"

namespace hairpin::present {

Particles::Particles(ParticleKinds kinds, Floor floor)
    : kinds_(std::move(kinds)), floor_(std::move(floor)) {
  live_.reserve(capacity);
}

const render::ParticleKind& Particles::kind(std::string_view name) const {
  const auto found = kinds_.find(name);
  if (found == kinds_.end()) {
    throw Error("particles.json has no kind \"{}\", which the game needs.", name);
  }
  return found->second;
}

void Particles::emit(std::string_view name, float count, Vec3 from, Vec3 to, Vec3 velocity,
                     float scale, Vec3 tint) {
  for (auto left = static_cast<int>(count + random_.uniform()); left > 0 && live_.size() < capacity;
       --left) {
    render::Particle particle{&kind(name),       glm::mix(from, to, random_.uniform()), velocity, 0,
                              random_.uniform(), scale * random_.uniform(0.75F, 1.25F), tint};
    for (int axis = 0; axis < 3; ++axis) {
      particle.velocity[axis] += scale * particle.kind->scatter * random_.uniform(-1, 1);
    }
    live_.push_back(particle);
  }
}

void Particles::advance(float seconds, Vec3 wind) {
  for (render::Particle& particle : live_) {
    const render::ParticleKind& own = *particle.kind;
    particle.velocity = glm::mix(wind, particle.velocity + own.rise * seconds * z_axis,
                                 std::exp(-own.drag * seconds));
    particle.position += particle.velocity * seconds;
    particle.age += seconds / own.life;
    if (!own.lands || particle.velocity.z >= 0) {
      continue;
    }
    if (const float floor = floor_(particle.position); particle.position.z <= floor) {
      particle.kind = own.landing.empty() ? &own : &kind(own.landing);
      particle.age = own.landing.empty() ? 1 : 0;
      particle.position.z = floor + 0.02F;
      particle.velocity = Vec3(0);
    }
  }
  std::erase_if(live_, [](const render::Particle& particle) { return particle.age >= 1; });
}

}  // namespace hairpin::present
