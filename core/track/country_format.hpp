#pragma once

// Private to this folder: the props of track.json, and the events of open country.

#include "core/base/json.hpp"
#include "core/track/event.hpp"
#include "core/track/furniture.hpp"

namespace hairpin::track {

/// Its gates are left for `survey`.
Event read_country_event(const JsonView& json, const glm::dvec3& origin);
Json country_event_json(const Event& event, const glm::dvec3& origin);

/// From the whole of track.json, and as the keys to add to it.
Furniture read_furniture(const JsonView& json, const glm::dvec3& origin);
Json furniture_json(const Furniture& furniture, const glm::dvec3& origin);
std::vector<PropKind> read_kinds(const JsonView& json);

}  // namespace hairpin::track
