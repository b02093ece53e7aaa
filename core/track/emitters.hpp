#pragma once

// The sounds, the particles and the cameras that a track's author has placed.

#include <array>
#include <string_view>
#include <vector>

#include <glm/ext/vector_double3.hpp>

#include "core/maths/geometry.hpp"

namespace hairpin::track {

struct TrackFiles;

enum class Ambience { crowd, birds, water, fire, wind };

inline constexpr std::array<std::string_view, 5> ambience_names{"crowd", "birds", "water", "fire",
                                                                "wind"};

struct SoundEmitter {
  Ambience sound = Ambience::crowd;
  Vec3 position{0};
  float range = 50;  ///< m, beyond which it is silent

  static void fields(auto& self, auto& visit) { visit(self.sound, self.position, self.range); }
};

/// The names are those in content/particles.json.
enum class PlumeKind : std::uint8_t { smoke, dust, spray, sparks, sparkle };

inline constexpr std::array<std::string_view, 5> plume_names{"smoke", "dust", "spray", "sparks",
                                                             "sparkle"};

/// A steady source of particles.
struct Plume {
  PlumeKind kind = PlumeKind::smoke;
  Vec3 position{0};
  float scale = 1;
  float rate = 10;  ///< Particles a second.

  static void fields(auto& self, auto& visit) {
    visit(self.kind, self.position, self.scale, self.rate);
  }
};

/// A fixed camera. The television view uses the nearest one that has the car within its range.
struct TracksideCamera {
  Vec3 position{0};
  float range = 120;  ///< m

  static void fields(auto& self, auto& visit) { visit(self.position, self.range); }
};

/// Reads only the sounds, without decoding the track. Throws Error, naming the file under `source`.
std::vector<SoundEmitter> read_emitters(const TrackFiles& files, const glm::dvec3& origin,
                                        std::string_view source);

}  // namespace hairpin::track
