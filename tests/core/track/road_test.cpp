#include "core/maths/random.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/tracks.hpp"

namespace hairpin::test {
namespace {

TEST(Road, FindsEveryPointWhereItWasPut) {
  for (const TrackPointer& track :
       {shipped_track("larch-valley"), track_from(figure_of_eight_csv())}) {
    const track::Road& road = track->road;
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
      const float distance = random.uniform(0, road.length());
      const track::RoadSection section = road.section(distance);
      const float offset = 0.99F * random.uniform(-section.right.barrier, section.left.barrier);
      const auto place = road.locate(section.point(offset) + 0.5F * z_axis);
      ASSERT_TRUE(place) << distance << ", " << offset;
      ASSERT_NEAR(road.gap(distance, place->distance), 0, 0.05F);
      ASSERT_NEAR(place->offset, offset, 0.02F);
    }
  }
}

TEST(Road, IsAsphaltThenKerbThenGrassThenNothing) {
  const TrackPointer ring = track_from(circle_csv(100));
  const auto surface_at = [&](float radius) { return ring->ground_below({0, radius, 1}).surface; };
  EXPECT_EQ(surface_at(105.9F), track::Surface::asphalt);
  EXPECT_EQ(surface_at(106.5F), track::Surface::kerb);
  EXPECT_EQ(surface_at(108), track::Surface::grass);
  EXPECT_FALSE(ring->road.locate({0, 130, 1}));
}

TEST(Road, MeasuresGapsTheShortWayRound) {
  const TrackPointer ring = track_from(circle_csv(100));
  EXPECT_NEAR(ring->road.gap(ring->road.length() - 3, 4), 7, 1e-3F);
  EXPECT_NEAR(ring->road.gap(4, ring->road.length() - 3), -7, 1e-3F);
}

TEST(Terrain, FollowsItsSamplesAndCarriesOnPastItsBorder) {
  track::Terrain terrain{{10, 20}, 2, 100, 100 + 655.35F, {2, 2}, {2, 2}};
  terrain.heights.samples = {0, 100, 200,
                             300};  // A plane: 0.5 up for each metre east, 1 for north.
  EXPECT_NEAR(terrain.ground({11.5F, 20.5F}).height, 101.25F, 1e-3F);
  EXPECT_NEAR(terrain.ground({10.5F, 21.5F}).height, 101.75F, 1e-3F);
  EXPECT_NEAR(glm::dot(terrain.ground({11, 20.5F}).normal, Vec3(1, 0, 0.5F)), 0, 1e-4F);
  EXPECT_NEAR(terrain.ground({500, 500}).height, 103, 1e-3F);
}

}  // namespace
}  // namespace hairpin::test
