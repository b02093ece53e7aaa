#include "core/track/track_format.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/bytes.hpp"
#include "core/base/compression.hpp"
#include "core/base/json.hpp"
#include "core/base/text.hpp"
#include "core/track/country_format.hpp"
#include "core/track/json_places.hpp"

namespace hairpin::track {
namespace {

constexpr std::string_view package_magic = "HPTRACK\n";
constexpr std::uint32_t package_version = 1;
constexpr double furthest_origin = 1e9;  // m
constexpr std::size_t most_nodes = 100'000;
constexpr std::size_t most_lakes = 16;

RoadSide read_side(const JsonView& width, const JsonView& barrier, const JsonView& kerb) {
  RoadSide side;
  side.width = width.real(0.1F, 60);
  side.barrier = barrier.real(side.width, 80);
  side.kerb = kerb.integer(0, 1) == 1;
  return side;
}

PitLane read_pit_lane(const JsonView& json) {
  const std::string side = json["side"].text();
  if (side != "left" && side != "right") {
    json["side"].fail(R"(must be "left" or "right")");
  }
  return {side == "left" ? 1.0F : -1.0F,
          json["start_m"].real(0, 1e6F),
          json["apron_m"].real(20, 300),
          json["wall_m"].real(1, 70),
          json["boxes"].integer(1, max_grid_slots),
          kmh(json["speed_limit_kmh"].real(20, 150))};
}

Road read_road(const JsonView& json, const glm::dvec3& origin) {
  std::vector<RoadNode> nodes;
  for (const JsonView& row : json["nodes"].items(3, most_nodes)) {
    const auto cells = row.items(10, 10);
    RoadNode& node = nodes.emplace_back();
    for (int axis = 0; axis < 3; ++axis) {
      node.centre[axis] = read_coordinate(cells[axis], origin[axis]);
    }
    node.bank = cells[3].real(-1, 1);
    node.left = read_side(cells[4], cells[5], cells[6]);
    node.right = read_side(cells[7], cells[8], cells[9]);
  }
  const bool closed = json["closed"].boolean();
  const auto pit_lane =
      json.has("pit_lane") ? std::optional(read_pit_lane(json["pit_lane"])) : std::nullopt;
  try {
    return {std::move(nodes), closed, pit_lane};
  } catch (const Error& error) {
    json.fail(fmt::format("is not valid: {}", error.what()));
  }
}

Terrain read_terrain(const JsonView& json, const glm::dvec3& origin, const TrackFiles& files,
                     std::string_view source) {
  Terrain terrain;
  const auto corner = json["corner_m"].items(2, 2);
  terrain.corner = {read_coordinate(corner[0], origin.x), read_coordinate(corner[1], origin.y)};
  terrain.cell = json["cell_m"].real(0.1F, 200);
  terrain.lowest = read_coordinate(json["lowest_m"], origin.z);
  terrain.highest = read_coordinate(json["highest_m"], origin.z);
  terrain.heights = decode_png<Grey16Image>(files.height_png, fmt::format("{}/height.png", source));
  terrain.splat = decode_png<RgbImage>(files.splat_png, fmt::format("{}/splat.png", source));
  if (terrain.heights.width < 2 || terrain.heights.height < 2) {
    throw Error("{}/height.png must be at least 2 by 2.", source);
  }
  if (terrain.splat.width != terrain.heights.width ||
      terrain.splat.height != terrain.heights.height) {
    throw Error("{}/splat.png must be the size of height.png, {} by {}.", source,
                terrain.heights.width, terrain.heights.height);
  }
  return terrain;
}

Event read_event(const JsonView& json, const Road& road) {
  Event event;
  event.name = json["name"].text();
  event.mode = json["mode"].text();
  event.start = json["start_m"].real(0, road.length());
  const float room = road.closed() ? road.length() : road.length() - event.start;
  float previous = 0;
  for (const JsonView& gate : json["checkpoints_m"].items(0, 10'000)) {
    previous = event.gates.emplace_back(gate.real(previous + 1, room - 1));
  }
  event.gates.push_back(road.closed() ? room : json["finish_m"].real(previous + 1, room));
  for (const JsonView& slot : json["grid"].items(1, max_grid_slots)) {
    const auto cells = slot.items(2, 2);
    const float behind = cells[0].real(0, road.closed() ? road.length() : event.start);
    const RoadSection section = road.section(event.start - behind);
    event.grid.push_back({behind, cells[1].real(-section.right.width, section.left.width)});
  }
  return event;
}

std::vector<Lake> read_lakes(const JsonView& json, const glm::dvec3& origin) {
  std::vector<Lake> lakes;
  for (const JsonView& row : optional_items(json, "lakes_m", most_lakes)) {
    lakes.push_back({read_point(row.items(3, 3), origin)});
  }
  return lakes;
}

Json pit_lane_json(const PitLane& lane) {
  return {{"side", lane.side > 0 ? "left" : "right"},
          {"start_m", to_millimetres(lane.start)},
          {"apron_m", to_millimetres(lane.apron)},
          {"wall_m", to_millimetres(lane.wall)},
          {"boxes", lane.boxes},
          {"speed_limit_kmh", std::round(lane.speed_limit / kmh(1))}};
}

std::string road_text(const Track& track) {
  std::vector<std::string> rows;
  for (const RoadNode& node : track.road.nodes()) {
    const glm::dvec3 centre = track.origin + glm::dvec3(node.centre);
    rows.push_back(
        fmt::format("[{:.3f},{:.3f},{:.3f},{:.4g},{:.2f},{:.2f},{:d},{:.2f},{:.2f},{:d}]", centre.x,
                    centre.y, centre.z, node.bank, node.left.width, node.left.barrier,
                    node.left.kerb, node.right.width, node.right.barrier, node.right.kerb));
  }
  const auto& pit_lane = track.road.pit_lane();
  return fmt::format("{{\"closed\": {}, {}\"nodes\": [\n    {}\n  ]}}", track.road.closed(),
                     pit_lane ? "\"pit_lane\": " + dump_json(pit_lane_json(*pit_lane)) + ", " : "",
                     fmt::join(rows, ",\n    "));
}

Json event_json(const Event& event, bool closed) {
  Json json{{"name", event.name},
            {"mode", event.mode},
            {"start_m", to_millimetres(event.start)},
            {"checkpoints_m", Json::array()}};
  for (std::size_t i = 0; i + 1 < event.gates.size(); ++i) {
    json["checkpoints_m"].push_back(to_millimetres(event.gates[i]));
  }
  if (!closed) {
    json["finish_m"] = to_millimetres(event.gates.back());
  }
  for (const GridSlot& slot : event.grid) {
    json["grid"].push_back({to_millimetres(slot.behind), to_millimetres(slot.offset)});
  }
  return json;
}

/// A line for each item of each list.
std::string furniture_text(const Track& track) {
  std::string text;
  const Json lists = furniture_json(track.furniture, track.origin);
  for (const auto& list : lists.items()) {
    std::vector<std::string> rows;
    std::ranges::transform(list.value(), std::back_inserter(rows), dump_json);
    text += fmt::format(",\n  \"{}\": [\n    {}\n  ]", list.key(), fmt::join(rows, ",\n    "));
  }
  return text;
}

void read_country(const JsonView& json, Track& track) {
  if (json["terrain"].has("climate")) {
    track.terrain.climate = read_choice<Climate>(json["terrain"]["climate"], climate_names);
  }
  track.furniture = read_furniture(json, track.origin);
  try {
    survey(track);
  } catch (const Error& error) {
    json.fail(fmt::format("is not valid: {}", error.what()));
  }
}

}  // namespace

TrackFiles encode_track(const Track& track) {
  const Terrain& terrain = track.terrain;
  const glm::dvec3& origin = track.origin;
  const bool open = track.is_open_country();
  Json terrain_json{
      {"corner_m",
       {to_millimetres(origin.x + terrain.corner.x), to_millimetres(origin.y + terrain.corner.y)}},
      {"cell_m", to_millimetres(terrain.cell)},
      {"lowest_m", to_millimetres(origin.z + terrain.lowest)},
      {"highest_m", to_millimetres(origin.z + terrain.highest)}};
  if (open) {
    terrain_json["climate"] = climate_names.at(static_cast<std::size_t>(terrain.climate));
  }
  Json events;
  for (const Event& event : track.events) {
    events.push_back(open ? country_event_json(event, origin)
                          : event_json(event, track.road.closed()));
  }
  Json lakes = Json::array();
  for (const Lake& lake : track.lakes) {
    lakes.push_back(point_json(lake.middle, origin));
  }
  // Laid out here so that each node has a line of its own, which reads and compares well.
  std::string json = fmt::format(
      "{{\n  \"version\": {},\n  \"title\": {},\n  \"origin_m\": {},\n  \"terrain\": {},\n"
      "  \"lakes_m\": {},\n  \"events\": {}{}\n}}\n",
      open ? track_format_version : 1, dump_json(track.title),
      dump_json({origin.x, origin.y, origin.z}), dump_json(terrain_json), dump_json(lakes),
      dump_json(events), open ? furniture_text(track) : ",\n  \"road\": " + road_text(track));
  return {std::move(json), encode_png(terrain.heights), encode_png(terrain.splat),
          encode_png(track.vegetation)};
}

Track decode_track(const TrackFiles& files, std::string_view source) {
  const std::string json_name = fmt::format("{}/track.json", source);
  const Json parsed = parse_json(decode_text(files.json), json_name);
  const JsonView json(parsed, json_name);
  json.require_version(track_format_version);

  glm::dvec3 origin;
  const auto origin_cells = json["origin_m"].items(3, 3);
  for (int axis = 0; axis < 3; ++axis) {
    origin[axis] = origin_cells[axis].number(-furthest_origin, furthest_origin);
  }
  const bool open = json["version"].integer(1, track_format_version) > 1 && !json.has("road");
  Road road = open ? Road() : read_road(json["road"], origin);
  std::vector<Event> events;
  for (const JsonView& event : json["events"].items(1, 64)) {
    events.push_back(open ? read_country_event(event, origin) : read_event(event, road));
    if (open && std::ranges::count(events, events.back().name, &Event::name) > 1) {
      event["name"].fail("is that of an earlier event");
    }
  }
  Track track{json["title"].text(),
              origin,
              std::move(road),
              read_terrain(json["terrain"], origin, files, source),
              std::move(events),
              decode_png<GreyImage>(files.vegetation_png, fmt::format("{}/vegetation.png", source)),
              read_lakes(json, origin),
              {},
              {}};
  if (open) {
    read_country(json, track);
  }
  update_hashes(track);
  return track;
}

std::string pack_track(const TrackFiles& files) {
  return std::string(package_magic) + to_bytes(package_version) + compress(to_bytes(files));
}

TrackFiles unpack_track(std::string_view package) {
  if (!package.starts_with(package_magic)) {
    throw Error("this is not a Hairpin track package");
  }
  ByteReader reader(package.substr(package_magic.size()));
  if (const auto version = reader.read<std::uint32_t>(); version > package_version) {
    throw Error("the track has format version {}, but this Hairpin reads up to {}. Update Hairpin",
                version, package_version);
  }
  return from_bytes<TrackFiles>(decompress(reader.rest(), max_track_bytes));
}

Track open_package(std::string_view package, std::string_view hash) {
  Track track = decode_track(unpack_track(package), "track");
  if (track.hash != hash) {
    throw Error("the track is not the one that its hash names");
  }
  return track;
}

}  // namespace hairpin::track
