// How a menu takes actions and moves its focus. Its controls are in menu_controls.cpp, and its
// lists in menu_lists.cpp.

#include "client/ui/menu.hpp"

#include <utility>

namespace hairpin::ui {
namespace {

/// The nearest box that way, with those in line preferred. Past the last, it goes round.
int neighbour(const std::vector<Box>& boxes, int from, int axis, float way) {
  constexpr float round_the_back = 1e4F;
  const Box& own = boxes[from];
  const int across = 1 - axis;
  int best = from;
  float least = std::numeric_limits<float>::infinity();
  for (int index = 0; index < std::ssize(boxes); ++index) {
    const Box& box = boxes[index];
    const float ahead = way * (box.at(0.5F, 0.5F) - own.at(0.5F, 0.5F))[axis];
    const float aside = std::max({box.corner[across] - own.at(1, 1)[across],
                                  own.corner[across] - box.at(1, 1)[across], 0.0F});
    const bool is_level = std::abs(ahead) < (own.size[axis] + box.size[axis]) / 2 - 1;
    // Up and down keep to their column, and go round it, before they leave it.
    const float cost = (ahead > 0 ? ahead : round_the_back + ahead) + 3 * aside +
                       (axis == 1 && aside > 40 ? 2 * round_the_back : 0);
    if (!is_level && box.size.y > 0 && cost < least) {
      best = index;
      least = cost;
    }
  }
  return best;
}

}  // namespace

void Menu::push(input::MenuAction action) {
  if (!queue_.empty() && queue_.back().kind == action.kind && action.kind == Kind::point) {
    queue_.back() = std::move(action);
  } else if (!queue_.empty() && queue_.back().kind == action.kind && action.kind == Kind::type) {
    queue_.back().text += action.text;
  } else {
    queue_.push_back(std::move(action));
  }
}

void Menu::open(int focus) {
  focus_ = focus;
  just_opened_ = true;
  keyboard_.reset();
}

void Menu::begin(const Canvas& canvas) {
  action_.reset();
  sound_.clear();
  words_.clear();
  // Actions wait until the new screen has been laid out once, and its controls are known.
  if (!std::exchange(just_opened_, false)) {
    // The one that had the focus may have gone.
    focus_ = std::clamp(focus_, 0, std::max(static_cast<int>(boxes_.size()) - 1, 0));
    take_action(canvas);
    move_focus();
  }
  wheeled_list_ = list_under_wheel();
  boxes_.clear();
  lists_.clear();
  edited_field_.reset();
  focus_takes_sideways_ = focus_takes_up_ = focus_takes_down_ = false;
}

void Menu::take_action(const Canvas& canvas) {
  if (queue_.empty()) {
    return;
  }
  // With no controls on the screen, as in a race, the keys that drive must not queue up.
  if (boxes_.empty()) {
    const auto escape = std::ranges::find_if(queue_, [](const input::MenuAction& action) {
      return action.kind == Kind::back && !action.keyless;
    });
    queue_ = {escape == queue_.end() ? queue_.back() : *escape};
  }
  action_ = std::move(queue_.front());
  action_->pointer = canvas.from_pixels(action_->pointer);
  queue_.pop_front();
  if (keyboard_) {
    sound_ = asked(Kind::point) ? "" : "move";
    action_ = keyboard_->take(*action_, canvas);
    if (asked(Kind::accept) || asked(Kind::back)) {
      keyboard_.reset();
      action_ = asked(Kind::back) ? std::nullopt : action_;
    }
  }
}

int Menu::focus_up_or_down(int way) const {
  const int nearest = neighbour(boxes_, focus_, 1, static_cast<float>(way));
  for (const ListPlace& list : lists_) {
    if (list.has(focus_) && list.has(focus_ + way)) {
      return focus_ + way;
    }
    if (list.has(focus_) && list.has(nearest)) {
      return list.first_control + (way > 0 ? 0 : list.controls - 1);  // Round to its other end.
    }
  }
  return nearest;
}

void Menu::move_focus() {
  const auto count = static_cast<int>(boxes_.size());
  if (count == 0) {
    return;
  }
  // The arrows move the focus, unless its control has a use for them.
  if (asked(Kind::next) || asked(Kind::previous)) {
    focus_ = (focus_ + count + (asked(Kind::next) ? 1 : -1)) % count;
  } else if (!focus_takes_sideways_ && (asked(Kind::left) || asked(Kind::right))) {
    focus_ = neighbour(boxes_, focus_, 0, asked(Kind::left) ? -1 : 1);
  } else if ((!focus_takes_up_ && asked(Kind::up)) || (!focus_takes_down_ && asked(Kind::down))) {
    focus_ = focus_up_or_down(asked(Kind::up) ? -1 : 1);
  } else {
    return;
  }
  action_.reset();
  sound_ = "move";
}

void Menu::end(const Canvas& canvas) const {
  if (keyboard_) {
    keyboard_->draw(canvas, typing_.first, typing_.second);
  }
}

bool Menu::asked_to_go_back() {
  if (asked(Kind::back)) {
    sound_ = "back";
  }
  return asked(Kind::back);
}

bool Menu::take_part(const Box& box, const std::string& words) {
  const auto index = static_cast<int>(boxes_.size());
  boxes_.push_back(box);
  const bool points = (asked(Kind::point) && !action_->dragging) || asked(Kind::click);
  if (points && box.contains(action_->pointer) && std::exchange(focus_, index) != index) {
    sound_ = "move";
  }
  if (focus_ == index) {
    words_ = words;
  }
  return focus_ == index;
}

bool Menu::take_press(const Box& box) {
  const bool pressed =
      asked(Kind::accept) || (asked(Kind::click) && box.contains(action_->pointer));
  if (pressed) {
    action_.reset();
    sound_ = "accept";
  }
  return pressed;
}

}  // namespace hairpin::ui
