#pragma once

// Private to this folder: the "sounds", "particles" and "cameras" of track.json.

#include "core/base/json.hpp"
#include "core/track/objects.hpp"

namespace hairpin::track {

void read_emitters(const JsonView& json, const glm::dvec3& origin, Objects& objects);
void add_emitters_json(const Objects& objects, const glm::dvec3& origin, Json& json);

}  // namespace hairpin::track
