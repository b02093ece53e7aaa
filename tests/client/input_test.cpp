#include <SDL.h>
#include <nlohmann/json.hpp>

#include "client/input/control_capture.hpp"
#include "client/input/devices.hpp"
#include "client/present/car/car_controller.hpp"
#include "core/maths/random.hpp"
#include "tests/support/races.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using input::Action;

/// One of SDL's virtual joysticks, which remembers how it was last told to rumble.
class Plugged {
 public:
  Plugged(const char* name, SDL_JoystickType type, Uint16 axes, Uint16 buttons) {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = type;
    description.naxes = axes;
    description.nbuttons = buttons;
    description.name = name;
    description.userdata = this;
    description.Rumble = [](void* self, Uint16 low, Uint16 high) {
      static_cast<Plugged*>(self)->rumble = {low, high};
      return 0;
    };
    stick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
  }
  Plugged(const Plugged&) = delete;
  Plugged& operator=(const Plugged&) = delete;
  ~Plugged() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == id()) {
        SDL_JoystickDetachVirtual(index);
      }
    }
    SDL_JoystickClose(stick_);
  }

  int id() const { return SDL_JoystickInstanceID(stick_); }
  void move(int axis, float to) const {
    SDL_JoystickSetVirtualAxis(stick_, axis, static_cast<Sint16>(to * INT16_MAX));
  }
  void press(int button, bool down) const {
    SDL_JoystickSetVirtualButton(stick_, button, down ? 1 : 0);
  }

  std::pair<int, int> rumble;

 private:
  SDL_Joystick* stick_;
};

struct PluggedPad : Plugged {
  PluggedPad()
      : Plugged("Pad", SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                SDL_CONTROLLER_BUTTON_MAX) {
    move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  }
};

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

  input::ActionStates actions() {
    pump();
    return input::read_actions(bindings, devices->read());
  }
  car::Controls next_tick(present::CarController& driving) {
    return physics::unpack<car::Controls>(driving.next_tick({actions()}));
  }
  car::Controls controls() {
    present::CarController driving;
    return next_tick(driving);
  }

  void key(SDL_Scancode code, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = code;
    devices->handle(event);
  }

  /// As the controls screen does, while `move` is given each of `path` in turn.
  void bind(Action action, const std::vector<float>& path, const std::function<void(float)>& move) {
    input::ControlCapture capture(action);
    pump();
    std::optional<input::Binding> found = capture.watch(devices->read(), 0.1F);
    for (std::size_t frame = 0; !found && frame < path.size() + 10; ++frame) {
      move(path[std::min(frame, path.size() - 1)]);
      pump();
      found = capture.watch(devices->read(), 0.1F);
    }
    ASSERT_TRUE(found);
    bindings.bind(action, *found);
  }

  std::optional<input::Devices> devices{std::in_place};
  input::Bindings bindings = input::default_bindings();
};

TEST_F(Input, AGamepadDrivesAndWorksMenusAndLetsGoWhenUnplugged) {
  std::optional<PluggedPad> pad(std::in_place);
  pad->move(SDL_CONTROLLER_AXIS_LEFTX, 0.06F);
  EXPECT_EQ(controls(), car::Controls::assisted()) << "That is within the dead zone.";

  pad->move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  pad->move(SDL_CONTROLLER_AXIS_LEFTX, -1);
  pad->press(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_THAT(pump(), testing::UnorderedElementsAre(input::MenuAction::Kind::left,
                                                    input::MenuAction::Kind::accept));
  EXPECT_EQ(controls().steer(), 1);
  EXPECT_EQ(controls().throttle(), 1);
  EXPECT_EQ(controls().brake(), 0);
  pad.reset();
  EXPECT_EQ(controls(), car::Controls::assisted());
}

TEST_F(Input, AHeldDirectionRepeatsUntilItIsLetGo) {
  const PluggedPad pad;
  pump();
  pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
  pump();
  SDL_Delay(500);
  EXPECT_EQ(devices->repeat().value().kind, input::MenuAction::Kind::right);
  pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, false);
  pump();
  SDL_Delay(100);
  EXPECT_FALSE(devices->repeat());
}

TEST_F(Input, AKeyEasesTheSteeringInAndATapIsNeverLost) {
  key(SDL_SCANCODE_D, true);
  key(SDL_SCANCODE_R, true);
  key(SDL_SCANCODE_R, false);
  present::CarController driving;
  car::Controls now = next_tick(driving);
  EXPECT_TRUE(now.held(car::Button::reset));
  EXPECT_NEAR(now.steer(), -0.06F, 0.02F);
  for (int tick = 0; tick < 20; ++tick) {
    now = next_tick(driving);
  }
  EXPECT_FALSE(now.held(car::Button::reset));
  EXPECT_EQ(now.steer(), -1);
}

TEST_F(Input, PedalsRestAtZeroWhereverTheirAxisRests) {
  const Plugged pedals("Pedals", SDL_JOYSTICK_TYPE_UNKNOWN, 3, 0);
  pedals.move(0, -1);
  pedals.move(1, 1);
  // The third says nothing until it is moved, and then turns out to rest at -1.
  for (const auto& [axis, action, rest] : {std::tuple(0, Action::throttle, -1.0F),
                                           {1, Action::brake, 1.0F},
                                           {2, Action::look_up, -1.0F}}) {
    const auto move = [&, axis = axis, rest = rest](float travel) {
      pedals.move(axis, rest * (1 - 2 * travel));
    };
    bind(action, {0.1F, 0.6F, 1, 1, 1, 1, 1, 1, 0.4F, 0}, move);
    EXPECT_EQ(actions()[action].amount(), 0) << axis;
    move(0.5F);
    EXPECT_NEAR(actions()[action].amount(), 0.5F, 0.02F) << axis;
    move(1);
    EXPECT_NEAR(actions()[action].amount(), 1, 1e-3F) << axis;
    move(0);
  }
}

TEST_F(Input, APedalThatHasSaidNothingYetIsNotHalfPressed) {
  bindings.bind(Action::throttle, {{"Pedals", "axis 0"}, -1, 1});
  const Plugged pedals("Pedals", SDL_JOYSTICK_TYPE_UNKNOWN, 1, 0);
  EXPECT_EQ(controls().throttle(), 0);
  pedals.move(0, 0.5F);
  EXPECT_NEAR(controls().throttle(), 0.75F, 0.01F);
}

TEST_F(Input, AWheelAndSeparatePedalsBindGoNeutralWhenUnpluggedAndComeBack) {
  std::optional<Plugged> wheel(std::in_place, "Wheel", SDL_JOYSTICK_TYPE_WHEEL, 1, 8);
  const Plugged pedals("Pedals", SDL_JOYSTICK_TYPE_UNKNOWN, 2, 0);
  pedals.move(0, 1);
  bind(Action::steer_left, {-0.1F, -0.5F, -0.2F, 0}, [&](float to) { wheel->move(0, to); });
  bind(Action::throttle, {0, -1, 1}, [&](float to) { pedals.move(0, to); });
  bind(Action::shift_up, {1}, [&](float) { wheel->press(5, true); });
  wheel->move(0, 0.25F);
  pedals.move(0, -1);
  EXPECT_NEAR(controls().steer(), -0.5F, 0.01F) << "Full lock is as far as it was turned.";
  EXPECT_TRUE(controls().held(car::Button::shift_up));

  wheel.reset();
  EXPECT_EQ(controls().steer(), 0);
  EXPECT_FALSE(controls().held(car::Button::shift_up));
  EXPECT_EQ(controls().throttle(), 1);
  wheel.emplace("Wheel", SDL_JOYSTICK_TYPE_WHEEL, 1, 8);
  wheel->move(0, -0.5F);
  EXPECT_NEAR(controls().steer(), 1, 0.01F);
}

TEST_F(Input, AWheelWithNoMotorRumblesWithinBoundsAndStopsOnPauseAndOnExit) {
  const Plugged wheel("Wheel", SDL_JOYSTICK_TYPE_WHEEL, 1, 8);
  const PluggedPad on_the_shelf;
  bindings.bind(Action::steer_left, {{"Wheel", "axis 0"}, 0, -1});
  pump();
  wheel.press(0, true);
  pump();
  devices->feel({9, 40, std::nanf("")}, bindings);
  EXPECT_EQ(wheel.rumble, std::pair(int{UINT16_MAX}, 0));
  EXPECT_EQ(on_the_shelf.rumble, std::pair(0, 0));
  devices->feel({}, bindings);
  EXPECT_EQ(wheel.rumble, std::pair(0, 0));
  devices->feel({0, 0, 0.5F}, bindings);
  EXPECT_EQ(wheel.rumble, std::pair(0, UINT16_MAX / 2));
  devices.reset();
  EXPECT_EQ(wheel.rumble, std::pair(0, 0));
}

TEST_F(Input, EachPlayerReadsAndFeelsOnlyTheirOwnDevices) {
  const PluggedPad first;
  const PluggedPad second;
  const input::DeviceSet ada{true, std::set{first.id()}};
  const input::DeviceSet bo{false, std::set{second.id()}};
  pump();
  first.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  for (const bool down : {true, false}) {
    second.press(SDL_CONTROLLER_BUTTON_B, down);
    pump();
    key(SDL_SCANCODE_R, down);
  }
  const auto asked_by = [&](const input::DeviceSet& set) {
    const input::ActionStates held = input::read_actions(bindings, devices->read(set));
    return std::array{held[Action::throttle].held(), held[Action::reset].held(),
                      held[Action::handbrake].held()};
  };
  EXPECT_THAT(asked_by(ada), ElementsAre(true, true, false));
  EXPECT_THAT(asked_by(bo), ElementsAre(false, false, true));
  EXPECT_EQ(devices->last_used(ada), input::keyboard);
  EXPECT_EQ(devices->last_used(bo), input::gamepad);

  devices->feel({0, 1, 0}, bindings, bo);
  devices->feel({}, bindings, ada);
  EXPECT_EQ(first.rumble, std::pair(0, 0));
  EXPECT_EQ(second.rumble, std::pair(int{UINT16_MAX}, 0));
}

TEST_F(Input, TiltingAGamepadSteers) {
  const PluggedPad pad;
  const auto tilt = [&](float rightward) {
    SDL_Event event{};
    event.csensor = {SDL_CONTROLLERSENSORUPDATE,
                     0,
                     pad.id(),
                     SDL_SENSOR_ACCEL,
                     {-gravity * std::sin(rightward), gravity * std::cos(rightward), 0},
                     0};
    for (int report = 0; report < 200; ++report) {
      devices->handle(event);
    }
  };
  bind(Action::steer_right, {0, 0.3F, 0.7F, 0.3F, 0}, tilt);
  tilt(0.35F);
  EXPECT_NEAR(controls().steer(), -0.5F, 0.03F);
  tilt(-0.7F);
  EXPECT_NEAR(controls().steer(), 1, 0.03F);
}

TEST(Bindings, AnAxisHasADeadZoneACurveAndAnInverseAndCanBeAButton) {
  const input::Control axis{"Stick", "axis 0"};
  input::Binding binding{axis, 0, 1, 0.2F, 2};
  EXPECT_EQ(binding.value({{axis, 0.19F}}), 0);
  EXPECT_NEAR(binding.value({{axis, 0.6F}}), 0.25F, 1e-5F);
  binding.inverted = true;
  EXPECT_NEAR(binding.value({{axis, -0.6F}}), 0.25F, 1e-5F);
  EXPECT_NEAR((input::Binding{axis, -1, 1, 0, 1, true}.value({{axis, 0.5F}})), 0.25F, 1e-5F);

  input::Bindings bindings{};
  bindings.bind(Action::handbrake, {axis});
  EXPECT_FALSE(input::read_actions(bindings, {{axis, 0.4F}})[Action::handbrake].held());
  EXPECT_TRUE(input::read_actions(bindings, {{axis, 0.6F}})[Action::handbrake].held());
}

TEST(Bindings, AControlIsTakenFromWhatHadIt) {
  input::Bindings bindings = input::default_bindings();
  EXPECT_THAT(bindings.bind(Action::camera, {{"keyboard", "Space"}}),
              ElementsAre(Action::handbrake, Action::strike));
  const input::ActionStates actions = input::read_actions(bindings, {{{"keyboard", "Space"}, 1}});
  EXPECT_TRUE(actions[Action::camera].held());
  EXPECT_FALSE(actions[Action::handbrake].held());
}

TEST(Bindings, AMistypedNameIsRefusedAndItsCaseAndSpacesAreForgiven) {
  const auto read = [](const char* action, const char* device, const char* control) {
    Json json{{"version", 2}};
    json["actions"][action].push_back({{"device", device}, {"control", control}});
    return input::bindings_from_json(JsonView(json, "bindings"))[Action::brake].front().control;
  };
  EXPECT_EQ(read("brake", "Keyboard", " left shift"), (input::Control{"keyboard", "Left Shift"}));
  EXPECT_EQ(read("brake", "My Pedals", "Axis 12 "), (input::Control{"My Pedals", "axis 12"}));
  for (const char* device : {"keyboard", "mouse", "gamepad", "My Pedals"}) {
    EXPECT_THAT(error_of([&] { read("brake", device, "axes 1"); }),
                HasSubstr("actions.brake[0].control"));
  }
  EXPECT_THAT(error_of([&] { read("break", "keyboard", "S"); }), HasSubstr("\"break\""));
}

TEST(Bindings, AnyThatCanBeMadeComeBackFromTheirFile) {
  Random random(1);
  input::Bindings bindings = input::default_bindings();
  for (int change = 0; change < 300; ++change) {
    const Action action = input::all_actions.at(random.below(input::all_actions.size())).action;
    const std::string number = std::to_string(random.below(40));
    const auto eighths = [&](int count) { return static_cast<float>(random.below(count)) / 8; };
    bindings.bind(action, change % 2 == 0 ? input::Binding{.control = {"Wheel", "button " + number},
                                                           .ramp = input::usual_ramp(action)}
                                          : input::Binding{{"Wheel", "axis " + number},
                                                           -eighths(9),
                                                           1,
                                                           eighths(4),
                                                           1 + eighths(9),
                                                           random.below(2) == 0});
    const Json json = input::bindings_to_json(bindings);
    ASSERT_EQ(input::bindings_from_json(JsonView(json, "bindings")), bindings) << change;
  }
}

TEST(Forces, TheWheelPullsBackToStraightHarderInAFasterBendAndGoesLightOnGrass) {
  GreenRace race(strip());
  const auto feel = [&](float speed, float offset, float steer) {
    race.start_at(0, 500, offset, speed);
    race.hold(pedals(0.2F, 0, steer), 25);
    return present::forces_of(race.body<car::Car>(0));
  };
  EXPECT_NEAR(feel(30, 0, 0).wheel, 0, 0.02F);
  EXPECT_LT(feel(30, 0, 0.5F).wheel, -0.3F);
  EXPECT_GT(feel(30, 0, -0.5F).wheel, 0.3F);
  EXPECT_LT(std::abs(feel(3, 0, 0.5F).wheel), 0.1F);
  const input::Forces on_grass = feel(30, -28, 0.5F);
  EXPECT_LT(std::abs(on_grass.wheel), 0.7F * std::abs(feel(30, 0, 0.5F).wheel));
  EXPECT_GT(on_grass.thump, 0.1F);
}

}  // namespace
}  // namespace hairpin::test
