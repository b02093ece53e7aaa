// OpenXR is optional, and so is its header.
#if __has_include(<openxr/openxr.h>)

#include "client/xr/valid_poses.hpp"

#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

constexpr XrVector3f no_position{NAN, NAN, NAN};
constexpr XrQuaternionf facing_ahead{0, 0, 0, 1};
constexpr XrQuaternionf facing_back{0, 1, 0, 0};

auto is_at(float x, float y, float z) {
  using testing::FloatNear;
  return testing::FieldsAre(FloatNear(x, 1e-5F), FloatNear(y, 1e-5F), FloatNear(z, 1e-5F));
}

TEST(ValidEyes, AHeadThatIsLostFromSightStaysWhereItWasAndStillTurns) {
  xr::ValidEyes valid;
  std::array<XrView, 2> eyes{};
  const auto mend = [&](XrPosef left, XrPosef right, XrViewStateFlags flags) {
    eyes[0].pose = left;
    eyes[1].pose = right;
    return valid.mend(eyes, flags);
  };
  constexpr XrViewStateFlags turning = XR_VIEW_STATE_ORIENTATION_VALID_BIT;
  ASSERT_TRUE(mend({facing_ahead, no_position}, {facing_ahead, no_position}, turning));
  EXPECT_THAT(eyes[0].pose.position, is_at(-0.0315F, 0, 0));

  ASSERT_TRUE(mend({facing_ahead, {0.97F, 2, 3}}, {facing_ahead, {1.03F, 2, 3}},
                   turning | XR_VIEW_STATE_POSITION_VALID_BIT));
  EXPECT_THAT(eyes[0].pose.position, is_at(0.97F, 2, 3));
  EXPECT_FALSE(mend({{}, no_position}, {{}, no_position}, 0));

  ASSERT_TRUE(mend({facing_back, no_position}, {facing_back, no_position}, turning));
  EXPECT_THAT(eyes[0].pose.position, is_at(1.03F, 2, 3));
  EXPECT_THAT(eyes[1].pose.position, is_at(0.97F, 2, 3));
}

TEST(ValidHand, AControllerThatIsLostFromSightStaysWhereItWasAndStillTurns) {
  xr::ValidHand valid;
  const auto pose = [&](XrPosef given, XrSpaceLocationFlags flags) {
    return valid.pose({XR_TYPE_SPACE_LOCATION, nullptr, flags, given});
  };
  constexpr XrSpaceLocationFlags turning = XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
  EXPECT_FALSE(pose({facing_ahead, no_position}, turning));
  EXPECT_TRUE(pose({facing_ahead, {1, 2, 3}}, turning | XR_SPACE_LOCATION_POSITION_VALID_BIT));
  EXPECT_FALSE(pose({{}, no_position}, 0));
  const XrPosef kept = pose({facing_back, no_position}, turning).value();
  EXPECT_THAT(kept.position, is_at(1, 2, 3));
  EXPECT_EQ(kept.orientation.y, 1);
}

}  // namespace
}  // namespace hairpin::test

#endif
