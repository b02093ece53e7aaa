#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class SettingsScreen : public Screen {
 public:
  explicit SettingsScreen(Context& context) : Screen(context, {"settings"}) {}

  void show() override {
    ui::Column rows(menu());
    rows.button("Driving", [this] { open_driving(context()); });
    rows.button("Controls", [this] { open_controls(context()); });
    rows.button("Display", [this] { open_display(context()); });
    rows.button("Graphics", [this] { open_graphics(context()); });
    rows.button("Sound", [this] { open_sound(context()); });
    if (context().options.xr) {
      rows.button("Headset", [this] { open_headset(context()); });
    }
    rows.space();
    rows.back_button([this] { go_back(); });
    show_side_panel(rows, {"Settings"});
  }
};

}  // namespace

void open_settings(Context& context) {
  open<SettingsScreen>(context);
}

}  // namespace hairpin::screens
