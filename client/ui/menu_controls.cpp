#include <array>

#include "client/ui/menu.hpp"
#include "core/base/text.hpp"

namespace hairpin::ui {
namespace {

constexpr float padding = 20;
constexpr float arrow_room = 40;

/// A low one has its value beside its label, and not under it.
bool is_low(const Box& box) {
  return box.size.y < 48;
}

void draw_field(const Canvas& canvas, const Box& box, const std::string& label, bool focused) {
  canvas.fill(box, white.faded(focused ? 0.2F : 0.08F));
  if (focused) {
    canvas.fill({box.corner, {5, box.size.y}}, accent, 2);
  }
  canvas.text(box.at(0, is_low(box) ? 0.5F : 0.27F) + Vec2(padding, 0), Font::label,
              focused && is_low(box) ? white : muted, label, Align::left,
              box.size.x * (is_low(box) ? 0.55F : 0.9F));
}

void draw_arrow(const Canvas& canvas, Vec2 tip, float way, Colour colour) {
  const std::array points{tip + Vec2(-7 * way, -8), tip, tip + Vec2(-7 * way, 8)};
  canvas.line(points, 3, colour);
}

void draw_groove(const Canvas& canvas, const Box& groove, float share, bool focused) {
  canvas.fill(groove, white.faded(0.2F), 3);
  canvas.fill({groove.corner, groove.size * Vec2(share, 1)}, accent, 3);
  canvas.disc(groove.at(share, 0.5F), focused ? 10 : 7, white);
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

bool Menu::button(const Canvas& canvas, const Box& box, const std::string& label) {
  const bool focused = take_part(box, label);
  canvas.fill(box, focused ? accent : white.faded(0.12F));
  canvas.text(box.at(0, 0.5F) + Vec2(padding, 0), Font::body, white, label, Align::left,
              box.size.x - 1.6F * padding);
  if (focused && canvas.width_of(Font::body, label) < box.size.x - 3 * padding) {
    draw_arrow(canvas, box.at(1, 0.5F) - Vec2(padding, 0), 1, white);
  }
  return focused && take_press(box);
}

bool Menu::row(const Canvas& canvas, const Box& box, const RowLook& look) {
  const bool focused =
      take_part(box, look.note.empty() ? look.words : look.words + ": " + look.note);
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

bool Menu::outline(const Canvas& canvas, const Box& box, const std::string& words) {
  const bool focused = take_part(box, words);
  if (focused) {
    canvas.stroke(box, white, 2, 6);
  }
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
  const bool focused = take_part(box, label + ": " + value);
  focus_takes_sideways_ |= focused;
  draw_field(canvas, box, label, focused);
  const Box back{is_low(box) ? box.at(0.48F, 0) : box.at(1, 0) - Vec2(2 * arrow_room, 0),
                 {arrow_room, box.size.y}};
  if (is_low(box)) {
    canvas.text(box.at(0.74F, 0.5F), Font::body, white, value, Align::centre,
                0.52F * box.size.x - 1.7F * arrow_room);
  } else {
    canvas.text(box.at(0, 0.68F) + Vec2(padding, 0), Font::body, white, value, Align::left,
                box.size.x - padding - 2 * arrow_room);
  }
  draw_arrow(canvas, back.at(0.45F, 0.5F), -1, focused ? white : muted);
  draw_arrow(canvas, box.at(1, 0.5F) - Vec2(18, 0), 1, focused ? white : muted);
  const bool earlier = asked(Kind::left) || (asked(Kind::click) && back.contains(action_->pointer));
  if (!focused || !(earlier || asked(Kind::right) || take_press(box))) {
    return 0;
  }
  sound_ = "move";
  return earlier ? -1 : 1;
}

void Menu::toggle(const Canvas& canvas, const Box& box, const std::string& label, bool& on) {
  const bool focused = take_part(box, label + (on ? ": On" : ": Off"));
  draw_field(canvas, box, label, focused);
  const Box groove{box.at(1, 0.5F) - Vec2(60, 11), {44, 22}};
  canvas.fill(groove, on ? accent : white.faded(0.2F), 11);
  canvas.disc(groove.at(on ? 0.75F : 0.25F, 0.5F), 8, white);
  canvas.text(groove.at(0, 0.5F) - Vec2(12, 0), Font::body, on ? white : muted, on ? "On" : "Off",
              Align::right);
  on = on != (focused && take_press(box));
}

bool Menu::slider(const Canvas& canvas, const Box& box, const std::string& label,
                  const std::string& value, float& share, float step) {
  const bool focused = take_part(box, (label.empty() ? "Position" : label) + ": " + value);
  focus_takes_sideways_ |= focused;
  const float start = label.empty() ? 0 : 0.44F * box.size.x;
  const Box groove{box.at(0, 0.5F) + Vec2(start, -3),
                   {box.size.x - start - (label.empty() ? 0.0F : 78.0F), 6}};
  const Box grip{{groove.corner.x - 12, box.corner.y}, {groove.size.x + 24, box.size.y}};
  if (focused && (asked(Kind::left) || asked(Kind::right))) {
    share += asked(Kind::left) ? -step : step;
    sound_ = "move";
  } else if (focused && ((asked(Kind::click) && grip.contains(action_->pointer)) ||
                         (asked(Kind::point) && action_->dragging))) {
    share = (action_->pointer.x - groove.corner.x) / groove.size.x;
  }
  share = std::clamp(share, 0.0F, 1.0F);
  if (!label.empty()) {
    draw_field(canvas, box, label, focused);
    canvas.text(box.at(1, 0.5F) - Vec2(14, 0), Font::label, white, value, Align::right);
  }
  draw_groove(canvas, groove, share, focused);
  return focused && label.empty() && asked(Kind::accept) && take_press(box);
}

bool Menu::text_line(const Canvas& canvas, const Box& box, const std::string& label,
                     std::string& value, int most_characters, bool secret) {
  const auto masked = [&] { return secret ? std::string(count_characters(value), '*') : value; };
  const bool focused = take_part(box, label + ": " + masked());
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
  const std::string shown = end_that_fits(canvas, masked(), box.size.x - 2 * padding);
  canvas.text(start, Font::body, white, shown);
  if (!focused) {
    return false;
  }
  canvas.fill({start + Vec2(canvas.width_of(Font::body, shown) + 2, -11), {2, 22}}, white, 0);
  typing_ = {label, shown};
  edited_field_ = box;
  if (asked(Kind::accept) && action_->keyless) {
    take_press(box);
    keyboard_.emplace();
  }
  return asked(Kind::accept) && take_press(box);
}

}  // namespace hairpin::ui
