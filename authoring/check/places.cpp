#include "authoring/check/inspection.hpp"
#include "core/track/pathfinder.hpp"

namespace hairpin::check {
namespace {

using track::Track;

Vec3 on_top_at(const Track& track, Vec2 place) {
  constexpr float headroom = 0.5F;  // m
  return {place,
          track.ground_below(Vec3(place, track.terrain.ground(place).height), headroom).height};
}

/// Whether a prop fills the space that a racer needs to stand at `foot`.
bool is_blocked(const Inspection& inspection, Vec3 foot) {
  const track::Obstacles& obstacles = inspection.track.obstacles;
  const Vec3 waist = foot + 0.6F * inspection.body.size.z * z_axis;
  return std::ranges::any_of(obstacles.around(foot), [&](std::uint32_t index) {
    const track::Obstacle& obstacle = obstacles.all()[index];
    return !(obstacle.drivable && obstacle.top_at(foot) < waist.z) &&
           glm::distance(waist, obstacle.box.nearest_to(waist)) < 0.5F * inspection.body.size.y;
  });
}

/// Returns why a racer cannot stand there, or an empty string if one can.
std::string fault_at(const Inspection& inspection, Vec3 foot) {
  constexpr float deepest = 0.4F;  // m
  const Track& track = inspection.track;
  if (track.is_open_country() && track.terrain.beyond(foot) > 0) {
    return "It is off the land.";
  }
  if (track.depth_at(foot) > deepest) {
    return "It is under water.";
  }
  if (track.terrain.ground(foot).height > foot.z + 0.05F) {
    return "The land comes up through the road.";
  }
  return is_blocked(inspection, foot) ? "A prop is in the way." : "";
}

Pose slot_pose(const Track& track, const track::Event& event, const track::GridSlot& slot) {
  if (track.is_open_country()) {
    return {on_top_at(track, event.place_of(slot)),
            glm::angleAxis(event.heading + slot.turn, z_axis)};
  }
  const track::RoadSection section = track.road.section(event.start - slot.behind);
  return {section.point(slot.offset),
          glm::angleAxis(std::atan2(section.forward.y, section.forward.x), z_axis)};
}

void check_grid(const Inspection& inspection) {
  constexpr float steepest = 0.8F;  // The cosine of the slope.
  const auto& [track, event, mode, body, findings] = inspection;
  std::vector<Pose> poses;
  for (const track::GridSlot& slot : event.grid) {
    const Pose pose = slot_pose(track, event, slot);
    const std::string name = fmt::format("grid slot {}", poses.size() + 1);
    const auto touched = std::ranges::find_if(poses, [&](const Pose& other) {
      const Vec3 apart =
          glm::abs(glm::conjugate(other.rotation) * (pose.position - other.position));
      return glm::all(glm::lessThan(apart, Vec3(Vec2(inspection.body.size), 2)));
    });
    if (const std::string fault = fault_at(inspection, pose.position); !fault.empty()) {
      inspection.note(true, "grid", name, pose.position, fault);
    } else if (touched != poses.end() && !mode.runs_downhill) {
      inspection.note(true, "grid", name, pose.position,
                      fmt::format("It overlaps slot {}.", touched - poses.begin() + 1));
    } else if (!mode.runs_downhill && track.ground_below(pose.position).normal.z < steepest) {
      inspection.note(false, "grid", name, pose.position, "It is too steep to stand on.");
    }
    poses.push_back(pose);
  }
  if (std::ssize(poses) < race::default_grid && mode.racers == 0) {
    inspection.note(false, "grid", "the grid", poses.front().position,
                    fmt::format("It has only {} slots, and a usual race has {}.", poses.size(),
                                race::default_grid));
  }
}

/// A reset puts a car in the middle of the road, wherever it had got to.
void check_road(const Inspection& inspection) {
  constexpr float one_place = 25;  // m
  const track::Road& road = inspection.track.road;
  float noted_at = -one_place;
  for (int metre = 0; metre < static_cast<int>(road.length()); ++metre) {
    const auto distance = static_cast<float>(metre);
    const track::RoadSection section = road.section(distance);
    const Vec3 middle = section.point((section.left.width - section.right.width) / 2);
    const Vec3 foot(Vec2(middle),
                    inspection.track.obstacles.or_top_over({middle.z}, middle, 3).height);
    const std::string fault = fault_at(inspection, foot);
    if (!fault.empty() && distance >= noted_at + one_place) {
      inspection.note(true, "reset", fmt::format("{} m along the road", metre), middle,
                      fault + " A car that resets is put here.");
    }
    noted_at = fault.empty() ? noted_at : distance;
  }
  float last = 0;
  for (std::size_t gate = 0; gate < inspection.event.gates.size(); ++gate) {
    constexpr float longest_leg = 1500;  // m
    const float distance = inspection.event.gates[gate];
    if (distance - std::exchange(last, distance) > longest_leg) {
      inspection.note(false, "gate", fmt::format("gate {}", gate + 1),
                      road.section(inspection.event.start + distance).centre,
                      "It is over 1,500 m from the one before, so gaps are seldom shown.");
    }
  }
}

/// Any part of a gate will do to pass it, but its middle is where a reset may put a racer.
void check_checkpoints(const Inspection& inspection) {
  const track::Event& event = inspection.event;
  for (std::size_t i = 0; i < event.checkpoints.size(); ++i) {
    const track::Checkpoint& gate = event.checkpoints[i];
    const auto fault_across = [&](float share) {
      return fault_at(inspection,
                      on_top_at(inspection.track,
                                Vec2(gate.position) + share * gate.radius * left_of(gate.forward)));
    };
    const std::string fault = fault_across(0);
    const std::string name = fmt::format("checkpoint {}", i + 1);
    if (std::ranges::none_of(std::array{0.0F, -0.4F, 0.4F, -0.8F, 0.8F},
                             [&](float share) { return fault_across(share).empty(); })) {
      inspection.note(true, "gate", name, gate.position, fault);
    } else if (!fault.empty() && i + 1 < event.checkpoints.size()) {
      inspection.note(false, "reset", name, gate.position,
                      fault + " A racer who resets may be put here.");
    }
  }
}

void check_pickups(const Inspection& inspection) {
  const Track& track = inspection.track;
  const std::vector<track::Pickup>& pickups = track.objects.pickups;
  if (std::ranges::none_of(pickups, [](const track::Pickup& each) { return each.points > 0; })) {
    inspection.note(true, "pickup", "the start", on_top_at(track, inspection.event.start_line),
                    "An arena needs coins.");
  }
  for (std::size_t i = 0; i < pickups.size(); ++i) {
    const Vec3 at = pickups[i].position;
    const bool floats = at.z > track.ground_below(at).height + 1.5F;
    const std::string fault = floats ? "It is out of reach, in the air." : fault_at(inspection, at);
    if (!fault.empty()) {
      inspection.note(false, "pickup", fmt::format("pickup {}", i + 1), at, fault);
    }
  }
}

}  // namespace

void check_places(const Inspection& inspection) {
  check_grid(inspection);
  if (!inspection.track.is_open_country()) {
    check_road(inspection);
  } else if (inspection.mode.has_pickups) {
    check_pickups(inspection);
  } else {
    check_checkpoints(inspection);
  }
}

}  // namespace hairpin::check
