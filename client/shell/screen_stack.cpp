#include "client/shell/screen_stack.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace hairpin::shell {

void ScreenStack::add(std::unique_ptr<Screen> screen) {
  close_transient();
  open_.push_back(std::move(screen));
}

std::size_t ScreenStack::index_of(const Screen* screen) const {
  return std::ranges::find(open_, screen, &std::unique_ptr<Screen>::get) - open_.begin();
}

void ScreenStack::close_from(std::size_t index) {
  while (open_.size() > std::max<std::size_t>(index, 1)) {
    top().tasks().abandon();
    top().requests().cancel();
    appeared_ = appeared_ == &top() ? nullptr : appeared_;
    closed_.push_back(std::move(open_.back()));
    open_.pop_back();
  }
}

void ScreenStack::close(const Screen& screen) {
  close_from(index_of(&screen));
}

void ScreenStack::close_all_but_root() {
  close_from(1);
}

Screen* ScreenStack::lowest_presenting() const {
  const auto lowest = std::ranges::find_if(open_, [](const std::unique_ptr<Screen>& screen) {
    return !screen->presentations().empty();
  });
  return lowest == open_.end() ? nullptr : lowest->get();
}

void ScreenStack::close_presentations() {
  close_from(index_of(lowest_presenting()));
}

void ScreenStack::close_transient() {
  if (!open_.empty() && top().traits().is_transient) {
    close(top());
  }
}

bool ScreenStack::is_current(const Screen& screen) const {
  return &top() == &screen ||
         (top().traits().is_transient && index_of(&screen) + 2 == open_.size());
}

Presentations ScreenStack::presentations() const {
  for (const auto& screen : std::views::reverse(open_)) {
    if (Presentations shown = screen->presentations(); !shown.empty()) {
      return shown;
    }
  }
  return {};
}

std::function<void()> ScreenStack::way_back() const {
  for (const auto& screen : std::views::reverse(open_)) {
    if (std::function<void()> reopen = screen->way_back()) {
      return reopen;
    }
  }
  return {};
}

void ScreenStack::attempt(Screen* screen, const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    if (!on_failure) {
      throw;
    }
    close_from(index_of(screen));
    on_failure(error.what(), screen != nullptr ? screen->retry() : Retry());
  }
}

void ScreenStack::update() {
  // A closed screen is kept until its threads have ended, since destroying it would wait for them.
  std::erase_if(closed_, [](const std::unique_ptr<Screen>& screen) {
    return screen->tasks().threads_have_ended() && screen->requests().threads_have_ended();
  });

  // Any call may open or close screens, so the loop goes by index. A screen that one of its
  // continuations has closed is not updated.
  for (std::size_t index = 0; index < open_.size(); ++index) {
    Screen* screen = open_[index].get();
    attempt(screen, [&] {
      screen->requests().update();
      screen->tasks().finish_one();
      if (index_of(screen) == index && index < open_.size()) {
        screen->update();
      }
    });
  }

  while (std::exchange(appeared_, &top()) != &top()) {
    top_has_changed_ = true;
    top().menu().focus_on(top().menu().focus().index());
    attempt(&top(), [&] { top().appear(); });
  }
}

Screen& ScreenStack::show(const ui::Canvas& canvas, ui::ActionQueue& actions) {
  Screen& screen = top();
  shows_new_screen_ = std::exchange(top_has_changed_, false);
  screen.menu().begin(canvas, actions);
  attempt(&screen, [&] { screen.show(); });
  screen.menu().end();
  return screen;
}

}  // namespace hairpin::shell
