#include "client/shell/narrator.hpp"

#include <utility>

#include <fmt/core.h>

namespace hairpin::shell {

void Narrator::announce(const Screen& screen) {
  fmt::print(stderr, "Screen: {}\n", screen.traits().name);
}

void Narrator::follow(const ui::Menu& menu, bool is_new_screen) {
  const int focus = menu.focus().index();
  const bool moved = std::exchange(focus_, focus) != focus || is_new_screen;
  const bool changed = std::exchange(words_, menu.focus_words()) != menu.focus_words();
  if (reads_focus_ && !words_.empty() && (moved || changed)) {
    fmt::print(stderr, "{}: {}\n", moved ? "Focus" : "Now", words_);
  }
}

}  // namespace hairpin::shell
