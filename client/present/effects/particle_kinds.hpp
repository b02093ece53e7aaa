#pragma once

#include <map>
#include <string>

#include "client/render/particle.hpp"

namespace hairpin::present {

using ParticleKinds = std::map<std::string, render::ParticleKind, std::less<>>;

/// Throws Error, naming `source` and the key.
ParticleKinds parse_particle_kinds(std::string_view text, const std::string& source);

/// Reads content/particles.json.
ParticleKinds shipped_particle_kinds();

}  // namespace hairpin::present
