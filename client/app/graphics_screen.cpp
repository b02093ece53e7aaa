#include "client/app/page.hpp"

namespace hairpin::app {

/// Down the left, so that each change can be seen as it is made.
void graphics_screen(const Page& page) {
  constexpr float row_height = 23;
  constexpr std::array qualities{render::Quality::low, render::Quality::medium,
                                 render::Quality::high};
  constexpr std::array titles{"Low", "Medium", "High"};
  Game& game = page.game;
  const render::Graphics graphics = game.graphics();
  Column take{ui::draw_side_panel(page.canvas, "Graphics")};
  const std::string preset = titles.at(static_cast<std::size_t>(graphics.quality())) +
                             std::string(switches_of(graphics).empty() ? "" : ", changed");
  if (const int step = page.menu.chooser(page.canvas, take(low_field_height, 6), "PRESET", preset);
      step != 0) {
    game.set_graphics(render::Graphics(step_through(qualities, graphics.quality(), step)));
  }
  for (const render::EffectTraits& each : render::effects) {
    const bool on = graphics.has(each.effect);
    if (page.menu.row(page.canvas, take(row_height, 1),
                      {std::string(each.title), on ? "ON" : "OFF"})) {
      game.set_graphics(graphics.with(each.effect, !on));
    }
  }
  take(6, 0);
  if (page.menu.button(page.canvas, take(low_field_height - 6), "Back") ||
      page.menu.asked_to_go_back()) {
    game.open_set_up();
  }
}

}  // namespace hairpin::app
