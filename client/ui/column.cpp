#include "client/ui/column.hpp"

#include <numeric>

#include <fmt/core.h>

#include "client/ui/text_block.hpp"

namespace hairpin::ui {
namespace {

constexpr float setting_gap = 4;
constexpr float side_gap = 8;

Measure fixed_height(float height) {
  return {0, [height](float) { return height; }};
}

/// Widths for buttons that share a line: equal if every label then fits, and otherwise in
/// proportion to the labels.
std::vector<float> share_line(std::vector<float> widths, float line_width) {
  const auto count = static_cast<float>(widths.size());
  const float room = line_width - side_gap * (count - 1);
  const bool fit_equally = std::ranges::max(widths) <= room / count;
  const float total = std::accumulate(widths.begin(), widths.end(), 0.0F);
  for (float& width : widths) {
    width = fit_equally ? room / count : room * width / total;
  }
  return widths;
}

/// The boxes of buttons that are side by side, from a corner at the origin.
std::vector<Box> arrange_buttons(const std::vector<Measure>& buttons, float width) {
  constexpr float tightest = (1 + TextBlock::least_scale) / 2;  // Padding does not shrink.
  std::vector<Box> boxes;
  for (float top = 0; boxes.size() < buttons.size(); top = boxes.back().at(0, 1).y + side_gap) {
    const std::size_t first = boxes.size();
    std::vector<float> widths;
    float used = 0;
    for (std::size_t index = first; index < buttons.size(); ++index) {
      used += tightest * buttons[index].width + side_gap;
      if (index > first && used > width + side_gap) {
        break;
      }
      widths.push_back(buttons[index].width);
    }
    widths = share_line(widths, width);
    float height = 0;
    for (std::size_t index = 0; index < widths.size(); ++index) {
      height = std::max(height, buttons[first + index].height(widths[index]));
    }
    float left = 0;
    for (const float each : widths) {
      boxes.push_back({{left, top}, {each, height}});
      left += each + side_gap;
    }
  }
  return boxes;
}

}  // namespace

Box part_of(const Box& box, int index, int count, float gap) {
  const float width = (box.size.x + gap) / static_cast<float>(count) - gap;
  return {box.corner + Vec2(static_cast<float>(index) * (width + gap), 0), {width, box.size.y}};
}

void Column::button(const std::string& label, const Callback& on_press) {
  buttons({{label, on_press}});
}

void Column::back_button(const Callback& on_press) {
  add({measure_button(menu_.canvas(), "Back"), [&menu = menu_, on_press](const Box& box) {
         if (ui::button(menu, box, "Back") || menu.asked_to_go_back()) {
           on_press();
         }
       }});
}

void Column::buttons(const std::vector<Button>& buttons) {
  if (buttons.empty()) {
    return;
  }
  std::vector<Measure> measures;
  measures.reserve(buttons.size());
  float whole = -side_gap;
  for (const Button& each : buttons) {
    whole += measures.emplace_back(measure_button(menu_.canvas(), each.label)).width + side_gap;
  }
  add({{whole,
        [measures](float width) { return arrange_buttons(measures, width).back().at(0, 1).y; }},
       [=, &menu = menu_](const Box& box) {
         const std::vector<Box> boxes = arrange_buttons(measures, box.size.x);
         for (std::size_t index = 0; index < boxes.size(); ++index) {
           if (ui::button(menu, {box.corner + boxes[index].corner, boxes[index].size},
                          buttons[index].label)) {
             buttons[index].on_press();
           }
         }
       }});
}

void Column::toggle(const std::string& label, bool& on) {
  toggle(label, on, [&on] { on = !on; });
}

void Column::toggle(const std::string& label, bool on, const Callback& on_switch) {
  add({measure_toggle(menu_.canvas(), label),
       [=, &menu = menu_](const Box& box) {
         if (ui::toggle(menu, box, label, on)) {
           on_switch();
         }
       },
       setting_gap});
}

void Column::stepper(const std::string& label, const std::string& value,
                     const std::function<void(int)>& on_step) {
  const Setting setting{label, value, labels_};
  add({measure_setting(menu_.canvas(), setting),
       [=, &menu = menu_, is_read_only = is_read_only_](const Box& box) {
         if (is_read_only) {
           draw_setting(menu.canvas(), box, setting);
         } else if (const int step = ui::chooser(menu, box, setting)) {
           on_step(step);
         }
       },
       setting_gap});
}

void Column::picker(const std::string& label, const std::string& value, const Callback& on_browse,
                    const std::function<void(int)>& on_step) {
  if (is_read_only_) {
    stepper(label, value, on_step);
    return;
  }
  const Setting setting{label, value, labels_};
  add({measure_setting(menu_.canvas(), setting),
       [=, &menu = menu_](const Box& box) {
         if (const std::optional<int> step = ui::picker(menu, box, setting)) {
           *step == 0 ? on_browse() : on_step(*step);
         }
       },
       setting_gap});
}

void Column::counter(const std::string& label, int& number, int low, int high) {
  stepper(label, std::to_string(number),
          [=, &number](int step) { number = std::clamp(number + step, low, high); });
}

void Column::slider(const std::string& label, float& value, const SliderScale& scale) {
  constexpr float steps = 20;
  const Setting setting{label, fmt::format(fmt::runtime(scale.format), value * scale.factor)};
  const float before = std::clamp((value - scale.low) / (scale.high - scale.low), 0.0F, 1.0F);
  add({measure_setting(menu_.canvas(), setting),
       [=, &menu = menu_, &value](const Box& box) {
         const float share = ui::slider(menu, box, setting, before, 1 / steps);
         if (share != before) {
           value = glm::mix(scale.low, scale.high, std::round(share * steps) / steps);
         }
       },
       setting_gap});
}

void Column::text_field(const TextField& field, std::string& value, const Callback& on_enter) {
  add({measure_setting(menu_.canvas(), {field.label, {}, LabelPlace::above}),
       [=, &menu = menu_, &value](const Box& box) {
         if (ui::text_field(menu, box, field, value)) {
           on_enter ? on_enter() : menu.focus().set(menu.focus().index() + 1);
         }
       },
       setting_gap});
}

void Column::item(const ListItem& item, const Callback& on_press) {
  add({fixed_height(list_item_height),
       [=, &menu = menu_](const Box& box) {
         if (list_item(menu, box, item)) {
           on_press();
         }
       },
       setting_gap});
}

void Column::list(const std::vector<ListItem>& items, const std::function<void(int)>& on_press,
                  int own_item) {
  if (items.empty()) {
    return;
  }
  const List list{"items", static_cast<int>(items.size()), list_item_height, setting_gap, own_item};
  add({fixed_height(list.full_height()),
       [=, &menu = menu_](const Box& box) {
         show_list(menu, box, list, [&](const Box& row, int index) {
           if (list_item(menu, row, items[index])) {
             on_press(index);
           }
         });
       },
       setting_gap, 3 * list_item_height});
}

void Column::paragraph(const std::string& words, Colour colour) {
  if (words.empty()) {
    return;
  }
  const Canvas& canvas = menu_.canvas();
  add({{0, [=, &canvas](float width) { return canvas.paragraph_height(width, words); }},
       [=, &canvas](const Box& box) { canvas.paragraph(box, colour, words); },
       12});
}

void Column::space(float height) {
  add({fixed_height(height), [](const Box&) {}, 0});
}

void Column::custom(float height, const std::function<void(const Box&)>& show) {
  add({fixed_height(height), show});
}

void Column::side_by_side(const std::vector<Column>& columns) {
  const auto count = static_cast<int>(columns.size());
  float widest = 0;
  for (const Column& column : columns) {
    widest = std::max(widest, column.width());
  }
  const auto tallest = [=](float width) {
    float height = 0;
    for (const Column& column : columns) {
      height = std::max(height, column.height(part_of({{}, {width, 0}}, 0, count).size.x));
    }
    return height;
  };
  add({{static_cast<float>(count) * (widest + side_gap) - side_gap, tallest}, [=](const Box& box) {
         for (int index = 0; index < count; ++index) {
           columns[index].show(part_of(box, index, count));
         }
       }});
}

float Column::width() const {
  float widest = 0;
  for (const Row& row : rows_) {
    widest = std::max(widest, row.measure.width);
  }
  return widest;
}

float Column::height(float width) const {
  float total = 0;
  for (const Row& row : rows_) {
    total += row.measure.height(width) + row.gap;
  }
  return rows_.empty() ? 0 : total - rows_.back().gap;
}

/// Each row has the height that it asks for, less what can be squeezed out to fit `box`.
std::vector<float> Column::row_heights(const Box& box) const {
  float spare = box.size.y - height(box.size.x);
  std::vector<float> heights;
  heights.reserve(rows_.size());
  for (const Row& row : rows_) {
    const float wanted = row.measure.height(box.size.x);
    const float most = row.grows ? std::numeric_limits<float>::infinity() : wanted;
    heights.push_back(std::clamp(wanted + spare, std::min(row.least_height, wanted), most));
    spare -= heights.back() - wanted;
  }
  return heights;
}

void Column::show(const Box& box) const {
  const std::vector<float> heights = row_heights(box);
  float total = rows_.empty() ? 0 : -rows_.back().gap;
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    total += heights[index] + rows_[index].gap;
  }
  const auto show_rows = [&](const Box& content) {
    Vec2 corner = content.corner;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      rows_[index].show({corner, {content.size.x, heights[index]}});
      corner.y += heights[index] + rows_[index].gap;
    }
  };
  total > box.size.y + 0.5F ? show_scrolled(menu_, box, total, show_rows) : show_rows(box);
}

}  // namespace hairpin::ui
