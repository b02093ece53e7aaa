#include "client/ui/menu.hpp"

#include <array>
#include <utility>

#include "core/base/text.hpp"

namespace hairpin::ui {
namespace {

using Kind = input::MenuAction::Kind;

constexpr float padding = 20;

void draw_field(const Canvas& canvas, const Box& box, const std::string& label, bool focused) {
  canvas.fill(box, white.faded(focused ? 0.2F : 0.08F));
  if (focused) {
    canvas.fill({box.corner, {5, box.size.y}}, accent, 2);
  }
  canvas.text(box.at(0, 0.27F) + Vec2(padding, 0), Font::label, muted, label);
}

void draw_arrow(const Canvas& canvas, Vec2 tip, float way, Colour colour) {
  const std::array points{tip + Vec2(-8 * way, -9), tip, tip + Vec2(-8 * way, 9)};
  canvas.line(points, 3, colour);
}

std::string end_that_fits(const Canvas& canvas, const std::string& text, float room) {
  std::string left_out = text;
  std::string end;
  while (!left_out.empty()) {
    erase_last_character(left_out);
    if (canvas.width_of(Font::body, text.substr(left_out.size())) > room) {
      break;
    }
    end = text.substr(left_out.size());
  }
  return end;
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
}

void Menu::begin(const Canvas& canvas) {
  action_.reset();
  // Actions wait until the new screen has been laid out once, and its controls are known.
  if (std::exchange(just_opened_, false)) {
    count_ = 0;
    return;
  }
  focus_ = std::min(focus_, std::max(count_ - 1, 0));  // The one that had it may have gone.
  // With no controls on the screen, as in a race, the keys that drive must not queue up.
  if (count_ == 0) {
    const auto last = queue_.empty() ? std::nullopt : std::optional(queue_.back());
    std::erase_if(queue_,
                  [](const input::MenuAction& action) { return action.kind != Kind::pause; });
    if (last && queue_.empty()) {
      queue_.push_back(*last);
    }
  }
  if (!queue_.empty()) {
    action_ = std::move(queue_.front());
    action_->pointer = canvas.from_pixels(action_->pointer);
    queue_.pop_front();
  }
  // Left and right move the focus too, unless its control has a use for them.
  const bool sideways = !focus_takes_sideways_;
  const bool earlier = asked(Kind::up) || (sideways && asked(Kind::left));
  if (count_ > 0 && (earlier || asked(Kind::down) || (sideways && asked(Kind::right)))) {
    focus_ = (focus_ + count_ + (earlier ? -1 : 1)) % count_;
    action_.reset();
  }
  count_ = 0;
  focus_takes_sideways_ = false;
}

bool Menu::asked_to_go_back() const {
  return asked(Kind::back) || asked(Kind::pause);
}

bool Menu::take_part(const Box& box) {
  if ((asked(Kind::point) || asked(Kind::click)) && box.contains(action_->pointer)) {
    focus_ = count_;
  }
  return focus_ == count_++;
}

bool Menu::take_press(const Box& box) {
  const bool pressed =
      asked(Kind::accept) || (asked(Kind::click) && box.contains(action_->pointer));
  if (pressed) {
    action_.reset();
  }
  return pressed;
}

bool Menu::button(const Canvas& canvas, const Box& box, const std::string& label) {
  const bool focused = take_part(box);
  canvas.fill(box, focused ? accent : white.faded(0.12F));
  canvas.text(box.at(0, 0.5F) + Vec2(padding, 0), Font::body, white, label, Align::left,
              box.size.x - 1.6F * padding);
  if (focused && canvas.width_of(Font::body, label) < box.size.x - 3 * padding) {
    draw_arrow(canvas, box.at(1, 0.5F) - Vec2(padding, 0), 1, white);
  }
  return focused && take_press(box);
}

bool Menu::row(const Canvas& canvas, const Box& box, const RowLook& look) {
  const bool focused = take_part(box);
  canvas.fill(box, focused ? accent.faded(0.6F) : white.faded(0.08F), 6);
  const float indent = look.paint ? 30 : 16;
  if (look.paint) {
    canvas.fill({box.at(0, 0.5F) + Vec2(12, -10), {8, 20}}, *look.paint, 2);
  }
  const float note_width = std::min(canvas.width_of(Font::label, look.note), box.size.x / 2);
  canvas.text(box.at(0, 0.5F) + Vec2(indent, 0), Font::body, white, look.words, Align::left,
              box.size.x - indent - note_width - 28);
  canvas.text(box.at(1, 0.5F) - Vec2(14, 0), Font::label, focused ? white : muted, look.note,
              Align::right, note_width + 1);
  return focused && take_press(box);
}

void draw_setting(const Canvas& canvas, const Box& box, const std::string& label,
                  const std::string& value) {
  draw_field(canvas, box, label, false);
  canvas.text(box.at(0, 0.68F) + Vec2(padding, 0), Font::body, white, value, Align::left,
              box.size.x - 2 * padding);
}

int Menu::chooser(const Canvas& canvas, const Box& box, const std::string& label,
                  const std::string& value) {
  constexpr float arrow_room = 44;
  const bool focused = take_part(box);
  focus_takes_sideways_ |= focused;
  draw_field(canvas, box, label, focused);
  canvas.text(box.at(0, 0.68F) + Vec2(padding, 0), Font::body, white, value, Align::left,
              box.size.x - padding - 2 * arrow_room);
  const Box back{box.at(1, 0) - Vec2(2 * arrow_room, 0), {arrow_room, box.size.y}};
  draw_arrow(canvas, back.at(0.45F, 0.5F), -1, focused ? white : muted);
  draw_arrow(canvas, box.at(1, 0.5F) - Vec2(padding, 0), 1, focused ? white : muted);
  if (focused && (asked(Kind::left) || (asked(Kind::click) && back.contains(action_->pointer)))) {
    return -1;
  }
  return focused && (asked(Kind::right) || take_press(box)) ? 1 : 0;
}

bool Menu::text_line(const Canvas& canvas, const Box& box, const std::string& label,
                     std::string& value, int most_characters, bool secret) {
  const bool focused = take_part(box);
  if (focused && asked(Kind::type) && is_printable(action_->text)) {
    value += action_->text;
    while (count_characters(value) > most_characters) {
      erase_last_character(value);
    }
  } else if (focused && asked(Kind::erase)) {
    erase_last_character(value);
  }
  draw_field(canvas, box, label, focused);
  const Vec2 start = box.at(0, 0.68F) + Vec2(padding, 0);
  const std::string shown = end_that_fits(
      canvas, secret ? std::string(count_characters(value), '*') : value, box.size.x - 2 * padding);
  canvas.text(start, Font::body, white, shown);
  if (focused) {
    canvas.fill({start + Vec2(canvas.width_of(Font::body, shown) + 2, -11), {2, 22}}, white, 0);
  }
  return focused && asked(Kind::accept) && take_press(box);
}

}  // namespace hairpin::ui
