#pragma once

#include <vector>

#include "client/input/menu_input.hpp"
#include "client/ui/canvas.hpp"

namespace hairpin::ui {

/// A run of controls, by the order in which they were laid out.
struct ControlRange {
  int first = 0;
  int count = 0;

  int last() const { return first + count - 1; }
  bool has(int control) const { return control >= first && control <= last(); }
};

/// Which control has the focus, and where the arrow keys take it. It goes by where the controls
/// were in the last frame.
class Focus {
 public:
  using Kind = input::MenuAction::Kind;

  int index() const { return index_; }
  void set(int index) { index_ = index; }
  /// How many controls have been added so far.
  int count() const { return static_cast<int>(boxes_.size()); }

  /// Moves the focus back among the controls, if the one that had it has gone.
  void keep_in_range();
  /// Returns false, and does nothing, unless this kind of action moves the focus.
  bool move(Kind kind);

  /// Forgets the last frame's controls.
  void clear();
  /// Returns the new control's index.
  int add(const Box& box);
  /// Adds controls that are scrolled out of a list, and so have no place.
  void add_hidden(int controls);
  const Box& box(int control) const { return boxes_.at(control); }

  /// Up and down then go through the rows of a list one by one.
  void mark_list(ControlRange rows) { lists_.push_back(rows); }
  /// Up and down then reach all of these controls before they leave them.
  void mark_scrolled(ControlRange controls) { scrolled_.push_back(controls); }
  /// The focused control uses this arrow itself, so the arrow does not move the focus.
  void claim(Kind arrow) { claimed_.push_back(arrow); }

 private:
  int nearest(int axis, int way, ControlRange among) const;
  int above_or_below(int way) const;

  int index_ = 0;
  std::vector<Box> boxes_;
  std::vector<ControlRange> lists_;
  std::vector<ControlRange> scrolled_;
  std::vector<Kind> claimed_;
};

}  // namespace hairpin::ui
