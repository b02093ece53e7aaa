#include "client/ui/menu.hpp"

#include <utility>

namespace hairpin::ui {

void Menu::begin(const Canvas& canvas, ActionQueue& actions) {
  canvas_ = &canvas;
  action_.reset();
  sound_.clear();
  words_.clear();
  if (!std::exchange(awaits_layout_, false)) {
    focus_.keep_in_range();
    take_action(actions);
  }
  if (action_ && focus_.move(action_->kind)) {
    action_.reset();
    play("move");
  }
  wheeled_ = scrollables_.size() - 1;
  for (std::size_t index = 0; action_ && index < scrollables_.size(); ++index) {
    wheeled_ = scrollables_[index].contains(action_->pointer) ? index : wheeled_;
  }
  focus_.clear();
  scrollables_.clear();
  edited_field_.reset();
}

void Menu::take_action(ActionQueue& actions) {
  if (focus_.count() == 0) {
    actions.drop_backlog();
  }
  action_ = actions.take();
  if (!action_) {
    return;
  }
  action_->pointer = canvas().from_pixels(action_->pointer);
  if (keyboard_) {
    play(asked(Kind::point) ? "" : "move");
    action_ = keyboard_->take(*action_, canvas());
    if (asked(Kind::accept) || asked(Kind::back)) {
      keyboard_.reset();
      action_ = asked(Kind::back) ? std::nullopt : action_;
    }
  }
}

void Menu::end() const {
  if (keyboard_) {
    keyboard_->draw(canvas(), edited_label_, edited_text_);
  }
}

void Menu::focus_on(int control) {
  focus_.set(control);
  awaits_layout_ = true;
  keyboard_.reset();
}

bool Menu::asked_to_go_back() {
  if (asked(Kind::back)) {
    play("back");
  }
  return asked(Kind::back);
}

bool Menu::is_under_pointer(const Box& box) const {
  return action_ && box.contains(action_->pointer) && (!view_ || view_->contains(action_->pointer));
}

bool Menu::add_control(const Box& box, const std::string& words) {
  const int index = focus_.add(box);
  const bool points = (asked(Kind::point) && !action_->dragging) || asked(Kind::click);
  if (points && is_under_pointer(box) && focus_.index() != index) {
    focus_.set(index);
    play("move");
  }
  if (focus_.index() == index) {
    words_ = words;
  }
  return focus_.index() == index;
}

bool Menu::take_press(const Box& box) {
  const bool pressed = asked(Kind::accept) || is_clicked(box);
  if (pressed) {
    action_.reset();
    play("accept");
  }
  return pressed;
}

void Menu::edit(const Box& box, const std::string& label, const std::string& shown_text) {
  edited_field_ = box;
  edited_label_ = label;
  edited_text_ = shown_text;
  if (asked(Kind::accept) && action_->keyless) {
    take_press(box);
    keyboard_.emplace();
  }
}

void Menu::clipped(const Box& view, const std::function<void()>& lay_out) {
  const std::optional<Box> outer = std::exchange(view_, view);
  canvas().clipped(view, lay_out);
  view_ = outer;
}

ScrollPosition& Menu::scroll_position(const std::string& name, const ScrollPosition& start) {
  return scroll_positions_.try_emplace(name, start).first->second;
}

int Menu::add_scrollable(const Box& box) {
  scrollables_.push_back(box);
  return scrollables_.size() - 1 == wheeled_ ? notches() : 0;
}

}  // namespace hairpin::ui
