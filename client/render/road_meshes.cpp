#include "client/render/road_shapes.hpp"
#include "client/render/track_meshes.hpp"

namespace hairpin::render {
namespace {

using track::RoadSection;

constexpr int segments_per_mesh = 96;
constexpr float deck_depth = 0.9F;     // m
constexpr float bridge_height = 2.5F;  // m above the land, past which the road stands on piers
constexpr std::uint32_t dark_paint = 0x1E2026;

/// One segment's two ends.
struct Span {
  RoadSection from;
  RoadSection to;
  float distance;
  float length;
  int index;
};

/// The road's shader draws everything from `detail`: offset, distance, left width and right width;
/// and from `colour`: kerb on the left, kerb on the right, and the racing line's offset.
/// `edges` gives the strip's left and right offsets, at a section and its distance.
void add_strip(const Span& span, const ai::RacingLine& line, bool all_asphalt, auto edges,
               MeshData& mesh) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const bool at_end : {false, true}) {
    const RoadSection& section = at_end ? span.to : span.from;
    const float distance = span.distance + (at_end ? span.length : 0);
    const Vec2 widths = all_asphalt ? Vec2(1000) : Vec2(section.left.width, section.right.width);
    const Vec2 offsets = edges(section, distance);
    for (const float offset : {std::max(offsets.x, offsets.y), std::min(offsets.x, offsets.y)}) {
      mesh.vertices.push_back(
          {section.point(offset),
           section.normal(),
           Vec3(span.from.left.kerb, span.from.right.kerb, line.offset_at(distance)),
           {offset, distance, widths}});
    }
  }
  mesh.join_quad(first, first + 1, first + 3, first + 2);
}

/// Split at the edges, so that lines stay straight where the inside of a bend is much the shorter.
void add_surface(const track::Road& road, const Span& span, const ai::RacingLine& line,
                 MeshData& mesh) {
  for (const float side : {1.0F, -1.0F}) {
    const auto paved = [&](const RoadSection& section, float distance) {
      const auto& pits = road.pit_lane();
      const float reach =
          pits && pits->side == side ? pits->paved(road.into_pit_lane(distance)) : 0;
      return std::clamp(reach, section.side(side).width, section.side(side).barrier);
    };
    add_strip(
        span, line, false,
        [&](const RoadSection& section, float) { return side * Vec2(0, section.side(side).width); },
        mesh);
    add_strip(
        span, line, false,
        [&](const RoadSection& section, float distance) {
          return side * Vec2(paved(section, distance), section.side(side).barrier);
        },
        mesh);
    if (paved(span.from, span.distance) > span.from.side(side).width ||
        paved(span.to, span.distance + span.length) > span.to.side(side).width) {
      add_strip(
          span, line, true,
          [&](const RoadSection& section, float distance) {
            return side * Vec2(section.side(side).width, paved(section, distance));
          },
          mesh);
    }
  }
}

float height_over_land(const track::Track& track, Vec3 point) {
  return point.z - track.terrain.ground(point).height;
}

/// Red and white round corners, as a warning; plain with a blue band now and then on straights.
std::uint32_t barrier_paint(const Span& span) {
  if (span.from.left.kerb) {
    return span.index / 2 % 2 == 0 ? 0xD93A26 : white_paint;
  }
  return span.index / 6 % 4 == 0 ? 0x1F6BD0 : white_paint;
}

void add_barrier(const track::Track& track, const Span& span, float side, MeshData& mesh) {
  const auto profile = [&](const RoadSection& section) {
    const Vec3 foot = section.point(side * section.side(side).barrier);
    const Vec3 out(left_of(section.forward) * (side * track::barrier_thickness), 0);
    const float clear = height_over_land(track, foot + out);
    const float below = clear > bridge_height ? deck_depth : std::max(clear, 0.0F) + deck_depth;
    const Vec3 top = foot + track::barrier_height * z_axis;
    return std::array{foot,      foot + 0.25F * z_axis,       top,
                      top + out, foot + out - below * z_axis, section.centre - deck_depth * z_axis};
  };
  const auto near = profile(side > 0 ? span.from : span.to);
  const auto far = profile(side > 0 ? span.to : span.from);
  const bool raised = height_over_land(track, near[0]) > bridge_height;
  for (int i = 0; i < (raised ? 5 : 4); ++i) {
    mesh.add_quad({near[i], far[i], far[i + 1], near[i + 1]},
                  linear_colour(i == 1 || i == 2 ? barrier_paint(span) : concrete));
  }
}

void add_piers(const track::Track& track, const Span& span, MeshData& mesh) {
  for (const float offset : {span.from.left.barrier - 1, 1 - span.from.right.barrier}) {
    const Vec3 top = span.from.point(offset);
    const float height = height_over_land(track, top);
    if (height > bridge_height && !track.road.locate(top - (height - 0.5F) * z_axis, 2)) {
      add_block(rectangle_on(track.road, span.distance, span.distance + 1.2F, offset - 0.6F,
                             offset + 0.6F, -0.3F),
                height + 1, mesh);
    }
  }
}

void add_markings(const track::Road& road, const track::Event& event, MeshData& mesh) {
  constexpr float square_size = 0.6F;
  for (const float line : {event.start, event.start + event.gates.back()}) {
    const RoadSection section = road.section(line);
    const int columns = static_cast<int>((section.left.width + section.right.width) / square_size);
    const float width =
        (section.left.width + section.right.width) / static_cast<float>(std::max(columns, 1));
    for (int square = 0; square < 3 * columns; ++square) {
      const int row = square / columns;
      const int column = square % columns;
      const float from = line + square_size * static_cast<float>(row);
      const float right = width * static_cast<float>(column) - section.right.width;
      mesh.add_quad(rectangle_on(road, from, from + square_size, right, right + width),
                    linear_colour((row + column) % 2 == 0 ? white_paint : dark_paint));
    }
  }
  for (const track::GridSlot& slot : event.grid) {
    const float front = event.start - slot.behind + 2.7F;
    const auto stroke = [&](float back, float right, float left) {
      mesh.add_quad(
          rectangle_on(road, front - back, front, slot.offset + right, slot.offset + left),
          linear_colour(white_paint));
    };
    stroke(0.16F, -1.2F, 1.2F);
    stroke(1.2F, -1.35F, -1.2F);
    stroke(1.2F, 1.2F, 1.35F);
  }
}

void add_end_walls(const track::Road& road, MeshData& mesh) {
  for (const float end : {0.0F, road.length() - track::barrier_thickness}) {
    const RoadSection section = road.section(end);
    add_block(rectangle_on(road, end, end + track::barrier_thickness, -section.right.barrier,
                           section.left.barrier, track::barrier_height),
              track::barrier_height + deck_depth, mesh);
  }
}

}  // namespace

void add_road_meshes(const track::Track& track, const ai::RacingLine& line,
                     std::vector<StaticMesh>& meshes) {
  const track::Road& road = track.road;
  for (int start = 0; start < road.segment_count(); start += segments_per_mesh) {
    StaticMesh surface{{}, "road"};
    StaticMesh walls{{}, "solid", true, 900};
    for (int i = start; i < std::min(start + segments_per_mesh, road.segment_count()); ++i) {
      const Span span{road.section(track::RoadPlace{0, 0, i, 0}),
                      road.section(track::RoadPlace{0, 0, i, 1}), road.node_distance(i),
                      road.node_distance(i + 1) - road.node_distance(i), i};
      add_surface(road, span, line, surface.data);
      add_barrier(track, span, 1, walls.data);
      add_barrier(track, span, -1, walls.data);
      if (i % 5 == 0) {
        add_piers(track, span, walls.data);
      }
    }
    meshes.push_back(std::move(surface));
    meshes.push_back(std::move(walls));
  }
  StaticMesh& fittings = meshes.emplace_back(StaticMesh{{}, "marking"});
  add_markings(road, track.events.front(), fittings.data);
  if (!road.closed()) {
    add_end_walls(road, meshes.emplace_back(StaticMesh{{}, "solid", true}).data);
  }
}

}  // namespace hairpin::render
