#pragma once

#include <cstdlib>
#include <thread>

#include "client/screens/screens.hpp"
#include "tests/client/easel.hpp"
#include "tests/support/silent_server.hpp"

namespace hairpin::test {

/// Runs the game's real screens with no window, and works them as a player would. The player has a
/// new home folder, and their server is one that takes calls and never answers.
class ScreenTest : public Easel {
 protected:
  using Kind = input::MenuAction::Kind;

  ScreenTest() {
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
      ::setenv(folder, home.path().c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
    }
    options.server = server.address().url();
    options.track = fixture("track-v1");
    options.cars = 2;
  }

  void launch() {
    game.reset();
    screens::open_root(game.emplace(options, false));
    settle();
  }

  void launch_offline() {
    options.server.clear();
    options.offline = true;
    launch();
  }

  /// Launches with a server whose port refuses every connection.
  void launch_with_no_server() {
    sockaddr_in bound{};
    socklen_t size = sizeof bound;
    ::getsockname(closed_port_.get(), reinterpret_cast<sockaddr*>(&bound), &size);
    options.server = Address{"127.0.0.1", ntohs(bound.sin_port)}.url();
    launch();
  }

  void frame() {
    game->update();
    drawn = paint([&](const ui::Canvas& canvas) { game->screens.show(canvas, actions); });
  }

  /// Runs frames until every action is answered, and the screen that it led to has been laid out.
  void settle() {
    do {
      frame();
    } while (!actions.empty());
    frame();
    frame();
  }

  [[nodiscard]] bool run_until(const std::function<bool()>& done) {
    for (int frames = 0; frames < 12'000 && !done(); ++frames) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      frame();
    }
    settle();
    return done();
  }
  [[nodiscard]] bool reaches(std::string_view name) {
    return run_until([&] { return screen() == name; });
  }

  void act(const input::MenuAction& action) {
    actions.push(action);
    settle();
  }
  void press(Kind kind) { act({kind}); }
  void type(const std::string& text) { act({Kind::type, text}); }

  /// Tabs to the control whose words start with `label`. Throws Error if there is none.
  void go_to(const std::string& label) {
    for (int tabs = 0; !focus().starts_with(label); ++tabs) {
      if (tabs > menu().focus().count()) {
        throw Error("The screen \"{}\" has no control \"{}\".", screen(), label);
      }
      press(Kind::next);
    }
  }
  void choose(const std::string& label) {
    go_to(label);
    press(Kind::accept);
  }

  /// The label of every control on the screen, in the order of Tab.
  std::vector<std::string> labels() {
    std::vector<std::string> all;
    for (int left = menu().focus().count(); left > 0; --left) {
      all.push_back(focus().substr(0, focus().find(": ")));
      press(Kind::next);
    }
    return all;
  }

  std::string_view screen() const { return game->screens.top().traits().name; }
  ui::Menu& menu() { return game->screens.top().menu(); }
  std::string focus() { return menu().focus_words(); }
  ui::Box focused_box() { return menu().focus().box(menu().focus().index()); }

  /// Whether the last frame drew anything in the colour of refusals.
  bool shows_refusal() const {
    return std::ranges::count(drawn, IM_COL32(0xFF, 0xC6, 0x1A, 0xFF), &ImDrawVert::col) > 0;
  }

  Scratch home;
  SilentServer server;
  shell::LaunchOptions options;
  ui::ActionQueue actions;
  std::vector<ImDrawVert> drawn;
  std::optional<shell::Context> game;

 private:
  Descriptor closed_port_ = bound_socket(SOCK_STREAM, 0);
};

}  // namespace hairpin::test
