#pragma once

#include "client/shell/screen.hpp"

namespace hairpin::shell {

/// Tells standard error which screen is showing and, for a screen reader, what has the focus.
class Narrator {
 public:
  /// Without `reads_focus`, only the screens' names are told.
  explicit Narrator(bool reads_focus) : reads_focus_(reads_focus) {}

  static void announce(const Screen& screen);
  /// Call once a frame, after the screen has been shown.
  void follow(const ui::Menu& menu, bool is_new_screen);

 private:
  bool reads_focus_;
  int focus_ = 0;
  std::string words_;
};

}  // namespace hairpin::shell
