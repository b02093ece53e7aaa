#include "client/ui/scrolling.hpp"

#include <utility>

#include <fmt/core.h>

namespace hairpin::ui {
namespace {

constexpr float scroll_bar_room = 16;
constexpr float list_footer_height = 20;
constexpr int rows_a_notch = 3;
constexpr float points_a_notch = 90;

/// Where the player is holding `bar`, from 0 at its top to 1.
std::optional<float> held_share(const Menu& menu, const Box& bar) {
  const auto& action = menu.action();
  const bool holds = action && (action->kind == Menu::Kind::click ||
                                (action->kind == Menu::Kind::point && action->dragging));
  if (!holds || !bar.contains(action->pointer)) {
    return std::nullopt;
  }
  return (action->pointer.y - bar.corner.y) / bar.size.y;
}

/// Both `in_view` and `scrolled` are shares, from 0 to 1.
void draw_scroll_bar(const Canvas& canvas, const Box& bar, float in_view, float scrolled) {
  const Box groove{bar.at(1, 0) - Vec2(8, 0), {8, bar.size.y}};
  const float length = std::max(groove.size.y * in_view, 24.0F);
  canvas.fill(groove, white.faded(0.12F), 4);
  canvas.fill({groove.corner + Vec2(0, scrolled * (groove.size.y - length)), {8, length}}, muted,
              4);
}

/// Which rows of a list are in view, and where they go.
class ListView {
 public:
  /// `list` counts cells, of which each row has `columns`.
  ListView(const Box& box, const List& list, int columns = 1)
      : box_(box), list_(list), columns_(columns), rows_((list.count + columns - 1) / columns) {
    // A list that scrolls gives up some room to its footer.
    shown_ = rows_ <= rows_in(box.size.y) ? rows_
                                          : std::max(rows_in(box.size.y - list_footer_height), 1);
  }

  int shown() const { return shown_; }

  /// The top row in view, after what the wheel or the scroll bar did in this frame.
  int scroll(Menu& menu, int first) const {
    if (!scrolls()) {
      return 0;
    }
    first += std::min(rows_a_notch, shown_) * menu.add_scrollable(box_);
    if (const auto share = held_share(menu, bar())) {
      first = static_cast<int>(*share * static_cast<float>(rows_)) - shown_ / 2;
    }
    return std::clamp(first, 0, rows_ - shown_);
  }

  void show(const Canvas& canvas, int first, const ShowRow& show_row) const {
    const Vec2 size(box_.size.x - (scrolls() ? scroll_bar_room : 0), list_.row_height);
    for (int row = 0; row < shown_; ++row) {
      show_row({box_.corner + Vec2(0, static_cast<float>(row) * pitch()), size}, first + row);
    }
    if (scrolls()) {
      draw_scroll_bar(canvas, bar(), static_cast<float>(shown_) / static_cast<float>(rows_),
                      static_cast<float>(first) / static_cast<float>(rows_ - shown_));
      draw_footer(canvas, first);
    }
  }

 private:
  bool scrolls() const { return shown_ < rows_; }
  float pitch() const { return list_.row_height + list_.gap; }
  int rows_in(float height) const {
    return static_cast<int>((height + list_.gap + 0.5F) / pitch());
  }

  Box bar() const {
    return {box_.at(1, 0) - Vec2(scroll_bar_room, 0),
            {scroll_bar_room, static_cast<float>(shown_) * pitch() - list_.gap}};
  }

  void draw_footer(const Canvas& canvas, int first) const {
    const std::string words =
        out_of_view_words(list_, first * columns_, (first + shown_) * columns_);
    canvas.text({box_.at(0.5F, 0).x, bar().at(0, 1).y + 3 + list_footer_height / 2}, Font::label,
                muted, words, Align::centre, box_.size.x);
  }

  Box box_;
  const List& list_;
  int columns_;
  int rows_;
  int shown_;
};

/// The offset that brings the focused control into view. The first and the last control also bring
/// the text that is beyond them, which the focus could not otherwise reach.
float offset_for_focus(const Focus& focus, ControlRange controls, const Box& view,
                       const Box& content) {
  const Box& box = focus.box(focus.index());
  const float top = box.corner.y - content.corner.y;
  float wanted = view.corner.y - content.corner.y;
  if (focus.index() == controls.first) {
    wanted = 0;
  } else if (focus.index() == controls.last()) {
    wanted = content.size.y;
  }
  return std::min(std::max(wanted, top + box.size.y - view.size.y), top);
}

/// Moves the focus among `cells` by this frame's arrow.
void move_in_grid(Menu& menu, ControlRange cells, int columns) {
  using Kind = Menu::Kind;
  const int from = menu.focus().index() - cells.first;
  int to = from;
  if (menu.asked(Kind::left) || menu.asked(Kind::right)) {
    to += menu.asked(Kind::left) ? -1 : 1;
  } else if (menu.asked(Kind::up) && from >= columns) {
    to -= columns;
  } else if (menu.asked(Kind::down) && from / columns < (cells.count - 1) / columns) {
    to += columns;
  }
  to = std::clamp(to, 0, cells.count - 1);
  if (to != from) {
    menu.focus().set(cells.first + to);
    menu.play("move");
  }
}

}  // namespace

std::string out_of_view_words(const List& list, int first, int end) {
  std::ptrdiff_t above = first;
  std::ptrdiff_t below = list.count - end;
  if (const std::vector<int>& starts = list.entry_starts; !starts.empty()) {
    above = std::ranges::lower_bound(starts, first) - starts.begin();
    below = below > 0 ? starts.end() - std::ranges::upper_bound(starts, end) + 1 : 0;
  }
  std::string words = above > 0 ? fmt::format("{} more above", above) : "";
  if (below > 0) {
    words += fmt::format("{}{} more below", above > 0 ? "   \u00B7   " : "", below);
  }
  return words;
}

void show_grid(Menu& menu, const Box& box, const List& list, int columns, const ShowRow& show) {
  using Kind = Menu::Kind;
  if (list.count == 0) {
    return;
  }
  const ListView view(box, list, columns);
  Focus& focus = menu.focus();
  const ControlRange cells{focus.count(), list.count};
  const auto focused_row = [&] { return (focus.index() - cells.first) / columns; };
  ScrollPosition& position = menu.scroll_position(list.name);
  int first = static_cast<int>(position.offset);
  if (cells.has(focus.index())) {
    move_in_grid(menu, cells, columns);
    first = std::clamp(first, focused_row() - view.shown() + 1, focused_row());
  }
  first = view.scroll(menu, first);
  position.offset = static_cast<float>(first);
  if (cells.has(focus.index())) {
    // The wheel takes the focus along, and it keeps its column.
    const int rows = std::clamp(focused_row(), first, first + view.shown() - 1) - focused_row();
    focus.set(std::min(focus.index() + rows * columns, cells.last()));
  }

  focus.add_hidden(first * columns);
  view.show(menu.canvas(), first, [&](const Box& line, int row) {
    const float pitch = (line.size.x + list.gap) / static_cast<float>(columns);
    for (int column = 0; column < columns && row * columns + column < list.count; ++column) {
      show({line.corner + Vec2(static_cast<float>(column) * pitch, 0),
            {pitch - list.gap, line.size.y}},
           row * columns + column);
    }
  });
  focus.add_hidden(cells.last() + 1 - focus.count());

  if (cells.has(focus.index())) {
    for (const Kind arrow : {Kind::up, Kind::down, Kind::right}) {
      focus.claim(arrow);
    }
    if ((focus.index() - cells.first) % columns > 0) {
      focus.claim(Kind::left);
    }
  }
}

void show_list(Menu& menu, const Box& box, const List& list, const ShowRow& show) {
  if (list.count == 0) {
    return;
  }
  const ListView view(box, list);
  const int shown = view.shown();
  Focus& focus = menu.focus();
  const ControlRange rows{focus.count(), list.count};
  focus.mark_list(rows);
  const int start = list.own_row < shown ? 0 : list.own_row - shown / 2;
  ScrollPosition& position = menu.scroll_position(list.name, {static_cast<float>(start)});
  int first = static_cast<int>(position.offset);
  if (rows.has(focus.index())) {
    const int row = focus.index() - rows.first;
    first = std::clamp(first, row - shown + 1, row);
  }
  first = view.scroll(menu, first);
  position.offset = static_cast<float>(first);
  if (rows.has(focus.index())) {
    // The wheel takes the focus along, or the view would go back to it in the next frame.
    focus.set(std::clamp(focus.index(), rows.first + first, rows.first + first + shown - 1));
  }
  focus.add_hidden(first);
  view.show(menu.canvas(), first, show);
  focus.add_hidden(list.count - first - shown);
}

void show_log(Menu& menu, const Box& box, const List& list, const ShowRow& show) {
  using Kind = Menu::Kind;
  const ListView view(box, list);
  const int last_first = list.count - view.shown();
  ScrollPosition& position = menu.scroll_position(list.name);
  int first = position.at_end ? last_first : static_cast<int>(position.offset);
  const bool focused = menu.add_control(box, list.name);
  if (focused && (menu.asked(Kind::up) || menu.asked(Kind::down))) {
    first += menu.asked(Kind::up) ? -1 : 1;
  }
  first = view.scroll(menu, first);
  position = {static_cast<float>(first), first == last_first};
  if (focused) {
    if (first > 0) {
      menu.focus().claim(Kind::up);
    }
    if (first < last_first) {
      menu.focus().claim(Kind::down);
    }
    menu.canvas().stroke({box.corner - 8.0F, box.size + 16.0F}, white.faded(0.5F), 1.5F, 8);
  }
  view.show(menu.canvas(), first, show);
}

void show_scrolled(Menu& menu, const Box& view, float height,
                   const std::function<void(const Box&)>& show) {
  Focus& focus = menu.focus();
  const int first_control = focus.count();
  const float farthest = height - view.size.y;
  const Box bar{view.at(1, 0), {scroll_bar_room - 2, view.size.y}};
  // Controls come in the same order each frame, so the first one's index tells columns apart.
  ScrollPosition& position = menu.scroll_position(fmt::format("column {}", first_control));
  position.offset += points_a_notch * static_cast<float>(menu.add_scrollable(view));
  if (const auto share = held_share(menu, bar)) {
    position.offset = *share * height - view.size.y / 2;
  }
  position.offset = std::clamp(position.offset, 0.0F, farthest);
  draw_scroll_bar(menu.canvas(), bar, view.size.y / height, position.offset / farthest);

  // A key brings the focused control back into view. The pointer never scrolls by hovering.
  const bool uses_pointer = menu.asked(Menu::Kind::point) || menu.asked(Menu::Kind::click) ||
                            menu.asked(Menu::Kind::scroll);
  const bool uses_key = menu.action() && !uses_pointer;
  const Box content{view.corner - Vec2(0, position.offset), {view.size.x, height}};
  menu.clipped(view, [&] { show(content); });

  const ControlRange controls{first_control, focus.count() - first_control};
  focus.mark_scrolled(controls);
  const bool has_moved = std::exchange(position.followed_focus, focus.index()) != focus.index();
  if (controls.has(focus.index()) && !uses_pointer && (has_moved || uses_key)) {
    position.offset = offset_for_focus(focus, controls, view, content);
  }
}

}  // namespace hairpin::ui
