#pragma once

#include "client/shell/screen.hpp"

namespace hairpin::shell {

/// The open screens, of which the player sees the top one. The first to be pushed is the root, and
/// never closes.
///
/// A screen may open and close screens, itself included, from any of its calls. A closed screen
/// gets no more calls, and is destroyed in a later frame, once its cancelled work has ended.
class ScreenStack {
 public:
  template <class Made>
  Made& push(std::unique_ptr<Made> screen) {
    Made& pushed = *screen;
    add(std::move(screen));
    return pushed;
  }

  /// Closes the screen and all above it. Does nothing if it is closed already.
  void close(const Screen& screen);
  void close_all_but_root();
  /// Closes the lowest screen that shows a race or a replay, and all above it.
  void close_presentations();
  /// Closes the top screen if it is a transient one, such as a form.
  void close_transient();

  /// Call once a frame. Finishes each screen's background work, and updates it.
  void update();
  /// Call after `update`. Lays out the top screen, which takes one of `actions`. Returns that
  /// screen.
  Screen& show(const ui::Canvas& canvas, ui::ActionQueue& actions);
  /// Whether the last screen that was shown had just come to the top.
  bool shows_new_screen() const { return shows_new_screen_; }

  /// Runs work that belongs to no screen, and reports an exception as a screen's would be.
  void attempt(const std::function<void()>& action) { attempt(nullptr, action); }
  /// Runs work on the picture or the sound. An exception closes any race or replay that is shown.
  void attempt_to_present(const std::function<void()>& action) {
    attempt(lowest_presenting(), action);
  }

  Screen& top() const { return *open_.back(); }
  /// Whether `screen` is on top, or under nothing but a transient screen.
  bool is_current(const Screen& screen) const;
  /// Those of the highest screen that has any.
  Presentations presentations() const;
  /// That of the highest screen that has one.
  std::function<void()> way_back() const;

  /// Told of an exception, after the screen that threw it has been closed. If this is empty, the
  /// exception is thrown on.
  std::function<void(const std::string& words, const Retry& retry)> on_failure;

 private:
  void add(std::unique_ptr<Screen> screen);
  void close_from(std::size_t index);
  std::size_t index_of(const Screen* screen) const;
  Screen* lowest_presenting() const;
  void attempt(Screen* screen, const std::function<void()>& action);

  std::vector<std::unique_ptr<Screen>> open_;
  std::vector<std::unique_ptr<Screen>> closed_;
  const Screen* appeared_ = nullptr;  ///< The last screen that `appear` was called on.
  bool top_has_changed_ = false;
  bool shows_new_screen_ = false;
};

}  // namespace hairpin::shell
