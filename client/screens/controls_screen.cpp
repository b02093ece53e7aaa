#include "client/screens/parts/action_rows.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

class ControlsScreen : public Screen {
 public:
  explicit ControlsScreen(Context& context) : Screen(context, {"controls"}) {}

  void show() override {
    ui::Column body(menu());
    add_action_rows(body, context(), std::span(input::all_actions).first(actions_on_first_page));
    ui::Column footer(menu());
    footer.buttons({{"Back", [this] { go_back(); }},
                    {"Restore the defaults", [this] { offer_defaults(); }},
                    {"Duel and headset", [this] { open_more_controls(context()); }}});
    const std::vector<std::string>& joysticks = context().players.front().input.joysticks;
    show_card(body, footer,
              {"Controls",
               joysticks.empty() ? "No gamepad or wheel is plugged in"
                                 : fmt::format("{}", fmt::join(joysticks, ", ")),
               1020});
    if (menu().asked_to_go_back()) {
      go_back();
    }
  }

 private:
  void offer_defaults() {
    open_form(context(), requests(),
              {"Restore the defaults",
               "Every binding and calibration of your own is lost.",
               {},
               {{"Restore", [this](const Form&) {
                   context().preferences.bindings = input::default_bindings();
                 }}}});
  }
};

}  // namespace

void open_controls(Context& context) {
  open<ControlsScreen>(context);
}

}  // namespace hairpin::screens
