// All of play in a headset that needs no runtime. tests/xr has the rest.

#include <thread>

#include <nlohmann/json.hpp>

#include "client/animation/skeleton.hpp"
#include "client/present/car/cockpit.hpp"
#include "client/screens/flows/offline.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/headset_session.hpp"
#include "core/modes/duel/state.hpp"
#include "platform/files.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

using input::Action;

input::Control part(const char* name) {
  return {std::string(input::headset), name};
}

xr::Tracking head_at(const Pose& head) {
  return {
      {{animation::within(head, {0.03F * y_axis})}, {animation::within(head, {-0.03F * y_axis})}},
      {},
      {}};
}

TEST(Seat, RecentresOnTheHeadButKeepsTheRoomLevel) {
  const Pose head{{2, -1, 1.2F}, glm::angleAxis(2.0F, z_axis) * glm::angleAxis(0.4F, y_axis)};
  xr::Seat seat;
  seat.place(head_at({}), {});
  EXPECT_GT(glm::length(seat.place(head_at(head), {}).head().position), 2);
  seat.recentre();
  const Pose seated = seat.place(head_at(head), {0.1F, 0, -0.05F}).head();
  EXPECT_LT(glm::distance(seated.position, Vec3(0.1F, 0, -0.05F)), 1e-5);
  EXPECT_LT(glm::distance(seated.forward(), Vec3(std::cos(0.4F), 0, -std::sin(0.4F))), 1e-5);
}

TEST(Seat, TheHorizonStaysLevelInACarThatRolls) {
  const render::CameraView rolled{{0, 0, 1}, {1, 0, 1.2F}, 1, glm::normalize(Vec3(-0.2F, 0.3F, 1))};
  EXPECT_GT(render::pose_of(render::seated(rolled, true)).up().z, 0.99999);
  EXPECT_GT(glm::dot(render::pose_of(render::seated(rolled, false)).up(), rolled.up), 0.99999);
}

TEST(HeldWheel, TurnsWithAHandThatGripsItsRimAndSpringsBack) {
  const Pose wheel{present::wheel_from_eye, glm::angleAxis(present::wheel_tilt, y_axis)};
  const auto hand_at = [&](float to_the_left, float radius, bool grips) {
    xr::Tracking tracking = head_at({});
    tracking.hands[1].grip = {
        wheel.to_world(radius * Vec3(0, std::sin(to_the_left), std::cos(to_the_left)))};
    tracking.readings = grips ? input::Readings{{part("right grip"), 1}} : input::Readings();
    return tracking;
  };
  for (const auto& [radius, grips, turn] :
       {std::tuple(0.17F, true, 0.8F), {0.17F, false, 0.0F}, {0.6F, true, 0.0F}}) {
    xr::HeldWheel held(present::steering_wheel_pose());
    held.update(hand_at(-1.5F, radius, grips), 0.01F);
    EXPECT_NEAR(held.update(hand_at(-0.7F, radius, grips), 0.01F) * xr::HeldWheel::full_lock, turn,
                1e-4);
    EXPECT_EQ(held.update(hand_at(0, radius, false), 1), 0);
  }
}

TEST(Bindings, TheHeadsetsControlsAreReadFromTheFile) {
  const Json json = Json::parse(read_file(fixture("bindings-v2.json")));
  const input::ActionStates actions =
      read_actions(input::bindings_from_json(JsonView(json, "bindings")),
                   {{part("right trigger"), 1}, {part("wheel"), -0.5F}});
  EXPECT_EQ(actions[Action::throttle].amount(), 1);
  EXPECT_EQ(actions.toward(Action::steer_left), -0.5);
}

/// A runtime that does as a test says.
struct Script {
  xr::Tracking tracking = head_at({});
  bool has_focus = true;
  bool wants_exit = false;
  bool is_gone = false;
  float vibration = 0;
};

class ScriptedHeadset : public xr::Headset {
 public:
  explicit ScriptedHeadset(Script& script) : script_(script) {}

  glm::ivec2 eye_size() const override { return {64, 64}; }
  std::optional<xr::Tracking> begin_frame() override {
    return script_.is_gone ? throw Error("it is gone") : script_.tracking;
  }
  void end_frame(std::span<const unsigned> /*pictures*/) override {}
  bool has_focus() const override { return script_.has_focus; }
  bool wants_exit() const override { return script_.wants_exit; }
  bool take_recentring() override { return false; }
  void vibrate(int /*hand*/, float strength) override { script_.vibration = strength; }

 private:
  Script& script_;
};

class InAHeadset : public testing::Test {
 protected:
  void start(const char* mode) {
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
      ::setenv(folder, home.path().c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
    }
    shell::LaunchOptions options;
    options.offline = options.xr = true;
    options.mode = mode;
    screens::open_root(game.emplace(options, false));
  }

  std::vector<input::MenuAction> frame() {
    std::vector<input::MenuAction> actions =
        session.begin_frame(*game, devices, {1280, 720}, 0.01F);
    input::FrameInput& frame_input = game->players.front().input;
    frame_input.read(devices, game->preferences.bindings, 0.01F);
    session.add_to(frame_input);
    game->update();
    return actions;
  }

  bool run_until(const std::function<bool()>& done) {
    for (int frames = 0; frames < 6000 && !done(); ++frames) {
      frame();
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return done();
  }

  void race(const char* mode) {
    start(mode);
    screens::race_offline(*game);
    ASSERT_TRUE(run_until([&] { return screen() == "race"; }));
    frame();
  }

  std::string_view screen() const { return game->screens.top().traits().name; }

  Scratch home;
  Script script;
  shell::HeadsetSession session{std::make_unique<ScriptedHeadset>(script)};
  input::Devices devices;
  std::optional<shell::Context> game;
};

TEST_F(InAHeadset, ThePointerClicksWhereItMeetsThePanel) {
  start("circuit");
  const Vec3 hand(0.3F, -0.2F, -0.3F);
  const Vec3 upper_left(render::panel_distance, render::panel_height * 16 / 9 / 4,
                        render::panel_height / 4);
  script.tracking.hands[1].aim = {hand, Quat(x_axis, glm::normalize(upper_left - hand))};
  EXPECT_EQ(frame().at(0).kind, input::MenuAction::Kind::point);
  EXPECT_THAT(frame(), IsEmpty());
  script.tracking.readings[part("right trigger")] = 1;
  const input::MenuAction click = frame().at(0);
  EXPECT_EQ(click.kind, input::MenuAction::Kind::click);
  EXPECT_LT(glm::distance(click.pointer, Vec2(320, 180)), 0.5);
}

TEST_F(InAHeadset, TheControllersDriveTheEarsFollowTheHeadAndALostFocusPauses) {
  race("circuit");
  const present::Presentation& shown = *game->race.active()->presentation();
  EXPECT_TRUE(shown.camera_view().in_cockpit);
  script.tracking = head_at({{}, glm::angleAxis(pi / 2, z_axis)});
  script.tracking.readings[part("right trigger")] = 1;
  EXPECT_TRUE(run_until([&] { return shown.view().own().body->gauges().throttle == 1; }));
  EXPECT_GT(glm::dot(shown.listener().forward, shown.view().own().state().pose.left()), 0.99);
  session.end_frame({}, {0, 0.7F, 0});
  EXPECT_EQ(script.vibration, 0.7F);

  script.has_focus = false;
  frame();
  EXPECT_EQ(screen(), "paused");
  script.wants_exit = true;
  frame();
  EXPECT_TRUE(game->is_quitting);
}

TEST_F(InAHeadset, TheSwordIsWhereTheHandIsAndTheGameOutlivesTheRuntime) {
  race("duel");
  const Vec3 hand(0.35F, -0.3F, -0.1F);
  script.tracking.hands[1].grip = {hand, glm::angleAxis(pi / 2, z_axis)};
  EXPECT_TRUE(run_until([&] {
    const fighter::Blade blade = game->race.active()
                                     ->view()
                                     .mode<duel::State>()
                                     .fighters.at(game->players.front().seat->racer())
                                     .blade;
    return glm::distance(blade.hand, fighter::fighter_eye + hand) < 0.02F && blade.way.y > 0.99F;
  }));
  script.is_gone = true;
  frame();
  EXPECT_EQ(session.stereo(), nullptr);
  EXPECT_EQ(screen(), "paused");
}

}  // namespace
}  // namespace hairpin::test
