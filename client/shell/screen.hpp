#pragma once

#include <memory>
#include <string_view>

#include "client/shell/request_queue.hpp"
#include "client/ui/menu.hpp"

namespace hairpin::present {
class Presentation;
}

namespace hairpin::shell {

struct Context;

using Presentations = std::vector<std::shared_ptr<present::Presentation>>;

/// What the loop needs to know about a screen.
struct ScreenTraits {
  /// What the players' devices do while the screen is on top.
  enum class Input {
    menu,
    driving,  ///< They drive, and feel forces. The pointer is hidden.
    raw,      ///< The screen reads them itself, and no binding has its usual effect.
  };

  std::string_view name;  ///< Printed as "Screen: NAME" when the screen comes to the top.
  Input input = Input::menu;
  bool is_transient = false;  ///< It closes when another opens, so going back never returns to it.
  bool is_playing = false;    ///< It shows a race or a replay, whose frames are timed.
  bool turns_car = false;     ///< The car behind the menus turns on the spot.
};

/// How to attempt something again, after it has failed or ended.
struct Retry {
  std::function<void()> action = {};
  bool is_online = false;
  /// For a race that is a round of a weekend or a cup: opens what takes the place of its results.
  std::function<void()> at_the_flag = {};
};

/// One screen of the game. It owns its state, its focus and its background work, and closing it
/// cancels that work.
class Screen {
 public:
  Screen(Context& context, const ScreenTraits& traits) : context_(context), traits_(traits) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// Lays the screen out in `menu()`. Called once a frame while the screen is on top.
  virtual void show() = 0;
  /// Called once a frame, even while other screens cover this one.
  virtual void update() {}
  /// Called each time that the screen comes to the top, before it is shown.
  virtual void appear() {}
  /// Called on the top screen when the player takes their headset off, or opens its own menu.
  virtual void interrupt() {}

  /// The views of a race or a replay, which also lie behind the screens that cover this one.
  virtual Presentations presentations() const { return {}; }
  /// What "Try again" does if this screen throws.
  virtual Retry retry() const { return {}; }
  /// Starting a race closes every screen. If this is set, it opens this one again afterwards.
  virtual std::function<void()> way_back() const { return {}; }

  const ScreenTraits& traits() const { return traits_; }
  Context& context() const { return context_; }
  ui::Menu& menu() { return menu_; }
  /// For work whose failure ends the screen.
  Tasks& tasks() { return tasks_; }
  /// For requests whose refusal the screen shows in place. Closing the screen cancels them, so one
  /// that changes something belongs in a queue that lasts, such as `Identity::changes`.
  RequestQueue& requests() { return requests_; }

  /// Closes this screen, and any that cover it.
  void close();
  /// Closes the screen, and saves the settings.
  void go_back();
  bool is_on_top() const;

 private:
  Context& context_;
  ScreenTraits traits_;
  ui::Menu menu_;
  Tasks tasks_;
  RequestQueue requests_;
};

}  // namespace hairpin::shell
