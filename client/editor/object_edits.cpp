#include "client/editor/object_edits.hpp"

#include "client/editor/road_edits.hpp"
#include "core/race/mode.hpp"

namespace hairpin::editor {
namespace {

using track::Track;

/// Calls `visit` with the list that holds an object, unless the object belongs to the road.
void with_list(Track& track, ObjectRef object, auto visit) {
  track::Objects& all = track.objects;
  switch (object.kind) {
    case Kind::knot:
      return visit(track.spline.knots);
    case Kind::fixed:
      return visit(all.fixed);
    case Kind::loose:
      return visit(all.loose);
    case Kind::waypoint:
      return visit(all.hazards.at(object.owner).path);
    case Kind::trigger:
      return visit(all.triggers);
    case Kind::pickup:
      return visit(all.pickups);
    case Kind::lamp:
      return visit(all.lamps);
    case Kind::fire:
      return visit(all.fires);
    case Kind::lake:
      return visit(track.lakes);
    case Kind::sound:
      return visit(all.sounds);
    case Kind::plume:
      return visit(all.plumes);
    case Kind::camera:
      return visit(all.cameras);
    case Kind::slot:
      return visit(track.events.at(object.owner).grid);
    case Kind::checkpoint:
      return visit(track.events.at(object.owner).checkpoints);
    case Kind::gate:
      return visit(track.events.at(object.owner).gates);
    case Kind::note: {
      std::vector<track::LineNote> notes = track.road.line_notes();
      visit(notes);
      return track.road.set_line_notes(std::move(notes));
    }
    default:
      return;
  }
}

/// What an object stands on. A fixed prop's own top, which the obstacles still hold, does not
/// count.
track::Ground ground_under(const Track& track, ObjectRef object, Vec3 at) {
  if (object.kind == Kind::knot) {
    return track.terrain.ground(at);
  }
  const float land = track.terrain.ground(at).height;
  if (object.kind != Kind::fixed) {
    return track.ground_below({Vec2(at), std::max(at.z, land)}, 1);
  }
  const auto place = track.road.locate({Vec2(at), std::max(at.z, land)});
  return place && track.road.ground(*place).height > land ? track.road.ground(*place)
                                                          : track.terrain.ground(at);
}

template <class Item>
int append(std::vector<Item>& list, Item item) {
  list.push_back(std::move(item));
  return static_cast<int>(list.size()) - 1;
}

ObjectRef add_prop(track::Objects& all, const track::PropKind& kind, Vec3 at) {
  const auto known = std::ranges::find(all.kinds, kind.model, &track::PropKind::model);
  const int index =
      known == all.kinds.end() ? all.set_kind(kind) : static_cast<int>(known - all.kinds.begin());
  const bool loose = all.kinds[index].mass > 0;
  return {loose ? Kind::loose : Kind::fixed, append(loose ? all.loose : all.fixed, {index, {at}})};
}

ObjectRef add_to_event(Track& track, const Stamp& stamp, Vec3 at, int owner) {
  track::Event& event = track.events.at(owner);
  ObjectRef object{stamp.kind, 0, owner};
  if (stamp.kind == Kind::checkpoint) {
    const race::Mode& mode = race::mode_named(event.mode);
    if (!track.is_open_country() || !mode.has_checkpoints) {
      throw Error("An event of the mode \"{}\" has no checkpoints.", mode.name);
    }
    if (event.checkpoints.empty() && event.goal == track::Goal::none) {
      event.goal = track::Goal::time;
      event.seconds = 0;
      event.heading = std::atan2(at.y - event.start_line.y, at.x - event.start_line.x);
    }
    return {stamp.kind, append(event.checkpoints, {at, mode.new_event.checkpoint_radius}), owner};
  }
  if (stamp.kind == Kind::gate) {
    track.require_road("a gate");
    event.gates.insert(event.gates.begin(), 0);
  } else if (stamp.kind == Kind::slot) {
    object.index = append(event.grid, {});
  }
  put(track, object, {at, {glm::degrees(event.heading), 0, 0}});
  return object;
}

void forget_trigger(track::Objects& all, int trigger) {
  for (track::Hazard& hazard : all.hazards) {
    hazard.trigger =
        hazard.trigger == trigger ? -1 : hazard.trigger - (hazard.trigger > trigger ? 1 : 0);
  }
}

}  // namespace

ObjectRef add(Track& track, const Stamp& stamp, Vec3 at, int event) {
  track::Objects& all = track.objects;
  const Kind kind = stamp.kind;
  switch (kind) {
    case Kind::fixed:
    case Kind::loose:
      return add_prop(all, stamp.prop, at);
    case Kind::knot: {
      track.require_road("another point");
      const std::vector<track::RoadKnot> before = track.spline.knots;
      insert_knot(track.spline, at);
      return {kind, static_cast<int>(std::ranges::mismatch(before, track.spline.knots).in1 -
                                     before.begin())};
    }
    case Kind::trigger:
      return {kind, append(all.triggers, {at, 15, 20})};
    case Kind::pickup:
      return {kind, append(all.pickups, {at, stamp.variant})};
    case Kind::lamp:
      return {kind, append(all.lamps, {at + 9.0F * z_axis, 28})};
    case Kind::fire:
      return {kind, append(all.fires, at)};
    case Kind::lake:
      return {kind, append(track.lakes, {at + 1.5F * z_axis})};
    case Kind::sound:
      return {kind, append(all.sounds, {static_cast<track::Ambience>(stamp.variant), at + z_axis})};
    case Kind::plume:
      return {kind, append(all.plumes, {static_cast<track::PlumeKind>(stamp.variant), at})};
    case Kind::camera:
      return {kind, append(all.cameras, {at + 6.0F * z_axis})};
    case Kind::pit:
      track.require_road("a pit lane");
      track.spline.has_pit_lane = true;
      track.spline.pit_near = at;
      // The pit lane's place is not known until the road is rebuilt.
      return {Kind::start, 0, event};
    case Kind::note: {
      track.require_road("a racing line");
      std::vector<track::LineNote> notes = track.road.line_notes();
      const ObjectRef note{kind, append(notes, {static_cast<track::NotedLine>(stamp.variant)})};
      track.road.set_line_notes(std::move(notes));
      put(track, note, {at});
      return note;
    }
    default:
      return add_to_event(track, stamp, at, event);
  }
}

void remove(Track& track, std::vector<ObjectRef> objects) {
  std::ranges::sort(objects, std::greater(), &ObjectRef::index);
  for (const ObjectRef object : objects) {
    const bool is_finish = object.kind == Kind::gate &&
                           object.index + 1 == std::ssize(track.events[object.owner].gates);
    if (object.kind == Kind::start || is_finish ||
        (object.kind == Kind::slot &&
         std::ssize(track.events[object.owner].grid) <=
             std::max(race::mode_named(track.events[object.owner].mode).racers, 1))) {
      throw Error("An event needs its start, its finish and a grid slot for each racer.");
    }
    if (object.kind == Kind::trigger) {
      forget_trigger(track.objects, object.index);
    }
    track.spline.has_pit_lane = track.spline.has_pit_lane && object.kind != Kind::pit;
    with_list(track, object, [&](auto& list) { list.erase(list.begin() + object.index); });
  }
  std::erase_if(track.objects.hazards,
                [](const track::Hazard& each) { return each.path.size() < 2; });
  for (track::Hazard& hazard : track.objects.hazards) {
    const float start = hazard.path.front().seconds;
    std::ranges::for_each(hazard.path, [&](track::Waypoint& point) { point.seconds -= start; });
  }
}

std::vector<ObjectRef> duplicate(Track& track, std::span<const ObjectRef> objects, Vec2 shift) {
  std::vector<ObjectRef> copies;
  std::vector<int> hazards;
  for (const ObjectRef object : objects) {
    if (object.kind == Kind::waypoint && std::ranges::count(hazards, object.owner) == 0) {
      hazards.push_back(object.owner);
      const int copy = append(track.objects.hazards, track.objects.hazards[object.owner]);
      for (int point = 0; point < std::ssize(track.objects.hazards[copy].path); ++point) {
        copies.push_back({Kind::waypoint, point, copy});
      }
    } else if (object.kind != Kind::waypoint && object.kind != Kind::knot &&
               object.kind != Kind::gate) {
      with_list(track, object, [&](auto& list) {
        copies.push_back({object.kind, append(list, list[object.index]), object.owner});
      });
    }
  }
  for (const ObjectRef copy : copies) {
    move(track, {&copy, 1}, std::array{place_of(track, copy)},
         {.shift = Vec3(shift, 0), .follows_ground = true});
  }
  return copies;
}

ObjectRef set_moving(Track& track, ObjectRef prop) {
  constexpr float seconds = 4;
  const track::PropKind& kind = *kind_of(track, prop);
  if (kind.volumes.empty() || kind.volumes.size() > track::most_moving_volumes) {
    throw Error("Only a prop with 1 to {} volumes can move, and this has {}.",
                track::most_moving_volumes, kind.volumes.size());
  }
  const Transform placed = place_of(track, prop);
  const track::Placement near{placed.position, placed.degrees};
  const auto index = static_cast<int>(&kind - track.objects.kinds.data());
  const ObjectRef far{
      Kind::waypoint, 1,
      append(track.objects.hazards, {index, {{0, near}, {seconds, near}, {2 * seconds, near}}})};
  move(track, {&far, 1}, {&placed, 1},
       {.shift = std::min(4 * kind.body().size.x, 30.0F) * near.pose().forward(),
        .follows_ground = true});
  remove(track, {prop});
  return far;
}

ObjectRef extend_path(Track& track, ObjectRef waypoint) {
  std::vector<track::Waypoint>& path = track.objects.hazards.at(waypoint.owner).path;
  const bool is_last = waypoint.index + 1 == std::ssize(path);
  const track::Waypoint& from = path.at(waypoint.index);
  const track::Waypoint& other = path.at(waypoint.index + (is_last ? -1 : 1));
  const float share = is_last ? -1 : 0.5F;
  const track::Waypoint made{
      glm::mix(from.seconds, other.seconds, share),
      {glm::mix(from.place.position, other.place.position, share), from.place.degrees}};
  path.insert(path.begin() + ++waypoint.index, made);
  return waypoint;
}

void move(Track& track, std::span<const ObjectRef> objects, std::span<const Transform> from,
          const Move& by) {
  const Quat turn = glm::angleAxis(glm::radians(by.degrees), z_axis);
  const bool has_start = std::ranges::count(objects, Kind::start, &ObjectRef::kind) > 0;
  for (std::size_t i = 0; i < objects.size(); ++i) {
    const ObjectRef object = objects[i];
    if (has_start && object.kind == Kind::slot) {
      continue;  // A grid slot moves with its start.
    }
    Transform placed = from[i];
    placed.position = by.pivot + by.scale * (turn * (placed.position - by.pivot)) + by.shift;
    placed.degrees.x += by.degrees;
    placed.size *= by.scale;
    if (by.follows_ground && by.shift.z == 0 && object.kind != Kind::lake) {
      const Vec3 was = from[i].position;
      const float over_land = was.z - track.terrain.ground(was).height;
      placed.position.z = track.terrain.ground(placed.position).height + over_land;
      placed.position.z = ground_under(track, object, placed.position).height + was.z -
                          ground_under(track, object, was).height;
    }
    put(track, object, placed);
    if (by.follows_slope) {
      align_to_slope(track, object);
    }
  }
}

void drop_to_ground(Track& track, ObjectRef object) {
  if (Transform placed = place_of(track, object); !traits(object.kind).on_the_land) {
    placed.position.z = ground_under(track, object, placed.position).height;
    put(track, object, placed);
  }
}

void align_to_slope(Track& track, ObjectRef object) {
  if (Transform placed = place_of(track, object); traits(object.kind).angles == 3) {
    const Vec3 up = glm::conjugate(track::turned_by({placed.degrees.x, 0, 0})) *
                    ground_under(track, object, placed.position).normal;
    placed.degrees.y = glm::degrees(std::atan2(-up.x, up.z));
    placed.degrees.z = glm::degrees(std::asin(-up.y));
    put(track, object, placed);
  }
}

}  // namespace hairpin::editor
