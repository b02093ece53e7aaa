#include "client/screens/parts/action_rows.hpp"
#include "client/screens/screens.hpp"

namespace hairpin::screens {
namespace {

/// The actions that do not fit on the controls screen.
class MoreControlsScreen : public Screen {
 public:
  explicit MoreControlsScreen(Context& context) : Screen(context, {"duel controls"}) {}

  void show() override {
    ui::Column body(menu());
    add_action_rows(body, context(), std::span(input::all_actions).subspan(actions_on_first_page));
    ui::Column footer(menu());
    footer.back_button([this] { go_back(); });
    show_card(body, footer, {"Duel and headset", {}, 1020});
  }
};

}  // namespace

void open_more_controls(Context& context) {
  open<MoreControlsScreen>(context);
}

}  // namespace hairpin::screens
