// How a menu takes actions and moves its focus. Its controls are in menu_controls.cpp.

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
    if (!is_level && cost < least) {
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
  boxes_.clear();
  focus_takes_sideways_ = false;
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

void Menu::move_focus() {
  const auto count = static_cast<int>(boxes_.size());
  // Left and right move the focus too, unless its control has a use for them.
  const bool sideways = !focus_takes_sideways_ && (asked(Kind::left) || asked(Kind::right));
  if (count > 0 && (asked(Kind::next) || asked(Kind::previous))) {
    focus_ = (focus_ + count + (asked(Kind::next) ? 1 : -1)) % count;
  } else if (count > 0 && (sideways || asked(Kind::up) || asked(Kind::down))) {
    focus_ =
        neighbour(boxes_, focus_, sideways ? 0 : 1, asked(Kind::up) || asked(Kind::left) ? -1 : 1);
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
