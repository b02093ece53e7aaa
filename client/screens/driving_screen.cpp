#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class DrivingScreen : public Screen {
 public:
  explicit DrivingScreen(Context& context) : Screen(context, {"driving"}) {}

  void show() override {
    shell::Preferences& preferences = context().preferences;
    ui::Column rows(menu());
    rows.toggle("ANTI-LOCK BRAKES", preferences.aids.anti_lock);
    rows.toggle("TRACTION CONTROL", preferences.aids.traction_control);
    rows.toggle("STEERING AID", preferences.aids.steering);
    rows.toggle("BRAKING LINE", preferences.hud.braking_line);
    rows.slider("FORCE AND RUMBLE", preferences.force_strength);
    rows.toggle("REVERSE THE WHEEL'S FORCE", preferences.force_reversed);
    rows.space();
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(
        "The steering aid limits the lock to what the tyres can use, and catches slides. With a "
        "wheel, turn it off.");
    show_side_panel(rows, {"Driving", wide_panel});
  }
};

}  // namespace

void open_driving(Context& context) {
  open<DrivingScreen>(context);
}

}  // namespace hairpin::screens
