#include "client/ui/controls.hpp"

#include <array>

#include "client/ui/panels.hpp"
#include "client/ui/text_block.hpp"
#include "core/base/text.hpp"

namespace hairpin::ui {
namespace {

constexpr float padding = 20;
constexpr float arrow_room = 40;
constexpr float switch_room = 120;    // For a toggle's switch, and the word beside it.
constexpr float label_share = 0.46F;  // Of a setting's width, when its value is beside its label.

TextBlock button_label(const Canvas& canvas, const std::string& label, float width) {
  return {canvas, Font::body, label, width - 1.6F * padding};
}

TextBlock toggle_label(const Canvas& canvas, const std::string& label, float width) {
  return {canvas, Font::label, label, width - padding - switch_room};
}

TextBlock setting_label(const Canvas& canvas, const Setting& setting, float width) {
  const float end = setting.place == LabelPlace::beside ? label_share * width : width - arrow_room;
  return {canvas, Font::label, setting.label, end - 1.6F * padding};
}

/// Where a value starts when it is under its label.
Vec2 lower_line(const Box& box) {
  return box.at(0, 1) + Vec2(padding, -17);
}

void draw_field(const Canvas& canvas, const Box& box, bool focused) {
  canvas.fill(box, white.faded(focused ? 0.2F : 0.08F));
  if (focused) {
    canvas.fill({box.corner, {5, box.size.y}}, accent, 2);
  }
}

void draw_labelled_field(const Canvas& canvas, const Box& box, const Setting& setting,
                         bool focused) {
  draw_field(canvas, box, focused);
  const TextBlock label = setting_label(canvas, setting, box.size.x);
  if (setting.place == LabelPlace::beside) {
    label.draw(canvas, box.at(0, 0.5F) + Vec2(padding, 0), focused ? white : muted);
  } else {
    label.draw(canvas, box.corner + Vec2(padding, 5 + label.height() / 2), muted);
  }
}

/// Leaves `arrows` points clear for a chooser's two arrows.
void draw_value(const Canvas& canvas, const Box& box, const Setting& setting, float arrows) {
  if (setting.place == LabelPlace::beside) {
    canvas.text(box.at((1 + label_share) / 2, 0.5F), Font::body, white, setting.value,
                Align::centre, (1 - label_share) * box.size.x - 0.85F * arrows);
  } else {
    canvas.text(lower_line(box), Font::body, white, setting.value, Align::left,
                box.size.x - padding - arrows);
  }
}

void draw_arrow(const Canvas& canvas, Vec2 tip, float way, Colour colour) {
  const std::array points{tip + Vec2(-7 * way, -8), tip, tip + Vec2(-7 * way, 8)};
  canvas.line(points, 3, colour);
}

void claim_left_and_right(Menu& menu) {
  menu.focus().claim(Menu::Kind::left);
  menu.focus().claim(Menu::Kind::right);
}

/// Moves and draws the knob of a slider whose line is `groove`. Returns the new share.
float slide(Menu& menu, const Box& groove, float share, float step, bool focused) {
  using Kind = Menu::Kind;
  const Vec2 reach(12, 17);
  if (focused) {
    claim_left_and_right(menu);
  }
  if (focused && (menu.asked(Kind::left) || menu.asked(Kind::right))) {
    share += menu.asked(Kind::left) ? -step : step;
    menu.play("move");
  } else if (focused && (menu.is_clicked({groove.corner - reach, groove.size + 2.0F * reach}) ||
                         (menu.asked(Kind::point) && menu.action()->dragging))) {
    share = (menu.action()->pointer.x - groove.corner.x) / groove.size.x;
  }
  share = std::clamp(share, 0.0F, 1.0F);
  const Canvas& canvas = menu.canvas();
  canvas.fill(groove, white.faded(0.2F), 3);
  canvas.fill({groove.corner, groove.size * Vec2(share, 1)}, accent, 3);
  canvas.disc(groove.at(share, 0.5F), focused ? 10 : 7, white);
  return share;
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

Measure measure_button(const Canvas& canvas, const std::string& label) {
  return {canvas.width_of(Font::body, label) + 2 * padding, [&canvas, label](float width) {
            return button_label(canvas, label, width).height() + 24;
          }};
}

bool button(Menu& menu, const Box& box, const std::string& label) {
  const Canvas& canvas = menu.canvas();
  const bool focused = menu.add_control(box, label);
  canvas.fill(box, focused ? accent : white.faded(0.12F));
  button_label(canvas, label, box.size.x).draw(canvas, box.at(0, 0.5F) + Vec2(padding, 0), white);
  if (focused && canvas.width_of(Font::body, label) < box.size.x - 3 * padding) {
    draw_arrow(canvas, box.at(1, 0.5F) - Vec2(padding, 0), 1, white);
  }
  return focused && menu.take_press(box);
}

Measure measure_setting(const Canvas& canvas, const Setting& setting) {
  const bool beside = setting.place == LabelPlace::beside;
  const float label = canvas.width_of(Font::label, setting.label) + 1.6F * padding;
  return {beside ? label / label_share : label + arrow_room, [=, &canvas](float width) {
            return setting_label(canvas, setting, width).height() + (beside ? 24.0F : 34.0F);
          }};
}

int chooser(Menu& menu, const Box& box, const Setting& setting) {
  const Canvas& canvas = menu.canvas();
  const bool focused = menu.add_control(box, setting.label + ": " + setting.value);
  const Box back{setting.place == LabelPlace::beside ? box.at(label_share, 0)
                                                     : box.at(1, 0) - Vec2(2 * arrow_room, 0),
                 {arrow_room, box.size.y}};
  draw_labelled_field(canvas, box, setting, focused);
  draw_value(canvas, box, setting, 2 * arrow_room);
  draw_arrow(canvas, back.at(0.45F, 0.5F), -1, focused ? white : muted);
  draw_arrow(canvas, box.at(1, 0.5F) - Vec2(18, 0), 1, focused ? white : muted);
  if (!focused) {
    return 0;
  }
  claim_left_and_right(menu);
  const bool earlier = menu.asked(Menu::Kind::left) || menu.is_clicked(back);
  if (!earlier && !menu.asked(Menu::Kind::right) && !menu.take_press(box)) {
    return 0;
  }
  menu.play("move");
  return earlier ? -1 : 1;
}

std::optional<int> picker(Menu& menu, const Box& box, const Setting& setting) {
  const Canvas& canvas = menu.canvas();
  const bool focused = menu.add_control(box, setting.label + ": " + setting.value);
  const Box tab{box.at(1, 0.5F) - Vec2(80, 14), {72, 28}};
  draw_labelled_field(canvas, box, setting, focused);
  if (setting.place == LabelPlace::beside) {
    const float left = 2 * padding + canvas.width_of(Font::label, setting.label);
    canvas.text(tab.at(0, 0.5F) - Vec2(12, 0), Font::body, white, setting.value, Align::right,
                tab.corner.x - 12 - box.corner.x - left);
  } else {
    draw_value(canvas, box, setting, tab.size.x + 16);
  }
  canvas.fill(tab, focused ? accent : white.faded(0.16F), 6);
  canvas.text(tab.at(0.5F, 0.5F), Font::label, white, "Browse", Align::centre, tab.size.x - 8);
  if (!focused) {
    return std::nullopt;
  }
  claim_left_and_right(menu);
  if (menu.asked(Menu::Kind::left) || menu.asked(Menu::Kind::right)) {
    menu.play("move");
    return menu.asked(Menu::Kind::left) ? -1 : 1;
  }
  return menu.take_press(box) ? std::optional(0) : std::nullopt;
}

void draw_setting(const Canvas& canvas, const Box& box, const Setting& setting) {
  draw_labelled_field(canvas, box, setting, false);
  draw_value(canvas, box, setting, padding);
}

Measure measure_toggle(const Canvas& canvas, const std::string& label) {
  return {
      canvas.width_of(Font::label, label) + padding + switch_room,
      [&canvas, label](float width) { return toggle_label(canvas, label, width).height() + 24; }};
}

bool toggle(Menu& menu, const Box& box, const std::string& label, bool on) {
  const Canvas& canvas = menu.canvas();
  const bool focused = menu.add_control(box, label + (on ? ": On" : ": Off"));
  draw_field(canvas, box, focused);
  toggle_label(canvas, label, box.size.x)
      .draw(canvas, box.at(0, 0.5F) + Vec2(padding, 0), focused ? white : muted);
  const Box groove{box.at(1, 0.5F) - Vec2(60, 11), {44, 22}};
  canvas.fill(groove, on ? accent : white.faded(0.2F), 11);
  canvas.disc(groove.at(on ? 0.75F : 0.25F, 0.5F), 8, white);
  canvas.text(groove.at(0, 0.5F) - Vec2(12, 0), Font::body, on ? white : muted, on ? "On" : "Off",
              Align::right, switch_room - 76);
  return focused && menu.take_press(box);
}

float slider(Menu& menu, const Box& box, const Setting& setting, float share, float step) {
  constexpr float value_room = 78;
  const bool focused = menu.add_control(box, setting.label + ": " + setting.value);
  draw_labelled_field(menu.canvas(), box, setting, focused);
  menu.canvas().text(box.at(1, 0.5F) - Vec2(14, 0), Font::label, white, setting.value, Align::right,
                     value_room - 26);
  const Box groove{box.at(label_share, 0.5F) - Vec2(0, 3),
                   {(1 - label_share) * box.size.x - value_room, 6}};
  return slide(menu, groove, share, step, focused);
}

bool bare_slider(Menu& menu, const Box& box, const std::string& value, float& share, float step) {
  const bool focused = menu.add_control(box, "Position: " + value);
  share = slide(menu, {box.at(0, 0.5F) - Vec2(0, 3), {box.size.x, 6}}, share, step, focused);
  return focused && menu.asked(Menu::Kind::accept) && menu.take_press(box);
}

bool text_field(Menu& menu, const Box& box, const TextField& field, std::string& value) {
  using Kind = Menu::Kind;
  const Canvas& canvas = menu.canvas();
  const auto masked = [&] {
    return field.secret ? std::string(count_characters(value), '*') : value;
  };
  const bool focused = menu.add_control(box, field.label + ": " + masked());
  if (focused && menu.asked(Kind::type) && is_printable(menu.action()->text)) {
    value += menu.action()->text;
    while (count_characters(value) > field.most_characters) {
      erase_last_character(value);
    }
  } else if (focused && menu.asked(Kind::erase)) {
    erase_last_character(value);
  }
  draw_labelled_field(canvas, box, {field.label, {}, LabelPlace::above}, focused);
  const std::string shown = end_that_fits(canvas, masked(), box.size.x - 2 * padding);
  canvas.text(lower_line(box), Font::body, white, shown);
  if (!focused) {
    return false;
  }
  const Vec2 caret = lower_line(box) + Vec2(canvas.width_of(Font::body, shown) + 2, -11);
  canvas.fill({caret, {2, 22}}, white, 0);
  menu.edit(box, field.label, shown);
  return menu.asked(Kind::accept) && menu.take_press(box);
}

bool list_item(Menu& menu, const Box& box, const ListItem& item) {
  const Canvas& canvas = menu.canvas();
  const bool focused =
      menu.add_control(box, item.note.empty() ? item.words : item.words + ": " + item.note);
  canvas.fill(box, focused ? accent.faded(0.6F) : white.faded(0.08F), 6);
  if (item.is_selected) {
    canvas.stroke(box, white.faded(0.6F), 1.5F, 6);
  }
  const float indent = item.paint ? 30 : 16;
  if (item.paint) {
    draw_paint_chip(canvas, {box.at(0, 0.5F) + Vec2(12, -10), {8, 20}}, *item.paint);
  }
  const float note_width = std::min(canvas.width_of(Font::label, item.note), box.size.x / 2);
  canvas.text(box.at(0, 0.5F) + Vec2(indent, 0), Font::body, white, item.words, Align::left,
              box.size.x - indent - note_width - 28);
  canvas.text(box.at(1, 0.5F) - Vec2(14, 0), Font::label, focused ? white : muted, item.note,
              Align::right, note_width + 1);
  return focused && menu.take_press(box);
}

bool outline(Menu& menu, const Box& box, const std::string& words) {
  const bool focused = menu.add_control(box, words);
  if (focused) {
    menu.canvas().stroke(box, white, 2, 6);
  }
  return focused && menu.take_press(box);
}

}  // namespace hairpin::ui
