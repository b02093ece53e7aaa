#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class DisplayScreen : public Screen {
 public:
  explicit DisplayScreen(Context& context) : Screen(context, {"display"}) {}

  void show() override {
    present::HudOptions& hud = context().preferences.hud;
    ui::Column rows(menu());
    rows.toggle("FULL SCREEN", context().preferences.full_screen);
    rows.chooser("SPEED", hud.miles, {{false, "km/h"}, {true, "mph"}});
    rows.chooser("MIRROR", hud.mirror,
                 {{present::Mirror::never, "Never"},
                  {present::Mirror::on_board, "On board"},
                  {present::Mirror::always, "Always"}});
    rows.toggle("NAME TAGS", hud.name_tags);
    rows.toggle("SCREEN FLASHES", hud.flashes);
    rows.toggle("CAMERA SHAKE", hud.shake);
    rows.toggle("PING AND FRAME RATE", hud.figures);
    rows.space();
    rows.back_button([this] { go_back(); });
    show_side_panel(rows, {"Display", wide_panel});
  }
};

}  // namespace

void open_display(Context& context) {
  open<DisplayScreen>(context);
}

}  // namespace hairpin::screens
