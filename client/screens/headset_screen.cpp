#include "client/screens/parts/prompts.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class HeadsetScreen : public Screen {
 public:
  explicit HeadsetScreen(Context& context) : Screen(context, {"headset"}) {}

  void show() override {
    shell::HeadsetOptions& headset = context().preferences.headset;
    ui::Column rows(menu());
    const auto seat_row = [&rows](const char* label, int& centimetres) {
      rows.stepper(label, fmt::format("{:+} cm", centimetres), [&centimetres](int step) {
        centimetres =
            std::clamp(centimetres + 2 * step, -shell::most_seat_travel, shell::most_seat_travel);
      });
    };
    rows.toggle("LEVEL HORIZON", headset.level_horizon);
    rows.slider("VIGNETTE", headset.vignette);
    seat_row("SEAT UP", headset.seat_up);
    seat_row("SEAT FORWARD", headset.seat_forward);
    rows.space();
    rows.back_button([this] { go_back(); });
    rows.space();
    rows.paragraph(fmt::format("To recentre, sit as you like, look ahead, and press {}.",
                               prompt_for(context(), input::Action::recentre)));
    show_side_panel(rows, {"Headset", wide_panel});
  }
};

}  // namespace

void open_headset(Context& context) {
  open<HeadsetScreen>(context);
}

}  // namespace hairpin::screens
