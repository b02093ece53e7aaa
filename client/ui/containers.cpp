#include "client/ui/containers.hpp"

namespace hairpin::ui {
namespace {

constexpr float panel_left = 60;
constexpr float window_margin = 24;
constexpr float footnote_room = 56;
constexpr float card_margin = 32;
constexpr float card_heading_height = 96;
constexpr float card_foot = 24;
constexpr float bar_padding = 14;

/// Draws a side panel's shade and footnote. Returns the box for its rows, which starts at `top`.
Box draw_panel_shade(const Column& rows, const SidePanel& panel, float top) {
  const Canvas& canvas = rows.menu().canvas();
  const float widest = 0.42F * canvas.size().x;  // So that a card still fits beside it.
  const float width = std::max(std::min(rows.width(), widest), panel.least_width);
  const float edge = panel_left + width + 8;
  canvas.fade({{0, 0}, {edge, canvas.size().y}}, ink.faded(0.94F), ink.faded(0.84F));
  canvas.fade({{edge, 0}, {220, canvas.size().y}}, ink.faded(0.84F), ink.faded(0));
  canvas.text({panel_left, canvas.size().y - 36}, Font::label, muted, panel.footnote, Align::left,
              width);
  const float bottom = canvas.size().y - (panel.footnote.empty() ? window_margin : footnote_room);
  return {{panel_left, top}, {width, bottom - top}};
}

/// Returns the room below the card's heading.
Box draw_card(const Canvas& canvas, const Box& card, const std::string& heading,
              const std::string& note) {
  canvas.fill(card, ink.faded(0.94F), 14);
  const float room = card.size.x - 2 * card_margin;
  const float heading_room = room - std::min(canvas.width_of(Font::body, note), room / 3) - 24;
  canvas.text(card.corner + Vec2(card_margin, 50), Font::heading, white, heading, Align::left,
              heading_room);
  canvas.text(card.at(1, 0) + Vec2(-card_margin, 54), Font::body, muted, note, Align::right,
              room - std::min(canvas.width_of(Font::heading, heading), heading_room) - 23);
  return {card.corner + Vec2(card_margin, card_heading_height),
          {room, card.size.y - card_heading_height - card_foot}};
}

float bottom_bar_width(const Canvas& canvas) {
  return std::min(canvas.size().x - 2 * window_margin, 1232.0F);
}

}  // namespace

Box draw_side_panel(const Column& rows, const SidePanel& panel) {
  const Box box = draw_panel_shade(rows, panel, 104);
  rows.menu().canvas().text({panel_left, 62}, Font::heading, white, panel.heading, Align::left,
                            box.size.x);
  return box;
}

Box show_side_panel(const Column& rows, const SidePanel& panel) {
  const Box box = draw_side_panel(rows, panel);
  rows.show(box);
  return box;
}

void show_title_panel(const Column& rows, const std::string& footnote) {
  const Canvas& canvas = rows.menu().canvas();
  const Box box = draw_panel_shade(rows, {.heading = {}, .footnote = footnote}, 164);
  canvas.text({panel_left - 2, 80}, Font::huge, white, "HAIRPIN", Align::left, 376);
  canvas.fill({{panel_left, 130}, {96, 6}}, accent, 3);
  rows.show(box);
}

void show_card(const Column& body, const Column& footer, const Card& card) {
  constexpr float footer_gap = 14;
  constexpr float above = 12;
  constexpr float below = 40;  // A hint may be drawn there.
  const Canvas& canvas = body.menu().canvas();
  const float wanted_width = std::max(body.width(), footer.width()) + 2 * card_margin;
  const float width = std::min(std::max(wanted_width, card.least_width), canvas.size().x - 30);
  const float inner_width = width - 2 * card_margin;
  const float footer_height = footer.height(inner_width);
  const float footer_room = footer.empty() ? 0 : footer_height + footer_gap;
  const float wanted_height =
      card_heading_height + body.height(inner_width) + footer_room + card_foot;
  const float tallest = canvas.size().y - above - below;
  const Vec2 size(width, card.fills_height ? tallest : std::min(wanted_height, tallest));
  Vec2 corner = (canvas.size() - size) / 2.0F;
  corner.y = std::min(corner.y, above + tallest - size.y);

  canvas.fill({{0, 0}, canvas.size()}, ink.faded(0.3F), 0);
  const Box room = draw_card(canvas, {corner, size}, card.heading, card.note);
  const Box footer_box{room.at(0, 1) - Vec2(0, footer_height), {inner_width, footer_height}};
  if (card.footer_first) {
    footer.show(footer_box);
  }
  body.show({room.corner, room.size - Vec2(0, footer_room)});
  if (!card.footer_first) {
    footer.show(footer_box);
  }
}

void add_with_side(Column& body, const Column& main, const Column& side) {
  static constexpr float gap = 24;
  const float share = side.empty() ? 0 : 0.36F;
  const auto main_width = [share](float width) {
    return share > 0 ? (1 - share) * width - gap : width;
  };
  body.add({.measure = {main.width(),
                        [=](float width) {
                          return std::max(main.height(main_width(width)),
                                          side.height(share * width));
                        }},
            .show =
                [=](const Box& box) {
                  side.show({box.at(1 - share, 0), box.size * Vec2(share, 1)});
                  main.show({box.corner, {main_width(box.size.x), box.size.y}});
                },
            .least_height = 0,
            .grows = true});
}

void show_side_card(const Column& body, const Box& side_panel, const std::string& heading,
                    const std::string& note) {
  constexpr float margin = 40;
  const Canvas& canvas = body.menu().canvas();
  const float right = canvas.size().x - margin;
  const float width = std::min(right - side_panel.at(1, 0).x - 48, 720.0F);
  const float wanted_height =
      card_heading_height + body.height(width - 2 * card_margin) + card_margin;
  const float height = std::min(wanted_height, canvas.size().y - margin - footnote_room);
  body.show(draw_card(canvas, {{right - width, margin}, {width, height}}, heading, note));
}

float bottom_bar_height(const Column& rows) {
  return rows.height(bottom_bar_width(rows.menu().canvas()) - 2 * bar_padding) + 2 * bar_padding;
}

void show_bottom_bar(const Column& rows) {
  const Canvas& canvas = rows.menu().canvas();
  const Vec2 size(bottom_bar_width(canvas), bottom_bar_height(rows));
  const Box bar{{(canvas.size().x - size.x) / 2, canvas.size().y - size.y - 16}, size};
  canvas.fill(bar, ink.faded(0.9F), 12);
  rows.show({bar.corner + bar_padding, bar.size - 2 * bar_padding});
}

}  // namespace hairpin::ui
