#include "client/render/camera.hpp"
#include "client/render/model.hpp"
#include "client/render/track_meshes.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

TEST(CarModel, IsTheSizeOfTheCarThatIsSimulated) {
  const sim::CarSettings car = sim::parse_car(sim::read_car_file("gt"));
  const render::Model model = render::load_model("gt");
  Vec3 high(0);
  for (const render::Vertex& vertex : model.at("body").vertices) {
    high = glm::max(high, glm::abs(vertex.position));
  }
  EXPECT_NEAR(2 * high.x, car.size.x, 0.15F);
  EXPECT_NEAR(2 * high.y, car.size.y, 0.15F);
  EXPECT_NEAR(high.z, car.clearance + car.size.z, 0.1F);
}

TEST(TrackMeshes, ShowTheGroundThatTheWheelsFeelAndLeaveTheRoadClear) {
  const TrackPointer track = track_from(figure_of_eight_csv());
  const ai::RacingLine line(track->road, 2, ai::Lane::racing);
  const auto is_pit_wall = [&](Vec3 point) {
    const track::PitLane& lane = track->road.pit_lane().value();
    return std::abs(track->road.locate(point).value().offset - lane.side * lane.wall) < 0.25F;
  };
  int checked = 0;
  for (const render::StaticMesh& mesh : render::track_meshes(*track, line)) {
    const std::string_view material = mesh.material;
    const render::MeshData& data = mesh.data;
    for (std::size_t i = 0; i < data.indices.size(); i += 3, ++checked) {
      const auto corner = [&](int k) { return data.vertices.at(data.indices[i + k]).position; };
      const Vec3 middle = (corner(0) + corner(1) + corner(2)) / 3.0F;
      const track::Ground ground = track->ground_below(middle);
      if (material == "terrain") {
        ASSERT_NEAR(middle.z, track->terrain.ground(middle).height, 0.01F);
      } else if (material == "road") {
        ASSERT_NEAR(middle.z, ground.height, 0.02F);
      } else if (material == "solid" && ground.surface == track::Surface::asphalt &&
                 !is_pit_wall(middle)) {
        ASSERT_GT(std::abs(middle.z - ground.height - 1.5F), 1.5F) << middle.x << " " << middle.y;
      }
    }
  }
  EXPECT_GT(checked, 50'000);
}

TEST(ChaseCamera, StaysBehindTheCarAndAboveTheHill) {
  GreenRace race(strip(-0.4));
  race.start_at(0, 500, 0, 20);
  render::ChaseCamera camera;
  for (int tick = 0; tick < 120; ++tick) {
    race.hold(pedals(0.3F, 0, 0.3F), 1);
    const render::CameraView view = camera.follow(race.car(0), race.track(), sim::tick_seconds);
    ASSERT_LT(glm::dot(view.position - race.car(0).pose.position, race.car(0).pose.forward()), -4);
    ASSERT_GT(view.position.z, race.track().ground_below(view.position).height + 1);
  }
}

}  // namespace
}  // namespace hairpin::test
