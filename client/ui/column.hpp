#pragma once

#include <algorithm>
#include <limits>

#include "client/ui/controls.hpp"
#include "client/ui/scrolling.hpp"

namespace hairpin::ui {

using Callback = std::function<void()>;

struct Button {
  std::string label;
  Callback on_press;
};

/// Values, each with its title.
template <class Value>
using Choices = std::vector<std::pair<Value, std::string>>;

/// The choice that is `step` places on from `present`, wrapping round. It is the first choice if
/// `present` is not among them.
template <class Values, class Value>
auto step_through(const Values& choices, const Value& present, int step) {
  const auto count = std::ssize(choices);
  const auto index = std::ranges::find(choices, present) - choices.begin();
  return choices[index == count ? 0 : (index + step + count) % count];
}

/// The range of a slider, and how its value is written.
struct SliderScale {
  float low = 0;
  float high = 1;
  const char* format = "{:.0f}%";
  float factor = 100;  ///< The value is multiplied by this before it is written.
};

/// Rows of controls and text, from the top down, whose sizes come from their measured text. A
/// screen fills a column in each frame, and hands it to one of the functions in panels.hpp.
///
/// Callbacks run, and values that were passed by reference change, only when the column is shown.
/// Whatever they refer to must live until then.
class Column {
 public:
  /// Anything that can be a row.
  struct Row {
    Measure measure;
    std::function<void(const Box&)> show;
    float gap = 6;  ///< The space below it.
    /// A row that scrolls by itself can be squeezed to this height, if the column is too tall.
    float least_height = std::numeric_limits<float>::infinity();
    bool grows = false;  ///< It takes the height that the other rows leave.
  };

  explicit Column(Menu& menu, LabelPlace labels = LabelPlace::beside)
      : menu_(menu), labels_(labels) {}

  Menu& menu() const { return menu_; }

  // Controls.
  void button(const std::string& label, const Callback& on_press);
  /// A button named "Back", which Esc and a gamepad's back button also press.
  void back_button(const Callback& on_press);
  /// Side by side, on as many lines as they need.
  void buttons(const std::vector<Button>& buttons);
  void toggle(const std::string& label, bool& on);
  void toggle(const std::string& label, bool on, const Callback& on_switch);
  /// `on_step` is given -1 or 1.
  void stepper(const std::string& label, const std::string& value,
               const std::function<void(int)>& on_step);
  /// Pressing it calls `on_browse`. The arrows step it, as they do a stepper.
  void picker(const std::string& label, const std::string& value, const Callback& on_browse,
              const std::function<void(int)>& on_step);
  void counter(const std::string& label, int& number, int low, int high);
  /// Moves in twenty steps.
  void slider(const std::string& label, float& value, const SliderScale& scale = {});
  /// With no `on_enter`, Enter moves the focus to the next control.
  void text_field(const TextField& field, std::string& value, const Callback& on_enter = {});
  void item(const ListItem& item, const Callback& on_press);
  /// Items that scroll by themselves. `on_press` is given an item's index.
  void list(const std::vector<ListItem>& items, const std::function<void(int)>& on_press,
            int own_item = 0);

  /// `other_title` is shown for a value that is none of the choices.
  template <class Value>
  void chooser(const std::string& label, Value& value, const Choices<Value>& choices,
               const std::string& other_title = {}) {
    chooser<Value>(label, value, choices, other_title,
                   [&value](const Value& chosen) { value = chosen; });
  }
  /// The same for a value that cannot simply be assigned.
  template <class Value>
  void chooser(const std::string& label, const Value& value, const Choices<Value>& choices,
               const std::string& other_title, const std::function<void(Value)>& on_choose) {
    const auto found = std::ranges::find(choices, value, &std::pair<Value, std::string>::first);
    const auto present = found == choices.end() ? std::pair(value, other_title) : *found;
    stepper(label, present.second,
            [=](int step) { on_choose(step_through(choices, present, step).first); });
  }

  /// Steppers, counters and choosers that are added from now on only show their values.
  void make_read_only() { is_read_only_ = true; }

  // Rows that are only read.
  /// Wraps to the column's width. Empty words add no row.
  void paragraph(const std::string& words, Colour colour = muted);
  void space(float height = 8);
  /// A row of a fixed height, which `show` fills.
  void custom(float height, const std::function<void(const Box&)>& show);
  /// Columns of equal width, which take the focus from left to right.
  void side_by_side(const std::vector<Column>& columns);
  void add(Row row) { rows_.push_back(std::move(row)); }

  bool empty() const { return rows_.empty(); }
  /// The width at which no label shrinks or wraps.
  float width() const;
  /// The height at which nothing scrolls.
  float height(float width) const;

  /// Draws the rows in `box`, and answers the frame's action. If they are too tall, they scroll.
  void show(const Box& box) const;

 private:
  std::vector<float> row_heights(const Box& box) const;

  Menu& menu_;
  LabelPlace labels_;
  bool is_read_only_ = false;
  std::vector<Row> rows_;
};

/// One of `count` equal parts of `box`, from the left.
Box part_of(const Box& box, int index, int count, float gap = 8);

}  // namespace hairpin::ui
