#include "core/track/country_format.hpp"

#include "core/base/text.hpp"
#include "core/track/emitter_format.hpp"
#include "core/track/json_places.hpp"

namespace hairpin::track {
namespace {

constexpr std::size_t most_volumes = 50'000;
constexpr std::size_t most_loose_props = 500;
constexpr std::size_t most_hazards = 64;  // Triggers have the same limit.
constexpr std::size_t most_pickups = 128;
constexpr std::size_t most_lights = 256;
constexpr float most_degrees = 3600;

float optional_real(const JsonView& json, std::string_view key, float high) {
  return json.has(key) ? json[key].real(0, high) : 0;
}

std::string read_label(const JsonView& json) {
  std::string text = json.text();
  if (text.empty() || !is_printable(text) || count_characters(text) > 60) {
    json.fail("must be one line of 1 to 60 characters");
  }
  return text;
}

/// Reads x, y and z, and then as many of heading, pitch and roll as there are.
Placement read_placement(std::span<const JsonView> cells, const glm::dvec3& origin) {
  Placement place{read_point(cells, origin)};
  for (int angle = 0; angle + 3 < std::ssize(cells); ++angle) {
    place.degrees[angle] = cells[angle + 3].real(-most_degrees, most_degrees);
  }
  return place;
}

Json placement_json(const Placement& place, const glm::dvec3& origin) {
  Json row = point_json(place.position, origin);
  for (int angle = 0; angle < 3; ++angle) {
    row.push_back(to_millimetres(place.degrees[angle]));
  }
  return row;
}

Volume read_volume(const JsonView& json) {
  const auto size = json["size_m"].items(3, 3);
  Volume volume{read_placement(json["at"].items(3, 6), {}),
                {size[0].real(0.02F, 200), size[1].real(0.02F, 200), size[2].real(0.02F, 200)}};
  volume.shape = json.has("shape") ? read_choice<Shape>(json["shape"], shape_names) : Shape::box;
  volume.apex = volume.shape == Shape::triangle ? json["apex"].real(-1, 1) : 0;
  if (json.has("material")) {
    volume.material = read_choice<Material>(json["material"], material_names);
  }
  volume.mass = optional_real(json, "mass_kg", heaviest_prop);
  return volume;
}

Json volume_json(const Volume& volume) {
  Json json{{"at", placement_json(volume.middle, {})}, {"size_m", point_json(volume.size, {})}};
  if (volume.shape != Shape::box) {
    json["shape"] = shape_names.at(static_cast<std::size_t>(volume.shape));
  }
  if (volume.shape == Shape::triangle) {
    json["apex"] = to_millimetres(volume.apex);
  }
  if (volume.material) {
    json["material"] = material_names.at(static_cast<std::size_t>(*volume.material));
  }
  if (to_millimetres(volume.mass) > 0) {
    json["mass_kg"] = to_millimetres(volume.mass);
  }
  return json;
}

PropKind read_kind(const JsonView& json) {
  PropKind kind{read_label(json["model"]),
                read_choice<Material>(json["material"], material_names),
                optional_real(json, "mass_kg", heaviest_prop),
                optional_real(json, "breaks_at_m_s", 100),
                json.has("drivable") && json["drivable"].boolean(),
                {}};
  const bool loose = kind.mass > 0;
  if (loose && kind.mass < 0.05F) {
    json["mass_kg"].fail("must be 0, for a fixed prop, or at least 0.05");
  }
  for (const JsonView& box :
       json["boxes"].items(loose ? 1 : 0, loose ? most_moving_volumes : most_fixed_volumes)) {
    kind.volumes.push_back(read_volume(box));
  }
  return kind;
}

void read_props(const JsonView& json, const glm::dvec3& origin, Objects& objects) {
  std::size_t volumes = 0;
  for (const JsonView& group : optional_items(json, "props", 256)) {
    const PropKind& kind = objects.kinds.emplace_back(read_kind(group));
    for (const JsonView& row : optional_items(group, "places", most_volumes)) {
      const auto cells = row.items(3, 7);
      (kind.mass > 0 ? objects.loose : objects.fixed)
          .push_back({static_cast<int>(objects.kinds.size()) - 1,
                      read_placement(std::span(cells).first(std::min<std::size_t>(cells.size(), 6)),
                                     origin),
                      cells.size() == 7 ? cells[6].real(0.1F, 10) : 1});
      volumes += std::max<std::size_t>(kind.volumes.size(), 1);
    }
    if (volumes > most_volumes || objects.loose.size() > most_loose_props) {
      group.fail(fmt::format("goes past the limit of {} boxes, or of {} loose props", most_volumes,
                             most_loose_props));
    }
  }
}

Hazard read_hazard(const JsonView& json, const glm::dvec3& origin, const Objects& objects) {
  const auto kind = std::ranges::find(objects.kinds, json["model"].text(), &PropKind::model);
  if (kind == objects.kinds.end() || kind->volumes.empty() ||
      kind->volumes.size() > most_moving_volumes) {
    json["model"].fail(fmt::format(R"(must be that of one of the "props" with 1 to {} boxes)",
                                   most_moving_volumes));
  }
  Hazard hazard{static_cast<int>(kind - objects.kinds.begin()), {}};
  for (const JsonView& row : json["path"].items(2, 1000)) {
    const auto cells = row.items(4, 7);
    const bool first = hazard.path.empty();
    const Waypoint next{
        cells[0].real(first ? 0 : hazard.path.back().seconds + 0.01F, first ? 0 : 3600),
        read_placement(std::span(cells).subspan(1), origin)};
    if (!first && glm::distance(next.place.position, hazard.path.back().place.position) >
                      100 * (next.seconds - hazard.path.back().seconds)) {
      row.fail("is reached at over 100 m/s");
    }
    hazard.path.push_back(next);
  }
  if (json.has("trigger")) {
    if (objects.triggers.empty()) {
      json["trigger"].fail(R"(needs the track to have "triggers")");
    }
    hazard.trigger = json["trigger"].integer(0, static_cast<int>(objects.triggers.size()) - 1);
  }
  hazard.rolls = json.has("rolls") && json["rolls"].boolean();
  return hazard;
}

Json kind_json(const Objects& objects, int index, const glm::dvec3& origin) {
  const PropKind& kind = objects.kinds[index];
  Json json{{"model", kind.model},
            {"material", material_names.at(static_cast<std::size_t>(kind.material))},
            {"mass_kg", to_millimetres(kind.mass)},
            {"breaks_at_m_s", to_millimetres(kind.breaks_at)},
            {"drivable", kind.drivable},
            {"boxes", Json::array()},
            {"places", Json::array()}};
  for (const Volume& volume : kind.volumes) {
    json["boxes"].push_back(volume_json(volume));
  }
  for (const Prop& prop : kind.mass > 0 ? objects.loose : objects.fixed) {
    if (prop.kind == index) {
      json["places"]
          .emplace_back(placement_json(prop.place, origin))
          .push_back(to_millimetres(prop.scale));
    }
  }
  return json;
}

Json hazard_json(const Objects& objects, const Hazard& hazard, const glm::dvec3& origin) {
  Json json{{"model", objects.kinds[hazard.kind].model}, {"rolls", hazard.rolls}};
  for (const Waypoint& point : hazard.path) {
    Json& row = json["path"].emplace_back(placement_json(point.place, origin));
    row.insert(row.begin(), to_millimetres(point.seconds));
  }
  if (hazard.trigger >= 0) {
    json["trigger"] = hazard.trigger;
  }
  return json;
}

}  // namespace

Event read_country_event(const JsonView& json, const glm::dvec3& origin) {
  constexpr float shortest_leg = 5;  // m
  Event event;
  event.name = read_label(json["name"]);
  event.mode = read_label(json["mode"]);
  event.title = json.has("title") ? read_label(json["title"]) : event.name;
  event.goal = json.has("goal") ? read_choice<Goal>(json["goal"], goal_names) : Goal::time;
  const auto start = json["start"].items(3, 3);
  event.start_line = read_flat_point(start, origin);
  event.heading = glm::radians(start[2].real(-most_degrees, most_degrees));
  for (const JsonView& row : json["grid"].items(1, max_grid_slots)) {
    const auto cells = row.items(2, 3);
    event.grid.push_back(
        {cells[0].real(-1000, 1000), cells[1].real(-1000, 1000),
         cells.size() == 3 ? glm::radians(cells[2].real(-most_degrees, most_degrees)) : 0});
  }
  for (const JsonView& row : event.goal == Goal::time ? json["checkpoints"].items(1, 1000)
                                                      : optional_items(json, "checkpoints", 1000)) {
    const auto cells = row.items(3, 3);
    const Vec2 at = read_flat_point(cells, origin);
    if (glm::distance(at, event.before(static_cast<int>(event.checkpoints.size()))) <
        shortest_leg) {
      row.fail(fmt::format("must be at least {} m from the one before", shortest_leg));
    }
    event.checkpoints.push_back({Vec3(at, 0), cells[2].real(1, 500)});
  }
  if (event.checkpoints.empty() || json.has("seconds")) {
    event.seconds = json["seconds"].integer(5, 3600);
  }
  return event;
}

Json country_event_json(const Event& event, const glm::dvec3& origin) {
  const auto row = [&](Vec2 at, float last) {
    return point_json(Vec3(at, last), {origin.x, origin.y, 0});
  };
  Json json{{"name", event.name},
            {"mode", event.mode},
            {"title", event.title.empty() ? event.name : event.title},
            {"goal", name_of(event.goal)},
            {"start", row(event.start_line, glm::degrees(event.heading))},
            {"checkpoints", Json::array()}};
  for (const GridSlot& slot : event.grid) {
    json["grid"].push_back(point_json({slot.behind, slot.offset, glm::degrees(slot.turn)}, {}));
  }
  for (const Checkpoint& checkpoint : event.checkpoints) {
    json["checkpoints"].push_back(row(checkpoint.position, checkpoint.radius));
  }
  if (event.seconds > 0) {
    json["seconds"] = event.seconds;
  }
  return json;
}

std::vector<PropKind> read_kinds(const JsonView& json) {
  std::vector<PropKind> kinds;
  std::ranges::transform(optional_items(json, "props", 256), std::back_inserter(kinds), read_kind);
  return kinds;
}

Objects read_objects(const JsonView& json, const glm::dvec3& origin) {
  Objects objects;
  read_props(json, origin, objects);
  for (const JsonView& each : optional_items(json, "triggers", most_hazards)) {
    objects.triggers.push_back({read_point(each["at_m"].items(3, 3), origin),
                                each["radius_m"].real(0.1F, 500), each["rest_s"].real(1, 3600)});
  }
  for (const JsonView& each : optional_items(json, "hazards", most_hazards)) {
    objects.hazards.push_back(read_hazard(each, origin, objects));
  }
  for (const JsonView& row : optional_items(json, "pickups", most_pickups)) {
    const auto cells = row.items(4, 4);
    objects.pickups.push_back({read_point(cells, origin), cells[3].integer(0, 1000)});
  }
  for (const JsonView& row : optional_items(json, "lamps", most_lights)) {
    const auto cells = row.items(4, 4);
    objects.lamps.push_back({read_point(cells, origin), cells[3].real(1, 200)});
  }
  for (const JsonView& row : optional_items(json, "fires_m", most_lights)) {
    objects.fires.push_back(read_point(row.items(3, 3), origin));
  }
  return objects;
}

Json objects_json(const Objects& objects, const glm::dvec3& origin) {
  Json json = Json::object();
  for (int kind = 0; kind < std::ssize(objects.kinds); ++kind) {
    json["props"].push_back(kind_json(objects, kind, origin));
  }
  for (const Trigger& trigger : objects.triggers) {
    json["triggers"].push_back({{"at_m", point_json(trigger.position, origin)},
                                {"radius_m", to_millimetres(trigger.radius)},
                                {"rest_s", to_millimetres(trigger.rest_seconds)}});
  }
  for (const Hazard& hazard : objects.hazards) {
    json["hazards"].push_back(hazard_json(objects, hazard, origin));
  }
  for (const Pickup& pickup : objects.pickups) {
    json["pickups"].emplace_back(point_json(pickup.position, origin)).push_back(pickup.points);
  }
  for (const Lamp& lamp : objects.lamps) {
    json["lamps"]
        .emplace_back(point_json(lamp.position, origin))
        .push_back(to_millimetres(lamp.range));
  }
  for (const Vec3 fire : objects.fires) {
    json["fires_m"].push_back(point_json(fire, origin));
  }
  add_emitters_json(objects, origin, json);
  return json;
}

}  // namespace hairpin::track
