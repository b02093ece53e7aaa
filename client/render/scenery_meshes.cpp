#include <set>

#include "client/render/model.hpp"
#include "client/render/track_meshes.hpp"
#include "core/base/random.hpp"

namespace hairpin::render {
namespace {

constexpr float grove_size = 128;     // m: the trees in such a square are one mesh
constexpr float tree_distance = 650;  // m, past which they are not drawn
constexpr float wooded_reach = 260;   // m from the road
constexpr int trees_in_a_full_grove = 85;
constexpr float most_groves = 700;
constexpr float gantry_span = 20;   // m, as modelled
constexpr float stand_length = 31;  // m

Pose facing(Vec3 position, Vec2 forward) {
  return {position, glm::angleAxis(std::atan2(forward.y, forward.x), z_axis)};
}

void add_gantry(const track::Road& road, float distance, const MeshData& gantry, MeshData& mesh) {
  const track::RoadSection section = road.section(distance);
  const float span = section.left.barrier + section.right.barrier + 2 * track::barrier_thickness;
  mesh.add(
      gantry,
      facing(section.point((section.left.barrier - section.right.barrier) / 2), section.forward),
      {1, span / gantry_span, 1});
}

/// Behind the barrier, facing the road, if a building `length` long is clear of the road and on
/// level ground there.
std::optional<Pose> plot_at(const track::Track& track, float distance, float side, float setback,
                            float length) {
  const track::RoadSection section = track.road.section(distance);
  const Pose pose =
      facing(section.point(side * (section.side(side).barrier + setback)), section.forward * side);
  for (const float x : {-0.5F, -0.25F, 0.0F, 0.25F, 0.5F}) {
    for (const float y : {1.0F, 5.0F, 10.0F}) {
      const Vec3 point = pose.to_world({x * length, y, 0});
      if (track.road.locate(point + 100.0F * z_axis, 1) ||
          std::abs(track.terrain.ground(point).height - point.z) > 2.5F) {
        return std::nullopt;
      }
    }
  }
  return pose;
}

std::vector<Pose> place_garages(const track::Track& track) {
  std::vector<Pose> garages;
  const auto& pits = track.road.pit_lane();
  for (int box = 0; pits && box < pits->boxes; ++box) {
    if (const auto pose = plot_at(track, pits->start + pits->box_of(box), pits->side,
                                  track::barrier_thickness + 0.3F, track::PitLane::box_pitch)) {
      garages.push_back(*pose);
    }
  }
  return garages;
}

/// Beside the grid, wherever there is room among the `buildings`, which they join.
void place_stands(const track::Track& track, std::vector<Pose>& buildings) {
  for (const float side : {1.0F, -1.0F}) {
    for (const float along : {-1.5F, -0.5F, 0.5F, 1.5F}) {
      const auto pose = plot_at(track, track.events.front().start + along * (stand_length + 3),
                                side, 4, stand_length);
      if (pose && std::ranges::none_of(buildings, [&](const Pose& other) {
            return glm::distance(other.position, pose->position) < stand_length &&
                   glm::dot(other.forward(), pose->forward()) > 0;
          })) {
        buildings.push_back(*pose);
      }
    }
  }
}

float tree_density(const track::Track& track, Vec2 at) {
  const track::Terrain& terrain = track.terrain;
  const Vec2 share = (at - terrain.corner) /
                     (terrain.cell * Vec2(terrain.heights.width - 1, terrain.heights.height - 1));
  if (std::min(share.x, share.y) < 0 || std::max(share.x, share.y) > 1) {
    return 0;
  }
  const glm::ivec2 pixel(share * Vec2(track.vegetation.width - 1, track.vegetation.height - 1) +
                         0.5F);
  return static_cast<float>(track.vegetation.at(pixel.x, pixel.y)) / 255;
}

/// The squares near enough to the road for their trees to be seen.
std::set<std::pair<int, int>> groves_near(const track::Road& road) {
  std::set<std::pair<int, int>> groves;
  for (std::size_t i = 0; i < road.nodes().size(); i += 16) {
    const Vec2 centre(road.nodes()[i].centre);
    const glm::ivec2 low(glm::floor((centre - wooded_reach) / grove_size));
    const glm::ivec2 high(glm::floor((centre + wooded_reach) / grove_size));
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        groves.emplace(x, y);
      }
    }
  }
  return groves;
}

void add_trees(const track::Track& track, const Model& model, const std::vector<Pose>& buildings,
               std::vector<StaticMesh>& meshes) {
  Random random(1);
  const auto groves = groves_near(track.road);
  const float thinning = std::min(most_groves / static_cast<float>(groves.size()), 1.0F);
  for (const auto& [x, y] : groves) {
    StaticMesh grove{{}, "solid", true, tree_distance};
    const float conifer_share = random.uniform(0.2F, 1);
    for (int tree = 0; tree < trees_in_a_full_grove; ++tree) {
      const Vec2 at =
          Vec2(static_cast<float>(x) + random.uniform(), static_cast<float>(y) + random.uniform()) *
          grove_size;
      const Vec3 foot(at, track.terrain.ground(at).height);
      const auto is_near = [&](const Pose& building) {
        return glm::distance(building.position, foot) < 0.75F * stand_length;
      };
      if (random.uniform() >= thinning * tree_density(track, at) ||
          track.road.locate(foot + 100.0F * z_axis, 4) || std::ranges::any_of(buildings, is_near)) {
        continue;
      }
      const float size = random.uniform(0.85F, 1.45F);
      const float shade = random.uniform(0.75F, 1.2F);
      grove.data.add(model.at(random.uniform() < conifer_share ? "conifer" : "broadleaf"),
                     {foot, glm::angleAxis(random.uniform(0, 2 * pi), z_axis)},
                     size * Vec3(1, 1, random.uniform(0.9F, 1.2F)),
                     shade * Vec3(random.uniform(0.8F, 1.7F), 1, 1));
    }
    if (!grove.data.indices.empty()) {
      meshes.push_back(std::move(grove));
    }
  }
}

}  // namespace

void add_scenery_meshes(const track::Track& track, std::vector<StaticMesh>& meshes) {
  const Model model = load_model("scenery");
  const track::Event& event = track.events.front();
  StaticMesh gantries{{}, "solid", true};
  add_gantry(track.road, event.start + 1, model.at("gantry"), gantries.data);
  if (!track.road.closed()) {
    add_gantry(track.road, event.start + event.gates.back() + 1, model.at("gantry"), gantries.data);
  }
  meshes.push_back(std::move(gantries));
  std::vector<Pose> buildings = place_garages(track);
  const std::size_t garages = buildings.size();
  place_stands(track, buildings);
  for (std::size_t i = 0; i < buildings.size(); ++i) {
    meshes.emplace_back(StaticMesh{{}, "solid", true, tree_distance})
        .data.add(model.at(i < garages ? "garage" : "grandstand"), buildings[i]);
  }
  add_trees(track, model, buildings, meshes);
}

}  // namespace hairpin::render
