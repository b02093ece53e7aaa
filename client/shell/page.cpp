#include "client/shell/page.hpp"

namespace hairpin::shell {

int Page::button_row(const Box& room, const std::vector<std::string>& labels) const {
  const Box foot{room.at(0, 1) - Vec2(0, button_height), {room.size.x, button_height}};
  const auto count = static_cast<int>(labels.size());
  int pressed = -1;
  for (int i = 0; i < count; ++i) {
    pressed = menu.button(canvas, part_of(foot, i, count), labels[i]) ? i : pressed;
  }
  return pressed;
}

Box Page::side_card(const std::string& heading, const std::string& note, float height) const {
  const float width = std::min(canvas.size().x - 520, 720.0F);
  return ui::draw_card_at(canvas, {{canvas.size().x - width - 40, 40}, {width, height}}, heading,
                          note);
}

void Page::list(const Box& box, float height, int count, const ui::Menu::ShowRow& show,
                int own_row) const {
  menu.list(canvas, {std::string(name_of(game.screen())), box, height, tight_gap, count, own_row},
            show);
}

Choices<rules::Weather> weather_choices() {
  using rules::Weather;
  return {{Weather::clear, "Clear"},
          {Weather::rain, "Rain"},
          {Weather::showers, "Showers"},
          {Weather::snow, "Snow"}};
}

Choices<std::string> time_choices() {
  return {{"06:45", "Dawn"},
          {"10:30", "Morning"},
          {"14:30", "Afternoon"},
          {"17:15", "Sunset"},
          {"23:00", "Night"}};
}

Choices<std::uint32_t> paint_choices() {
  Choices<std::uint32_t> paints;
  for (const rules::Paint& paint : rules::paints) {
    paints.emplace_back(paint.colour, paint.name);
  }
  return paints;
}

int Options::step(const std::string& label, const std::string& value) {
  const Box box = take(height, tight_gap);
  if (!changeable) {
    ui::draw_setting(page.canvas, box, label, value);
    return 0;
  }
  const int asked = page.menu.chooser(page.canvas, box, label, value);
  changed = changed || asked != 0;
  return asked;
}

void Options::toggle(const std::string& label, bool& on) {
  page.menu.toggle(page.canvas, take(height, tight_gap), label, on);
}

void Options::count(const std::string& label, int& number, int low, int high) {
  number = std::clamp(number + step(label, std::to_string(number)), low, high);
}

void Options::level(const std::string& label, float& value, Vec2 range, std::string_view form,
                    float scale) {
  constexpr float steps = 20;
  const float before = std::clamp((value - range[0]) / (range[1] - range[0]), 0.0F, 1.0F);
  float share = before;
  page.menu.slider(page.canvas, take(height, tight_gap), label,
                   fmt::format(fmt::runtime(form), value * scale), share, 1 / steps);
  if (share != before) {
    value = glm::mix(range[0], range[1], std::round(share * steps) / steps);
  }
}

}  // namespace hairpin::shell
