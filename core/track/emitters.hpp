#pragma once

// The sounds that a track's author has placed. Only a client reads them.

#include "core/track/track_format.hpp"

namespace hairpin::track {

enum class Ambience { crowd, birds, water, fire, wind };

inline constexpr std::array<std::string_view, 5> ambience_names{"crowd", "birds", "water", "fire",
                                                                "wind"};

struct Emitter {
  Ambience sound = Ambience::crowd;
  Vec3 position{0};
  float range = 50;  ///< m, beyond which it is silent
};

/// Throws Error, naming the file under `source`.
std::vector<Emitter> read_emitters(const TrackFiles& files, const glm::dvec3& origin,
                                   std::string_view source);

}  // namespace hairpin::track
