#pragma once

// Private to this folder: the props of track.json, and the events of open country.

#include "core/base/json.hpp"
#include "core/track/event.hpp"
#include "core/track/objects.hpp"

namespace hairpin::track {

/// Reads an event in open country. `update_derived_data` works out its gates later.
Event read_country_event(const JsonView& json, const glm::dvec3& origin);
Json country_event_json(const Event& event, const glm::dvec3& origin);

/// These read from the whole of track.json, and write the keys to add to it.
Objects read_objects(const JsonView& json, const glm::dvec3& origin);
Json objects_json(const Objects& objects, const glm::dvec3& origin);
std::vector<PropKind> read_kinds(const JsonView& json);

}  // namespace hairpin::track
