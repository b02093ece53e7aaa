// A menu's lists, and how they scroll.

#include <fmt/core.h>

#include "client/ui/menu.hpp"

namespace hairpin::ui {
namespace {

constexpr float scroll_bar_room = 16;
constexpr float list_footer_height = 20;
constexpr int rows_a_notch = 3;

int rows_that_fit(const Menu::List& list, float height) {
  return static_cast<int>((height + list.gap) / (list.row_height + list.gap));
}

/// A list that scrolls gives up some room to its footer.
int rows_in_view(const Menu::List& list) {
  return list.count <= rows_that_fit(list, list.box.size.y)
             ? list.count
             : std::max(rows_that_fit(list, list.box.size.y - list_footer_height), 1);
}

Box list_row_box(const Menu::List& list, int place, int shown) {
  return {list.box.corner + Vec2(0, static_cast<float>(place) * (list.row_height + list.gap)),
          {list.box.size.x - (shown < list.count ? scroll_bar_room : 0), list.row_height}};
}

Box scroll_bar_box(const Menu::List& list, int shown) {
  return {list.box.at(1, 0) - Vec2(scroll_bar_room, 0),
          {scroll_bar_room, static_cast<float>(shown) * (list.row_height + list.gap) - list.gap}};
}

/// With a footer that says how many rows are out of view each way.
void draw_scroll_bar(const Canvas& canvas, const Menu::List& list, int first, int shown) {
  if (shown == list.count) {
    return;
  }
  const Box bar = scroll_bar_box(list, shown);
  const Box groove{bar.at(1, 0) - Vec2(8, 0), {8, bar.size.y}};
  const float length =
      std::max(groove.size.y * static_cast<float>(shown) / static_cast<float>(list.count), 24.0F);
  const float share = static_cast<float>(first) / static_cast<float>(list.count - shown);
  canvas.fill(groove, white.faded(0.12F), 4);
  canvas.fill({groove.corner + Vec2(0, share * (groove.size.y - length)), {8, length}}, muted, 4);

  const int below = list.count - first - shown;
  std::string words = first > 0 ? fmt::format("{} more above", first) : "";
  if (below > 0) {
    words += fmt::format("{}{} more below", first > 0 ? "   \u00B7   " : "", below);
  }
  canvas.text({list.box.at(0.5F, 0).x, bar.at(0, 1).y + 3 + list_footer_height / 2}, Font::label,
              muted, words, Align::centre, list.box.size.x);
}

}  // namespace

std::string Menu::list_under_wheel() const {
  if (!asked(Kind::scroll) || lists_.empty()) {
    return {};
  }
  const auto under = std::ranges::find_if(
      lists_, [&](const ListPlace& list) { return list.box.contains(action_->pointer); });
  return under == lists_.end() ? lists_.back().name : under->name;
}

int Menu::scrolled(const List& list, int first, int shown) const {
  const Box bar = scroll_bar_box(list, shown);
  if (list.name == wheeled_list_) {
    first += std::min(rows_a_notch, shown) * notches();
  } else if ((asked(Kind::click) || (asked(Kind::point) && action_->dragging)) &&
             bar.contains(action_->pointer)) {
    const float share = (action_->pointer.y - bar.corner.y) / bar.size.y;
    first = static_cast<int>(share * static_cast<float>(list.count)) - shown / 2;
  }
  return std::clamp(first, 0, list.count - shown);
}

void Menu::list(const Canvas& canvas, const List& list, const ShowRow& show) {
  if (list.count == 0) {
    return;
  }
  const int shown = rows_in_view(list);
  const ListPlace place{list.name, list.box, static_cast<int>(boxes_.size()), list.count};
  lists_.push_back(place);
  const Scroll start{list.own_row < shown ? 0 : list.own_row - shown / 2};
  int& first = scrolls_.try_emplace(list.name, start).first->second.first;
  if (place.has(focus_)) {
    const int row = focus_ - place.first_control;
    first = std::clamp(first, row - shown + 1, row);
  }
  first = scrolled(list, first, shown);
  if (place.has(focus_)) {
    // The focus stays in view, or the view would go back to it in the next frame.
    const int top = place.first_control + first;
    focus_ = std::clamp(focus_, top, top + shown - 1);
  }
  const int top_row = first;
  boxes_.resize(boxes_.size() + top_row, Box{Vec2(0), Vec2(0)});
  for (int row = 0; row < shown; ++row) {
    show(list_row_box(list, row, shown), top_row + row);
  }
  boxes_.resize(place.first_control + list.count, Box{Vec2(0), Vec2(0)});
  draw_scroll_bar(canvas, list, top_row, shown);
}

void Menu::log(const Canvas& canvas, const List& list, const ShowRow& show) {
  const int shown = rows_in_view(list);
  const int last_first = list.count - shown;
  lists_.push_back({list.name, list.box});
  Scroll& scroll = scrolls_[list.name];
  int first = scroll.at_end ? last_first : scroll.first;
  const bool focused = take_part(list.box, list.name);
  if (focused && (asked(Kind::up) || asked(Kind::down))) {
    first += asked(Kind::up) ? -1 : 1;
  }
  first = scrolled(list, first, shown);
  scroll = {first, first == last_first};
  if (focused) {
    focus_takes_up_ = first > 0;
    focus_takes_down_ = first < last_first;
    canvas.stroke({list.box.corner - 8.0F, list.box.size + 16.0F}, white.faded(0.5F), 1.5F, 8);
  }
  for (int row = 0; row < shown; ++row) {
    show(list_row_box(list, row, shown), first + row);
  }
  draw_scroll_bar(canvas, list, first, shown);
}

}  // namespace hairpin::ui
