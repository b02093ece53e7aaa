#include "core/track/reverse.hpp"

#include "core/base/error.hpp"

namespace hairpin::track {
namespace {

Road reversed_road(const Road& road) {
  std::vector<RoadNode> nodes(road.nodes().begin(), road.nodes().end());
  std::reverse(nodes.begin() + (road.closed() ? 1 : 0), nodes.end());
  for (RoadNode& node : nodes) {
    node.bank = -node.bank;
    std::swap(node.left, node.right);
  }
  std::optional<PitLane> pit_lane = road.pit_lane();
  if (pit_lane) {
    pit_lane->side = -pit_lane->side;
    pit_lane->start = road.wrap(road.length() - pit_lane->start - pit_lane->length());
  }
  return {std::move(nodes), road.closed(), pit_lane};
}

Event reversed_event(const Event& event, const Road& forward, const Road& back) {
  constexpr float room_to_the_edge = 1.2F;  // m from the middle of a car
  const auto middle = [](const RoadSection& section) {
    return (section.left.width - section.right.width) / 2;
  };
  const float length = event.gates.back();
  Event other{event.name, event.mode, back.wrap(back.length() - event.start - length), {}, {}};
  // The start stays a millimetre short of the end, so that rounding cannot put it past.
  other.start = std::max(std::min(other.start, back.length() - 1e-3F), 0.0F);
  for (std::size_t gate = event.gates.size() - 1; gate-- > 0;) {
    other.gates.push_back(length - event.gates[gate]);
  }
  other.gates.push_back(length - 0.01F);
  for (const GridSlot& slot : event.grid) {
    const RoadSection section = back.section(other.start - slot.behind);
    const float reach =
        std::max((section.left.width + section.right.width) / 2 - room_to_the_edge, 0.0F);
    const float column = slot.offset - middle(forward.section(event.start - slot.behind));
    if (back.closed() || slot.behind < other.start) {
      other.grid.push_back({slot.behind, middle(section) + std::clamp(column, -reach, reach)});
    }
  }
  return other;
}

/// Reverses the course, and puts the grid beyond where the finish was.
Event reversed_in_country(Event event) {
  if (event.checkpoints.empty()) {
    return event;
  }
  const Checkpoint finish = event.checkpoints.back();
  event.checkpoints.pop_back();
  std::reverse(event.checkpoints.begin(), event.checkpoints.end());
  event.checkpoints.push_back({Vec3(event.start_line, 0), finish.radius});
  event.start_line = finish.position;
  event.heading = maths::atan2(-finish.forward.y, -finish.forward.x);
  return event;
}

}  // namespace

bool can_be_reversed(const Track& track) {
  return !track.is_open_country() ||
         (track.terrain.climate != Climate::alpine && !track.events.front().checkpoints.empty());
}

NamedTrack reversed(const NamedTrack& forward) {
  Track track = *forward.track;
  if (!can_be_reversed(track)) {
    throw Error("{} has only one direction.", track.title);
  }
  track.road = track.is_open_country() ? Road() : reversed_road(track.road);
  for (Event& event : track.events) {
    event = track.is_open_country() ? reversed_in_country(event)
                                    : reversed_event(event, forward.track->road, track.road);
    if (event.grid.empty()) {
      throw Error("{} cannot be reversed: there is no room for a grid beyond its finish.",
                  track.title);
    }
  }
  track.spline = {};
  track.title += ", reversed";
  const std::string name = forward.name + "-reversed";
  const TrackFiles files = encode_track(track);
  return {name, std::make_shared<Track>(decode_track(files, name)), pack_track(files)};
}

}  // namespace hairpin::track
