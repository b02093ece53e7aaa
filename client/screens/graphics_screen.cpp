#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class GraphicsScreen : public Screen {
 public:
  explicit GraphicsScreen(Context& context) : Screen(context, {"graphics"}) {}

  void show() override {
    using render::Quality;
    constexpr std::array qualities{Quality::low, Quality::medium, Quality::high};
    constexpr std::array titles{"Low", "Medium", "High"};
    shell::Settings& settings = context().settings;
    const render::Graphics graphics = settings.graphics();

    ui::Column rows(menu());
    const std::string preset = titles.at(static_cast<std::size_t>(graphics.quality())) +
                               std::string(switches_of(graphics).empty() ? "" : ", changed");
    rows.stepper("PRESET", preset, [&](int step) {
      settings.set_graphics(
          render::Graphics(ui::step_through(qualities, graphics.quality(), step)));
    });
    rows.space();
    std::vector halves(2, ui::Column(menu()));
    for (std::size_t index = 0; index < render::effects.size(); ++index) {
      const render::EffectTraits& each = render::effects.at(index);
      const bool on = graphics.has(each.effect);
      halves[2 * index / render::effects.size()].toggle(
          std::string(each.title), on,
          [&, effect = each.effect, on] { settings.set_graphics(graphics.with(effect, !on)); });
    }
    rows.side_by_side(halves);
    rows.space();
    rows.back_button([this] { go_back(); });
    show_side_panel(rows, {"Graphics", 620});
  }
};

}  // namespace

void open_graphics(Context& context) {
  open<GraphicsScreen>(context);
}

}  // namespace hairpin::screens
