#include "client/present/presenters.hpp"
#include "core/bodies/car/controls.hpp"
#include "core/bodies/fighter/controls.hpp"
#include "core/bodies/snowboard/controls.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/tracks.hpp"

namespace hairpin::test {
namespace {

using input::Action;

/// The first tick's controls in a track's own mode, for a player who pushes several things fully.
template <class Controls>
Controls controls_on(const std::string& name, const std::string& car,
                     present::PlayerInput player = {}) {
  const TrackPointer track = shipped_track(name);
  race::Settings settings = race::settings_for(*track, name, 1);
  settings.cars = {catalogue::shipped_car(car)};
  for (const Action action : {Action::steer_left, Action::throttle, Action::step_back}) {
    player.actions[action].axis = 1;
  }
  player.actions[Action::handbrake].button = true;
  return physics::unpack<Controls>(
      present::make_presenter(*track, settings)->make_controller()->next_tick(player));
}

TEST(Controller, OfEachModeWorksItsOwnKindOfBody) {
  const auto driver = controls_on<car::Controls>("warehouse", "buggy");
  EXPECT_EQ(driver.throttle(), 1);
  EXPECT_TRUE(driver.held(car::Button::handbrake));

  const auto rider = controls_on<snowboard::Controls>("mountain", "freeride");
  EXPECT_EQ(rider.lean.get(), 1);
  EXPECT_EQ(rider.tuck.get(), 1);
  EXPECT_TRUE(rider.buttons.held(snowboard::Button::crouch));

  const auto fencer = controls_on<fighter::Controls>("courtyard", "knight");
  EXPECT_EQ(fencer.step_forward.get(), -1);
  EXPECT_EQ(fencer.step_left.get(), 0);
}

TEST(Controller, PutsASwordWhereATrackedHandIs) {
  const Pose hand{{0.4F, -0.2F, 0.5F}};
  EXPECT_EQ(controls_on<fighter::Controls>("courtyard", "knight", {.tracked_hand = hand}).sword,
            fighter::SwordOrder::toward({hand.position, x_axis}));
}

}  // namespace
}  // namespace hairpin::test
