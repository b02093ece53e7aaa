#include "client/scenery/builders.hpp"
#include "client/scenery/road_shapes.hpp"

namespace hairpin::scenery {
namespace {

using track::PitLane;

constexpr float piece_length = 2;  // m. Short enough to follow a bend.
constexpr float line_width = 0.16F;
constexpr std::uint32_t yellow_paint = 0xFFC61A;

class PitPainter {
 public:
  PitPainter(const track::Road& road, MeshData& mesh)
      : road_(road), lane_(*road.pit_lane()), mesh_(mesh) {}

  /// The arguments are in the lane's own coordinates.
  std::array<Vec3, 4> patch(float from, float to, float inner, float outer,
                            float lift = paint_lift) const {
    return rectangle_on(road_, lane_.start + from, lane_.start + to, lane_.side * inner,
                        lane_.side * outer, lift);
  }

  void along(float from, float to, float out, std::uint32_t colour, bool dashed = false) {
    for (int piece = 0; from + piece_length * static_cast<float>(piece) < to;
         piece += dashed ? 2 : 1) {
      const float start = from + piece_length * static_cast<float>(piece);
      mesh_.add_quad(patch(start, std::min(start + piece_length, to), out - line_width / 2,
                           out + line_width / 2),
                     linear_colour(colour));
    }
  }

  void across(float into, float thickness, float inner, float outer, std::uint32_t colour) {
    mesh_.add_quad(patch(into - thickness / 2, into + thickness / 2, inner, outer),
                   linear_colour(colour));
  }

 private:
  const track::Road& road_;
  const PitLane& lane_;
  MeshData& mesh_;
};

/// A white P on a blue board. It stands behind the barrier, where the lane leaves the road.
void add_entry_sign(const track::Road& road, MeshData& mesh) {
  constexpr float half = 1.7F;  // m, of the board
  constexpr float middle_height = 4.4F;
  const PitLane& lane = *road.pit_lane();
  const float at = lane.start + 0.4F * lane.apron;
  const track::RoadSection section = road.section(at);
  const float centre = lane.side * ((lane.side > 0 ? section.left : section.right).barrier - 0.4F);
  // Corners are in metres to the right of the board's middle and above it, as a driver sees it.
  const auto add = [&](Vec2 low, Vec2 high, float nearer, std::uint32_t colour) {
    add_block(rectangle_on(road, at - nearer - 0.1F, at - nearer, centre - low.x, centre - high.x,
                           middle_height + high.y),
              high.y - low.y, mesh, colour);
  };
  const float post = -lane.side * 1.1F;
  add({post - 0.12F, -middle_height - 1}, {post + 0.12F, 0}, -0.1F, concrete);
  add(Vec2(-half), Vec2(half), 0, 0x1F5BEA);
  for (const glm::vec4 stroke :
       {glm::vec4(-0.8F, -1.25F, -0.3F, 1.25F), glm::vec4(-0.3F, 0.8F, 0.7F, 1.25F),
        glm::vec4(-0.3F, -0.3F, 0.7F, 0.15F), glm::vec4(0.45F, -0.05F, 0.95F, 1.0F)}) {
    add({stroke.x, stroke.y}, {stroke.z, stroke.w}, 0.1F, white_paint);
  }
}

}  // namespace

void add_pit_meshes(const track::Road& road, std::vector<StaticMesh>& meshes) {
  const PitLane& lane = *road.pit_lane();
  StaticMesh paint{Shading::marking};
  PitPainter painter(road, paint.data);
  for (const float end : {lane.wall_start(), lane.wall_end()}) {
    painter.across(end, 0.6F, lane.wall, lane.wall + PitLane::width, white_paint);
  }
  painter.along(lane.wall_start(), lane.wall_end(), lane.box_row() - PitLane::box_width / 2 - 0.3F,
                white_paint, true);
  // These lead a driver's eye to the right side of the wall, and keep it there on the way out.
  painter.along(0.45F * lane.apron, lane.wall_start(), lane.wall, white_paint);
  painter.along(lane.wall_end(), lane.wall_end() + 0.3F * lane.apron, lane.wall, white_paint);
  for (int box = 0; box < lane.boxes; ++box) {
    for (const float way : {-0.5F, 0.5F}) {
      const float middle = lane.box_of(box);
      painter.along(middle - PitLane::box_length / 2, middle + PitLane::box_length / 2,
                    lane.box_row() + way * PitLane::box_width, yellow_paint);
      painter.across(middle + way * PitLane::box_length, line_width,
                     lane.box_row() - PitLane::box_width / 2,
                     lane.box_row() + PitLane::box_width / 2, yellow_paint);
    }
  }

  StaticMesh wall{Shading::solid};
  const int pieces = static_cast<int>((lane.wall_end() - lane.wall_start()) / piece_length);
  const float step = (lane.wall_end() - lane.wall_start()) / static_cast<float>(pieces);
  for (int piece = 0; piece < pieces; ++piece) {
    const float from = lane.wall_start() + step * static_cast<float>(piece);
    const int from_end = std::min(piece, pieces - 1 - piece);
    const std::uint32_t warning = from_end % 2 == 0 ? yellow_paint : 0x1E2026;
    add_block(painter.patch(from, from + step, lane.wall - track::barrier_thickness / 2,
                            lane.wall + track::barrier_thickness / 2, track::barrier_height),
              track::barrier_height, wall.data, from_end < 5 ? warning : white_paint);
  }
  add_entry_sign(road, wall.data);
  meshes.push_back(std::move(paint));
  meshes.push_back(std::move(wall));
}

}  // namespace hairpin::scenery
