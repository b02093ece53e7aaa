#include "core/track/track.hpp"

#include "core/base/bytes.hpp"
#include "core/base/digest.hpp"
#include "core/base/text.hpp"

namespace hairpin::track {

Ground Track::ground_below(Vec3 point) const {
  const Ground land = terrain.ground(point);
  if (const auto place = road.locate(point, barrier_thickness)) {
    if (const Ground ribbon = road.ground(*place); ribbon.height >= land.height) {
      return ribbon;
    }
  }
  return land;
}

const Event& Track::event(std::string_view name) const {
  std::string names;
  for (const Event& candidate : events) {
    if (name.empty() || candidate.name == name) {
      return candidate;
    }
    names += (names.empty() ? "" : ", ") + candidate.name;
  }
  throw Error("{} has no event \"{}\". It has: {}.", title, excerpt(name), names);
}

void update_hashes(Track& track) {
  const std::vector<RoadNode> nodes(track.road.nodes().begin(), track.road.nodes().end());
  const auto& pit_lane = track.road.pit_lane();
  track.hash = to_hex(digest(to_bytes(nodes, track.road.closed(), track.terrain, track.events) +
                             (pit_lane ? to_bytes(*pit_lane) : "")));
  track.scenery_hash = to_hex(digest(to_bytes(track.title, track.vegetation, track.lakes)));
}

}  // namespace hairpin::track
