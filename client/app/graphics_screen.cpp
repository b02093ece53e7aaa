#include "client/app/page.hpp"

namespace hairpin::app {

/// To the left, so that each change can be seen as it is made.
void graphics_screen(const Page& page) {
  constexpr float row_height = 34;
  constexpr std::size_t rows = (render::effects.size() + 1) / 2;
  constexpr std::array qualities{render::Quality::low, render::Quality::medium,
                                 render::Quality::high};
  constexpr std::array titles{"Low", "Medium", "High"};
  Game& game = page.game;
  const render::Graphics graphics = game.graphics();
  const Box room = ui::draw_card_at(page.canvas, {{30, 30}, {680, 660}}, "Graphics", {});
  Column take{room};
  const std::string preset = titles.at(static_cast<std::size_t>(graphics.quality())) +
                             std::string(switches_of(graphics).empty() ? "" : ", changed");
  if (const int step = page.menu.chooser(page.canvas, take(field_height, 14), "PRESET", preset);
      step != 0) {
    game.set_graphics(render::Graphics(step_through(qualities, graphics.quality(), step)));
  }
  std::array columns{Column{part_of(take.rest, 0, 2)}, Column{part_of(take.rest, 1, 2)}};
  for (std::size_t i = 0; i < render::effects.size(); ++i) {
    const render::EffectTraits& each = render::effects.at(i);
    const bool on = graphics.has(each.effect);
    if (page.menu.row(page.canvas, columns.at(i / rows)(row_height, 5),
                      {std::string(each.title), on ? "ON" : "OFF"})) {
      game.set_graphics(graphics.with(each.effect, !on));
    }
  }
  if (page.button_row(room, {"Back"}) == 0 || page.menu.asked_to_go_back()) {
    game.open_set_up();
  }
}

}  // namespace hairpin::app
