#include <SDL.h>

#include "client/input/devices.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

class Input : public testing::Test {
 protected:
  Input() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Init(SDL_INIT_GAMECONTROLLER);
  }
  ~Input() override {
    devices.reset();
    SDL_Quit();
  }

  std::vector<input::MenuAction::Kind> pump() {
    std::vector<input::MenuAction::Kind> kinds;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (const auto action = devices->handle(event)) {
        kinds.push_back(action->kind);
      }
    }
    return kinds;
  }

  void key(SDL_Scancode code, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = code;
    devices->handle(event);
  }

  std::optional<input::Devices> devices{std::in_place};
};

TEST_F(Input, AGamepadDrivesAndWorksMenusAndLetsGoWhenUnplugged) {
  const int index = SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
  pump();
  SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  ASSERT_NE(pad, nullptr);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);  // Half of its travel.
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 2000);
  pump();
  EXPECT_EQ(devices->read_hands().stick, 0) << "That is within the dead zone.";

  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
  EXPECT_THAT(pump(), testing::UnorderedElementsAre(input::MenuAction::Kind::left,
                                                    input::MenuAction::Kind::accept));
  const sim::Controls controls = input::Driving().next_tick(devices->read_hands());
  EXPECT_EQ(controls.steer(), 1);
  EXPECT_EQ(controls.throttle(), 1);
  EXPECT_EQ(controls.brake(), 0);

  SDL_JoystickDetachVirtual(index);
  pump();
  EXPECT_EQ(input::Driving().next_tick(devices->read_hands()), sim::Controls::assisted());
}

TEST_F(Input, AKeyEasesTheSteeringInAndATapIsNeverLost) {
  key(SDL_SCANCODE_D, true);
  key(SDL_SCANCODE_R, true);
  key(SDL_SCANCODE_R, false);
  input::Driving driving;
  sim::Controls controls = driving.next_tick(devices->read_hands());
  EXPECT_TRUE(controls.held(sim::Button::reset));
  EXPECT_NEAR(controls.steer(), -0.06F, 0.02F);
  for (int tick = 0; tick < 20; ++tick) {
    controls = driving.next_tick(devices->read_hands());
  }
  EXPECT_FALSE(controls.held(sim::Button::reset));
  EXPECT_EQ(controls.steer(), -1);
}

}  // namespace
}  // namespace hairpin::test
