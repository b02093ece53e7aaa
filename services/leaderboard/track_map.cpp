#include "services/leaderboard/track_map.hpp"

namespace hairpin::leaderboard {
namespace {

v1::TrackOutline outline_of(const track::Road& road, const track::Event& event) {
  constexpr int most_sections = 4000;
  v1::TrackOutline outline;
  outline.set_closed(road.closed());
  const int sections = std::min(static_cast<int>(road.length() / 2), most_sections);
  for (int i = 0; i <= sections; ++i) {
    const track::RoadSection section =
        road.section(road.length() * static_cast<float>(i) / static_cast<float>(sections));
    add_point(*outline.mutable_left(), section.point(section.left.width));
    add_point(*outline.mutable_right(), section.point(-section.right.width));
  }
  const track::RoadSection start = road.section(event.start);
  add_point(*outline.mutable_start_line(), start.point(start.left.width));
  add_point(*outline.mutable_start_line(), start.point(-start.right.width));
  return outline;
}

float land_height_near(const track::Terrain& terrain, Vec2 point) {
  const glm::ivec2 sample = (point - terrain.corner) / terrain.cell + 0.5F;
  return terrain.vertex(sample.x, sample.y).z;
}

v1::TrackOutline country_outline(const track::Track& track, const track::Event& event) {
  constexpr int most_obstacles = 400;
  v1::TrackOutline outline;
  const Vec2 span = track.terrain.far_corner() - track.terrain.corner;
  const float smallest = std::max(span.x, span.y) / 600;
  for (const float side : {-smallest, smallest}) {
    add_point(*outline.mutable_start_line(),
              Vec3(event.start_line + 4 * side * left_of(event.forward()), 0));
  }
  for (const track::Checkpoint& checkpoint : event.checkpoints) {
    add_point(*outline.mutable_checkpoints(), checkpoint.position);
    outline.add_checkpoints(checkpoint.radius);
  }
  for (const track::Obstacle& obstacle : track.obstacles.all()) {
    const track::Box& box = obstacle.box;
    const bool overhead = box.pose.position.z - obstacle.extent.z >
                          land_height_near(track.terrain, box.pose.position) + 2;
    if (std::max(box.half.x, box.half.y) > smallest && !overhead &&
        outline.obstacles_size() < 8 * most_obstacles) {
      for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1), Vec2(1, -1)}) {
        add_point(*outline.mutable_obstacles(), box.pose.to_world(Vec3(corner, 0) * box.half));
      }
    }
  }
  return outline;
}

}  // namespace

void add_point(google::protobuf::RepeatedField<float>& points, Vec3 point) {
  points.Add(point.x);
  points.Add(point.y);
}

std::size_t TrackMap::bytes() const {
  // The road's index of its segments is up to twice the size of its nodes.
  return sizeof(TrackMap) + 3 * road.nodes().size_bytes() + outline.ByteSizeLong();
}

TrackMap map_of(const track::TrackFiles& files, std::string_view event_name) {
  track::Track track;
  track.terrain.heights = track::Grey16Image(2, 2);
  track.terrain.splat = track::RgbImage(2, 2);
  track::decode_layout(files.json, "track.json", track);
  const track::Event& event = track.event(event_name);
  if (!track.is_open_country()) {
    v1::TrackOutline outline = outline_of(track.road, event);
    return {std::move(track.road), event, std::move(outline)};
  }
  track.terrain.heights = track::decode_png<track::Grey16Image>(files.height_png, "height.png");
  return {{}, event, country_outline(track, event)};
}

}  // namespace hairpin::leaderboard
