#include "client/shell/window.hpp"

#include <csignal>

#include <SDL.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/ui/controls.hpp"
#include "tests/client/easel.hpp"

namespace hairpin::test {
namespace {

/// The real window, on an Xvfb of its own.
class GameWindow : public Easel {
 protected:
  void SetUp() override {
    std::array<int, 2> ends{};
    ASSERT_EQ(::pipe(ends.data()), 0);
    std::array<std::string, 4> words{"Xvfb", "-noreset", "-displayfd", std::to_string(ends[1])};
    const std::array<char*, 5> command{words[0].data(), words[1].data(), words[2].data(),
                                       words[3].data(), nullptr};
    ASSERT_EQ(::posix_spawnp(&server, "Xvfb", nullptr, nullptr, command.data(), environ), 0);
    ::close(ends[1]);
    std::string display = ":";
    for (char digit = 0; ::read(ends[0], &digit, 1) == 1 && digit != '\n';) {
      display += digit;
    }
    ::close(ends[0]);
    ::setenv("DISPLAY", display.c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
    shown.emplace(glm::ivec2(320, 180));
  }

  void TearDown() override {
    shown.reset();
    if (server > 0) {
      ::kill(server, SIGTERM);
      ::waitpid(server, nullptr, 0);
    }
  }

  pid_t server = 0;
  std::optional<shell::Window> shown;
};

TEST_F(GameWindow, AWheelWorksWithoutTheFocus) {
  SDL_Joystick* wheel =
      SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_WHEEL, 1, 1, 0));
  ASSERT_EQ(SDL_GetKeyboardFocus(), nullptr);
  SDL_JoystickSetVirtualButton(wheel, 0, 1);
  SDL_JoystickUpdate();
  EXPECT_EQ(SDL_JoystickGetButton(wheel, 0), 1);
  SDL_JoystickClose(wheel);
}

TEST_F(GameWindow, TextInputIsOnOnlyWhileAFieldHasTheFocus) {
  ui::Menu menu;
  ui::ActionQueue actions;
  std::string name;
  const auto takes_text = [&] {
    paint([&](const ui::Canvas& canvas) {
      menu.begin(canvas, actions);
      ui::button(menu, {{0, 0}, {300, 50}}, "Race");
      ui::text_field(menu, {{0, 60}, {300, 60}}, {"NAME", 24}, name);
    });
    shown->set_text_field(menu.edited_field());
    return SDL_IsTextInputActive() == SDL_TRUE;
  };
  EXPECT_FALSE(takes_text());
  actions.push({input::MenuAction::Kind::next});
  EXPECT_TRUE(takes_text());
  EXPECT_EQ(menu.edited_field().value().corner, Vec2(0, 60));
  actions.push({input::MenuAction::Kind::next});
  EXPECT_FALSE(takes_text());
}

TEST(MouseWheel, ScrollsWhereThePointerIs) {
  input::Devices devices;
  SDL_Event event{};
  event.type = SDL_MOUSEMOTION;
  event.motion.x = 30;
  event.motion.y = 40;
  devices.handle(event);
  event = {};
  event.type = SDL_MOUSEWHEEL;
  event.wheel.y = -2;
  const input::MenuAction action = devices.handle(event).value();
  EXPECT_EQ(action.kind, input::MenuAction::Kind::scroll);
  EXPECT_EQ(action.notches, 2);
  EXPECT_EQ(action.pointer, Vec2(30, 40));
}

}  // namespace
}  // namespace hairpin::test
