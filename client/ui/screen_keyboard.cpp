#include "client/ui/screen_keyboard.hpp"

#include <array>

namespace hairpin::ui {
namespace {

constexpr std::array<std::array<std::string_view, 4>, 2> key_rows{
    {{"1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm.-/"},
     {"!?,'()[]_~", "QWERTYUIOP", "ASDFGHJKL@", "ZXCVBNM#+="}}};
constexpr std::array<std::string_view, 10> wide_keys{"Shift", "Shift", "Space", "Space", "Space",
                                                     "Space", "Erase", "Erase", "Done",  "Done"};
constexpr glm::ivec2 key_counts(10, 5);
constexpr Vec2 key_pitch(64, 54);

Box keyboard_box(const Canvas& canvas) {
  const Vec2 size = key_pitch * Vec2(key_counts) + Vec2(42, 122);
  return {{(canvas.size().x - size.x) / 2, canvas.size().y - size.y - 30}, size};
}

Box key_box(const Canvas& canvas, glm::ivec2 cell, int width = 1) {
  return {keyboard_box(canvas).corner + Vec2(24, 104) + key_pitch * Vec2(cell),
          key_pitch * Vec2(width, 1) - 6.0F};
}

}  // namespace

std::string ScreenKeyboard::key_at(glm::ivec2 cell) const {
  return std::string(cell.y == key_counts.y - 1
                         ? wide_keys.at(cell.x)
                         : key_rows.at(capitals_ ? 1 : 0).at(cell.y).substr(cell.x, 1));
}

std::optional<input::MenuAction> ScreenKeyboard::take(const input::MenuAction& action,
                                                      const Canvas& canvas) {
  using Kind = input::MenuAction::Kind;
  const auto toward = [&](Kind more, Kind less) {
    return (action.kind == more ? 1 : 0) - (action.kind == less ? 1 : 0);
  };
  const glm::ivec2 step(toward(Kind::right, Kind::left), toward(Kind::down, Kind::up));
  if (step != glm::ivec2(0)) {
    for (const std::string from = key(); key() == from;) {
      cell_ = (cell_ + step + key_counts) % key_counts;
    }
    return std::nullopt;
  }
  bool pressed = action.kind == Kind::accept && action.keyless;
  for (int index = 0; action.kind == Kind::click && index < key_counts.x * key_counts.y; ++index) {
    const glm::ivec2 cell(index % key_counts.x, index / key_counts.x);
    if (key_box(canvas, cell).contains(action.pointer)) {
      cell_ = cell;
      pressed = true;
    }
  }
  if (!pressed) {
    const bool passes = action.kind == Kind::type || action.kind == Kind::erase ||
                        action.kind == Kind::accept || action.kind == Kind::back;
    return passes ? std::optional(action) : std::nullopt;
  }
  if (key() == "Shift") {
    capitals_ = !capitals_;
    return std::nullopt;
  }
  if (key() == "Erase" || key() == "Done") {
    return input::MenuAction{key() == "Done" ? Kind::accept : Kind::erase};
  }
  return input::MenuAction{Kind::type, key() == "Space" ? " " : key()};
}

void ScreenKeyboard::draw(const Canvas& canvas, const std::string& label,
                          const std::string& text) const {
  const Box card = keyboard_box(canvas);
  canvas.fill({{0, 0}, canvas.size()}, ink.faded(0.6F), 0);
  canvas.fill(card, {0x1A202C}, 14);
  canvas.text(card.corner + Vec2(26, 32), Font::label, muted, label);
  canvas.text(card.at(1, 0) + Vec2(-26, 32), Font::label, muted, "X: erase   \u00B7   B: close",
              Align::right);
  canvas.text(card.corner + Vec2(26, 66), Font::body, white, text + "_", Align::left,
              card.size.x - 52);
  for (int y = 0; y < key_counts.y; ++y) {
    for (int x = 0, width = 0; x < key_counts.x; x += width) {
      const std::string name = key_at({x, y});
      width = name.size() > 1 ? static_cast<int>(std::ranges::count(wide_keys, name)) : 1;
      const Box box = key_box(canvas, {x, y}, width);
      canvas.fill(box, name == key() ? accent : white.faded(0.1F));
      canvas.text(box.at(0.5F, 0.5F), Font::body, white, name, Align::centre);
    }
  }
}

}  // namespace hairpin::ui
